"""A symbolic calculator for Chomp on ordinal boards and simplicial complexes.

>>> Solver().move("3×ω").value
(2, 0)
"""

from ._calculator import Calculator
from ._errors import ChompError, ChompNote, UnknownError
from ._magic import load_ipython_extension
from ._ordinal import Ordinal
from ._position import InSummand, Position
from ._result import Result, Results
from ._solver import Solver
from ._spelling import Player
from ._table import Table
from ._unknown import AtLeast, Unknown

__all__ = [
    "AtLeast",
    "Calculator",
    "ChompError",
    "ChompNote",
    "InSummand",
    "Ordinal",
    "Player",
    "Position",
    "Result",
    "Results",
    "Solver",
    "Table",
    "Unknown",
    "UnknownError",
    "load_ipython_extension",
]

# Pickles name their classes, and must outlive the names of the private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
