"""Running the calculator's language."""

import os
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._errors import ChompError, ChompNote, UnknownError
from ._result import Result, Results
from ._session import Session
from ._table import Table


class Limited:
    """What a calculator and a solver have in common."""

    def __init__(
        self,
        *,
        time_limit: float | None = 60,
        memory_limit: int | str | None = None,
        threads: int | None = None,
        cited: bool = True,
        checkpoints: bool | str | os.PathLike[str] = True,
        checkpoint_interval: float = 30,
    ) -> None:
        """Takes the settings of the command's flags of the same names.

        `time_limit` is in seconds for each statement or question, or None for no limit.
        `memory_limit` is in bytes or a size such as "8G", and by default half of what there is.
        `checkpoints` is the folder in which long searches are saved, True for that of the command,
        or False for none.
        """
        if cited not in (True, False) or checkpoints == "off":
            raise ValueError("`cited` and `checkpoints` are turned off with False")
        self._session = Session(threads)
        self._session.run(f"set time-limit {time_limit or 0}; set cited {'on' if cited else 'off'}")
        if memory_limit is not None:
            self._session.run(f"set memory-limit {memory_limit}")
        if checkpoints:
            folder = None if checkpoints is True else Path(checkpoints).absolute()
            self._session.keep_checkpoints(folder, checkpoint_interval)


class Calculator(Limited):
    """Runs the calculator's language, and keeps its names, lemmas, settings and searches.

    The keyword arguments of each method first give values to names, as `let` does.
    """

    last_run = Results()
    """What `run` last came to, even if an error or Ctrl-C ended it."""
    last_table: Table | None = None
    """The same for `table`."""

    def let(self, /, **values: object) -> None:
        """Gives these names their values."""
        self._session.let(values)

    def eval(self, expression: str, /, **values: object) -> Any:
        """The value of one expression, which may be an `Unknown`."""
        with self._session.lock:
            self._session.let(values)
            result = Result[Any](self._session.evaluate(expression))
        _warn(result)
        return result.value

    def run(self, script: str, /, **values: object) -> Results:
        """Runs statements. The first that is faulty ends the script, and raises a `ChompError`."""
        return self._run(script, values, lambda _: None)

    def table(self, body: str, /, **values: object) -> Table:
        """The statement `table` with this body, such as "n in 2..9: move(3×n)", at any length."""
        reports: list[_native.Report] = []
        with self._session.lock:
            self._session.let(values)
            try:
                self._session.run(f"table {body}", reports.append, takes_rows=True)
            finally:
                self.last_table = Table._of(reports[0]) if reports else None
            if len(reports) > 1:
                raise ChompError("a table is one statement")
            result = Result[Any](reports[0])
            if self.last_table is None:
                raise UnknownError(result.value.reason)
            _warn(result)
            return self.last_table

    def _run(
        self, script: str, values: Mapping[str, object], show: Callable[[Result[Any]], object]
    ) -> Results:
        results: list[Result[Any]] = []

        def hear(report: _native.Report) -> None:
            results.append(Result(report))
            show(results[-1])

        with self._session.lock:
            self._session.let(values)
            try:
                self._session.run(script, hear)
            finally:
                self.last_run = Results(results)
            return self.last_run


def _warn(result: Result[Any]) -> None:
    for note in result.notes:
        warnings.warn(note, ChompNote, stacklevel=3)
