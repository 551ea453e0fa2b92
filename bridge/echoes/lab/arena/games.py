"""One game in the arena."""

import os
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from echoes import worker
from echoes.game import Game
from echoes.hunt import dungeon, play
from echoes.lab.executors import LabJob
from echoes.link.embedded import embedded
from echoes.support.errors import EchoesError
from echoes.support.plugins import seed_chance
from echoes.support.pool import Limits, Outcome

Status = Literal["played", "timeout", "memory", "error"]


@dataclass(frozen=True)
class Result:
    """How a game went. Unless it was `played` to its end, only `message` says anything."""

    status: Status = "error"
    won: bool = False  # by the player
    ending: str = ""
    turns: int = 0
    thinking_turns: int = 0
    searches: int = 0
    expanded: int = 0  # in all searches
    plans: int = 0
    plan_steps: int = 0  # in all plans
    seconds: float = 0
    peak_mb: float = 0
    message: str = ""
    commands: tuple[str, ...] = ()


@dataclass
class GameJob(LabJob):
    """A hunt with a bot. The options are those of `echoes hunt`; None is its default."""

    CLASSES = ("heuristic", "player", "warden")
    OWNER = "arena"  # Prolog and the planner take as long to start as six games take to play

    seed: int
    difficulty: str
    rooms: int
    search: str
    heuristic: str | None
    player: str
    warden: str | None = None
    think: int | None = None
    limits: Limits = field(default_factory=Limits)
    world_text: str | None = None  # the dungeon, if it is already made
    save_to: Path | None = None  # where to keep the finished game

    def perform(self) -> Result:
        """Play the game in this process, which must be one of the pool's."""
        if not embedded().is_worker:  # so that the job's limits hold for the Warden's wits too
            embedded().be_worker(_answer)
        text = self.world_text or self._dungeon()
        seed_chance(str(self.seed))
        games: list[Game] = []

        def watch(game: Game) -> None:
            games[:] = [game]
            if trouble := embedded().ask("lab_trouble", id=game.id)["trouble"]:
                raise EchoesError(trouble)

        started = time.perf_counter()
        wits = {name: getattr(self, name) for name in ("search", "heuristic", "warden", "think")}
        played = play(text, self.player, watch=watch, **wits)
        seconds = time.perf_counter() - started
        if self.save_to:
            games[0].save(self.save_to)
        searches = embedded().ask("lab_effort", id=games[0].id)["searches"]
        lengths = [each["length"] for each in searches if each["length"] is not None]
        moods = [view.stealth.mood for view in played.views if view.stealth]
        return Result(
            status="played",
            won=played.won,
            ending=played.views[-1].ending or "",
            turns=played.turns,
            thinking_turns=moods.count("thinking"),
            searches=len(searches),
            expanded=sum(each["expanded"] for each in searches),
            plans=len(lengths),
            plan_steps=sum(lengths),
            seconds=round(seconds, 4),
            commands=tuple(played.commands),
        )

    def so_far(self) -> Result:
        """A game that is stopped has nothing to show."""
        return Result()

    def finished(self, outcome: Outcome[Result]) -> Result:
        """Complete a result with what the pool measured."""
        result = replace(outcome.value, peak_mb=round(outcome.peak_mb, 1))
        if not outcome.stop:
            return result
        seconds = round(outcome.seconds, 4)
        return replace(result, status=outcome.stop, message=outcome.message, seconds=seconds)

    def _dungeon(self) -> str:
        """A dungeon takes longer to make than to play, so the processes of a machine share it."""
        name = f"{self.seed}-{self.difficulty}-{self.rooms}"
        if self.shelf and (self.shelf / name).exists():
            return (self.shelf / name).read_text(encoding="utf-8")
        text = dungeon(self.seed, self.difficulty, self.rooms)
        if self.shelf:
            with suppress(OSError):
                draft = self.shelf / str(os.getpid())
                draft.write_text(text, encoding="utf-8")
                draft.replace(self.shelf / name)
        return text


def _answer(request: worker.Message) -> worker.Message:
    chance = random.getstate()  # the bot's, which a student's heuristic must not disturb
    # No first, brief try is needed, as Prolog runs no clock.
    reply = worker.answer({key: value for key, value in request.items() if key != "brief"})
    random.setstate(chance)
    return reply
