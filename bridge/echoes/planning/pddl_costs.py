"""Tidies action costs: the metric, each `(increase (total-cost) ...)`, and functions' values."""

import re
from collections.abc import Iterator

from echoes.planning.pddl_text import shown
from echoes.planning.problem import ARITHMETIC
from echoes.planning.words import Block, Word, mistake

_TOTAL = ["total-cost"]
_NUMBER = re.compile(r"-?(\d{1,15}(\.\d*)?|\.\d+)", re.ASCII)


class Costs:
    """The costs of one task. They count only if its metric asks for the least total cost."""

    def __init__(self, metrics: list[Block], warnings: list[str]) -> None:
        self.metric: list[Block] = []
        self._warnings = warnings
        self._read: dict[str, Word] = {}
        self._values: list[Block] = []
        match metrics:
            case [[tag, "minimize", ["total-cost"] | "total-cost"]]:
                self.metric = [[tag, "minimize", _TOTAL]]
            case [] | [[_, "minimize", ["total-time"] | "total-time"]]:
                pass
            case _:
                self._warn(f"{shown(metrics[0])} is ignored: every action costs one step")

    def increase(self, effect: Block) -> Block:
        """Return the effect that stands for ``(increase (total-cost) AMOUNT)``."""
        if not self.metric:
            self._warn("action costs are ignored without (:metric minimize (total-cost))")
            return ["and"]
        if len(effect) != 3:
            raise mistake("a cost is written (increase (total-cost) AMOUNT)", effect)
        return [effect[0], _TOTAL, self._amount(effect[2], effect)]

    def note_value(self, fact: Block) -> None:
        """Take an ``(= (function a b) 3)`` of `:init`."""
        if self.metric:
            _, function, value = fact
            if not (_is_function(function) and isinstance(value, str) and _NUMBER.fullmatch(value)):
                raise mistake(f"a value is written (= (name a b) 3), not {shown(fact)}", fact)
            self._values.append([fact[0], function, _whole(fact[2])])

    def values(self) -> list[Block]:
        """Return the values that costs read, once all actions and facts have been seen."""
        kept = [fact for fact in self._values if fact[1][0] in self._read]
        for name in sorted(self._read.keys() - {fact[1][0] for fact in kept}):
            cause = f"{name} has no value in :init, so no action that costs it can be taken"
            self._warn(str(mistake(cause, self._read[name])))
        return kept

    def _amount(self, amount: Block | Word, place: Block) -> Block | Word:
        if isinstance(amount, str):
            return _whole(amount) if _NUMBER.fullmatch(amount) else self._amount([amount], place)
        if len(amount) > 2 and amount[0] in ARITHMETIC:
            return [amount[0], *(self._amount(part, place) for part in amount[1:])]
        if not _is_function(amount):
            raise mistake(f"a cost is a number or a function, not {shown(amount)}", place)
        self._read.setdefault(amount[0], amount[0])
        return amount

    def _warn(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.append(warning)


def without_costs(definition: Block) -> Block:
    """Return a tidy domain or problem as it would be with no costs."""
    match definition:
        case ["increase", ["total-cost"], _]:
            return ["and"]
        case [":init" as tag, *facts]:
            return [tag, *(fact for fact in facts if fact[0] != "=")]
    return [without_costs(part) if isinstance(part, list) else part for part in definition]


def require_simple_costs(domain: Block) -> None:
    """Refuse the costs that Fast Downward would misread: all but one plain amount an action."""
    for action in (block for block in domain if block[0] == ":action"):
        for count, (increase, is_certain) in enumerate(_increases(action[-1], True)):
            if count or not is_certain or increase[2][0] in ARITHMETIC:
                raise mistake(
                    "Fast Downward takes one cost for an action: a number or a function, "
                    f"outside when and forall. {action[1]} has {shown(increase)}",
                    increase,
                )


def _increases(effect: Block, is_certain: bool) -> Iterator[tuple[Block, bool]]:
    match effect:
        case ["increase", ["total-cost"], _]:
            yield effect, is_certain
        case ["and", *parts]:
            for part in parts:
                yield from _increases(part, is_certain)
        case ["when" | "forall", _, list(part)]:
            yield from _increases(part, False)


def _is_function(block: Block) -> bool:
    return bool(block) and block[0] not in ARITHMETIC and all(isinstance(w, str) for w in block)


def _whole(number: Word) -> Word:
    """Fast Downward takes 2, but not 2.0."""
    return Word.at(re.sub(r"(?<=\d)\.0*$", "", number), number.file, number.line)
