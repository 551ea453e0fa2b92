"""Time from a click to the repaint in Chromium: the Play page against a one-button Streamlit page.

    .venv/bin/python -m benchmarks.page_speed [--clicks 100] [--before CHECKOUT]

The one-button page runs twice: with Streamlit's own runner settings, and with the project's. The
pages take turns in short rounds, so that a busy machine slows all alike. The browser's own clock
runs from the click to the first frame painted after the turn counter changes. With --before, the
Play page of another checkout of Echoes runs too, on the same Streamlit.
"""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.before import environment
from tests.web.browser import find_browser
from tests.web.servers import Service, free_port, game_server, streamlit

ONE_BUTTON = """
import streamlit as st
st.session_state.count = st.session_state.get("count", 0) + st.button("Count")
st.text(st.session_state.count)
"""
STOCK = ("--runner.postScriptGC=true", "--runner.fastReruns=true", "--runner.magicEnabled=true")
STOPWATCH = """selector => {
  const read = () => document.querySelector(selector)?.textContent;
  const before = read();
  window.lap = new Promise(resolve => {
    let start;
    addEventListener("click", event => { start = event.timeStamp; }, {capture: true, once: true});
    const watcher = new MutationObserver(() => {
      if (read() === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true});
  });
}"""
# The classic game's best ending, short of its last move. Each is the target of one click.
MOVES = (
    "take candle", "go east", "go north", "take shield", "go south",
    "go east", "take tome", "go south", "go west", "take soulstone",
)  # fmt: skip
PAUSE_MS = 450  # a player's pace: the last move's animation is over


def lap(page: Page, target: Locator, counter: str) -> float:
    """Click `target`, and return the milliseconds until `counter` is painted with a new value."""
    page.wait_for_timeout(PAUSE_MS)
    page.evaluate(STOPWATCH, counter)
    target.click()
    return float(page.evaluate("window.lap"))


def play_round(page: Page) -> list[float]:
    """Play the moves on the map, and restart."""
    laps = [lap(page, page.locator(f'.chart [data-command="{m}"]'), "#time") for m in MOVES]
    lap(page, page.get_by_role("button", name="Restart"), "#time")
    return laps


def button_round(page: Page) -> list[float]:
    """Press the one button as often."""
    button = page.get_by_role("button", name="Count")
    return [lap(page, button, '[data-testid="stText"]') for _ in MOVES]


def race(contenders: Mapping[str, tuple[str, Callable[[Page], list[float]]]], rounds: int) -> None:
    """Print each contender's times, and the ratio of the first one's to them."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        pages = {}
        for name, (url, run) in contenders.items():
            pages[name] = browser.new_page(viewport={"width": 1366, "height": 768})
            pages[name].goto(url)
            pages[name].wait_for_selector('#time, [data-testid="stText"]', timeout=120_000)
            run(pages[name])  # warms up the planner and the browser
        for _ in range(rounds):
            for name, (_, run) in contenders.items():
                times[name] += run(pages[name])
        browser.close()
    ours = statistics.median(next(iter(times.values())))
    for name, laps in times.items():
        median, slow = statistics.median(laps), statistics.quantiles(laps, n=10)[-1]
        print(f"{name:18} median {median:6.1f} ms  90% within {slow:6.1f} ms  {ours / median:.2f}")


def site_of(checkout: Path, home: Path) -> Service:
    """Start another checkout's page and server."""
    port = free_port()
    command = [sys.executable, "-m", "echoes", "web", "--no-browser"]
    ports = [f"--port={port}", f"--api-port={free_port()}"]
    return Service([*command, *ports], port, environment(checkout, str(home)))


def main() -> None:
    """Start both pages and race them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=60)
    parser.add_argument("--before", type=Path, help="another checkout of Echoes")
    options = parser.parse_args()
    rounds = max(1, options.clicks // len(MOVES))
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "one_button.py")
        script.write_text(ONE_BUTTON)
        with (
            game_server(Path(folder)) as server,
            streamlit(server.url, Path(folder)) as game,
            streamlit(server.url, Path(folder), script, *STOCK) as stock,
            streamlit(server.url, Path(folder), script) as tuned,
            ExitStack() as others,
        ):
            contenders = {
                "Play page": (game.url, play_round),
                "one button, stock": (stock.url, button_round),
                "one button, tuned": (tuned.url, button_round),
            }
            if options.before:
                before = others.enter_context(site_of(options.before, Path(folder, "before")))
                contenders["Play page, before"] = (before.url, play_round)
            race(contenders, rounds)


if __name__ == "__main__":
    main()
