"""The pages' way to the Prolog server, whose address is `$ECHOES_API`."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import Any
from urllib.parse import urlsplit

from echoes.link.remote import Remote, ServerDownError
from echoes.support.errors import EchoesError
from echoes.web.surface import surface

server = Remote(os.environ.get("ECHOES_API", "http://127.0.0.1:8000"))


def post(path: str, body: Mapping[str, Any]) -> dict[str, Any]:
    """Return the server's reply. A refusal is an `EchoesError` with the server's message."""
    return server.call("POST", path, body)


@contextmanager
def errors_shown() -> Iterator[None]:
    """Show an `EchoesError` in place of the rest of the block. Wait for a server that is down."""
    try:
        yield
    except ServerDownError:
        surface(_how_to_start(), key="server-down")
    except EchoesError as error:
        surface(trouble(str(error)), key="error")


def trouble(message: str) -> str:
    """Return the markup of an error message."""
    return f'<div class="card trouble" role="alert">⚠ {escape(message)}</div>'


def _how_to_start() -> str:
    port = urlsplit(server.url).port
    return (
        '<div class="card notice" role="alert"><h2>The labyrinth is silent</h2>'
        f"<p>The game server is not running at {escape(server.url)}. Start it in a terminal:</p>"
        f"<pre>./echoes serve --port {port}</pre><p>or, in the <code>prolog</code> folder:</p>"
        f"<pre>swipl\n?- [server].\n?- server({port}).</pre>"
        "<p>Your game is safe. This page carries on by itself when the server is back.</p>"
        '<button class="chip" data-command="retry" data-after="1000">Try now</button></div>'
    )
