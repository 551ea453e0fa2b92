"""Work that runs on a thread, for a page that is drawn many times meanwhile."""

import os
import re
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self
from weakref import WeakValueDictionary

from echoes.lab.compare import Comparison
from echoes.lab.executors import Executor, local_processes
from echoes.lab.experiment import Experiment, default_jobs
from echoes.lab.study_files import add_runs, read_study, write_study
from echoes.planning import catalogue
from echoes.support.errors import EchoesError, InputError
from echoes.support.paths import data_folder

OWN_HEURISTICS = "ECHOES_HEURISTICS"
_STUDIES = "studies"

# A study stays here while its thread or a tab holds it, so that all tabs see the same one.
_in_use: WeakValueDictionary[str, "Background"] = WeakValueDictionary()
_lock = threading.Lock()


def offered_heuristics() -> list[str]:
    """Return the built-in heuristics, and the files that whoever started the server has named."""
    named = [name.strip() for name in os.environ.get(OWN_HEURISTICS, "").split(",")]
    own = map(catalogue.known_heuristic, filter(None, named))
    return list(dict.fromkeys([*catalogue.HEURISTICS, *own]))


class Background:
    """Work that is kept in a folder as it goes. It runs no file that is not offered."""

    def __init__(self, study_id: str, form: Mapping[str, Any]) -> None:
        self.id, self.form = study_id, form
        self.trouble = ""
        self._folder = data_folder(_STUDIES) / study_id
        self._stopping = threading.Event()
        self._thread = threading.Thread()
        _in_use[study_id] = self

    @classmethod
    def find(cls, study_id: str) -> Self:
        """Return a study, under way or from disk. If there is none, that is an `InputError`."""
        folder = data_folder(_STUDIES) / study_id
        if not re.fullmatch("[0-9a-f]{16}", study_id) or not folder.is_dir():
            raise InputError("The study in that address is not on this computer.")
        with _lock:
            held = _in_use.get(study_id)
            return held if isinstance(held, cls) else cls._read(folder)

    @property
    def running(self) -> bool:
        """Whether results are still coming in."""
        return self._thread.is_alive()

    def go_on(self, tell: Callable[[Self], None] = lambda _: None) -> None:
        """Start what is missing, unless it is under way. `tell` hears of progress."""
        if not set(self._heuristics()) <= {None, *offered_heuristics()}:
            raise InputError(f"the page runs only the heuristics that {OWN_HEURISTICS} names")
        with _lock:
            if self.running:
                return
            work = self._prepare(partial(tell, self))
            self.trouble = ""
            self._stopping.clear()
            self._thread = threading.Thread(target=self._conduct, args=[work], daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """End its processes. What is finished is kept."""
        self._stopping.set()
        if self.running:
            self._thread.join()

    def _conduct(self, work: Callable[[Executor], None]) -> None:
        try:
            work(local_processes(default_jobs(), self._stopping.is_set))
        except EchoesError as error:
            self.trouble = str(error)

    @staticmethod
    def _new_id() -> str:
        return secrets.token_hex(8)

    @classmethod
    def _read(cls, folder: Path) -> Self:
        raise NotImplementedError

    def _heuristics(self) -> Iterable[str | None]:
        raise NotImplementedError

    def _prepare(self, tell: Callable[[], None]) -> Callable[[Executor], None]:
        """Write down what is asked, and return what the thread is to do."""
        raise NotImplementedError


class Study(Background):
    """A comparison of configurations on tasks."""

    def __init__(self, study_id: str, experiment: Experiment, form: Mapping[str, Any]) -> None:
        self.experiment, self._kept = experiment, set(experiment.runs)
        super().__init__(study_id, form)

    @classmethod
    def new(cls, experiment: Experiment, form: Mapping[str, Any]) -> Self:
        """Return a study for `go_on` to start. `form` is kept with it, and holds JSON values."""
        return cls(cls._new_id(), experiment, form)

    @classmethod
    def _read(cls, folder: Path) -> Self:
        return cls(folder.name, *read_study(folder))

    def _heuristics(self) -> Iterable[str | None]:
        return (each.heuristic for each in self.experiment.configurations)

    def _prepare(self, tell: Callable[[], None]) -> Callable[[Executor], None]:
        done = dict(self.experiment.runs)
        comparison = Comparison(self.experiment, Path(_journal_folder().name))
        self.experiment.runs.update(done)
        self.experiment.setup["Runs"] = f"{default_jobs()} at a time"
        write_study(self._folder, self.experiment, self.form)

        def keep(_: int = 0) -> None:
            fresh = {key: run for key, run in self.experiment.runs.items() if key not in self._kept}
            add_runs(self._folder, fresh)
            self._kept.update(fresh)
            tell()

        def work(execute: Executor) -> None:
            comparison.run(execute, keep)
            comparison.find_optima(execute)
            keep()

        keep()
        return work


@cache
def _journal_folder() -> TemporaryDirectory[str]:
    """All studies share a journal, so adding a heuristic costs only its own runs."""
    return TemporaryDirectory(prefix="echoes-studies-")
