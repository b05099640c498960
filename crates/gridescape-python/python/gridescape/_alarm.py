"""Stopping Python code that runs too long, on any system and any thread."""

import ctypes
import threading
from collections.abc import Callable

#: A bare `except` may swallow one `TimeUp`, so another follows this many seconds later.
_AGAIN = 0.05


class TimeUp(BaseException):
    """Not an `Exception`, so that the code which it stops does not catch it."""


def run_within(seconds: float, work: Callable[[], None]) -> None:
    """Raises `TimeUp` in `work` if it is still running after so many seconds."""
    running, thread = threading.Lock(), ctypes.c_ulong(threading.get_ident())

    def ring() -> None:
        wait = seconds
        while not running.acquire(timeout=wait):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TimeUp))
            wait = _AGAIN

    ringer = threading.Thread(target=ring, daemon=True)
    try:
        # `TimeUp` can land in any Python code, so the end is marked by a lock's own exit, in C.
        with running:
            ringer.start()
            work()
    finally:
        # One may still be on its way, and must not land in the caller's code.
        if ringer.ident:
            ringer.join()
