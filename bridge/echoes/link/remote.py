"""The client of the Prolog HTTP server. docs/http.md lists the routes."""

import json
import os
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import requests
from requests.adapters import HTTPAdapter

from echoes.support.errors import EchoesError, InputError

_CONNECT_SECONDS = 5
_REPLY_SECONDS = 120
_IDLE_CONNECTIONS = 64
# The engine refuses a line far shorter than this. Cut, it still fits the server's limit on a body.
_LONGEST_LINE = 60_000
_GAME_ROUTES = {
    "view": ("GET", ""),
    "scene": ("GET", "/scene"),
    "export": ("GET", "/save"),
    "transcript": ("GET", "/transcript"),
    "close": ("DELETE", ""),
}


class ServerDownError(EchoesError):
    """No server answered."""


class NotFoundError(EchoesError):
    """The server has no such game."""


class HttpBackend:
    """Carries a `Game`'s requests to the server at `url`."""

    def __init__(self, url: str) -> None:
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")

    def request(self, message: Mapping[str, Any]) -> dict[str, Any]:
        """Answer one of the requests that prolog/ui.pl defines."""
        if message["op"] == "new":
            return self.call("POST", "/games", message["options"])
        method, suffix = _GAME_ROUTES[message["op"]]
        return self.call(method, _game_path(message["id"]) + suffix)

    def send(self, game_id: str, text: str) -> dict[str, Any]:
        """Play one line and return the view after it."""
        return self.call("POST", f"{_game_path(game_id)}/commands", {"text": text[:_LONGEST_LINE]})

    def play(self, game_id: str, text: str, seen: str | None = None) -> dict[str, Any]:
        """Play one line and return the scene, unless the scene stamped `seen` is out of date."""
        body = {"text": text[:_LONGEST_LINE], "seen": seen}
        return self.call("POST", f"{_game_path(game_id)}/scene", body)

    def call(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        """Return the JSON reply of any route, or raise its error."""
        try:
            response = _session(os.getpid()).request(
                method,
                self.url + path,
                data=None if body is None else _encoded(body),
                timeout=(_CONNECT_SECONDS, _REPLY_SECONDS),
            )
        except requests.RequestException:
            raise ServerDownError(
                f"no server answers at {self.url}. Start one with: echoes serve"
            ) from None
        return _reply(response, self.url)


@cache
def _session(_process: int) -> requests.Session:
    """Return the connections that all games share. A forked process must have its own."""
    session = requests.Session()
    session.mount("http://", HTTPAdapter(pool_maxsize=_IDLE_CONNECTIONS))
    session.headers["Content-Type"] = "application/json"
    # Looking up proxies costs more than the request, and a proxy cannot reach loopback.
    session.trust_env = False
    return session


def _encoded(body: object) -> bytes:
    # A lone surrogate is no character. As in a game of this process, it becomes U+FFFD.
    units = json.dumps(body, ensure_ascii=False).encode("utf-16", "surrogatepass")
    return units.decode("utf-16", "replace").encode()


def _game_path(game_id: str) -> str:
    return "/games/" + quote(game_id, safe="")


def _reply(response: requests.Response, url: str) -> dict[str, Any]:
    try:
        reply = response.json()
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise ServerDownError(f"what answers at {url} is not an Echoes server")
    if response.ok:
        return reply
    message = str(reply.get("error", response.reason))
    if response.status_code == HTTPStatus.NOT_FOUND:
        raise NotFoundError(message)
    if response.status_code in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        raise InputError(message)
    raise EchoesError(message)
