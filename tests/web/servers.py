"""Real servers on free ports, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from echoes.cli.serve import server_command
from echoes.link.swipl import swipl_environment
from echoes.support.paths import ROOT


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    """A child process that listens on a port, and can be killed and started again."""

    def __init__(self, command: list[str], port: int, environment: dict[str, str]) -> None:
        self.command, self.port, self.environment = command, port, environment
        self.url = f"http://127.0.0.1:{port}"
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(
            self.command, env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        while not listening(self.port):
            assert self.process.poll() is None, f"{self.command} did not start"
            time.sleep(0.02)

    def kill(self) -> None:
        with self.process:
            self.process.kill()

    def __enter__(self) -> "Service":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def game_server(home: Path, host: str = "127.0.0.1") -> Service:
    port = free_port()
    environment = swipl_environment() | {"ECHOES_HOME": str(home)}
    return Service(server_command(port, host, tied=True), port, environment)


def streamlit(api_url: str, home: Path, script: Path = ROOT / "app.py", *settings: str) -> Service:
    port = free_port()
    command = [sys.executable, "-m", "streamlit", "run", str(script)]
    options = [f"--server.port={port}", "--server.headless=true", *settings]
    environment = os.environ | {"ECHOES_API": api_url, "ECHOES_HOME": str(home)}
    return Service(command + options, port, environment)
