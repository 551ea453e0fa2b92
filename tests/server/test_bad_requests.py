import json
import random
import re
import socket

import pytest

from tests.api.playing import CAVE, CELLAR, mutated_bytes, mutated_json
from tests.server.talking import call, exchange, new_game, request_bytes, send

INTERNALS = re.compile(rf"error\(|_G?\d\d|\.pl\b|/tmp|pytest|\b{re.escape(socket.gethostname())}\b")


@pytest.fixture(scope="module")
def game(server):
    path = new_game(server)
    yield path
    assert send(server, path, "wait")["turn"] == 1


def assert_refused(reply, status, cause=""):
    assert (reply[0], list(reply[1])) == (status, ["error"])
    assert cause in reply[1]["error"]
    assert not INTERNALS.search(reply[1]["error"])


BAD_BODIES = {
    "malformed": (b'{"text": ', "not valid JSON"),
    "trailing junk": (b'{"text": "wait"} x', "text follows"),
    "duplicate key": (b'{"text": "wait", "text": "wait"}', "twice"),
    "not an object": (b'["wait"]', "object"),
    "deep": (b'{"text": ' + b"[" * 100_000, "nested"),
    "latin-1": (b'{"text": "caf\xe9"}', "UTF-8"),
    "overlong": (b'{"text": "\xc0\xaf"}', "UTF-8"),
    "encoded surrogate": (b'{"text": "\xed\xa0\xbd"}', "UTF-8"),
    "beyond Unicode": (b'{"text": "\xf7\xbf\xbf\xbf"}', "UTF-8"),
    "huge number": (b'{"text": 1e999999}', ""),
    "number": (b'{"text": 5}', ""),
    "null": (b'{"text": null}', ""),
    "list": (b'{"text": ["wait"]}', ""),
}


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_bad_body_is_a_400(server, game, name):
    body, cause = BAD_BODIES[name]
    for path in (f"{game}/commands", "/games"):
        assert_refused(call(server, "POST", path, body), 400, cause)


def test_a_body_past_the_limit_is_refused_before_it_is_read(server, game):
    for path, length in ((f"{game}/commands", 400_001), ("/games", 32_000_001), ("/clue", 10**30)):
        assert_refused(call(server, "POST", path, Content_Length=length), 413, "limit")


def test_a_client_that_sends_it_all_anyway_still_hears_why(server, game):
    body = json.dumps({"text": "x" * 3_000_000}).encode()
    assert_refused(call(server, "POST", f"{game}/commands", body), 413)
    assert_refused(call(server, "POST", "/games", body), 413)
    chunk = b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body)
    headers = {"Content_Length": None, "Transfer_Encoding": "chunked"}
    assert_refused(call(server, "POST", f"{game}/commands", chunk, **headers), 413)


@pytest.mark.parametrize("length", [-1, "ten", "1.5", 99])
def test_a_false_length_is_a_400(server, game, length):
    assert_refused(call(server, "POST", f"{game}/commands", b"{}", Content_Length=length), 400)


@pytest.mark.parametrize(
    "data", [b"hello\r\n\r\n", b"\xff\0" * 50, request_bytes("GET", "/health", Pad="x" * 20_000)]
)
def test_what_is_not_http_is_a_400(server, data):
    assert_refused(exchange(server, data), 400)


@pytest.mark.parametrize("name", ["0" * 32, "x", "..", "..%2f..%2fsaves", "%00" * 32, "%ff%f0%9f"])
def test_an_unknown_id_is_a_404(server, name):
    assert_refused(call(server, "GET", f"/games/{name}"), 404)
    assert_refused(call(server, "POST", f"/games/{name}/commands", {"text": "wait"}), 404)


def test_other_routes_and_methods(server, game):
    assert_refused(call(server, "GET", "/"), 404, "POST /games")
    assert_refused(call(server, "GET", "/games"), 405)
    assert_refused(call(server, "PUT", game, {}), 405)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "localhost.evil.example:8000"},
        {"Host": "127.0.0.1.evil.example"},
        {"Host": None},
        {"Origin": "http://evil.example"},
        {"Origin": "http://localhost.evil.example"},
        {"Origin": "http://localhost@evil.example"},
        {"Origin": "http://localhost:80@evil.example"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_a_403(server, game, headers):
    assert_refused(call(server, "POST", f"{game}/commands", {"text": "wait"}, **headers), 403)


@pytest.mark.parametrize("host", ["LOCALHOST:8000", "127.0.0.1", "[::1]:8000"])
def test_a_page_of_this_machine_may_call(server, host):
    assert call(server, "GET", "/health", Host=host, Origin=f"http://{host}")[0] == 200


def test_a_request_cannot_name_a_file(server, game, tmp_path):
    world, heuristic = tmp_path / "world.pl", tmp_path / "guess.py"
    world.write_text(CELLAR)
    heuristic.write_text("")
    for options in (
        {"world": str(world)},
        {"world": str(world), "confined": False},
        {"world": "../worlds/classic"},
        {"heuristic": f"{heuristic}:Guess"},
    ):
        assert_refused(call(server, "POST", "/games", options), 400)
    assert not send(server, game, f"heuristic {heuristic}:Guess")["ok"]


def test_an_uploaded_save_cannot_name_a_file(server, tmp_path):
    (tmp_path / "secret.pl").write_text(CELLAR.replace("Steep.", "The secret."))
    save = call(server, "GET", f"{new_game(server, world_text=CELLAR)}/save")[1]
    save["world"]["path"] = str(tmp_path / "secret.pl")
    assert "Steep." in call(server, "POST", "/games", {"save": json.dumps(save)})[1]["view"]["text"]


def test_mutated_requests_get_an_answer_or_a_4xx(server):
    chance, statuses = random.Random(1), set()
    options = {"world": "classic", "search": "astar", "heuristic": "hff", "reveal": True}
    masyu = {"kind": "masyu", "spec": {"rows": ["W..", "..I", "F.."], "mana": 0}}
    good = [
        (f"{new_game(server)}/commands", {"text": "take the candle, then go east"}),
        *[("/games", body) for body in (options, {"puzzle": CAVE}, {"puzzle": masyu})],
        ("/games", {"world_text": CELLAR, "planner": "none"}),
        ("/clue", {"op": "deal", "edition": "classic", "seed": 1, "players": [{"name": "A"}]}),
    ]
    for _ in range(500):
        path, body = chance.choice(good)
        request = chance.choice(
            [
                request_bytes("POST", path, mutated_json(body, chance)),
                request_bytes("POST", path, mutated_bytes(json.dumps(body).encode(), chance)),
                b"P" + mutated_bytes(request_bytes("POST", path, body)[1:], chance),
            ]
        )
        status, reply = exchange(server, request)
        statuses.add(status)
        assert status < 500, request
        assert not INTERNALS.search(reply.get("error", "")), request
    assert statuses >= {200, 201, 400, 403, 404}
