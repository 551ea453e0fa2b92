"""The campaign as a story: what it promises the player comes true."""

import re

import pytest

from echoes import Game
from echoes.support.paths import PROLOG
from tests.game.support import CAMPAIGN_WIN, run, views


def played_up_to(line, **options):
    game = Game("campaign", **options)
    for step in CAMPAIGN_WIN[: CAMPAIGN_WIN.index(line)]:
        assert game.send(step).ok
    return game


def test_the_best_ending_is_won_in_the_terminal_through_every_kind_of_chamber():
    seen = views(run("play", "campaign", "--json", lines=CAMPAIGN_WIN).stdout)
    assert all(view["ok"] for view in seen)
    assert seen[-1]["ending"] == "relief"
    kinds = {view["chamber"]["kind"] for view in seen if view["chamber"]}
    assert kinds == {"wumpus", "masyu", "clue"}


def test_the_warden_fetches_a_key_and_unlocks_a_door_on_its_first_round():
    game = Game("campaign", reveal=True)
    steps = [game.send("wait").warden.step.partition("(")[0] for _ in range(9)]
    assert [step for step in steps if step in ("fetch", "unlock")] == ["fetch", "unlock"]
    assert game.view.warden.room == "scriptorium"


def test_the_masons_trick_shuts_the_warden_behind_the_portcullis():
    game = played_up_to("perform ritual", reveal=True)
    game.send("perform ritual")
    while game.view.warden.room != "exit_gate":
        assert game.send("wait").ending is None
    assert "no way through" in game.send("east. pull winch. north").text
    assert {game.send("wait").warden.room for _ in range(8)} <= {"gate_walk", "exit_gate"}


def test_the_forge_kills_only_after_a_warning():
    game = played_up_to("take soulstone")
    assert "Do not take it in there" in game.send("take soulstone. down").text
    assert game.send("east").ending == "usurper"


@pytest.mark.parametrize(
    ("entering", "mistake"),
    [("enter cave", "go to 2 1. go to 3 1. north"), ("enter game", "accuse abbot, bribe, crypt")],
)
def test_a_lost_chamber_hurts_and_can_be_tried_again(entering, mistake):
    game = played_up_to(entering)
    health = game.send(entering).health
    lost = game.send(mistake)
    assert (lost.chamber, lost.ending) == (None, None)
    assert lost.health < health
    assert game.send(entering).chamber


@pytest.mark.parametrize("entering", ["enter cave", "enter warren", "enter circle"])
def test_a_visit_costs_one_turn_and_the_puzzle_keeps(entering):
    game = played_up_to(entering)
    turn = game.view.turn
    game.send(entering)
    begun = game.send(CAMPAIGN_WIN[CAMPAIGN_WIN.index(entering) + 1])
    assert (begun.turn, game.send("leave").turn) == (turn + 1, turn + 1)
    assert game.send(entering).chamber == begun.chamber


def test_the_engine_names_no_chamber_outside_its_one_list():
    apart = {"chambers", "worlds", "requests", "ui.pl"}  # the last two also serve the tournaments
    engine = [file for file in PROLOG.rglob("*.pl") if not apart & set(file.parts)]
    code = re.compile(r"^[^%\n]*(wumpus|masyu)", re.MULTILINE)
    assert [file.name for file in engine if code.search(file.read_text())] == ["world.pl"]
