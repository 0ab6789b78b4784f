"""Take in a file's bytes and text, within the size limits."""

import re
from pathlib import Path

from .decoding import decode
from .errors import InputError

# A file may be mostly pictures, which are never unpacked.
MAX_FILE_BYTES = 200_000_000
# Text with its markup, also once unzipped. A parsed tree takes many times its source.
MAX_SOURCE_BYTES = 50_000_000
# spaCy needs about 100 bytes a character. "War and Peace" has 3.2 million.
MAX_CHARACTERS = 20_000_000

ZIP_SIGNATURE = b"PK\x03\x04"
_OTHER_FORMATS = {
    rb"\s{0,9}%PDF-": "a PDF",
    rb"\{\\rtf": "an RTF document",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    rb"(?s).{60}BOOKMOBI": "a Kindle book",
    rb"\x1f\x8b": "a gzip archive",
    ZIP_SIGNATURE: "a workbook or other zip archive",
}
_SAMPLE_LENGTH = 20_000
# Control codes, and the private-use characters that binary data gives when read as UTF-16.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff]")
_MOST_NOT_TEXT = 0.02


def read_bytes(path: Path) -> bytes:
    """Return a file's bytes, reading no further than one past the limit, as of an endless pipe."""
    with path.open("rb") as file:
        check_size(path.stat().st_size, MAX_FILE_BYTES, "bytes")
        return file.read(MAX_FILE_BYTES + 1)


def check_size(size: int, limit: int, unit: str) -> None:
    """Refuse a size past its limit."""
    if size > limit:
        raise InputError(f"too large: the limit is {limit:,} {unit}; split it into parts")


def as_text(data: bytes, encoding: str | None, *, save_as: str = "text") -> str:
    """Return the text of a text file with LF line ends, and refuse any other file."""
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise InputError(f"{kind} cannot be read; save it as {save_as}")
    check_size(len(data), MAX_SOURCE_BYTES, "bytes of text")
    try:
        text = decode(data, encoding)
    except LookupError:
        raise InputError(f"unknown encoding {encoding!r}") from None
    except ValueError as error:
        if encoding is not None:
            raise InputError(f"not text in {encoding}: {error}") from error
        raise InputError(f"binary data, or {error}; if it is text, give its encoding") from error
    sample = text[:_SAMPLE_LENGTH]
    if len(_NOT_TEXT.findall(sample)) > _MOST_NOT_TEXT * len(sample):
        raise InputError("binary data, not text")
    if not text or text.isspace():
        raise InputError("the file is empty")
    # CR CR LF is what a second conversion to Windows line ends leaves.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
