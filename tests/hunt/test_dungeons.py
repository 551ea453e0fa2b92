import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from echoes import Game, InputError
from echoes.hunt import dungeon, play
from echoes.hunt.choice import MAX_ROOMS, MIN_ROOMS, Hunt
from echoes.hunt.layout import DIFFICULTIES
from echoes.hunt.script import draft
from echoes.support.graphs import distances
from echoes.worldgen.maze import graph_of

HUNTS = st.builds(
    Hunt,
    st.integers(0, 10**9),
    st.sampled_from(list(DIFFICULTIES)),
    st.integers(MIN_ROOMS, MAX_ROOMS),
)


@given(HUNTS)
def test_a_draft_is_one_maze_with_loops_and_all_that_a_thief_needs(hunt):
    text = draft(hunt, 0)
    passages = re.findall(r"^passage\((\w+), \w+, (\w+)\)", text, re.MULTILINE)
    assert len(distances(graph_of(passages), passages[0][0])) == hunt.rooms
    assert len(passages) >= hunt.rooms
    assert all(f"\n{fact}(" in text for fact in ("door", "dark", "hiding_place", "loud", "lever"))
    worths = [int(worth) for worth in re.findall(r"^points\((\d+)", text, re.MULTILINE)]
    assert len(worths) == 5
    assert worths == sorted(set(worths))
    assert text == draft(hunt, 0) != draft(hunt, 1)


@settings(max_examples=6)
@given(HUNTS)
def test_a_draft_loads_and_its_title_names_it(hunt):
    view = Game(world_text=draft(hunt, 0)).view
    assert Hunt.in_title(view.text.splitlines()[0]) == hunt
    assert view.stealth.distance is None


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hints_win_from_the_start(difficulty):
    game = Game(world_text=dungeon(3, difficulty))
    while not game.view.ending:
        assert game.send(game.send("hint").hint).ok
    assert game.view.won


def test_care_pays():
    texts = [dungeon(seed) for seed in range(5)]
    reckless, careful = ([play(text, bot).won for text in texts] for bot in ("reckless", "careful"))
    assert sum(reckless) <= 1
    assert sum(careful) >= 3


def test_the_way_out_wants_three_treasures():
    view = Game(world_text=dungeon(3)).send("west")
    assert view.ending is None
    assert "three treasures" in view.text


def test_a_bot_is_shown_no_more_under_reveal():
    class Spy:
        def act(self, view):
            assert "belief" not in view.warden
            assert "[In " not in view.text
            return "wait"

    game = play(dungeon(3), Spy(), reveal=True)
    assert game.views[-1].ending == "slain"
    assert "[In " in game.views[1].text


def test_a_students_bot_is_blamed_for_a_command_not_on_offer(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Flier:\n    def act(self, view):\n        return 'fly'"
    )
    with pytest.raises(InputError, match=r"mine.py.*on turn 0 the bot chose 'fly'"):
        play(dungeon(3), f"{tmp_path}/mine.py:Flier")


def test_the_dungeon_of_the_day_has_the_date_for_its_seed():
    before, seed, after = datetime.now(UTC), Hunt.chosen("Today").seed, datetime.now(UTC)
    assert str(seed) in (f"{before:%Y%m%d}", f"{after:%Y%m%d}")


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"seed": "soon"}, "a seed is a whole number"),
        ({"difficulty": "cruel"}, "easy, normal, hard"),
        ({"rooms": 11}, "12 to 60 rooms"),
    ],
)
def test_a_bad_choice_names_its_cause(choice, cause):
    with pytest.raises(InputError, match=cause):
        dungeon(**choice)
