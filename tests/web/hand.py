"""A player's hand. It pauses as a person does, since the page ignores a hasty second click."""

import re

from echoes.link.remote import Remote

# Real pauses would take most of the tests' time, so this puts the events' clock forward.
PAUSE = """() => {
  if (!window.echoesTab || window.echoesTab.busy()) return false;
  const earlier = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const get = function () { return earlier.call(this) + 1000; };
  return Boolean(Object.defineProperty(Event.prototype, "timeStamp", {get}));
}"""


def settle(page):
    """Wait until every command is answered."""
    page.wait_for_selector("body:not([data-busy])", state="attached")


def rest(page):
    """Wait until a click anywhere would count."""
    page.wait_for_function(PAUSE)


def tap(target, **how):
    rest(target.page)
    target.click(**how)
    settle(target.page)


def press(within, name):
    tap(within.get_by_role("button", name=name, exact=True).first)


def centre(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(target):
    point = centre(target)
    rest(target.page)
    target.page.mouse.dblclick(*point, delay=40)
    settle(target.page)


def say(page, *lines):
    """Type the lines as fast as the browser takes them, and wait only at the end."""
    page.get_by_label("Command").focus()
    for line in lines:
        page.keyboard.insert_text(line)
        page.keyboard.press("Enter")
    settle(page)


def game_id(page):
    page.wait_for_url(re.compile(r"game=\w+"))
    return page.url.split("game=")[1]


def commands_played(server, page):
    transcript = Remote(server.url).ask("transcript", id=game_id(page))
    return re.findall(r"^> (.*)", transcript["text"], re.MULTILINE)
