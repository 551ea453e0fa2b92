import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from echoes.wumpus.cave import Rules, board
from echoes.wumpus.reasoning.evidence import Evidence, Layer
from echoes.wumpus.reasoning.knowledge import KnowledgeBase, Known, Method
from echoes.wumpus.reasoning.proofs import explain
from echoes.wumpus.reasoning.resolution import ResolutionProver
from tests.wumpus.support import NINE_MOVES, SAMPLES, layouts, random_worlds, wander

SETTINGS = [(Rules.SIMPLE, False), (Rules.SIMPLE, True), (Rules.AIMA, True), (Rules.BTH, True)]


def told(percepts, method=Method.SAT, unique=False):
    base = KnowledgeBase(percepts[0].briefing, method, unique)
    for percept in percepts:
        base.tell(base.evidence.after(percept))
        base.rows()  # answers that are kept must not go stale
    return base


@pytest.mark.parametrize("prover", Method)
def test_the_nine_move_game_is_played_as_printed(wumpus, prover):
    lines = (SAMPLES / "nine-moves.expected.jsonl").read_text().splitlines()
    status, (game,), _ = wumpus(
        "run", NINE_MOVES, "--rules", "simple", "--prover", prover, "--json"
    )
    assert (status, game["gold"], game["dead"]) == (0, True, False)
    assert game["moves"] == [json.loads(line) for line in lines]


def test_each_move_is_shown_in_four_panels(wumpus):
    _, text, _ = wumpus("run", NINE_MOVES, "--rules", "simple")
    assert text.count("Determinations     Sensor Data        Move Order    Hidden View") == 10
    assert "Move 7 to (2, 4): risky, detect glitter" in text
    assert "020 000 110 111    --- BS- --- ---    0 5 0 0       W A P -" in text


def test_with_exactly_one_wumpus_finding_it_clears_the_rest(wumpus):
    _, (game,), _ = wumpus("run", NINE_MOVES, "--rules", "simple", "--exactly-one", "--json")
    digits = [cell[1] for row in game["moves"][2]["knowledge"] for cell in row]
    assert sorted(digits) == ["0"] * 15 + ["2"]


@pytest.mark.parametrize(("rules", "unique"), SETTINGS)
def test_both_provers_know_just_what_holds_in_every_fitting_cave(rules, unique):
    size = (3, 3)
    for world in random_worlds(rules, 25, size):
        percepts = wander(world, world.number)
        fitting = dict(zip(Layer, layouts(percepts, size, unique), strict=True))
        if any(percept.scream for percept in percepts):
            fitting[Layer.WUMPUS] = [frozenset()]
        bases = [told(percepts, method, unique) for method in Method]
        for layer, cell in product(Layer, board(size)):
            held = [cell in things for things in fitting[layer]]
            expected = any(held) + all(held)
            assert [base.ask(layer, cell) for base in bases] == [expected] * 2, (world, layer, cell)


@pytest.mark.parametrize("rules", Rules)
def test_every_settled_cell_has_a_sound_proof_from_the_knowledge_base(rules):
    proved = 0
    for world in random_worlds(rules, 3):
        base = told(wander(world, world.number))
        premises = {frozenset(clause.literals) for clause in base.clauses}
        for cell in board(base.evidence.size):
            for proof in explain(base, cell):
                slain = proof.layer is Layer.WUMPUS and base.evidence.slain
                assert bool(proof.lines) == (proof.known != Known.MAYBE and not slain)
                if proof.lines:
                    denial = frozenset({(proof.layer, cell, proof.known == Known.NO)})
                    check_refutation(proof.lines, premises | {denial})
                    proved += 1
    assert proved > 30


def check_refutation(lines, premises):
    for number, line in enumerate(lines, 1):
        assert line.words
        if not line.parents:
            assert frozenset(line.literals) in premises
            continue
        assert max(line.parents) < number
        one, other = (set(lines[parent - 1].literals) for parent in line.parents)
        (pivot,) = (each for each in one if (*each[:2], not each.holds) in other)
        assert set(line.literals) == {each for each in one | other if each[:2] != pivot[:2]}
    assert lines[-1].literals == ()


def test_a_proof_uses_only_the_percepts_that_it_needs(wumpus):
    _, (answer,), _ = wumpus("why", NINE_MOVES, "3,1", "--rules", "simple", "--json")
    assert answer["pit"]["claim"] == "(3, 1) holds a pit."
    assert "There is a breeze in (2, 1)." in answer["pit"]["grounds"]
    assert len(answer["pit"]["lines"]) == 9


def test_what_is_proved_under_uci_holds_whatever_the_size():
    for world in random_worlds(Rules.UCI, 20):
        percepts = wander(world, world.number)
        evidence = Evidence.of(percepts[0].briefing, percepts)
        base, cave = KnowledgeBase(evidence.briefing).tell(evidence), world.cave
        lairs = frozenset() if evidence.slain else cave.wumpuses
        for layer, things in zip(Layer, (cave.pits, lairs, cave.golds), strict=True):
            for cell in board(evidence.size):
                assert base.ask(layer, cell) in (Known.MAYBE, 2 * (cell in things))


clauses = st.dictionaries(st.integers(1, 6), st.sampled_from([1, -1]), min_size=1, max_size=3).map(
    lambda signs: {symbol * sign for symbol, sign in signs.items()}
)


@given(st.lists(clauses, min_size=4, max_size=18))
def test_resolution_agrees_with_a_truth_table(premises):
    prover = ResolutionProver()
    for clause in premises:
        prover.add(clause)
    rows = map(set, product(*((symbol, -symbol) for symbol in range(1, 7))))
    models = [row for row in rows if all(row & clause for clause in premises)]
    assert prover.consistent() == bool(models)
    for literal in (*range(-6, 0), *range(1, 7)) if models else ():
        assert prover.entails(literal) == all(literal in model for model in models)
