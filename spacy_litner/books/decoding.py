"""Turn bytes into text."""

from charset_normalizer import from_bytes

# Left to choose among all code pages, the detector misreads English in Windows-1252.
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decode(data: bytes, encoding: str | None = None) -> str:
    """Return the text of UTF-8, UTF-16 or Windows-1252 bytes, or of bytes in `encoding`.

    A byte order mark is dropped and line ends are kept. Raises ValueError where the bytes
    are not such text, and LookupError for an unknown `encoding`.
    """
    if encoding is not None:
        return data.decode(encoding).removeprefix("\ufeff")
    match = from_bytes(data, cp_isolation=_USUAL_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise ValueError("not text in UTF-8, UTF-16 or Windows-1252")
    return str(match).removeprefix("\ufeff")
