"""Runs woven sources, and records what their probes tell."""

from __future__ import annotations

import json
import numbers
import os
import threading
from typing import Any

import rerun

MOST_NOTES = 200_000
MOST_OUTPUT = 1 << 20
STACK_BYTES = 128 << 20

given, printed = rerun.scratch_file("bench-input"), rerun.scratch_file("bench-output")
descriptors = [given.fileno(), printed.fileno(), os.open(os.devnull, os.O_WRONLY)]


class OutOfSteps(BaseException):
    pass


def whole(value: Any) -> int | None:
    is_number = isinstance(value, (int, numbers.Real))
    return int(value) if is_number and -(2**63) <= value < 2**63 and value % 1 == 0 else None


def spread(values: Any) -> tuple[object, ...]:
    """With each tuple or short list taken apart, as it may be a cell."""
    parts = (it if isinstance(it, (tuple, list)) and len(it) <= 6 else (it,) for it in values)
    return tuple(it for part in parts for it in part)


def record(source: str, task: dict[str, Any]) -> str:
    """A `Recording`, as JSON. `task` has `function`, `input` and `steps`."""
    left = task["steps"]
    lines: set[int] = set()
    notes: list[tuple[int, tuple[object, ...]]] = []

    def step(line: int) -> None:
        nonlocal left
        left -= 1
        if left < 0:
            raise OutOfSteps
        lines.add(line)

    def note(site: int, *values: object) -> None:
        if len(notes) < MOST_NOTES:
            notes.append((site, spread(values)))

    rerun.refill(given, "" if task["function"] else task["input"])
    rerun.refill(printed, "")
    error, output = rerun.run(source, task, descriptors, gridescape_step=step, gridescape_note=note)
    size = printed.tell()
    if not task["function"]:
        printed.seek(0)
        output = printed.read(min(size, MOST_OUTPUT)).decode(errors="replace")
    recording = {
        "has_finished": error is None and left >= 0 and size <= MOST_OUTPUT,
        "output": output,
        "steps": task["steps"] - max(left, -1),
        "lines": sorted(lines),
        "notes": [(site, list(map(whole, values))) for site, values in notes],
    }
    return json.dumps(recording)


def main() -> None:
    """Answers each line of the file `tasks`, after the first, in the file `recordings`."""
    rerun.take_over()
    with open("tasks", "rb") as tasks, open("recordings", "ab", buffering=0) as recordings:
        header, source = json.loads(next(tasks)), ""
        rerun.stand_ins.update(header["files"])
        for task in map(json.loads, tasks):
            source = source if task["source"] is None else task["source"]
            recordings.write(f"{record(source, {**header, **task})}\n".encode())


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=main)
    # Taken first, since `main` replaces it.
    join = thread.join
    thread.start()
    join()
