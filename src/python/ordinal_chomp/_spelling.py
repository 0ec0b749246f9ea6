"""Python values, written in the calculator's language."""

import enum
import operator
from collections.abc import Iterable
from typing import SupportsIndex

from . import _native
from ._errors import UnknownError
from ._unknown import Unknown


class Formula:
    """A value whose `str` is in the calculator's language."""

    __slots__ = ()


class Player(enum.StrEnum):
    """One of the two players. Each is equal to its name in the language."""

    FIRST = "first"
    SECOND = "second"


def natural(number: SupportsIndex) -> _native.Ordinal:
    """A whole number as an ordinal. It goes as bytes, since Python limits the digits of `str`."""
    number = operator.index(number)
    if number < 0:
        raise ValueError("an ordinal cannot be negative")
    return _native.Ordinal(number.to_bytes(number.bit_length() // 8 + 1, "little"))


def spell(value: object) -> str:
    """The expression that has this value. A `str` has none, so data never runs as code."""
    match value:
        case Formula() | Player():
            return str(value)
        case bool() | None:
            return str(value).lower()
        case Unknown():
            raise UnknownError(value.reason)
        case tuple() if len(value) < 2:
            raise ValueError("a tuple stands for a cell, which has at least two coordinates")
        case tuple():
            return f"({_spell_each(value)})"
        case list():
            return f"[{_spell_each(value)}]"
        case range(step=1) if value:
            return f"({spell(value.start)}..{spell(value[-1])})"
        case set() | frozenset() | range():
            return f"{{{_spell_each(value)}}}"
        # `isinstance` with the protocol is many times slower.
        case _ if hasattr(value, "__index__"):
            return natural(value).text()
        case _:
            raise TypeError(f"the calculator has no value of the type {type(value).__name__}")


def _spell_each(values: Iterable[object]) -> str:
    # Unlike `map`, a comprehension recurses without the thread's own stack, which may be small.
    return ", ".join([spell(value) for value in values])
