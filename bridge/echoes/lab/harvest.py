"""Turns the problems that the Warden met in saved games into tasks."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from echoes.lab.journal import writing_to
from echoes.lab.tasks import Task
from echoes.link.pipe import Pipe
from echoes.link.protocol import Link, blamed_on
from echoes.planning.pddl_text import Source
from echoes.support.errors import InputError
from echoes.support.paths import data_folder
from echoes.support.textfiles import decode_prose, read_bytes

MAX_SAVE_BYTES = 16_000_000
_DOMAIN = "domain.pddl"


def read_save(place: Path) -> str:
    """Return the text of a save file, or of the save that the game keeps under that name."""
    slot = data_folder("saves") / f"{place.name.lower()}.json"
    is_slot = not place.exists() and place == Path(place.name) and slot.is_file()
    return decode_prose(read_bytes(slot if is_slot else place, MAX_SAVE_BYTES), place)


def harvest(save: str, name: object = "the game", link: Link | None = None) -> list[Task]:
    """Return each different problem in the text of a save, named as ``turn007.pddl``.

    A bad save, or one in which the Warden never planned, is an `InputError` that gives `name`.
    """
    if link is None:
        with Pipe("lab") as own:
            return harvest(save, name, own)
    with blamed_on(name):
        game = link.ask("new", options={"save": save})["id"]
        try:
            reply = link.ask("lab_harvest", id=game)
        finally:
            link.ask("close", id=game)
    domain, tasks = Source(_DOMAIN, reply["domain"]), {}
    for search in reply["searches"]:
        if (problem := search["problem"]) not in tasks:
            file = f"turn{search['turn']:03}.pddl"
            note = f"; On turn {search['turn']} the Warden expanded {search['expanded']} nodes.\n"
            tasks[problem] = Task(file, domain, Source(file, note + problem))
    if not tasks:
        raise InputError("the Warden has not planned in this game; play on, with a planner", name)
    return list(tasks.values())


def write_tasks(tasks: Sequence[Task], game: str, folder: Path) -> list[Path]:
    """Write one game's tasks, over nothing else. Return the domain's file, then the problems'.

    They lie beside `folder`'s domain if that is theirs, and else in a folder of their own.
    """
    stem, domain = re.sub(r"[^\w-]+", "-", game).strip("-")[:60] or "game", tasks[0].domain.text
    with writing_to(folder):
        is_shared = _is_free(folder / _DOMAIN, domain)
        for number in count(1):
            name = stem if number == 1 else f"{stem}-{number}"
            home = folder if is_shared else folder / name
            files = {home / _DOMAIN: domain}
            files |= {home / f"{name}-{task.name}": task.problem.text for task in tasks}
            if all(_is_free(file, text) for file, text in files.items()):
                break
        home.mkdir(parents=True, exist_ok=True)
        for file, text in files.items():
            file.write_bytes(text.encode())
    return list(files)


def _is_free(file: Path, text: str) -> bool:
    return not file.exists() or file.read_bytes() == text.encode()
