"""The HTTP server: 200 clients at once, CPU a command beside a JSON echo, and memory.

    .venv/bin/python -m benchmarks.server

Exits with status 1 if a target is missed.
"""

import json
import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import psutil

from echoes import Game, View
from echoes.link.swipl import find_swipl, swipl_environment
from tests.web.servers import Service, free_port, game_server

CLIENTS, COMMANDS_EACH = 200, 40
ROUNDS, REQUESTS = 5, 1500
FINISHED_GAMES = 10_000
ENDINGS = {"slain": "e. e", "escape": "take candle. e. e. s. s"}


class Client:
    """A client that costs less than `requests`, which would crowd the server."""

    def __init__(self, server: Service, keep_alive: bool = True) -> None:
        self.keep_alive = keep_alive
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=120)

    def post(self, path: str, body: dict[str, Any]) -> Any:
        data = json.dumps(body).encode()
        self.connection.request("POST", path, data, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        reply = json.load(response)
        if not self.keep_alive:
            self.connection.close()
        if response.status >= 300:
            sys.exit(f"{path}: {response.status} {reply}")
        return reply


def random_walk(game: Game, seed: int) -> list[View]:
    chance = random.Random(seed)
    return [game.send(chance.choice([*game.view.commands, "undo"])) for _ in range(COMMANDS_EACH)]


def many_clients(server: Service) -> bool:
    """Check every view of every client against the same game played alone, in this process."""
    together = threading.Barrier(CLIENTS)

    def client(seed: int) -> list[View]:
        together.wait()
        return random_walk(Game.connect(server.url), seed)

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as threads:
        walks = list(threads.map(client, range(CLIENTS)))
    seconds = time.perf_counter() - start
    crossed = sum(walk != random_walk(Game(), seed) for seed, walk in enumerate(walks))
    commands = CLIENTS * COMMANDS_EACH
    print(f"{CLIENTS} clients, {commands:,} commands in {seconds:.1f} s: {crossed} games differ")
    return crossed == 0


def cpu_seconds(server: Service) -> float:
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children()])


def cost(server: Service, request: Callable[[], None]) -> float:
    """Return the microseconds of CPU that the server and its planners spend on a request."""
    before = cpu_seconds(server)
    for _ in range(REQUESTS):
        request()
    return (cpu_seconds(server) - before) / REQUESTS * 1e6


def cpu_beside_echo(server: Service, keep_alive: bool) -> bool:
    port, script = free_port(), Path(__file__).with_name("server_echo.pl")
    command = [str(find_swipl()), "-g", "serve_echo", "-t", "halt", str(script), "--", str(port)]
    chance, player = random.Random(1), Client(server, keep_alive)
    started = player.post("/games", {})
    path, view = f"/games/{started['id']}/commands", started["view"]

    def play() -> None:
        view.update(player.post(path, {"text": chance.choice(view["commands"] or ["restart"])}))

    def echo_cost(peer: Service) -> float:
        client = Client(peer, keep_alive)  # anew, since the library soon drops an idle connection
        return cost(peer, lambda: client.post("/", {"text": "go east"}))

    with Service(command, port, swipl_environment()) as peer:
        rounds = [(cost(server, play), echo_cost(peer)) for _ in range(ROUNDS)]
    ours, echo = (statistics.median(costs) for costs in zip(*rounds, strict=True))
    ratio: float = ours / echo
    mode = "one connection" if keep_alive else "a connection each"
    print(f"Server CPU, {mode}: a command {ours:.0f} µs, an echo {echo:.0f} µs: {ratio:.2f} times")
    return ratio <= 3


def memory(server: Service) -> bool:
    client, process, sizes = Client(server), psutil.Process(server.process.pid), []
    for number in range(1, FINISHED_GAMES + 1):
        ending, line = list(ENDINGS.items())[number % len(ENDINGS)]
        path = f"/games/{client.post('/games', {})['id']}/commands"
        if client.post(path, {"text": line})["ending"] != ending:
            sys.exit(f"{line!r} no longer ends in {ending}")
        if number % (FINISHED_GAMES // 5) == 0:
            sizes.append(process.memory_info().rss / 1e6)
            print(f"{number:7,} finished games: {sizes[-1]:.1f} MB resident")
    return bool(sizes[-1] <= 1.1 * sizes[0])


def main() -> None:
    met = []
    costs = [partial(cpu_beside_echo, keep_alive=keep_alive) for keep_alive in (True, False)]
    measures: list[Callable[[Service], bool]] = [many_clients, *costs, memory]
    for measure in measures:
        with tempfile.TemporaryDirectory() as home, game_server(Path(home)) as server:
            met.append(measure(server))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
