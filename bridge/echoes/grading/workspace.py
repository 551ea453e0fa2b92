"""One student's files: which count, their scratch copy, and which is the one that a part wants."""

import os
import shutil
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from echoes.support.archives import MAX_FILES, MAX_MEGABYTES, unpack_zip
from echoes.support.errors import InputError

Files = dict[str, Path]  # where each is kept, by its path in the submission

_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "node_modules"}
_PACKED = (".tar", ".tgz", ".gz", ".bz2", ".xz", ".rar", ".7z")
_ZIPS_OPENED = 5
_LISTED = 6


def is_litter(name: str) -> bool:
    """Tell what desktops, editors and tools leave beside people's work."""
    return name.startswith(".") or name.lower() in _LITTER


def is_zip(name: str) -> bool:
    """Tell a zip by its name."""
    return name.lower().endswith(".zip")


def files_in(folder: Path, skipped: Iterable[Path] = ()) -> Files:
    """Return a folder's plain files, however deep, and just one past the limit. Links stay out."""
    files, unwanted = {}, {path.resolve() for path in skipped}
    for parent, folders, names in os.walk(folder):
        folders[:] = [f for f in sorted(folders) if not is_litter(f)]
        folders[:] = [f for f in folders if Path(parent, f).resolve() not in unwanted]
        for path in (Path(parent, name) for name in sorted(names) if not is_litter(name)):
            if os.path.isfile(path) and not path.is_symlink():  # noqa: PTH113, which never raises
                files[path.relative_to(folder).as_posix()] = path.absolute()
            if len(files) > MAX_FILES:
                return files
    return files


def check_size(files: Iterable[Path]) -> None:
    """Refuse a submission that is past the limits of a zip."""
    sizes = [file.stat().st_size for file in files]
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_MEGABYTES * 1_000_000:
        limit = f"{MAX_FILES:,} files and {MAX_MEGABYTES} MB"
        raise InputError(f"the submission is past the limit of {limit}")


def lay_out(files: Files, folder: Path) -> tuple[Files, list[InputError]]:
    """Copy a submission, and unpack its zips. Return what is there, and what could not be read."""
    folder.mkdir()
    faults, zips = [], []
    for name, source in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
            zips += [folder / name] * is_zip(name)
        except OSError as error:
            faults.append(InputError(f"cannot read it ({error.strerror})", name))
    for count, archive in enumerate(zips):  # which grows by the zips within them
        name = archive.relative_to(folder).as_posix()
        try:
            if count >= _ZIPS_OPENED:
                raise InputError(f"only {_ZIPS_OPENED} zips of a submission are opened", name)
            with archive.open("rb") as file:
                archive.unlink()  # a folder takes its place, so that paths in messages tell of it
                unpacked, left_out = unpack_zip(file, name, archive)
            zips += [path for path in unpacked if is_zip(path.name) and not is_litter(path.name)]
            faults += left_out
        except InputError as error:
            faults.append(error)
    return files_in(folder), faults


def find_file(wanted: str, files: Files, faults: list[InputError]) -> Path:
    """Return the file of that very name which lies least deep."""
    found = [name for name, path in files.items() if path.name == wanted]
    least = min((name.count("/") for name in found), default=0)
    best = [name for name in found if name.count("/") == least]
    if len({files[name].read_bytes() for name in best}) > 1:
        raise InputError(f"{best[0]} and {best[1]} differ; hand in only one")
    if best:
        return files[best[0]]
    names = {path.name.lower(): name for name, path in files.items()}
    if faults:
        advice = str(faults[0])
    elif close := get_close_matches(wanted.lower(), names, n=1, cutoff=0.7):
        advice = f"Should {names[close[0]]} have that name?"
    else:
        shown = ", ".join(list(files)[:_LISTED]) + ", …" * (len(files) > _LISTED)
        advice = f"The submission holds {shown or 'no files'}."
        advice += " Only zips are opened." * any(name.endswith(_PACKED) for name in names)
    raise InputError(f"{wanted} is missing. {advice}")
