"""Levels, and solving them."""

from __future__ import annotations

import os
import re
import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._array import Array, Cells, array_of
from ._errors import Error, InputError

Cell: TypeAlias = tuple[int, int]
#: A whole text, the file that holds it, or rows, each a string or its characters.
Source: TypeAlias = str | bytes | os.PathLike[str] | Iterable[Iterable[str]]
#: A problem's name, id or number, or the path of its .toml file.
Problem: TypeAlias = str | int | os.PathLike[str]

_NAMED = {name: symbol for name, symbol in _native.kinds() if symbol}


class Level:
    """One map with its rules. `str` of it is its level file.

    `source` is anything that the command line reads. `format` is `"level"` or a problem, and is
    detected if it is missing.
    """

    __slots__ = ("_inner",)

    def __init__(self, source: Source, format: Problem | None = None) -> None:
        self._inner = _native.read_one(_bytes_of(source), _format_of(source, format))

    @classmethod
    def from_array(
        cls,
        array: Iterable[Iterable[Any]],
        legend: Mapping[Any, str] | Sequence[str] | None = None,
        *,
        start: Cell | None = None,
        exit: Cell | None = None,
        header: str = "",
    ) -> Level:
        """A level from rows of values, such as a NumPy array.

        `legend` gives each value's character in a level file, or a name such as `"ice"`. By
        default 0 is floor and 1 a wall.
        `start` and `exit` replace their cells. `header` is TOML, such as `"charges = 2"`.
        """
        legend = (".", "#") if legend is None else legend
        legend = legend if isinstance(legend, Mapping) else dict(enumerate(legend))
        symbols = _symbols_of(legend)
        marks = [(cell, it) for cell, it in ((start, "@"), (exit, ">")) if cell is not None]
        head = f"+++\n{header}\n+++\n" if header else ""
        plain = {value: ord(it) for value, it in symbols.items() if it.isascii()}
        if cells := Cells.of(array, plain, 0):
            marks = [(checked_cell(cell, cells.width, cells.height), it) for cell, it in marks]
            if inner := _native.level_of(head, cells, marks):
                return cls._wrap(inner)._of_size(cells.width, cells.height)
        rows = [list(row) for row in array]
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if value not in symbols:
                    cause = f"the legend has no character for {value}"
                    if value in legend:
                        cause += (
                            f": {legend[value]!r} is neither one visible character nor one of "
                            f"{', '.join(_NAMED)}; the `[legend]` of a header can define others"
                        )
                    raise InputError(f"line {line}, column {column}: {cause}", line, column)
                row[column - 1] = symbols[value]
        width = len(rows[0]) if rows else 0
        for cell, symbol in marks:
            line, column = checked_cell(cell, width, len(rows))
            rows[line][column : column + 1] = symbol
        return cls(head + "\n".join(map("".join, rows)), "level")._of_size(width, len(rows))

    def to_array(self, legend: Mapping[int, str] | None = None) -> Array:
        """Each cell's number in `KINDS`: that of its feature, or else of its ground.

        With a `legend`, as `from_array` takes one, it is the number of the cell's character.
        """
        if legend is None:
            return array_of(self._inner.kinds(), self.width)
        items = {it: struct.pack("q", value) for value, it in _symbols_of(legend).items()}
        text = "".join(self.rows)
        if missing := set(text) - items.keys():
            raise Error(f"the legend has no number for {min(missing)!r}")
        return array_of(bytearray().join(map(items.__getitem__, text)), self.width)

    def _of_size(self, width: int, height: int) -> Level:
        """A level file may skip a character or a line, which would move the cells."""
        if (self.width, self.height) != (width, height):
            raise Error("the legend has a character that a level file does not take for a cell")
        return self

    @classmethod
    def _wrap(cls, inner: _native.Level) -> Level:
        level = cls.__new__(cls)
        level._inner = inner
        return level

    @property
    def width(self) -> int:
        return self._inner.size()[0]

    @property
    def height(self) -> int:
        return self._inner.size()[1]

    @property
    def start(self) -> Cell:
        return self._inner.start()

    @property
    def title(self) -> str | None:
        return self._inner.title()

    @property
    def par(self) -> int | None:
        return self._inner.par()

    @property
    def rows(self) -> list[str]:
        """The map, in the characters that it was read in."""
        return self._inner.rows()

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._inner.size(), self.start, self.par))

    def __reduce__(self) -> tuple[type[Level], tuple[str, str]]:
        return Level, (str(self), "level")

    def __str__(self) -> str:
        return self._inner.text()

    def __repr__(self) -> str:
        return f"<Level {self.width}x{self.height}>"

    def _repr_svg_(self) -> str:
        return svg(self, None)


@dataclass(frozen=True, slots=True)
class Escape:
    """A best route: a fastest one, with the fewest moves among the fastest."""

    #: The clock at the win.
    time: int
    #: U, D, L and R, and jumps such as (2,-1).
    moves: str
    level: Level = field(repr=False, compare=False)
    #: The moves that a game had made before these.
    after: str = field(default="", repr=False, compare=False)

    @property
    def cells(self) -> Array:
        """A row and a column for where the moves begin, and for each cell that they enter."""
        return array_of(self.level._inner.cells(self.after, self.moves), 2)

    def _repr_svg_(self) -> str:
        return svg(self.level, self.after + self.moves)


def read(source: Source, format: Problem | None = None) -> list[Level]:
    """Every map of an input."""
    maps = _native.read(_bytes_of(source), _format_of(source, format))
    return [Level._wrap(inner) for inner in maps]


def levels_at(path: Path) -> list[Level]:
    """Those of a file, or of the .level files at any depth in a folder, by name."""
    files = sorted(path.rglob("*.level")) if path.is_dir() else [path]
    return [level for file in files for level in read(file)]


def solve(level: Level | Source, format: Problem | None = None) -> Escape | None:
    """A best route, or `None` if there is no escape."""
    level = as_level(level, format)
    way = level._inner.solve()
    return None if way is None else Escape(*way, level)


def answer(problem: Problem, source: Source) -> str:
    """What the problem's judge expects for an input, with a line break after each answer.

    A list or a table is text too: JSON, where the judge calls a function.
    """
    return _native.answer(name_of(problem), _bytes_of(source))


def problems() -> list[str]:
    """The names of the problems that come with gridescape."""
    return _native.problems()


def as_level(level: Level | Source, format: Problem | None = None) -> Level:
    return level if isinstance(level, Level) else Level(level, format)


def svg(level: Level, moves: str | None) -> str:
    return _native.draw(level._inner, (moves, True), (None, False), ("a.svg", "en")).decode()


def name_of(problem: Problem) -> str:
    return str(problem) if isinstance(problem, int) else os.fspath(problem)


def _format_of(source: Source, format: Problem | None) -> str | None:
    if format is not None:
        return name_of(format)
    is_level_file = isinstance(source, os.PathLike) and Path(source).suffix.lower() == ".level"
    return "level" if is_level_file else None


def _bytes_of(source: Source) -> bytes:
    if isinstance(source, str):
        if re.fullmatch(r"[^@>\n]*\w\.(level|txt|in|csv|json)", source, re.IGNORECASE):
            raise Error(f"a string is the text itself: for a file, give pathlib.Path({source!r})")
        return source.encode(errors="surrogatepass")
    if isinstance(source, bytes):
        return source
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes()
    try:
        return "\n".join("".join(row).removesuffix("\n") for row in source).encode()
    except TypeError as error:
        raise TypeError("expected text or rows of text; Level.from_array takes numbers") from error


def _symbols_of(legend: Mapping[Any, str]) -> dict[Any, str]:
    symbols = {value: _NAMED.get(it, it) for value, it in legend.items()}
    return {value: it for value, it in symbols.items() if len(it) == 1 and not it.isspace()}


def checked_cell(cell: Cell, width: int, height: int) -> Cell:
    if not (0 <= cell[0] < height and 0 <= cell[1] < width):
        raise Error(f"the cell {cell} is off the map, which has {height} rows of {width}")
    return cell[0], cell[1]
