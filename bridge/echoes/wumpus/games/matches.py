"""Plays many games in parallel, and outlives an agent that takes its whole process down."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby

from echoes.support import pool
from echoes.support.errors import EchoesError
from echoes.wumpus.caves.formats import World
from echoes.wumpus.games.runs import Entrant, Result, attempt, forfeit, new_referee

WORTH_A_PROCESS = 150  # games
LARGEST_BATCH = 100
STUDENT_MEGABYTES = 2048
REFEREE_SECONDS = 60  # far more than the rules take over the longest game

Match = tuple[Entrant, World]
Outcome = Result | EchoesError


def play_all(matches: Sequence[Match], jobs: int | None = None) -> Iterator[Outcome]:
    """Yield each match's outcome, in order. It is quickest with an entrant's matches together.

    A student's agent never runs in this process, nor in one that another agent has used.
    """
    jobs = jobs or max(1, min(pool.cores(), len(matches) // WORTH_A_PROCESS))
    if jobs == 1 and all(entrant.built_in for entrant, _ in matches):
        yield from (attempt(*match) for match in matches)
        return
    size = max(1, min(LARGEST_BATCH, len(matches) // (8 * jobs)))
    batches = []
    for entrant, own in groupby(matches, key=lambda match: match[0]):
        worlds = [world for _, world in own]
        batches += [_Batch(entrant, worlds[n : n + size]) for n in range(0, len(worlds), size)]
    yield from _play_batches(batches, jobs)


class _Batch:
    """A job for the pool: one entrant's games in some worlds."""

    def __init__(self, entrant: Entrant, worlds: list[World]) -> None:
        self.entrant, self.worlds = entrant, worlds
        self._played: list[Outcome] = []
        self.owner = "" if entrant.built_in else entrant.name
        self.limits = pool.Limits(pool.MAX_SECONDS, pool.MAX_MEGABYTES)
        if not entrant.built_in:
            seconds = len(worlds) * (entrant.time_limit + REFEREE_SECONDS)
            self.limits = pool.Limits(min(seconds, pool.MAX_SECONDS), STUDENT_MEGABYTES)

    def perform(self) -> list[Outcome]:
        for world in self.worlds:
            self._played.append(attempt(self.entrant, world))
        return self._played

    def so_far(self) -> list[Outcome]:
        return self._played


def _play_batches(batches: list[_Batch], jobs: int) -> Iterator[Outcome]:
    early: dict[int, pool.Outcome[list[Outcome]]] = {}
    endings = pool.run_all(batches, jobs, show_prints=True, owner=lambda batch: batch.owner)
    with closing(endings):
        for index, batch in enumerate(batches):
            while index not in early:
                early.update([next(endings)])
            ended = early.pop(index)
            yield from ended.value
            unplayed = batch.worlds[len(ended.value) :]
            if len(batch.worlds) > 1:  # singly, to find the games that end their process
                yield from _play_batches([_Batch(batch.entrant, [w]) for w in unplayed], jobs)
            elif unplayed:
                yield _lost(unplayed[0], f"the agent's process died: {ended.message}")


def _lost(world: World, fault: str) -> Outcome:
    try:
        return forfeit(new_referee(world), (), fault)
    except EchoesError as error:
        return error
