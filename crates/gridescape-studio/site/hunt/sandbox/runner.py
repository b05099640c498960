"""Runs a source in a browser, and tells how it ended."""

from __future__ import annotations

import json
import os
import signal
import sys
import traceback
import types
from typing import Any

import bench
import rerun
from rerun import FILE, RUNNER_FRAMES

# LeetCode supplies these, from a package that is not here.
SORTED_CONTAINERS = ("SortedList", "SortedDict", "SortedSet")

printed = [os.open(path, os.O_WRONLY) for path in ("/dev/stdout", "/dev/stderr")]


def interrupt(_signal: int, frame: types.FrameType | None) -> None:
    """Stops the program, but never the tidying after it."""
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    if frame:
        raise KeyboardInterrupt


def describe(error: BaseException, source: str) -> dict[str, Any]:
    """How the run ended, with the line of the source."""
    if isinstance(error, SystemExit):
        return {"stop": "error"}
    if isinstance(error, ModuleNotFoundError) or getattr(error, "name", "") in SORTED_CONTAINERS:
        return {"stop": "error", "lacks": getattr(error, "name", "") or str(error)}
    steps = list(traceback.walk_tb(error.__traceback__))
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE]
    stop = (
        "memory" if isinstance(error, MemoryError | OverflowError) and is_size(error) else "error"
    )
    # Short of the limit, it is the browser's stack that has run out.
    if isinstance(error, RecursionError) and len(steps) < sys.getrecursionlimit() - RUNNER_FRAMES:
        stop = "stack"
    words = "".join(traceback.format_exception_only(error)).strip()
    done: dict[str, Any] = {"stop": stop, "errors": words}
    if lines:
        code = source.split("\n")[lines[-1] - 1].strip()
        done["site"] = {"file": FILE, "line": lines[-1], "code": code, "error": words}
    return done


def is_size(error: BaseException) -> bool:
    """An index has 32 bits here, and 64 at the judge."""
    return isinstance(error, MemoryError) or "index-sized" in str(error)


def run(source: str, request: str) -> str:
    """Takes a `Job` and gives a `Done`, as JSON. What is printed goes to the host."""
    job = json.loads(request)
    rerun.refill(bench.given, "" if job["function"] else job["input"])
    error, answers = rerun.run(source, job, [bench.given.fileno(), *printed])
    done = {} if error is None else describe(error, source)
    if job["function"]:
        done["output"] = answers
    return json.dumps({**done, "named_file": next(iter(rerun.named_files), None)})


def record(source: str, request: str) -> str:
    return bench.record(source, json.loads(request))


def check(source: str) -> str:
    """Why the source does not compile, or nothing."""
    try:
        rerun.compiled(source)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


rerun.take_over()
signal.signal(signal.SIGINT, interrupt)
