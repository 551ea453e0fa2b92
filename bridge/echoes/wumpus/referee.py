"""One game under the Prolog rules, which alone say what an action does and what it scores."""

from collections.abc import Callable
from functools import cache

from echoes.link import embedded
from echoes.support.paths import PROLOG
from echoes.wumpus.cave import LONGEST_SIDE, Cave, Cell, Rules
from echoes.wumpus.senses import ACTIONS, Briefing, Percept


@cache
def _prolog() -> Callable[[str], str]:
    return embedded.entry(PROLOG / "chambers/wumpus/referee.pl", "referee")


class Referee:
    """Raises InputError if the rules allow no such cave."""

    percept: Percept
    score: int
    fate: str  # playing, won, died, left, exhausted or forfeited

    def __init__(self, cave: Cave, rules: Rules) -> None:
        rows = ",".join(f'"{row}"' for row in cave.rows())
        told, report = _prolog()(f"start({rules},[{rows}])").split("|", 1)
        *sides, pit_count = told.split()
        narrowest, widest, lowest, highest = map(int, sides)
        self.briefing = Briefing(
            rules,
            range(narrowest, widest + 1),
            range(lowest, highest + 1),
            None if pit_count == "null" else int(pit_count),
        )
        self._read(report)

    def act(self, action: object) -> bool:
        """Play whatever an agent returned. Returns False if the rules have no such action now."""
        term = _action_term(action)
        return term is not None and self._send(term)

    def forfeit(self) -> None:
        """End the game of an agent that broke down."""
        self._send("forfeit")

    def percept_at(self, cell: Cell) -> Percept:
        """Return what an explorer set down in `cell` would sense."""
        return self._percept(_prolog()(f"sense({self._game},{cell[0]:d}-{cell[1]:d})"))

    def _send(self, term: str) -> bool:
        reply = _prolog()(f"act({self._game},{term})")
        if reply == "forbidden":
            return False
        self._read(reply)
        return True

    def _read(self, report: str) -> None:
        self._game, score, self.fate, percept = report.split("|")
        self.score, self.percept = int(score), self._percept(percept)

    def _percept(self, text: str) -> Percept:
        x, y, facing, *senses = text.split()
        return Percept.of(self.briefing, (int(x), int(y)), facing, senses)


def _action_term(action: object) -> str | None:
    """Only known words and small integers reach Prolog, whatever a student's agent returns."""
    match action:
        case str():
            return next((word for word in (*ACTIONS, "stop") if word == action), None)
        case (int(x), int(y)) if 0 < x <= LONGEST_SIDE and 0 < y <= LONGEST_SIDE:
            return f"move({x:d}-{y:d})"
    return None
