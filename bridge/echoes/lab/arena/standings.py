"""The sums of an arena. A player who does not get away counts as caught."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from echoes.lab.arena.contest import Arena, Contender
from echoes.lab.arena.games import Result

_ERRORS_APART = 2  # chance gives so large a gap about one time in twenty


class Estimate(NamedTuple):
    """A mean with its standard error, which is infinite for a single value."""

    mean: float
    error: float
    samples: int

    @classmethod
    def of(cls, values: Iterable[float]) -> "Estimate | None":
        """Return the estimate from these values, if there are any."""
        if not (known := [float(value) for value in values]):
            return None
        error = stdev(known) / sqrt(len(known)) if len(known) > 1 else inf
        return cls(fmean(known), error, len(known))


class Gap(NamedTuple):
    """One contender less another, dungeon by dungeon, over those that both finished."""

    caught: Estimate | None
    only_first: int
    only_second: int
    turns: Estimate | None  # until the catch, where both made one

    @property
    def is_clear(self) -> bool:
        """Whether the first is deadlier by McNemar's test, which looks where the two differ."""
        differing = self.only_first + self.only_second
        return self.only_first - self.only_second > _ERRORS_APART * sqrt(differing)


@dataclass(frozen=True)
class Standing:
    """A contender's games. Tier 1 is the deadliest among those that hunted the same bot."""

    contender: Contender
    results: Sequence[Result]
    caught: Estimate | None
    turns: Estimate | None  # until the catch
    tier: int | None


def catch_rate(results: Iterable[Result]) -> Estimate | None:
    """Return the share of these games in which the player was caught."""
    return Estimate.of(not each.won for each in results)


def gap(arena: Arena, first: Contender, second: Contender) -> Gap:
    """Compare two contenders in the same dungeons, which cancels how hard each dungeon is."""
    theirs = arena.played(second)
    pairs = [(ours, theirs[seed]) for seed, ours in arena.played(first).items() if seed in theirs]
    leads = [other.won - one.won for one, other in pairs]
    both = [one.turns - other.turns for one, other in pairs if not (one.won or other.won)]
    return Gap(Estimate.of(leads), leads.count(1), leads.count(-1), Estimate.of(both))


def standings(arena: Arena) -> list[Standing]:
    """Rank the contenders, a bot at a time. One clearly below a tier's best opens the next."""
    played = {each: list(arena.played(each).values()) for each in arena.contenders}
    rates = {each: catch_rate(results) for each, results in played.items()}
    turns = {each: Estimate.of(r.turns for r in played[each] if not r.won) for each in played}
    ranked = []
    for player in dict.fromkeys(each.player for each in arena.contenders):
        rivals = [each for each in arena.contenders if each.player == player]
        rivals.sort(key=lambda each: soon.mean if (soon := turns[each]) else inf)  # among equals
        rivals.sort(key=lambda each: -rate.mean if (rate := rates[each]) else inf)
        tier, leader = 1, rivals[0]
        for each in rivals:
            if gap(arena, leader, each).is_clear:
                tier, leader = tier + 1, each
            placed = tier if played[each] else None
            ranked.append(Standing(each, played[each], rates[each], turns[each], placed))
    return ranked
