"""Gives a student's file imports of its own, so that two helpers called `util.py` never meet.

Python has one table of modules. So students take turns with it: entering one's `Namespace` takes
the last one's modules out. That holds for an import inside a method too, and for `pickle`.
"""

import ast
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import ClassVar

_OUTER = "echoes_plugin"
PACKAGE = f"{_OUTER}.folder"  # two deep, so that `from ..task import Task` has a meaning


class Namespace:
    """The modules of one student's file: itself, its helpers, and what it adds to `sys.path`.

    `lent` maps names such as `task` or `.base` to the modules that stand in for them, unless the
    student's folder has its own.
    """

    _entered: ClassVar["Namespace | None"] = None

    def __init__(self, file: Path, source: bytes, lent: Mapping[str, ModuleType]) -> None:
        self.main = ModuleType(f"{PACKAGE}.__file")
        self.main.__file__, self.main.__package__ = str(file), PACKAGE
        self.sources = {file: source}
        self._folder = file.parent
        self._own_path = [str(file.parent)]
        self._shared_path: list[str] = []
        self._lent = lent
        # A dotted name is set in advance: its package may be missing, or be the student's own file.
        self._modules = {
            resolve_name(name, PACKAGE): module
            for name, module in lent.items()
            if name.startswith("..") or ("." in name and not _files_of(file.parent, name))
        }
        self._modules[PACKAGE] = _package(PACKAGE, [str(file.parent)])
        self._modules[_OUTER] = _package(_OUTER, [])
        self._modules[self.main.__name__] = self.main
        self._names: set[str] = set()

    @classmethod
    def has_run(cls, file: Path) -> bool:
        """Tell whether a file is one of the student's whose turn it is."""
        return cls._entered is not None and file in cls._entered.sources

    def is_stale(self) -> bool:
        """Tell whether a file has changed since it was run."""
        try:
            return any(file.read_bytes() != source for file, source in self.sources.items())
        except OSError:
            return True

    def enter(self) -> None:
        """Make these the modules that `import` finds, until another namespace is entered."""
        if Namespace._entered is self:
            return
        if Namespace._entered:
            Namespace._entered._leave()
        Namespace._entered = self
        self._names = self._modules.keys() - sys.modules.keys()
        sys.modules.update({name: self._modules[name] for name in self._names})
        self._shared_path = list(sys.path)
        sys.path += self._own_path
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        PathFinder.invalidate_caches()  # a helper may be new

    def _leave(self) -> None:
        self._modules |= {name: sys.modules.pop(name) for name in self._names & sys.modules.keys()}
        self._own_path = [entry for entry in sys.path if entry not in self._shared_path]
        sys.path[:] = self._shared_path
        sys.meta_path.remove(self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Find a module as Python would, and take note if it is the student's."""
        spec = PathFinder.find_spec(name, path, target)
        if not spec and name in self._lent:
            self._names.add(name)
            return ModuleSpec(name, _Loan(self._lent[name]))
        if spec and self._is_own(spec):
            self._names.add(name)
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _NotingLoader(name, spec.loader.path, self.sources)
        return spec

    def _is_own(self, spec: ModuleSpec) -> bool:
        if "." in spec.name:
            return spec.name.rpartition(".")[0] in self._names
        home = Path(next(iter(spec.submodule_search_locations or [str(spec.origin)]))).parent
        return home == self._folder or all(home != Path(p).absolute() for p in self._shared_path)


class _NotingLoader(SourceFileLoader):
    """Notes what it ran. It shuns bytecode, which misses an edit made within the same second."""

    def __init__(self, name: str, path: str, sources: dict[Path, bytes]) -> None:
        super().__init__(name, path)
        self._sources = sources

    def get_code(self, fullname: str | None) -> CodeType:
        source = self._sources[Path(self.path)] = self.get_data(self.path)
        return compile(source, self.path, "exec")


class _Loan(Loader):
    """Gives a module that is already loaded a second name."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = self._module


def _package(name: str, folders: list[str]) -> ModuleType:
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = folders
    return module_from_spec(spec)


def imported_files(file: Path) -> set[Path]:
    """Return a file and all in its folder that it imports, however indirectly, running none."""
    found, unread = {file}, [file]
    while unread:
        new = set(_imported_by(unread.pop(), file.parent)) - found
        found |= new
        unread += new
    return found


def _imported_by(file: Path, folder: Path) -> Iterator[Path]:
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return  # whatever is wrong with the file is reported when it runs
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, module = getattr(node, "level", 0), getattr(node, "module", None) or ""
            base = file.parents[min(level, len(file.parents)) - 1] if level else folder
            for alias in node.names if base.is_relative_to(folder) else ():
                parts = f"{module}.{alias.name}".strip(".").split(".")
                for length in range(1, len(parts) + 1):
                    yield from _files_of(base, ".".join(parts[:length]))


def _files_of(folder: Path, name: str) -> list[Path]:
    stem = folder.joinpath(*name.split("."))
    return [path for path in (Path(f"{stem}.py"), stem / "__init__.py") if path.is_file()]
