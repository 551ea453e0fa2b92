"""What HTTP itself asks of a server."""

import socket
from concurrent.futures import ThreadPoolExecutor
from email.utils import parsedate_to_datetime
from http.client import HTTPResponse

import pytest

from tests.server.talking import call, connect, exchange, new_game, read_reply, request_bytes


def whole_reply(server, data):
    """Return the head and all that follows it."""
    with connect(server) as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    status, *lines = head.decode().splitlines()
    return int(status.split()[1]), dict(line.split(": ", 1) for line in lines), body


@pytest.mark.parametrize(
    ("path", "host", "status"),
    [
        ("/health", "localhost", 200),
        ("/health", "other.example", 403),
        ("/nowhere", "localhost", 404),
        ("/games", "localhost", 405),
    ],
)
def test_head_gets_a_date_and_no_body(server, path, host, status):
    found, fields, body = whole_reply(server, request_bytes("HEAD", path, Host=host))
    assert (found, body, fields["Cache-Control"]) == (status, b"", "no-store")
    assert parsedate_to_datetime(fields["Date"]).tzinfo


@pytest.mark.parametrize(
    ("path", "allowed"), [("/games", "POST"), ("/games/x", "GET, DELETE"), ("/health", "GET, HEAD")]
)
def test_a_405_names_the_methods(server, path, allowed):
    status, fields, _ = whole_reply(server, request_bytes("PUT", path))
    assert (status, fields["Allow"]) == (405, allowed)


@pytest.mark.parametrize(
    ("fields", "status"),
    [(b"", 200), (b"Host: other.example\r\n", 403), (b"Origin: http://other.example\r\n", 403)],
)
def test_http_1_0_needs_no_host_but_may_not_be_foreign(server, fields, status):
    assert exchange(server, b"GET /health HTTP/1.0\r\n" + fields + b"\r\n")[0] == status


def test_a_client_that_expects_to_be_invited_is(server):
    head = request_bytes("POST", "/games", Content_Length=2, Expect="100-continue")
    with connect(server) as connection:
        connection.sendall(head)
        assert connection.recv(100).startswith(b"HTTP/1.1 100 ")
        connection.sendall(b"{}")
        assert read_reply(connection)[0] == 201


def test_a_refusal_keeps_the_connection_unless_a_body_is_left_unread(server):
    with connect(server) as connection:
        connection.sendall(request_bytes("POST", "/games", b"{"))
        assert read_reply(connection)[0] == 400
        connection.sendall(request_bytes("POST", "/nowhere", request_bytes("GET", "/health")))
        with HTTPResponse(connection) as response:
            response.begin()
            assert (response.status, response.will_close) == (404, True)


def test_clients_that_arrive_together_and_then_idle_are_all_answered(server):
    def visit(_):
        connection = connect(server)
        connection.sendall(request_bytes("GET", "/health"))
        return connection, read_reply(connection)[0]

    with ThreadPoolExecutor(30) as threads:
        visits = list(threads.map(visit, range(150)))
    for connection, status in visits:
        connection.close()
        assert status == 200


@pytest.mark.parametrize("op", ["world_check", "clue_read", "wumpus_start", "embed", "close"])
def test_a_body_cannot_choose_its_request(server, op):
    game = new_game(server, planner="none")
    body = {"op": op, "id": "other", "world": "classic", "text": "wait", "rivals": False}
    assert call(server, "POST", f"{game}/commands", body)[1]["turn"] == 1
    assert call(server, "POST", "/clue", body)[0] == 400
    assert call(server, "POST", "/games", body)[0] == 400
    assert call(server, "POST", f"/{op}", body)[0] == 404
