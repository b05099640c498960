"""Calls solution() from main.py on each map of the file `maps`, and writes the file `answers`."""

import os
import sys
import types

source = os.path.join(os.path.dirname(os.path.abspath(__file__)), "main.py")
with open(source, "rb") as file:
    code = compile(file.read(), source, "exec")
with open("maps") as file:
    maps = [block.split() for block in file.read().split("\n\n") if block.strip()]
answers = open("answers", "a", buffering=1)
# Its own name keeps the source's `if __name__ == "__main__"` part from running.
module = sys.modules["submission"] = types.ModuleType("submission")
try:
    exec(code, module.__dict__)
    body = getattr(module.solution, "__code__", None)
    if body and not body.co_argcount - len(module.solution.__defaults__ or ()) <= 1 <= body.co_argcount:
        raise TypeError("solution must take one argument")
    answers.write("ready\n")
    for rows in maps:
        value = module.solution(rows)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        shown = repr(value) if isinstance(value, str) else str(value)
        answers.write("".join(shown.split()) + "\n")
except Exception as error:
    import traceback

    # The first frame is this file's.
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.exit(1)
