"""The questions about a position."""

from typing import Any, TypeAlias

from ._calculator import Limited
from ._ordinal import Ordinal
from ._position import Move, Position
from ._result import Result
from ._spelling import Player

_Subject: TypeAlias = Position | str | list[Any]


class Solver(Limited):
    """Answers questions about positions, and keeps its finished searches for later ones.

    A question takes whatever `Position` does. With `explain`, its result has the whole derivation.
    """

    def winner(self, position: _Subject, *, explain: bool = False) -> Result[Player]:
        """Who wins."""
        return self._ask("winner", position, explain)

    def move(self, position: _Subject, *, explain: bool = False) -> Result[Move | None]:
        """One winning move, or None if the second player wins."""
        return self._ask("move", position, explain)

    def moves(self, position: _Subject, *, explain: bool = False) -> Result[frozenset[Move]]:
        """All winning moves, or `AtLeast` those that were found."""
        return self._ask("moves", position, explain)

    def grundy(self, position: _Subject, *, explain: bool = False) -> Result[int | Ordinal]:
        """The Grundy value, which is 0 exactly when the second player wins."""
        return self._ask("grundy", position, explain)

    def _ask(self, function: str, position: _Subject, explain: bool) -> Result[Any]:
        question = f"{function}({Position(position)})"
        [report] = self._session.run(f"explain {question}" if explain else question)
        return Result(report)
