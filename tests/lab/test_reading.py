"""PDDL as students write it: what is odd gets its plan, and what is wrong gets its name."""

import random
import re
from collections import deque
from itertools import product

import pytest

from echoes.planning.pddl_text import Source
from echoes.planning.reader import read_problem
from echoes.planning.validation import InvalidPlan, replay
from echoes.support.errors import InputError
from tests.lab.support import DOMAIN, PROBLEM, case, solved_here, sources

PRE = "(and (at ?a) (link ?a ?b))"
EFFECT = "(and (at ?b) (not (at ?a)))"
GOAL = "(:goal (at vault))"
TYPES = "(:types room key)"
LIGHTS = (EFFECT, "(and (at ?b) (not (at ?a)) (lit ?b))")


def renamed(name):
    return [("well", name)] * 4


# name: (length of the shortest plan, or None if there is none; edits)
ODD = {
    "negative precondition": (2, [LIGHTS, (PRE, "(and (at ?a) (link ?a ?b) (not (lit ?b)))")]),
    "negative precondition that blocks": (
        None,
        [(PRE, "(and (at ?a) (link ?a ?b) (not (lit ?b)))"), ("(at hall)", "(at hall) (lit well)")],
    ),
    "negative goal": (1, [(GOAL, "(:goal (not (at hall)))")]),
    "mixed goal": (3, [(GOAL, "(:goal (and (at vault) (not (lies brass well))))")]),
    "negative goal that always holds": (0, [(GOAL, "(:goal (not (lit hall)))")]),
    "negative goal that never holds": (None, [(GOAL, "(:goal (not (link hall well)))")]),
    "inequality": (1, [(PRE, "(and (at ?a) (not (= ?a ?b)))")]),
    "equality": (None, [(PRE, "(and (at ?a) (= ?a ?b))")]),
    "or": (
        2,
        [(PRE, "(and (at ?a) (or (link ?a ?b) (link ?b ?a)))"), ("k hall well", "k well hall")],
    ),
    "or of changing facts": (2, [(PRE, "(and (link ?a ?b) (or (at ?a) (at ?b)))")]),
    "or in the goal": (1, [(GOAL, "(:goal (or (at vault) (at well)))")]),
    "not of and": (1, [(GOAL, "(:goal (not (and (at hall) (lies brass well))))")]),
    "imply": (3, [(GOAL, "(:goal (and (at vault) (imply (at vault) (has brass))))")]),
    "exists": (2, [(GOAL, "(:goal (exists (?k - key) (has ?k)))")]),
    "forall": (3, [(GOAL, "(:goal (and (at vault) (forall (?k - key) (has ?k))))")]),
    "forall in a precondition": (
        3,
        [(PRE, "(and (at ?a) (link ?a ?b) (forall (?k - key) (not (lies ?k ?a))))")],
    ),
    "forall and when in an effect": (
        2,
        [
            (
                EFFECT,
                "(and (at ?b) (not (at ?a)) (forall (?k - key) (when (lies ?k ?a) (has ?k))))",
            ),
            (GOAL, "(:goal (and (at vault) (has brass)))"),
        ],
    ),
    "nested and": (2, [(PRE, "(and (and (at ?a)) (and (and (link ?a ?b)) (and)))")]),
    "nested and in an effect": (2, [(EFFECT, "(and (and (at ?b)) (and (not (at ?a))))")]),
    "empty precondition": (1, [(PRE, "()")]),
    "no precondition": (1, [(f":precondition {PRE}", "")]),
    "empty effect": (None, [(EFFECT, "()")]),
    "empty goal": (0, [(GOAL, "(:goal (and))")]),
    "added and deleted": (2, [(EFFECT, "(and (not (at ?b)) (at ?b) (not (at ?a)))")]),
    "constant": (
        1,
        [
            (TYPES, f"{TYPES} (:constants vault - room)"),
            (EFFECT, "(at vault)"),
            ("l vault -", "l -"),
        ],
    ),
    "constant repeated as an object": (2, [(TYPES, f"{TYPES} (:constants vault - room)")]),
    "either": (2, [("(?a ?b - room)", "(?a ?b - (either room key))")]),
    "two parents": (
        2,
        [
            (TYPES, "(:types room - place room - cell key)"),
            ("(?a ?b - room)", "(?a - place ?b - cell)"),
        ],
    ),
    "object as a type": (2, [(TYPES, "(:types object room key - object)")]),
    "untyped parameters": (2, [("(?a ?b - room)", "(?a ?b)")]),
    "type and predicate share a name": (2, [("(has ?k - key)", "(has ?k - key) (room ?r)")]),
    "no requirements": (2, [("(:requirements :strips :typing)", "")]),
    "a template's idle requirements": (2, [(":typing", ":typing :fluents :durative-actions")]),
    "sections out of order": (2, [(TYPES, ""), ("(:action take", f"{TYPES} (:action take")]),
    "goal before init": (2, [(GOAL, ""), ("(:init", f"{GOAL} (:init")]),
    "effect before precondition": (
        2,
        [(f":precondition {PRE}", ""), (EFFECT, f"{EFFECT} :precondition {PRE}")],
    ),
    "and in init": (2, [("(at hall)", "(and (at hall) (not (at well)) (at hall))")]),
    "no space before a variable": (2, [(PRE, "(and(at?a)(link?a?b))")]),
    "a title on top": (2, [("(define (problem", "Exercise 3 (part b)\n\n(define (problem")]),
    "a bracket in a comment": (2, [(TYPES, f"{TYPES} ; 1) rooms — é (define")]),
    "costs from a function": (
        2,
        [
            ("(:action go", "(:functions (total-cost) (far ?a ?b - room) - number) (:action go"),
            (EFFECT, "(and (at ?b) (not (at ?a)) (increase (total-cost) (far ?a ?b)))"),
            ("(at hall)", "(at hall) (= (far hall well) 2.5)"),
        ],
    ),
    "pasted from Markdown": (2, [("(define (p", "```\n(define (p"), (f"{GOAL})", f"{GOAL})\n```")]),
    "a type called number": (2, [("key)", "number)"), *[("- key", "- number")] * 4]),
    "a choice for each of many objects": (
        2,
        [
            ("hall well vault", "hall well vault a b c d e f g h i j k l m"),
            (EFFECT, "(and (at ?b) (not (at ?a)) (forall (?r - room) (lit ?r)))"),
            ("(has ?k) (not (lies ?k ?r))", "(forall (?x - room) (lies ?k ?x))"),
            (GOAL, "(:goal (and (at vault) (forall (?r - room) (or (lit ?r) (lies brass ?r)))))"),
        ],
    ),
    **{
        f"a room called {name}": (2, renamed(name))
        for name in ("2nd_floor", "o'neil", "café", "a.b+c", "not", "open?", "#1", "room", "-7")
    },
    **{
        f"a predicate called {name}": (2, [("(link ", f"({name} ")] * 4)
        for name in ("exists", "when", "increase", "assign", "<")
    },
}

# name: (file and line, words in the message, edits)
WRONG = {
    "predicate in a precondition": ("domain.pddl:8", "lnk .*link", [(PRE, "(lnk ?a ?b)")]),
    "predicate in an effect": ("domain.pddl:9", "att .*at", [(EFFECT, "(att ?b)")]),
    "predicate in the goal": ("problem.pddl:6", "hass .*has", [(GOAL, "(:goal (hass brass))")]),
    "object in the goal": ("problem.pddl:6", "valut .*vault", [(GOAL, "(:goal (at valut))")]),
    "object in init": ("problem.pddl:4", "hal .*hall", [("(at hall)", "(at hal)")]),
    "variable": ("domain.pddl:9", r"\?c ", [(EFFECT, "(at ?c)")]),
    "variable in the goal": ("problem.pddl:6", r"\?r ", [(GOAL, "(:goal (at ?r))")]),
    "forgotten question mark": ("domain.pddl:9", r"b is .*\?b", [(EFFECT, "(at b)")]),
    "parameter with no question mark": (
        "domain.pddl:7",
        "'b'",
        [("(?a ?b - room)", "(?a b - room)")],
    ),
    "parameter twice": ("domain.pddl:7", r"\?a twice", [("(?a ?b - room)", "(?a ?a ?b - room)")]),
    "undeclared constant": ("domain.pddl:9", "vault .*:constants", [(EFFECT, "(at vault)")]),
    "too few arguments": ("problem.pddl:5", "link.*2.*1", [("(link hall well)", "(link hall)")]),
    "too many arguments": ("domain.pddl:9", "at.*1.*2", [(EFFECT, "(at ?a ?b)")]),
    "swapped objects": (
        "problem.pddl:4",
        "well is of type room",
        [("lies brass well", "lies well brass")],
    ),
    "swapped variables": (
        "domain.pddl:12",
        r"\?r is of type room",
        [("(lies ?k ?r))", "(lies ?r ?k))")],
    ),
    "object with no type": ("problem.pddl:4", "brass has no type", [("brass - key", "brass")]),
    "type of an object": ("problem.pddl:3", "rom .*room", [("vault - room", "vault - rom")]),
    "type of a parameter": (
        "domain.pddl:7",
        "rooms .*room",
        [("(?a ?b - room)", "(?a ?b - rooms)")],
    ),
    "type in a predicate": ("domain.pddl:5", "kee .*key", [("(has ?k - key)", "(has ?k - kee)")]),
    "cycle of types": (
        "domain.pddl:3",
        "own ancestor",
        [(TYPES, "(:types room - key key - room)")],
    ),
    "dash against a type": ("problem.pddl:3", "-room", [("vault - room", "vault -room")]),
    "dash against a name": ("problem.pddl:5", "vault-", [("vault - room", "vault- room")]),
    "dash between both": ("domain.pddl:8", r"\?b-room", [("(?a ?b - room)", "(?a ?b-room)")]),
    "long dash": ("problem.pddl:3", "plain dash", [("vault - room", "vault – room")]),
    "commas": ("problem.pddl:3", "hall,", [("hall well vault", "hall, well, vault")]),
    "object of two types": (
        "problem.pddl:3",
        "hall .*twice",
        [("brass - key", "brass hall - key")],
    ),
    "action twice": ("domain.pddl:10", "go .*twice", [(":action take", ":action go")]),
    "field": ("domain.pddl:8", ":precondtion.*:precondition", [(":precondition", ":precondtion")]),
    "plural field": ("domain.pddl:9", ":effects.*:effect", [(":effect", ":effects")]),
    "field with no colon": ("domain.pddl:9", "effect.*:effect", [(":effect", "effect")]),
    "section": ("problem.pddl:4", ":inti.*:init", [(":init", ":inti")]),
    "requirement": ("domain.pddl:2", ":typng.*:typing", [(":typing", ":typng")]),
    "connective": ("domain.pddl:8", "adn.*and", [("(and (at ?a)", "(adn (at ?a)")]),
    "define": ("problem.pddl:1", "defin", [("(define (problem", "(defin (problem")]),
    "other domain": ("problem.pddl:2", "cript.*crypt", [("(:domain crypt)", "(:domain cript)")]),
    "no goal": ("problem.pddl:1", ":goal", [(GOAL, "")]),
    "empty goal": ("problem.pddl:6", "the goal is empty", [(GOAL, "(:goal )")]),
    "goal with no and": ("problem.pddl:6", "and", [(GOAL, "(:goal (at vault) (has brass))")]),
    "precondition with no and": ("domain.pddl:8", "and", [(PRE, "(at ?a) (link ?a ?b)")]),
    "brackets with no and": ("domain.pddl:8", "and", [(PRE, "((at ?a) (link ?a ?b))")]),
    "not with no brackets": ("domain.pddl:9", "not at", [("(not (at ?a))", "(not at ?a)")]),
    "not of an and in an effect": ("domain.pddl:9", "not", [(EFFECT, "(not (and (at ?a)))")]),
    "bracket missing": ("domain.pddl:8", "missing in :precondition", [(PRE, PRE[:-1])]),
    "bracket too many": ("domain.pddl:8", "too many in :precondition", [(PRE, PRE + ")")]),
    "bracket too many after an action": ("domain.pddl:9", "too many", [(EFFECT, EFFECT + ")")]),
    "last bracket missing": ("problem.pddl:6", "missing", [(GOAL, GOAL[:-1])]),
    "last bracket twice": ("problem.pddl:6", "too many", [(GOAL, GOAL + ")")]),
    "comment of another language": ("domain.pddl:3", "';'", [(TYPES, f"{TYPES} // rooms")]),
    "or in an effect": ("domain.pddl:9", "'or'", [(EFFECT, "(or (at ?a) (at ?b))")]),
    "numeric condition": ("domain.pddl:8", "numeric fluents", [(PRE, "(> (fuel) 0)")]),
    "numeric effect": ("domain.pddl:9", "numeric fluents", [(EFFECT, "(decrease (fuel) 1)")]),
    "durative action": ("domain.pddl:6", "durative", [(":action go", ":durative-action go")]),
    "derived predicate": (
        "domain.pddl:3",
        "derived predicates; try --engine fast-downward",
        [(TYPES, f"{TYPES} (:derived (lit ?r - room) (at ?r))")],
    ),
    "derived and set": (
        "problem.pddl:4",
        "at is derived",
        [(TYPES, f"{TYPES} (:derived (at ?r) ())")],
    ),
    "chance": ("domain.pddl:9", "probabilistic", [(EFFECT, "(probabilistic 0.5 (at ?b))")]),
    "timed literal": ("problem.pddl:4", "timed", [("(at hall)", "(at 10 (lit hall))")]),
    "type in a condition": ("domain.pddl:8", "types are given only", [(PRE, "(at ?a - room)")]),
    "inequality of another language": ("domain.pddl:8", r"!=.*\(not \(=", [(PRE, "(!= ?a ?b)")]),
    "infix": ("domain.pddl:8", "comes first", [(PRE, "(?a = ?b)")]),
    "if": ("domain.pddl:9", "'if'.*when", [(EFFECT, "(if (at ?a) (at ?b))")]),
    "or in init": ("problem.pddl:4", "only facts", [("(at hall)", "(or (at hall) (at well))")]),
    "true and false": ("problem.pddl:4", "both", [("(at hall)", "(at hall) (not (at hall))")]),
    "timed condition": ("domain.pddl:8", "durative", [(PRE, "(at start (at ?a))")]),
    "task network": ("domain.pddl:10", "hierarchical", [(":action take", ":method take")]),
    "deep nesting": ("domain.pddl:8", "100 deep", [(PRE, "(and " * 5000 + ")" * 5000)]),
    "too many disjunctions": (
        "domain.pddl:6",
        "disjunctions.*fast-downward",
        [
            (PRE, "(forall (?r - room) (or (lit ?r) (at ?r)))"),
            (EFFECT, "(and (at ?b) (lit ?a))"),
            ("hall well vault", "hall well vault a b c d e f g h i j k l"),
        ],
    ),
}


@pytest.mark.parametrize("name", ODD)
def test_odd_pddl_gets_its_plan(name):
    length, edits = ODD[name]
    for configuration in [("bfs", None), ("astar", "lmcut")]:
        run = solved_here(sources(*edits), *configuration)
        assert (run.status, run.length) == ("unsolvable" if length is None else "solved", length)


@pytest.mark.parametrize(
    ("edit", "length", "words"),
    [
        (
            (TYPES, "(:types room\n tool\n key - tool)"),
            2,
            "domain.pddl:4: the type tool stands above its own dash. The names above a dash all "
            "take its parent, so these are kinds of tool: room, key.",
        ),
        ((GOAL, "(:goal (and))"), 0, "the goal is empty"),
    ],
)
def test_what_is_legal_but_hardly_meant_gets_a_warning(edit, length, words):
    run = solved_here(sources(edit))
    assert run.length == length
    assert [words in warning for warning in run.warnings] == [True]


@pytest.mark.parametrize("name", WRONG)
def test_a_mistake_is_named_with_its_line(name):
    place, words, edits = WRONG[name]
    with pytest.raises(InputError, match=f"^{place}: .*{words}"):
        solved_here(sources(*edits))


@pytest.mark.parametrize(
    ("name", "length"),
    [
        *[(name, 2) for name in ("negative-precondition", "equality", "implicit-supertype")],
        *[(name, 2) for name in ("action-costs", "conditional-effect", "dot-in-name")],
        ("many-whens", 3),
        ("type-is-own-parent", 2),
        ("ehs-dead-end", 4),
        ("goal-already-true", 0),
        ("half-impossible-goal", None),
    ],
)
def test_tasks_that_trip_pyperplan(name, length):
    run = solved_here(case(name))
    assert run.length == length
    assert any("costs" in warning for warning in run.warnings) == (name == "action-costs")


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("dash-without-space", "-room"),
        ("typo-in-init-predicate", "lnik"),
    ],
)
def test_typos_that_trip_pyperplan(name, word):
    with pytest.raises(InputError, match=word):
        solved_here(case(name))


def test_an_impossible_goal_is_named():
    assert "(lit vault)" in solved_here(case("half-impossible-goal")).message


def test_a_forgotten_start_names_the_actions_that_never_apply():
    assert solved_here(sources(("(at hall)", ""))).message.endswith("never applicable: go, take")


def test_files_in_the_wrong_order_are_noticed():
    with pytest.raises(InputError, match="give the domain first"):
        solved_here(sources()[::-1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_in_capitals(tmp_path, encoding):
    path = tmp_path / "DOMAIN.PDDL"
    path.write_bytes(f"; Café\n{DOMAIN.upper()}".replace("\n", "\r\n").encode(encoding))
    assert solved_here((Source.read(path), sources()[1])).plan == (
        "(go hall well)",
        "(go well vault)",
    )


def test_mangled_files_get_an_answer_or_a_message_with_a_line():
    rng = random.Random(4)
    texts = [re.findall(r"[()]|[^\s()]+|\n", text) for text in (DOMAIN, PROBLEM)]
    spare = [*texts[0], *texts[1], "()", "(not)", "or", "forall", "when", "=", "either", "-", "?"]
    answers = 0
    for _ in range(1500):
        mangled = [list(words) for words in texts]
        for _ in range(rng.choice([1, 1, 2])):
            words = rng.choice(mangled)
            at = rng.randrange(len(words))
            inserted = rng.choice([[], [rng.choice(spare)], ["(", words[at], ")"]])
            words[at : at + rng.randint(0, 1)] = inserted
        try:
            solved_here([Source("file", " ".join(words)) for words in mangled])
            answers += 1
        except InputError as error:
            assert error.file == "file" and error.line, error
    assert 50 < answers < 1000


@pytest.mark.parametrize(
    "plan",
    [
        [],
        ["(go hall vault)"],
        ["(go hall well)"],
        ["(fly hall)"],
        ["(go hall)"],
        ["(go hall brass)"],
    ],
)
def test_the_validator_refuses_bad_plans(plan):
    with pytest.raises(InvalidPlan):
        replay(read_problem(*sources()), plan)


FACTS = ["p", "q", "r", "s"]


def random_condition(rng, depth):
    """Return a condition as PDDL, and as a function of a state."""
    if depth == 0 or rng.random() < 0.3:
        fact = rng.choice(FACTS)
        return f"({fact})", lambda state: fact in state
    (one, first), (other, second) = (random_condition(rng, depth - 1) for _ in range(2))
    return rng.choice(
        [
            (f"(not {one})", lambda state: not first(state)),
            (f"(and {one} {other})", lambda state: first(state) and second(state)),
            (f"(or {one} {other})", lambda state: first(state) or second(state)),
            (f"(imply {one} {other})", lambda state: not first(state) or second(state)),
        ]
    )


@pytest.mark.parametrize("stage_cases", [1, 64])
def test_compiled_conditions_agree_with_brute_force(stage_cases, monkeypatch):
    monkeypatch.setattr("echoes.planning.cases._MAX_STAGE_CASES", stage_cases)
    lengths = set()
    for seed in range(stage_cases * 100, stage_cases * 100 + 80):
        rng = random.Random(seed)
        actions = [
            (random_condition(rng, 2), random_condition(rng, 1), *rng.choices(FACTS, k=3))
            for _ in range(4)
        ]
        start, wanted = frozenset(rng.sample(FACTS, 1)), set(rng.sample(FACTS, 2))
        goal, is_goal = random_condition(rng, 2)
        distances, queue = {start: 0}, deque([start])
        while queue:
            state = queue.popleft()
            for (_, allowed), (_, when), add, delete, extra in actions:
                after = state - {delete} | {add} | ({extra} if when(state) else set())
                if allowed(state) and after not in distances:
                    distances[after] = distances[state] + 1
                    queue.append(after)
        best = min((d for s, d in distances.items() if is_goal(s) and wanted & s), default=None)
        domain = "(define (domain d) (:predicates (p) (q) (r) (s))" + "".join(
            f"(:action a{number} :precondition {pre} "
            f":effect (and ({add}) (not ({delete})) (when {when} ({extra}))))"
            for number, ((pre, _), (when, _), add, delete, extra) in enumerate(actions)
        )
        problem = f"(define (problem p) (:domain d) (:init ({min(start)}))"
        problem += f"(:goal (and {goal} (or ({min(wanted)}) ({max(wanted)}))))"
        files = Source("d", domain + ")"), Source("p", problem + ")")
        for search, heuristic in [("bfs", None), *product(["astar"], ["hmax", "lmcut"])]:
            assert solved_here(files, search, heuristic).length == best, seed
        lengths.add(best)
    assert {None, 0, 1, 2, 3} <= lengths
