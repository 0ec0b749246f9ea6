"""Ordinals, with Python's operators."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Callable
from typing import Any, NoReturn, Self, SupportsIndex, TypeVar, final

from . import _native
from ._errors import ChompError
from ._session import read
from ._spelling import Formula, natural

T = TypeVar("T")


def _operator(
    apply: Callable[[Ordinal, Ordinal], T],
) -> tuple[Callable[[Ordinal, SupportsIndex], T], Callable[[Ordinal, SupportsIndex], T]]:
    """The method for an operator, and its reflection. An array gets to apply it by itself."""

    def method(self: Ordinal, other: SupportsIndex) -> T:
        return apply(self, Ordinal(other)) if _is_operand(other) else NotImplemented

    def reflection(self: Ordinal, other: SupportsIndex) -> T:
        return apply(Ordinal(other), self) if _is_operand(other) else NotImplemented

    return method, reflection


def _is_operand(value: object) -> bool:
    return isinstance(value, Ordinal | int | numbers.Integral)


def _comparison(holds: Callable[[Any, Any], bool]) -> Callable[[Ordinal, object], bool]:
    def method(self: Ordinal, other: object) -> bool:
        if isinstance(other, Ordinal):
            return holds(self._handle.compare(other._handle), 0)
        if self._number is not None and isinstance(other, numbers.Real):
            return holds(self._number, other)
        return holds(1, 0) if _is_operand(other) else NotImplemented

    return method


@final
class Ordinal(Formula):
    """An ordinal, from a natural number or from an expression such as "ω^2+1".

    It mixes with `int` in arithmetic, comparisons, sets and dicts.
    """

    __slots__ = ("_handle", "_number")
    _handle: _native.Ordinal
    _number: int | None

    def __new__(cls, value: SupportsIndex | str = 0) -> Ordinal:
        if isinstance(value, Ordinal):
            return value
        if not isinstance(value, str):
            return cls._wrap(natural(value))
        ordinal = read(value, {})
        if type(ordinal) is int:
            return cls(ordinal)
        if not isinstance(ordinal, _native.Ordinal):
            raise ChompError(f"`{value}` is not an ordinal")
        return cls._wrap(ordinal)

    @classmethod
    def _wrap(cls, native: _native.Ordinal) -> Self:
        ordinal = object.__new__(cls)
        ordinal._handle, ordinal._number = native, _number(native)
        return ordinal

    @property
    def is_finite(self) -> bool:
        """Whether it is a natural number."""
        return self._number is not None

    @property
    def is_limit(self) -> bool:
        """Whether it is neither 0 nor a successor."""
        return self._handle.is_limit()

    @property
    def is_successor(self) -> bool:
        """Whether it is α+1 for some α."""
        return bool(self) and not self.is_limit

    def _add(self, other: Ordinal) -> Ordinal:
        return self._wrap(self._handle.add(other._handle))

    def _sub(self, other: Ordinal) -> Ordinal:
        if not (self.is_finite and other.is_finite):
            raise ValueError("`-` is for natural numbers; the calculator has `pred` and `left_sub`")
        return Ordinal(int(self) - int(other))

    def _mul(self, other: Ordinal) -> Ordinal:
        return self._wrap(self._handle.mul(other._handle))

    def _pow(self, other: Ordinal) -> Ordinal:
        return self._wrap(self._handle.pow(other._handle))

    def _divmod(self, other: Ordinal) -> tuple[Ordinal, Ordinal]:
        if not (both := self._handle.div_rem(other._handle)):
            raise ZeroDivisionError("division of an ordinal by 0")
        return self._wrap(both[0]), self._wrap(both[1])

    def _xor(self, other: Ordinal) -> NoReturn:
        raise TypeError("in Python a power is written with `**`, and not with `^`")

    __add__, __radd__ = _operator(_add)
    __sub__, __rsub__ = _operator(_sub)
    __mul__, __rmul__ = _operator(_mul)
    __pow__, __rpow__ = _operator(_pow)
    __divmod__, __rdivmod__ = _operator(_divmod)
    __floordiv__, __rfloordiv__ = _operator(lambda a, b: a._divmod(b)[0])
    __mod__, __rmod__ = _operator(lambda a, b: a._divmod(b)[1])
    __xor__, __rxor__ = _operator(_xor)

    __eq__ = _comparison(operator.eq)
    __lt__ = _comparison(operator.lt)
    __le__ = _comparison(operator.le)
    __gt__ = _comparison(operator.gt)
    __ge__ = _comparison(operator.ge)

    def __hash__(self) -> int:
        return self._handle.hash() if self._number is None else hash(self._number)

    def __bool__(self) -> bool:
        return self._number != 0

    def __index__(self) -> int:
        if self._number is None:
            raise TypeError("an infinite ordinal is not an integer")
        return self._number

    def __str__(self) -> str:
        return self._handle.text()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Ordinal({str(self)!r})"

    def __reduce__(self) -> tuple[type[Ordinal], tuple[str]]:
        return Ordinal, (str(self),)


def plain(native: _native.Ordinal) -> int | Ordinal:
    """An `int` if the ordinal is finite."""
    number = _number(native)
    return Ordinal._wrap(native) if number is None else number


def _number(native: _native.Ordinal) -> int | None:
    digits = native.digits()
    return None if digits is None else int.from_bytes(digits, "little")
