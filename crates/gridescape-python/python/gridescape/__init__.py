"""An exact, fast solver and workbench for grid-escape puzzles.

>>> import gridescape
>>> escape = gridescape.solve("!@~~>")
>>> escape.time, escape.moves
(5, 'LRR')

A cell is a row and a column, counted from 0.
"""

from . import _native
from ._array import KINDS, Regions, regions
from ._design import Report, check, generate
from ._distances import distances, distances_to
from ._drawing import Picture, draw
from ._errors import Error, InputError, OrderError, TooLargeError
from ._game import Ending, Game, verify
from ._hunting import Hunt, hunt
from ._level import Escape, Level, answer, problems, read, solve

__version__: str = _native.VERSION

__all__ = [
    "KINDS",
    "Ending",
    "Error",
    "Escape",
    "Game",
    "Hunt",
    "InputError",
    "Level",
    "OrderError",
    "Picture",
    "Regions",
    "Report",
    "TooLargeError",
    "answer",
    "check",
    "distances",
    "distances_to",
    "draw",
    "generate",
    "hunt",
    "problems",
    "read",
    "regions",
    "solve",
    "verify",
]
