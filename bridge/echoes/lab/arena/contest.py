"""Who plays what in an arena, and the playing of the games that its folder does not hold yet."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from echoes.hunt import BOTS
from echoes.hunt.choice import USUAL_ROOMS, Hunt
from echoes.hunt.layout import DIFFICULTIES
from echoes.lab.arena.games import GameJob, Result
from echoes.lab.executors import Executor, digest, fingerprint
from echoes.lab.experiment import (
    Configuration,
    configurations,
    distinct_names,
    provenance,
    versions,
)
from echoes.lab.journal import Journal, recorded
from echoes.planning import catalogue
from echoes.support.errors import InputError
from echoes.support.plugins import names_a_file, split_spec
from echoes.support.pool import Limits

USUAL_GAMES = 100
MAX_GAMES = 100_000
MAX_THINK = 1_000_000
JOURNAL = "games.jsonl"

_CURVE_GAMES = 30  # at each further point of the plot against `think`
_CURVE_STEP = 4  # the factor between its points
_TRIAL_GAMES = 2  # a student's class that finishes none of so many plays no more
_BATCH = 8  # seeds that all contenders play before any goes on, so that a stop leaves pairs
_SPARED = f"not played, as the first {_TRIAL_GAMES} failed"


@dataclass(frozen=True)
class Contender:
    """A Warden's wits, and the bot that it hunts. The names leave out the folders of a file."""

    planner: Configuration
    player: str
    player_name: str
    warden: str | None = None  # a student's class that chooses the goals
    warden_name: str = ""
    think: int | None = None  # None is the difficulty's own

    @property
    def classes(self) -> dict[str, str | None]:
        """What may be a student's class, by name."""
        return {
            self.planner.heuristic_name: self.planner.heuristic,
            self.player_name: self.player,
            self.warden_name: self.warden,
        }


def contenders(
    searches: Sequence[str] = (),
    heuristics: Sequence[str] = (),
    players: Sequence[str] = (),
    wardens: Sequence[str] = (),
    thinks: Sequence[int] = (),
) -> list[Contender]:
    """Check the names, and cross them. Students' files are not run.

    With `wardens` alone, the planner is the listener's own; else the catalogue names the field.
    """
    if wardens and not (searches or heuristics):
        searches, heuristics = [catalogue.LISTENER_SEARCH], [catalogue.LISTENER_HEURISTIC]
    planners = configurations(searches, heuristics or catalogue.ARENA_HEURISTICS)
    bots = distinct_names(_known("player", name, BOTS) for name in players or ["reckless"])
    minds = distinct_names(_known("warden", name, ["listener"]) for name in wardens or ["listener"])
    if not all(0 < think <= MAX_THINK for think in thinks):
        raise InputError(f"--think is a number of nodes from 1 to {MAX_THINK:,}")
    levels: list[int | None] = [*sorted(set(thinks))] or [None]
    return [
        Contender(planner, bot, bots[bot], None if mind == "listener" else mind, minds[mind], think)
        for bot, think, mind, planner in product(bots, levels, minds, planners)
    ]


def _known(role: str, name: str, built_in: Iterable[str]) -> str:
    if names_a_file(name):
        return "{}:{}".format(*split_spec(name))
    if name.lower() not in built_in:
        raise InputError(
            f"the arena has no {role} called '{name}'. "
            f"Choose from: {', '.join(built_in)}, or your own as mine.py:MyClass"
        )
    return name.lower()


@dataclass
class Arena:
    """Each contender plays each seed. `results` fills up as `run` goes."""

    contenders: Sequence[Contender]
    seeds: Sequence[int] = range(1, USUAL_GAMES + 1)
    difficulty: str = "normal"
    rooms: int = USUAL_ROOMS
    limits: Limits = field(default_factory=Limits)
    results: dict[tuple[Contender, int], Result] = field(default_factory=dict)
    setup: dict[str, str] = field(default_factory=dict)  # for the report: command, machines
    _journal: Journal[Result] | None = field(default=None, init=False)
    _prints: dict[str | None, str] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        if not 0 < len(self.seeds) <= MAX_GAMES:
            raise InputError(f"an arena has 1 to {MAX_GAMES:,} games for each contender")
        for seed in (self.seeds[0], self.seeds[-1]):
            self.difficulty = Hunt.chosen(seed, self.difficulty, self.rooms).difficulty
        classes = {name: spec for each in self.contenders for name, spec in each.classes.items()}
        self._prints = {spec: fingerprint(spec) for spec in (None, *classes.values())}
        self.setup |= {
            "Dungeons": f"seeds {self.seeds[0]} to {self.seeds[-1]}, {self.difficulty}, "
            f"{self.rooms} rooms",
            **provenance(self.limits, "game", classes),
        }

    @property
    def games(self) -> list[tuple[Contender, int]]:
        """The games that were asked for, a seed at a time."""
        return [(each, seed) for seed in self.seeds for each in self.contenders]

    @property
    def curve_games(self) -> list[tuple[Contender, int]]:
        """More games, with less thought and with more, for the plot if no `think` was chosen."""
        own = DIFFICULTIES[self.difficulty].think
        return [
            (replace(each, think=think), seed)
            for seed in self.seeds[:_CURVE_GAMES]
            for think in sorted({max(1, own // _CURVE_STEP), own * _CURVE_STEP} - {own})
            for each in self.contenders
            if each.think is None
        ]

    def think(self, contender: Contender) -> int:
        """Return the nodes that a contender may expand in a turn."""
        return contender.think or DIFFICULTIES[self.difficulty].think

    def label(self, contender: Contender, with_think: bool = True) -> str:
        """Name a contender by its planner, and by whatever else tells it from the others."""
        label = contender.planner.label
        if any(each.warden for each in self.contenders):
            label = f"{contender.warden_name}, {label}"
        if with_think and len({each.think for each in self.contenders}) > 1:
            label += f", think {contender.think}"
        if len({each.player for each in self.contenders}) > 1:
            label += f" vs {contender.player_name}"
        return label

    def played(self, contender: Contender) -> dict[int, Result]:
        """Return the games that a contender played to the end, by seed."""
        results = {seed: self.results.get((contender, seed)) for seed in self.seeds}
        return {seed: each for seed, each in results.items() if each and each.status == "played"}

    def job(self, contender: Contender, seed: int) -> GameJob:
        """Return one game as a job for the pool."""
        planner, sides = contender.planner, (contender.player, contender.warden, contender.think)
        return GameJob(
            seed,
            self.difficulty,
            self.rooms,
            planner.search,
            planner.heuristic,
            *sides,
            self.limits,
        )

    def resume(self, folder: Path) -> None:
        """Take the games that a folder holds, and keep the rest there as they end."""
        self._journal = Journal.in_folder(folder, JOURNAL, lambda each: recorded(Result, each))
        for game in (*self.games, *self.curve_games):
            if result := self._journal.find(self._key(*game), self.limits):
                self.results[game] = result

    def run(self, execute: Executor, advance: Callable[[int], None] = lambda _: None) -> None:
        """Play the missing `games`."""
        doubtful = [
            each
            for each in self.contenders
            if self.job(each, self.seeds[0]).own_classes() and not self.played(each)
        ]
        trial = self.seeds[:_TRIAL_GAMES]
        self._play([(each, seed) for seed in trial for each in doubtful], execute, advance)
        for each in doubtful:
            if not self.played(each) and (last := self.results.get((each, trial[-1]))):
                spared = [game for game in product([each], self.seeds) if game not in self.results]
                self.results |= dict.fromkeys(spared, Result(last.status, message=_SPARED))
                advance(len(spared))
        self._play(self.games, execute, advance)

    def run_curve(self, execute: Executor, advance: Callable[[int], None] = lambda _: None) -> None:
        """Play the missing `curve_games`, of the contenders that have finished any game."""
        working = {each for each in self.contenders if self.played(each)}
        wanted = [game for game in self.curve_games if replace(game[0], think=None) in working]
        self._play(wanted, execute, advance)

    def _play(
        self, games: list[tuple[Contender, int]], execute: Executor, advance: Callable[[int], None]
    ) -> None:
        batches = {seed: number // _BATCH for number, seed in enumerate(self.seeds)}
        turns = {each: number for number, each in enumerate(dict(games))}
        missing = [game for game in games if game not in self.results]
        missing.sort(key=lambda game: (batches[game[1]], turns[game[0]]))
        with closing(execute([self.job(*game) for game in missing])) as results:
            for index, result in results:
                contender, seed = game = missing[index]
                if self._journal:
                    about = {"seed": str(seed), "contender": self.label(contender)}
                    self._journal.add(self._key(*game), about, self.limits, result)
                self.results[game] = result
                advance(1)

    def _key(self, contender: Contender, seed: int) -> str:
        """Name a game by all that decides it, so that an edited class plays again."""
        hunt = f"{Hunt(seed, self.difficulty, self.rooms)}, think {self.think(contender)}"
        classes = contender.planner.heuristic, contender.player, contender.warden
        return digest(
            versions(), hunt, contender.planner.search, *map(self._prints.__getitem__, classes)
        )
