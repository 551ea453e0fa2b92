"""Random games written as logs, and a brute-force reading of them that shares no product code."""

import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations, product

CLASSIC = (
    ["scarlet", "mustard", "white", "green", "peacock", "plum"],
    ["knife", "candlestick", "revolver", "rope", "lead_pipe", "wrench"],
    [
        "hall",
        "lounge",
        "dining_room",
        "kitchen",
        "ballroom",
        "conservatory",
        "billiard_room",
        "library",
        "study",
    ],
)


def made_up_kinds(*sizes: int) -> tuple[list[str], ...]:
    return tuple(
        [f"{kind}{n}" for n in range(size)] for kind, size in zip("swr", sizes, strict=True)
    )


@dataclass
class Game:
    """A deal, and the turns as player 0 saw them."""

    kinds: tuple[list[str], ...]
    hands: list[set[str]]
    envelope: tuple[str, ...]
    face_up: list[str]
    all_show: bool
    turns: list[tuple[int, tuple[str, ...], dict[int, str | None]]] = field(default_factory=list)
    wrong: list[tuple[str, ...]] = field(default_factory=list)

    def showers(self, hands: list[set[str]], asker: int, trio: tuple[str, ...]) -> list[int]:
        order = [(asker + step) % len(hands) for step in range(1, len(hands))]
        able = [seat for seat in order if hands[seat].intersection(trio)]
        return able if self.all_show else able[:1]

    def log(self, turns: int | None = None) -> str:
        lines = [
            *(
                f"{key}: {', '.join(cards)}"
                for key, cards in zip(("suspects", "weapons", "rooms"), self.kinds, strict=True)
            ),
            f"showing: {'all' if self.all_show else 'first'}",
            "players: " + ", ".join(f"P{n} {len(hand)}" for n, hand in enumerate(self.hands)),
            "me: P0",
            f"hand: {', '.join(sorted(self.hands[0]))}",
            f"face up: {', '.join(self.face_up)}",
            *(f"P1 accuses {', '.join(trio)}: wrong" for trio in self.wrong),
        ]
        for asker, trio, answers in self.turns[:turns]:
            shown = ", ".join(f"P{n} shows {card or 'a card'}" for n, card in answers.items())
            lines.append(f"P{asker} suggests {', '.join(trio)}: {shown or 'nobody shows'}")
        return "\n".join(lines) + "\n"


def random_game(
    seed: int,
    kinds: tuple[list[str], ...],
    players: int,
    turns: int,
    *,
    all_show: bool = False,
    face_up: int = 0,
    wrong: int = 0,
    silent: bool = False,
) -> Game:
    """Everyone suggests at random. If `silent`, player 0 never does, which is hardest to count."""
    dice = random.Random(seed)
    envelope = tuple(map(dice.choice, kinds))
    pile = [card for kind in kinds for card in kind if card not in envelope]
    dice.shuffle(pile)
    hands = [set(pile[face_up:][seat::players]) for seat in range(players)]
    game = Game(kinds, hands, envelope, pile[:face_up], all_show)
    for turn in range(turns):
        asker = 1 + turn % (players - 1) if silent else turn % players
        trio = tuple(map(dice.choice, kinds))
        answers = {
            seat: dice.choice(sorted(hands[seat] & set(trio))) if 0 in (asker, seat) else None
            for seat in game.showers(hands, asker, trio)
        }
        game.turns.append((asker, trio, answers))
    accused = (tuple(map(dice.choice, kinds)) for _ in range(wrong))
    game.wrong = [trio for trio in accused if trio != envelope]
    return game


def brute_force(game: Game) -> tuple[Counter[tuple[str, ...]], Counter[tuple[str, int]]]:
    """Try every deal. Count those that fit, by envelope and by (card, holder)."""
    envelopes: Counter[tuple[str, ...]] = Counter()
    places: Counter[tuple[str, int]] = Counter()
    hidden = {card for kind in game.kinds for card in kind} - game.hands[0] - set(game.face_up)
    for envelope in product(*game.kinds):
        if hidden.issuperset(envelope) and envelope not in game.wrong:
            for hands in _deals([game.hands[0]], hidden - set(envelope), game):
                if all(_fits(game, hands, *turn) for turn in game.turns):
                    envelopes[envelope] += 1
                    holders = enumerate([*hands, set(envelope)])
                    places.update((card, seat) for seat, hand in holders for card in hand)
    return envelopes, places


def _deals(dealt: list[set[str]], pile: set[str], game: Game) -> list[list[set[str]]]:
    if len(dealt) == len(game.hands):
        return [dealt]
    hands = map(set, combinations(pile, len(game.hands[len(dealt)])))
    return [deal for hand in hands for deal in _deals([*dealt, hand], pile - hand, game)]


def _fits(
    game: Game,
    hands: list[set[str]],
    asker: int,
    trio: tuple[str, ...],
    answers: dict[int, str | None],
) -> bool:
    seen = all(card in hands[seat] for seat, card in answers.items() if card)
    return seen and game.showers(hands, asker, trio) == list(answers)
