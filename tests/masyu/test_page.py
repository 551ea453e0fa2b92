from playwright.sync_api import expect

from tests.masyu.support import ADDRESS
from tests.web.hand import press as tap


def paste(page, text):
    page.get_by_label("Address").fill(text)
    page.keyboard.press("Enter")


def point(page, row, column):
    return page.locator("#masyu-board").evaluate(
        "(svg, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());"
        " return [p.x, p.y]; }",
        [column, row],
    )


def drag(page, *cells):
    page.mouse.move(*point(page, *cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*point(page, *cell), steps=4)
    page.mouse.up()


def test_a_pasted_board_is_drawn_checked_hinted_and_watched(page):
    page.goto("/masyu")
    story, note = page.get_by_role("log"), page.locator(".masyu-note")
    paste(page, ADDRESS[:-3])
    expect(page.get_by_text("the address is cut off after character 13")).to_be_visible()
    paste(page, ADDRESS)
    expect(page.get_by_label("Masyu board of 6 rows and 8 columns")).to_be_visible()
    drag(page, (0, 1), (0, 2), (0, 3))
    expect(note).to_have_text("The line must turn on the fire stone at (0,2).")
    tap(page, "Hint")
    expect(story).to_contain_text("The first wrong line joins (0,2) and (0,3).")
    page.mouse.click(*point(page, 0, 2.5), button="right")
    expect(note).to_contain_text("Drag to draw")
    tap(page, "Undo")
    expect(note).to_contain_text("must turn")
    tap(page, "Check")
    expect(story).to_contain_text("The line misses the ice stones at (0,4), (3,0), (5,4).")
    tap(page, "Watch the solution")
    expect(page.get_by_role("dialog").locator(".masyu-walked")).to_be_visible()
    page.keyboard.press("Escape")
    tap(page, "Export")
    expect(page.get_by_role("dialog")).to_contain_text(ADDRESS)


def test_spells_are_cast_by_key_and_by_click_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto("/masyu")
    tap(page, "Open a board")
    page.get_by_label("Or paste it").fill("WN.\n...\n.N.")
    tap(page, "Open the text")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Masyu board of 3 rows and 3 columns")).to_be_visible()
    page.get_by_label("freeze (2,1)").click()
    expect(page.get_by_text("Mana 10 of 20, 10 set aside")).to_be_visible()
    for key in ("ArrowRight", "i", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_text("Mana 0 of 20")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    drag(page, (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0))
    expect(page.locator(".masyu-note")).to_have_text("The circle is complete.")
    tap(page, "New board")
    expect(page.get_by_label("Masyu board of 7 rows and 7 columns")).to_be_visible()
