"""Checking levels, and making them to order."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict, overload

from . import _native
from ._errors import Error
from ._level import Cell, Level, Problem, Source, as_level, levels_at, read

if TYPE_CHECKING:
    from typing_extensions import Unpack

_MOST_LEVELS = 1_000_000


@dataclass(frozen=True)
class Report:
    """The findings of `gridescape check --json`, under the same names."""

    solvable: bool
    time: int | None
    moves: str | None
    #: How many best routes there are.
    routes: int
    routes_capped: bool
    second_route: str | None
    #: The quickest moves that leave the player alive with no way to win.
    trap: str | None
    #: The longest wait at the start that still allows an escape, if there is a longest.
    slack: int | None
    forced: float | None
    difficulty: float | None
    trap_cells: list[Cell]
    unused: list[Cell]
    unreachable: list[Cell]
    cut_off: list[Cell]
    #: How many wrong moves along the best route look right.
    decoys: int | None
    par: int | None
    #: Any of `"unsolvable"`, `"wrong-par"`, `"not-unique"` and `"trap"`.
    failures: list[str]


def check(
    level: Level | Source,
    format: Problem | None = None,
    *,
    unique: bool = False,
    no_traps: bool = False,
) -> Report:
    """Counts the best routes, and finds the traps, the slack and the difficulty.

    With `unique` a second best route is a failure, and with `no_traps` a trap is.
    """
    return Report(**as_level(level, format)._inner.check(unique, no_traps))


#: Levels, or the files and the folders that hold them.
Excluded: TypeAlias = Level | str | os.PathLike[str]


class _Order(TypedDict, total=False):
    size: tuple[int, int] | str
    moves: int | tuple[int, int] | None
    time: int | None
    difficulty: float | tuple[float, float] | None
    decoys: int | tuple[int, int] | None
    slack: int | tuple[int, int] | None
    clock: Literal["cells", "moves"]
    unique: bool
    no_traps: bool
    unsolvable: bool
    campaign: bool
    exclude: Excluded | Iterable[Excluded]
    seed: int
    budget: float | None


@overload
def generate(
    rules: str | Iterable[str] = (), *, count: None = None, **order: Unpack[_Order]
) -> Level: ...
@overload
def generate(
    rules: str | Iterable[str] = (), *, count: int, **order: Unpack[_Order]
) -> list[Level]: ...
def generate(
    rules: str | Iterable[str] = (),
    *,
    count: int | None = None,
    size: tuple[int, int] | str = (12, 12),
    moves: int | tuple[int, int] | None = None,
    time: int | None = None,
    difficulty: float | tuple[float, float] | None = None,
    decoys: int | tuple[int, int] | None = None,
    slack: int | tuple[int, int] | None = None,
    clock: Literal["cells", "moves"] = "cells",
    unique: bool = False,
    no_traps: bool = False,
    unsolvable: bool = False,
    campaign: bool = False,
    exclude: Excluded | Iterable[Excluded] = (),
    seed: int = 1,
    budget: float | None = None,
) -> Level | list[Level]:
    """The level that `gridescape generate` makes with the flags of these names, or `count` of them.

    `rules` are those of `--with`, `size` is the width and the height, and a pair is a range.
    Raises `OrderError` if a level is not found in `budget` seconds: 20, or 120 in a campaign.
    """
    if clock not in ("cells", "moves"):
        raise Error(f"the clock counts 'cells' or 'moves', not {clock!r}")
    if count is None and campaign:
        raise Error("a campaign needs a `count`")
    if count is not None and not 1 <= count <= _MOST_LEVELS:
        raise Error(f"the count must be from 1 to {_MOST_LEVELS}")
    order: dict[str, object] = {
        "rules": rules.replace(",", " ").split() if isinstance(rules, str) else list(rules),
        "size": _size(size),
        "moves": _range(moves),
        "time": time,
        "difficulty": _range(difficulty),
        "decoys": _range(decoys),
        "slack": _range(slack),
        "counts_moves": clock == "moves",
        "unique": unique,
        "no_traps": no_traps,
        "unsolvable": unsolvable,
    }
    seconds = (120 if campaign else 20) if budget is None else min(max(budget, 0), 1e9)
    excluded = [level._inner for level in _levels_in(exclude)]
    made = _native.generate(
        order, (count or 1, campaign), excluded, seed, timedelta(seconds=seconds)
    )
    return Level._wrap(made[0]) if count is None else [Level._wrap(inner) for inner in made]


def _levels_in(places: Excluded | Iterable[Excluded]) -> Iterator[Level]:
    if isinstance(places, Level):
        yield places
    elif isinstance(places, str) and "\n" in places:
        yield from read(places)
    elif isinstance(places, str | os.PathLike):
        yield from levels_at(Path(places))
    else:
        for place in places:
            yield from _levels_in(place)


def _size(size: tuple[int, int] | str) -> tuple[int, ...]:
    if not isinstance(size, str):
        return tuple(size)
    if sides := re.fullmatch(r"\s*(\d+)\s*[xX\u00d7]\s*(\d+)\s*", size):
        return tuple(map(int, sides.groups()))
    raise Error(f"a size is a width and a height, such as (12, 9) or '12x9', not {size!r}")


def _range(value: float | tuple[float, float] | None) -> tuple[float, ...] | None:
    if value is None:
        return None
    ends = tuple(value) if isinstance(value, Iterable) else (value, value)
    if len(ends) != 2 or min(ends) < 0:
        raise Error(f"expected a number, 0 or more, or a pair of them, not {value!r}")
    return ends
