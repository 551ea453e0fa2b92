"""Comparisons that run on a thread, for a page that is drawn many times meanwhile."""

import os
import re
import secrets
import threading
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from weakref import WeakValueDictionary

from echoes.lab.compare import Comparison
from echoes.lab.executors import local_processes
from echoes.lab.experiment import Experiment, default_jobs
from echoes.lab.study_files import add_runs, read_study, write_study
from echoes.planning import catalogue
from echoes.support.errors import EchoesError, InputError
from echoes.support.paths import data_folder

OWN_HEURISTICS = "ECHOES_HEURISTICS"
_STUDIES = "studies"

# A study stays here while its thread or a tab holds it, so that all tabs see the same one.
_in_use: WeakValueDictionary[str, "Study"] = WeakValueDictionary()
_lock = threading.Lock()


def offered_heuristics() -> list[str]:
    """Return the built-in heuristics, and the files that whoever started the server has named."""
    named = [name.strip() for name in os.environ.get(OWN_HEURISTICS, "").split(",")]
    own = map(catalogue.known_heuristic, filter(None, named))
    return list(dict.fromkeys([*catalogue.HEURISTICS, *own]))


class Study:
    """A comparison that is kept on disk as it goes. It runs no file that is not offered."""

    def __init__(self, study_id: str, experiment: Experiment, form: Mapping[str, Any]) -> None:
        self.id, self.experiment, self.form = study_id, experiment, form
        self.trouble = ""
        self._folder = data_folder(_STUDIES) / study_id
        self._kept = set(experiment.runs)
        self._stopping = threading.Event()
        self._thread = threading.Thread()
        _in_use[study_id] = self

    @staticmethod
    def new(experiment: Experiment, form: Mapping[str, Any]) -> "Study":
        """Return a study for `go_on` to start. `form` is kept with it, and holds JSON values."""
        return Study(secrets.token_hex(8), experiment, form)

    @staticmethod
    def find(study_id: str) -> "Study":
        """Return a study, under way or from disk. If there is none, that is an `InputError`."""
        folder = data_folder(_STUDIES) / study_id
        if not re.fullmatch("[0-9a-f]{16}", study_id) or not folder.is_dir():
            raise InputError("The study in that address is not on this computer.")
        with _lock:
            return _in_use.get(study_id) or Study(study_id, *read_study(folder))

    @property
    def running(self) -> bool:
        """Whether runs are still coming in."""
        return self._thread.is_alive()

    def go_on(self, tell: Callable[["Study"], None] = lambda _: None) -> None:
        """Start the runs that are missing, unless they are under way. `tell` hears of progress."""
        offered = [None, *offered_heuristics()]
        if any(each.heuristic not in offered for each in self.experiment.configurations):
            raise InputError(f"the page runs only the heuristics that {OWN_HEURISTICS} names")
        with _lock:
            if self.running:
                return
            done = dict(self.experiment.runs)
            comparison = Comparison(self.experiment, Path(_journal_folder().name))
            self.experiment.runs.update(done)
            self.experiment.setup["Runs"] = f"{default_jobs()} at a time"
            write_study(self._folder, self.experiment, self.form)
            keep = partial(self._keep_runs, tell)
            keep()
            self.trouble = ""
            self._stopping.clear()
            self._thread = threading.Thread(
                target=self._conduct, args=[comparison, keep], daemon=True
            )
            self._thread.start()

    def stop(self) -> None:
        """End its processes. What is finished is kept."""
        self._stopping.set()
        if self.running:
            self._thread.join()

    def _conduct(self, comparison: Comparison, keep: Callable[[], None]) -> None:
        execute = local_processes(default_jobs(), self._stopping.is_set)
        try:
            comparison.run(execute, lambda _: keep())
            comparison.find_optima(execute)
            keep()
        except EchoesError as error:
            self.trouble = str(error)

    def _keep_runs(self, tell: Callable[["Study"], None]) -> None:
        fresh = {key: run for key, run in self.experiment.runs.items() if key not in self._kept}
        add_runs(self._folder, fresh)
        self._kept.update(fresh)
        tell(self)


@cache
def _journal_folder() -> TemporaryDirectory[str]:
    """All studies share a journal, so adding a heuristic costs only its own runs."""
    return TemporaryDirectory(prefix="echoes-studies-")
