"""The cloak and the ship, and `world test`, which keeps them as they were written."""

import pytest

from echoes import Game
from echoes.link import prover
from echoes.transcripts import read_transcript, replay
from tests.game.support import run, views
from tests.worlds.building import ROOT, play

TRANSCRIPTS = ROOT / "examples/worlds/transcripts"
WON = TRANSCRIPTS / "cloak-won.txt"
ENDINGS = {
    "cloak-won": "won",
    "cloak-lost": "lost",
    "ship-eight-bells": "relieved",
    "ship-her-papers": "salvage",
    "ship-still-rowing": "adrift",
}


def cloak_replay(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.txt"
    path.write_bytes(text.encode(encoding))
    return replay(Game("cloak"), read_transcript(path))


@pytest.mark.parametrize("name", ["cloak", "ship"])
def test_an_example_has_no_dead_prose(name):
    assert not prover.check(name).doubts


def test_the_cloak_is_proved_and_its_one_soft_lock_is_the_second_blunder():
    proof = prover.prove("cloak")
    won, lost = proof.endings["won"], proof.endings["lost"]
    assert (won.turns, won.shortest, lost.turns, lost.shortest) == (3, True, 5, True)
    [lock] = proof.softlocks
    assert proof.softlocks_complete and lock.commands == ["go south", "grope", "grope"]


def test_each_ending_of_the_ship_is_proved_by_commands_that_reach_it():
    game, endings = Game("ship"), prover.prove("ship", quick=True).endings
    assert {"relieved", "salvage", "adrift", "slain"} <= endings.keys()
    for ending, verdict in endings.items():
        assert play(game, "restart", *verdict.commands).ending == ending


@pytest.mark.parametrize(("name", "ending"), ENDINGS.items())
def test_each_ending_plays_as_its_transcript_has_it(name, ending):
    """After a change of wording, renew them with `echoes world test --update`."""
    played = replay(Game(name.split("-")[0]), read_transcript(TRANSCRIPTS / f"{name}.txt"))
    assert (played.ending, played.changes) == (ending, [])


@pytest.mark.parametrize(("blunders", "ending"), [(0, "won"), (1, "won"), (2, "lost"), (3, "lost")])
def test_the_message_survives_one_blunder_and_not_two(blunders, ending):
    game = Game("cloak")
    assert "message" not in play(game, "south").text
    play(game, *["x message", "east", "take sawdust"][:blunders], "north")
    assert play(game, "west", "hang cloak", "east", "south", "read message").ending == ending


def test_a_changed_reply_is_shown_with_its_line_and_update_accepts_it(tmp_path):
    path = tmp_path / "old.txt"
    path.write_text(WON.read_text().replace("a shade brighter", "no brighter"))
    line = path.read_text().splitlines().index("> hang cloak on hook") + 1
    done = run("world", "test", "cloak", path)
    assert done.returncode == 1 and f"{path}:{line}: > hang cloak on hook" in done.stdout
    old, new = (each for each in done.stdout.splitlines() if each.startswith("  "))
    assert old.startswith("  - ") and "no brighter" in old
    assert new.startswith("  + ") and "a shade brighter" in new
    assert run("world", "test", "cloak", path, "--update").returncode == 0
    assert path.read_text() == WON.read_text()


def test_a_bad_transcript_does_not_stop_the_rest(tmp_path):
    (tmp_path / "empty.txt").write_text("\n")
    done = run("world", "test", "cloak", tmp_path / "empty.txt", WON, "--json")
    assert (done.returncode, views(done.stdout)[-1]["status"]) == (2, "same")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_transcript_reads_the_same_however_it_was_saved(encoding, tmp_path):
    text = WON.read_text().replace(", and", ",\n  and").replace("\n", " \r\n")
    played = cloak_replay(tmp_path, text, encoding)
    assert (played.ending, played.changes) == ("won", [])


def test_bare_commands_only_have_to_be_accepted(tmp_path):
    played = cloak_replay(tmp_path, "# A note.\nwest\nfrobnicate\n\neast\n")
    assert [(change.line, change.command) for change in played.changes] == [(3, "frobnicate")]
