"""Arrays of numbers, and their regions."""

from __future__ import annotations

import contextlib
import struct
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, cast

from . import _native
from ._errors import Error

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

#: Where NumPy is missing it is a `memoryview`, which also has `[row, column]` and `.tolist()`.
Array: TypeAlias = "NDArray[numpy.signedinteger[Any]]"

#: What each number in `Level.to_array` and `Game.to_array` stands for.
KINDS = tuple(name for name, _ in _native.kinds())

#: The bytes of an array that are copied at once.
_BLOCK = 1 << 16
#: The numbers of `struct` that an item may be.
_FORMATS = set("?bBhHiIlLqQfd")


def array_of(memory: bytearray, width: int, item: Literal["i", "q"] = "q") -> Array:
    """Rows of `width` integers, with no copy made."""
    view = memoryview(memory).cast(item, (len(memory) // struct.calcsize(item) // width, width))
    try:
        import numpy
    except ImportError:
        return cast(Array, view)
    return numpy.asarray(view)


@dataclass(frozen=True)
class Cells:
    """An array's memory, and the byte that each value stands for."""

    width: int
    height: int
    item_size: int
    blocks: Iterator[bytes]
    known: list[tuple[bytes, int]]
    other: int

    @classmethod
    def of(cls, array: Any, meanings: Mapping[Any, int], other: int) -> Cells | None:
        """`None` unless `array` lends rows of plain numbers."""
        try:
            view = memoryview(array)
        except (TypeError, ValueError):
            return None
        if view.ndim != 2 or view.format not in _FORMATS or not view.nbytes:
            return None
        known = []
        for value, byte in meanings.items():
            # A float has two zeros, and a value that does not fit is in no cell.
            for spelling in (0, -0.0) if value == 0 else (value,):
                with contextlib.suppress(struct.error, OverflowError):
                    item = struct.pack(view.format, spelling)
                    if struct.unpack(view.format, item) == (value,):
                        known.append((item, byte))
        height, width = view.shape or ()
        rows = _BLOCK // (width * view.itemsize) + 1
        blocks = (view[top : top + rows].tobytes() for top in range(0, height, rows))
        return cls(width, height, view.itemsize, blocks, list(dict(known).items()), other)


class Regions(NamedTuple):
    """The connected parts of an array."""

    #: By `[row, column]`: 0 for a cell in none, or else its region, from 1 in reading order.
    labels: Array
    total: int


def regions(array: Iterable[Iterable[Any]], *, diagonal: bool = False) -> Regions:
    """The regions that the cells other than 0 make, joined at corners too if `diagonal`."""
    cells = Cells.of(array, {0: 0}, 1)
    if cells is None:
        rows = [bytes(map(_is_set, row)) for row in array]
        if len(widths := set(map(len, rows))) > 1:
            raise Error(f"the rows differ in length: from {min(widths)} to {max(widths)} cells")
        cells = Cells(max(widths, default=0), len(rows), 1, iter(rows), [(b"\0", 0)], 1)
    labels, total = _native.regions(cells, diagonal)
    return Regions(array_of(labels, cells.width, "i"), total)


def _is_set(value: Any) -> bool:
    # Every character is true, so rows of "0" and "1" would silently be one region.
    if isinstance(value, Iterable):
        raise TypeError(f"expected rows of numbers, but a cell is {value!r}")
    return bool(value)
