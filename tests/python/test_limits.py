"""Time, memory, Ctrl-C, checkpoints, threads, forks, stacks and panics."""

import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import pytest

from ordinal_chomp import Calculator, ChompError, Ordinal, Solver, Unknown

ENDLESS = "count({k in 1..10^15 : mod(k·k, 7) = 3})"


@pytest.fixture
def alarm() -> Iterator[Callable[[Callable[..., object]], None]]:
    """Calls a handler once the process has worked for a while, however busy the machine is."""

    def set_alarm(handler: Callable[..., object]) -> None:
        signal.signal(signal.SIGVTALRM, handler)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)

    yield set_alarm
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def in_another_process(program: str) -> str:
    command = [sys.executable, "-c", f"from ordinal_chomp import *\n{program}"]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def test_the_time_limit_gives_unknown() -> None:
    unknown = Calculator(time_limit=0.05).eval(ENDLESS)
    assert unknown.is_due_to_limits
    assert "time limit of 0.05 s" in unknown.reason


def test_the_memory_limit_counts_what_is_really_held() -> None:
    calc = Calculator(time_limit=None, memory_limit="16M")
    with pytest.warns(match="unfinished"):
        table = calc.table("n in 1..10^15: 2^8000+n")
    assert "memory limit of 16" in table.rows[-1][-1].reason
    assert 1_000 < len(table.rows) < 20_000


@pytest.mark.parametrize(
    "name", ["time_limit", "memory_limit", "threads", "cited", "checkpoint_interval"]
)
def test_a_faulty_setting_is_refused(name: str) -> None:
    settings: dict[str, Any] = {name: -1}
    with pytest.raises(ValueError, match=name.split("_")[0]):
        Solver(**settings)


def test_ctrl_c_stops_a_script_and_keeps_the_names(
    calc: Calculator, alarm: Callable[..., None]
) -> None:
    alarm(signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        calc.run(f"let a = 1; let b = 2; let b = {ENDLESS}; let a = 3")
    assert calc.eval("a") == 1
    assert calc.eval("move(3×4)") == (1, 2)
    with pytest.raises(ChompError, match="has no value"):
        calc.eval("b")


def test_ctrl_c_keeps_the_rows_so_far(calc: Calculator, alarm: Callable[..., None]) -> None:
    alarm(signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        calc.table(f"n in 1..10^15: if n < 3 then n else {ENDLESS}")
    assert calc.last_table
    assert calc.last_table.rows[:2] == ((1, 1), (2, 2))
    assert all(isinstance(value, Unknown) for value in calc.last_table.rows[-1])


def test_ctrl_c_stops_the_reading_of_an_ordinal(alarm: Callable[..., None]) -> None:
    alarm(signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        Ordinal(ENDLESS)


def test_a_search_that_is_stopped_resumes_in_another_solver(
    tmp_path: Path, alarm: Callable[..., None], caplog: pytest.LogCaptureFixture
) -> None:
    for note in "the search is saved", "resumes from its checkpoint":
        solver = Solver(time_limit=None, checkpoints=tmp_path, checkpoint_interval=0.01)
        alarm(signal.default_int_handler)
        with pytest.raises(KeyboardInterrupt):
            solver.winner("[ω·6, ω·6, 624, 623]")
        assert note in caplog.text
    assert any(tmp_path.iterdir())


def test_a_handler_that_uses_the_busy_calculator_is_told_so(
    calc: Calculator, alarm: Callable[..., None]
) -> None:
    alarm(lambda *_: calc.eval("1"))
    with pytest.raises(RuntimeError, match="busy"):
        calc.eval(ENDLESS)
    assert calc.eval("1") == 1


def test_another_threads_work_releases_the_gil_and_outlives_ctrl_c(calc: Calculator) -> None:
    has_lock = threading.Event()

    def wait_for_a_turn() -> None:
        threading.Timer(0.2, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
        calc.eval("1")

    def work() -> object:
        with calc._session.lock:
            has_lock.set()
            return calc.eval(ENDLESS)

    with ThreadPoolExecutor() as pool:
        future = pool.submit(work)
        has_lock.wait()
        with pytest.raises(KeyboardInterrupt):
            wait_for_a_turn()
        has_ended = future.done()
        while wait([future], timeout=0.05).not_done:
            calc._session._calculator.interrupt()
    assert not has_ended
    assert isinstance(future.result(), Unknown)


def test_threads_take_turns(calc: Calculator) -> None:
    def count(n: int) -> object:
        return calc.eval("count({k in 1..n : true})", n=n)

    with ThreadPoolExecutor(8) as pool:
        others = pool.map(count, range(1, 300))
        assert [count(n) for n in range(300, 400)] == list(range(300, 400))
        assert list(others) == list(range(1, 300))


def test_a_fork_can_go_on_with_its_parents_solver() -> None:
    program = """
import multiprocessing
solver = Solver(threads=2, time_limit=None)
def ask(n):
    return solver.grundy(Position.box(n, 12)).value, Ordinal("ω") + n
ask(9)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(ask, [10]) == [ask(10)])
"""
    assert in_another_process(program) == "True"


def test_deep_values_need_no_large_stack() -> None:
    program = """
import pickle, threading
def work():
    calc, tower, nest = Calculator(time_limit=None), Ordinal(1), frozenset()
    for _ in range(199):
        tower = Ordinal("ω") ** tower + 1
    for _ in range(150):
        nest = frozenset({nest})
    twin = pickle.loads(pickle.dumps(tower))
    position = Position([tower, 1])
    [proof] = calc.run("explain " + "not (" * 90 + "1 = 1" + ")" * 90)
    print(
        twin == tower and hash(twin) == hash(tower) and twin + tower < tower * tower,
        position in {Position(str(position))},
        hash(calc.eval("s", s=nest)) == hash(nest),
        proof.value and bool(proof._repr_html_()),
    )
threading.stack_size(32 << 10)
threading.Thread(target=work).start()
"""
    assert in_another_process(program) == "True True True True"


def test_a_panic_is_an_exception_and_ends_only_its_calculator(calc: Calculator) -> None:
    with pytest.raises(RuntimeError, match="fault of its own: it was asked to panic"):
        calc._session._calculator.panic()
    with pytest.raises(RuntimeError, match="make a new one"):
        calc.eval("1")
    assert Calculator().eval("1") == 1
