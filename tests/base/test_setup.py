"""Runs ./echoes on make-believe machines, whose installers only write down what they were asked."""

import os
import shutil
import subprocess

import pytest

from echoes.link.swipl import find_swipl
from echoes.support.paths import ROOT

BASICS = ["cat", "cmp", "cp", "dirname", "env", "ln", "mkdir", "readlink", "rm", "sed", "tail"]
OPTIONAL = ["flock", "perl"]
PYTHON = """
case "$*" in
    *"--only-binary z3-solver"*) ;;
    *" -e "*) echo "Z3 would be built from source" >&2; exit 1 ;;
esac
case "$*" in
    "-m venv "*) echo venv >>"$LOG"; mkdir -p "$3/bin"; cp "$0" "$3/bin/python" ;;
    "-m uv "*) [ -z "$NO_UV" ] && [ -z "$OFFLINE" ] && echo "uv$REPAIR" >>"$LOG" && cat ;;
    "-m pip "*" -e "*) [ -z "$OFFLINE" ] && echo pip >>"$LOG" ;;
    "-P -m echoes"*) shift 3; echo "playing $* in $PWD"; cat ;;
esac
"""


class Machine:
    def __init__(self, folder):
        self.folder, self.bin, self.checkout = folder, folder / "bin", folder / "my game"
        self.bin.mkdir()
        for name in BASICS + [name for name in OPTIONAL if shutil.which(name)]:
            (self.bin / name).symlink_to(shutil.which(name))
        (self.checkout / "tools").mkdir(parents=True)
        for name in ("echoes", "pyproject.toml", "tools/setup.sh"):
            shutil.copy(ROOT / name, self.checkout / name)
        self.install("id", "echo 1000")
        self.install("python3", 'case "$*" in *--force-reinstall*) REPAIR=-again ;; esac' + PYTHON)
        (self.bin / "swipl").symlink_to(find_swipl())

    def install(self, name, script):
        (self.bin / name).unlink(missing_ok=True)
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def start(self, program=None, **variables):
        return subprocess.Popen(
            [program or self.checkout / "echoes", "a b.txt"],
            cwd=self.folder,
            env={"PATH": str(self.bin), "LOG": str(self.folder / "log"), **variables},
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def play(self, program=None, **variables):
        """Return the progress messages of a start that must reach the game."""
        output, messages = self.start(program, **variables).communicate("look\n")
        assert output == f"playing a b.txt in {self.folder}\nlook\n", messages
        return messages

    def refusal(self, **variables):
        process = self.start(**variables)
        output, messages = process.communicate()
        assert (process.returncode, output) == (2, "")
        return messages

    def log(self):
        return (self.folder / "log").read_text().split()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_first_start_installs_and_later_ones_are_silent_even_through_a_link(machine):
    assert "Installing Python packages" in machine.play()
    (machine.folder / "link").symlink_to(machine.checkout / "echoes")
    assert machine.play(machine.folder / "link") == ""
    assert machine.log() == ["venv", "uv"]


def test_changed_dependencies_are_installed_into_the_same_environment(machine):
    machine.play()
    (machine.checkout / "pyproject.toml").write_text("changed")
    machine.play()
    assert machine.log() == ["venv", "uv", "uv"]


def test_a_moved_checkout_gets_a_new_environment(machine):
    machine.play()
    machine.checkout = machine.checkout.rename(machine.folder / "elsewhere")
    machine.play()
    assert machine.log() == ["venv", "uv", "venv", "uv"]


def test_an_unfinished_installation_is_done_again(machine):
    assert "Check the network" in machine.refusal(OFFLINE="yes")
    machine.play()
    assert machine.log() == ["venv", "uv-again"]


def test_pip_stands_in_for_uv(machine):
    machine.play(NO_UV="yes")
    assert machine.log() == ["venv", "pip"]


def test_simultaneous_starts_install_once(machine):
    starts = [machine.start() for _ in range(4)]
    assert all(start.communicate()[0].startswith("playing") for start in starts)
    assert machine.log() == ["venv", "uv"]


@pytest.mark.parametrize("installer", ["apt-get", "brew", "micromamba"])
def test_a_missing_or_old_prolog_is_announced_and_installed(machine, installer):
    machine.install("swipl", "exit 1")
    machine.install("sudo", '[ "$1" = -n ] || exec "$@"')
    folder = machine.checkout / ".swipl/bin" if installer == "micromamba" else machine.bin
    link = f'mkdir -p "{folder}"; ln -sf "{find_swipl()}" "{folder}/swipl"'
    machine.install(installer, f'cat; case "$*" in *swi-prolog*) {link} ;; esac')
    assert "Installing" in machine.play().splitlines()[1]
    assert machine.play() == ""


def test_without_root_or_any_installer_the_user_is_told_what_to_do(machine):
    (machine.bin / "swipl").unlink()
    machine.install("apt-get", "exit 100")
    assert "sudo apt install swi-prolog-nox" in machine.refusal()


@pytest.mark.parametrize("python", ["exit 1", '[ "$1" = -c ]'], ids=["too old", "no venv"])
def test_an_unfit_python_is_explained_or_passed_over(machine, python):
    (machine.bin / "python3").rename(machine.folder / "good")
    machine.install("python3", python)
    assert "Python 3.11 or newer is needed" in machine.refusal()
    (machine.folder / "good").rename(machine.bin / "python3.12")
    machine.play()


@pytest.mark.parametrize("locked", [".", ".venv"])
def test_a_clone_that_cannot_be_written_gets_one_line(machine, locked):
    folder = machine.checkout / locked
    folder.mkdir(exist_ok=True)
    folder.chmod(0o555)
    # Root may write anywhere, until it gives that up.
    humble = f"{shutil.which('setpriv')} --bounding-set -dac_override" if os.getuid() == 0 else ""
    machine.install("as-guest", f'exec {humble} "{machine.checkout}/echoes"')
    (line,) = machine.refusal(program=machine.bin / "as-guest").splitlines()
    assert f"cannot write to {folder}." in line


def test_the_checks_take_chrome_or_the_browser_that_a_setting_names(machine):
    machine.install("minisat", "")
    machine.install("brew", 'echo brew >>"$LOG"')
    script = f'root="{machine.checkout}"; . "$root/tools/setup.sh"; set_up check && find_browser'
    machine.install("check", script)

    def browser(**variables):
        found, messages = machine.start(machine.bin / "check", **variables).communicate()
        return found.strip() or messages

    if "/Applications/" not in (missing := browser()):
        assert "put its path in ECHOES_BROWSER" in missing
    machine.install("google-chrome", "")
    machine.install("my browser", "")
    assert browser() == f"{machine.bin}/google-chrome"
    assert browser(ECHOES_BROWSER=f"{machine.bin}/my browser") == f"{machine.bin}/my browser"
    assert "ECHOES_BROWSER names no program" in browser(ECHOES_BROWSER="/no/such")
    assert "brew" not in machine.log()


def test_fast_downward_is_installed_when_it_is_first_asked_for(machine):
    machine.install("ask", f'exec "{machine.checkout}/echoes" lab solve d p --engine=fast-downward')
    machine.play()
    first, second = (machine.start(machine.bin / "ask").communicate()[1] for _ in range(2))
    assert ("Installing Fast Downward" in first, second) == (True, "")
    assert machine.log() == ["venv", "uv", "uv"]
