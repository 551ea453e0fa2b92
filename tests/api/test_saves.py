import json
import random

import pytest

from echoes import InputError
from tests.api.playing import (
    CAMPAIGN_WIN,
    CAVE,
    CELLAR,
    ESCAPE,
    SAMPLES,
    mutated_bytes,
    mutated_json,
    play,
    position,
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def rewrite(file, change):
    document = json.loads(file.read_text())
    change(document)
    file.write_text(json.dumps(document))


def test_undo_and_redo_survive_a_save(engine, file):
    game = engine.new()
    positions = play(game, ESCAPE)
    game.send("undo. undo")
    game.save(file)
    loaded = engine.load(file)
    assert play(loaded, ["redo"] * 2) == positions[3:]
    assert play(loaded, ["undo"] * 5) == positions[::-1]


@pytest.mark.parametrize("seed", range(4))
def test_a_loaded_game_goes_on_as_the_saved_one_does(engine, file, seed):
    chance = random.Random(seed)
    game = engine.new(["classic", "campaign"][seed % 2], heuristic="hmax", reveal=True)
    for _ in range(6):
        game.save(file)
        loaded = engine.load(file)
        for _ in range(4):
            line = chance.choice([*game.view.commands, "undo"])
            here, there = game.send(line), loaded.send(line)
            for view in (here, there):  # the cost of a search is not saved
                del view.warden["expanded"], view.warden["remembered"]
            assert position(here) == position(there)


def test_named_saves_are_listed_and_restored_in_any_game(engine):
    game = engine.new()
    positions = play(game, ESCAPE[:2])
    play(game, ["save Before the Library", "wait", "save später v1.2"])
    other = engine.new("campaign")
    assert "before the library, " in other.send("saves").text
    assert play(other, ["restore Before the Library", "undo", "undo"])[1:] == positions[::-1]
    assert other.send("restore später v1.2").turn == 3
    assert other.send("RESTORE before the library").turn == 2


def test_a_save_overwrites_the_one_of_its_name(engine):
    game = engine.new()
    play(game, ["save Again", "wait", "save again", "wait"])
    assert game.send("restore Again").turn == 1


def test_names_with_a_full_stop_stay_distinct(engine):
    game = engine.new()
    names = ["Ch. 2", "Ch. 3", '"Dr. No"', '"Dr. Who"']
    for name in names:
        play(game, [f"save {name}. wait"])
    assert [game.send(f"restore {name}").turn for name in names] == [0, 1, 2, 3]


def test_a_missing_save_lists_those_there_are(engine):
    view = engine.new().send("save present. restore absent")
    assert not view.ok
    assert "present" in view.text.split("no save called")[1]


@pytest.mark.parametrize("verb", ["save", "restore", "transcript"])
def test_a_name_is_never_a_path(engine, tmp_path, verb):
    game = engine.new()
    game.save(tmp_path / "a.json")
    for name in (tmp_path / "a", "a/../../b", "..\\a", "~/a", "$HOME", "a\0b", "a" * 300):
        view = game.send(f"{verb} {name}")
        assert not view.ok, name
    assert [path.name for path in tmp_path.iterdir()] == ["a.json"]


def test_a_transcript_holds_the_story_so_far_and_what_follows(engine):
    game = engine.new()
    play(game, ["take candle", "transcript tale", "wait", "transcript off", "go east"])
    text = (engine.home / "transcripts" / "tale.txt").read_text()
    assert [line for line in text.splitlines() if line.startswith(">")] == [
        "> take candle",
        "> transcript tale",
        "> wait",
    ]


SPOILT = {
    "empty": (lambda text: "", "damaged"),
    "cut": (lambda text: text[: len(text) // 2], "damaged"),
    "foreign": (lambda text: '{"name": "x"}', "not a saved game"),
    "deep": (lambda text: "[" * 100_000, "nested"),
    "cheated": (lambda text: text.replace('"health": 100', '"health": 99'), "do not lead"),
    "newer": (lambda text: text.replace('"version": 1', '"version": 99'), "newer release"),
}


@pytest.mark.parametrize("name", SPOILT)
def test_a_bad_save_is_refused_and_harms_neither_game_nor_file(engine, name):
    spoil, message = SPOILT[name]
    game = engine.new()
    positions = play(game, ESCAPE[:2])
    game.send("save spoilt")
    file = engine.home / "saves" / "spoilt.json"
    game.save(file)
    file.write_text(text := spoil(file.read_text()))
    with pytest.raises(InputError, match=f"spoilt.json: .*{message}"):
        engine.load(file)
    view = game.send("restore spoilt")
    assert (view.ok, message in view.text, file.read_text()) == (False, True, text)
    assert play(game, ["undo", "undo"]) == positions[::-1]


def test_a_file_that_cannot_be_read_or_written_is_named(engine, tmp_path):
    with pytest.raises(InputError, match=r"absent\.json: cannot read"):
        engine.load(tmp_path / "absent.json")
    with pytest.raises(InputError, match=r"game\.json: cannot write"):
        engine.new().save(tmp_path / "absent" / "game.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_went_through_an_editor_still_opens(engine, encoding):
    game = engine.new(world_text=CELLAR.replace("Damp", "Humide, gelé"))
    game.send("down. save edited")
    file = engine.home / "saves" / "edited.json"
    text = json.dumps(json.loads(file.read_text()), indent=2, ensure_ascii=False)
    file.write_text(f"\n{text}\n\n", encoding, newline="\r\n")
    assert "gelé" in engine.load(file).view.text
    assert "gelé" in game.send("restore edited").text


def test_a_save_carries_its_world(engine, file, tmp_path):
    world = tmp_path / "cellar.pl"
    world.write_text(CELLAR)
    game = engine.new(world)
    game.send("take lamp. down")
    game.save(file)
    world.unlink()
    assert engine.load(file).send("east").ending == "out"


def changed_cellar(engine, file, old, new):
    game = engine.new(world_text=CELLAR)
    game.send("take lamp. down")
    game.save(file)
    rewrite(file, lambda save: save["world"].update(text=CELLAR.replace(old, new)))
    return engine.load(file)


def test_a_world_with_new_prose_keeps_the_history(engine, file):
    game = changed_cellar(engine, file, "Damp.", "Dry.")
    assert "world has changed" in game.view.text
    assert game.send("undo").room == "stairs"


def test_a_world_with_a_new_map_continues_from_the_final_position(engine, file):
    game = changed_cellar(engine, file, "stairs, down", "stairs, north")
    assert "final position" in game.view.text
    assert (game.view.room, game.view.turn, game.view.inventory) == ("cellar", 2, ["lamp"])
    assert not game.send("undo").ok
    game.send("drop lamp")
    game.save(file)
    assert engine.load(file).send("undo. east").ending == "out"


def test_a_world_without_the_players_room_is_refused(engine, file):
    with pytest.raises(InputError, match="room is no longer in it"):
        changed_cellar(engine, file, "cellar", "vault")


def test_a_save_never_runs_a_heuristic_file(engine, file, tmp_path):
    planted = tmp_path / "planted.py"
    planted.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    engine.new(heuristic="hff").save(file)
    rewrite(file, lambda save: save["options"].update(heuristic=f"{planted}:H"))
    game = engine.load(file)
    assert "never runs a file" in game.view.text
    assert game.send("wait").ok
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "room", "turn", "then", "ending"),
    [
        ("classic", "library", 3, "redo. undo. undo. redo. redo. go south", "escape"),
        ("own-world", "cellar", 2, "undo. redo. go east", "out"),
        ("puzzle", "antechamber", 0, "undo. redo. take gold. go to 1 1. climb", "won"),
    ],
)
def test_saves_of_format_1_open_for_ever(engine, name, room, turn, then, ending):
    game = engine.load(SAMPLES / "saves" / f"format-1-{name}.json")
    assert (game.view.room, game.view.turn) == (room, turn)
    assert game.send(then).ending == ending


def mutation_victims(engine):
    classic, campaign, cave = engine.new(), engine.new("campaign"), engine.new(puzzle=CAVE)
    classic.send("take candle. e. n. take shield. undo")
    play(campaign, CAMPAIGN_WIN[: CAMPAIGN_WIN.index("enter cave") + 2])
    cave.send("forward. undo. redo")
    return [classic, campaign, cave]


@pytest.mark.parametrize("changed_world", [False, True])
def test_a_mutated_save_is_refused_or_can_be_played_and_saved(engine, file, changed_world):
    chance, refused, opened = random.Random(f"{engine.url is None}{changed_world}"), 0, 0
    for game in mutation_victims(engine):
        game.save(file)
        if changed_world:  # the lenient path, which trusts the final position
            rewrite(file, lambda save: save.update(rules=0, moves=[]))
        good = file.read_bytes()
        for _ in range(25):
            if chance.random() < 0.2:
                file.write_bytes(mutated_bytes(good, chance))
            else:
                file.write_text(json.dumps(mutated_json(json.loads(good), chance)))
            try:
                loaded = engine.load(file)
            except InputError:
                refused += 1
                continue
            opened += 1
            for line in ("plan", "map", *loaded.view.commands[:2], "wait", "undo", "redo"):
                loaded.send(line)
            loaded.save(file)
            assert position(engine.load(file).view) == position(loaded.view)
    assert refused > 0 < opened
