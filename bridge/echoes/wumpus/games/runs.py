"""One agent plays one world. Whatever a student's agent does wrong costs that world only."""

import reprlib
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from types import FrameType

from echoes.support import plugins
from echoes.support.errors import EchoesError, InputError
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.agents.logic import LogicAgent
from echoes.wumpus.cave import Rules, board
from echoes.wumpus.caves.formats import World
from echoes.wumpus.reasoning.evidence import Contradiction
from echoes.wumpus.reasoning.knowledge import Method
from echoes.wumpus.referee import Referee
from echoes.wumpus.senses import ACTIONS, Action, Agent, Percept

LEAST_ACTION_LIMIT = 1100  # so that under uci the rules end an endless walk first
ACTIONS_A_CELL = 50
GRACE_SECONDS = 2


@dataclass(frozen=True)
class Entrant:
    """A built-in agent by name, or a student's as `mine.py:Class`."""

    name: str
    method: Method = Method.SAT
    unique: bool = False
    time_limit: float = 10  # a student's seconds of thought in each world

    @property
    def built_in(self) -> bool:
        """Whether the agent is one of ours."""
        return self.name in AGENTS

    def check(self) -> None:
        """Raise InputError if there is no such agent. A student's file is run, to find out."""
        if self.built_in:
            return
        if not plugins.names_a_file(self.name):
            choices = ", ".join(AGENTS)
            raise InputError(f"no agent is called '{self.name}'. Choose {choices} or mine.py:Class")
        if not callable(getattr(plugins.load_class(self.name), "act", None)):
            raise InputError("an agent needs a method act(self, percept)", self.name)

    def build(self) -> Agent:
        """Return a new agent, for one world."""
        if self.name == "logic":
            return LogicAgent(self.method, self.unique)
        return AGENTS[self.name]() if self.built_in else _Student(self.name, self.time_limit)


@dataclass(frozen=True)
class Result:
    """How a game went."""

    score: int
    fate: str  # won, died, left, exhausted or forfeited
    actions: tuple[Action, ...]
    fault: str | None = None  # why it was forfeited

    @property
    def gold(self) -> bool:
        """Whether the gold was won."""
        return self.fate == "won"

    @property
    def dead(self) -> bool:
        """Whether a pit or the Wumpus ended the game."""
        return self.fate == "died"


def new_referee(world: World) -> Referee:
    """Start a game. If its rules allow no such cave, the error names the file."""
    try:
        return Referee(world.cave, world.rules)
    except InputError as error:
        raise InputError(error.cause, world.file, world.line) from None


def play(entrant: Entrant, world: World) -> Result:
    """Play a world to its end. A student's agent must be played on the main thread."""
    referee, agent = new_referee(world), entrant.build()
    limit = max(LEAST_ACTION_LIMIT, ACTIONS_A_CELL * len(board(world.cave.size)))
    actions: list[Action] = []
    try:
        while referee.fate == "playing":
            if len(actions) == limit:
                raise plugins.PluginFault(f"still walking after {limit:,} actions")
            action = agent.act(referee.percept)
            if not referee.act(action):
                raise plugins.PluginFault(_no_action(action, world.rules))
            actions.append(f"{action}" if isinstance(action, str) else (action[0], action[1]))
    except plugins.PluginFault as fault:
        return forfeit(referee, actions, str(fault))
    except Contradiction as contradiction:
        raise contradiction.within(world.file) from None
    return Result(referee.score, referee.fate, tuple(actions))


def attempt(entrant: Entrant, world: World) -> Result | EchoesError:
    """Like `play`, but what is wrong with the world is returned, so that others can go on."""
    try:
        return play(entrant, world)
    except EchoesError as error:
        return error


def forfeit(referee: Referee, actions: Iterable[Action], fault: str) -> Result:
    """End a game on an agent's fault."""
    referee.forfeit()
    return Result(referee.score, referee.fate, tuple(actions), fault)


def replay(world: World, actions: Iterable[Action]) -> list[Percept]:
    """Return the percepts of a game that was played: the first, and one after each action."""
    referee = new_referee(world)
    return [referee.percept, *(referee.percept for action in actions if referee.act(action))]


def _no_action(action: object, rules: Rules) -> str:
    moves = "an unvisited neighbour (x, y) of a visited cell, or 'stop'"
    allowed = moves if rules is Rules.SIMPLE else f"one of {', '.join(ACTIONS)}"
    return f"act returned {reprlib.repr(action)}, but must return {allowed}"


class _OutOfTime(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class _Student:
    """Stands between a student's class and the game: it keeps the clock, and words faults."""

    def __init__(self, spec: str, seconds: float) -> None:
        self._spec, self._limit, self._spent = spec, seconds, 0.0
        self._path: Path = plugins.split_spec(spec)[0]
        self._act: Callable[[Percept], Action] | None = None

    def act(self, percept: Percept) -> Action:
        try:
            with self._clock(), plugins.blaming(self._path):
                self._act = self._act or plugins.load_class(self._spec)().act
                return self._act(percept)
        except (_OutOfTime, MemoryError) as error:
            fault = plugins.fault_in(self._path, error)
            cause = fault.cause.replace("_OutOfTime", f"still thinking after {self._limit:g} s")
            raise plugins.PluginFault(cause, fault.file, fault.line) from None

    @contextmanager
    def _clock(self) -> Iterator[None]:
        signal.signal(signal.SIGALRM, _interrupt)
        signal.setitimer(signal.ITIMER_REAL, max(self._limit - self._spent, 1e-3), GRACE_SECONDS)
        started = perf_counter()
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            self._spent += perf_counter() - started


def _interrupt(_number: int, _frame: FrameType | None) -> None:
    # If even this is swallowed, the next alarm ends the process, and the pool starts another.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    raise _OutOfTime
