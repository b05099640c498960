"""Runs a source many times in one interpreter, each time as if in a new process."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import functools
import io
import os
import sys
import threading
import types
from collections.abc import Sequence
from typing import IO, Any

import harness

FILE = "submission.py"
STREAMS = [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]
JUDGE_RECURSION_LIMIT = 1000
# The frames under the program's own, which it would not have at the judge.
RUNNER_FRAMES = 10

real_open = io.open
fresh_builtins = dict(vars(builtins))
# Files that stand for the input or the output, although they exist.
stand_ins: set[str] = set()
# What this run has opened: the names of such files, and every stream.
named_files: list[str] = []
streams: list[IO[Any]] = []


def open_as_supplied(file: Any, mode: str = "r", *more: Any, **options: Any) -> IO[Any]:
    """A file that a source names, and that is not here, stands for its input or its output."""
    if not isinstance(file, int):
        name = os.fspath(file)
        is_standard = name.lstrip("./") in ("dev/stdin", "dev/stdout")
        if is_standard or os.path.basename(name) in stand_ins or not os.path.exists(name):
            named_files.extend([] if is_standard else [name])
            file = 0 if "r" in mode else 1
    if file in range(len(STREAMS)):
        options["closefd"] = False
    streams.append(real_open(file, mode, *more, **options))
    return streams[-1]


def scratch_file(name: str) -> io.FileIO:
    return io.FileIO(name, "w+")


def refill(file: io.FileIO, text: str) -> None:
    file.seek(0)
    file.truncate(file.write(text.encode()))
    file.seek(0)


def reset(descriptors: Sequence[int]) -> None:
    vars(builtins).update(fresh_builtins, open=open_as_supplied)
    vars(io)["open"] = open_as_supplied
    named_files.clear()
    atexit._clear()
    sys.argv = [FILE]
    sys.setrecursionlimit(JUDGE_RECURSION_LIMIT + RUNNER_FRAMES)
    for number, (name, mode) in enumerate(STREAMS):
        os.dup2(descriptors[number], number)
        # With a buffer's size given, it does not ask whether this is a terminal.
        stream = open_as_supplied(number, mode, io.DEFAULT_BUFFER_SIZE, "utf-8")
        vars(sys).update({name: stream, f"__{name}__": stream})


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> types.CodeType:
    return compile(source, FILE, "exec")


def execute(source: str, job: dict[str, Any], module: types.ModuleType, answers: list[str]) -> None:
    callee = job["function"]
    if not callee:
        sys.modules["__main__"] = module
        exec(compiled(source), vars(module))
        return
    owner, name, count = callee["owner"], callee["name"], callee["count"]
    function = harness.load(compiled(source), module, owner, name, count)
    answers.append("ready\n")
    for call in job["input"].splitlines():
        answers.append(harness.answer(function, call, callee["changes"]) + "\n")


def run(
    source: str, job: dict[str, Any], descriptors: Sequence[int], **names: object
) -> tuple[BaseException | None, str]:
    """Gives the error that ended it, and its function's answers.

    `descriptors` become its standard streams, and `names` its globals.
    """
    reset(descriptors)
    module = types.ModuleType("submission" if job["function"] else "__main__")
    vars(module).update(names, __file__=FILE)
    answers: list[str] = []
    try:
        execute(source, job, module, answers)
    except BaseException as error:
        is_success = isinstance(error, SystemExit) and error.code in (None, 0)
        return None if is_success else error, "".join(answers)
    finally:
        # What a function prints is not read.
        tidy([] if job["function"] else list(vars(module).values()))
        vars(module).clear()
    return None, "".join(answers)


def tidy(values: list[Any]) -> None:
    """Writes out what the end of a process would."""
    atexit._run_exitfuncs()
    own = [value for value in values if issubclass(type(value), io.IOBase)]
    for stream in [sys.stdout, *own]:
        with contextlib.suppress(BaseException):
            stream.flush()
    while streams:
        with contextlib.suppress(OSError, ValueError):
            streams.pop().close()


def run_thread_at_once(thread: threading.Thread) -> None:
    thread.run()


def take_over() -> None:
    """Keeps a source from outliving its run, or ending the interpreter."""
    # Sources start a thread only to get a larger stack.
    type.__setattr__(threading.Thread, "start", run_thread_at_once)
    type.__setattr__(threading.Thread, "join", lambda *_: None)
    vars(threading)["stack_size"] = lambda *_: 0
    vars(os)["_exit"] = sys.exit
