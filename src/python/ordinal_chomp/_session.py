"""A compiled calculator that threads can share, and whose errors are exceptions."""

import logging
import os
import threading
from collections.abc import Callable, Mapping
from datetime import timedelta
from pathlib import Path
from typing import TypeVar

from . import _native
from ._errors import ChompError, UnknownError
from ._spelling import spell
from ._waiting import wait_for

T = TypeVar("T")

_MOST_THREADS = 1024


class Session:
    def __init__(self, threads: int | None = None) -> None:
        if threads is not None and not 1 <= threads <= _MOST_THREADS:
            raise ValueError(f"a search has from 1 to {_MOST_THREADS} threads")
        self._calculator = _native.Calculator(threads)
        self._locks: dict[int, threading.RLock] = {}

    @property
    def lock(self) -> threading.RLock:
        """Each process has its own, since the thread that holds one does not survive a fork."""
        return self._locks.setdefault(os.getpid(), threading.RLock())

    def keep_checkpoints(self, folder: Path | None, seconds: float) -> None:
        if not seconds > 0:
            raise ValueError("the interval between checkpoints is a number of seconds above 0")
        self._calculator.keep_checkpoints(folder, timedelta(seconds=seconds))

    def let(self, values: Mapping[str, object]) -> None:
        for name, value in values.items():
            if not name.isidentifier():
                raise ChompError(f"{name!r} is not a name")
            self.run(f"let {name} = {spell(value)}")

    def evaluate(self, expression: str) -> _native.Report:
        report = self._wait_for(lambda: self._calculator.evaluate(expression))
        _check(report)
        return report

    def run(
        self,
        script: str,
        hear: Callable[[_native.Report], object] = lambda _: None,
        *,
        takes_rows: bool = False,
    ) -> list[_native.Report]:
        """Each report is heard on the calling thread, even one that is faulty or interrupted."""
        outbox, reports = _native.Outbox(), []

        def collect() -> None:
            for report in outbox.take():
                reports.append(report)
                hear(report)

        self._wait_for(lambda: self._calculator.run(script, takes_rows, outbox), collect)
        if reports:
            _check(reports[-1])
        return reports

    def render(self, report: _native.Report, format: str) -> tuple[str, _native.Unknown | None]:
        """It changes this session's time limit."""
        return self._wait_for(lambda: self._calculator.render(report, format))

    def _wait_for(self, work: Callable[[], T], collect: Callable[[], None] = lambda: None) -> T:
        def catch_up() -> None:
            for note in self._calculator.take_notes():
                logging.getLogger("ordinal_chomp").warning(note)
            collect()

        with self.lock:
            try:
                return wait_for(work, self._calculator.interrupt, catch_up)
            finally:
                catch_up()


def read(expression: str, values: Mapping[str, object]) -> object:
    """The compiled value of an expression that belongs to no calculator, which must be known."""
    session = Session()
    session.let(values)
    [value] = session.evaluate(expression).value()
    if isinstance(value, _native.Unknown):
        raise UnknownError(value.reason)
    return value


def _check(report: _native.Report) -> None:
    if fault := report.error():
        cause, in_full = fault
        error = ChompError(cause)
        error.add_note(in_full.rstrip())
        raise error
