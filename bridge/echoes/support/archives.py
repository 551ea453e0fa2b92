"""Unpacks a zip that anyone may have made: within limits, and only into its own folder."""

import shutil
import stat
import zlib
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from echoes.support.errors import InputError

MAX_FILES = 5000
MAX_MEGABYTES = 100  # unpacked

_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error)
_ENCRYPTED, _UTF8 = 1, 0x800  # bits of a member's flags


def unpack_zip(
    file: IO[bytes], name: str, folder: Path, scale: int = 1
) -> tuple[list[Path], list[InputError]]:
    """Unpack into an empty folder. Return the files made, and why any others were left out.

    A zip that cannot be opened, or is past `scale` times a limit, is an `InputError` and leaves
    nothing. A folder is made even if it stays empty.
    """
    max_files, max_megabytes = scale * MAX_FILES, scale * MAX_MEGABYTES
    try:
        archive = ZipFile(file)
    except _DAMAGE:
        raise InputError("not a zip file, or a damaged one", name) from None
    with archive:
        entries = archive.infolist()
        for entry in entries:
            with suppress(UnicodeError):  # macOS writes names in UTF-8, and does not say so
                if not entry.flag_bits & _UTF8:
                    entry.filename = entry.filename.encode("cp437").decode()
        members = [each for each in entries if not _is_folder(each)]
        if max(len(members), len(entries) - len(members)) > max_files:
            raise InputError(f"it holds more than the limit of {max_files:,} files", name)
        # `ZipFile` reads no more of a member than the size that it declares.
        if sum(member.file_size for member in members) > max_megabytes * 1_000_000:
            raise InputError(f"it unpacks to more than the limit of {max_megabytes} MB", name)
        files, faults = [], []
        for member in members:
            try:
                files.append(_unpack(archive, member, folder))
            except InputError as error:
                faults.append(InputError(error.cause, f"{name}/{member.filename}"))
        for entry in entries:
            with suppress(ValueError, OSError, RecursionError):  # its files have had their messages
                path = _place(entry.filename, folder)
                (path if _is_folder(entry) else path.parent).mkdir(parents=True, exist_ok=True)
    return files, faults


def _is_folder(entry: ZipInfo) -> bool:
    return entry.filename.endswith(("/", "\\"))


def _place(name: str, folder: Path) -> Path:
    inside = PureWindowsPath(name)  # which knows both slashes, and drives
    if inside.anchor or ".." in inside.parts or not inside.parts:
        raise InputError("its name leads out of the zip")
    return folder.joinpath(*inside.parts)


def _unpack(archive: ZipFile, member: ZipInfo, folder: Path) -> Path:
    path = _place(member.filename, folder)
    if stat.S_ISLNK(member.external_attr >> 16):
        raise InputError("it is a link, not a file")
    if member.flag_bits & _ENCRYPTED:
        raise InputError("it needs a password")
    # The other methods inflate a whole block at once, whatever its size.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("it is packed in an unusual way; zip it again with the usual settings")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        target = path.open("xb")
    except UnicodeError:
        raise InputError("its name needs a UTF-8 locale") from None
    except (OSError, RecursionError):
        raise InputError("its name is taken by another file, or too long") from None
    try:
        with target, archive.open(member) as source:
            shutil.copyfileobj(source, target)
    except _DAMAGE:
        path.unlink()
        raise InputError("it is damaged, or the disk is full") from None
    return path
