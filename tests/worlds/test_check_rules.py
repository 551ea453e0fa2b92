"""What `world check` says of a world's own rules, and of prose that is never shown."""

import pytest

from echoes.link import prover
from tests.game.support import run
from tests.worlds.building import faults, world

MAP = """passage(hall, east, den). item(key, "key", hall, "x"). door(oak, "oak", hall, den, key).
counter(n, 0, 3). item(ghost, "ghost", nowhere, "x"). character(bob, "Bob", den, "x").
"""
LINE = 4
ROOMS = " ".join(f'room(r{n}, "R", "x"). one_way(r{n}, up, hall).' for n in range(12))
SIX = "A, B, C, D, E, F"
ANYWHERE = ", ".join(f"in({name})" for name in SIX.split(", "))

REFUSED = [
    ('action(zap(X), [player], [], [], "x").', "the variable X of zap(X) is unbound"),
    ('action(zap, [player], [not(carrying(X))], [], "x").', "X of zap is unbound"),
    ('action(zap(X), [player], [any([carrying(X), in(den)])], [], "x").', "is unbound"),
    ('when([carrying(X)], [], "x").', "X: an unbound variable"),
    ('action(zap, [player], [in(dne)], [], "x").', "no room is called dne; did you mean den?"),
    ('action(zap, [player], [], [add(strokes, 1)], "x").', "no counter is called strokes"),
    ('fact(f(key)). action(z(D), [player], [fact(f(D))], [open(D)], "x").', "key is an item"),
    ('when([], [close(oak)], "x").', "unknown effect close; did you mean shut?"),
    ('npc(boy, "boy", den, "x").', "did you mean character?"),
    ('when([in(den) else "No."], [], "x").', "else gives a refusal"),
    ('action(undo, [player], [], [], "x").', "a command of the game itself"),
    ("counter(m, 5, 3).", "above its most"),
    ('fact(f(z)). action(up, [player], [fact(f(X))], [set(f(s(X)))], "x").', "too large to ground"),
    (
        'warden(den, 5). counter(m, 0, 99999). action(zap, [warden], [], [add(m, 1)], "x").',
        "zap is too large for the Warden",
    ),
]

DOUBTED = [
    ('when([fact(dwan)], [], "x"). fact(dawn).', "nothing sets the fact dwan"),
    ('when([fact(p)], [set(p)], "x").', "nothing can be the first to set"),
    ('when([from_turn(100)], [], "x").', "can never all hold"),
    ('remark(hall, [in(den)], "x").', "can never all hold"),
    ('when([at_least(n, 2)], [], "x").', "nothing adds to n"),
    ('accepts(bob, ghost, [], "x").', "ghost is nowhere"),
    ('fact(f(oka)). action(z(D), [player], [fact(f(D)), beside(D)], [], "x").', "nothing fits"),
    ('topic(bob, key, [], "x"). topic(bob, key, [in(den)], "y").', "always answers first"),
    ('action(take(key), [player], [], [], "x"). prose(take(key), "y").', "takes its place"),
    ('action(go(east), [player], [in(den)], [], "x").', "go that way from hall"),
    ('prose(use(key), "x").', "no healing fact"),
    ('prose(wear(key), "x").', "no wearable fact"),
    ('prose(switch_on(key), "x").', "no switch fact"),
    ('prose(put(key, bob), "x").', "no container or supporter"),
    ('prose(dark, "x").', "no room is dark"),
    ('prose(slain, "x").', "nothing in this world hurts"),
    ('prose(hunt, "x").', "no Warden"),
    ('synonym([admire(key)], "exmaine key").', '"exmaine key" is no command'),
]

SOUND = [
    'action(zap, [player], [], [], "x"). synonym([fry], "zap"). synonym([agree], "nod").',
    'reply([yodel], "x"). synonym([warble], "yodel"). synonym([admire(key)], "x key").',
    'when([fact(p)], [set(q)], "x"). when([fact(q)], [set(p)], "x"). when([], [set(q)], "x").',
    'topic(bob, key, [in(den)], "y"). topic(bob, key, [], "x").',
    'action(z(I), [player], [at(I, nowhere)], [give(I)], "x"). prose(drop(ghost), "x").',
    'fact(f(2)). action(z, [player], [fact(f(N))], [add(n, N)], "").'
    ' when([at_least(n, 2)], [], "").',
]


def with_rule(line, version=2):
    return world("hall den", MAP + line, version=version)


@pytest.mark.parametrize(("line", "cause"), REFUSED)
def test_a_broken_rule_is_refused_by_line(line, cause):
    [(number, said)] = faults(with_rule(line))
    assert number == LINE and cause in said


def test_an_action_with_millions_of_instances_is_refused_with_the_limit():
    said = faults(with_rule(f'{ROOMS}\naction(zap({SIX}), [player], [{ANYWHERE}], [], "x").'))
    [cause] = [cause for number, cause in said if number == LINE + 1]
    assert "too large to ground" in cause and "10000 instances" in cause


@pytest.mark.parametrize(("line", "cause"), DOUBTED)
def test_what_can_never_happen_is_named_by_line(line, cause):
    [doubt] = prover.check("w", text=with_rule(line)).doubts
    assert doubt.startswith(f"w:{LINE}: ") and cause in doubt


@pytest.mark.parametrize("line", SOUND)
def test_what_can_happen_by_a_roundabout_way_is_not_doubted(line):
    assert not prover.check("w", text=with_rule(line)).doubts


@pytest.mark.parametrize(("version", "status"), [(1, 0), (2, 1)])
def test_dead_prose_fails_the_check_except_in_format_1(version, status, tmp_path):
    path = tmp_path / "w.pl"
    path.write_text(world("hall", 'prose(dark, "x").', version=version))
    done = run("world", "check", path)
    assert done.returncode == status and f"{path}:2: this prose can never" in done.stdout
