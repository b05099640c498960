"""Playing a level, and checking a route."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass

from . import _native
from ._array import Array, array_of
from ._errors import TooLargeError
from ._level import Cell, Escape, Level, Source, as_level, solve, svg


class Game:
    """A level being played."""

    def __init__(self, level: Level | Source) -> None:
        self.level = as_level(level)
        self._inner = _native.Game(self.level._inner)

    def play(self, moves: str | Iterable[str]) -> str:
        """Makes moves, up to the first that goes wrong: letters, words, arrows or jumps.

        Gives the new `outcome`, or else `"blocked"` or `"overrun"` for a move that was not made.
        """
        return self._inner.play(text_of(moves))[0]

    def undo(self) -> str | None:
        """Takes back the last move, a fatal one too, and gives it."""
        return self._inner.undo()

    def reset(self) -> None:
        """Goes back to the start."""
        self._inner = _native.Game(self.level._inner)

    def copy(self) -> Game:
        """A game that stands as this one does, and goes its own way."""
        game = Game.__new__(Game)
        game.level, game._inner = self.level, self._inner.copy()
        return game

    def to_array(self) -> Array:
        """As `Level.to_array`, but of the map as it stands, with the player as the start."""
        return array_of(self._inner.kinds(), self.level.width)

    def hint(self) -> Escape | None:
        """The best way to finish from here. Its time includes what has been spent."""
        way = self._inner.hint()
        return None if way is None else Escape(*way, self.level, self.moves)

    @property
    def outcome(self) -> str:
        """`"unfinished"`, `"escaped"`, `"burned"`, `"fell"` or `"endless"`."""
        return self._inner.outcome()

    @property
    def position(self) -> Cell:
        """The player's cell."""
        return self._inner.position()

    @property
    def time(self) -> int:
        return self._inner.time()

    @property
    def moves(self) -> str:
        return self._inner.moves()

    @property
    def charges(self) -> int:
        return self._inner.charges()

    @property
    def items(self) -> list[Cell | str]:
        """The cell of each lever pulled, and then the colour of each key held."""
        levers, keys = self._inner.items()
        return [*levers, *keys]

    @property
    def heading(self) -> str | None:
        """`"U"`, `"D"`, `"L"` or `"R"`. There is none after a jump, or where turns are free."""
        return self._inner.heading()

    @property
    def burning(self) -> list[Cell]:
        return self._inner.burning()

    @property
    def blocks(self) -> list[Cell]:
        return self._inner.blocks()

    @property
    def legal_moves(self) -> list[str]:
        """The moves that are not blocked, fatal ones too. A game that is over has none."""
        return self._inner.legal_moves()

    __copy__ = copy

    def __reduce__(self) -> tuple[type[Game], tuple[Level], str]:
        return Game, (self.level,), self.moves

    def __setstate__(self, moves: str) -> None:
        self.play(moves)

    def __repr__(self) -> str:
        return f"<Game {self.outcome} at {self.position}, time {self.time}>"

    def _repr_svg_(self) -> str:
        return svg(self.level, self.moves)


@dataclass(frozen=True)
class Ending:
    """How a route ends. It is true if the route escapes."""

    #: As `Game.play` gives it.
    outcome: str
    #: The number of the last move tried, from 1.
    move: int
    cell: Cell
    time: int
    #: After an escape, unless the level is too large to solve.
    best_time: int | None

    def __bool__(self) -> bool:
        return self.outcome == "escaped"


def verify(level: Level | Source, moves: str | Iterable[str]) -> Ending:
    """Replays a route from the start."""
    game, best = Game(level), None
    outcome, move = game._inner.play(text_of(moves))
    if outcome == "escaped":
        with contextlib.suppress(TooLargeError):
            best = solve(game.level)
    return Ending(outcome, move, game.position, game.time, best.time if best else None)


def text_of(moves: str | Iterable[str]) -> str:
    return moves if isinstance(moves, str) else " ".join(moves)
