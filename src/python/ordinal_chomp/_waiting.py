"""Waiting for compiled work in a way that Ctrl-C can end.

Python hears a signal only while its main thread runs Python code. So that thread hands its work to
another. `concurrent.futures` would do, but a `KeyboardInterrupt` can leave its locks held.
"""

import contextlib
import os
import queue
import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.05

_Inbox = queue.SimpleQueue[Callable[[], None]]

# By process, since a fork has none of its parent's threads.
_idle_workers: defaultdict[int, list[_Inbox]] = defaultdict(list)


def wait_for(work: Callable[[], T], stop: Callable[[], None], meanwhile: Callable[[], None]) -> T:
    """Does the work. If an exception cuts the wait short, it stops the work and then raises."""
    main = threading.main_thread()
    if threading.current_thread() is not main or not main.is_alive():
        return work()
    idle = _idle_workers[os.getpid()]
    worker, job = idle.pop() if idle else _start_worker(), _Job(work)
    try:
        worker.put(job.run)
        while not job.has_ended():
            meanwhile()
    finally:
        job.is_wanted = False
        while job.is_running:
            stop()
            job.has_ended()
        idle.append(worker)
    if job.error:
        raise job.error
    return job.result


def _start_worker() -> _Inbox:
    inbox = _Inbox()

    def serve() -> None:
        while True:
            inbox.get()()

    threading.Thread(target=serve, name="ordinal-chomp", daemon=True).start()
    return inbox


class _Job(Generic[T]):
    result: T
    error: BaseException | None = None
    is_wanted = True
    is_running = False

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._end = queue.SimpleQueue[bool]()

    def run(self) -> None:
        self.is_running = True
        try:
            if self.is_wanted:
                self.result = self._work()
        except BaseException as error:
            self.error = error
        self.is_running = False
        self._end.put(True)

    def has_ended(self) -> bool:
        """Waits a moment for that."""
        with contextlib.suppress(queue.Empty):
            return self._end.get(timeout=_POLL_SECONDS)
        return False
