"""Hunting for the input that breaks a Python callable."""

from __future__ import annotations

import contextlib
import inspect
import io
import json
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal

from . import _native
from ._alarm import TimeUp, run_within
from ._errors import Error
from ._level import Level, Problem, name_of, read


@dataclass(frozen=True)
class Hunt:
    """The fields of `gridescape hunt --json`. `print` gives the report."""

    #: "passed", "too-close", "wrong-answer", "crash", "timeout" or "out-of-memory".
    verdict: str
    complete: bool
    input: str | None
    expected: str | None
    got: str | None
    case: int | None
    detail: str | None
    stderr: str | None
    mistake: str | None
    pattern: str | None
    nearest: str | None
    #: The line of a crash, if any.
    lines: list[int]
    #: These three need a source file, so only the command fills them.
    repair: dict[str, Any] | None
    partial_repair: dict[str, Any] | None
    trace: dict[str, Any] | None
    warnings: list[str]
    caveats: list[str]
    unanswered: dict[str, Any] | None
    disagreement: dict[str, Any] | None
    seconds: float
    memory: int | None
    time_limit: float
    memory_limit: int
    maps: int
    kinds: list[dict[str, Any]] = field(repr=False)
    seed: int
    #: The failing map, to solve or to show, if the problem asks for an escape.
    level: Level | None = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def hunt(
    problem: Problem,
    function: Callable[..., Any],
    *,
    against: Callable[..., Any] | None = None,
    seed: int = 0,
    budget: float | None = None,
    time_limit: float | None = None,
    lang: Literal["en", "ko"] = "en",
) -> Hunt:
    """Finds the smallest input that breaks `function`, and says why it does.

    Where the judge calls a function, give that, or LeetCode's class. For any other problem give a
    function that takes the input's text, or nothing and reads standard input. It returns or prints
    the answer. It runs in this process, under the judge's time limit for Python, or else
    `time_limit` seconds.

    `against` is a right solution, in any of the same forms. It gives the answers of a problem that
    has none, and is compared with those of any other.
    """
    if any(seconds is not None and seconds <= 0 for seconds in (budget, time_limit)):
        raise Error("a time must be above 0 seconds")
    name = name_of(problem)
    method = _native.function_name(name)
    runners = _Runner(function, method), None if against is None else _Runner(against, method)
    span, limit = (None if it is None else timedelta(seconds=it) for it in (budget, time_limit))
    fields = json.loads(_native.hunt(name, runners, seed, span, limit, lang))

    parts = [fields.pop("headline"), fields.pop("arguments") or fields["input"]]
    level = None
    if (failing := fields.pop("map")) is not None:
        level = read(failing, name)[0] if _native.has_levels(name) else None
        parts.append(f"expected: {fields['expected']}\ngot: {fields['got']}")
    parts += [*fields.pop("reasons"), fields["nearest"], *fields.pop("notes")]
    for doubt in filter(None, (fields["disagreement"], fields["unanswered"])):
        answers = f"expected: {doubt['expected']}\ngot: {doubt['got']}"
        rest = doubt["stderr"] if doubt["expected"] is None else answers
        parts += [doubt.pop("headline"), doubt["input"], rest]
    return Hunt(**fields, level=level, _text="\n\n".join(it.rstrip() for it in parts if it))


class _Runner:
    """Does the jobs of `gridescape_hunt::hosted`."""

    def __init__(self, function: Callable[..., Any], method: str | None) -> None:
        if not callable(function):
            raise TypeError(f"expected a function, not {type(function).__name__}")
        self._function = function
        self._method = method if inspect.isclass(function) else None

    def __call__(self, request: str) -> str:
        job, answers = json.loads(request), ["ready"]
        done: dict[str, object] = {}
        function = self._fresh()
        if job["function"] and not _takes(function, count := job["function"]["count"]):
            raise TypeError(f"the function must take the judge's {count} argument(s)")

        def work() -> None:
            if job["function"]:
                for line in job["input"].splitlines():
                    answers.append(self._call(line, job["function"]["changes"]))
            elif (result := function(*[job["input"]] * _takes(function, 1))) is not None:
                printed.truncate(printed.seek(0))
                print(result, file=printed)

        began = time.perf_counter()
        with _streams("" if job["function"] else job["input"]) as printed:
            try:
                run_within(job["seconds"], work)
            except TimeUp:
                done = {"stop": "time"}
            except SystemExit as ending:
                done = {"stop": "error", "errors": repr(ending)} if ending.code else {}
            except MemoryError:
                done = {"stop": "memory"}
            except Exception as error:
                done = _describe(error)
            printed.seek(0)
            output = "\n".join(answers) + "\n" if job["function"] else printed.read()
        return json.dumps({**done, "output": output, "seconds": time.perf_counter() - began})

    def _fresh(self) -> Callable[..., Any]:
        """The function, or the judge's method of a new instance of the class."""
        return getattr(self._function(), self._method) if self._method else self._function

    def _call(self, call: str, changes: int) -> str:
        arguments = json.loads(call)
        returned = self._fresh()(*arguments)
        return json.dumps(returned if changes < 0 else arguments[changes], default=_plain)


def _plain(value: Any) -> object:
    """What JSON can hold of a NumPy value, a deque and the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)


def _takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        pass  # A built-in may have no signature.
    return True


@contextlib.contextmanager
def _streams(text: str) -> Iterator[io.TextIOWrapper]:
    """Makes `text` standard input, and gives what is printed meanwhile."""
    before = sys.stdin, sys.stdout
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    sys.stdout = printed = io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
    try:
        yield printed
    finally:
        sys.stdin, sys.stdout = before


def _describe(error: Exception) -> dict[str, object]:
    own = __file__, inspect.getfile(run_within)
    frames = [it for it in traceback.extract_tb(error.__traceback__) if it.filename not in own]
    last = traceback.format_exception_only(error)[-1].strip()
    done: dict[str, object] = {"stop": "error"}
    done["errors"] = "".join(traceback.format_list(frames)) + last
    # The innermost frame in the function's own file, rather than in a library that it called.
    for frame in [it for it in frames if it.filename == frames[0].filename][-1:]:
        place = {"file": frame.filename, "line": frame.lineno or 1}
        done["site"] = {**place, "code": frame.line or "", "error": last}
    return done
