"""A data folder has one server."""

import subprocess

from tests.game.support import ECHOES, run
from tests.server.talking import new_game, send
from tests.web.servers import free_port, game_server, listening


def test_a_second_server_is_refused_until_the_first_is_killed(tmp_path):
    with game_server(tmp_path) as first:
        game = new_game(first)
        send(first, game, "take candle")
        second = run("serve", "--port", str(free_port()), env=first.environment, timeout=60)
        assert second.returncode == 2
        assert second.stderr.startswith(f"echoes: the server at {first.url} already keeps")
        assert second.stderr.count("\n") == 1
    with game_server(tmp_path) as third:
        assert send(third, game, "look")["inventory"] == ["candle"]


def test_the_page_uses_the_server_that_is_running(tmp_path):
    with game_server(tmp_path) as server:
        ports = ["--port", str(free_port()), "--api-port", str(server.port)]
        with subprocess.Popen(
            [*ECHOES, "web", "--no-browser", *ports],
            env=server.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as page:
            try:
                assert f"Using the game server at {server.url}" in page.stdout.readline()
                assert any(line.startswith("Play at") for line in page.stdout)
            finally:
                page.terminate()
                page.communicate()  # Streamlit says goodbye, and does not stop if it cannot
        assert listening(server.port)
