"""The server's load and a large world's replanning, beside another checkout of Echoes.

    git worktree add /tmp/before TAG
    .venv/bin/python -m benchmarks.before /tmp/before

The two take turns, and each figure is the median round's CPU time, the planner's included. A round
on the server is random play of the classic world. A round on the large world is a new problem for
the Warden. Exits with status 1 if anything costs over a fifth more than it did.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.game_speed import cpu_seconds, unproved_world
from benchmarks.server import CLIENTS, Client
from benchmarks.server import cpu_seconds as server_seconds
from benchmarks.world_scale import BACK
from tests.web.servers import Service, free_port

ROUNDS, COMMANDS = 9, 1000
Round = Callable[[], float]  # returns the seconds of CPU for each thing done


def environment(checkout: Path, home: str) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(checkout / "bridge"), "ECHOES_HOME": home}


def random_player(server: Service, seed: int) -> Callable[[int], None]:
    client, chance = Client(server), random.Random(seed)
    started = client.post("/games", {})
    path, view = f"/games/{started['id']}/commands", started["view"]

    def play(commands: int) -> None:
        for _ in range(commands):
            view.update(client.post(path, {"text": chance.choice(view["commands"] or ["restart"])}))
        client.connection.close()  # or it would idle through the other's round

    return play


@contextmanager
def served(clients: int, checkout: Path, home: str) -> Iterator[Round]:
    port = free_port()
    command = [sys.executable, "-m", "echoes", "serve", "--port", str(port)]
    with Service(command, port, environment(checkout, home)) as server:
        players = [random_player(server, seed) for seed in range(clients)]

        def one_round() -> float:
            before = server_seconds(server)
            with ThreadPoolExecutor(clients) as threads:
                list(threads.map(lambda play: play(COMMANDS // clients), players))
            return (server_seconds(server) - before) / COMMANDS

        yield one_round


@contextmanager
def replanning(checkout: Path, home: str) -> Iterator[Round]:
    """The Warden hunts whoever is in the first room, and the player steps in and out of it."""
    world = Path(home, "large.pl")
    world.write_text(unproved_world(1, 1000) + "hunts([in(entrance_hall)]).\n")
    command = [sys.executable, "-m", "echoes", "play", "--json", "--reveal", str(world)]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, text=True, env=environment(checkout, home)
    ) as game:
        assert game.stdout
        views = map(json.loads, game.stdout)
        out = next(line[3:] for line in next(views)["commands"] if line.startswith("go "))
        lines = cycle([f"go {out}", "wait", "wait", f"go {BACK[out]}"])

        def one_round() -> float:
            spent: list[float] = []
            while len(spent) < 2:  # one for each of its two goals
                before = cpu_seconds(game.pid)
                print(next(lines), file=game.stdin, flush=True)
                mind = next(views)["warden"]
                if mind["source"] == "planner" and not mind["remembered"]:
                    spent.append(cpu_seconds(game.pid) - before)
            return sum(spent) / 2

        yield one_round


MEASURES: dict[str, Callable[[Path, str], AbstractContextManager[Round]]] = {
    "a command, on one kept connection": partial(served, 1),
    f"a command, from {CLIENTS} clients at once": partial(served, CLIENTS),
    "a replanning turn on 1,000 rooms": replanning,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--only", default="", help="a word in the name of a measure")
    options = parser.parse_args()
    checkouts, ratios = [Path(__file__).parents[1], options.checkout], []
    for name, measure in MEASURES.items():
        if options.only not in name:
            continue
        with ExitStack() as stack:
            homes = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in checkouts]
            pair = list(map(stack.enter_context, map(measure, checkouts, homes)))
            _warm_up, *rounds = [[each() for each in pair] for _ in range(1 + ROUNDS)]
        now, before = map(median, zip(*rounds, strict=True))
        ratios.append(now / before)
        print(f"{name:38}{now * 1e3:8.2f} ms, before {before * 1e3:.2f}: {now / before:.2f} times")
    sys.exit(0 if max(ratios) <= 1.2 else 1)


if __name__ == "__main__":
    main()
