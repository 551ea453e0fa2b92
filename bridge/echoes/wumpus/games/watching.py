"""Turns an agent's play into a player's commands, so that it can be watched a step at a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from echoes.support.errors import InputError
from echoes.wumpus.adviser import Position
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.senses import ACTIONS, Action

RECORD_FORMAT = 1


class Performer(Protocol):
    """Something whose game can be watched."""

    @property
    def name(self) -> str:
        """What it is called."""

    def next_move(self, position: Position) -> tuple[str | None, str]:
        """Return the next command, if there is one, and a word on it."""


@dataclass(frozen=True)
class BuiltIn:
    """One of our agents. It decides afresh, so it can take over from a player at any point."""

    name: str

    def next_move(self, position: Position) -> tuple[str | None, str]:
        plan, actions = AGENTS[self.name]().decide(position.evidence, position.now)
        return _command(actions), plan.reason


@dataclass(frozen=True)
class Recording:
    """Any agent's game, as `echoes wumpus run --json` printed it."""

    name: str
    spec: dict[str, object]
    actions: list[Action]
    fault: str | None = None  # why the game was forfeited
    score: int | None = None

    def is_followed_by(self, commands: list[str]) -> bool:
        """Tell whether a game of these commands is the recorded one, or its beginning."""
        return commands == [_command([action]) for action in self.actions[: len(commands)]]

    def next_move(self, position: Position) -> tuple[str | None, str]:
        done = position.actions
        if done >= len(self.actions):
            forfeit = self.fault and f" {self.name} forfeited the game: {self.fault}"
            return None, f"The record ends here.{forfeit or ''}"
        action = self.actions[done]
        return _command([action]), f"Action {done + 1} of {len(self.actions)}: {action}."


def _command(actions: list[Action]) -> str:
    match actions:
        case [(x, y)]:
            return f"go to {x} {y}"
        case ["stop"]:
            return "stop"
    return " ".join(["act", *map(str, actions)])


def read_recordings(text: str, source: str) -> Iterator[Recording | InputError]:
    """Yield each game that `run --json` printed, or what is wrong with its line."""
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield read_recording(line, source)
        except InputError as error:
            yield InputError(error.cause, source, number)


def read_recording(text: str, source: str) -> Recording:
    """Read the first line of `run --json`. Prolog checks the cave when the game starts."""
    try:
        record = json.loads(text.strip().partition("\n")[0])
    except (ValueError, RecursionError):
        record = None
    match record:
        case {"format": int(version)} if version > RECORD_FORMAT:
            raise InputError("this record is from a newer version of the program", source, 1)
        case {"agent": str(agent), "rules": rules, "rows": rows, "actions": list(actions)}:
            spec = {"rules": rules, "rows": rows}
            fault, score = record.get("fault"), record.get("score")
            return Recording(
                agent[:60],
                spec,
                [_action(each, source) for each in actions],
                str(fault)[:500] if fault else None,
                score if isinstance(score, int) else None,
            )
    raise InputError("expected a line printed by `echoes wumpus run --json`", source, 1)


def _action(value: object, source: str) -> Action:
    match value:
        case str() if value in (*ACTIONS, "stop"):
            return value
        case [int(x), int(y)]:
            return x, y
    raise InputError(f"{str(value)[:20]!r} is no action", source, 1)
