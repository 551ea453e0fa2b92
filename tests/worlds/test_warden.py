"""The Warden in worlds that give it a choice, with the real Pyperplan."""

import pytest

from tests.worlds.building import play, start, watch

# The player looks on from a perch that leads down into the dungeon, and is out of its reach.
#
#   shed - den - hall - goal
#           |            |
#          west ------- east
ROOMS = "perch den shed hall goal"
LINE = """one_way(perch, down, hall). passage(shed, east, den). passage(den, east, hall).
          passage(hall, east, goal). warden(den, 10). posts([goal, den]). """
LOOP = """passage(den, south, west). passage(west, east, middle). passage(middle, east, east).
          passage(east, north, goal). """
LOOP_ROOMS = ROOMS + " west middle east"
DOOR = 'door(oak, "oak door", hall, goal, key). item(key, "key", {}, "."). '
GRILLE = 'portcullis(grille, "grille", hall, goal). lever(winch, "winch", {}, grille). '
LONG_WAY = ["move(den, west)", "move(west, middle)", "move(middle, east)", "move(east, goal)"]


def test_it_fetches_a_key_unlocks_the_door_and_lets_the_key_fall():
    game = start(ROOMS, LINE + DOOR.format("shed"))
    assert watch(game, 6) == [
        "move(den, shed)",
        "fetch(key, shed)",
        "move(shed, den)",
        "move(den, hall)",
        "unlock(oak, key, hall, goal)",
        "pass(oak, hall, goal)",
    ]
    assert play(game, "wait", "wait", "down", "east").items == ["key"]


def test_it_pulls_a_lever():
    steps = watch(start(ROOMS, LINE + GRILLE.format("shed")), 5)
    assert (steps[1], steps[4]) == ("pull(winch, grille, shed)", "pass(grille, hall, goal)")


def test_it_goes_round_when_that_is_shorter_than_the_errand():
    assert watch(start(LOOP_ROOMS, LINE + LOOP + DOOR.format("shed")), 4) == LONG_WAY
    assert watch(start(LOOP_ROOMS, LINE + LOOP + GRILLE.format("den")), 1) != LONG_WAY[:1]


def test_it_opens_one_barrier_to_reach_the_means_of_another():
    nested = 'portcullis(grille, "grille", den, shed). lever(winch, "winch", hall, grille).'
    steps = watch(start(ROOMS, LINE + DOOR.format("shed") + nested), 9)
    actions = [step.partition("(")[0] for step in steps if not step.startswith(("move", "pass"))]
    assert (actions, steps[-1]) == (["pull", "fetch", "unlock"], "pass(oak, hall, goal)")


def test_it_takes_no_one_way_passage_backwards():
    facts = LINE.replace("passage(hall, east, goal)", "one_way(goal, west, hall)")
    assert watch(start(LOOP_ROOMS, facts + LOOP), 4) == LONG_WAY


def test_it_is_heard_to_change_its_mind_when_a_portcullis_drops():
    game = start(LOOP_ROOMS, LINE + LOOP + GRILLE.format("perch") + "open(grille).")
    assert watch(game, 1) == ["move(den, hall)"]
    view = play(game, "pull winch")
    assert "by another way" in view.text
    assert (view.warden.source, view.warden.plan) == ("planner", LONG_WAY)
    view = play(game, "wait")
    assert "by another way" not in view.text and view.warden.source == "cache"


def test_it_is_heard_to_change_its_mind_when_a_door_is_locked():
    facts = LINE + LOOP + DOOR.format("perch") + "open(oak)."
    game = start(
        LOOP_ROOMS, facts.replace("down, hall", "down, goal").replace("(den, 1", "(shed, 1")
    )
    view = play(game, "take key", "down", "lock door")
    assert "by another way" in view.text and view.warden.plan == LONG_WAY


def test_it_loses_its_way_when_the_player_takes_the_key_first():
    facts = LINE.replace("down, hall", "down, shed").replace("warden(den", "warden(hall")
    game = start(ROOMS, facts + DOOR.format("shed"))
    assert "fetch(key, shed)" in play(game, "down").warden.plan
    assert "can find no way through" in play(game, "take key").text


@pytest.mark.parametrize("why", [DOOR.format("goal"), DOOR.format("shed") + "warded(key)."])
def test_with_no_route_it_says_so_once_and_keeps_moving(why):
    game = start(ROOMS, LINE + why + " patrol([shed, hall]).")
    views = [play(game, "wait") for _ in range(12)]
    assert sum("can find no way through" in view.text for view in views) == 1
    assert {view.warden.room for view in views} == {"shed", "den", "hall"}


def test_it_is_heard_to_take_up_its_errand_when_the_way_opens():
    game = start(ROOMS, LINE + GRILLE.format("perch"))
    assert play(game, "wait").warden.source == "patrol"
    assert "thought of a way" in play(game, "pull winch").text
    assert play(game, "wait").warden.room == "goal"


def test_a_search_that_gives_up_is_not_mistaken_for_a_wall(tmp_path):
    (tmp_path / "gloom.py").write_text(
        "class Gloom:\n"
        "    def __init__(self, task): pass\n"
        "    def __call__(self, node): return float('inf')\n"
    )
    view = play(start(ROOMS, LINE, heuristic=f"{tmp_path}/gloom.py:Gloom"), "wait")
    assert "The search gave up: your heuristic" in view.text and view.warden.source == "patrol"


def test_a_stun_makes_it_drop_its_key():
    club = 'item(club, "club", perch, "."). weapon(club, 2).'
    game = start(ROOMS, LINE + DOOR.format("shed") + club)
    view = play(game, "take club", "down", "wait", "wait", "attack")
    assert "lets fall the key" in view.text and view.items == ["key"]


def test_guarding_outranks_hunting_which_outranks_its_posts():
    items = 'item(gem, "gem", perch, "."). item(bell, "bell", perch, "."). '
    rules = "hunts([carrying(gem)]). guards(shed, [carrying(bell)])."
    game = start(ROOMS, LINE.replace("one_way", "passage") + items + rules)
    minds = [play(game, command).warden for command in ("wait", "take gem", "take bell")]
    assert [(mind.phase, mind.goal) for mind in minds] == [(1, "goal"), (2, "perch"), (3, "shed")]


def test_without_a_planner_it_patrols_and_passes_no_shut_barrier():
    facts = LINE + DOOR.format("shed") + "patrol([goal, shed, hall])."
    game = start(ROOMS, facts, planner="none")
    rooms = [play(game, "wait").warden.room for _ in range(6)]
    assert rooms == ["shed", "den", "hall", "den", "shed", "den"]


def test_undo_and_a_save_keep_its_errand(tmp_path):
    game = start(ROOMS, LINE + DOOR.format("shed"))
    steps = watch(game, 6)
    play(game, "undo", "undo", "undo")
    game.save(tmp_path / "errand.json")
    assert watch(game, 3) == steps[3:]
    assert watch(type(game).load(tmp_path / "errand.json"), 3) == steps[3:]
