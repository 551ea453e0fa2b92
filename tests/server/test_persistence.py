"""Games on disk: crashes, restarts, memory and disks that fail."""

import json
import random
import resource
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from echoes import EchoesError, Game
from tests.api.playing import CAMPAIGN_WIN, CAVE, CELLAR, ESCAPE, mutated_bytes, play
from tests.server.talking import call, new_game, send
from tests.web.servers import game_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server that may be killed."""
    with game_server(tmp_path_factory.mktemp("home")) as service:
        yield service


def restart(server):
    server.kill()
    server.start()


def journal(server, game):
    return Path(f"{server.environment['ECHOES_HOME']}{game}.journal")


def copy_from_disk(server, data, chance):
    """Plant a journal under a new id, so that the server has to read it."""
    game = f"/games/{chance.randbytes(16).hex()}"
    journal(server, game).write_bytes(data)
    return game


def test_every_kind_of_game_continues_after_kill_9(server):
    lines = {
        Game.connect(server.url): ESCAPE,
        Game.connect(server.url, planner="none", reveal=True): ["wait", "wait"],
        Game.connect(server.url, "campaign", reveal=True, warden="listener", think=2): [
            "sneak south",
            "wait",
            "go north",
        ],
        Game.connect(server.url, world_text=CELLAR): ["take lamp", "down"],
        Game.connect(server.url, puzzle=CAVE): ["forward", "turn left"],
    }
    for index, line in enumerate(CAMPAIGN_WIN):
        if line.startswith("enter"):
            game = Game.connect(server.url, "campaign")
            game.send(". ".join(CAMPAIGN_WIN[:index]))
            lines[game] = CAMPAIGN_WIN[index : index + 2]
    positions = {game: play(game, lines[game]) for game in lines}
    scenes = [call(server, "GET", f"/games/{game.id}/scene") for game in lines]
    restart(server)
    assert [call(server, "GET", f"/games/{game.id}/scene") for game in lines] == scenes
    for game, expected in positions.items():
        steps = len(lines[game])
        game.send(f"undo {steps}")
        assert game.view.turn == expected[0].turn
        assert play(game, ["redo"] * steps)[1:] == expected[1:]


def test_a_game_read_from_disk_goes_on_as_the_one_in_memory(server):
    chance = random.Random(1)
    others = ["undo", "undo 3", "redo", "undo. undo. wait", "again", "take", "candle", "drop it"]
    others += ["save twin", "restore twin", "restart", "search gbf", "planner none", "planner on"]
    others += ["tkae", "yes", "'\\ \0\u2028\U000d8000 é🐉 $VAR(1) [] {} |", "go to library"]
    game = new_game(server, reveal=True)
    view = send(server, game, "save twin")
    for _ in range(120):
        twin = copy_from_disk(server, journal(server, game).read_bytes(), chance)
        line = chance.choice(chance.choice([view["commands"] or others, others]))
        twin_view, view = send(server, twin, line), send(server, game, line)
        for each in (view, twin_view):  # whichever plans second finds the plan remembered
            del each["warden"]["remembered"]
        assert twin_view == view, line
        for route in ("save", "transcript"):
            assert call(server, "GET", f"{twin}/{route}") == call(server, "GET", f"{game}/{route}")


def test_no_answered_command_is_lost_when_killed_in_mid_play(server):
    endless = CELLAR.replace("turn_limit(20)", "turn_limit(1000000)")
    games = [Game.connect(server.url, world_text=endless) for _ in range(6)]
    busy = threading.Barrier(len(games) + 1)

    def play_until_killed(game):
        play(game, ["wait"] * 3)
        busy.wait()
        with suppress(EchoesError):
            while True:
                game.send("wait")

    with ThreadPoolExecutor(len(games)) as threads:
        players = threads.map(play_until_killed, games)
        busy.wait(60)
        play(Game.connect(server.url), ["wait"] * 3)
        server.kill()
        list(players)
    server.start()
    for game in games:
        answered = game.view.turn
        assert game.send("look").turn in (answered, answered + 1)
        assert game.send("undo 1000000").turn == 0


def test_a_torn_last_line_is_a_command_that_never_was(server):
    chance, game = random.Random(2), new_game(server)
    send(server, game, "wait")
    whole = journal(server, game).stat().st_size
    send(server, game, "wait. 🐉🐉🐉")
    data = journal(server, game).read_bytes()
    for size in (whole + 1, data.index("🐉".encode()) + 2, len(data) - 1):
        torn = copy_from_disk(server, data[:size], chance)
        assert send(server, torn, "take candle")["turn"] == 2
        mended = copy_from_disk(server, journal(server, torn).read_bytes(), chance)
        assert send(server, mended, "undo")["turn"] == 1


def test_a_damaged_journal_is_reported_and_left_alone(server):
    chance, game = random.Random(3), new_game(server)
    views = [call(server, "GET", game)[1]] + [send(server, game, line) for line in ESCAPE]
    statuses = set()
    for _ in range(80):
        data = mutated_bytes(journal(server, game).read_bytes(), chance)
        copy = copy_from_disk(server, data, chance)
        status, reply = call(server, "GET", copy)
        statuses.add(status)
        assert reply in views if status == 200 else "damaged" in reply["error"]
        assert journal(server, copy).read_bytes() == data
    assert statuses == {200, 404}


def test_a_journal_that_only_grows_is_rewritten(server):
    game = new_game(server)
    send(server, game, "wait")
    file, noise = journal(server, game), "x" * 40_000
    first = file.stat().st_ino
    while file.stat().st_ino == first:
        assert file.stat().st_size < 2_000_000
        send(server, game, noise)
    copy = copy_from_disk(server, file.read_bytes(), random.Random(4))
    assert send(server, copy, "undo")["turn"] == 0


def test_finished_games_leave_memory_and_come_back(server):
    games = [new_game(server, world_text=CELLAR) for _ in range(60)]
    before = call(server, "GET", "/health")[1]["games_in_memory"]
    for game in games:
        send(server, game, "down. east")
    assert call(server, "GET", "/health")[1]["games_in_memory"] <= before - 40
    with ThreadPoolExecutor(6) as threads:
        views = threads.map(lambda game: call(server, "GET", game)[1], games * 3)
    assert {view["ending"] for view in views} == {"out"}
    assert {send(server, game, "undo")["room"] for game in games} == {"cellar"}


@contextmanager
def full_disk(server, size):
    """No file of the server's can grow past `size`."""
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (size, before[1]))
    yield
    resource.prlimit(pid, limit, before)


def test_a_full_disk_refuses_the_command_and_damages_nothing(server):
    game = new_game(server)
    view = send(server, game, "take candle. wait")
    for size in (journal(server, game).stat().st_size + 20, 100, 0):
        with full_disk(server, size):
            status, reply = call(server, "POST", f"{game}/commands", {"text": "undo 2. go east"})
            assert (status, "full or read-only" in reply["error"]) == (507, True)
            assert call(server, "GET", game) == (200, view)
            assert call(server, "POST", "/games", {"world_text": CELLAR + " " * 9999})[0] == 507
    assert send(server, game, "wait")["turn"] == 3
    restart(server)
    assert send(server, game, "undo 2")["inventory"] == ["candle"]
    assert not list(journal(server, game).parent.glob("*.tmp"))


def test_a_folder_that_cannot_be_written_gives_a_clear_error(tmp_path):
    # Permissions do not bind root, so a file stands where the folder should be.
    (tmp_path / "games").touch()
    (tmp_path / "saves").touch()
    with game_server(tmp_path) as server:
        status, reply = call(server, "POST", "/games")
        assert (status, str(tmp_path) in reply["error"]) == (507, False)
        (tmp_path / "games").unlink()
        view = send(server, new_game(server), "save one")
        assert (view["ok"], str(tmp_path) in json.dumps(view)) == (False, False)
        assert "one.json: cannot write it" in view["text"].lower()
