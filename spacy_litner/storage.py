"""The file format of trained models: gzipped msgpack of plain data and arrays, never pickle."""

import gzip
import zlib
from typing import Any

import srsly

FORMAT_VERSION = 1


class ModelError(ValueError):
    """A model is missing, damaged, or in a format that this release does not know."""


def pack(data: dict[str, Any]) -> bytes:
    """Serialize one part of a model. Equal data gives equal bytes."""
    return gzip.compress(srsly.msgpack_dumps({"format": FORMAT_VERSION, **data}), 6, mtime=0)


def unpack(packed: bytes, source: object) -> dict[str, Any]:
    """Read what `pack` wrote. `source` names it in an error."""
    try:
        # gzip's checksum is what notices damage to the weights.
        data: dict[str, Any] = srsly.msgpack_loads(gzip.decompress(packed))
        version = data.pop("format")
    except (OSError, EOFError, zlib.error, ValueError, KeyError, AttributeError) as error:
        raise ModelError(f"The litner model {source} is damaged ({error}).") from error
    if version != FORMAT_VERSION:
        raise ModelError(
            f"The litner model {source} has format {version}, and this release reads format "
            f"{FORMAT_VERSION}. Upgrade spacy-litner."
        )
    return data
