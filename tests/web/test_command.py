"""`echoes web`, as a process."""

import signal
import socket
import subprocess
import sys

import pytest
import requests

from tests.web.servers import free_port, listening

WEB = [sys.executable, "-m", "echoes", "web", "--no-browser"]


def test_one_command_starts_both_and_ctrl_c_stops_both(tmp_path):
    port, api_port = free_port(), free_port()
    options = ["--host", "127.0.0.2", f"--port={port}", f"--api-port={api_port}"]
    with subprocess.Popen(
        WEB + options, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as web:
        try:
            assert f"http://127.0.0.2:{port}" in web.stdout.readline()
            with requests.Session() as client:
                client.trust_env = False
                assert client.get(f"http://127.0.0.2:{port}/").ok
                assert client.get(f"http://127.0.0.1:{api_port}/health").ok
            assert not listening(port)
        finally:
            web.send_signal(signal.SIGINT)
        _, errors = web.communicate()
    assert web.returncode == 0
    assert "There is no login" in errors
    assert "Traceback" not in errors
    assert not listening(api_port)


@pytest.mark.parametrize(("busy", "free"), [("--port", "--api-port"), ("--api-port", "--port")])
def test_a_busy_port_is_named_with_its_option(busy, free):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        options = [f"{busy}={port}", f"{free}={free_port()}"]
        result = subprocess.run(WEB + options, capture_output=True, text=True)
    assert result.returncode == 2
    assert f"port {port} is in use" in result.stderr
    assert f"with {busy}" in result.stderr
