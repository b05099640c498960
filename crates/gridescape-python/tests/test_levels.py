import copy
import doctest
import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import gridescape
import numpy
import pytest
from gridescape import Game, Level

ROOT = Path(__file__).parents[3]


def manual(page):
    return re.sub("^```.*", "", (ROOT / "docs" / page).read_text("utf-8"), flags=re.M)


PAGES = ["python.md", "guides/engine.md"]


@pytest.mark.parametrize("page", PAGES)
def test_the_documentation_is_true(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert doctest.testmod(gridescape) == (0, 3)
    examples = doctest.DocTestParser().get_doctest(manual(page), {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert not failed and attempted > 10


@pytest.mark.parametrize("page", PAGES)
def test_the_documentation_passes_the_type_checker(page, tmp_path):
    code = "".join(it.source for it in doctest.DocTestParser().get_examples(manual(page)))
    (tmp_path / "manual.py").write_text(code + "numpy.asarray(gridescape.distances(level))\n")
    mypy = [sys.executable, "-m", "mypy", "--strict", "manual.py"]
    checked = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize(
    "source",
    [
        "@.\n#>",
        "@.\r\n#>\r\n".encode("utf-16"),
        ["@.", "#>"],
        ["@.\n", "#>\n"],
        [["@", "."], ["#", ">"]],
        numpy.array([["@", "."], ["#", ">"]]),
    ],
)
def test_every_form_of_a_level_reads_alike(source):
    assert Level(source) == Level.from_array(numpy.eye(2, k=-1), start=(0, 0), exit=(1, 1))
    assert gridescape.solve(source).moves == "RD"


def test_every_example_meets_its_par_and_has_pictures():
    paths = sorted((ROOT / "examples").glob("*.level"))
    assert paths
    for path in paths:
        level = Level(path)
        escape = gridescape.solve(level)
        assert escape.time == level.par == gridescape.check(level).time
        assert gridescape.verify(level, escape.moves).best_time == escape.time
        assert pickle.loads(pickle.dumps(level)) == level
        for shown in level, escape, Game(level):
            assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")


def test_a_judges_input_is_answered_and_never_half_read():
    text = "2\n1 1\n@\n3 3\n###\n#@#\n###\n"
    assert gridescape.answer("fire", text) == gridescape.answer(5427, text) == "1\nIMPOSSIBLE\n"
    assert [gridescape.solve(it) is None for it in gridescape.read(text)] == [False, True]
    with pytest.raises(gridescape.Error, match="2 maps"):
        gridescape.solve(text)


def test_a_problem_file_serves_as_a_format(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text("[legend]\n_ = 'floor'\nP = 'start'\nX = 'exit'")
    assert gridescape.solve("P__X", path).time == 3
    path.write_text("[legend]\n_ = 'flor'")
    with pytest.raises(gridescape.InputError) as caught:
        gridescape.answer(path, "P__X")
    assert caught.value.line == 2


def test_errors_are_value_errors_with_their_place():
    with pytest.raises(ValueError, match=r"^line 2, column 2") as caught:
        Level("@.>\n.?.")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.line, error.column) == (gridescape.InputError, 2, 2)
    for refused, words in [
        (lambda: gridescape.answer("fier", ""), "`fire`"),
        (lambda: Level.from_array([[0, 7]]), "column 2"),
        (lambda: gridescape.distances("@>", (-1, 0)), "off the map"),
        (lambda: gridescape.verify("@>", "(2,1)"), "does not offer"),
        (lambda: gridescape.generate("mud"), "ice"),
        (lambda: gridescape.generate("keys", size=(2, 1)), "needs 4 cells"),
        (lambda: gridescape.generate(size="8 by 8"), "'12x9'"),
        (lambda: gridescape.generate(slack=-1), "0 or more"),
        (lambda: gridescape.draw([Level("@>")], route="R"), "no route"),
        (lambda: gridescape.generate(campaign=True), "count"),
        (lambda: gridescape.solve("maps/file.level"), r"Path\('maps/file.level'\)"),
        (lambda: Level.from_array([[0, 1]], {0: ".", 1: "mud"}), "floor, wall, ice"),
        (lambda: Level("@>").to_array({0: "start"}), "no number for '>'"),
        (lambda: gridescape.draw("@>", "a.jpg"), "png"),
    ]:
        with pytest.raises(gridescape.Error, match=words):
            refused()


def test_a_problem_without_levels_is_answered_but_not_read():
    assert {"boj-7576", "leetcode-200"} <= set(gridescape.problems())
    assert gridescape.answer(4963, "2 1\n1 1\n1 1\n0\n0 0\n") == "1\n0\n"
    assert gridescape.answer("leetcode-542", "[[0,1],[1,1]]") == "[[0,1],[1,2]]\n"
    assert gridescape.answer("programmers-154540", '["9X1","XXX","XX2"]') == "[1,2,9]\n"
    with pytest.raises(gridescape.InputError):
        gridescape.answer("leetcode-542", "[[0,7]]")
    with pytest.raises(gridescape.Error, match="no answers of its own"):
        gridescape.answer(ROOT / "examples/reference/boj-14502.toml", "1 3\n2 0 2\n")
    for needs_level in Level, gridescape.read, gridescape.solve, gridescape.check, Game:
        with pytest.raises(gridescape.Error, match="`answer` takes its input"):
            needs_level("2\nRG\nGB\n")


def test_a_game_steps_undoes_and_copies():
    game = Game("O@.>")
    assert (game.play("U"), game.play("left"), game.hint()) == ("blocked", "fell", None)
    assert (game.undo(), game.play("R"), game.position) == ("L", "unfinished", (0, 2))
    for twin in copy.copy(game), pickle.loads(pickle.dumps(game)):
        assert (twin.play(twin.hint().moves), twin.time, twin.moves) == ("escaped", 2, "RR")
    assert game.moves == "R"
    ending = gridescape.verify("O@.>", ["right", "up"])
    assert (bool(ending), ending.outcome, ending.move) == (False, "blocked", 2)


def test_a_generated_level_meets_its_order():
    level = gridescape.generate("ice,keys", size=(9, 8), moves=(8, 10), unique=True, clock="moves")
    report = gridescape.check(level)
    assert (level.width, level.height, report.routes) == (9, 8, 1)
    assert 8 <= report.time == len(report.moves) <= 10
