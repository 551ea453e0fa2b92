"""Turns uploaded files and zips into tasks. Uploads have no folders, and often share a name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from echoes.lab.tasks import Task, domain_name, looks_like_pddl, pair_files, wanted_domain
from echoes.planning.pddl_text import MAX_BYTES, Source, read_blocks
from echoes.support.archives import unpack_zip
from echoes.support.errors import InputError
from echoes.support.textfiles import decode_text, read_text

Upload = tuple[str, bytes]  # a file's name and content

_COMMENT = re.compile(r";.*")
_NAME = re.compile(r"[^\s()]+")


def uploaded_tasks(uploads: Sequence[Upload]) -> tuple[list[Task], list[InputError]]:
    """Return the tasks that can be made, and what is wrong with the files that were left out."""
    faults: list[InputError] = []
    loose, zipped = [], []
    zips: Counter[str] = Counter()
    for path, data in dict.fromkeys(uploads):
        name = PureWindowsPath(path).name
        with _noted(faults):
            if name.lower().endswith(".zip"):
                zipped += _unzipped(data, _numbered(name, zips), faults)
            else:
                loose.append(_pddl(Source(name, decode_text(data, name))))
    files = [*_in_folders(list(dict.fromkeys(loose)), faults), *zipped]
    tasks, unpaired = pair_files(files)
    used = {task.domain for task in tasks}
    for domain in (file for file in files if domain_name(file) and file not in used):
        with _noted(faults):  # no run will read it, and so tell what is wrong with it
            read_blocks(domain)
    return tasks, faults + unpaired


@contextmanager
def _noted(faults: list[InputError]) -> Iterator[None]:
    try:
        yield
    except InputError as fault:
        faults.append(fault)


def _pddl(source: Source) -> Source:
    """Refuse a file that is neither domain nor problem, in the reader's words."""
    if not domain_name(source) and not wanted_domain(source):
        read_blocks(source)
    return source


def _unzipped(data: bytes, name: str, faults: list[InputError]) -> list[Source]:
    sources = []
    with TemporaryDirectory(prefix="echoes-upload-") as folder:
        files, left_out = unpack_zip(BytesIO(data), name, Path(folder))
        faults += left_out
        wanted = [file for file in files if looks_like_pddl(file.name)]
        for file in wanted:
            shown = f"{name}/{file.relative_to(folder).as_posix()}"
            try:
                sources.append(_pddl(Source(shown, read_text(file, MAX_BYTES))))
            except InputError as error:
                faults.append(InputError(error.cause, shown, error.line))
    if not wanted:
        raise InputError("it holds no .pddl file", name)
    return sources


def _in_folders(files: list[Source], faults: list[InputError]) -> list[Source]:
    """Give every file a name of its own. Domains that share one each get a folder."""
    domains = [file for file in files if domain_name(file) is not None]
    folders = {}
    if len({domain.name for domain in domains}) < len(domains):
        taken: Counter[str] = Counter()
        for domain in domains:
            label = re.sub(r"[^\w-]", "_", domain_name(domain) or "domain")
            folders[domain] = f"{_numbered(label, taken)}/"
    named = []
    names: Counter[str] = Counter()
    for file in files:
        with _noted(faults):
            folder = folders.get(file) or folders[_own_domain(file, domains)] if folders else ""
            named.append(Source(_numbered(folder + file.name, names), file.text))
    return named


def _own_domain(problem: Source, domains: list[Source]) -> Source:
    """Choose by the name that the problem asks for, and among namesakes by the words they share."""
    wanted = wanted_domain(problem)
    namesakes = [domain for domain in domains if domain_name(domain) == wanted]
    if not namesakes:
        raise InputError(
            f"none of the domains is called {wanted or 'anything that it names'}", problem.name
        )
    words = _words(problem)
    shared = {domain: len(words & _words(domain)) for domain in namesakes}
    best, *rivals = [domain for domain in namesakes if shared[domain] == max(shared.values())]
    if rivals:
        cause = f"two domains are called {wanted}; remove one, or zip each in a folder"
        raise InputError(cause, problem.name)
    return best


def _words(source: Source) -> set[str]:
    return set(_NAME.findall(_COMMENT.sub("", source.text).lower()))


def _numbered(name: str, taken: Counter[str]) -> str:
    taken[name] += 1
    return name if taken[name] == 1 else _numbered(f"{name} ({taken[name]})", taken)
