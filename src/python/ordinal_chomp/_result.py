"""What statements and questions come to."""

from typing import Any, Generic, Literal, NoReturn, TypeVar, cast

from . import _native
from ._display import as_html, as_text
from ._errors import UnknownError
from ._position import Move
from ._session import Session
from ._spelling import Player
from ._table import Table
from ._unknown import Unknown
from ._values import convert

T_co = TypeVar("T_co", covariant=True)

_NO_TRUTH = "a result is neither true nor false; look at its `value` or `is_as_expected`"


class Result(Generic[T_co]):
    """The result of one statement. It prints as the command does, and displays as the page does."""

    def __init__(self, report: _native.Report) -> None:
        self._report = report

    @property
    def source(self) -> str:
        """The statement as it was written."""
        return self._report.source()

    @property
    def value(self) -> T_co | Unknown:
        """That of an expression or a `let`, the truth of a claim's proposition, or a `Table`."""
        value = Table._of(self._report) or self._only(self._report.value(), "value")
        return cast("T_co | Unknown", value)

    @property
    def winner(self) -> Player | Unknown:
        """Who wins, if the statement is a position."""
        return cast("Player | Unknown", self._only(self._report.winner(), "winner"))

    @property
    def move(self) -> Move | Unknown | None:
        """A winning move, if the statement is a position. It is None if the second player wins."""
        winner = self.winner
        if isinstance(winner, Unknown):
            return winner
        return self._only(self._report.winning_move(), "move") if winner is Player.FIRST else None

    @property
    def rests_on(self) -> str | None:
        """The weakest standing that it needs, or None if it needs no result about the game."""
        return self._report.rests_on()

    @property
    def notes(self) -> tuple[str, ...]:
        """Remarks, such as that some work was left undone."""
        return tuple(self._report.notes())

    @property
    def is_as_expected(self) -> bool:
        """False for a claim that went the other way or stayed undecided, or for unfinished work."""
        return self._report.is_as_expected()

    def render(self, format: Literal["text", "json", "csv", "latex", "svg", "html"]) -> str:
        """What `chomp --format` writes."""
        text, cut_short = Session().render(self._report, format)
        if cut_short:
            raise UnknownError(cut_short.reason)
        return text

    def _only(self, values: "list[_native._Value]", what: str) -> Any:
        if not values:
            raise ValueError(f"`{self.source}` has no {what}")
        return convert(values[0])

    def __bool__(self) -> NoReturn:
        raise TypeError(_NO_TRUTH)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Result):
            return self is other
        raise TypeError("a result is not its value; compare its `value`")

    def __repr__(self) -> str:
        return as_text([self._report]) or f"<Result of `{self.source}`>"

    def _repr_html_(self) -> str | None:
        return as_html([self._report])


class Results(tuple[Result[Any], ...]):
    """The results of a script, one for each statement."""

    __slots__ = ()

    @property
    def is_as_expected(self) -> bool:
        """Whether each of them is."""
        return all(result.is_as_expected for result in self)

    def __bool__(self) -> NoReturn:
        raise TypeError(_NO_TRUTH)

    def __repr__(self) -> str:
        return as_text(result._report for result in self)

    def _repr_html_(self) -> str | None:
        return as_html(result._report for result in self)
