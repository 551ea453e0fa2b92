import json
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil

from echoes import Game
from echoes.link.swipl import find_swipl, swipl_environment
from echoes.support.paths import PROLOG
from tests.api.playing import CELLAR
from tests.server.talking import call, connect, new_game, read_reply, request_bytes, send
from tests.web.servers import Service, free_port


def test_a_game_from_start_to_deletion(server):
    status, started = call(server, "POST", "/games")
    game = f"/games/{started['id']}"
    assert status == 201
    assert call(server, "GET", game) == (200, started["view"])
    view = send(server, game, "take candle")
    assert (view["turn"], call(server, "GET", game)[1]) == (1, view)
    assert send(server, game, "frobnicate")["ok"] is False
    assert call(server, "GET", f"{game}/scene")[1]["can_undo"] is True
    assert "> take candle\n" in call(server, "GET", f"{game}/transcript")[1]["text"]
    assert call(server, "DELETE", game) == (200, {})
    assert call(server, "GET", game)[0] == 404


def test_ids_are_128_random_bits(server):
    ids = [new_game(server).removeprefix("/games/") for _ in range(40)]
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in ids)
    assert all(len(set(digits)) > 4 for digits in zip(*ids, strict=True))


def test_a_downloaded_save_can_be_uploaded(server):
    game = new_game(server, world_text=CELLAR)
    send(server, game, "down")
    copy = new_game(server, save=json.dumps(call(server, "GET", f"{game}/save")[1]))
    assert send(server, copy, "undo")["room"] == "stairs"
    assert call(server, "GET", game)[1]["room"] == "cellar"


def test_emoji_survive_raw_and_as_surrogate_pairs(server):
    game = new_game(server)
    for body in ('{"text": "🐉 é"}', r'{"text": "\ud83d\uDC09 \u00e9"}'):
        assert call(server, "POST", f"{game}/commands", body.encode())[0] == 200
    assert call(server, "GET", f"{game}/transcript")[1]["text"].count("> 🐉 é\n") == 2


def test_one_connection_carries_plain_and_chunked_requests(server):
    path = f"{new_game(server)}/commands"
    chunks = b'9\r\n{"text": \r\n7\r\n"wait"}\r\n0\r\n\r\n'
    plain = request_bytes("POST", path, {"text": "wait"})
    chunked = request_bytes("POST", path, chunks, Content_Length=None, Transfer_Encoding="chunked")
    with connect(server) as connection:
        for turn, request in enumerate([plain, chunked, plain], 1):
            connection.sendall(request)
            assert read_reply(connection)[1]["turn"] == turn


def test_commands_to_one_game_apply_one_at_a_time(server):
    game = new_game(server)
    with ThreadPoolExecutor(12) as threads:
        views = list(threads.map(lambda _: send(server, game, "wait"), range(24)))
    assert sorted(view["turn"] for view in views) == list(range(1, 25))


def test_idle_and_stalled_clients_hold_up_nobody(server):
    clients = [connect(server) for _ in range(40)]
    request = request_bytes("POST", "/games", {"planner": "none"})
    for client in clients[::2]:
        client.sendall(request[:-5])
    assert call(server, "GET", "/health")[0] == 200
    for client in clients[::2]:
        client.sendall(request[-5:])
        assert read_reply(client)[0] == 201
    for client in clients:
        client.close()


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_no_planner_inherits_the_port(server):
    send(server, new_game(server, search="ids"), "wait")
    children = psutil.Process(server.process.pid).children()
    assert children
    assert [each for child in children for each in child.net_connections()] == []


def test_it_starts_at_the_prolog_prompt_in_any_locale():
    port = free_port()
    command = [find_swipl(), "-q", "-g", f"['{PROLOG}/server'], server({port})"]
    with Service(command, port, swipl_environment() | {"LC_ALL": "C"}) as server:
        game = new_game(server, world_text=CELLAR.replace("Damp.", "Gelé 🐉"))
        server.kill()
        server.start()
        assert "Gelé 🐉" in send(server, game, "down")["text"]


def serve(*options):
    command = [sys.executable, "-m", "echoes", "serve", *map(str, options)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_busy_port_is_explained(server):
    with serve("--port", server.port) as second:
        assert f"port {server.port} is in use" in second.stderr.read()
    assert second.returncode == 2


def test_another_host_gets_a_warning_and_ctrl_c_stops_quietly():
    port = free_port()
    with serve("--port", port, "--host", "127.0.0.2", "--json") as process:
        try:
            assert "no password" in process.stderr.readline()
            assert "listening" in process.stderr.readline()
            url = json.loads(process.stdout.readline())["url"]
            assert (url, Game.connect(url).view.turn) == (f"http://127.0.0.2:{port}", 0)
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
    assert process.returncode == 0
