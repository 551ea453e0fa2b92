"""Strategies play each other at Prolog's table.

Prolog deals, referees and plays its own styles. The strategies that need odds sit there as
persons, and are sent only what their own seat has seen.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from echoes.clue.advice import best_advice, likeliest
from echoes.clue.counting import Deals, count_deals
from echoes.clue.seats import STYLES
from echoes.clue.sheet import Trio, read_sheet
from echoes.link.protocol import Link, Message
from echoes.support.errors import InputError

COUNTERS: dict[str, Callable[[Deals], Trio]] = {
    "advised": lambda deals: best_advice(deals).suggestion,
    "likeliest": likeliest,
}
STRATEGIES = (*COUNTERS, *STYLES)


@dataclass(frozen=True)
class Standing:
    strategy: str
    games: int
    wins: int

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def standard_error(self) -> float:
        return sqrt(self.win_rate * (1 - self.win_rate) / self.games)


def play_game(
    link: Link, strategies: Sequence[str], edition: str, seed: int, race: bool = True
) -> int | None:
    """Return the seat that won. Without `race`, only the first seat ever accuses."""
    players: list[dict[str, object]] = [{"name": seat_name(n)} for n in range(len(strategies))]
    for seat, strategy in enumerate(strategies):
        if strategy in STYLES:
            players[seat].update(style=strategy, accuses=1 if race or seat == 0 else "never")
    seats = {player["name"]: seat for seat, player in enumerate(players)}
    reply = link.ask(
        "clue_open", **link.ask("clue_deal", edition=edition, players=players, seed=seed)
    )
    while reply["phase"] != "over":
        verb, cards = _move(COUNTERS[strategies[seats[reply["player"]]]], reply)
        reply = link.ask("clue_move", verb=verb, cards=cards)
    return seats.get(reply["winner"])


def seat_name(seat: int) -> str:
    return f"P{seat + 1}"


def _move(choose: Callable[[Deals], Trio], asked: Message) -> tuple[str, list[str]]:
    if asked["phase"] == "showing":
        return "show", [asked["best"]]
    sheet = read_sheet(asked["sheet"])
    if sheet.solution:
        return "accuse", sheet.ids(sheet.solution)
    if asked["phase"] == "closing":
        return "pass", []
    return "suggest", sheet.ids(choose(count_deals(sheet)))


def winners(
    link: Link, strategies: Sequence[str], edition: str, games: int, seed: int
) -> Iterator[int | None]:
    """Yield which entrant won each game. Seats are drawn afresh, since the first is the best."""
    if unknown := [name for name in strategies if name not in STRATEGIES]:
        raise InputError(
            f"no strategy is called '{unknown[0]}'. Choose from: {', '.join(STRATEGIES)}"
        )
    random = Random(seed)
    for _ in range(games):
        order = random.sample(range(len(strategies)), len(strategies))
        seat = play_game(link, [strategies[n] for n in order], edition, random.getrandbits(32))
        yield None if seat is None else order[seat]
