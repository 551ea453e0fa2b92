"""Requests to a test's own server, byte for byte."""

import json
import socket
from http.client import HTTPResponse


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def request_bytes(method, path, body=b"", **headers):
    if not isinstance(body, bytes):
        body = json.dumps(body).encode()
    fields = {"Host": "localhost", "Content_Length": len(body)} | headers
    lines = [f"{method} {path} HTTP/1.1"]
    lines += [f"{k.replace('_', '-')}: {v}" for k, v in fields.items() if v is not None]
    return "\r\n".join([*lines, "", ""]).encode() + body


def read_reply(connection):
    """Return the status and the JSON of the next reply."""
    with HTTPResponse(connection) as response:
        response.begin()
        assert response.headers["Content-Type"].startswith("application/json")
        return response.status, json.loads(response.read().decode())


def exchange(server, data):
    with connect(server) as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        return read_reply(connection)


def call(server, method, path, body=b"", **headers):
    return exchange(server, request_bytes(method, path, body, **headers))


def new_game(server, **options):
    """Return the path of a new game."""
    status, reply = call(server, "POST", "/games", options)
    assert status == 201, reply
    return f"/games/{reply['id']}"


def send(server, game, text):
    status, view = call(server, "POST", f"{game}/commands", {"text": text})
    assert status == 200, view
    return view
