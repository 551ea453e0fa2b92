"""The classic rules, against recorded walkthroughs and against a second model of them."""

import random

import pytest

from echoes import Game
from tests.game.support import WALKTHROUGHS, commands_for, position

EXITS = {
    "entrance_hall": {"east": "guard_post"},
    "guard_post": {"north": "armory", "east": "library", "west": "entrance_hall"},
    "armory": {"south": "guard_post"},
    "library": {"west": "guard_post", "south": "shrine"},
    "shrine": {"north": "library", "west": "treasure_chamber", "south": "exit_gate"},
    "treasure_chamber": {"east": "shrine"},
    "exit_gate": {"north": "shrine"},
}


def path(start, goal, came_from=None):
    if start == goal:
        return [start]
    for room in set(EXITS[start].values()) - {came_from}:
        if rest := path(room, goal, start):
            return [start, *rest]
    return None


class Model:
    """The planning Warden's game, written a second time from the rules alone."""

    def __init__(self):
        self.room, self.warden, self.post = "entrance_hall", "guard_post", "treasure_chamber"
        self.turn, self.health, self.carried = 0, 100, set()
        self.stone_taken, self.ritual_done, self.ending = False, False, None

    def play(self, command):
        verb, _, noun = command.lower().partition(" ")
        self.turn += 1
        if verb == "go":
            self.room = EXITS[self.room][noun]
        elif verb in ("take", "drop"):
            self.carried ^= {noun}
            self.stone_taken |= noun == "soulstone"
        elif verb == "perform":
            self.ritual_done = self.carried >= {"candle", "tome", "soulstone"}
            if not self.ritual_done:
                self.ending = "corruption"
                return
        if self.win() and self.warden != self.room:
            self.ending = self.win()
            return
        if not (verb == "go" and self.warden == self.room):
            self.warden_steps()
        if self.warden == self.room:
            self.health = max(0, self.health - (15 if "shield" in self.carried else 50))
        late = "out_of_time" if self.turn == 25 else None
        self.ending = "slain" if self.health == 0 else self.win() or late

    def win(self):
        if self.room == "exit_gate" and not self.stone_taken:
            return "escape"
        if self.room == "exit_gate" and self.ritual_done and "soulstone" in self.carried:
            return "ritual"
        return None

    def warden_steps(self):
        goal = self.room if "soulstone" in self.carried else self.post
        goal = "exit_gate" if self.room in ("shrine", "exit_gate") else goal
        self.warden = path(self.warden, goal)[:2][-1]
        posts = {"treasure_chamber": "guard_post", "guard_post": "treasure_chamber"}
        self.post = posts.get(self.warden, self.post)


@pytest.mark.parametrize(("planner", "ending"), WALKTHROUGHS)
def test_every_turn_of_the_walkthrough_holds(planner, ending):
    game = Game(planner=planner, reveal=True)
    for row in WALKTHROUGHS[planner, ending]:
        view = game.send(row["command"] + ".")
        seen = [view.turn, view.room, view.warden.room, view.health, view.ending or "-"]
        names = ["turn", "room", "warden", "health", "ending"]
        assert [str(value) for value in seen] == [row[name] for name in names]


def test_random_games_agree_with_a_second_model():
    game, chance, endings = Game(reveal=True), random.Random(7), set()
    for _ in range(250):
        view, model = game.restart(), Model()
        script = [row["command"] for row in WALKTHROUGHS["pyperplan", "ritual"]]
        script = [line.translate(str.maketrans("(_", "  ", ")")) for line in script]
        script = script[: chance.randrange(len(script))]  # chance alone rarely gets that far
        while not view.ending:
            command = script.pop(0) if script else chance.choice(view.commands)
            view = game.send(command)
            model.play(command)
            assert view.ok
            assert (view.room, view.warden.room, view.health, view.ending) == (
                (model.room, model.warden, model.health, model.ending)
            )
            assert set(view.inventory) == model.carried
            beside = [way for way, room in EXITS[view.room].items() if room == model.warden]
            assert view.ending or [view.warden.direction] == (beside or [None])
        endings.add(view.ending)
    assert endings == {"escape", "ritual", "slain", "corruption", "out_of_time"}


def test_undo_and_redo_pass_through_every_position_even_after_an_ending():
    game = Game(reveal=True)
    seen = [position(game.view)] + [position(game.send(line)) for line in commands_for("ritual")]
    assert [position(game.send("undo")) for _ in seen[1:]] == seen[-2::-1]
    assert not game.send("undo").ok
    assert [position(game.send("redo")) for _ in seen[1:]] == seen[1:]
    assert not game.send("redo").ok


def test_a_new_move_leaves_nothing_to_redo():
    game = Game()
    game.send("wait. wait. undo. take candle")
    assert not game.send("redo").ok


def test_undo_clears_the_cached_plan():
    game = Game(reveal=True)
    assert [game.send("wait").warden.source for _ in range(2)] == ["planner", "cache"]
    assert game.send("undo").warden.plan == []
    assert game.send("wait").warden.source == "planner"


def test_after_an_ending_only_free_commands_work():
    game = Game()
    assert game.send("east. east").ending == "slain"
    refused = game.send("wait")
    assert (refused.ok, refused.turn, refused.commands) == (False, 2, [])
    assert position(game.restart()) == position(Game().view)
