from itertools import product
from math import factorial

import pytest

from echoes.clue import diagrams, wording
from echoes.clue.counting import count_deals
from echoes.clue.estimate import estimate
from tests.clue.games import CLASSIC, brute_force, made_up_kinds, random_game


def small_game(seed):
    return random_game(
        seed,
        made_up_kinds(3 + seed % 2, 3, 4 + seed % 3 // 2),
        players=2 + seed % 4,
        turns=seed % 9,
        all_show=seed % 5 == 0,
        face_up=seed % 3 // 2,
        wrong=seed % 7,
        silent=seed % 2 == 0,
    )


@pytest.mark.parametrize("seed", range(90))
def test_deductions_and_odds_equal_brute_force(sheet_of, seed):
    game = small_game(seed)
    envelopes, places = brute_force(game)
    sheet = sheet_of(game.log())
    deals = count_deals(sheet)
    assert deals.exact
    assert deals.count == envelopes.total()
    for (number, card), holder in product(enumerate(sheet.cards), range(sheet.face_up)):
        assert (holder in card.holders) == (places[card.id, holder] > 0)
        assert deals.chances[number, holder] == pytest.approx(places[card.id, holder] / deals.count)
    cards, chance = deals.best_accusation
    assert envelopes[tuple(sheet.ids(cards))] == max(envelopes.values())
    assert chance == pytest.approx(max(envelopes.values()) / deals.count)


@pytest.mark.parametrize("seed", range(30))
def test_a_false_turn_is_a_conflict_exactly_when_no_deal_fits(reply_to, seed):
    game = random_game(seed, made_up_kinds(3, 3, 4), players=3, turns=4)
    game.turns += random_game(seed + 100, game.kinds, 3, turns=2).turns[1:]
    assert ("conflict" in reply_to(game.log())) == (not brute_force(game)[0])


def test_a_hand_too_wide_for_one_diagram_gives_the_same_odds(sheet_of, monkeypatch):
    sheet = sheet_of(random_game(1, CLASSIC, 3, turns=14, silent=True).log())
    whole, undivided = count_deals(sheet), len(diagrams.diagrams(sheet)[1])
    monkeypatch.setattr(diagrams, "WIDEST", 9)
    monkeypatch.setattr(diagrams, "RULES_IN_A_PART", 2)
    assert len(diagrams.diagrams(sheet)[1]) > undivided
    assert count_deals(sheet).chances == pytest.approx(whole.chances)


def test_a_count_past_the_precision_of_floats_is_still_exact(sheet_of):
    game = random_game(0, made_up_kinds(14, 14, 15), players=5, turns=0)
    who, what, where = (len(set(kind) - game.hands[0]) for kind in game.kinds)
    expected = who * what * where * factorial(32) // factorial(8) ** 4
    assert expected > 2**53
    assert count_deals(sheet_of(game.log())).count == expected


def test_sampled_odds_are_near_marked_and_never_certain(sheet_of):
    sheet = sheet_of(random_game(2, made_up_kinds(10, 8, 12), 7, turns=5, silent=True).log())
    exact, sampled = count_deals(sheet), count_deals(sheet, budget=2000)
    assert exact.exact
    assert not sampled.exact
    assert sampled.chances == pytest.approx(exact.chances, abs=0.05)
    assert sampled.count == pytest.approx(exact.count, rel=0.1)
    assert "Sampled" in wording.notebook_text(sampled)
    assert "sampled" in wording.accusation(sampled)
    crude = count_deals(sheet, budget=1)
    assert ((crude.chances == 0) == (exact.chances == 0)).all()
    assert ((crude.chances == 1) == (exact.chances == 1)).all()
    assert crude.best_accusation[1] < 1


def test_ten_players_and_sixty_cards_are_sampled(sheet_of):
    deals = count_deals(sheet_of(random_game(0, made_up_kinds(20, 20, 20), 10, 12).log()), 300)
    assert not deals.exact
    assert deals.chances.sum(axis=0)[:-1] == pytest.approx([*deals.sheet.sizes, 3], abs=0.02)


def test_the_estimate_favours_a_card_that_is_asked_for_again(sheet_of):
    sheet = sheet_of(
        "players: A, B, C\nme: A\nhand: white, green, rope, knife, hall, study\n"
        "B suggests plum, wrench, lounge: C shows a card\n"
        "B suggests plum, revolver, kitchen: C shows a card\n"
    )
    deals, (plum,) = count_deals(sheet), sheet.numbers(["plum"])
    guess = estimate(deals)
    assert guess.chances[plum, sheet.envelope] > 1.5 * deals.chances[plum, sheet.envelope]
    assert ((guess.chances > 0) == (deals.chances > 0)).all()


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [wording.percent(p) for p in (0.001, 0.5, 0.999)] == ["<1%", "50%", ">99%"]
