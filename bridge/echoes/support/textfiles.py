"""Reads text files as people really save them, and writes them whole or not at all."""

import math
import os
import shutil
from contextlib import suppress
from pathlib import Path

from echoes.support.errors import InputError

# Nearly any bytes decode as Windows-1252, so it must also look like text. The library's own limit
# refuses Finnish, and would read valid UTF-8 that is full of symbols as Windows-1252.
_ODDNESS_ALLOWED = 0.7


def read_text(path: Path, max_bytes: int) -> str:
    """Return the text of a file of at most `max_bytes`, decoded by `decode_text`."""
    return decode_text(read_bytes(path, max_bytes), path)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """Return what a file or a pipe holds, if that is at most `max_bytes`."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", path) from None
    if len(data) > max_bytes:
        raise InputError(f"larger than the limit of {max_bytes:,} bytes", path)
    return data


def decode_text(data: bytes, source: object = None) -> str:
    """Decode as `decode_prose` does, for a format in which a no-break space is only a space."""
    return decode_prose(data, source).replace("\u00a0", " ")


def decode_prose(data: bytes, source: object = None) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, with plain newlines. Prolog has no other decoder."""
    # The library takes a tenth as long to import as `lab solve` takes in all.
    text = data.decode() if data.isascii() and b"\0" not in data else _detected(data, source)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _detected(data: bytes, source: object) -> str:
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    matches = from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    odd = match is not None and match.encoding == "cp1252" and match.chaos > _ODDNESS_ALLOWED
    if match is None or odd or "\0" in (text := str(match)):
        raise InputError("not a text file, or in an unknown encoding; save it as UTF-8", source)
    return text


def recode(path: str) -> dict[str, object]:
    """Rewrite a temporary file of Prolog's as UTF-8."""
    file = Path(path)
    file.write_bytes(decode_prose(file.read_bytes()).encode())
    return {}


def cell_text(text: str) -> str:
    """Return text for a CSV file, which no spreadsheet will run as a formula."""
    is_formula = text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula else text


def write_text(path: Path, text: str) -> None:
    """Write UTF-8, as `write_bytes` writes."""
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file by `data`, or on any failure leave it as it was.

    A symbolic link stays a link, a file keeps its permissions, and a device is only written to.
    """
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise InputError(f"cannot write it ({error.strerror})", path) from None


def _replace(path: Path, data: bytes) -> None:
    # Not named after the file, whose name may be as long as a name can be.
    temporary = path.with_name(f"echoes-{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, temporary)
            file.write(data)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
