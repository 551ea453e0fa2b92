"""Finds SWI-Prolog, and prepares the environment for running it as a child process."""

import os
import shutil
import sys
from pathlib import Path

from echoes.support.errors import EchoesError
from echoes.support.paths import PROLOG, ROOT

INSTALL_HELP = """\
Install SWI-Prolog 9.0.4 or newer with one of:
  sudo apt install swi-prolog-nox          (Debian 12, Ubuntu 24.04 or newer)
  brew install swi-prolog                  (macOS)
  conda install -c conda-forge swi-prolog
or from https://www.swi-prolog.org/download/stable"""
UTF8_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


def find_swipl() -> Path:
    """Return the `swipl` program, or raise an error that says how to install it."""
    # ./echoes makes a private copy only where the one on PATH is missing or too old.
    found = shutil.which("swipl", path=ROOT / ".swipl" / "bin") or shutil.which("swipl")
    if found is None:
        raise EchoesError(f"SWI-Prolog was not found: there is no swipl on PATH.\n{INSTALL_HELP}")
    return Path(found).absolute()


def swipl_command(file: str, goal: str, *flags: str) -> list[str]:
    """Return the command that runs `goal` of a file in `prolog/`, without the user's init file."""
    program = [str(find_swipl()), "-q", "-f", "none", *flags]
    return [*program, "-g", goal, "-t", "halt", str(PROLOG / file)]


def swipl_environment() -> dict[str, str]:
    """Return the environment in which a `swipl` child speaks UTF-8 and plans with this Python."""
    environment = dict(os.environ)
    environment["ECHOES_PYTHON"] = environment.get("ECHOES_PYTHON") or sys.executable
    # The user's own locale may name UTF-8 and yet not be installed, as is common over ssh.
    environment["LC_ALL"] = UTF8_LOCALE
    return environment
