"""A level as a Gymnasium environment, with the solver as its oracle.

pip install gymnasium
python gymnasium_env.py [FILE.level]
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any, TypeAlias

import gridescape
import gymnasium
import numpy
from numpy.typing import NDArray

Map: TypeAlias = NDArray[numpy.int64]

MOVES = "UDLR"


class EscapeEnv(gymnasium.Env[Map, int]):
    """An action is a walk, and an observation is the map as it stands, in `gridescape.KINDS`.

    Each second costs 1, and so does a blocked move. A death costs as much as the map has cells, and
    a win earns that.
    """

    def __init__(self, level: gridescape.Level) -> None:
        self.game = gridescape.Game(level)
        self.stake = level.width * level.height
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))  # type: ignore[assignment]
        shape = level.height, level.width
        self.observation_space = gymnasium.spaces.Box(
            0, len(gridescape.KINDS) - 1, shape, numpy.int64
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Map, dict[str, Any]]:
        super().reset(seed=seed)
        self.game.reset()
        return self.game.to_array(), self.info()

    def step(self, action: int) -> tuple[Map, float, bool, bool, dict[str, Any]]:
        before = self.game.time
        is_blocked = self.game.play(MOVES[action]) == "blocked"
        ending = {"unfinished": 0, "escaped": self.stake}.get(self.game.outcome, -self.stake)
        reward = ending - (self.game.time - before) - is_blocked
        return self.game.to_array(), float(reward), ending != 0, False, self.info()

    def info(self) -> dict[str, Any]:
        legal = self.game.legal_moves
        return {"action_mask": numpy.array([move in legal for move in MOVES], numpy.int8)}

    def oracle(self) -> int | None:
        """The first action of a best route from here, if there still is one and it is a walk."""
        hint = self.game.hint()
        first = hint.moves[:1] if hint else ""
        return MOVES.index(first) if first and first in MOVES else None


def main() -> None:
    env = EscapeEnv(gridescape.Level(Path(sys.argv[1]) if sys.argv[1:] else "@$~~~#\n###>##"))
    env.reset()
    total = 0.0
    while (action := env.oracle()) is not None:
        total += env.step(action)[1]
    print(f"{env.game.outcome} by {env.game.moves or 'no moves'}, with a return of {total:g}")


if __name__ == "__main__":
    main()
