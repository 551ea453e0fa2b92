"""A PDDL problem before grounding, and its translation from blocks that are known to be right."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count, product
from typing import Any, NamedTuple

from echoes.planning.words import Block, undisguised
from echoes.support.graphs import distances

Atom = tuple[str, ...]  # a predicate, then objects or variables
Amount = float | tuple[Any, ...]  # a number, a function's atom, or an operator with its amounts
Binding = Mapping[str, str]
Variables = Mapping[str, Collection[str]]  # each with the objects that it may stand for


class Literal(NamedTuple):
    """An atom or its negation."""

    atom: Atom
    true: bool


class Junction(NamedTuple):
    """An `and` or an `or`. With variables it is a `forall` or an `exists`."""

    needs_all: bool
    parts: Sequence["Condition"]
    variables: Variables

    def instances(self, binding: Binding) -> Iterator[tuple["Condition", Binding]]:
        """Yield each part, for each way of giving objects to the variables."""
        for inner in bindings(self.variables, binding):
            for part in self.parts:
                yield part, inner


Condition = Literal | Junction
TRUTH = Junction(True, (), {})
ARITHMETIC = ("+", "-", "*", "/")


class Effect(NamedTuple):
    """For all `variables`, when `condition` holds, `literal` comes true."""

    variables: Variables
    condition: Condition
    literal: Literal


class Charge(NamedTuple):
    """For all `variables`, when `condition` holds, the total cost rises by `amount`."""

    variables: Variables
    condition: Condition
    amount: Amount


class Action(NamedTuple):
    """An action with its parameters still open."""

    name: str
    parameters: Variables
    precondition: Condition
    effects: Sequence[Effect]
    charges: Sequence[Charge] = ()


class Axiom(NamedTuple):
    """The predicate `name` holds of whatever objects, as its parameters, meet the condition."""

    name: str
    parameters: Variables
    condition: Condition


class Problem(NamedTuple):
    """A domain with a problem. `init` includes ``(= a a)`` for each object."""

    name: str
    actions: Sequence[Action]
    init: Sequence[Atom]
    goal: Condition
    warnings: tuple[str, ...]
    axioms: Sequence[Axiom] = ()
    values: Mapping[Atom, float] | None = None  # of its functions, if it asks for least cost


def bindings(variables: Variables, outer: Binding) -> Iterable[Binding]:
    """Return `outer` with each way of giving objects to the variables."""
    if not variables:
        return (outer,)
    choices = product(*variables.values())
    return ({**outer, **dict(zip(variables, objects, strict=True))} for objects in choices)


def fact_text(atom: Atom, binding: Binding) -> str:
    """Spell an atom as Pyperplan does: ``(at hall)``."""
    return f"({' '.join(map(binding.get, atom, atom))})"


def holds(condition: Condition, binding: Binding, state: Collection[str]) -> bool:
    """Judge a condition among the facts that are true."""
    if isinstance(condition, Literal):
        return (fact_text(condition.atom, binding) in state) == condition.true
    parts = (holds(*part, state) for part in condition.instances(binding))
    return all(parts) if condition.needs_all else any(parts)


class Translator:
    """Reads blocks in terms of one domain's types and one problem's objects."""

    def __init__(self, domain: Block, problem: Block) -> None:
        self._domain, self._problem = domain, problem
        self._numbers = count()
        parents = defaultdict(list)
        for kind, parent in _typed(_section(domain, ":types")):
            parents[kind].append(parent)
        declared = _typed(_section(domain, ":constants")) + _typed(_section(problem, ":objects"))
        above = {kind: {*distances(parents, kind), "object"} for kind in dict(declared).values()}
        self._members: dict[str, dict[str, None]] = defaultdict(dict)  # sets that keep order
        for name, kind in declared:
            for each in above[kind]:
                self._members[each][str(name)] = None

    def problem(self, warnings: Iterable[str] = ()) -> Problem:
        """Return the whole problem."""
        actions = {each[1]: self._action(each) for each in self._domain if each[0] == ":action"}
        facts = _section(self._problem, ":init")
        values = {_atom(fact[1], {}): float(fact[2]) for fact in facts if fact[0] == "="}
        init = atoms([fact for fact in facts if fact[0] != "="]) + list(map(_has_value, values))
        init += [("=", name, name) for name in self._members["object"]]
        goal = self.condition(["and", *_section(self._problem, ":goal")], {})
        axioms = [
            Axiom(each[1][0], self._variables(each[1][1:]), self.condition(each[2], {}))
            for each in self._domain
            if each[0] == ":derived"
        ]
        priced = values if _section(self._problem, ":metric") else None
        name = self._problem[1][1]
        return Problem(name, list(actions.values()), init, goal, tuple(warnings), axioms, priced)

    def condition(self, block: Block, renamed: Binding, true: bool = True) -> Condition:
        """Return a condition, or its negation, with each `not` pushed down to an atom."""
        match block:
            case []:
                return Junction(true, (), {})
            case ["not", part]:
                return self.condition(part, renamed, not true)
            case ["imply", premise, conclusion]:
                return self.condition(["or", ["not", premise], conclusion], renamed, true)
            case ["and" | "or" as word, *blocks]:
                parts = [self.condition(part, renamed, true) for part in blocks]
                return Junction((word == "and") == true, parts, {})
            case ["forall" | "exists" as word, list(typed), part]:
                variables, renamed = self._quantified(typed, renamed)
                parts = [self.condition(part, renamed, true)]
                return Junction((word == "forall") == true, parts, variables)
        return Literal(_atom(block, renamed), true)

    def _action(self, block: Block) -> Action:
        fields = defaultdict(list, zip(block[2::2], block[3::2], strict=True))
        precondition = self.condition(fields[":precondition"], {})
        outcomes = list(self._effects(fields[":effect"], {}, {}, TRUTH))
        effects = [each for each in outcomes if isinstance(each, Effect)]
        charges = [each for each in outcomes if isinstance(each, Charge)]
        # In PDDL, an action whose cost has no value cannot be taken.
        if valued := [
            Literal(_has_value(atom), True)
            for variables, condition, amount in charges
            if not variables and condition == TRUTH
            for atom in _functions_in(amount)
        ]:
            precondition = Junction(True, [precondition, *valued], {})
        parameters = self._variables(fields[":parameters"])
        return Action(block[1], parameters, precondition, effects, charges)

    def _effects(
        self, block: Block, renamed: Binding, variables: Variables, condition: Condition
    ) -> Iterator[Effect | Charge]:
        match block:
            case []:
                pass
            case ["and", *parts]:
                for part in parts:
                    yield from self._effects(part, renamed, variables, condition)
            case ["forall", list(typed), part]:
                more, renamed = self._quantified(typed, renamed)
                yield from self._effects(part, renamed, {**variables, **more}, condition)
            case ["when", list(premise), part]:
                both = Junction(True, [condition, self.condition(premise, renamed)], {})
                yield from self._effects(part, renamed, variables, both)
            case ["increase", ["total-cost"], amount]:
                yield Charge(variables, condition, _amount(amount, renamed))
            case ["not", part]:
                yield Effect(variables, condition, Literal(_atom(part, renamed), False))
            case _:
                yield Effect(variables, condition, Literal(_atom(block, renamed), True))

    def _variables(self, typed: Block) -> Variables:
        return {str(name): self._members[kind] for name, kind in _typed(typed)}

    def _quantified(self, typed: Block, renamed: Binding) -> tuple[Variables, Binding]:
        """Give a quantifier's variables new names, so that none hides another."""
        variables = self._variables(typed)
        fresh = {name: f"{name} {next(self._numbers)}" for name in variables}
        return {fresh[name]: variables[name] for name in variables}, {**renamed, **fresh}


def atoms(facts: Block) -> list[Atom]:
    """Return what a list of facts, as in `:init`, says is true."""
    return [_atom(fact, {}) for fact in facts if fact[0] != "not"]


def _atom(block: Block, renamed: Binding) -> Atom:
    predicate, *terms = map(str, block)
    return undisguised(predicate), *map(renamed.get, terms, terms)


def _amount(block: Block | str, renamed: Binding) -> Amount:
    if isinstance(block, str):
        return float(block)
    if block[0] in ARITHMETIC:
        return str(block[0]), *(_amount(part, renamed) for part in block[1:])
    return _atom(block, renamed)


def _functions_in(amount: Amount) -> list[Atom]:
    if not isinstance(amount, tuple):
        return []
    if amount[0] in ARITHMETIC:
        return [atom for part in amount[1:] for atom in _functions_in(part)]
    return [amount]


def _has_value(function: Atom) -> Atom:
    return f"valued {function[0]}", *function[1:]


def _section(definition: Block, tag: str) -> Block:
    return [item for block in definition[2:] if block[0] == tag for item in block[1:]]


def _typed(words: Block) -> list[tuple[str, str]]:
    """Pair the names in ``a b - type c`` with their types."""
    pairs, kind = [], "object"
    for before, word in reversed(list(zip(["", *words], words, strict=False))):
        if before == "-":
            kind = word
        elif word != "-":
            pairs.append((word, kind))
    return pairs[::-1]
