"""How a file is refused."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file that cannot be used. The message is one line that names the file and the cause."""


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put the file's name before the cause of a refusal or of a failure to read."""
    try:
        yield
    except (InputError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        # Causes quote the file, whose line ends and escape codes must not reach a terminal.
        line = "".join(c if c.isprintable() else " " for c in f"{file}: {cause}")
        raise InputError(line) from error
