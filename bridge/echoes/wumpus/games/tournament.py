"""What a tournament's results amount to: standings, paired differences and a CSV file."""

import csv
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, TextIO

from echoes.support.textfiles import cell_text
from echoes.wumpus.caves.formats import World
from echoes.wumpus.games.runs import Result

CSV_FORMAT = 1
HEADER = "format,file,map,rules,agent,score,gold,dead,fate,actions,fault"

Results = Mapping[str, Sequence[Result]]  # by agent, over the same worlds in the same order


class Standing(NamedTuple):
    """One agent over all worlds. A single world gives no standard error."""

    agent: str
    worlds: int
    mean: float
    standard_error: float | None
    gold_rate: float
    death_rate: float
    faults: int


class Difference(NamedTuple):
    """How far `agent` leads `versus`, world by world, which cancels the luck of the draw."""

    agent: str
    versus: str
    difference: float
    standard_error: float | None
    better: int  # worlds
    worse: int


def standings(results: Results) -> list[Standing]:
    """Return the agents, best first."""
    rows = (
        Standing(
            agent,
            len(games),
            *_mean_and_error([game.score for game in games]),
            fmean(game.gold for game in games),
            fmean(game.dead for game in games),
            sum(game.fault is not None for game in games),
        )
        for agent, games in results.items()
    )
    return sorted(rows, key=lambda row: -row.mean)


def differences(results: Results) -> list[Difference]:
    """Return each pair of agents, the better one first."""
    rows = []
    for agent, versus in combinations((row.agent for row in standings(results)), 2):
        gaps = [a.score - b.score for a, b in zip(results[agent], results[versus], strict=True)]
        better, worse = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
        rows.append(Difference(agent, versus, *_mean_and_error(gaps), better, worse))
    return rows


def _mean_and_error(values: Sequence[int]) -> tuple[float, float | None]:
    return fmean(values), stdev(values) / sqrt(len(values)) if values[1:] else None


def records(results: Results) -> list[dict[str, object]]:
    """Return the standings, then the paired differences, as the lines of `--json`."""
    ranks = [row._asdict() for row in standings(results)]
    return ranks + [row._asdict() for row in differences(results)]


def summary(results: Results) -> str:
    """Return the standings and the paired differences as text."""
    width = max(len("Agent"), *map(len, results))
    lines = [f"{'Agent':<{width}}   Worlds     Mean score    Gold   Death  Faults"]
    lines += [
        f"{row.agent:<{width}}  {row.worlds:>7,}  {_give_or_take(row.mean, row.standard_error):>13}"
        f"  {row.gold_rate:>6.1%}  {row.death_rate:>6.1%}  {row.faults:>6}"
        for row in standings(results)
    ]
    if pairs := differences(results):
        lines += ["", "On the same worlds:"]
    lines += [f"  {_verdict(pair)}" for pair in pairs]
    return "\n".join([*lines, "", "± is one standard error."])


def _verdict(pair: Difference) -> str:
    if not (pair.better or pair.worse):
        return f"{pair.agent} and {pair.versus} score the same in every one"
    clear = pair.standard_error is not None and pair.difference > 2 * pair.standard_error
    return (
        f"{pair.agent} leads {pair.versus} by "
        f"{_give_or_take(pair.difference, pair.standard_error)} "
        f"(better in {pair.better:,}, worse in {pair.worse:,})"
        f"{'' if clear else ', which may be luck'}"
    )


def _give_or_take(mean: float, error: float | None) -> str:
    return f"{mean:.1f}" if error is None else f"{mean:.1f} ± {error:.1f}"


def write_csv(file: TextIO, worlds: Sequence[World], results: Results) -> None:
    """Write a row for each world and agent."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(HEADER.split(","))
    for index, world in enumerate(worlds):
        for agent, games in results.items():
            game = games[index]
            match = [cell_text(world.file), world.number, world.rules, cell_text(agent)]
            outcome = [game.score, int(game.gold), int(game.dead), game.fate, len(game.actions)]
            writer.writerow([CSV_FORMAT, *match, *outcome, cell_text(game.fault or "")])
