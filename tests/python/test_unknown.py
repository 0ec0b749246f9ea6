import pickle
from collections.abc import Callable
from typing import Any

import pytest

from ordinal_chomp import (
    AtLeast,
    Calculator,
    Ordinal,
    Player,
    Position,
    Solver,
    Unknown,
    UnknownError,
)


@pytest.mark.parametrize(
    "use",
    [
        bool,
        lambda it: it == Player.FIRST,
        lambda it: it != "second",
        lambda it: Ordinal(0) == it,
        lambda it: Ordinal("ω") > it,
        lambda it: Position("1×1") == it,
        lambda it: it in [None, 0],
        lambda it: (1, 1) in it,
        lambda it: Calculator().let(a=(1, it)),
        lambda it: Position("2×2").bite(it),
    ],
)
@pytest.mark.parametrize("text", ["winner(ω×ω×ω)", "{n in {2, ω} : winner(ω×ω×n) = first}"])
def test_unknown_refuses_to_be_used(calc: Calculator, text: str, use: Callable[[Any], Any]) -> None:
    with pytest.raises(UnknownError, match="open problem"):
        use(calc.eval(text))


@pytest.mark.parametrize("use", [hash, len, list, int, lambda it: it + 1, lambda it: it in {0}])
def test_unknown_is_no_number_and_no_collection(use: Callable[[Any], Any]) -> None:
    for unknown in Unknown("why"), AtLeast("why", found=frozenset({1})):
        with pytest.raises(TypeError):
            use(unknown)


def test_unknown_has_its_reason(calc: Calculator) -> None:
    position, claim = calc.run("ω×ω×ω; claim winner(ω×ω×ω) = first")
    for unknown in position.winner, position.move, pickle.loads(pickle.dumps(claim.value)):
        assert isinstance(unknown, Unknown)
        assert (unknown.is_open_problem, unknown.is_due_to_limits) == (True, False)
    assert not claim.is_as_expected


def test_a_move_that_is_not_known_is_not_none() -> None:
    [result] = Calculator().run("40×41")
    assert result.winner is Player.FIRST
    assert isinstance(result.move, Unknown)
    assert isinstance(Solver().move("40×41").value, Unknown)


def test_a_set_that_is_not_listed_in_full_has_what_was_found(calc: Calculator) -> None:
    for text, found in [
        ("{n in {2, ω} : winner(ω×ω×n) = first}", {2}),
        ("positions(30×30)", set()),
        ("{α : α ≥ 5}", {5, 6, 7, 8}),
    ]:
        some = calc.run(text)[0].value
        assert isinstance(some, AtLeast)
        assert some.found == found
        assert all(member in some for member in found)
