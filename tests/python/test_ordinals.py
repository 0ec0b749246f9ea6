import copy
import operator
import pickle
import random
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

from ordinal_chomp import Calculator, ChompError, Ordinal, UnknownError

w = Ordinal("ω")
HUGE = 7**20_000


def sample(rng: random.Random, depth: int = 2) -> str:
    if depth == 0 or rng.random() < 0.3:
        return str(rng.randrange(4))
    return "+".join(f"ω^({sample(rng, depth - 1)})·{rng.randrange(1, 4)}" for _ in range(2))


@pytest.mark.parametrize(
    ("apply", "form"),
    [
        (operator.add, "a+b"),
        (operator.mul, "a·b"),
        (operator.pow, "a^b"),
        (lambda a, b: a // (b + 1), "div(a, b+1)"),
        (lambda a, b: a % (b + 1), "mod(a, b+1)"),
        (operator.lt, "a < b"),
        (operator.le, "a ≤ b"),
        (operator.eq, "a = b"),
        (operator.ne, "a ≠ b"),
        (operator.ge, "a ≥ b"),
        (operator.gt, "a > b"),
    ],
)
def test_operators_agree_with_the_language(
    calc: Calculator, apply: Callable[[Any, Any], Any], form: str
) -> None:
    rng = random.Random(form)
    for _ in range(40):
        calc.run(f"let a = {sample(rng)}; let b = {sample(rng)}")
        a, b, expected = calc.eval("a"), calc.eval("b"), calc.eval(form)
        assert apply(Ordinal(a), b) == apply(a, Ordinal(b)) == expected


def test_arithmetic_keeps_the_order_of_its_operands() -> None:
    assert [str(it) for it in (1 + w, w + 1, 2 * w, w * 2, 2**w, w**2 + 1)] == (
        ["ω", "ω+1", "ω", "ω·2", "ω", "ω²+1"]
    )
    assert divmod(w**2 + 5, w) == (w, Ordinal(5))
    assert 7 - Ordinal(2) == Ordinal(7) - 2 == 5
    assert np.int64(2) * w == w < w * np.int64(2)
    numbers: Any = np.array([1, 2])
    assert list(numbers * w) == [w, w]


@pytest.mark.parametrize("n", [0, 1, 255, 256, 2**61 - 1, 2**63, 2**64, HUGE], ids=int.bit_length)
def test_a_finite_ordinal_passes_for_its_int(n: int) -> None:
    assert Ordinal(n) == n == int(Ordinal(n)) == Ordinal(str(Ordinal(n)))
    assert {n: "found"}[Ordinal(n)] == "found"  # type: ignore[index]
    assert bool(Ordinal(n)) == bool(n)
    assert -1 < Ordinal(n) < n + 1 < w


def test_ordinals_sort_and_hash_by_value() -> None:
    rising: list[Any] = [-3, 0, Ordinal(1), 2, HUGE, w, w + 1, w**w, Ordinal("ε₀"), Ordinal("ω₁")]
    assert sorted(random.Random(1).sample(rising, len(rising))) == rising
    assert len({w, 1 + w, 2**w, w + 1}) == 2
    assert (Ordinal(3) == 3.0, w == float("inf"), w == "ω") == (True, False, False)


def test_kinds_of_ordinals() -> None:
    kinds = [(it.is_finite, it.is_successor, it.is_limit) for it in (w * 0, w**0, w, w + 1)]
    assert kinds == [(1, 0, 0), (1, 1, 0), (0, 0, 1), (0, 1, 0)]


@pytest.mark.parametrize("text", ["0", "ω·7^20000+1", "φ(3, ζ₀)+ω₁·2", "ω^^200", "(ω+1)^^100"])
def test_an_ordinal_survives_pickle_and_repr(text: str) -> None:
    ordinal = Ordinal(text)
    assert pickle.loads(pickle.dumps(ordinal)) == copy.deepcopy(ordinal) == ordinal
    assert eval(repr(ordinal)) == ordinal
    assert b"._" not in pickle.dumps(ordinal), "it names no private module"


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Ordinal("ω3"), ChompError, "ω·3"),
        (lambda: Ordinal("3×3"), ChompError, "not an ordinal"),
        (lambda: Ordinal("true"), ChompError, "not an ordinal"),
        (lambda: Ordinal("1; 2"), ChompError, ";"),
        (lambda: Ordinal("let a = 1"), ChompError, "statement"),
        (lambda: Ordinal(""), ChompError, "value is due"),
        (lambda: Ordinal("grundy(ω×ω×ω)"), UnknownError, "open problem"),
        (lambda: Ordinal(-1), ValueError, "negative"),
        (lambda: Ordinal(2.0), TypeError, "float"),  # type: ignore[arg-type]
        (lambda: Ordinal(2**2**20), OverflowError, "limit"),
        (lambda: Ordinal(2**2**20 - 1) + 1, OverflowError, "limit"),
        (lambda: 9 ** Ordinal(9**9), OverflowError, "limit"),
        (lambda: w + -1, ValueError, "negative"),
        (lambda: w - 1, ValueError, "left_sub"),
        (lambda: w ^ 2, TypeError, r"\*\*"),
        (lambda: w // 0, ZeroDivisionError, "by 0"),
        (lambda: int(w), TypeError, "infinite"),
    ],
)
def test_a_fault_names_its_cause(
    attempt: Callable[[], object], error: type[Exception], cause: str
) -> None:
    with pytest.raises(error, match=cause):
        attempt()
