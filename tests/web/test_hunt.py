"""The Hunt, and the Warden that listens, on the Play page in Chromium."""

import re
import signal

from playwright.sync_api import expect

from echoes import hunt
from echoes.link.remote import Remote
from tests.web.hand import commands_played, game_id, press, say, settle, tap

GALLERY = """
format(2). start(a). turn_limit(20).
room(a, "Porch", "Bare."). room(b, "Hall", "Bare."). room(c, "Aisle", "Bare.").
room(d, "Choir", "Bare."). room(e, "Crypt", "Bare."). room(f, "Tomb", "Bare.").
room(g, "Vestry", "Bare.").
passage(a, east, b). passage(b, east, c). passage(c, east, d). passage(d, east, e).
passage(e, east, f). passage(b, north, g).
door(oak, "oak door", b, g). hiding_place(arras, "arras", g, "Deep.").
item(cup, "cup", a, "Tin."). item(crown, "crown", a, "Gold."). treasure(crown).
landmark(f, [], "the tomb").
warden(f, 100). listener(1000). posts([f]).
ending(out, win, "Out", [in(f), carrying(crown)], "Out.").
"""


def test_each_stealthy_deed_shows_its_noise_and_the_mind_answers_it(page, server):
    game = Remote(server.url).ask("new", options={"world_text": GALLERY})["id"]
    page.goto(f"/?game={game}")
    expect(page.get_by_role("status")).to_have_text("It is wandering")
    expect(page.locator(".bearings")).to_have_text("the tomb")
    walk = page.locator(".pad").get_by_role("button", name="go east")
    expect(walk).to_have_text("2")
    walk.hover()
    expect(page.locator(".earshot:visible")).to_have_attribute("data-preview", "go east")

    press(page.locator(".foot"), "take cup")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.get_by_role("img", name="Breath for 2 rooms")).to_be_visible()
    tap(page.locator('[data-room="a"] .shade'), button="right")
    assert commands_played(server, page)[-2:] == ["sneak east", "sneak west"]
    say(page, "undo")
    expect(page.locator(".noise")).to_have_count(0)
    press(page, "throw cup east")
    expect(page.locator(".noise .rim")).not_to_have_count(0)
    expect(page.get_by_role("status")).not_to_contain_text("wandering")
    expect(page.locator(".heat")).to_have_count(0)

    tap(page.get_by_role("switch"))
    expect(page.locator(".reason")).to_contain_text("It heard the cup clatter")
    belief = Remote(server.url).ask("view", id=game)["warden"]["belief"]
    room = max(belief, key=belief.get)
    expect(page.locator(f'[data-room="{room}"] .chance')).to_have_text(f"{belief[room]:.0%}")
    expect(page.locator(".plan .goal")).not_to_have_count(0)

    say(page, "undo")
    for _ in range(2):
        tap(page.locator('[data-room="g"] .shade'))
    press(page.locator(".actions"), "close oak door")
    press(page.locator(".actions"), "hide")
    expect(page.get_by_role("img", name="You, hidden")).to_be_visible()
    press(page, "listen")
    assert commands_played(server, page)[-5:] == [
        "open oak door", "go north", "close oak door", "hide", "listen",
    ]  # fmt: skip

    # It comes from five rooms off to see what fell, and finds someone standing there.
    press(page, "Zoom out")
    say(page, "restart", "take cup", "throw cup east", "go east", *["wait"] * 12)
    tap(page.get_by_role("button", name="How it caught you"))
    expect(page.locator(".reason")).to_contain_text("It heard")
    expect(page.get_by_label("Zoom out")).to_have_attribute("data-command", "@zoom -1")
    bars = page.locator(".peril-chart i").evaluate_all("all => all.map(bar => bar.className)")
    first = [next(n for n, bar in enumerate(bars) if mark in bar) for mark in ("now", "struck")]
    assert first[0] == first[1] - 2


def test_a_hunt_is_won_on_a_phone_scored_and_replayed_from_its_side(phone, server):
    games = ((seed, hunt.play(hunt.dungeon(seed, "easy"), "careful")) for seed in range(1, 20))
    seed, played = next(game for game in games if game[1].won)
    phone.goto("/")
    press(phone, "Begin a hunt")
    press(phone, "Easy")
    phone.get_by_label("Seed").fill("soon")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("a seed is a whole number")

    # A slow start outlasts the browser's patience, and it asks again from the old address.
    phone.get_by_label("Seed").fill(str(seed))
    server.process.send_signal(signal.SIGSTOP)
    try:
        phone.keyboard.press("Enter")
        phone.wait_for_timeout(1700)
    finally:
        server.process.send_signal(signal.SIGCONT)
    settle(phone)
    expect(phone.locator(".errand")).to_have_text("0 of 3 treasures")
    say(phone, *played.commands[:-1])
    expect(phone.locator(".errand")).to_contain_text("make for the way out")
    phone.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 0)")
    fold = phone.locator(".tools").bounding_box()["y"]
    for chip in phone.locator(".pad button").all():
        box = chip.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= fold
    press(phone.locator(".actions"), played.commands[-1])

    score = played.views[-1].score
    expect(phone.locator(".ending")).to_contain_text(f"scored {score}. That is your best on easy")
    turn = re.search(r"\d+", phone.locator(".call .label").inner_text())[0]
    tap(phone.locator(".call"))
    expect(phone.locator(".reason")).to_contain_text("The closest call.")
    expect(phone.locator(".peril-chart .closest.now")).to_have_count(1)
    expect(phone.locator(".moment .label")).to_have_text(f"Turn {turn}")
    tap(phone.locator(".peril-chart i").first)
    press(phone, "Next")
    expect(phone.locator(".moment code")).to_have_text(played.commands[0])
    expect(phone.locator(".heat")).not_to_have_count(0)
    expect(phone.locator(".mind")).to_contain_text("turn 1")
    assert phone.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")

    press(phone, "Close")
    press(phone, "Another hunt")
    tap(phone.locator(".scores button", has_text=f"seed {seed}"))
    expect(phone.get_by_role("log")).to_contain_text(f"(hunt {seed}, easy)")
    expect(phone.locator(".score")).to_have_text("0")
    press(phone, "Worlds")  # at the foot of the page
    expect(phone.get_by_role("heading", name="Worlds")).to_be_in_viewport()


def test_the_written_worlds_are_offered_with_either_warden(page):
    page.goto("/")
    press(page, "Campaign")
    classic = game_id(page)
    press(page, "Play against the listener")
    expect(page.locator(".pad")).to_be_visible()
    assert game_id(page) != classic
    press(page, "Games")
    expect(page.locator(".shelf button").first).to_contain_text("Watch, against the listener")

    press(page, "Worlds")
    press(page.get_by_role("group", name="The Middle Watch"), "Against the listener")
    expect(page.get_by_role("switch")).to_contain_text("The Mate's mind")
    expect(page.locator(".pad")).to_be_visible()

    press(page, "Worlds")
    press(page.get_by_role("group", name="Cloak of Darkness"), "Play")
    expect(page.get_by_role("switch")).to_have_count(0)
    for command in ("go west", "put .* on .*hook", "go east", "go south"):
        tap(page.locator(".actions").get_by_role("button", name=re.compile(command)))
    tap(page.get_by_role("button", name=re.compile("read .*message")).first)
    expect(page.locator(".ending")).to_contain_text("Victory")
