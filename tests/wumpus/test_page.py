import json

from playwright.sync_api import expect

from tests.web.hand import commands_played, double_tap, press, say, settle, tap
from tests.wumpus.support import NINE_MOVES, SAMPLES


def open_file(page, text):
    page.goto("/wumpus")
    expect(page.get_by_label("The cave", exact=True)).to_be_visible()
    page.wait_for_url("**game=*")
    first_cave = page.url
    press(page, "Open a cave")
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page).not_to_have_url(first_cave)
    close_popover(page)


def close_popover(page):
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("stPopoverBody")).to_have_count(0)


def test_a_cave_is_walked_questioned_and_undone(page, server):
    open_file(page, NINE_MOVES.read_text())
    double_tap(page.get_by_role("button", name="→").first)
    expect(page.get_by_label("Cell (3, 1)")).to_contain_text("56%")
    tap(page.get_by_label("Walk to (1, 2)"))
    tap(page.get_by_label("Cell (3, 1)"))
    expect(page.get_by_role("region", name="Proof")).to_contain_text("(3, 1) holds a pit.")
    for key in ("Down", "Right", "Right", "Right"):
        page.keyboard.press(f"Arrow{key}")
    settle(page)
    expect(page.get_by_role("alertdialog")).to_contain_text("(3, 1) is sure to hold a pit.")
    assert commands_played(server, page) == ["east", "go to 1 2", "south", "east"]
    press(page, "Walk in anyway")
    expect(page.get_by_text("You died.")).to_be_visible()
    press(page, "Undo")
    press(page, "Hint")
    expect(page.get_by_role("log")).to_contain_text("(2, 2) is proved safe")
    expect(page.get_by_role("log")).not_to_contain_text("? within reach")


def test_on_a_phone_a_tap_only_chooses_and_the_moves_are_in_reach(phone, server):
    open_file(phone, NINE_MOVES.read_text())
    for chip in phone.locator(".wu-moves button, .tools button").all():
        box = chip.bounding_box()
        assert min(box["width"], box["height"]) >= 40
        assert box["y"] + box["height"] <= phone.viewport_size["height"]
    cell = phone.get_by_label("Cell (2, 1)")
    box = cell.bounding_box()
    tap(cell, position={"x": box["width"] / 2, "y": box["height"] * 0.83})
    expect(phone.locator(".wu-caption")).to_contain_text("(2, 1)")
    expect(phone.locator(".wu-caption")).to_be_in_viewport()
    assert commands_played(server, phone) == []
    press(phone, "Walk there")
    assert commands_played(server, phone) == ["go to 2 1"]
    say(phone, "go to 1 2")
    press(phone, "No help")
    tap(phone.get_by_label("Cell (3, 1)"))
    press(phone, "Walk there")
    expect(phone.get_by_role("alertdialog")).to_contain_text("(3, 1) is sure to hold a pit.")


def test_a_record_outlives_a_reload_ignores_keys_and_tells_its_fault(page, server):
    record = json.loads((SAMPLES / "game-1.jsonl").read_text())
    record |= {"actions": record["actions"][:3], "fault": "mine.py:7: oops", "score": -1003}
    open_file(page, json.dumps(record))
    press(page, "Step")
    page.keyboard.press("ArrowUp")
    page.reload()
    expect(page.get_by_text("Action 2 of")).to_be_visible()
    assert commands_played(server, page) == ["act forward"]
    say(page, "north")
    expect(page.get_by_role("note")).to_contain_text("your own game now")
    expect(page.get_by_text("best plays")).to_have_count(0)
    press(page, "Restart")
    press(page, "Run")
    expect(page.get_by_text("best forfeited the game: mine.py:7: oops")).to_be_visible()
    expect(page.get_by_text("Score -1003")).to_be_visible()


def test_nothing_in_a_file_is_dropped_in_silence_and_the_rules_are_remembered(page):
    open_file(page, "NEW 4\nW 4 4\nG 3 3\nEND\nNEW 4\nW 2 1\nG 3 3\nEND\n")
    expect(page.get_by_role("note")).to_contain_text("Cave 1 of 2")
    press(page, "Open a cave")
    page.get_by_label("Which of its 2 caves").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_text("the Wumpus is near")).to_be_visible()
    close_popover(page)
    press(page, "Kind of cave")
    expect(page.get_by_role("checkbox")).to_be_checked()
    page.get_by_text("simple: no arrow").click()
    close_popover(page)
    press(page, "New cave")
    expect(page.locator(".wu-head")).to_contain_text("simple rules")

    open_file(page, "- - W\n- - -\nA G -\n")
    expect(page.get_by_text("gold is next door")).to_be_visible()
    open_file(page, "4 4\n3 3\n2 2\n2\n1 3\n4 1\n")
    expect(page.get_by_role("note")).to_contain_text("1 pit off the board")
