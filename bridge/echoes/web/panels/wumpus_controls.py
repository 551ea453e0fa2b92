"""What a tab has chosen in the Wumpus panel, and what becomes of its clicks and keys."""

from collections.abc import Callable
from dataclasses import dataclass

from echoes.web.seat import Seat
from echoes.web.surface import StaleError
from echoes.wumpus.adviser import Position
from echoes.wumpus.cave import Cell, board
from echoes.wumpus.reasoning.odds import Odds

_STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
_CERTAIN = 1 - 1e-9


@dataclass
class Controls:
    """Messages that start with @ change these. All others are moves."""

    overlay: str
    game_id: str | None = None
    chosen: Cell | None = None
    laid_bare: bool = False
    running: bool = False
    taken_over: bool = False  # from a recording
    doubt: tuple[str, Cell, str] | None = None  # a deadly move, its cell, and the scene's stamp

    def receive(self, seat: Seat, send: Callable[[str], None], message: str) -> None:
        """Act on one click or key."""
        self.doubt = None
        match message.split():
            case ["@choose", x, y]:
                cell = int(x), int(y)
                self.chosen = None if cell == self.chosen else cell
            case ["@overlay", overlay]:
                self.overlay = overlay
            case ["@reveal"]:
                self.laid_bare = not self.laid_bare
            case ["@run", state]:
                self.running = state == "on"
            case ["@take-over"]:
                self.taken_over, self.running = True, False
            case ["@stay"]:
                pass
            case ["@unasked", *words]:
                send(" ".join(words))
            case _:
                self._move(seat, send, message)

    def _move(self, seat: Seat, send: Callable[[str], None], command: str) -> None:
        # Keys queue, so the cave may be ahead of its picture.
        scene = seat.latest
        chamber = scene["view"]["chamber"]
        cell = _deadly(Position.of(chamber), command) if chamber else None
        # Unless the odds or this cell's proof are on show, the question would give the answer away.
        if cell and (self.overlay != "bare" or cell == self.chosen):
            self.doubt = command, cell, scene["stamp"]
            raise StaleError  # the keys behind it were meant for after this step
        send(command)


def _deadly(position: Position, command: str) -> Cell | None:
    """Return the cell that a command walks into, if it is sure to hold a pit or a live Wumpus."""
    match command.split():
        case ["go", "to", x, y]:
            cell = int(x), int(y)
        case [way] if way in _STEPS:
            cell = position.now.cell[0] + _STEPS[way][0], position.now.cell[1] + _STEPS[way][1]
        case _:
            return None
    open_ = not position.over and cell != position.now.cell and cell in board(position.shown)
    return cell if open_ and Odds(position.evidence).danger(cell) >= _CERTAIN else None
