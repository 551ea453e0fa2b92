"""A Wumpus agent: its mean score in seeded caves."""

import textwrap
from collections import Counter
from itertools import groupby, islice

from echoes.grading.marks import Mark, Note, share, table
from echoes.grading.part import Part
from echoes.grading.settings import Settings
from echoes.support.errors import InputError
from echoes.support.plurals import counted
from echoes.support.pool import MAX_SECONDS
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import Rules
from echoes.wumpus.caves.formats import World
from echoes.wumpus.caves.generator import random_caves
from echoes.wumpus.games.reports import ENDINGS, one_line
from echoes.wumpus.games.runs import Entrant, Result, play
from echoes.wumpus.games.tournament import standings

_ACTIONS_SHOWN = 60


class WumpusPart(Part):
    FACTS = ("mean",)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._rules = Rules(settings.choice("rules", ["aima", "uci", "bth"], "aima"))
        self._count = settings.count("caves", 1, 100_000)
        self._seed = settings.count("seed", 0, 10**9, 0)
        self._yardsticks = [
            settings.yardstick("no_points_at", list(AGENTS), 0),
            settings.yardstick("full_points_at", list(AGENTS), "best"),
        ]

    def prepare(self) -> None:
        caves = islice(random_caves(self._rules, self._seed), self._count)
        self._worlds = [World(cave, self._rules, f"cave {n}") for n, cave in enumerate(caves, 1)]
        self._none_at, self._full_at = (
            _mean([play(Entrant(each), world) for world in self._worlds])
            if isinstance(each, str)
            else each
            for each in self._yardsticks
        )
        if self._full_at < self._none_at:
            means = f"a mean of {self._full_at:g}, and no_points_at {self._none_at:g}"
            raise InputError(f"full_points_at is {means}; it must be the higher")

    def mark(self, spec: str) -> Mark:
        # No clock for each cave: on a busy machine it would change the mean.
        entrant = Entrant(spec, time_limit=MAX_SECONDS, seed=self._seed)
        entrant.student_class()
        games: list[Result] = []
        faults: list[tuple[World, Result]] = []
        for world in self._worlds:
            games.append(game := play(entrant, world))
            faults += [(world, game)] if game.fault else []
            # With so many no points are left, and endless walks would use up the time.
            if 4 * len(faults) > len(self._worlds):
                note = _game_note("Over a quarter of the caves had a fault. The first", *faults[0])
                return Mark(error=faults[0][1].fault, notes=[note])
        mean, fates = _mean(games), Counter(game.fate for game in games)
        rows = [(words, fates[fate]) for fate, words in ENDINGS.items() if fates[fate]]
        scale = (
            f"Points grow with the mean score, from none at {self._none_at:.1f} to all at "
            f"{self._full_at:.1f}.{' A fault forfeits its cave.' * bool(faults)}"
        )
        worst = min(faults or zip(self._worlds, games, strict=True), key=lambda each: each[1].score)
        return Mark(
            self.points * share(mean, self._none_at, self._full_at),
            f"A mean score of {mean:.1f} in {counted(len(games), 'cave')}"
            + (f", with a fault in {len(faults):,}." if faults else "."),
            {"mean": mean},
            worst[1].fault,
            [Note(scale, table=table(("ending", "caves"), rows)), _game_note("The worst", *worst)],
        )

    SETTINGS = """\
class = "agent.py:Agent"
points = 50
rules = "aima"            # aima, uci or bth; the handout describes aima
caves = 200
seed = 1                  # grade with another, and no one can learn the caves by heart
no_points_at = 0          # the mean score: a number,
full_points_at = "best"   # or a built-in agent whose mean to take
"""

    STARTER = '''\
"""Explore a Wumpus cave: find the gold, and come out alive."""


class Agent:
    def __init__(self):  # anew for each cave
        self.visited = set()

    def act(self, percept):  # return forward, left, right, grab, shoot or climb
        self.visited.add(percept.cell)
        return "climb"
'''

    HANDOUT = """\
In `agent.py`, explore 4×4 caves. You start at (1, 1), the bottom left, facing east. Any other cell
is a pit with chance 0.2; one holds the Wumpus, and one the gold. `act` returns `"forward"`,
`"left"`, `"right"`, `"grab"`, `"shoot"` or `"climb"`.

| `percept` has | Meaning |
|---|---|
| `breeze`, `stench` | a pit, or the Wumpus, is in one of the four cells around you |
| `glitter`, `bump`, `scream` | the gold is here; you walked into a wall; your arrow hit |
| `cell`, `facing`, `arrow`, `gold` | where you are, and what you carry |

An action costs 1, your one shot 10 more, and death 1000, as does an exception. Climbing out at the
start ends the game, and earns 1000 with the gold. Your points grow with your mean score. To look
closer:

    echoes wumpus tournament --rules aima --random 200 --seed 1 --agent starter/agent.py:Agent
"""


def _mean(games: list[Result]) -> float:
    return round(standings({"": games})[0].mean, 3)


def _game_note(which: str, world: World, game: Result) -> Note:
    runs = [(action, len(list(run))) for action, run in groupby(game.actions)]
    words = [f"{action}×{times}" if times > 1 else str(action) for action, times in runs]
    words[_ACTIONS_SHOWN:] = ["…"] * (len(words) > _ACTIONS_SHOWN)
    rows = ["".join(cell.ljust(4) for cell in row.split()).rstrip() for row in world.cave.rows()]
    return Note(
        f"{which} was {one_line(world, game)}. A is the start, P a pit, W the Wumpus, G the gold.",
        "\n".join([*rows, "", textwrap.fill(", ".join(words), 76)]).rstrip(),
    )
