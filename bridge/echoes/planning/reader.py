"""Reads a user's domain and problem. Fast Downward's parser helps to name what is wrong in them."""

import sys
from collections.abc import Mapping
from typing import Any, NoReturn

from fast_downward.translate import options, pddl
from fast_downward.translate.pddl_parser import parsing_functions

from echoes.planning.derived import strata
from echoes.planning.pddl_costs import require_simple_costs, without_costs
from echoes.planning.pddl_text import Source, read_blocks, shown, suggestion
from echoes.planning.pddl_tidy import Tidier
from echoes.planning.problem import Problem, Translator, fact_text
from echoes.planning.words import Block, mistake, undisguised, words_in
from echoes.support.errors import InputError

Formula = Any  # a condition, an effect or an action in Fast Downward's classes

_SPELT_OTHERWISE = {
    **dict.fromkeys(("==", "eq", "equal", "equals"), ". Equality is written (= ?a ?b)"),
    **dict.fromkeys(("!=", "/=", "<>", "neq"), ". Inequality is written (not (= ?a ?b))"),
}

# The translator is a command at heart: it wants options, and it prints that a fact is repeated.
options.set_options(["domain", "problem", "--keep-no-ops"])
parsing_functions.print_warning = lambda message: None


def read_problem(domain: Source, problem: Source) -> Problem:
    """Parse and check both files. Anything wrong is an `InputError` with its file and line."""
    return _read(domain, problem, priced=False)[0]


def read_for_fast_downward(domain: Source, problem: Source) -> tuple[Problem, Any]:
    """Return the problem, and the same as Fast Downward's translator takes it."""
    lifted, parsed = _read(domain, problem, priced=True)
    strata(lifted.axioms)  # a fault here is named with its line, which the translator cannot do
    return lifted, parsed


def _read(domain: Source, problem: Source, priced: bool) -> tuple[Problem, Any]:
    tidier = Tidier()
    domain_blocks, problem_blocks = tidier.tidy(read_blocks(domain), read_blocks(problem))
    if priced:
        require_simple_costs(domain_blocks)
        parsed = _parse(domain_blocks, problem_blocks)
    else:  # the parser would refuse costs that the lab can add up, such as 2.5
        parsed = _parse(without_costs(domain_blocks), without_costs(problem_blocks))
    above = {kind.name: {kind.name, *kind.supertype_names} for kind in parsed.types}
    _TypeCheck(parsed, above).check_all()
    return Translator(domain_blocks, problem_blocks).problem(tidier.warnings), parsed


class _Complaints(parsing_functions.Context):  # type: ignore[misc]
    """Rewords the parser's complaints about one file."""

    def __init__(self, blocks: Block, domain: Block) -> None:
        super().__init__()
        self._blocks, self._domain = blocks, domain

    def error(self, message: str, item: object = None, syntax: str | None = None) -> NoReturn:
        if isinstance(earlier := sys.exception(), InputError) and str(earlier) in message:
            raise earlier  # the parser caught it as a ValueError, and would say the place twice
        name = shown(item)
        if message in ("Undefined predicate", "Expected logical operator or predicate name"):
            known = [predicate[0] for predicate in self._section(self._domain, ":predicates")]
            hint = _SPELT_OTHERWISE.get(name) or suggestion(name, known)
            cause = f"the predicate {name} is not declared{hint}"
        elif message == "Undefined variable":
            cause = self._undefined_variable(item)
        elif message == "Undefined object":
            cause = self._undefined_object(name)
        else:
            cause = " ".join(message.split()) + ("" if item is None else f" Found: {name}")
        raise mistake(cause, item, self._blocks)

    def _undefined_variable(self, variable: object) -> str:
        for block in self._blocks[2:]:
            if block[0] == ":action" and any(word is variable for word in words_in(block)):
                parameters = shown(block[3][::3])
                return f"{variable} is not among the parameters of {block[1]}: {parameters}"
        return f"a problem names objects, not variables such as {variable} (outside exists, forall)"

    def _undefined_object(self, name: str) -> str:
        known = self._section(self._domain, ":constants")[::3]
        if self._blocks is self._domain:
            known += [word for word in words_in(self._domain) if word == f"?{name}"]
            return f"{name} is neither a parameter nor in :constants{suggestion(name, known)}"
        known += self._section(self._blocks, ":objects")[::3]
        return f"the object {name} is not declared in :objects{suggestion(name, known)}"

    @staticmethod
    def _section(blocks: Block, tag: str) -> Block:
        return next(list(block[1:]) for block in blocks[2:] if block[0] == tag)


def _parse(domain: Block, problem: Block) -> Any:
    name, needs, types, type_dict, constants, predicates, predicate_dict, _, actions, axioms = (
        parsing_functions.parse_domain_pddl(_Complaints(domain, domain), domain)
    )
    title, wanted, _, objects, init, goal, metric = parsing_functions.parse_problem_pddl(
        _Complaints(problem, domain),
        problem,
        type_dict,
        predicate_dict,
        {constant.name for constant in constants},
    )
    if wanted != name:
        raise mistake(f"the problem is for the domain {wanted}, but the domain is {name}", wanted)
    _unique("action", [(action.name, action) for action in actions])
    _unique("predicate", [(each.name, len(each.arguments)) for each in predicates])
    kinds = _unique("object", [(each.name, each.type_name) for each in constants + objects])
    objects = [pddl.TypedObject(*pair) for pair in kinds.items()]
    _check_axioms(axioms, predicate_dict, actions, init)
    init += [pddl.Atom("=", (each, each)) for each in kinds]
    return pddl.Task(
        name, title, needs, types, objects, predicates, [], init, goal, actions, axioms, metric
    )


def _check_axioms(
    axioms: list[Formula], declared: Mapping[str, Any], actions: list[Formula], init: list[Formula]
) -> None:
    given = [effect.literal for action in actions for effect in action.effects] + init
    stated = {each.predicate: each.predicate for each in given if isinstance(each, pddl.Literal)}
    for axiom in axioms:
        name = axiom.name
        if name not in declared or len(declared[name].arguments) != len(axiom.parameters):
            raise mistake(f"{name} is derived, but not declared like that in :predicates", name)
        if name in stated:
            raise mistake(f"{name} is derived, so no effect or :init may set it", stated[name])


def _unique(what: str, declarations: list[tuple[str, object]]) -> dict[str, object]:
    """Let a declaration be repeated, but not changed."""
    meanings: dict[str, object] = {}
    for name, meaning in declarations:
        if meanings.setdefault(name, meaning) != meaning:
            raise mistake(f"the {what} {name} is declared twice, in different ways", name)
    return meanings


class _TypeCheck:
    """Finds swapped arguments and forgotten types, which would pass for "no solution"."""

    def __init__(self, parsed: Any, above: Mapping[str, set[str]]) -> None:
        self._parsed, self._above = parsed, above
        self._wanted = {each.name: each.arguments for each in parsed.predicates}
        self._objects = {each.name: each.type_name for each in parsed.objects}

    def check_all(self) -> None:
        facts = [fact for fact in self._parsed.init if isinstance(fact, pddl.Literal)]
        for condition in (*facts, self._parsed.goal):
            self._check(condition, {})
        for axiom in self._parsed.axioms:
            self._check(axiom.condition, axiom.type_map)
        for action in self._parsed.actions:
            self._check(action.precondition, action.type_map)
            for effect in action.effects:
                self._check(effect.condition, action.type_map)
                self._check(effect.literal, action.type_map)

    def _check(self, condition: Formula, variables: Mapping[str, str]) -> None:
        if isinstance(condition, pddl.Literal):
            for term, wanted in zip(condition.args, self._wanted[condition.predicate], strict=True):
                kind = variables.get(term) or self._objects[term]
                if not self._fits(kind, wanted.type_name, is_variable=term in variables):
                    raise self._mismatch(condition, term, kind, wanted.type_name)
        bound = {each.name: each.type_name for each in getattr(condition, "parameters", ())}
        for part in condition.parts:
            self._check(part, {**variables, **bound})

    def _fits(self, kind: str, wanted: str, is_variable: bool) -> bool:
        if is_variable:  # it may stand for an object of any subtype
            return any({kind, wanted} <= above for above in self._above.values())
        return wanted in self._above[kind]

    @staticmethod
    def _mismatch(literal: Formula, term: str, kind: str, wanted: str) -> InputError:
        has = "has no type" if kind == "object" else f"is of type {kind}"
        fact = fact_text((undisguised(literal.predicate), *literal.args), {})
        return mistake(
            f"in {fact}, {term} {has}, but {literal.predicate} wants {wanted}",
            term,
            literal.args,
            literal.predicate,
        )
