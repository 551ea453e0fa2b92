"""Reads text files as people really save them, and writes them whole or not at all."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from echoes.support.errors import InputError


def read_text(path: Path, max_bytes: int) -> str:
    """Return the text of a file of at most `max_bytes`, decoded by `decode_text`."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", path) from None
    if len(data) > max_bytes:
        raise InputError(f"larger than the limit of {max_bytes:,} bytes", path)
    return decode_text(data, path)


def decode_text(data: bytes, source: object = None) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, with plain newlines and plain spaces."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise InputError("not a text file", source)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def write_text(path: Path, text: str) -> None:
    """Replace the file by `text`, or on any failure leave it as it was."""
    temporary = path.parent / f"{path.name}.{os.urandom(4).hex()}.tmp"
    try:
        temporary.write_text(text, encoding="utf-8", newline="")
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise InputError(f"cannot write it ({error.strerror})", path) from None
