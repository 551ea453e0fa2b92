"""Finds the problems in folders, and the domain that each belongs to."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from echoes.lab.journal import writing_to
from echoes.planning.pddl_text import Source
from echoes.support.errors import InputError
from echoes.support.paths import PDDL

SUITE = PDDL / "lab"

_COMMENT = re.compile(r";.*")
# Any word may stand for `define`: a slip there is for the reader to report, with its line.
_HEADER = re.compile(r"\(\s*(?:[^\s():]+\s*)?\(\s*(domain|problem)\s+([^\s()]+)", re.IGNORECASE)
_WANTED = re.compile(r"\(\s*:domain\s+([^\s()]+)", re.IGNORECASE)
_NUMBER = re.compile(r"(\d{1,30})")


@dataclass(frozen=True)
class Task:
    """A problem with its domain. `name` is like ``blocks/task01.pddl``."""

    name: str
    domain: Source
    problem: Source


def built_in_suite() -> list[Task]:
    """Return the Warden's tasks, easiest first."""
    tasks, _ = find_tasks([SUITE])
    return [Task(f"warden/{Path(t.name).name}", t.domain, t.problem) for t in tasks]


def copy_suite(folder: Path) -> list[Path]:
    """Copy the Warden's tasks into a folder, but never over a file that was edited there."""
    copies = {folder / file.name: file.read_bytes() for file in sorted(SUITE.glob("*.pddl"))}
    with writing_to(folder):
        for copy, text in copies.items():
            if copy.exists() and copy.read_bytes() != text:
                raise InputError("this file would be lost; choose another folder", copy)
        folder.mkdir(parents=True, exist_ok=True)
        for copy, text in copies.items():
            copy.write_bytes(text)
    return list(copies)


def find_tasks(places: Sequence[Path]) -> tuple[list[Task], list[InputError]]:
    """Return the tasks in folders, however deep, or single problem files; and what was unusable."""
    groups, errors = [], []
    seen: set[Path] = set()
    for place in places:
        chosen, faults = _read(_files_in(place))
        nearby, _ = _read(_files_near(place))
        found, unpaired = pair_files(chosen, nearby)
        if not (found or faults or unpaired):
            cause = "no PDDL problem is here" if place.exists() else "no such folder"
            faults.append(InputError(cause, place))
        errors += faults + unpaired
        fresh = {Path(task.name).resolve(): task for task in found}
        groups.append([task for path, task in fresh.items() if path not in seen])
        seen |= fresh.keys()
    tasks = [task for group in groups for task in _shortened(group)]
    in_full = _shortened([task for group in groups for task in group])
    folders = {
        (Path(short.name).parent, Path(full.name).parent)
        for short, full in zip(tasks, in_full, strict=True)
    }
    is_clear = len(dict(folders)) == len(folders)  # no two folders go by the same name
    return (tasks if is_clear else in_full), errors


def _shortened(tasks: list[Task]) -> list[Task]:
    """Name tasks by their folder and file, and by what else tells their folders apart."""
    paths = [Path(os.path.abspath(task.name)) for task in tasks]  # noqa: PTH100, links keep their names
    root = os.path.commonpath([path.parent.parent for path in paths] or [Path.cwd()])
    return [
        Task(path.relative_to(root).as_posix(), task.domain, task.problem)
        for path, task in zip(paths, tasks, strict=True)
    ]


def pair_files(
    files: Sequence[Source], nearby: Sequence[Source] = ()
) -> tuple[list[Task], list[InputError]]:
    """Tell problems from domains by their text, and pair them. `nearby` offers only domains."""
    domains = defaultdict(list)
    for source in dict.fromkeys([*files, *nearby]):
        if (name := domain_name(source)) is not None:
            domains[Path(source.name).parent.resolve()].append((source, name))
    tasks, errors = [], []
    for source in sorted(files, key=lambda each: _natural_order(each.name)):
        if domain_name(source) is None:
            try:
                tasks.append(Task(source.name, _domain_for(source, domains), source))
            except InputError as error:
                errors.append(error)
    return tasks, errors


def _domain_for(problem: Source, domains: Mapping[Path, list[tuple[Source, str]]]) -> Source:
    path = Path(problem.name)
    wanted = wanted_domain(problem)
    home = path.parent.resolve()

    def fitness(candidate: tuple[Source, str]) -> tuple[bool, ...]:
        stem = Path(candidate[0].name).stem.lower()
        return (
            candidate[1] == wanted,
            re.sub(r"[-_.]?domain[-_.]?", "", stem) == path.stem.lower(),  # p01-domain, domain_p01
            _numbers(stem)[:1] == _numbers(path.stem)[:1] != [],  # domain01, domain-1
            stem == "domain",
        )

    folders = [home, *_siblings(home), *home.parents]
    reachable = [domains[folder] for folder in folders if folder in domains]
    # The nearest folder with a domain of the right name wins; failing that, the nearest with any.
    for candidates in sorted(reachable, key=lambda each: all(name != wanted for _, name in each)):
        best = max(map(fitness, candidates))
        first, *rivals = [each[0] for each in candidates if fitness(each) == best]
        if rivals:
            names = f"{Path(first.name).name} and {Path(rivals[0].name).name}"
            raise InputError(f"both {names} could be its domain; call one domain.pddl", path)
        return first
    raise InputError("no domain file is beside it or in the two folders above", path)


def wanted_domain(problem: Source) -> str | None:
    """Return the name of the domain that a problem asks for."""
    declared = _WANTED.search(_COMMENT.sub("", problem.text))
    return declared[1].lower() if declared else None


def domain_name(source: Source) -> str | None:
    """Return a domain's name, or None for a problem. A broken file goes by its file name."""
    if header := _HEADER.search(_COMMENT.sub("", source.text)):
        return header[2].lower() if header[1].lower() == "domain" else None
    return "" if "domain" in Path(source.name).name.lower() else None


def _files_in(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    visited = set()
    for folder, subfolders, names in os.walk(place, followlinks=True):
        if (real := Path(folder).resolve()) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__")))
        yield from (Path(folder, name) for name in sorted(names) if looks_like_pddl(name))


def _files_near(place: Path) -> Iterator[Path]:
    """Yield the files beside a single problem, or above a folder such as `testing/easy`."""
    home = (place.parent if place.is_file() else place).resolve()
    for folder in (*home.parents[:2], *_siblings(home), *([home] if place.is_file() else [])):
        yield from (path for path in folder.glob("*") if looks_like_pddl(path.name))


def _siblings(folder: Path) -> list[Path]:
    return [folder.parent / "domains", folder.parent / "domain"]


def looks_like_pddl(name: str) -> bool:
    """Tell by a file's name whether to read it."""
    # Early competitions called their problems pfile1, pfile2 and so on.
    return bool(re.fullmatch(r"[^.].*\.pddl|pfile\d+", name, re.IGNORECASE))


def _read(paths: Iterator[Path]) -> tuple[list[Source], list[InputError]]:
    sources, errors = [], []
    for path in paths:
        try:
            sources.append(Source.read(path))
        except InputError as error:
            errors.append(error)
    return sources, errors


def _numbers(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text)]


def _natural_order(name: str) -> str:
    return _NUMBER.sub(lambda number: number[0].zfill(30), name)
