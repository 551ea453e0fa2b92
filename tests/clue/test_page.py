from playwright.sync_api import expect

from tests.web.hand import press


def tap(page, name, group=None):
    within = page.get_by_role("group", name=group) if group else page
    press(within, name)


def test_a_game_is_kept_on_a_phone_and_survives_a_reload(page):
    page.set_viewport_size({"width": 360, "height": 740})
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


def test_resume_opens_the_later_of_two_games_by_the_same_players(page):
    for hand in ("white rope knife hall study plum", "green rope knife hall study plum"):
        page.goto("/clue")
        page.get_by_text("Or bring a log").click()
        log = f"players: Al, Bo, Cy\nme: Al\nhand: {hand}\n".encode()
        page.locator("input[type=file]").set_input_files(
            {"name": "log.txt", "mimeType": "text/plain", "buffer": log}
        )
        tap(page, "Go on with it")
        expect(page.get_by_role("table", name="Notebook")).to_be_visible()
    page.goto("/clue")
    tap(page, "Resume")
    expect(page.get_by_label("Al has Mr Green")).to_be_visible()


def test_the_table_is_played_by_clicks_beside_the_notebook(page):
    page.goto("/clue")
    page.get_by_text("Play the computer").click()
    expect(page.get_by_text("Your turn: pick one of each")).to_be_visible()
    for card in ("Professor Plum", "Rope", "Hall"):
        tap(page, card)
    tap(page, "Suggest")
    expect(page.get_by_role("log")).to_contain_text("You suggest Professor Plum, Rope, Hall")
    expect(page.get_by_role("table", name="Notebook")).to_be_visible()
