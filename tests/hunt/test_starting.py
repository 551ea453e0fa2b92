import subprocess

from echoes import Game
from echoes.hunt import dungeon, play
from echoes.support.paths import PROLOG
from tests.game.support import run, views
from tests.server.talking import call


def test_a_win_in_the_terminal_is_scored_and_replayed(tmp_path, monkeypatch):
    monkeypatch.setenv("ECHOES_HOME", str(tmp_path))
    won = next(game for seed in range(5) if (game := play(dungeon(seed), "careful")).won)
    seed = won.views[0].text.partition("(hunt ")[2].partition(",")[0]
    text = run("hunt", "--seed", seed, lines=[*won.commands, "replay"]).stdout
    assert "That is your best on normal so far." in text
    assert text.count("closest call") == 1
    [score] = views(run("hunt", "--scores", "--json").stdout)
    assert (score["score"], score["turns"]) == (won.views[-1].score, won.turns)


def test_swipl_and_the_server_offer_the_same_dungeon(server):
    opening = Game(world_text=dungeon(3, "easy")).view.text
    goal = "hunt([seed(3), difficulty(easy), heuristic(hmax)])"
    swipl = ["swipl", "-q", "-g", goal, "-t", "halt", PROLOG / "game.pl"]
    assert opening in subprocess.check_output(swipl, input="", text=True)
    status, reply = call(server, "POST", "/games", {"hunt": {"seed": 3, "difficulty": "easy"}})
    assert (status, reply["view"]["text"]) == (201, opening)
    status, reply = call(server, "POST", "/games", {"hunt": {"size": 3}})
    assert (status, "seed, difficulty, rooms" in reply["error"]) == (400, True)


def test_a_person_can_change_games_without_leaving_the_terminal():
    text = run("play", "classic", lines=["warden listener", "listen", "new hunt easy 3"]).stdout
    assert "You can sneak" in text
    assert "(hunt 3, easy)" in text
