"""Every save that is handed out can be loaded."""

import pytest

from echoes import EchoesError, Game
from tests.api.playing import CELLAR
from tests.server.talking import call


def test_the_save_of_the_largest_world_that_a_server_takes_loads_there(server, tmp_path):
    game = Game.connect(server.url, world_text=CELLAR + ("% " + '"' * 96 + "\n") * 20_350)
    game.send("down")
    game.save(tmp_path / "game.json")
    assert (tmp_path / "game.json").stat().st_size > 3_980_000
    assert Game.load(tmp_path / "game.json", server.url).send("undo").room == "stairs"


def test_the_room_for_saves_is_not_for_worlds(server):
    assert call(server, "POST", "/games", {"world_text": " " * 4_000_001})[0] == 413
    assert call(server, "POST", "/games", {"world_text": "%" + '"' * 2_500_000})[0] == 400


def test_a_save_too_large_to_load_is_not_written(tmp_path):
    game = Game(world_text=CELLAR + "%" + "\x01" * 2_100_000)  # six bytes each in JSON
    with pytest.raises(EchoesError, match="too large for a save"):
        game.save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())
