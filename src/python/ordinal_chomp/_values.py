"""The calculator's values as Python's."""

from __future__ import annotations

from typing import Any

from . import _native
from ._ordinal import plain
from ._position import InSummand, Position
from ._spelling import Player
from ._unknown import AtLeast, Unknown

# A longer range stays one, since it may be of any length.
_LONGEST_LISTED = 1_000


def convert(value: _native._Value) -> Any:
    match value:
        case int() | None:
            return value
        case str():
            return Player(value)
        case _native.Ordinal():
            return plain(value)
        case list():
            return tuple(map(plain, value))
        case _native.Position():
            return Position._wrap(value)
        case _native.Members() if ends := value.range():
            start, stop = (int(plain(end)) for end in ends)
            numbers = range(start, stop)
            return numbers if stop - start > _LONGEST_LISTED else frozenset(numbers)
        case _native.Members():
            return _set(value.values())
        case _native.Unknown():
            return Unknown(value.reason, value.is_open_problem, value.is_due_to_limits)
        case (int() as number, [move]):
            return InSummand(number, convert(move))
        case (list() as found, _native.Unknown() as why):
            return AtLeast(why.reason, why.is_open_problem, why.is_due_to_limits, _set(found))


def _set(members: list[_native._Value]) -> frozenset[Any]:
    # Unlike `map`, a comprehension recurses without the thread's own stack, which may be small.
    converted = [convert(member) for member in members]
    return frozenset(converted)
