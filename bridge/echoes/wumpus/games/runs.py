"""One agent plays one world. Whatever a student's agent does wrong costs that world only."""

import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from echoes.support import plugins
from echoes.support.errors import EchoesError, InputError
from echoes.support.pool import OutOfTime, Stopwatch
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


@dataclass(frozen=True)
class Entrant:
    """A built-in agent by name, or a student's as `mine.py:Class`."""

    name: str
    method: Method = Method.SAT
    unique: bool = False
    time_limit: float = 10  # a student's seconds of thought in each world
    seed: int = 0  # with the cave, it fixes what a student's `random` draws

    @property
    def built_in(self) -> bool:
        """Whether the agent is one of ours."""
        return self.name in AGENTS

    def check_name(self) -> None:
        """Raise InputError unless the name is a built-in agent's, or leads to a file."""
        if plugins.names_a_file(self.name):
            plugins.split_spec(self.name)
        elif not self.built_in:
            choices = ", ".join(AGENTS)
            raise InputError(f"no agent is called '{self.name}'. Choose {choices} or mine.py:Class")

    def student_class(self) -> Callable[[], Agent]:
        """Run the student's file, or raise PluginFault."""
        plugins.seed_chance(str(self.seed))  # the file may draw as it loads
        found = plugins.load_class(self.name)
        if not callable(getattr(found, "act", None)):
            raise plugins.PluginFault("an agent needs a method act(self, percept)", self.name)
        return found

    def build(self, world: World) -> Agent:
        """Return a new agent, for one world."""
        if self.name == "logic":
            return LogicAgent(self.method, self.unique)
        return AGENTS[self.name]() if self.built_in else _Student(self, world)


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
    """Play a world to its end. Only in the pool can a student's agent be interrupted."""
    referee, agent = new_referee(world), entrant.build(world)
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


class _Student:
    """Stands between a student's class and the game: it keeps the clock, and words faults."""

    def __init__(self, entrant: Entrant, world: World) -> None:
        self._entrant, self._cave = entrant, world.cave
        self._path = plugins.split_spec(entrant.name)[0]
        self._clock = Stopwatch(entrant.time_limit)
        self._agent: Agent | None = None

    def act(self, percept: Percept) -> Action:
        try:
            with self._clock, plugins.blaming(self._path):
                if self._agent is None:
                    build = self._entrant.student_class()
                    plugins.seed_chance(f"{self._entrant.seed} {self._cave.rows()}")
                    self._agent = build()
                return self._agent.act(percept)
        except (OutOfTime, MemoryError) as error:
            fault = plugins.fault_in(self._path, error)
            late = f"still thinking after {self._clock.seconds:g} s"
            cause = fault.cause.replace(OutOfTime.__name__, late)
            raise plugins.PluginFault(cause, fault.file, fault.line) from None
