"""What a tab of the Clue assistant remembers between taps. The log itself lives in the server."""

from dataclasses import dataclass, field
from typing import Any

from echoes.clue.advice import best_advice
from echoes.clue.counting import Deals
from echoes.clue.sheet import Trio
from echoes.support.errors import EchoesError
from echoes.web.api import post
from echoes.web.panels.clue_parts import deals_of, with_pick


@dataclass
class Draft:
    """An entry that is being tapped in."""

    kind: str = "suggests"  # or moves, accuses, has
    player: int = 0
    cards: Trio = ()
    answers: dict[int, str] = field(default_factory=dict)  # who showed, and what
    showing: int | None = None  # whose card is still to be named


@dataclass
class Desk:
    """Its methods are safe in callbacks: what goes wrong is kept for the page to show."""

    log_id: str | None = None
    position: dict[str, Any] = field(default_factory=dict)
    draft: Draft = field(default_factory=Draft)
    estimate: bool = False
    editing: int | None = None
    explanation: str | None = None
    trouble: str | None = None
    refused: str = ""  # typed text that the server did not take, to be mended

    @property
    def deals(self) -> Deals:
        return deals_of(self.position["sheet"])

    def open(self, log_id: str | None) -> None:
        self.log_id, self.position = log_id, {}

    def refresh(self) -> None:
        """Fetch the log, which another tab or the terminal may have changed."""
        self._ask("open")

    def receive(self, command: str) -> None:
        """Act on one tap."""
        verb, _, rest = command.partition(" ")
        self.trouble, self.explanation, self.refused = None, None, ""
        try:
            self._act(verb, rest)
        except EchoesError as error:
            self.trouble = str(error)
            self.refused = rest if verb in ("type", "rewrite") else ""

    def _act(self, verb: str, rest: str) -> None:
        match verb:
            case "new":
                self.open(None)
            case "estimate":
                self.estimate = not self.estimate
            case "why":
                question = {"op": "why", "id": self.log_id, "text": rest}
                self.explanation = post("/clue", question)["text"]
            case "type":
                self._ask("add", lines=[rest])
            case "undo":
                self._ask("undo")
            case "edit":
                self.editing = int(rest) if rest else None
            case "rewrite":
                self._ask("edit", line=self.editing, text=rest)
            case "delete":
                self._ask("delete", line=int(rest))
            case _ if self.position.get("sheet"):
                self._tap(verb, rest)

    def _ask(self, op: str, **fields: object) -> None:
        position = post("/clue", {"op": op, "id": self.log_id, **fields})
        if op != "open" or position != self.position:
            self.position, self.editing = position, None
            if position["sheet"]:
                self._begin("suggests", self._next_player())

    def _next_player(self) -> int:
        sheet = self.deals.sheet
        playing = {rival["name"] for rival in self.position["sheet"]["rivals"]}
        start = sheet.turns[-1].player + 1 if sheet.turns else 0
        order = ((start + step) % len(sheet.players) for step in range(len(sheet.players)))
        return next(seat for seat in order if seat == sheet.me or sheet.players[seat] in playing)

    def _begin(self, kind: str, player: int) -> None:
        mine = kind == "suggests" and player == self.deals.sheet.me
        self.draft = Draft(kind, player, best_advice(self.deals).suggestion if mine else ())

    def _tap(self, verb: str, rest: str) -> None:
        draft, sheet = self.draft, self.deals.sheet
        match verb:
            case "kind":
                self._begin(rest, draft.player)
            case "player" if sheet.me in (draft.player, int(rest)):
                self._begin(draft.kind, int(rest))
            case "player":
                self.draft = Draft(draft.kind, int(rest), draft.cards)
            case "pick" if draft.kind == "moves":
                self._record(sheet.me, f"moves to {sheet.cards[int(rest)].id}")
            case "pick" if draft.kind == "has":
                self._record(draft.player, f"has {sheet.cards[int(rest)].id}")
            case "pick":
                cards = with_pick(sheet, draft.cards, int(rest))
                self.draft = Draft(draft.kind, draft.player, cards)
            case _ if len(draft.cards) == len(sheet.kinds):
                self._conclude(verb, rest)

    def _conclude(self, verb: str, rest: str) -> None:
        draft, sheet = self.draft, self.deals.sheet
        match verb:
            case "wrong":
                self._record(draft.player, f"accuses {', '.join(sheet.ids(draft.cards))}: wrong")
            case "shower" if int(rest) in draft.answers:
                del draft.answers[int(rest)]
            case "shower":
                choices = self.choices(int(rest))
                if len(choices) > 1:
                    draft.showing = int(rest)
                else:
                    self._answer(int(rest), sheet.ids(choices)[0] if choices else "a card")
            case "shown" if draft.showing is not None:
                self._answer(draft.showing, sheet.cards[int(rest)].id)
            case "done":
                self._record_suggestion()

    def choices(self, shower: int) -> Trio:
        """Return the cards that I could have seen `shower` show: none, if I was no party to it."""
        sheet, cards = self.deals.sheet, self.draft.cards
        if shower == sheet.me:
            return tuple(card for card in cards if sheet.me in sheet.cards[card].holders)
        return cards if self.draft.player == sheet.me else ()

    def _answer(self, shower: int, card: str) -> None:
        self.draft.answers[shower], self.draft.showing = card, None
        if not self.deals.sheet.all_show:
            try:
                self._record_suggestion()
            finally:
                self.draft.answers.clear()

    def _record_suggestion(self) -> None:
        draft, sheet = self.draft, self.deals.sheet
        answers = [f"{sheet.players[who]} shows {card}" for who, card in draft.answers.items()]
        named = ", ".join(sheet.ids(draft.cards))
        moved = draft.player == sheet.me and sheet.room not in (None, draft.cards[-1])
        self._record(
            draft.player,
            *([f"moves to {sheet.cards[draft.cards[-1]].id}"] if moved else []),
            f"suggests {named}: {', '.join(answers) or 'nobody shows'}",
        )

    def _record(self, player: int, *deeds: str) -> None:
        name = self.deals.sheet.players[player]
        self._ask("add", lines=[f"{name} {deed}" for deed in deeds])
