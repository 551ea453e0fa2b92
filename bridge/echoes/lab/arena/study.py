"""An arena that the Lab page runs.

Each game is kept as a save, which holds the Warden's every answer. So it replays as it was played,
whatever becomes of a student's heuristic.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from echoes.lab.arena.contest import Arena, Contender
from echoes.lab.arena.games import GameJob, Result
from echoes.lab.background import Background
from echoes.lab.executors import Executor, Records, digest
from echoes.lab.experiment import Configuration
from echoes.lab.harvest import read_save
from echoes.lab.journal import recorded
from echoes.lab.study_files import add_lines, read_lines, read_record, write_record
from echoes.support.errors import InputError
from echoes.support.pool import Limits

_RECORD = "arena.json"


class ArenaStudy(Background):
    """Hunts of the built-in bots by the listener."""

    def __init__(self, study_id: str, arena: Arena, form: Mapping[str, Any]) -> None:
        self.arena, self._kept = arena, set(arena.results)
        super().__init__(study_id, form)

    @classmethod
    def new(cls, arena: Arena, form: Mapping[str, Any]) -> Self:
        """Return a study for `go_on` to start. `form` is kept with it, and holds JSON values."""
        return cls(cls._new_id(), arena, form)

    def save_of(self, contender: Contender, seed: int) -> str:
        """Return the text of one of the games that were played to the end."""
        return read_save(self._save_file(self.arena.job(contender, seed)))

    @classmethod
    def _read(cls, folder: Path) -> Self:
        return cls(folder.name, *read_record(folder / _RECORD, partial(_arena, folder)))

    def _heuristics(self) -> Iterable[str | None]:
        return (each.planner.heuristic for each in self.arena.contenders)

    def _prepare(self, tell: Callable[[], None]) -> Callable[[Executor], None]:
        arena = self.arena
        present = Arena(arena.contenders).setup
        for name in (each.planner.heuristic_name for each in arena.contenders):
            if present.get(name) != arena.setup.get(name):
                raise InputError(f"{name} has been edited since; press Run for a new study")
        record = {
            "form": self.form,
            "contenders": [asdict(each) for each in arena.contenders],
            "seeds": list(arena.seeds),
            "difficulty": arena.difficulty,
            "rooms": arena.rooms,
            "limits": asdict(arena.limits),
            "setup": arena.setup,
        }
        write_record(self._folder / _RECORD, record)

        def keep(_: int) -> None:
            fresh = arena.results.keys() - self._kept
            add_lines(self._folder, (_entry(*game, arena.results[game]) for game in fresh))
            self._kept |= fresh
            tell()

        def work(execute: Executor) -> None:
            arena.run(partial(self._saving, execute), keep)
            if not self._stopping.is_set():
                arena.run_curve(execute, keep)

        tell()
        return work

    def _saving(self, execute: Executor, jobs: Sequence[GameJob]) -> Records:
        return execute([replace(job, save_to=self._save_file(job)) for job in jobs])

    def _save_file(self, job: GameJob) -> Path:
        sides = digest(job.search, str(job.heuristic), job.player, str(job.think))
        return self._folder / f"{job.seed}-{sides[:8]}.json"


def _entry(contender: Contender, seed: int, result: Result) -> dict[str, Any]:
    return {"contender": asdict(contender), "seed": seed, "result": asdict(result)}


def _arena(folder: Path, record: dict[str, Any]) -> Arena:
    arena = Arena(
        [],  # given here, a student's file would be read, and it may be gone
        record["seeds"],
        record["difficulty"],
        record["rooms"],
        Limits(**record["limits"]),
        dict(read_lines(folder, _game)),
    )
    arena.contenders = [_contender(each) for each in record["contenders"]]
    arena.setup = record["setup"]
    return arena


def _contender(record: dict[str, Any]) -> Contender:
    return Contender(**{**record, "planner": Configuration(**record["planner"])})


def _game(entry: dict[str, Any]) -> tuple[tuple[Contender, int], Result]:
    return (_contender(entry["contender"]), entry["seed"]), recorded(Result, entry["result"])
