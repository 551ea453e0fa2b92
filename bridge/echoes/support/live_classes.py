"""Gives a class that lives in a notebook a file, since the Warden thinks in another process."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from echoes.support.errors import InputError
from echoes.support.textfiles import write_text

_FILE = '''\
"""A copy of a class that was given to Game."""

import pickle
import sys

sys.path += {folders!r}
{name} = pickle.loads({pickled!r})
'''


def spec_for(given: str | type | None) -> str | None:
    """Return `mine.py:Class` for a class. One with no file of its own is copied as it is now."""
    if given is None or isinstance(given, str):
        return given
    if not isinstance(given, type):
        raise InputError(
            f"give a class itself, or its place as 'mine.py:MyClass', not {given!r:.60}"
        )
    name, module = given.__name__, sys.modules.get(given.__module__)
    file = getattr(module, "__file__", None)
    # A script's file will not do: to load the class from it would be to run the script again.
    is_plain_module = given.__module__ != "__main__" and not getattr(module, "__package__", None)
    if file and is_plain_module and getattr(module, name, None) is given:
        return f"{file}:{name}"
    return f"{_copied(given)}:{name}"


def _copied(given: type) -> Path:
    import cloudpickle

    try:
        pickled = cloudpickle.dumps(given)
    except Exception as error:
        raise InputError(
            f"{given.__name__} cannot be sent to the planner ({error}). Put it in a file, "
            f"as the cell magic %%writefile mine.py does, and write 'mine.py:{given.__name__}'"
        ) from None
    folders = list(map(os.path.abspath, sys.path))
    text = _FILE.format(folders=folders, name=given.__name__, pickled=pickled)
    path = Path(_folder().name, f"notebook_{hashlib.sha256(text.encode()).hexdigest()[:8]}.py")
    write_text(path, text)
    return path


@cache
def _folder() -> TemporaryDirectory[str]:
    """Return a folder that lasts as long as this process."""
    return TemporaryDirectory(prefix="echoes-classes-")
