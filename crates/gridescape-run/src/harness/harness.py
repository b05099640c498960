"""Calls a judge's function in a Python source. Only `main` touches files."""

from __future__ import annotations

import functools
import importlib
import inspect
import json
import sys
import types
from collections.abc import Callable, Iterable
from typing import Any

# LeetCode imports these modules, and everything in them. Later names hide earlier ones.
FREE_IMPORTS = (
    "array string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json builtins typing sortedcontainers"
)
LEETCODE_RECURSION_LIMIT = 550_000


@functools.lru_cache(maxsize=1)
def free_imports() -> dict[str, object]:
    names: dict[str, object] = {}
    modules = {}
    for name in FREE_IMPORTS.split():
        try:
            modules[name] = importlib.import_module(name)
        except ImportError:
            continue
        exec(f"from {name} import *", names)
    # `typing` has aliases by these names, which cannot be used as the classes can.
    exec("from collections import *", names)
    return {**names, **modules}


def load(
    code: types.CodeType, module: types.ModuleType, owner: str, name: str, count: int
) -> Callable[[], Any]:
    """Runs `code`, and returns what gives its function of `count` arguments, afresh for a call.

    `owner` is the function's class on LeetCode, and otherwise empty.
    """
    sys.modules[module.__name__] = module
    module.__file__ = code.co_filename
    if owner:
        vars(module).update(free_imports(), stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr)
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
    exec(code, vars(module))

    def function() -> Any:
        return getattr(getattr(module, owner)() if hasattr(module, owner) else module, name)

    inspect.signature(function()).bind(*range(count))
    return function


def answer(function: Callable[[], Any], call: str, changes: int) -> str:
    """The result for a JSON array of arguments, as JSON.

    `changes` is the index of the argument that holds it, or -1 if it is returned.
    """
    arguments = json.loads(call)
    returned = function()(*arguments)
    return json.dumps(returned if changes < 0 else arguments[changes], default=plain)


def plain(value: Any) -> object:
    """What JSON can hold of a NumPy value, a deque and the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)


def main() -> None:
    """Answers each line of the file `calls` in the file `answers`."""
    owner, name, count, changes, filename = sys.argv[1:]
    del sys.argv[1:]
    with open(filename, encoding="utf-8") as source, open("calls") as file:
        text, calls = source.read(), file.readlines()
    with open("answers", "a", buffering=1) as answers:
        try:
            # Its own name keeps the source's `if __name__ == "__main__"` part from running.
            module = types.ModuleType("submission")
            function = load(compile(text, filename, "exec"), module, owner, name, int(count))
            answers.write("ready\n")
            for call in calls:
                answers.write(answer(function, call, int(changes)) + "\n")
        except Exception as error:
            import traceback

            frames = error.__traceback__
            while frames and frames.tb_frame.f_code.co_filename != filename:
                frames = frames.tb_next
            traceback.print_exception(type(error), error, frames)
            sys.exit(1)


if __name__ == "__main__":
    main()
