"""A game saved by Pearl: lines of `KEY:length:value`. Only its puzzle is read, not the moves."""

from echoes.masyu.board import Board
from echoes.masyu.formats.addresses import read_game_id
from echoes.masyu.formats.lines import Line, shown

OPENING = r"SAVEFILE\s*:\d+:"


def read_save(lines: list[Line]) -> Board:
    records = {}
    for number, text in lines:
        key, _, rest = text.partition(":")
        records[key.strip().upper()] = Line(number, rest.partition(":")[2].strip())

    def record(key: str) -> Line:
        if key not in records:
            last = [line for line in lines if line.text.strip()][-1]
            raise last.fault(f"the saved game is cut off before its {key} line")
        return records[key]

    if (game := record("GAME")).text.lower() != "pearl":
        raise game.fault(f"this is a saved game of {shown(game.text)}, not of Pearl")
    size, stones = record("CPARAMS"), record("DESC")  # PARAMS is the size of the next new game
    return read_game_id(Line(stones.number, f"{size.text}:{stones.text}"))
