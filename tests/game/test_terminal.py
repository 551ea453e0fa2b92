"""The game in a pipe, on a terminal and at Prolog's prompt."""

import os
import subprocess

import pexpect
import pytest

from echoes.link.swipl import find_swipl
from echoes.support.paths import PROLOG
from tests.game.support import CAMPAIGN_WIN, ECHOES, SAMPLES, commands_for, run, views

ENDINGS = ["escape", "ritual", "slain", "out_of_time", "corruption"]
UP, LEFT = "\x1b[A", "\x1b[D"


@pytest.fixture
def terminal(tmp_path):
    children = []

    def start(*command, **environment):
        plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        env = plain | {"TERM": "xterm", "ECHOES_HOME": str(tmp_path)} | environment
        child = pexpect.spawn(
            command[0], list(command[1:]), env=env, cwd=PROLOG, encoding="utf-8", timeout=60
        )
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def await_prompt(child, after):
    """Keys that come before the editor is reading would be edited by the kernel instead."""
    child.expect_exact(after)
    child.expect_exact("> ")
    assert child.waitnoecho()


def without_python(typed, tmp_path):
    env = {"PATH": str(tmp_path), "ECHOES_PYTHON": "python3", "ECHOES_HOME": str(tmp_path)}
    done = subprocess.run(
        [find_swipl(), "-q"], input=typed, cwd=PROLOG, env=env, capture_output=True, text=True
    )
    assert done.stderr.strip() == ""
    return done.stdout


@pytest.mark.parametrize("ending", ENDINGS)
def test_each_ending_reads_as_its_transcript(ending):
    done = run(lines=commands_for(ending))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (SAMPLES / f"classic/{ending}.txt").read_text()


def test_json_gives_the_opening_and_a_view_for_each_line_whatever_its_bytes():
    lines = [b"\xef\xbb\xbfwait\r", b"", b"take caf\xe9", b"x \xed\xa0\x80", "x 🐉".encode(), b"z"]
    done = subprocess.run([*ECHOES, "--json"], input=b"\n".join(lines), capture_output=True)
    replies = views(done.stdout.decode())
    assert [view["ok"] for view in replies] == [True, True, False, False, False, False, True]
    assert "🐉" in replies[5]["text"]
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", [["--search", "dfs"], ["play", "nowhere"], ["dance"]])
def test_bad_usage_is_a_short_message_and_status_2(arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert arguments[-1] in done.stderr
    assert len(done.stderr.splitlines()) <= 2


def test_a_terminal_has_colour_a_status_line_editing_and_history(terminal):
    child = terminal(*ECHOES)
    child.expect_exact("\x1b[1;33mEntrance Hall")
    await_prompt(child, "Health 100 | Turn 0/25 | Warden: east")
    child.send(f"wat{LEFT}i\r")
    await_prompt(child, "Turn 1/25")
    child.send(f"{UP}\r")
    await_prompt(child, "Turn 2/25")
    child.sendeof()
    child.expect(pexpect.EOF)
    assert child.wait() == 0


def test_no_color_is_honoured_and_ctrl_c_keeps_the_game(terminal, tmp_path):
    child = terminal(*ECHOES, NO_COLOR="1")
    child.expect_exact("Turn 0/25")
    assert "\x1b[" not in child.before
    child.sendline("take candle")
    await_prompt(child, "Turn 1/25")
    child.sendintr()
    child.expect_exact("restore autosave classic")
    child.expect(pexpect.EOF)
    env = os.environ | {"ECHOES_HOME": str(tmp_path)}
    restored = views(run("--json", lines=["restore autosave classic"], env=env).stdout)
    assert restored[-1]["inventory"] == ["candle"]
    terminal(*ECHOES).expect_exact("An earlier game is kept")


def test_ctrl_c_in_swipl_returns_to_its_prompt_and_the_same_game(terminal):
    child = terminal(str(find_swipl()), "-q", "-f", "none", "game.pl")
    child.expect_exact("?- ")
    child.sendline("start.")
    await_prompt(child, "Turn 0/25")
    child.sendline("take(candle).")
    await_prompt(child, "Turn 1/25")
    child.sendintr()
    child.expect_exact("?- ")
    child.sendline("inventory.")
    child.expect_exact("You carry a candle.")


def test_the_commands_are_predicates_and_need_no_python(tmp_path):
    typed = ["[game].", "look.", "take(Candle).", "wait.", "undo.", "inventory."]
    output = without_python("\n".join([*typed, *commands_for("ritual", "none"), ""]), tmp_path)
    assert "is a variable" in output
    assert output.count("The planner is out of action") == 1
    assert "*** The Soulstone Freed ***" in output


def test_the_campaign_is_won_in_swipl_with_no_python(tmp_path):
    lines = CAMPAIGN_WIN.copy()
    at_the_locked_door = lines.index("take tome") - 1  # no planner, so no Warden opens it
    lines[at_the_locked_door:at_the_locked_door] = ["unlock studded door"]
    lines[lines.index("take shield") + 1 : 0] = ["e", "take iron key", "w"]
    lines[lines.index("enter cave") + 1 : 0] = ["hint"]
    typed = "\n".join(["[game].", "start([world(campaign)]).", *lines, ""])
    assert "*** Morning ***" in without_python(typed, tmp_path)
