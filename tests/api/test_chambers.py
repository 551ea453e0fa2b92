"""Undo, redo and saves in every chamber of the campaign, which has no code for them."""

from itertools import groupby

from tests.api.playing import CAMPAIGN_WIN, play


def test_each_line_in_a_chamber_can_be_undone_and_redone(engine):
    game, kinds = engine.new("campaign"), []
    for line in CAMPAIGN_WIN:
        before, after = play(game, [line])
        if before.chamber is None:
            continue
        kinds.append(before.chamber.kind)
        assert play(game, ["undo", "redo"]) == [after, before, after], line
    assert game.view.ending == "relief"
    assert [kind for kind, _ in groupby(kinds)] == ["wumpus", "clue", "masyu"]


def test_the_campaign_is_won_across_saves_made_in_each_chamber(engine, tmp_path):
    game, file, visits = engine.new("campaign"), tmp_path / "game.json", 0
    lines = iter(CAMPAIGN_WIN)
    for line in lines:
        play(game, [line])
        if line.startswith("enter"):
            visits += 1
            entered, moved = play(game, [next(lines)])
            play(game, ["undo", "save inside", "restart", "restore inside"])
            assert play(game, ["redo"]) == [entered, moved]
            game.save(file)
            game = engine.load(file)
            assert play(game, ["undo", "redo"]) == [moved, entered, moved]
    assert (visits, game.view.ending) == (4, "relief")
