"""`echoes web`: the Prolog server as a child, and Streamlit in this process."""

import os
import socket
import subprocess
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from echoes.cli.habits import command_group
from echoes.cli.serve import server_command
from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.errors import EchoesError, InputError
from echoes.support.paths import ROOT

app = command_group()

_LOOPBACK = "127.0.0.1"
_PRIVATE = (_LOOPBACK, "localhost")


@app.command(epilog="Example: echoes web --port 8600")
def web(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The page's port.")] = 8501,
    api_port: Annotated[int, typer.Option(min=1, max=65535, help="The game server's port.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The page's address. Give this machine's own to play on a phone.")
    ] = _LOOPBACK,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in the browser. Ctrl-C stops the page and its server; games are kept."""
    if port == api_port:
        raise InputError("--port and --api-port must differ")
    _require_own(host)
    _require_free(host, port, "--port")
    if host not in _PRIVATE:
        print(
            f"Warning: anyone who can reach {host} can use the page, see its saves and keep this "
            "machine busy. There is no login.",
            file=sys.stderr,
        )
    with _game_server(api_port) as url:
        os.environ["ECHOES_API"] = url
        threading.Thread(target=_announce, args=(host, port, browser), daemon=True).start()
        _run_streamlit(host, port)


def _require_own(host: str) -> None:
    # The page answers only to the name that it was given, so "every address" will not do.
    try:
        with socket.socket() as probe:
            probe.bind((host, 0))
            named = probe.getsockname()[0] != "0.0.0.0"
    except (OSError, TypeError):
        named = False
    if not named:
        raise InputError(f"--host must be one address of this machine, and '{host}' is not")


def _require_free(host: str, port: int, option: str) -> None:
    try:
        socket.create_server((host, port)).close()
    except PermissionError:
        raise InputError(f"port {port} is not open to you. Choose another with {option}") from None
    except OSError:
        raise InputError(
            f"port {port} is in use. Stop what uses it, or choose another with {option}"
        ) from None


@contextmanager
def _game_server(port: int) -> Iterator[str]:
    """Yield the address of the data folder's one server, which is started if there is none."""
    asking = swipl_command("session/saves/lock.pl", "print_server")
    if url := subprocess.check_output(asking, env=swipl_environment(), text=True):
        print(f"Using the game server at {url}. Keep it running.", file=sys.stderr)
        yield url
        return
    _require_free(_LOOPBACK, port, "--api-port")
    # Tied to the pipe, the server ends with this process, however that ends.
    with subprocess.Popen(
        server_command(port, tied=True),
        stdin=subprocess.PIPE,
        env=swipl_environment(),
        start_new_session=True,
    ) as server:
        while not _listening(_LOOPBACK, port):
            if server.poll() is not None:
                raise EchoesError("the game server did not start")
            time.sleep(0.02)
        yield f"http://{_LOOPBACK}:{port}"


def _listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def _announce(host: str, port: int, browser: bool) -> None:
    while not _listening(host, port):
        time.sleep(0.05)
    url = f"http://{'localhost' if host in _PRIVATE else host}:{port}"
    print(f"Play at {url}  (Ctrl-C stops)", flush=True)
    if browser and _has_browser():
        webbrowser.open(url)


def _has_browser() -> bool:
    # With no display, `webbrowser` would start a text browser in this terminal.
    wishes = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(map(os.environ.get, wishes))


def _run_streamlit(host: str, port: int) -> None:
    from streamlit.web.cli import main

    options = [
        f"--server.port={port}",
        f"--server.address={host}",
        *(f"--server.allowedHosts={name}" for name in (*_PRIVATE, host)),
        "--server.headless=true",
        "--logger.hideWelcomeMessage=true",
    ]
    main(["run", str(ROOT / "app.py"), *options], standalone_mode=False)
