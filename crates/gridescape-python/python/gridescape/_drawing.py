"""Pictures of levels, routes and games."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, cast

from . import _native
from ._errors import Error
from ._game import Game, text_of
from ._level import Escape, Level, Source, as_level, levels_at, solve


@dataclass(frozen=True)
class Picture:
    """The bytes of an image file. A notebook shows it."""

    data: bytes = field(repr=False)
    #: `"svg"`, `"png"` or `"gif"`.
    format: str

    def _repr_mimebundle_(self, **_: object) -> dict[str, bytes | str]:
        if self.format == "svg":
            return {"image/svg+xml": self.data.decode()}
        return {f"image/{self.format}": self.data}


def draw(
    subject: Level | Source | Escape | Game | Sequence[Level],
    out: str | os.PathLike[str] | None = None,
    *,
    route: str | Iterable[str] | None = None,
    at: int | None = None,
    steps: bool = False,
    puzzle: bool = False,
    lang: Literal["en", "ko"] = "en",
) -> Picture:
    """The picture that `gridescape draw` makes with the flags of these names.

    A level shows its best route, a game its moves so far, and several levels are a contact sheet.
    `out` is a .svg, .png or .gif file to write or replace. Without it the picture is an SVG.
    """
    to = (os.fspath(out or "a.svg"), lang)
    if at is not None and at < 0:
        raise Error(f"no moment comes before second 0, as {at} would")
    if puzzle and (route is not None or at is not None or steps):
        raise Error("a bare puzzle has no route and no moments")
    if isinstance(subject, os.PathLike) and Path(subject).is_dir():
        subject = levels_at(Path(subject))
    if isinstance(subject, list | tuple) and all(isinstance(it, Level) for it in subject[:1]):
        if route is not None or at is not None or steps:
            raise Error("a contact sheet has no route and no moments")
        data = _native.draw_sheet([as_level(it)._inner for it in cast("list[Level]", subject)], to)
    else:
        level, moves = _plot_of(cast("Level | Source | Escape | Game", subject))
        if route is not None:
            moves = text_of(route)
        elif puzzle:
            moves = None
        elif moves is None and (escape := solve(level)):
            moves = escape.moves
        data = _native.draw(level._inner, (moves, puzzle), (at, steps), to)
    if out:
        Path(out).write_bytes(data)
    return Picture(data, Path(to[0]).suffix[1:].lower())


def _plot_of(subject: Level | Source | Escape | Game) -> tuple[Level, str | None]:
    if isinstance(subject, Escape):
        return subject.level, subject.after + subject.moves
    if isinstance(subject, Game):
        return subject.level, subject.moves
    return as_level(subject), None
