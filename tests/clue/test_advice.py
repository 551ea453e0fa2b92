import json

import pytest

from echoes import Game
from echoes.clue.adviser import advise
from echoes.clue.arena import play_game, seat_name
from echoes.clue.seats import STYLES, table_players
from echoes.support.paths import ROOT
from tests.clue.test_log import HEAD

GHOSTS = json.loads((ROOT / "examples" / "clue" / "ghosts.json").read_text())


@pytest.fixture
def advice(reply_to):
    return lambda turns: advise(reply_to(HEAD + turns), {"ask": "advice"})


def test_the_suggestion_is_for_the_room_that_i_last_moved_to(advice):
    said = advice("North moves to lounge\nNorth moves to kitchen\nEast moves to library")
    assert said["suggestion"][2] == "kitchen"
    assert "bluff" not in said["text"]


def test_a_solved_kind_is_hidden_behind_a_card_of_my_own(advice):
    said = advice("North suggests plum, rope, hall: nobody shows")
    assert said["suggestion"][0] in ("white", "green")
    assert "A bluff: you hold" in said["text"]


def test_rooms_that_may_be_the_answer_come_first_and_a_blocked_one_is_named(advice):
    glimpses = ("lounge", "dining room", "kitchen", "ballroom", "conservatory")
    text = advice("".join(f"East has {room}\n" for room in glimpses) + "I move to lounge")["text"]
    assert "head for: Billiard Room, Library, Hall, Study." in text
    assert "East holds Lounge" in text


def test_a_card_that_was_passed_over_is_asked_for_again(advice):
    said = advice("North suggests plum, wrench, library: East shows plum")
    assert said["suggestion"][1:] == ["wrench", "library"]


def test_a_proved_answer_is_an_order_to_accuse(advice):
    said = advice("North suggests plum, wrench, library: nobody shows")
    assert said["text"] == "Accuse Professor Plum, Wrench, Library. It is certain."


def test_advice_finds_the_answer_sooner_than_random_possible_cards(link):
    def suggestions(strategy, seed):
        assert play_game(link, [strategy, "random", "random"], "classic", seed, race=False) == 0
        return link.ask("clue_knew", player=seat_name(0))["suggestions"]

    advised, possible = (sum(suggestions(s, n) for n in range(12)) for s in ("advised", "possible"))
    assert advised < possible


def follow_hints(spec):
    game = Game(puzzle={"kind": "clue", "spec": spec})
    while not game.view.ending:
        assert game.send(game.send("hint").hint).ok
    return game.view.ending


def test_hints_beat_the_ghosts():
    assert follow_hints(GHOSTS) == "won"


def test_hints_win_master_detective_against_players_who_never_accuse(link):
    players = table_players(1, "") + [
        {"name": style, "style": style, "accuses": "never"} for style in STYLES
    ]
    spec = link.ask("clue_deal", edition="master_detective", players=players, seed=1)["spec"]
    assert follow_hints(spec) == "won"


def test_the_table_gives_odds_and_takes_back_a_wrong_accusation():
    game = Game(puzzle={"kind": "clue", "spec": GHOSTS})
    assert "Exact odds: 540 deals fit." in game.send("odds").text
    assert game.send("accuse abbot bell well").ending == "lost"
    assert game.send("undo").ending is None
