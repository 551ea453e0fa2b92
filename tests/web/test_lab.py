"""From a game to the Lab page, and its arena, in Chromium."""

import csv
import re

from playwright.sync_api import expect

from tests.lab.support import SAMPLES
from tests.web.hand import double_tap, game_id, press, say, tap

COMPARE = "Compare heuristics on this game"


def test_a_games_problems_are_compared_and_a_tasks_costs_are_heeded(page):
    page.goto("/")
    press(page, COMPARE)
    expect(page.get_by_role("alert")).to_contain_text("the Warden has not planned")
    say(page, "wait")
    game = game_id(page)
    double_tap(page.get_by_role("button", name=COMPARE))
    expect(page.get_by_role("row", name="astar+lmcut 1/1")).to_be_visible()
    expect(page.get_by_text("The Warden met 1 problem in Classic")).to_be_visible()
    expect(page.get_by_text("Studies of this browser (1)")).to_be_visible()
    page.go_back()
    expect(page.locator("#time")).to_have_text("24")
    assert game_id(page) == game

    page.go_forward()
    for name in ("fast-downward", "blind", "hmax", "hadd", "hff"):
        press(page, name)
    tap(page.get_by_text("My PDDL files"))
    page.locator("input[type=file]").set_input_files(
        list((SAMPLES / "cases/action-costs").glob("*.pddl"))
    )
    expect(page.get_by_text("2 files uploaded")).to_be_visible()
    press(page, "Run")
    expect(page.get_by_role("columnheader", name="cheapest")).to_be_visible()
    expect(page.get_by_role("row", name="fd:astar+lmcut 1/1 1/1")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("in 1 run: action costs are ignored")
    page.get_by_role("tab", name="Plans").click()
    expect(page.get_by_text("2 steps, at a cost of 4.")).to_be_visible()


def test_the_arena_runs_and_any_game_replays_beside_another_after_a_restart(page, front):
    page.goto("/lab")
    press(page, "The arena")
    expect(page.get_by_text("the deadliest Warden")).to_be_visible()
    for name in ("hmax", "landmark"):
        press(page, name)
    for label, number in (("Dungeons", "2"), ("Nodes a turn", "5")):
        page.get_by_label(label, exact=True).fill(number)
        page.keyboard.press("Enter")
    press(page, "Run")
    page.get_by_role("tab", name="Download").click(timeout=120_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="results.csv").click()
    games = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert [(game["seed"], game["heuristic"], game["think"]) for game in games] == [
        (seed, heuristic, "5") for seed in "12" for heuristic in ("blind", "hff")
    ]

    front.kill()
    front.start()
    page.goto("/lab")
    tap(page.locator(".shelf button", has_text="4 of 4 games played"))
    expect(page.get_by_label("Nodes a turn")).to_have_value("5")
    tap(page.locator(".lab-squares i").last)
    shown = games[3], games[2]
    expect(page.locator(".duel header p")).to_contain_text(
        [f"on turn {game['turns']}." for game in shown]
    )
    page.keyboard.press("ArrowRight")
    expect(page.locator(".moment .label")).to_have_text(["Turn 1"] * 2)
    bars = [side.locator("i") for side in page.locator(".peril-chart").all()]
    tap(max(bars, key=lambda each: each.count()).last)
    expect(page.locator(".moment code")).to_have_text(
        [game["commands"].split(", ")[-1] for game in shown]
    )
    page.get_by_label("Dungeon").select_option("1")
    expect(page.locator(".moment .label")).to_have_text(["Turn 0"] * 2)
    expect(page.locator(".duel header p").first).to_contain_text(f"on turn {games[1]['turns']}.")
    press(page, "◀ Results")
    expect(page.get_by_role("row", name=re.compile(r"^astar\+hff \d 2"))).to_be_visible()
