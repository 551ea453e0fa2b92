"""The kinds of part. To add one, write a file like its neighbours, and list it here."""

from echoes.grading.kinds.arena import ArenaHeuristicPart, WardenPart
from echoes.grading.kinds.heuristic import HeuristicPart
from echoes.grading.kinds.masyu import MasyuPart
from echoes.grading.kinds.wumpus import WumpusPart
from echoes.grading.part import Part

KINDS: dict[str, type[Part]] = {
    "heuristic": HeuristicPart,
    "wumpus": WumpusPart,
    "warden": WardenPart,
    "arena": ArenaHeuristicPart,
    "masyu": MasyuPart,
}
