"""Finds the worlds in files, folders and tar archives."""

import lzma
import re
import tarfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from echoes.support.errors import InputError
from echoes.support.textfiles import decode_text, read_text
from echoes.wumpus.cave import Rules
from echoes.wumpus.caves.formats import World, parse

MOST_BYTES = 8_000_000  # a file: 200,000 BTH maps
MOST_UNPACKED_BYTES = 100_000_000
MOST_MEMBERS = 200_000
ARCHIVES = (".tar", ".tar.xz", ".tar.gz", ".tgz", ".tar.bz2")

Found = World | InputError


def read_worlds(paths: Iterable[Path], rules: Rules | None = None) -> Iterator[Found]:
    """Yield each world in order, or what is wrong in its place. `rules` overrides its format's."""
    for path in paths:
        for found in _in_folder(path) if path.is_dir() else _in_file(path):
            yield replace(found, rules=rules) if rules and isinstance(found, World) else found


def read_world(path: Path, number: int, rules: Rules | None = None) -> World:
    """Return one world of a file, counting from 1."""
    worlds = list(read_worlds([path], rules))
    if number > len(worlds):
        raise InputError(f"has no map {number}, only {len(worlds)}", path)
    found = worlds[number - 1]
    if isinstance(found, InputError):
        raise found
    return found


def _in_folder(folder: Path) -> Iterator[Found]:
    files = [path for path in folder.rglob("*") if _wanted(path.relative_to(folder))]
    files = sorted(filter(Path.is_file, files), key=lambda path: _natural(str(path)))
    if not files:
        yield InputError("this folder holds no caves", folder)
    for file in files:
        yield from _in_file(file)


def _in_file(path: Path) -> Iterator[Found]:
    try:
        if path.name.lower().endswith(ARCHIVES):
            yield from _in_archive(path)
        else:
            yield from parse(read_text(path, MOST_BYTES), str(path))
    except InputError as error:
        yield error


def _in_archive(path: Path) -> Iterator[Found]:
    files = _unpack(path)
    if not files:
        raise InputError("this archive holds no caves", path)
    for name in sorted(files, key=_natural):
        try:
            yield from parse(decode_text(files[name], name), name)
        except InputError as error:
            yield error


def _unpack(path: Path) -> dict[str, bytes]:
    files, unpacked = {}, 0
    try:
        with tarfile.open(path) as archive:
            for count, member in enumerate(archive, 1):
                unpacked += member.size
                if (
                    count > MOST_MEMBERS
                    or member.size > MOST_BYTES
                    or unpacked > MOST_UNPACKED_BYTES
                ):
                    raise InputError("this archive is too large once unpacked", path)
                content = archive.extractfile(member) if member.isfile() else None
                if content and _wanted(Path(member.name)):
                    files[f"{path}/{member.name}"] = content.read()
    except (OSError, EOFError, tarfile.TarError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or no tar archive"
        raise InputError(f"cannot read it ({cause})", path) from None
    return files


def _wanted(path: Path) -> bool:
    """Pass over what desktops and people leave beside the caves."""
    litter = path.name.lower() in ("thumbs.db", "desktop.ini") or path.stem.lower() == "readme"
    return not litter and not any(part.startswith((".", "__MACOSX")) for part in path.parts)


def _natural(name: str) -> str:
    """Sort world_9 before world_10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name)
