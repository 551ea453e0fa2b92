"""The exact chance of a pit, the Wumpus or the gold in each cell, given the evidence."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property

from echoes.wumpus.cave import PIT_CHANCE, START, Cell, Rules, Size, board, grid, size_weight
from echoes.wumpus.reasoning.counting import Tally, tally
from echoes.wumpus.reasoning.evidence import Cells, Contradiction, Evidence, Layer


class Odds:
    """Raises Contradiction if no cave fits. Where the size is not told, it is weighed too.

    A chance is that of meeting the thing by stepping toward the cell, so rock counts as empty.
    """

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._counted = evidence.rules is not Rules.SIMPLE  # just one Wumpus, and one gold
        self.pit_tallies = self._weigh_pits()
        self.sizes = self._weigh_sizes()

    def floor(self, cell: Cell) -> float:
        """Return the chance that the cell lies within the walls."""
        return self._mean(cell, lambda _: 1.0)

    def pit(self, cell: Cell) -> float:
        """Return the chance of a pit."""
        return self._mean(cell, lambda size: _chance(self.pit_tallies[size], cell))

    def wumpus(self, cell: Cell) -> float:
        """Return the chance of a live Wumpus."""
        if not self._counted:
            return _chance(self._loose(Layer.WUMPUS), cell)
        return self._share(cell, self.evidence.suspects, self._lairs)

    def gold(self, cell: Cell) -> float:
        """Return the chance of gold."""
        if not self._counted:
            return _chance(self._loose(Layer.GOLD), cell)
        return self._share(cell, self.hiding_places, self._hoards)

    def danger(self, cell: Cell) -> float:
        """Return the chance of a pit or a live Wumpus."""
        pit, wumpus = self.pit(cell), self.wumpus(cell)
        return pit + wumpus - pit * wumpus / self.floor(cell) if pit and wumpus else pit + wumpus

    def rows(self, chance: Callable[[Cell], float]) -> list[list[float]]:
        """Return `pit`, `wumpus` or `gold` for the whole board, top row first."""
        return [[chance(cell) for cell in row] for row in grid(self.evidence.size)]

    @cached_property
    def hiding_places(self) -> Cells:
        """Where the one gold may be."""
        return self.evidence.golds or board(self.evidence.size) - self.evidence.visited - {START}

    @cached_property
    def _lairs(self) -> dict[Size, int]:
        return self._count_by_size(self.evidence.suspects | self.evidence.grave)

    @cached_property
    def _hoards(self) -> dict[Size, int]:
        return self._count_by_size(self.hiding_places)

    def _count_by_size(self, cells: Cells) -> dict[Size, int]:
        return {size: len(cells & board(size)) for size in self.evidence.sizes}

    def _share(self, cell: Cell, places: Cells, counts: dict[Size, int]) -> float:
        return self._mean(cell, lambda size: 1 / counts[size]) if cell in places else 0.0

    def _mean(self, cell: Cell, chance: Callable[[Size], float]) -> float:
        """Average over the sizes that hold the cell. Dividing keeps a certainty exactly 1."""
        terms = (
            weight * chance(size) for size, weight in self.sizes.items() if cell in board(size)
        )
        return sum(terms) / sum(self.sizes.values())

    def _loose(self, layer: Layer) -> Tally:
        """With no count given, take a layer to hold one thing on average."""
        size = self.evidence.size
        found = tally(self.evidence.clues(layer), size, Fraction(1, max(2, len(board(size)) - 1)))
        if not found.likelihood:
            raise Contradiction(f"no {layer.name.lower()} could give these signs")
        return found

    def _weigh_pits(self) -> dict[Size, Tally]:
        evidence = self.evidence
        clues, count = evidence.clues(Layer.PIT), evidence.briefing.pit_count
        if len(evidence.sizes) == 1:
            return {evidence.size: tally(clues, evidence.size, PIT_CHANCE, count)}
        east, north = evidence.reach  # no breeze comes from more than one cell past these
        return {
            (width, height): tally(
                clues, (min(width, east + 1), min(height, north + 1)), PIT_CHANCE
            )
            for width, height in evidence.sizes
        }

    def _weigh_sizes(self) -> dict[Size, float]:
        likeliest = max(found.likelihood for found in self.pit_tallies.values())
        if not likeliest:
            raise Contradiction("no layout of pits gives these breezes")
        weights = {}
        for size, found in self.pit_tallies.items():
            weight = size_weight(size) * float(found.likelihood / likeliest)
            if self._counted:
                places = len(board(size)) - 1
                weight *= self._hoards[size] / places * self._lairs[size] / places
            if weight:
                weights[size] = weight
        if not weights:
            raise Contradiction(
                "no place for the Wumpus gives these stenches"
                if self.hiding_places
                else "no cell is left for the gold"
            )
        return weights


def _chance(found: Tally, cell: Cell) -> float:
    return found.chances.get(cell, found.elsewhere)
