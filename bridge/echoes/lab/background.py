"""Comparisons that run on a thread, for a page that is drawn many times meanwhile."""

import os
import secrets
import threading
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from echoes.lab.compare import Comparison, local_processes
from echoes.lab.experiment import Experiment, default_jobs
from echoes.planning import catalogue
from echoes.support.errors import EchoesError, InputError

OWN_HEURISTICS = "ECHOES_HEURISTICS"
_KEPT = 8

_studies: dict[str, "Study"] = {}


def offered_heuristics() -> list[str]:
    """Return the built-in heuristics, and the files that whoever started the server has named."""
    named = [name.strip() for name in os.environ.get(OWN_HEURISTICS, "").split(",")]
    own = map(catalogue.known_heuristic, filter(None, named))
    return list(dict.fromkeys([*catalogue.HEURISTICS, *own]))


class Study:
    """A comparison under way or finished. It runs no file that is not offered."""

    def __init__(self, experiment: Experiment) -> None:
        offered = [None, *offered_heuristics()]
        if any(each.heuristic not in offered for each in experiment.configurations):
            raise InputError(f"the page runs only the heuristics that {OWN_HEURISTICS} names")
        self.id = secrets.token_urlsafe(9)
        self.experiment = experiment
        self.trouble = ""
        self._stopping = threading.Event()
        comparison = Comparison(experiment, Path(_journal_folder().name))
        self._thread = threading.Thread(target=self._conduct, args=[comparison], daemon=True)
        self._thread.start()
        _studies[self.id] = self
        for old in list(_studies)[:-_KEPT]:
            _studies.pop(old).stop()

    @staticmethod
    def find(study_id: str) -> "Study | None":
        """Return one of the latest studies."""
        return _studies.get(study_id)

    @property
    def running(self) -> bool:
        """Whether runs are still coming in."""
        return self._thread.is_alive()

    def stop(self) -> None:
        """End its processes. What is finished is kept for the next study."""
        self._stopping.set()
        self._thread.join()

    def _conduct(self, comparison: Comparison) -> None:
        self.experiment.setup["Runs"] = f"{default_jobs()} at a time"
        execute = local_processes(default_jobs(), self._stopping.is_set)
        try:
            comparison.run(execute)
            comparison.find_optima(execute)
        except EchoesError as error:
            self.trouble = str(error)


@cache
def _journal_folder() -> TemporaryDirectory[str]:
    """All studies share a journal, so adding a heuristic costs only its own runs."""
    return TemporaryDirectory(prefix="echoes-studies-")
