"""This program's own files, laid out as a wheel has them, and the packages around it."""

import sys
from pathlib import Path

from echoes.support.paths import PDDL, PROLOG

_PACKAGE = Path(__file__).resolve().parents[1]


def product_files() -> dict[str, bytes]:
    """Return all that grading runs on, by path."""
    homes = {"echoes": _PACKAGE, "echoes/bundled/prolog": PROLOG, "echoes/bundled/pddl": PDDL}
    return {
        f"{prefix}/{file.relative_to(home).as_posix()}": file.read_bytes()
        for prefix, home in homes.items()
        for file in sorted(home.rglob("*.*"))
        if file.is_file() and "__pycache__" not in file.relative_to(home).parts
    }


def installed_packages() -> list[str]:
    """Return each package with its version. A submission may fail for the want of one."""
    return sorted({each.name for folder in sys.path for each in Path(folder).glob("*.dist-info")})
