"""A Warden, or the heuristic that it plans with: the share of seeded hunts in which it catches."""

import textwrap
from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from echoes import worker
from echoes.grading.marks import Mark, Note, share, table
from echoes.grading.part import Part
from echoes.grading.settings import Settings
from echoes.hunt import BOTS, dungeon
from echoes.hunt.choice import USUAL_ROOMS
from echoes.hunt.layout import DIFFICULTIES
from echoes.lab.arena.contest import MAX_THINK
from echoes.lab.arena.games import GameJob, Result
from echoes.link.embedded import embedded
from echoes.link.protocol import Message
from echoes.planning import catalogue
from echoes.planning.strategist import load_warden
from echoes.planning.student_imports import load_heuristic
from echoes.support.errors import EchoesError, InputError
from echoes.support.plugins import seed_chance
from echoes.support.plurals import counted

_ESCAPES_SHOWN = 8


class _ArenaPart(Part):
    FACTS = ("caught",)
    FLAG: ClassVar[str]  # the option of `echoes hunt` that takes the student's class

    def __init__(self, settings: Settings, rivals: list[str], least: str | int, most: str) -> None:
        super().__init__(settings)
        first = settings.count("seed", 0, 10**9, 1)
        self._seeds = range(first, first + settings.count("games", 1, 10_000))
        difficulty = settings.choice("difficulty", list(DIFFICULTIES), "normal")
        self._game = GameJob(
            first,
            difficulty,
            USUAL_ROOMS,
            catalogue.LISTENER_SEARCH,
            catalogue.LISTENER_HEURISTIC,
            settings.choice("player", list(BOTS), "reckless"),
            think=settings.count("think", 1, MAX_THINK, DIFFICULTIES[difficulty].think),
        )
        self._yardsticks = [
            settings.yardstick("no_points_at", rivals, least),
            settings.yardstick("full_points_at", rivals, most),
        ]

    @abstractmethod
    def _entered(self, game: GameJob, name: str) -> GameJob:
        """Return a game with a built-in rival, or the student's class, in its place."""

    @abstractmethod
    def _load(self, spec: str) -> None:
        """Raise `PluginFault` if the class cannot play at all."""

    def _answer(self, request: Message) -> Message:
        """Do the planner's work. No first, brief try is needed, as no clock is running."""
        return worker.answer({key: value for key, value in request.items() if key != "brief"})

    def prepare(self) -> None:
        embedded().be_worker(self._answer)
        self._games = [
            replace(self._game, seed=seed, world_text=dungeon(seed, self._game.difficulty))
            for seed in self._seeds
        ]
        self._none_at, self._full_at = (
            self._percent([self._entered(game, each).perform() for game in self._games])
            if isinstance(each, str)
            else each
            for each in self._yardsticks
        )
        if not self._none_at < self._full_at <= 100:
            rates = f"{self._full_at:g}% caught, and no_points_at {self._none_at:g}%"
            raise InputError(f"full_points_at is {rates}; it must be the higher, and at most 100")

    def mark(self, spec: str) -> Mark:
        self._load(spec)
        # In a worker, the class would be under a clock, and out of reach of this process's limits.
        embedded().be_worker(self._answer)
        results: dict[int, Result] = {}
        faults: dict[int, str] = {}
        for game in self._games:
            seed_chance(str(game.seed))
            try:
                results[game.seed] = self._entered(game, spec).perform()
            except EchoesError as fault:
                faults[game.seed] = str(fault)
            if 4 * len(faults) > len(self._games):
                note = Note(f"Over a quarter of the hunts had a fault, first seed {min(faults)}.")
                return Mark(error=faults[min(faults)], notes=[note])
        caught = self._percent(list(results.values()))
        scale = (
            f"Points grow with the share caught, from none at {self._none_at:.0f}% to all at "
            f"{self._full_at:.0f}%.{' A fault forfeits its hunt.' * bool(faults)}"
        )
        return Mark(
            self.points * share(caught, self._none_at, self._full_at),
            f"It caught the {self._game.player} player in {caught:.0f}% of "
            + counted(len(self._games), "hunt")
            + (f", with a fault in {len(faults):,}." if faults else "."),
            {"caught": round(caught / 100, 4)},
            next(iter(faults.values()), None),
            [Note(scale, table=_endings(results, len(faults))), *self._escapes(results)],
        )

    def _percent(self, results: list[Result]) -> float:
        return 100 * sum(not each.won for each in results) / len(self._seeds)

    def _escapes(self, results: dict[int, Result]) -> list[Note]:
        seeds = [seed for seed, each in results.items() if each.won][:_ESCAPES_SHOWN]
        if not seeds:
            return []
        game = self._game
        command = (
            f"echoes hunt --seed {seeds[0]} --difficulty {game.difficulty} --think {game.think} "
            f"--search {game.search} \\\n    --{self.FLAG} {self.file}:{self.class_name} --reveal"
        )
        text = (
            f"Seeds on which the player got away: {', '.join(map(str, seeds))}. To play the first:"
        )
        played = textwrap.fill(", ".join(results[seeds[0]].commands), 76)
        return [Note(text, command), Note("There the player's commands were:", played)]


def _endings(results: dict[int, Result], faults: int) -> list[list[str]]:
    rows: list[list[object]] = []
    for words, won in (("caught", False), ("got away", True)):
        if games := [each for each in results.values() if each.won == won]:
            turns = sum(each.turns for each in games)
            thinking = sum(each.thinking_turns for each in games)
            rows.append([words, len(games), round(turns / len(games)), f"{thinking / turns:.0%}"])
    rows += [["a fault", faults, "–", "–"]] * bool(faults)
    return table(("ending", "hunts", "mean turns", "spent thinking"), rows)


class WardenPart(_ArenaPart):
    FLAG = "warden"

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, ["listener"], 0, "listener")
        self._gets_advice = settings.choice("advice", ["given", "withheld"], "given") == "given"

    def _entered(self, game: GameJob, name: str) -> GameJob:
        return game if name == "listener" else replace(game, warden=name)

    def _load(self, spec: str) -> None:
        load_warden(spec)

    def _answer(self, request: Message) -> Message:
        if "senses" in request and not self._gets_advice:
            request["senses"]["advice"] = []
        return super()._answer(request)

    SETTINGS = """\
class = "warden.py:Warden"
points = 50
games = 40
seed = 1               # of the first dungeon; grade with another
difficulty = "easy"    # for the player: the Warden thinks slowly, and must strike three times
player = "reckless"    # or careful, who counts as caught when the turns run out
advice = "withheld"    # if "given", `return senses.advice` is the built-in listener
no_points_at = 0       # the percentage caught: a number, or "listener" for the built-in one's
full_points_at = 90
seconds = 60
"""

    STARTER = '''\
"""Choose where the Warden hunts. It then plans its own way there."""


class Warden:
    def goals(self, senses):  # on a new instance, whenever it needs a plan
        return [("looked", senses.ways[senses.room][0].to)]
'''

    HANDOUT = """\
In `warden.py`, choose the goals of a Warden that hunts a thief by ear. Return at most twelve of
`("looked", room)`, `("searched", room)`, `("warden_in", room)`, `("shut", barrier)`,
`("open", barrier)` and `("at", treasure, room)`. A planner finds the steps. The Warden stands still
while it thinks, so a long list has its price.

| `senses` has | Meaning |
|---|---|
| `turn`, `room` | the turn, and the Warden's room |
| `percepts` | this turn's, such as `("saw", room)` and `("heard", sound, direction, distance)` |
| `belief` | `{room: chance}` that the thief is there |
| `ways` | `{room: [way]}`, each with `direction`, `to`, `barrier`, `open` and `can_shut` |
| `hiding_places` | the rooms in which a thief is found only if they are `searched` |
| `treasures` | `{item: room}`, with `None` for one that it knows to be gone |

Your points grow with the share of hunts in which the thief does not get away. To look closer:

    echoes hunt --seed 1 --difficulty easy --warden starter/warden.py:Warden --reveal
"""


class ArenaHeuristicPart(_ArenaPart):
    FLAG = "heuristic"

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, list(catalogue.HEURISTICS), "blind", "hff")
        search = settings.choice("search", [*catalogue.INFORMED], catalogue.DEFAULT_INFORMED_SEARCH)
        self._game = replace(self._game, search=search)

    def _entered(self, game: GameJob, name: str) -> GameJob:
        return replace(game, heuristic=name)

    def _load(self, spec: str) -> None:
        load_heuristic(spec)

    def _answer(self, request: Message) -> Message:
        """With no plan a Warden prowls, at no cost in thought. That must not be a way to points."""
        reply = super()._answer(request)
        if "dead ends" in reply.get("ok", {}).get("reason", ""):
            sound = super()._answer({**request, "heuristic": catalogue.LISTENER_HEURISTIC})
            if sound["ok"]["status"] == "solved":
                cause = f"{self.class_name} returned inf for a state from which there is a plan"
                return {"fault": "error", "message": f"{self.file}: {cause}"}
        return reply

    SETTINGS = """\
class = "hunter.py:Heuristic"
points = 50
games = 40
seed = 1                 # of the first dungeon; grade with another
difficulty = "normal"    # it sets the states expanded a turn, unless `think` does
player = "reckless"      # or careful
search = "astar"         # gbf and wastar forgive a weak heuristic more
no_points_at = "blind"   # the percentage caught: a number,
full_points_at = "hff"   # or a built-in heuristic whose percentage to take
seconds = 60
"""

    STARTER = '''\
"""Guide the Warden's planner. The fewer states it expands, the less time it stands thinking."""


class Heuristic:
    def __init__(self, task):  # once a plan
        self.task = task

    def __call__(self, node):  # once a state; node.state is a set of facts
        return 0
'''

    HANDOUT = """\
In `hunter.py`, write the heuristic with which the Warden plans as it hunts a thief. It may expand
only a few states a turn, and stands still until its plan is found. So estimate the steps from
`node.state` to `task.goals`, both sets of facts. You need not be admissible. Each of
`task.operators` has a `name`, `preconditions`, `add_effects` and `del_effects`.

Your points grow with the share of hunts in which the thief does not get away. To look closer:

    echoes hunt --seed 1 --heuristic starter/hunter.py:Heuristic --reveal
"""
