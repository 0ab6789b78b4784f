"""The zip container of EPUB and .docx files."""

import io
import zipfile
import zlib

from ..errors import InputError
from ..files import MAX_SOURCE_BYTES, check_size
from .xml import Element, parse_xml

EPUB_CONTAINER = "META-INF/container.xml"
OFFICE_RELATIONS = "_rels/.rels"

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class Archive:
    """Unpacks parts on request, in memory, up to a limit on their total size."""

    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise InputError("broken EPUB or .docx: the zip is damaged or incomplete") from error
        # Books made on Windows often spell a part's name in two cases.
        self._parts = {part.filename.lower(): part for part in self._zip.infolist()}
        self._unzipped = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def format(self) -> str:
        """Return the name of the format that the archive holds."""
        if EPUB_CONTAINER in self:
            return "epub"
        if any(name.startswith("word/") for name in self._parts):
            return "docx"
        raise InputError("a zip archive, but not a whole EPUB or .docx file")

    def read(self, name: str) -> bytes:
        """Return a part's bytes."""
        if name not in self:
            raise InputError(f"broken archive: {name} is missing")
        part = self._parts[name.lower()]
        if part.flag_bits & 1:
            raise InputError("the archive is locked with a password")
        # Other methods, which neither format allows, unpack without a bound.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(f"broken archive: {name} has an unsupported compression")
        self._unzipped += part.file_size
        check_size(self._unzipped, MAX_SOURCE_BYTES, "bytes of text once unzipped")
        try:
            with self._zip.open(part) as file:
                return file.read(part.file_size)  # no further, should the stated size be false
        except _DAMAGE as error:
            raise InputError(f"broken archive: {name} is damaged") from error

    def xml(self, name: str) -> Element:
        """Return the root of a part that is XML."""
        return parse_xml(self.read(name), what=f"XML in {name}")
