"""Where the product's own files are, in a wheel or in a checkout, and where the user's go."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "bundled"

ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
PROLOG = ROOT / "prolog"
PDDL = ROOT / "pddl"


def data_folder(name: str) -> Path:
    """Return a folder among the user's data, beside those of Prolog. It may not exist yet."""
    from platformdirs import user_data_dir  # late, since every command imports this module

    return Path(os.environ.get("ECHOES_HOME") or user_data_dir("echoes", appauthor=False), name)
