"""An arena's standings as tables."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import inf

from echoes.lab.arena.contest import Arena
from echoes.lab.arena.standings import Estimate, Standing, gap, standings
from echoes.lab.tables import Table
from echoes.support.plurals import counted

_NONE = "-"


def summary(arena: Arena) -> Table:
    """Return how often and how soon each contender caught the player, the deadliest first."""
    ranked = standings(arena)
    best = {each.contender.player: each.contender for each in reversed(ranked)}
    rows = []
    for each in ranked:
        leader = best[each.contender.player]
        behind = None if leader == each.contender else gap(arena, each.contender, leader).caught
        rows.append(
            [
                arena.label(each.contender),
                str(each.tier or _NONE),
                str(len(each.results)),
                _shown(each.caught, 100, ".0f"),
                _shown(behind, 100, "+.0f"),
                _shown(each.turns, 1, ".1f"),
            ]
        )
    note = (
        "caught: games in which the player did not get away. vs best: the difference in the same "
        "dungeons, in points. on turn: when a catch came. ± is one standard error, and a new tier "
        "begins where McNemar's test tells a Warden from the best of the last (z > 2)."
    )
    if (done := sum(len(each.results) for each in ranked)) < len(arena.games):
        note += f" Unfinished: only {done} of {len(arena.games)} games count."
    return Table(
        "Catches", ["Warden", "tier", "games", "caught %", "vs best", "on turn"], rows, note
    )


def effort(arena: Arena) -> Table:
    """Return what thought cost each contender."""
    rows = [
        [
            arena.label(each.contender),
            _ratio(each, "thinking_turns", "turns", ".0%"),
            _ratio(each, "searches", None, ".1f"),
            _ratio(each, "expanded", "searches", ",.1f"),
            _ratio(each, "plan_steps", "plans", ".1f"),
            _ratio(each, "seconds", None, ".2f"),
        ]
        for each in standings(arena)
    ]
    note = (
        "thinking: the share of turns that it stood in thought. Searches and seconds are for a "
        "game, nodes for a search, and steps for a plan."
    )
    header = ["Warden", "thinking", "searches", "nodes", "steps", "seconds"]
    return Table("Thought", header, rows, note)


def pairs(arena: Arena) -> Iterator[Table]:
    """Yield, for each bot, the paired difference between every two contenders."""
    ranked = [each.contender for each in standings(arena) if each.results]
    for player, name in {each.player: each.player_name for each in ranked}.items():
        rows = [
            [
                f"{arena.label(one)} - {arena.label(other)}",
                _shown(between.caught, 100, "+.0f"),
                "yes" if between.is_clear else "no",
                f"{between.only_first} : {between.only_second}",
                _shown(between.turns, 1, "+.1f"),
            ]
            for one, other in combinations([each for each in ranked if each.player == player], 2)
            for between in [gap(arena, one, other)]
        ]
        note = (
            "The first less the second, in the same dungeons. alone: the dungeons in which only "
            "the first, and only the second, caught the player. turns: where both did."
        )
        if rows:
            header = ["pair", "caught", "told apart", "alone", "turns"]
            yield Table(f"Paired differences against {name}", header, rows, note)


def messages(arena: Arena) -> list[str]:
    """Return each reason for which games were not finished, with their number."""
    counts = Counter(
        f"{arena.label(contender)}: {result.message}"
        for contender, seed in arena.games
        if (result := arena.results.get((contender, seed))) and result.status != "played"
    )
    return [f"in {counted(count, 'game')} of {message}" for message, count in counts.items()]


def _shown(estimate: Estimate | None, scale: int, style: str) -> str:
    if not estimate:
        return _NONE
    error = "?" if estimate.error == inf else format(estimate.error * scale, style.lstrip("+"))
    return f"{estimate.mean * scale:{style}} ± {error}"


def _ratio(standing: Standing, part: str, whole: str | None, style: str) -> str:
    """Divide one field's sum by another's, or by the number of games."""
    total = sum(getattr(each, whole) if whole else 1 for each in standing.results)
    above = sum(getattr(each, part) for each in standing.results)
    return format(above / total, style) if total else _NONE
