"""The wins made in hunts: a line of JSON each, in the data folder.

Lines are only ever added, so two games that end together lose nothing.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from echoes.hunt.choice import Hunt
from echoes.support.errors import InputError
from echoes.support.paths import data_folder


class Score(NamedTuple):
    """One win."""

    hunt: Hunt
    score: int
    turns: int

    @property
    def merit(self) -> tuple[int, int]:
        """More is better: the haul first, and then speed."""
        return self.score, -self.turns


def _file() -> Path:
    return data_folder("hunts") / "scores.jsonl"


def best_scores() -> list[Score]:
    """Return the best win in each dungeon, the best first. A damaged line is passed over."""
    try:
        lines = _file().read_bytes().splitlines()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", _file()) from None
    wins = []
    for line in lines:
        with suppress(ValueError, KeyError, TypeError, OverflowError, RecursionError):
            win = json.loads(line)
            hunt = Hunt.chosen(win["seed"], win["difficulty"], win["rooms"])
            wins.append(Score(hunt, int(win["score"]), int(win["turns"])))
    best: dict[Hunt, Score] = {}
    for score in sorted(wins, key=lambda score: score.merit, reverse=True):
        best.setdefault(score.hunt, score)
    return list(best.values())


def keep_score(title: str, score: int, turns: int) -> str:
    """Keep a win in the world of this title, and say how it compares; "" if that is no hunt."""
    if (hunt := Hunt.in_title(title)) is None:
        return ""
    new = Score(hunt, score, turns)
    rivals = [old for old in best_scores() if old.hunt[1:] == hunt[1:]]
    here = next((old for old in rivals if old.hunt == hunt), None)
    if here and here.merit >= new.merit:
        return f"Your best in this dungeon is still {here.score}, in {here.turns} turns."
    line = json.dumps({**hunt._asdict(), "score": score, "turns": turns})
    try:
        _file().parent.mkdir(parents=True, exist_ok=True)
        with _file().open("a") as file:
            file.write(f"\n{line}")  # the break comes first, in case the last line was torn
    except OSError as error:
        raise InputError(f"cannot write it ({error.strerror})", _file()) from None
    if rivals and rivals[0].merit >= new.merit:
        return f"That is your best in this dungeon. On {hunt.difficulty} it is {rivals[0].score}."
    return f"That is your best on {hunt.difficulty} so far."
