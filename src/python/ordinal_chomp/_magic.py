"""The cell magic `%%chomp`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._calculator import Calculator
from ._errors import ChompError
from ._result import Results

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell


class _CellError(ChompError):
    """The cell has shown the error, so IPython has only to stop."""

    def _render_traceback_(self) -> list[str]:
        return ["The rest of the cell did not run."]


def load_ipython_extension(shell: InteractiveShell) -> None:
    """Adds `%%chomp`. IPython calls this for `%load_ext ordinal_chomp`."""
    from IPython.core.error import UsageError
    from IPython.display import display

    own = Calculator()

    def chomp(line: str, cell: str) -> None:
        """Runs the cell as a script. `%%chomp NAME` runs it in the `Calculator` of that name."""
        name = line.strip()
        calculator = shell.user_ns.get(name) if name else own
        if not isinstance(calculator, Calculator):
            raise UsageError(f"`{name}` is not the name of a Calculator")
        try:
            calculator._run(cell, {}, lambda result: display(Results([result])))
        except ChompError as error:
            raise _CellError(error) from None

    shell.register_magic_function(chomp, "cell")
