import contextlib
import json
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import gridescape
import pytest
from gridescape._alarm import TimeUp, run_within

SOLUTIONS = Path(__file__).parents[2] / "gridescape-cli/tests/hunt/solutions"


def load(name, right="", slip=""):
    source, names = (SOLUTIONS / name).read_text(), {}
    assert right in source
    exec(compile(source.replace(right, slip), name, "exec"), names)
    return names


def command(*arguments):
    program = shutil.which("gridescape", path=Path(sys.executable).parent)
    return subprocess.run([program, *arguments], capture_output=True, encoding="utf-8")


def test_a_right_function_passes():
    result = gridescape.hunt("lever", load("lever.py")["solution"], budget=1)
    assert (result.verdict, result.input) == ("passed", None)
    # How many more fit into the budget depends on the machine.
    assert result.maps >= 1


def test_a_wrong_function_gets_the_fields_of_the_commands_json(tmp_path):
    slip = "there < 0 or back < 0", "there < 0"
    function = load("lever.py", *slip)["solution"]
    result = gridescape.hunt("lever", function)
    assert result.verdict == "wrong-answer"
    assert str(function(result.level.rows)) == result.got != result.expected
    assert gridescape.answer("lever", result.input) == result.expected + "\n"
    assert str(result).startswith("Wrong answer")

    source = tmp_path / "solution.py"
    source.write_text((SOLUTIONS / "lever.py").read_text().replace(*slip))
    ran = command("hunt", "lever", source, "--json", "--repair-budget=0")
    assert ran.returncode == 1
    assert all(hasattr(result, name) for name in json.loads(ran.stdout))


def test_a_class_a_reader_and_a_function_of_text_are_all_taken():
    class Solution:
        def shortestPathBinaryMatrix(self, grid):
            return int(gridescape.answer("leetcode-1091", json.dumps(grid)))

    def reader():
        print(gridescape.answer("flood", sys.stdin.buffer.read()), end="")

    def of_text(text):
        print("thinking")
        return gridescape.answer("flood", text)

    for problem, function in ("leetcode-1091", Solution), ("flood", reader), ("flood", of_text):
        assert gridescape.hunt(problem, function, budget=0.5).verdict == "passed"


def test_a_callable_may_return_a_list_or_change_its_argument():
    names = load("../functions/all.py")
    for problem, name in ("leetcode-286", "Solution"), ("programmers-154540", "solution"):
        assert gridescape.hunt(problem, names[name], budget=0.5).verdict == "passed"

    def returns_a_copy(rooms):
        return json.loads(gridescape.answer("leetcode-286", json.dumps(rooms)))

    assert gridescape.hunt("leetcode-286", returns_a_copy).verdict == "wrong-answer"


def test_a_crash_has_its_line_and_an_endless_function_is_stopped():
    def crashes(maps):
        return maps[999]

    def endless(maps):
        while True:
            try:
                sum(range(100))
            except Exception:
                continue

    result = gridescape.hunt("lever", crashes, lang="ko")
    assert result.verdict == "crash"
    assert "maps[999]" in result.pattern and "IndexError" in result.stderr
    assert result.lines == [crashes.__code__.co_firstlineno + 1] and result.repair is None
    assert gridescape.hunt("lever", endless, time_limit=0.2).verdict == "timeout"
    with pytest.raises(TypeError, match="1 argument"):
        gridescape.hunt("lever", lambda: 0)


def test_a_limit_that_ends_as_the_call_begins_or_ends_leaves_no_alarm_ringing():
    threads = threading.active_count()
    for turn in range(3000):
        with contextlib.suppress(TimeUp):
            run_within(turn % 200 / 1e6, lambda steps=turn: [it for it in range(steps)])
        assert threading.active_count() <= threads


def test_state_between_calls_is_warned_of():
    right, calls = load("lever.py")["solution"], []

    def forgetful(maps):
        calls.append(maps)
        return right(maps) + len(calls) - 1

    assert "keeps state" in gridescape.hunt("lever", forgetful).warnings[0]


def test_the_command_is_whole():
    assert command("--version").stdout == f"gridescape {gridescape.__version__}\n"
    assert command("solve", "missing.level").returncode == 2
    assert len(command("problems", "--json").stdout.splitlines()) == len(gridescape.problems())


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
@pytest.mark.parametrize(
    "work",
    [
        "gridescape.generate('ice', size=(9, 9), moves=70, unique=True, budget=1e6)",
        "gridescape.check(['@' + '!' * 22 + '>'] + ['.' * 24] * 40)",
        "gridescape.hunt('lever', lambda maps: threading.Event().wait(), time_limit=1e6)",
    ],
)
def test_other_threads_run_meanwhile_and_ctrl_c_is_obeyed(work):
    script = f"""
import gridescape, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
{work}
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=300)
    assert ran.returncode == -signal.SIGINT, ran.stderr
    assert b"Error" not in ran.stderr


def test_a_problem_without_levels_is_hunted():
    found = gridescape.hunt("leetcode-542", lambda mat: mat)
    assert (found.verdict, found.level) == ("wrong-answer", None)
    assert found.expected.strip() == gridescape.answer("leetcode-542", found.input).strip()
    assert "2" in found.expected and found.got.strip() == found.input.strip()


DOTS = """
title = "Dots"
input = { lines = ["height width", "rows"] }
legend = { "." = "floor", "#" = "wall" }
limits = { side = [1, 6] }
answer = { measure = "reference" }
example = { input = "1 2\\n.#\\n", answer = 1 }
"""


def test_a_right_function_gives_the_answers_of_a_file_without_any(tmp_path):
    def right(text):
        assert "." in text
        return text.count(".")

    def wrong():
        print(min(sys.stdin.read().count("."), 3))

    problem = tmp_path / "dots.toml"
    problem.write_text(DOTS)
    result = gridescape.hunt(problem, wrong, against=right)
    assert (result.verdict, result.expected, result.got) == ("wrong-answer", "4", "3")
    assert result.level is None
    assert "." not in result.unanswered["input"]
    assert "may lack a promise" in str(result)
    with pytest.raises(gridescape.Error, match="against="):
        gridescape.hunt(problem, wrong)
    with pytest.raises(gridescape.Error, match="example"):
        gridescape.hunt(problem, wrong, against=lambda text: 0)


def test_a_right_function_that_disagrees_is_reported():
    result = gridescape.hunt("lever", load("lever.py")["solution"], against=lambda _: -7, budget=1)
    assert (result.verdict, result.disagreement["got"]) == ("passed", "-7")
    assert "disagrees" in str(result)
