"""The Play page in Chromium. Loading it is the costly part, so each test tells a long story."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from echoes.link.remote import Remote
from echoes.support.paths import ROOT
from tests.web.hand import commands_played, game_id, press, say, settle, tap

CAMPAIGN_WIN = ROOT / "tests/samples/campaign/win.txt"
RITUAL_BY_CLICKS = [
    "candle", "guard_post", "armory", "shield", "guard_post", "library", "tome", "shrine",
    "treasure_chamber", "Soulstone", "shrine",
]  # fmt: skip


def overflow(page):
    return page.get_by_test_id("stMain").evaluate(
        "main => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]"
    )


def test_a_win_by_clicks_its_ending_screen_and_its_replay(page):
    page.goto("/")
    expect(page.locator(".room")).to_have_count(2)
    expect(page.get_by_role("img", name="The Warden")).to_be_visible()
    assert overflow(page) == [0, 0]
    for target in RITUAL_BY_CLICKS:
        tap(page.locator(f'[data-room="{target}"] .shade, .thing[aria-label="{target}"]'))
    press(page, "perform ritual")
    tap(page.locator('[data-room="exit_gate"]'))

    ending = page.locator(".ending")
    expect(ending).to_contain_text("Victory")
    expect(ending).to_contain_text("You took 13 turns. That is the best known")
    expect(ending).to_contain_text("Endings found: 1 of 5")
    press(page, "Replay on the map")
    expect(page.locator(".moment")).to_contain_text(re.compile("Turn [1-9]"))
    press(page, "Close")
    press(page, "Play again")
    expect(page.locator("#time")).to_have_text("25")


def test_a_death_its_undo_markup_and_a_win_by_typing(page):
    page.goto("/")
    say(page, "go east", "go east")
    expect(page.locator(".ending")).to_contain_text("Defeat")
    press(page, "Take it back")
    expect(page.locator("#health")).to_have_text("50")
    press(page, "Redo")
    expect(page.locator("#health")).to_have_text("0")

    markup = '<img src="x" onerror="document.title=1"> **bold** {} $& 🐉'
    say(page, "restart", markup, "@zoom far")
    expect(page.locator(".said")).to_have_text(["restart", markup, "@zoom far"])
    expect(page.locator(".story img")).to_have_count(0)

    say(page, "wait", "take the candle", "e", "e", "s", "s")
    expect(page.locator(".ending")).to_contain_text("You took 6 turns. The best known")
    expect(page.locator(".ending")).to_contain_text("Endings found: 2 of 5")


def test_fast_keys_apply_once_and_games_outlive_a_reload_and_the_server(page, window, server):
    page.goto("/")
    expect(page.locator("#time")).to_have_text("25")
    keys = {".": "wait", "ArrowRight": "go east", "ArrowLeft": "go west", "ArrowDown": "go south"}
    pressed = [".", *["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowDown"] * 5]
    for key in pressed:
        page.keyboard.press(key)
    settle(page)
    assert commands_played(server, page) == [keys[key] for key in pressed]
    left = page.locator("#time").inner_text()

    with window.new_page() as other:
        other.goto("/")
        say(other, "take candle")
        expect(other.locator("#time")).to_have_text("24")
        assert game_id(other) != game_id(page)

    server.kill()
    try:
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text(f"echoes serve --port {server.port}")
    finally:
        server.start()
    expect(page.locator("#time")).to_have_text(left)
    press(page, "Undo")
    expect(page.locator("#time")).to_have_text(str(int(left) + 1))


def test_the_wardens_mind_and_hints(page, server):
    page.goto("/")
    tap(page.get_by_role("switch", name="The Warden's mind"))
    facts = page.locator(".mind dd")
    expect(facts).to_contain_text(["1", "Treasure Chamber", "not made yet"])
    goal, room = (
        page.locator(each).bounding_box() for each in (".goal", '[data-room="treasure_chamber"]')
    )
    assert room["y"] < goal["y"] < room["y"] + room["height"]
    press(page, "wait")
    expect(facts).to_contain_text(["1", "Treasure Chamber", "fresh", re.compile(r"^\d+$")])
    expect(page.locator(".plan text")).to_have_text(["1", "2", "GOAL"])
    press(page, "wait")
    expect(facts.nth(2)).to_have_text("cached")
    press(page, "Undo")
    expect(facts).to_contain_text(["1", "Treasure Chamber", "not made yet"])
    page.get_by_label("Search").select_option("astar")
    page.get_by_label("Heuristic").select_option("lmcut")
    press(page, "wait")
    expect(facts.nth(2)).to_contain_text("fresh")
    options = Remote(server.url).ask("scene", id=game_id(page))["options"]
    assert (options["search"], options["heuristic"]) == ("astar", "lmcut")
    tap(page.get_by_text("PDDL problem"))
    expect(page.locator(".mind pre")).to_contain_text("(:goal")
    assert overflow(page) == [0, 0]

    press(page, "Restart")
    press(page, "Hint")
    press(page, "Follow the hint")
    expect(page.locator("#time")).to_have_text("24")


def download(page, label):
    with page.expect_download() as started:
        tap(page.get_by_role("button", name=label))
    return Path(started.value.path()).read_text(encoding="utf-8")


def upload(page, label, text, encoding="utf-8"):
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    chooser = page.get_by_test_id("stFileUploader").filter(has_text=label)
    chooser.locator("input").set_input_files(file)


def test_saves_files_and_other_worlds(page):
    page.goto("/?game=lost")
    expect(page.get_by_role("alert")).to_contain_text("Here is a new game")
    say(page, "take candle")
    press(page, "Saves")
    page.get_by_label("Name of the save").fill("lit")
    press(page, "Save")
    page.keyboard.press("Escape")
    press(page, "drop candle")
    expect(page.locator("#here")).to_contain_text("candle")
    press(page, "Saves")
    tap(page.locator(".shelf button", has_text="lit"))
    expect(page.locator("#carried")).to_contain_text("candle")

    press(page, "Download")
    save = download(page, "This game, as a save")
    assert json.loads(save)
    assert "candle" in download(page, "The transcript")
    page.keyboard.press("Escape")

    press(page, "Worlds")
    press(page, "Random dungeon")
    page.get_by_label("Seed").fill("7")
    press(page, "Dig it")
    expect(page.locator("#carried")).to_contain_text("nothing")
    press(page, "Back to the last game")
    expect(page.locator("#carried")).to_contain_text("candle")

    press(page, "Upload")
    upload(page, "A world's text", "format(1).\nroom(hall, 3).\n")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"mine\.txt: .*2", re.DOTALL))
    page.keyboard.press("Escape")
    press(page, "Upload")
    classic = (ROOT / "prolog/worlds/classic.pl").read_text(encoding="utf-8")
    upload(page, "A world's text", classic.replace("Entrance Hall", "Café <b>"), "utf-16")
    expect(page.locator(".place")).to_have_text("Café <b>")

    press(page, "Upload")
    upload(page, "A saved game", save)
    expect(page.locator(".place")).to_have_text("Entrance Hall")
    press(page, "Undo")
    expect(page.locator("#time")).to_have_text("25")


def test_a_campaign_win_on_a_phone_shows_each_chambers_panel(page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto("/")
    press(page, "Campaign")
    expect(page.locator("#time")).not_to_have_text("25")
    stretches = re.split(r"(?m)(^enter .*)", CAMPAIGN_WIN.read_text())
    panel = page.locator(".st-key-chamber .surface")
    for walk, entrance in zip(stretches[::2], stretches[1::2], strict=False):
        say(page, *walk.strip().splitlines(), entrance)
        expect(panel).to_be_visible()
        expect(page.locator(".chart")).to_have_count(0)
        expect(panel.locator(".primary", has_text="Odds")).to_have_count(0)
        assert overflow(page)[0] == 0
    say(page, *stretches[-1].strip().splitlines())
    expect(page.locator(".ending")).to_contain_text("Victory")
    expect(panel).to_have_count(0)
    assert overflow(page)[0] == 0

    won = game_id(page)
    expect(page.locator("nav a")).to_have_text(["Play", "Lab", "Wumpus", "Masyu", "Clue"])
    page.get_by_role("link", name="Wumpus").click()
    expect(page.locator(".st-key-panel .surface .primary", has_text="Odds")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".ending")).to_be_visible()
    assert game_id(page) == won
