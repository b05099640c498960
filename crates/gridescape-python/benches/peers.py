"""Races gridescape against what Python's users would pick instead, from the same NumPy arrays.

Each side's conversions are timed too. A library that is not installed is left out:
pip install numpy scipy opencv-python-headless tcod pyastar2d scikit-image
"""

import timeit
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import gridescape
import numpy

SIDE = 1000
START, EXIT = (0, 0), (SIDE - 1, SIDE - 1)
#: Each cell is 0 for a wall, or else what it costs to enter.
Array = Any
LEGEND = dict(enumerate("#.GHIJKLMN"))
HEADER = "\n".join(
    f"legend.{LEGEND[it]} = {{ tile = 'floor', cost = {it} }}" for it in range(2, 10)
)


def scattered(walls: float, dearest: int = 1) -> Array:
    random = numpy.random.default_rng(1)
    costs = random.integers(1, dearest + 1, (SIDE, SIDE), numpy.uint8)
    costs[random.random(costs.shape) < walls] = 0
    costs[:8, :8] = costs[-8:, -8:] = 1
    return costs


def blobs() -> Array:
    return numpy.kron(scattered(0.5)[:40, :40], numpy.ones((25, 25), numpy.uint8))


def level(costs: Array) -> gridescape.Level:
    if costs.max() > 1:
        return gridescape.Level.from_array(costs, LEGEND, start=START, exit=EXIT, header=HEADER)
    return gridescape.Level.from_array(costs, {0: "#", 1: "."}, start=START, exit=EXIT)


def time_of(costs: Array, path: Array) -> int:
    rows, columns = numpy.asarray(path)[1:].T
    return int(costs[rows, columns].sum())


def our_route(costs: Array) -> int | None:
    escape = gridescape.solve(level(costs))
    return escape.time if escape else None


def tcod_route(costs: Array) -> int:
    path = import_module("tcod.path")
    finder = path.Pathfinder(path.SimpleGraph(cost=costs, cardinal=1, diagonal=0))
    finder.add_root(START)
    return time_of(costs, finder.path_to(EXIT))


def pyastar_route(costs: Array) -> int:
    weights = numpy.where(costs, costs, numpy.float32("inf"))
    return time_of(costs, import_module("pyastar2d").astar_path(weights, START, EXIT))


def skimage_search(costs: Array, ends: list[tuple[int, int]] | None) -> tuple[Any, Array]:
    search = import_module("skimage.graph").MCP(
        numpy.where(costs, costs, -1.0), fully_connected=False
    )
    return search, search.find_costs([START], ends)[0]


def tcod_distances(costs: Array) -> int:
    path = import_module("tcod.path")
    times = path.maxarray(costs.shape)
    times[START] = 0
    return int(path.dijkstra2d(times, costs, 1, None, out=times)[EXIT])


def opencv_regions(costs: Array) -> int:
    return int(import_module("cv2").connectedComponents(costs, connectivity=4)[0]) - 1


#: Ours comes first. Each gives a number on which all must agree.
RACES: dict[str, dict[str, Callable[[Array], object]]] = {
    "Regions": {
        "gridescape": lambda costs: gridescape.regions(costs).total,
        "scipy": lambda costs: import_module("scipy.ndimage").label(costs)[1],
        "OpenCV": opencv_regions,
    },
    "Route": {
        "gridescape": our_route,
        "tcod": tcod_route,
        "pyastar2d": pyastar_route,
        "skimage": lambda costs: time_of(costs, skimage_search(costs, [EXIT])[0].traceback(EXIT)),
    },
    "Distances": {
        "gridescape": lambda costs: numpy.asarray(gridescape.distances(level(costs)))[EXIT],
        "tcod": tcod_distances,
        "skimage": lambda costs: skimage_search(costs, None)[1][EXIT] - 1,
    },
}


def milliseconds(call: Callable[[], object]) -> float:
    return min(timeit.repeat(call, number=1, repeat=7)) * 1e3


def race(question: str, name: str, costs: Array) -> None:
    (_, ours), *peers = RACES[question].items()
    own, ratios = milliseconds(partial(ours, costs)), []
    for library, peer in peers:
        try:
            assert peer(costs) == ours(costs), f"{library} disagrees"
        except ModuleNotFoundError:
            continue
        ratios.append(f"{library} {milliseconds(partial(peer, costs)) / own:.1f}×")
    print(f"| {question} | {name} | {own:.1f} ms | {', '.join(ratios)} |")


if __name__ == "__main__":
    maps = {"2% walls": scattered(0.02), "30% walls": scattered(0.3)}
    for question in RACES:
        third = (
            {"Blocks of 25×25": blobs()}
            if question == "Regions"
            else {"Costs 1 to 9": scattered(0.1, 9)}
        )
        for name, costs in (maps | third).items():
            race(question, name, costs)
    for kind in "bool", "uint8", "int64":
        walls = (maps["30% walls"] == 0).astype(kind)
        make = partial(gridescape.Level.from_array, walls, start=START, exit=EXIT)
        making, solving = milliseconds(make), milliseconds(partial(gridescape.solve, make()))
        print(f"from_array of {kind}: {making:.2f} ms, {making / solving:.1f} times the solve")
