"""What one player knows, as `prolog/chambers/clue/sheet.pl` writes it.

Cards and holders are numbers from 0. The players come first, then the envelope, then the
face-up pile.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Trio = tuple[int, ...]


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    kind: int
    holders: tuple[int, ...]  # where it may be: deduction has ruled out the rest
    example: int  # where it is in one deal that fits
    shown: tuple[int, ...]  # how often each player may have shown it


@dataclass(frozen=True)
class Turn:
    player: int
    cards: Trio
    answers: tuple[tuple[int, int | None], ...]  # who showed a card, and which if I saw it


@dataclass(frozen=True)
class Sheet:
    kinds: tuple[str, ...]
    cards: tuple[Card, ...]
    players: tuple[str, ...]
    sizes: tuple[int, ...]
    me: int
    room: int | None
    all_show: bool
    some: tuple[tuple[int, Trio], ...]  # this player has at least one of these cards
    wrong: tuple[Trio, ...]  # the envelope is none of these
    turns: tuple[Turn, ...]

    @property
    def envelope(self) -> int:
        return len(self.players)

    @property
    def face_up(self) -> int:
        return len(self.players) + 1

    @property
    def hand(self) -> Trio:
        return tuple(n for n, card in enumerate(self.cards) if card.holders == (self.me,))

    @property
    def solution(self) -> Trio | None:
        """The envelope's cards, if deduction has proved all three."""
        cards = tuple(n for n, card in enumerate(self.cards) if card.holders == (self.envelope,))
        return cards if len(cards) == len(self.kinds) else None

    def of_kind(self, kind: int) -> list[int]:
        return [number for number, card in enumerate(self.cards) if card.kind == kind]

    def ids(self, cards: Trio) -> list[str]:
        return [self.cards[card].id for card in cards]

    def numbers(self, ids: list[str]) -> Trio:
        return tuple(number for number, card in enumerate(self.cards) if card.id in ids)

    def names(self, cards: Trio) -> str:
        return ", ".join(self.cards[card].name for card in cards)

    def command(self, verb: str, cards: Trio) -> str:
        """Word a move so that the table can read it."""
        return f"{verb} {', '.join(self.ids(cards))}".replace("_", " ")


def read_sheet(data: Mapping[str, Any]) -> Sheet:
    """Return the sheet that Prolog sent as JSON."""
    numbers = {card["id"]: number for number, card in enumerate(data["cards"])}

    def trio(ids: list[str]) -> Trio:
        return tuple(numbers[card] for card in ids)

    def turn(asked: Mapping[str, Any]) -> Turn:
        answers = ((shown["player"], numbers.get(shown["card"])) for shown in asked["answers"])
        return Turn(asked["player"], trio(asked["cards"]), tuple(answers))

    return Sheet(
        kinds=tuple(data["kinds"]),
        cards=tuple(
            Card(**{**card, "holders": tuple(card["holders"]), "shown": tuple(card["shown"])})
            for card in data["cards"]
        ),
        players=tuple(player["name"] for player in data["players"]),
        sizes=tuple(player["size"] for player in data["players"]),
        me=data["me"],
        room=numbers.get(data["room"]),
        all_show=data["showing"] == "all",
        some=tuple((rule["holder"], trio(rule["cards"])) for rule in data["some"]),
        wrong=tuple(map(trio, data["wrong"])),
        turns=tuple(map(turn, data["turns"])),
    )
