"""The values of a table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._unknown import Unknown
from ._values import convert

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Table:
    """A row for each instance, with a column for each variable and each expression.

    A table that was cut short ends with a row that is unknown throughout.
    """

    columns: tuple[str, ...]
    rows: tuple[tuple[Any, ...], ...]
    rests_on: str | None

    @classmethod
    def _of(cls, report: _native.Report) -> Table | None:
        if (columns := report.columns()) is None:
            return None
        rows = tuple(tuple(map(convert, row)) for row in report.rows())
        return cls(tuple(columns), rows, report.rests_on())

    def __repr__(self) -> str:
        return f"<Table of {len(self.rows):,} rows, with the columns {self.columns}>"

    def to_pandas(self, *, unknown_as_na: bool = False) -> pd.DataFrame:
        """A DataFrame with every digit. A column that does not fit int64 or bool holds objects.

        An `Unknown` stays one, unless it is to be `pd.NA`, which sums and filters pass over.
        """
        import pandas as pd

        def series(index: int) -> pd.Series[Any]:
            values = [row[index] for row in self.rows]
            if unknown_as_na:
                values = [pd.NA if isinstance(value, Unknown) else value for value in values]
            known = [value for value in values if value is not pd.NA]
            has_gaps = len(known) < len(values)
            if all(type(value) is int and value < 2**63 for value in known):
                return pd.Series(values, dtype="Int64" if has_gaps else "int64")
            if all(type(value) is bool for value in known):
                return pd.Series(values, dtype="boolean" if has_gaps else "bool")
            return pd.Series(values, dtype=object)

        # By number, since two columns may have one name.
        frame = pd.DataFrame({index: series(index) for index in range(len(self.columns))})
        frame.columns = pd.Index(self.columns)
        frame.attrs["rests_on"] = self.rests_on
        return frame
