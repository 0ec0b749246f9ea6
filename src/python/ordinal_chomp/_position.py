"""Positions of any kind. What they can do is left to the calculator's language."""

from __future__ import annotations

from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex, TypeAlias, final

from . import _native
from ._display import as_html
from ._errors import ChompError
from ._ordinal import Ordinal, plain
from ._session import Session, read
from ._spelling import Formula, spell

_MOST_ROWS = 10_000_000


@final
@dataclass(frozen=True, slots=True)
class InSummand(Formula):
    """A move in a sum, which is made in the summand of this number. They count from 1."""

    number: int
    move: Move

    def __str__(self) -> str:
        return f"summand({spell(self.number)}, {spell(self.move)})"


Move: TypeAlias = tuple[Any, ...] | AbstractSet[Any] | int | InSummand


@final
class Position(Formula):
    """A position, from an expression such as "3×ω" or "subsets(4)", or from a list of rows.

    Keyword arguments give values to the names in the expression.
    """

    __slots__ = ("_handle",)
    _handle: _native.Position

    def __new__(cls, value: Position | str | list[Any], /, **values: object) -> Position:
        if isinstance(value, Position):
            return value
        expression = value if isinstance(value, str) else spell(value)
        position = read(expression, values)
        if not isinstance(position, _native.Position):
            raise ChompError(f"`{expression}` is not a position")
        return cls._wrap(position)

    @classmethod
    def _wrap(cls, native: _native.Position) -> Self:
        position = object.__new__(cls)
        position._handle = native
        return position

    @staticmethod
    def box(*sides: SupportsIndex) -> Position:
        """The full board with these sides."""
        return Position("×".join(f"({spell(side)})" for side in sides))

    @property
    def boxes(self) -> tuple[tuple[int | Ordinal, ...], ...]:
        """The sides of the largest boxes in a board, which is their union."""
        boxes = self._handle.boxes()
        if boxes is None:
            raise ValueError(f"{self} is not a board")
        return tuple(tuple(map(plain, sides)) for sides in boxes)

    @property
    def rows(self) -> tuple[int | Ordinal, ...]:
        """The length of each row of a plane board, the longest first."""
        rows: list[int | Ordinal] = []
        for height, *rest in sorted(self.boxes):
            if len(rest) != 1 or height > _MOST_ROWS:
                raise ValueError(f"{self} is not a plane board of at most {_MOST_ROWS:,} rows")
            rows += rest * (int(height) - len(rows))
        return tuple(rows)

    def bite(self, *moves: Move) -> Position:
        """The position after these moves."""
        return Position(f"bite({', '.join(map(spell, (self, *moves)))})") if moves else self

    def __add__(self, other: Position) -> Position:
        return Position(f"({self}) + ({spell(other)})")

    def __or__(self, other: Position) -> Position:
        return Position(f"({self}) ∪ ({spell(other)})")

    def __and__(self, other: Position) -> Position:
        return Position(f"({self}) ∩ ({spell(other)})")

    def __contains__(self, move: Move) -> bool:
        return bool(read(f"{spell(move)} in ({self})", {}))

    def __eq__(self, other: object) -> bool:
        return self._handle.equals(other._handle) if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return self._handle.hash()

    def __str__(self) -> str:
        return self._handle.text()

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def _repr_html_(self) -> str | None:
        try:
            return as_html(Session().run(f"draw {self}"))
        except ChompError:
            # Not every position has a picture.
            return None

    def __reduce__(self) -> tuple[type[Position], tuple[str]]:
        return Position, (str(self),)
