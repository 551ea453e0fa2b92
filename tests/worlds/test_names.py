"""Odd names survive the parser, PDDL, the stock `pyperplan` command and a save."""

import subprocess
import sys
from pathlib import Path

import pytest

from echoes import Game
from echoes.support.paths import PDDL
from tests.worlds.building import play, watch

NAMES = {
    "accents": ["Écurie", "salle_à_manger", "Größe", "cámara", "clé", "côté", "žába", "Åsa"],
    "dots": ["st.mary", "st.john", "no.1", "no.2", "dr.who", "a.b.c", "v1.2", "mr.x"],
    "apostrophes": ["king's", "queen's hall", "o'clock", "l'île", "jo's", "d’or", "'tis", "it's"],
    "scripts": ["地下室", "зал", "αυλή", "🐉", "鍵", "дверь", "שער", "μοχλός"],
    "pddl": ["object", "and", "init", "room", "key", "define", "either", "move"],
    "predicates": ["corridor", "at-warden", "shut", "goal", "holding", "spans", "fits", "works"],
    "syntax": ["a;b", "(c)", "?d", "e - f", "{goal}", "; This turn", "1st", "x-46-y"],
}


def odd_world(names):
    """The Warden needs both the key and the lever to reach the vault."""
    hall, den, shed, vault, key, door, grille, lever = (
        "'" + name.replace("'", "''") + "'" for name in names
    )
    titles = [f'"{name}"' for name in names]
    rooms = " ".join(
        f'room({room}, {title}, ".").'
        for room, title in zip((hall, den, shed, vault), titles, strict=False)
    )
    return f"""format(1). start({hall}). turn_limit(50). {rooms}
        one_way({hall}, down, {den}). passage({den}, west, {shed}). passage({den}, east, {vault}).
        item({key}, {titles[4]}, {shed}, "."). door({door}, {titles[5]}, {den}, {vault}, {key}).
        portcullis({grille}, {titles[6]}, {den}, {shed}).
        lever({lever}, {titles[7]}, {den}, {grille}). warden({den}, 0). posts([{vault}])."""


@pytest.mark.parametrize("kind", NAMES)
def test_the_warden_plans_with_odd_names(kind, tmp_path):
    _, den, shed, vault, key, door, grille, lever = names = NAMES[kind]
    game = Game(world_text=odd_world(names), reveal=True)
    problem = play(game, "pddl").text
    assert watch(game, 6) == [
        f"pull({lever}, {grille}, {den})",
        f"pass({grille}, {den}, {shed})",
        f"fetch({key}, {shed})",
        f"pass({grille}, {shed}, {den})",
        f"unlock({door}, {key}, {den}, {vault})",
        f"pass({door}, {den}, {vault})",
    ]

    file = tmp_path / "problem.pddl"
    file.write_text(problem[problem.index("(define") :], encoding="ascii")
    stock = [Path(sys.executable).with_name("pyperplan"), PDDL / "adversary_domain.pddl", file]
    subprocess.run(stock, check=True, capture_output=True)
    assert len(Path(f"{file}.soln").read_text().splitlines()) == 6


@pytest.mark.parametrize("kind", NAMES)
def test_every_offered_command_works_with_odd_names(kind, tmp_path):
    game = Game(world_text=odd_world(NAMES[kind]), planner="none")
    for verb in ("go down", "pull", "go west", "take", "go east", "unlock", "lock", "drop"):
        play(game, next(command for command in game.view.commands if command.startswith(verb)))
    assert (game.view.turn, game.view.items) == (8, [NAMES[kind][4]])
    game.save(tmp_path / "odd.json")
    assert Game.load(tmp_path / "odd.json").view.commands == game.view.commands


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("St. Mary's key", "take St. Mary's key"),
        ("St. Mary's key", "take(prize)."),
        ("Clé d'Émile", "take clé d’émile"),
        ("Clé d'Émile", "TAKE CLÉ"),
    ],
)
def test_a_name_can_be_typed_as_it_is_shown(name, typed):
    text = f"""format(1). start(hall). turn_limit(5). room(hall, "Hall", ".").
               item(prize, "{name}", hall, ".")."""
    assert play(Game(world_text=text), typed).inventory == ["prize"]
