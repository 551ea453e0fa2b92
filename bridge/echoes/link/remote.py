"""Asks the Prolog HTTP server. docs/http.md lists the routes."""

import os
import threading
from _thread import start_new_thread
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from urllib.parse import quote

import requests
from requests.adapters import HTTPAdapter

from echoes.link.protocol import Link, Message, checked, encoded
from echoes.support.errors import EchoesError

_CONNECT_SECONDS = 5
_REPLY_SECONDS = 120
_IDLE_CONNECTIONS = 64
_ROUTES = {
    "new": ("POST", "/games"),
    "send": ("POST", "/games/{}/commands"),
    "restart": ("POST", "/games/{}/restart"),
    "fork": ("POST", "/games/{}/forks"),
    "send_scene": ("POST", "/games/{}/scene"),
    "view": ("GET", "/games/{}"),
    "scene": ("GET", "/games/{}/scene"),
    "export": ("GET", "/games/{}/save"),
    "transcript": ("GET", "/games/{}/transcript"),
    "save_as": ("POST", "/games/{}/slots"),
    "open_slot": ("POST", "/games/{}/restored"),
    "lab_harvest": ("GET", "/games/{}/searches"),
    "slots": ("GET", "/slots"),
    "close": ("DELETE", "/games/{}"),
}
_FAULTS = {400: "input", 404: "unknown", 413: "input", 422: "limit", 507: "storage"}


class ServerDownError(EchoesError):
    """No server answered."""


class Remote(Link):
    """The server at `url`, which takes only the requests that it has routes for."""

    def __init__(self, url: str) -> None:
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")
        self._interrupted: threading.Lock | None = None  # held until that request ends

    def call(self, method: str, path: str, body: object = None) -> Message:
        """Return the reply of any route, or raise its fault."""
        return checked(self._fetch(method, path, body))

    def _exchange(self, request: Message) -> Message:
        method, route = _ROUTES[request.pop("op")]
        path = route.format(quote(request.pop("id", ""), safe=""))
        body = request.get("options", request or None)
        if interrupted := self._interrupted:
            with interrupted:  # or this request might overtake it
                self._interrupted = None
        if threading.current_thread() is threading.main_thread():
            return self._despite_ctrl_c(lambda: self._fetch(method, path, body))
        return self._fetch(method, path, body)

    def _despite_ctrl_c(self, fetch: Callable[[], Message]) -> Message:
        """Let Ctrl-C end the wait at once, while another thread sees the request through.

        `Future` and `Thread.start` wait in Python code, whose locks Ctrl-C can leave in disorder.
        """
        outcome: SimpleQueue[Message | Exception] = SimpleQueue()
        under_way, wanted = threading.Lock(), True

        def finish() -> None:
            with under_way:
                if wanted:
                    try:
                        outcome.put(fetch())
                    except Exception as error:
                        outcome.put(error)

        try:
            start_new_thread(finish, ())
            reply = outcome.get()
        except BaseException:
            wanted, self._interrupted = False, under_way
            raise
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _fetch(self, method: str, path: str, body: object) -> Message:
        data = None if body is None else encoded(body)
        try:
            response = _session(os.getpid()).request(
                method, self.url + path, data=data, timeout=(_CONNECT_SECONDS, _REPLY_SECONDS)
            )
            reply = response.json()
        except requests.JSONDecodeError:
            reply = None
        except requests.RequestException:
            raise ServerDownError(
                f"no server answers at {self.url}. Start one with: echoes serve"
            ) from None
        if not isinstance(reply, dict):
            raise ServerDownError(f"what answers at {self.url} is not an Echoes server")
        if response.ok:
            return reply
        kind = _FAULTS.get(response.status_code, "internal")
        return {"fault": kind, "error": str(reply.get("error", response.reason))}


@cache
def _session(_process: int) -> requests.Session:
    """Return the connections that all games share. A forked process must have its own."""
    session = requests.Session()
    session.mount("http://", HTTPAdapter(pool_maxsize=_IDLE_CONNECTIONS))
    session.headers["Content-Type"] = "application/json"
    # Looking up proxies costs more than the request, and a proxy cannot reach loopback.
    session.trust_env = False
    return session
