import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from echoes.support.paths import ROOT
from tests.web import hand
from tests.web.hand import double_tap, press

SAMPLES = ROOT / "tests" / "samples" / "clue"
HEAD = "players: Al, Bo, Cy\nme: Al\nhand: white rope knife hall study plum\n"
GLIMPSES = ["Bo has green", "Cy has wrench", "Bo has lounge", "Cy has kitchen"]
PHONE = {"width": 360, "height": 740}


@pytest.fixture
def logs(server):
    folder = Path(server.environment["ECHOES_HOME"], "clue")
    folder.mkdir(exist_ok=True)
    return folder


def bring(page, logs, name, text):
    file = logs / f"{name}.txt"
    file.write_text(text)
    page.goto(f"/clue?log={name}")
    expect(notebook(page)).to_be_visible()
    return file


def turns(file):
    return file.read_text().splitlines()[3:]


def notebook(page):
    return page.get_by_role("table", name="Notebook")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, name, group=None):
    within = page.get_by_role("group", name=group) if group else page
    press(within, name)


def test_a_game_is_kept_on_a_phone_and_survives_a_reload(page):
    page.set_viewport_size(PHONE)
    page.goto("/clue")
    page.get_by_label("Players in turn order").fill("Ann, <b>Bo, Cy, Di, Ed, Flo")
    page.keyboard.press("Enter")
    for card in ("Mrs White", "Rope", "Study"):
        page.get_by_text(card, exact=True).click()
    tap(page, "Start the game")
    tap(page, "Cy", "Who showed")
    tap(page, "Miss Scarlet", "Which card was shown")
    expect(page.get_by_text("Saved: Ann suggests scarlet, knife, hall: Cy shows")).to_be_visible()
    for card in ("Mrs White", "Rope", "Lounge"):
        tap(page, card)
    expect(page.get_by_text("If it comes to you, show")).to_be_visible()
    tap(page, "Di", "Who showed")
    expect(page.get_by_text("Saved: <b>Bo suggests white, rope, lounge: Di")).to_be_visible()
    page.reload()
    press(page, "Di has Lounge")
    expect(page.get_by_text("Why Di has Lounge")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    page.get_by_label("A whole turn").fill("cy has lounge")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Lines 7 and 8 conflict")).to_be_visible()
    tap(page, "Edit line 8")
    tap(page, "Delete")
    expect(page.get_by_role("table", name="Notebook")).to_be_visible()


def test_a_double_tap_acts_once_and_undo_outlasts_a_restart(page, logs, server):
    file = bring(page, logs, "doubled", HEAD + "\n".join(GLIMPSES))
    tap(page, "Cy", "Player")
    for card in ("Mrs Peacock", "Revolver", "Library"):
        tap(page, card)
    double_tap(button(page, "Nobody"))
    asked = "Cy suggests peacock, revolver, library: nobody shows"
    tap(page, "Edit line 5")
    double_tap(button(page, "Delete"))
    expect(page.get_by_text("Done: deleting 'Cy has wrench'")).to_be_visible()
    assert turns(file) == [GLIMPSES[0], *GLIMPSES[2:], asked]

    server.kill()
    server.start()
    page.reload()
    double_tap(button(page, "Undo"))
    expect(page.get_by_text("Undone: deleting 'Cy has wrench'")).to_be_visible()
    assert turns(file) == [*GLIMPSES, asked]
    tap(page, "Redo")
    expect(page.get_by_text("Redone: deleting 'Cy has wrench'")).to_be_visible()
    expect(button(page, "Redo")).to_be_disabled()


def test_a_stale_tab_deletes_nothing(page, logs, window):
    file = bring(page, logs, "shared", HEAD + "\n".join(GLIMPSES))
    tap(page, "Edit line 5")
    with window.new_page() as other:
        other.goto(page.url)
        tap(other, "Edit line 4")
        tap(other, "Delete")
        expect(other.get_by_text("Done: deleting")).to_be_visible()
    tap(page, "Delete")
    expect(page.get_by_role("alert")).to_contain_text("changed in another tab")
    expect(page.get_by_text(GLIMPSES[0], exact=False)).to_have_count(0)
    assert turns(file) == GLIMPSES[1:]


def test_each_browser_resumes_its_own_games_and_released_logs_are_found(page, phone, logs):
    shutil.copy(SAMPLES / "format-1.txt", logs / "2026-01-02-0304-abcdef.txt")
    for card in ("white", "green"):
        page.goto("/clue")
        page.get_by_text("Or bring a log").click()
        log = HEAD.replace("white", card).replace("Al", "Una").encode()
        page.locator("input[type=file]").set_input_files(
            {"name": "log.txt", "mimeType": "text/plain", "buffer": log}
        )
        tap(page, "Go on with it")
        expect(notebook(page)).to_be_visible()
    tap(page, "Games")
    listed = page.get_by_role("group", name="Resume").get_by_role("button")
    expect(listed).to_contain_text(["0 turns · holding Mr Green", "holding Mrs White"])
    page.go_back()
    expect(page.get_by_label("Una has Mr Green")).to_be_visible()
    tap(page, "Games")
    hand.tap(listed.last)
    expect(page.get_by_label("Una has Mrs White")).to_be_visible()

    phone.goto("/clue")
    phone.get_by_text("Or bring a log").tap()
    tap(phone, "Find games of the terminal or an earlier release")
    released = phone.locator("[data-command='resume 2026-01-02-0304-abcdef']")
    expect(released).to_be_visible()
    expect(phone.get_by_text("Una")).to_have_count(0)
    hand.tap(released)
    with phone.expect_download() as download:
        hand.tap(phone.get_by_role("link", name="Download"))
    assert download.value.path().read_text() == (SAMPLES / "format-1.txt").read_text()


def test_six_long_names_fit_a_phone_and_can_be_corrected(phone, logs):
    phone.set_viewport_size(PHONE)
    names = ["Alexandra", "Alexander", "Christopher A", "Christopher B", "Grandma Josephine", "Max"]
    text = (SAMPLES / "6-players-12-turns.txt").read_text()
    file = bring(phone, logs, "six", re.sub(r"P(\d)", lambda seat: names[int(seat[1]) - 1], text))
    heads = notebook(phone).get_by_role("columnheader")
    expect(heads).to_have_text([*names, "Envelope"])
    boxes = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    assert heads.evaluate_all(boxes)[-1]["right"] <= PHONE["width"]
    assert phone.locator(".clue-grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
    chips = phone.locator(".clue .chip").evaluate_all(boxes)
    assert min(min(chip["width"], chip["height"]) for chip in chips) >= 44
    assert button(phone, "Undo").evaluate_all(boxes)[0]["bottom"] <= PHONE["height"]

    hand.rest(phone)
    point = hand.centre(button(phone, "Undo"))
    touches = phone.context.new_cdp_session(phone)
    start = time.time()
    # The touches carry their own times, so a slow machine cannot draw them apart.
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        fingers = [{"x": point[0], "y": point[1]}] if kind == "touchStart" else []
        touch = {"type": kind, "touchPoints": fingers, "timestamp": start + step / 25}
        touches.send("Input.dispatchTouchEvent", touch)
    expect(phone.get_by_text("Undone: adding 'Max suggests")).to_be_visible()
    tap(phone, "Redo")
    expect(phone.get_by_text("Redone: adding 'Max suggests")).to_be_visible()
    tap(phone, "Correct a name")
    box = phone.get_by_label("Name of Alexander")
    box.fill("Max")
    for _ in range(2):
        box.press("Enter")
        hand.settle(phone)
        expect(phone.get_by_role("alert")).to_contain_text("two players are called Max")
        expect(box).to_have_value("Max")
    box.fill("Sasha")
    phone.keyboard.press("Enter")
    expect(heads.nth(1)).to_have_text("Sasha")
    assert file.read_text().count("Sasha") == text.count("P2")


def test_the_table_plays_one_suggestion_for_a_double_tap_and_keeps_the_old_deal(page, server):
    page.goto("/clue")
    page.get_by_text("Play the computer").click()
    expect(page.get_by_text("Your turn: pick one of each")).to_be_visible()
    for card in ("Professor Plum", "Rope", "Hall"):
        tap(page, card)
    double_tap(button(page, "Suggest"))
    expect(page.get_by_role("log")).to_contain_text("You suggest Professor Plum, Rope, Hall")
    expect(notebook(page)).to_be_visible()
    assert len(hand.commands_played(server, page)) == 1

    hand.tap(page.get_by_role("button", name="New deal"))
    tap(page, "Deal")
    expect(page.get_by_role("log")).not_to_contain_text("You suggest")
    page.go_back()
    expect(page.get_by_role("log")).to_contain_text("You suggest Professor Plum, Rope, Hall")
