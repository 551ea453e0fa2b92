"""What a tab of the Clue assistant remembers between taps. The log itself lives in the server."""

from dataclasses import dataclass, field
from typing import Any

from echoes.clue.advice import best_advice
from echoes.clue.counting import Deals
from echoes.clue.sheet import Trio, read_sheet
from echoes.support.errors import EchoesError, InputError
from echoes.support.plurals import counted
from echoes.web.api import post
from echoes.web.panels.clue_parts import Json, deals_of, with_pick
from echoes.web.shelf import Shelf
from echoes.web.surface import StaleError

_MOVED_ON = "The log had changed in another tab, so that was not done. Here it is as it stands."


def log_label(log: Json) -> tuple[str, str]:
    """Say whose game it is and how far it got. A position also has the hand and the deductions."""
    names = (f"{name} (me)" if name == log["me"] else name for name in log["players"])
    notes = [counted(log["turns"], "turn")]
    if log.get("conflict"):
        notes.append("a conflict to settle")
    elif log.get("sheet"):
        sheet = read_sheet(log["sheet"])
        notes += ["solved"] if sheet.solution else []
        notes.append(f"holding {sheet.names(sheet.hand) or 'no cards'}")
    return ", ".join(names), " · ".join(notes)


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

    log_id: str
    shelf: Shelf
    position: dict[str, Any] = field(default_factory=dict)
    draft: Draft = field(default_factory=Draft)
    estimate: bool = False
    editing: int | None = None
    renaming: bool = False
    explanation: str | None = None
    said: str | None = None  # what the last edit, undo or redo did
    trouble: str | None = None
    refused: str = ""  # a typed command that the server did not take, to be mended
    refusals: int = 0

    @property
    def deals(self) -> Deals:
        return deals_of(self.position["sheet"])

    def refresh(self) -> None:
        """Fetch the log, which another tab or the terminal may have changed."""
        self._take(post("/clue", {"op": "open", "id": self.log_id}))

    def receive(self, command: str) -> None:
        """Act on one tap."""
        verb, _, rest = command.partition(" ")
        self.trouble, self.explanation = None, None
        if verb == "close":
            return
        self.refused = ""
        try:
            self._act(verb, rest)
        except StaleError:
            self._refuse(command, _MOVED_ON)
            raise
        except EchoesError as error:
            self._refuse(command, str(error))

    def _refuse(self, command: str, why: str) -> None:
        self.trouble, self.refused = why, command
        self.refusals += 1

    def _act(self, verb: str, rest: str) -> None:
        match verb, rest.split(" ", 2):
            case "estimate", _:
                self.estimate = not self.estimate
            case "why", _:
                self._require_current()
                question = {"op": "why", "id": self.log_id, "text": rest}
                self.explanation = post("/clue", question)["text"]
            case "type", _:
                self._change("add", lines=[rest])
            case "undo" | "redo", _:
                self._change(verb)
            case "edit", _:
                self._require_current()
                self.editing = int(rest) if rest else None
            case "rewrite", [version, line, text]:
                self._change("edit", version=version, line=int(line), text=text)
            case "delete", [version, line]:
                self._change("delete", version=version, line=int(line))
            case "names", _:
                self.renaming = not self.renaming
            case "rename", _:
                seat, _, name = rest.partition(" ")
                self._change("rename", player=self.position["players"][int(seat)], name=name)
                self.renaming = False
            case _ if self.position.get("sheet"):
                self._tap(verb, rest)

    def _require_current(self) -> None:
        shown = self.position["version"]
        self.refresh()
        if self.position["version"] != shown:
            raise StaleError

    def _change(self, op: str, **fields: object) -> None:
        request = {"op": op, "id": self.log_id, "version": self.position["version"], **fields}
        position = post("/clue", request)
        self._take(position)
        if position["said"] is None:
            raise StaleError
        self.editing, self.said = None, None if op == "add" else position["said"]

    def _take(self, position: dict[str, Any]) -> None:
        moved_on = position["version"] != self.position.get("version")
        self.position = position
        if moved_on:
            self.editing, self.said = None, None
            if position["sheet"]:
                self._begin("suggests", self._next_player())
            try:
                self.shelf.keep(self.log_id, *log_label(position))
            except InputError as error:
                self.trouble = f"The log is saved, but is not listed under Games: {error.cause}"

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
        self._change("add", lines=[f"{name} {deed}" for deed in deeds])
