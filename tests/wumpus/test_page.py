from playwright.sync_api import expect

from tests.web.hand import press, tap
from tests.wumpus.support import NINE_MOVES, SAMPLES


def open_file(page, file):
    page.goto("/wumpus")
    expect(page.get_by_label("The cave", exact=True)).to_be_visible()
    page.wait_for_url("**game=*")
    first_cave = page.url
    press(page, "Open a cave")
    page.locator("input[type=file]").set_input_files(file)
    expect(page).not_to_have_url(first_cave)


def test_a_cave_is_walked_questioned_and_undone(page):
    open_file(page, NINE_MOVES)
    page.keyboard.press("Escape")
    tap(page.get_by_label("Walk to (2, 1)"))
    expect(page.get_by_label("Cell (3, 1)")).to_contain_text("56%")
    tap(page.get_by_label("Walk to (1, 2)"))
    expect(page.get_by_text("In (1, 2)", exact=True)).to_be_visible()
    tap(page.get_by_label("Cell (3, 1)"))
    expect(page.get_by_role("region", name="Proof")).to_contain_text("(3, 1) holds a pit.")
    tap(page.get_by_label("Walk to (3, 1)"))
    expect(page.get_by_text("You died.")).to_be_visible()
    press(page, "Undo")
    press(page, "Hint")
    expect(page.get_by_role("log")).to_contain_text("(2, 2) is proved safe")
    expect(page.get_by_role("log")).not_to_contain_text("? within reach")


def test_a_recorded_game_is_watched_step_by_step(page):
    open_file(page, SAMPLES / "game-1.jsonl")
    expect(page.get_by_text("Action 1 of")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Step")
    expect(page.get_by_text("Action 2 of")).to_be_visible()
    press(page, "Run")
    expect(page.get_by_text("Action 4 of")).to_be_visible()
