"""Every command on an output that is closed or full, and with escapes in its input."""

import os
import re
import subprocess

import pytest

from tests.api.playing import CELLAR, SAMPLES
from tests.game.support import ECHOES, run

LOG = SAMPLES / "clue/3-players-9-turns.txt"
COMMANDS = ["--help", "play", "play --json", "world generate", "world check classic", "clue open"]
ESCAPES = "\\e]0;owned\\a\\x9b\\2J"


def finished(command, tmp_path, *wrapper, **options):
    (log := tmp_path / "log.txt").write_text(LOG.read_text())
    arguments = [*command.split(), *([log] if command == "clue open" else [])]
    done = subprocess.run(
        [*wrapper, *ECHOES, *arguments], input="", stderr=subprocess.PIPE, text=True, **options
    )
    return done.returncode, done.stderr


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("shell", ['exec "$@" >&-', 'ulimit -f 0; exec "$@" >out'])
def test_a_closed_or_full_output_gets_one_line(tmp_path, command, shell):
    status, message = finished(command, tmp_path, "sh", "-c", shell, "-", cwd=tmp_path)
    assert status == 2
    assert re.fullmatch(r"echoes: cannot write the output \(.*\)\n", message)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_reader_that_has_gone_ends_the_command_quietly(tmp_path, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as output:
        assert finished(command, tmp_path, stdout=output) == (141, "")


@pytest.mark.parametrize("command", ["world prove", "world check", "play", "play --json"])
@pytest.mark.parametrize("fault", ["", f"start('nowhere{ESCAPES}')."])
def test_no_escape_in_a_world_or_its_name_reaches_the_terminal(tmp_path, command, fault):
    text = CELLAR.replace("(out,", f"('out{ESCAPES}',").replace("Steep.", ESCAPES)
    (world := tmp_path / "odd\x1b[2J.pl").write_text(text + fault)
    done = run(*command.split(), str(world), lines=["down. east"])
    assert bool(done.returncode) == bool(fault)
    assert re.search("owned|odd", done.stdout + done.stderr)
    assert not re.search("[\x1b\x07\x9b]", done.stdout + done.stderr)
