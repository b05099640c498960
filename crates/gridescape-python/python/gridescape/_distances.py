"""Distance maps."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from ._array import Array, array_of
from ._level import Cell, Level, Source, as_level, checked_cell

#: One cell, or any number of them, such as `numpy.argwhere` gives.
Cells: TypeAlias = Cell | Iterable[Iterable[int]]


def distances(level: Level | Source, start: Cells | None = None) -> Array:
    """The least time to rest in each cell, or -1, by `[row, column]`.

    The player begins on the level's start, or on whichever cell of `start` is best.
    """
    level = as_level(level)
    cells = _listed(level, level.start if start is None else start)
    return array_of(level._inner.distances(cells, True), level.width)


def distances_to(level: Level | Source, targets: Cells | None = None) -> Array:
    """The least time from each cell to the win, or to rest in any of `targets`, or -1.

    The player begins with no items, and the fire is put out.
    """
    level = as_level(level)
    cells = None if targets is None else _listed(level, targets)
    return array_of(level._inner.distances(cells, False), level.width)


def _listed(level: Level, cells: Cells) -> list[Cell]:
    pairs: list[Any] = list(cells)
    if pairs and not isinstance(pairs[0], Iterable):
        pairs = [pairs]
    return [checked_cell((row, column), level.width, level.height) for row, column in pairs]
