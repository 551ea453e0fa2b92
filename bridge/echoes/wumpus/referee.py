"""One game under the Prolog rules, which alone say what an action does and what it scores."""

import weakref
from collections.abc import Sequence
from typing import Any

from echoes.link.embedded import embedded
from echoes.wumpus.cave import LONGEST_SIDE, Cave, Cell, Rules
from echoes.wumpus.senses import ACTIONS, Briefing, Percept


class Referee:
    """Raises InputError if the rules allow no such cave."""

    percept: Percept
    score: int
    fate: str  # playing, won, died, left, exhausted or forfeited

    def __init__(self, cave: Cave, rules: Rules) -> None:
        self._prolog = embedded()
        started = self._prolog.ask("wumpus_start", rules=rules, rows=list(cave.rows()))
        self._id = started["id"]
        weakref.finalize(self, self._prolog.ask_later, "wumpus_close", id=self._id)
        (narrowest, widest), (lowest, highest) = started["widths"], started["heights"]
        self.briefing = Briefing(
            rules, range(narrowest, widest + 1), range(lowest, highest + 1), started["pits"]
        )
        self._read(started["report"])

    def act(self, action: object) -> bool:
        """Play whatever an agent returned. Returns False if the rules have no such action now."""
        known = _known_action(action)
        return known is not None and self._send(known)

    def forfeit(self) -> None:
        """End the game of an agent that broke down."""
        self._send("forfeit")

    def percept_at(self, cell: Cell) -> Percept:
        """Return what an explorer set down in `cell` would sense."""
        return self._percept(self._prolog.ask("wumpus_sense", id=self._id, cell=cell)["percept"])

    def _send(self, action: str | Cell) -> bool:
        report = self._prolog.ask("wumpus_act", id=self._id, action=action)["report"]
        if report is not None:
            self._read(report)
        return report is not None

    def _read(self, report: Sequence[Any]) -> None:
        self.score, self.fate, *percept = report
        self.percept = self._percept(percept)

    def _percept(self, percept: Sequence[Any]) -> Percept:
        x, y, facing, *senses = percept
        return Percept.of(self.briefing, (x, y), facing, senses)


def _known_action(action: object) -> str | Cell | None:
    """Only known words and small integers reach Prolog, whatever a student's agent returns."""
    match action:
        case str():
            return next((word for word in (*ACTIONS, "stop") if word == action), None)
        case (int(x), int(y)) if 0 < x <= LONGEST_SIDE and 0 < y <= LONGEST_SIDE:
            return int(x), int(y)
    return None
