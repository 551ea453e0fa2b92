"""What proofs and hints choose to say."""

from echoes import Game
from tests.game.support import run, views
from tests.worlds.building import play, world

PIT = """
passage(yard, east, hall). one_way(yard, down, pit).
item(cup, "cup", yard, "Tin.").
ending(home, win, "Home", [in(hall), carrying(cup)], "Done.").
"""

GAUNTLET = """
passage(yard, east, hall). passage(hall, east, lane). passage(lane, east, gate).
item(salve, "salve", yard, "Green."). healing(salve, 100).
warden(hall, 30). hunts([]). patrol([hall]).
passage(gate, east, ford). passage(ford, east, road).
ending(home, win, "Home", [in(road)], "Done.").
"""


def test_a_trap_is_not_reported_again_for_each_thing_dropped_before_it(tmp_path):
    path = tmp_path / "pit.pl"
    path.write_text(world("yard hall pit", PIT, limit=9))
    done = run("world", "prove", str(path), "--json")
    [proof] = views(done.stdout)
    assert (done.returncode, len(proof["softlocks"])) == (1, 1)


def test_a_nudge_speaks_of_wounds_only_when_the_move_is_to_heal():
    game = Game(world_text=world("yard hall lane gate ford road", GAUNTLET))
    moves = []
    while not game.view.ending:
        nudge = game.send("hint")
        assert ("wounds" in nudge.text) == (nudge.hint == "use salve")
        moves.append(nudge.hint)
        play(game, nudge.hint)
    assert "use salve" in moves
