"""No slip of a finger invents a move or loses a game."""

from playwright.sync_api import expect

from tests.web.hand import commands_played, double_tap, game_id, press, rest, say, settle, tap

# Both clicks fall in one task of the browser, so that no load on the machine can part them.
CLICK_BOTH = "buttons => buttons.forEach(button => button.click())"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def games(page):
    press(page, "Games")
    return page.locator(".shelf button")


def test_a_hasty_click_and_keys_meant_for_a_box_play_nothing(page, server):
    page.goto("/")
    double_tap(button(page, "wait"))
    rest(page)
    page.locator('button:is([data-command="go east"], [data-command="wait"])').evaluate_all(
        CLICK_BOTH
    )
    settle(page)
    assert commands_played(server, page) == ["wait", "go east"]

    tap(page.get_by_role("switch"))
    tap(page.get_by_text("PDDL problem"))
    for box in (page.get_by_role("log"), page.locator(".mind pre")):
        box.focus()
        page.keyboard.press("PageDown")
        page.keyboard.press("ArrowLeft")
    page.get_by_label("Search").focus()
    for _ in range(2):
        page.keyboard.press("ArrowDown")
        settle(page)
    press(page, "Games")
    page.keyboard.press("ArrowLeft")
    settle(page)
    assert [line for line in commands_played(server, page) if line.startswith("go")] == ["go east"]


def test_a_stale_tab_is_refreshed_and_not_obeyed(page, window, server):
    page.goto("/")
    say(page, "wait")
    with window.new_page() as other:
        other.goto(f"/?game={game_id(page)}")
        say(other, "take candle")
    press(page, "go east")
    expect(page.get_by_role("alert")).to_contain_text("moved on in another tab")
    expect(page.locator("#carried")).to_contain_text("candle")
    server.kill()
    server.start()
    press(page, "go east")
    assert commands_played(server, page) == ["wait", "take candle", "go east"]


def test_a_replaced_game_stays_listed_through_reloads_and_restarts(page, server, front):
    page.goto("/")
    say(page, "take candle")
    first = game_id(page)
    press(page, "Restart")
    expect(page.locator("#time")).to_have_text("25")
    press(page, "Back to the last game")
    expect(page.locator("#time")).to_have_text("24")
    double_tap(button(page, "Classic"))
    expect(page.locator("#time")).to_have_text("25")
    page.go_back()
    expect(page.locator("#time")).to_have_text("24")

    page.get_by_role("link", name="Wumpus").click()
    expect(page.get_by_label("The cave", exact=True)).to_be_visible()
    for service in (server, front):
        service.kill()
        service.start()
    page.reload()
    page.get_by_role("link", name="Play").click()
    expect(page.locator("#time")).to_have_text("24")
    assert game_id(page) == first

    page.goto("/")
    expect(games(page).locator("span")).to_have_text(
        ["turn 0, Entrance Hall", "turn 0, Entrance Hall", "turn 1, Entrance Hall"]
    )
    tap(page.locator(".shelf button").last)
    expect(page.locator("#carried")).to_contain_text("candle")

    page.context.clear_cookies()
    page.goto(f"/masyu?game={first}")
    expect(page.get_by_role("alert")).to_contain_text("belongs on the Play page")
    page.goto("/")
    expect(games(page)).to_have_count(0)


def test_a_saves_name_is_never_played_and_restoring_loses_nothing(page, server):
    page.goto("/")
    say(page, "take candle")
    press(page, "Saves")
    names = ["Ch. 2", "Ch. 3", "run 1. wait"]
    for name in (*names, "ch. 2", "x; wait"):
        page.get_by_label("Name of the save").fill(name)
        press(page, "Save")
        if name == "ch. 2":
            expect(page.get_by_role("alert")).to_contain_text("already a save")
    expect(page.get_by_role("alert")).to_contain_text("Not saved: a name is")
    assert commands_played(server, page) == ["take candle"]
    for name in names:
        expect(page.locator(".shelf button", has_text=name)).to_contain_text("Labyrinth, turn 1")

    say(page, "wait")
    press(page, "Saves")
    tap(page.locator(".shelf button", has_text="ch. 3"))
    expect(page.locator("#time")).to_have_text("24")
    press(page, "Back to the last game")
    expect(page.locator("#time")).to_have_text("23")

    page.get_by_role("link", name="Masyu").click()
    expect(page.locator("#masyu-board")).to_be_visible()
    press(page, "Saves")
    expect(page.locator(".drawer")).to_contain_text("Nothing is saved yet")
    say(page, 'restore "ch. 3"')
    expect(page.get_by_role("alert")).to_contain_text("belongs on the Play page")
    expect(page.locator("#masyu-board")).to_be_visible()
