import json
import signal
from random import Random

from playwright.sync_api import expect

from echoes import masyu
from tests.masyu.support import ADDRESS
from tests.web.hand import commands_played, double_tap, press, settle, tap

EMPTY = "\n".join(["W" + "." * 24, *["." * 25] * 24])


def paste(page, text):
    page.get_by_label("Address").fill(text)
    page.keyboard.press("Enter")


def open_text(page, text, rows):
    page.goto("/masyu")
    expect(page.locator("#masyu-board")).to_be_visible()
    press(page, "Open a board")
    page.get_by_label("Or paste it").fill(text)
    page.keyboard.press("Control+Enter")
    press(page, "Open the text")
    expect(page.get_by_label(f"Masyu board of {rows} rows")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("stPopoverBody")).to_have_count(0)


def point(page, row, column):
    return page.locator("#masyu-board").evaluate(
        "(svg, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());"
        " return [p.x, p.y]; }",
        [column, row],
    )


def drag(page, *cells, button="left"):
    """Drag fast: the browser hears only of the corners."""
    page.mouse.move(*point(page, *cells[0]))
    page.mouse.down(button=button)
    for cell in cells[1:]:
        page.mouse.move(*point(page, *cell))
    page.mouse.up(button=button)
    settle(page)


def painted(page, what="lines"):
    return (page.locator(f".masyu-{what}").get_attribute("d") or "").count("M")


def refereed(page, what="lines"):
    return len(json.loads(page.locator("[data-strokes]").get_attribute("data-strokes"))[what])


def test_a_pasted_board_is_drawn_checked_hinted_and_watched(page):
    page.goto("/masyu")
    story, note = page.get_by_role("log"), page.locator(".masyu-note")
    paste(page, ADDRESS[:-3])
    expect(page.get_by_text("the address is cut off after character 13")).to_be_visible()
    paste(page, ADDRESS)
    expect(page.get_by_label("Masyu board of 6 rows and 8 columns")).to_be_visible()
    drag(page, (0, 1), (0, 3))
    expect(note).to_have_text("The line must turn on the fire stone at (0,2).")
    press(page, "Hint")
    expect(story).to_contain_text("The first wrong line joins (0,2) and (0,3).")
    page.mouse.click(*point(page, 0, 2.5), button="right")
    expect(note).to_contain_text("Drag to draw")
    press(page, "Undo")
    expect(note).to_contain_text("must turn")
    press(page, "Check")
    expect(story).to_contain_text("The line misses the ice stones at (0,4), (3,0), (5,4).")
    press(page, "Watch the solution")
    expect(page.get_by_role("dialog").locator(".masyu-walked")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Export")
    expect(page.get_by_role("dialog")).to_contain_text(ADDRESS)


def test_a_stroke_forgives_a_wobble_fills_gaps_and_is_one_undo(page, server):
    open_text(page, EMPTY, 25)
    random = Random(5)
    (left, y), (right, _) = point(page, 5, 2), point(page, 5, 12)
    page.mouse.move(left, y + 5)
    page.mouse.down()
    for x in range(int(left), int(right), 9):
        page.mouse.move(x, y + 5 + random.uniform(-5, 5))
    page.mouse.move(right, y + 5)
    assert (painted(page), refereed(page)) == (10, 0)
    page.mouse.up()
    # Along that line, which it must not erase, and with a slip to the side at the end.
    drag(page, (4, 6), (5, 6), (5, 20), (9, 20), (9, 20.6))
    assert painted(page) == refereed(page) == 23
    drag(page, (5, 10), (5, 23))
    drag(page, (12, 0), (12, 3), button="right")
    assert commands_played(server, page) == [
        "draw 5 2 east 10",
        "draw 4 6 south 1 draw 5 12 east 8 south 4",
        "erase 5 10 east 10",
        "mark 12 0 east 3",
    ]
    assert (painted(page), painted(page, "crosses")) == (13, 3)
    for left_over in (13, 23, 10, 0):
        press(page, "Undo")
        assert painted(page) == left_over

    drag(page, (8, 8), (8, 10), (10, 10), (10, 8), (8.45, 8))  # barely into the last cell
    expect(page.locator(".masyu-note")).to_contain_text("(0,0)")

    # With the server held, the new board is still on its way during the stroke and the click.
    server.process.send_signal(signal.SIGSTOP)
    try:
        press(page, "New board")
        expect(page.locator('[data-test-script-state="running"]')).to_be_attached()
        drag(page, (1, 1), (1, 3))
        page.get_by_role("button", name="Check").click()
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(page.get_by_label("Masyu board of 7 rows")).to_be_visible()
    settle(page)
    assert commands_played(server, page) == []


def test_one_finger_draws_or_crosses_and_two_draw_nothing(phone, server):
    open_text(phone, "\n".join(row[:8] for row in EMPTY.split()[:8]), 8)
    browser = phone.context.new_cdp_session(phone)

    def swipe(*fingers):
        paths = [[point(phone, *cell) for cell in cells] for cells in fingers]
        for step, points in enumerate(zip(*paths, strict=True)):
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            kind = "touchMove" if step else "touchStart"
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        settle(phone)

    swipe([(2, 1), (2, 2), (2, 5)])
    press(phone, "Cross")
    swipe([(4, 1), (4, 2), (4, 3)])
    expect(phone.get_by_role("log")).to_contain_text("mark")
    swipe([(6, 3), (6, 2), (6, 0)], [(6, 4), (6, 5), (6, 7)])
    browser.send("Emulation.resetPageScaleFactor")
    phone.get_by_role("button", name="Scroll").dispatch_event("click")
    expect(phone.locator('[data-tool="scroll"]')).to_be_attached()
    swipe([(7, 3), (5, 3), (3, 3)])
    assert commands_played(server, phone) == ["draw 2 1 east 4", "mark 4 1 east 2"]


def test_spells_are_cast_by_key_and_by_click_and_a_seed_is_the_command_lines(page):
    page.set_viewport_size({"width": 390, "height": 800})
    open_text(page, "WN.\n...\n.N.", 3)
    press(page, "Export")
    expect(page.get_by_role("tabpanel").first).to_contain_text("N")
    expect(page.get_by_role("dialog")).not_to_contain_text("Not possible")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page.get_by_label("freeze (2,1)"))
    expect(page.get_by_text("Mana 10 of 20, 10 set aside")).to_be_visible()
    for key in ("ArrowRight", "i", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_text("Mana 0 of 20")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    drag(page, (1, 2), (2, 2), (2, 0), (0, 0))
    expect(page.locator(".masyu-note")).to_have_text("The circle is complete.")

    double_tap(page.get_by_role("button", name="Kind of board"))
    page.get_by_label("Seed").fill("7")
    page.keyboard.press("Enter")
    expect(page.get_by_text("--size 7x7 --seed 7 --difficulty hard")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "New board")
    expect(page.get_by_label("Masyu board of 7 rows and 7 columns")).to_be_visible()
    press(page, "Export")
    address = masyu.write_board(masyu.generate(7, 7, 7), "puzzlink")
    expect(page.get_by_role("dialog")).to_contain_text(address)
