"""Rewrites PDDL as students write it into the strict form that Fast Downward's parser expects.

What cannot be rewritten, a typo or a feature beyond classical planning, is refused by name.
"""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from fast_downward.translate.pddl.tasks import REQUIREMENT_LABELS

from echoes.planning.pddl_costs import Costs
from echoes.planning.pddl_text import ACTION_FIELDS, shown, suggestion
from echoes.planning.words import Block, Word, disguised, mistake, words_in

_SECTIONS = {
    "domain": (
        *(":requirements", ":types", ":constants", ":predicates", ":functions"),
        *(":derived", ":action"),
    ),
    "problem": (":domain", ":requirements", ":objects", ":init", ":goal", ":metric", ":length"),
}
# Templates declare these whether or not the domain uses them, so only their use is refused.
_IDLE_REQUIREMENTS = [
    ":fluents",
    ":numeric-fluents",
    ":object-fluents",
    ":durative-actions",
    ":duration-inequalities",
    ":continuous-effects",
    ":timed-initial-literals",
    ":preferences",
    ":constraints",
    ":time",
    ":domain-axioms",
    ":non-deterministic",
    ":probabilistic-effects",
]
_UNSUPPORTED = {
    ":axiom": "axioms",
    ":durative-action": "durative actions",
    ":process": "processes",
    ":event": "events",
    ":constraints": "constraints",
    ":duration": "durative actions",
    ":observe": "sensing actions",
    **dict.fromkeys((":task", ":method", ":htn"), "hierarchical tasks"),
    "unknown": "uncertain facts",
    "preference": "preferences",
    "oneof": "non-deterministic effects",
    "probabilistic": "probabilistic effects",
    **dict.fromkeys(("=", "<", ">", "<=", ">="), "numeric fluents"),
    **dict.fromkeys(
        ("increase", "decrease", "assign", "scale-up", "scale-down"), "numeric fluents"
    ),
}
_PARTS = {"and": None, "or": None, "not": 1, "imply": 2, "when": 2, "forall": 2, "exists": 2}
_RESERVED = ("exists", "forall", "when", "imply", "increase")  # yet fair names for a predicate
_EMPTY_GOAL = "the goal is empty"

Sections = dict[str, list[Block]]


class Tidier:
    """Tidies one domain and one problem. `warnings` says what was left out."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._unions: dict[str, list[Word]] = {}
        self._used_types: list[Word] = []
        self._predicate_names: set[str] = set()
        self._costs = Costs([], self.warnings)

    def tidy(self, domain: Block, problem: Block) -> tuple[Block, Block]:
        """Return both with their sections in order and nothing but classical planning in them."""
        of_domain, of_problem = _sections(domain, "domain"), _sections(problem, "problem")
        for requirement in _contents(of_domain, ":requirements") + _contents(
            of_problem, ":requirements"
        ):
            _check_requirement(requirement, domain)
        self._costs = Costs(of_problem[":metric"], self.warnings)
        body = [
            [":constants", *self._objects(of_domain[":constants"])],
            [":predicates", *self._predicates(of_domain[":predicates"])],
            *map(self._axiom, of_domain[":derived"]),
            *map(self._action, of_domain[":action"]),
        ]
        tidy_problem = self._problem(problem, of_problem)
        return [*domain[:2], [":types", *self._types(of_domain[":types"])], *body], tidy_problem

    def _problem(self, problem: Block, sections: Sections) -> Block:
        for needed in (":domain", ":init", ":goal"):
            if not sections[needed]:
                raise mistake(f"the problem has no ({needed} ...)", problem)
        goals = _contents(sections, ":goal")
        if not goals:
            raise mistake(_EMPTY_GOAL + "; say what must come true", sections[":goal"])
        if goals in ([[]], [["and"]]):
            self.warnings.append(_EMPTY_GOAL + ", so it holds at the start")
        if len(goals) > 1:
            raise mistake(
                ":goal takes one condition; join several with (and ...)", sections[":goal"]
            )
        facts = self._facts(_contents(sections, ":init"), sections[":init"])
        denied = {tuple(fact[1]) for fact in facts if fact[0] == "not"}
        if both := [fact for fact in facts if fact[0] != "not" and tuple(fact) in denied]:
            raise mistake(f":init says that {shown(both[0])} is both true and false", both)
        return [
            *problem[:2],
            sections[":domain"][0],
            [":objects", *self._objects(sections[":objects"])],
            [":init", *facts, *self._costs.values()],
            [":goal", self._formula(goals[0], sections[":goal"])],
            *self._costs.metric,
        ]

    def _facts(self, facts: Block, place: Block) -> Block:
        kept = []
        for fact in facts:
            match fact:
                case ["and", *parts]:
                    kept += self._facts(parts, place)
                case ["=", [*_], _]:
                    self._costs.note_value(fact)  # only costs can read it: other uses are refused
                case ["at", str(), [*_]]:
                    raise mistake("timed initial literals are not supported", fact)
                case _:
                    kept.append(self._formula(fact, place))
                    if not _is_literal(kept[-1]):
                        raise mistake(f":init lists only facts, not {shown(fact)}", fact, place)
        return kept

    def _predicates(self, sections: list[Block]) -> Iterator[Block]:
        for tag, *predicates in sections:
            for predicate in predicates:
                match predicate:
                    case [str(name), *variables]:
                        self._predicate_names.add(name)
                        yield [_predicate(predicate[0]), *self._variables(variables, name)]
                    case _:
                        cause = f"a predicate is declared as (name ?x ...), not {shown(predicate)}"
                        raise mistake(cause, predicate, tag)

    def _axiom(self, axiom: Block) -> Block:
        match axiom:
            case [tag, [str() as name, *variables], condition]:
                head = [name, *self._variables(variables, name)]
                return [tag, head, self._formula(condition, axiom)]
        raise mistake("a derived predicate is written (:derived (name ?x ...) CONDITION)", axiom)

    def _action(self, action: Block) -> Block:
        if len(action) < 2 or not isinstance(action[1], str) or action[1].startswith(":"):
            raise mistake("this action has no name", action)
        name, rest = action[1], action[2:]
        fields: dict[str, Block] = {}
        for index in range(0, len(rest), 2):
            tag, value = rest[index], rest[index + 1 : index + 2]
            if isinstance(tag, list):
                raise mistake(
                    f"{shown(tag)} is astray in {name}: each of {', '.join(ACTION_FIELDS)} "
                    "takes one block, so join several with (and ...)",
                    tag,
                    action,
                )
            if tag in _UNSUPPORTED:
                raise mistake(f"{_UNSUPPORTED[tag]} ({tag}) are not supported", tag)
            if tag not in ACTION_FIELDS:
                raise mistake(f"an action has no field {tag}{suggestion(tag, ACTION_FIELDS)}", tag)
            if tag in fields:
                raise mistake(f"{name} has {tag} twice", tag)
            if not value or not isinstance(value[0], list):
                raise mistake(f"{tag} needs a block in brackets after it", tag)
            fields[tag] = value[0]
        if ":effect" not in fields:
            raise mistake(f"the action {name} has no :effect", name)
        parameters = self._variables(fields.get(":parameters", []), name)
        variables = [word for word in parameters if word.startswith("?")]
        if twice := [word for at, word in enumerate(variables) if word in variables[:at]]:
            raise mistake(f"{name} has the parameter {twice[0]} twice", twice)
        return [
            *(":action", name, ":parameters", parameters),
            *(":precondition", self._formula(fields.get(":precondition", []), action)),
            *(":effect", self._formula(fields[":effect"], action, is_effect=True)),
        ]

    def _formula(self, formula: object, place: Block, is_effect: bool = False) -> Block:
        if not isinstance(formula, list):
            raise mistake(f"'{shown(formula)}' needs brackets around it", formula, place)
        if not formula:
            return ["and"]
        head, *parts = formula
        if isinstance(head, list):
            raise mistake(f"{shown(formula)} needs an 'and', or has brackets twice", formula, place)
        if head in _RESERVED and head in self._predicate_names and _is_flat(formula):
            head = formula[0] = _predicate(head)
        if is_effect and head == "increase" and parts[:1] in ([["total-cost"]], ["total-cost"]):
            return self._costs.increase(formula)
        if head in (("or", "imply", "exists", "=") if is_effect else ("when",)):
            raise mistake(
                f"'{head}' cannot be in {'an effect' if is_effect else 'a condition'}", head
            )
        if head not in _PARTS:
            _check_atom(formula)
            return formula
        if _PARTS[head] not in (None, len(parts)):
            raise mistake(
                f"'{head}' takes {_PARTS[head]}, not {len(parts)}: {shown(formula)}", head
            )
        if head in ("forall", "exists"):
            if not isinstance(parts[0], list) or not parts[0]:
                raise mistake(f"'{head}' needs its variables in brackets", head)
            return [
                head,
                self._variables(parts[0], head),
                self._formula(parts[1], formula, is_effect),
            ]
        if head == "when":
            return [head, self._formula(parts[0], formula), self._formula(parts[1], formula, True)]
        tidy = [head, *(self._formula(part, formula, is_effect) for part in parts)]
        if is_effect and head == "not" and not _is_literal(tidy):
            raise mistake(f"in an effect, 'not' takes one fact: {shown(formula)}", head)
        return tidy

    def _variables(self, typed: Block, place: object) -> Block:
        """Check a list of variables. ``(either a b)`` becomes a supertype of both."""
        tidy: Block = []
        for name, kind in _typed_names(typed, place):
            if not name.startswith("?"):
                raise mistake(f"a variable starts with '?', but '{name}' does not", name)
            if isinstance(kind, list):
                members = [_type(word) for word in words_in(kind)][1:]
                self._used_types += members
                kind = f"(either {' '.join(members)})"
                self._unions[kind] = members
            elif isinstance(kind, Word):
                self._used_types.append(kind)
            tidy += [name, "-", kind]
        return tidy

    def _objects(self, sections: list[Block]) -> Block:
        tidy: Block = []
        for name, kind in _declarations(sections):
            if isinstance(kind, Word):
                self._used_types.append(kind)
            tidy += [name, "-", kind]
        return tidy

    def _types(self, sections: list[Block]) -> Block:
        """Declare every type, those named only as a parent too, and refuse cycles and typos."""
        parents: dict[str, list[str]] = {"object": []}
        declared = _declarations(sections)
        for name, parent in declared:
            parents.setdefault(parent, [])
            if name == "object":
                continue
            if name == parent and (kinds := [n for n, p in declared if n != name == p]):
                self.warnings.append(_above_own_dash(name, kinds))
            else:
                parents.setdefault(_type(name), []).append(parent)
        try:
            TopologicalSorter(parents).prepare()
        except CycleError as error:
            cycle = error.args[1]
            raise mistake(
                f"the type {cycle[0]} is its own ancestor: {' - '.join(cycle)}", cycle
            ) from None
        for kind in self._used_types:
            if kind not in parents:
                hint = suggestion(kind, parents)
                raise mistake(f"the type {kind} is not declared in :types{hint}", kind)
        for union, members in self._unions.items():
            parents[union] = []
            for member in members:
                parents[member].append(union)
        return [
            word
            for name, above in parents.items()
            for parent in (*above, "object")
            for word in (name, "-", parent)
        ]


def _sections(definition: Block, kind: str) -> Sections:
    match definition:
        case [_, [str(found), str()], *blocks] if found == kind:
            pass
        case [_, ["domain" | "problem" as found, _], *_] if found != kind:
            raise mistake(f"this is a {found}, not a {kind}; give the domain first", found)
        case _:
            raise mistake(
                f"expected (define ({kind} NAME) ..., not {shown(definition)}", definition
            )
    sections: Sections = defaultdict(list)
    for block in blocks:
        if not isinstance(block, list) or not block or not isinstance(block[0], str):
            raise mistake(f"{shown(block)} is astray; check the brackets", block, definition)
        tag = block[0]
        if tag.startswith(":") and tag in _UNSUPPORTED:
            raise mistake(f"{_UNSUPPORTED[tag]} ({tag}) are not supported", tag)
        if tag not in _SECTIONS[kind]:
            hint = suggestion(tag, _SECTIONS[kind]) or "; check the brackets before it"
            raise mistake(f"a {kind} has no section {tag}{hint}", tag)
        sections[tag].append(block)
    return sections


def _contents(sections: Sections, tag: str) -> Block:
    return [item for block in sections[tag] for item in block[1:]]


def _check_requirement(requirement: object, place: Block) -> None:
    known = [*REQUIREMENT_LABELS, *_IDLE_REQUIREMENTS]
    if requirement not in known:
        name = shown(requirement)
        raise mistake(f"unknown requirement {name}{suggestion(name, known)}", requirement, place)


def _above_own_dash(kind: Word, kinds: list[Word]) -> str:
    """Explain ``room tool hammer - tool``, whose author took a line's end for the list's."""
    cause = (
        f"the type {kind} stands above its own dash. The names above a dash all take its parent, "
        f"so these are kinds of {kind}: {', '.join(kinds)}. Write '{kind} - object' to end the list"
    )
    return str(mistake(cause, kind))


def _predicate(name: Word) -> Word:
    return disguised(name) if name in _RESERVED else name


def _type(name: Word) -> Word:
    return disguised(name) if name == "number" else name


def _is_flat(block: Block) -> bool:
    return not any(isinstance(part, list) for part in block)


def _is_literal(formula: Block) -> bool:
    atom = formula[1] if formula[0] == "not" else formula
    return atom[0] not in (*_PARTS, "=", "increase")


def _check_atom(atom: Block) -> None:
    head = atom[0]
    if head.startswith("?"):
        raise mistake(f"the predicate comes first, as in (= ?a ?b), not {shown(atom)}", head)
    if "-" in atom:
        raise mistake(f"types are given only where names are declared, not in {shown(atom)}", head)
    if not _is_flat(atom):
        if head in _UNSUPPORTED:
            raise mistake(f"{_UNSUPPORTED[head]} are not supported: {shown(atom)}", head)
        if atom[:2] in (["at", "start"], ["at", "end"], ["over", "all"]):
            raise mistake(f"durative actions are not supported: {shown(atom)}", head)
        hint = ". Did you mean when?" if head == "if" else suggestion(head, _PARTS)
        cause = f"'{head}' cannot take brackets in {shown(atom)}"
        raise mistake(cause + (hint or "; is a ')' misplaced?"), head)


def _declarations(sections: list[Block]) -> list[tuple[Word, str]]:
    """Return the objects or types that the sections declare, each with its type."""
    declared = []
    for section in sections:
        for name, kind in _typed_names(section[1:], section):
            if isinstance(kind, list):
                raise mistake("(either ...) is supported only for variables", kind)
            if name.startswith("?"):
                raise mistake(f"only a variable starts with '?', and {name} is not one", name)
            declared.append((name, kind))
    return declared


def _typed_names(typed: Block, place: object) -> list[tuple[Word, str | Block]]:
    """Pair the names in ``a b - type c`` with their types."""
    pairs: list[tuple[Word, str | Block]] = []
    names: list[Word] = []
    items = iter(typed)
    for item in items:
        if item == "-":
            kind = next(items, None)
            if not isinstance(kind, str) and (not kind or kind[0] != "either"):
                raise mistake("a type must follow '-'", item)
            pairs += [(name, _type(kind) if isinstance(kind, Word) else kind) for name in names]
            names = []
        elif isinstance(item, list):
            raise mistake(f"{shown(item)} is astray in a list of names", item, place)
        elif item[0] in "-–—" and not item[1:].isdigit():
            raise mistake(
                f"'{item}' is no name; write a plain dash with spaces: - {item[1:]}", item
            )
        else:
            names.append(item)
    return pairs + [(name, "object") for name in names]
