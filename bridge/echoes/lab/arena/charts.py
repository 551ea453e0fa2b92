"""An arena's two plots: the catch rate against `think`, and against the turn."""

from collections import defaultdict
from dataclasses import replace
from math import inf

from echoes.lab.arena.contest import Arena, Contender
from echoes.lab.arena.standings import Estimate, catch_rate, standings
from echoes.lab.drawing import SIDE, LogScale, Point, Series, line_plot, plot_width

_PERCENT = [(SIDE * share / 100, f"{share}%") for share in range(0, 101, 20)]
_DODGE = 4  # between the lines' points at one value, so that their error bars can be told apart


def think_plot(arena: Arena, narrow: bool = False) -> str:
    """Plot how often each Warden catches the player, with more and less thought in a turn."""
    rates: dict[Contender, dict[int, Estimate]] = defaultdict(dict)
    for each in dict([*arena.games, *arena.curve_games]):
        if rate := catch_rate(arena.played(each).values()):
            rates[replace(each, think=None)][arena.think(each)] = rate
    thinks = sorted({think for by_think in rates.values() for think in by_think})
    scale = LogScale.covering(thinks, plot_width(narrow))
    lines = []
    for number, each in enumerate(_wardens(arena)):
        shift = _DODGE * (number - (len(rates) - 1) / 2)
        points = [
            Point(
                scale(think) + shift,
                SIDE * rate.mean,
                f"think {think}: {rate.mean:.0%} of {rate.samples} games",
                SIDE * rate.error if rate.error < inf else 0,
            )
            for think, rate in sorted(rates.get(each, {}).items())
        ]
        lines.append(Series(arena.label(each, with_think=False), number, 0, points))
    across = [(scale(think), str(think)) for think in thinks]
    axes = "--think: nodes a turn (log scale)", "player caught"
    return line_plot("Catch rate against think", lines, across, _PERCENT, axes, narrow)


def turn_plot(arena: Arena, narrow: bool = False) -> str:
    """Plot the share of games in which the player has been caught by each turn."""
    ranked = [each for each in standings(arena) if each.results]
    last = max((result.turns for each in ranked for result in each.results), default=1)
    unit, wardens = plot_width(narrow) / (last * 1.02), _wardens(arena)
    thinks = list(dict.fromkeys(each.think for each in arena.contenders))
    lines = []
    for each in ranked:
        catches = sorted(result.turns for result in each.results if not result.won)
        rise, points = SIDE / len(each.results), [Point(0, 0)]
        for earlier, turn in enumerate(catches):
            points += [Point(turn * unit, rise * earlier), Point(turn * unit, rise * (earlier + 1))]
        points.append(Point(last * unit, points[-1].up, f"{len(catches)} of {len(each.results)}"))
        kind = wardens.index(replace(each.contender, think=None))
        dashes = thinks.index(each.contender.think)
        lines.append(Series(arena.label(each.contender), kind, dashes, points))
    step = next(step for step in (2, 5, 10, 20, 50, 100, last) if last / step <= 8)
    across = [(turn * unit, str(turn)) for turn in range(0, last + 1, step)]
    axes = "turn", "player caught by then"
    return line_plot("Catches by turn", lines, across, _PERCENT, axes, narrow)


def _wardens(arena: Arena) -> list[Contender]:
    """Return the contenders whatever their `think`. Each keeps its colour in both plots."""
    return list(dict.fromkeys(replace(each, think=None) for each in arena.contenders))
