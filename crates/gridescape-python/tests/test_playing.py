import runpy
import subprocess
import sys
from pathlib import Path

import gridescape
import numpy
import pytest
from gridescape import KINDS, Game, Level
from gymnasium.utils.env_checker import check_env

ROOT = Path(__file__).parents[3]


def names(array):
    return [" ".join(KINDS[kind] for kind in row) for row in array]


def test_a_game_shows_its_state():
    header = (
        "keys = 'spent'\ncharges = 1\nturn = { reverse = false }\nlegend.t = { fragile = true }"
    )
    game = Game(f"+++\n{header}\n+++\n@aa!tA%$O.>\n##########%\n*..........")
    assert (game.items, game.heading, game.burning) == ([], None, [(2, 0)])
    game.play("RRR")
    assert (game.items, game.heading, game.legal_moves) == ([(0, 3), "a", "a"], "R", ["R"])
    twin = game.copy()
    game.play("RRRR")
    assert (game.items, game.charges, game.blocks, len(game.burning)) == ([(0, 3), "a"], 0, [], 8)
    top, _, bottom = names(game.to_array())
    assert top == "floor floor floor floor hole floor barrier start floor floor exit"
    assert bottom == "fire " * 8 + "floor floor floor"
    assert (twin.position, twin.blocks) == ((0, 3), [(0, 7)])
    assert twin.hint().cells.tolist() == [[0, column] for column in range(3, 11)]
    assert (game.play("RRR"), game.legal_moves) == ("escaped", [])
    game.reset()
    assert (game.position, game.time, game.items, game.moves) == ((0, 0), 0, [], "")


def test_a_level_goes_to_an_array_and_back():
    level = Level("@.~O#\n!*%$>")
    assert names(level.to_array()) == ["start floor ice hole wall", "lever fire barrier block exit"]
    assert Level.from_array(level.to_array(), KINDS) == level
    assert Level("@3>").to_array({7: "start", -1: "3", 0: ">"}).tolist() == [[7, -1, 0]]


def test_distances_run_from_many_cells_and_to_them():
    level = Level("@~~.>")
    assert isinstance(gridescape.distances(level), numpy.ndarray)
    sources = numpy.argwhere(level.to_array() > KINDS.index("hole"))
    assert gridescape.distances(level, sources).tolist() == [[0, -1, -1, 1, 0]]
    assert gridescape.distances(level, []).tolist() == [[-1] * 5]
    assert gridescape.distances_to(level).tolist() == [[4, 3, 2, 1, 0]]
    assert gridescape.distances_to(level, (0, 0)).tolist() == [[0, 1, 2, 3, 4]]


def test_arrays_need_no_numpy():
    code = (
        "import sys; sys.modules['numpy'] = None; import gridescape as g;"
        "print(g.distances('@>').tolist(), g.solve('@>').cells[1, 1], g.regions([[1]])[0].tolist())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[[0, 1]] 1 [[1]]\n"


def test_a_report_holds_a_level_to_its_par():
    level = Level("+++\npar = 3\n+++\n@.\n.>")
    report = gridescape.check(level, unique=True)
    assert (report.par, report.failures) == (3, ["wrong-par", "not-unique"])
    assert gridescape.check("@>").failures == []


def test_a_series_is_the_commands_and_leaves_out_what_is_excluded(tmp_path):
    order = ["--with", "ice", "--size", "7x7", "--count", "3", "--campaign", "--out", tmp_path]
    subprocess.run([sys.executable, "-m", "gridescape", "generate", *order], check=True)
    levels = gridescape.generate("ice", size="7x7", count=3, campaign=True)
    assert levels == [Level(path) for path in sorted(tmp_path.iterdir())]
    for exclude in tmp_path, levels:
        others = gridescape.generate("ice", size="7x7", count=3, campaign=True, exclude=exclude)
        assert not {str(it) for it in levels} & {str(it) for it in others}


def test_pictures_are_files_and_show_in_a_notebook(tmp_path):
    levels = [Level(ROOT / "examples" / name) for name in ("pond.level", "vault.level")]
    sheet = gridescape.draw(levels)._repr_mimebundle_()["image/svg+xml"]
    assert "1. Frozen Pond · par 28" in sheet and "2. The Vault · par 25" in sheet
    assert b"The Citadel" in gridescape.draw(ROOT / "examples").data
    assert b"Escape in 28 seconds" in gridescape.draw(levels[0]).data
    assert b"Escape" not in gridescape.draw(levels[0], puzzle=True).data
    assert b"No escape" in gridescape.draw(["@#", "#>"]).data
    assert b"Move 2 is blocked" in gridescape.draw("@.>", route="RU").data
    picture = gridescape.draw(gridescape.solve("@$O>"), tmp_path / "push.gif")
    assert (tmp_path / "push.gif").read_bytes() == picture.data and picture.data.startswith(b"GIF")


@pytest.mark.filterwarnings("error")
def test_the_gymnasium_example_is_sound_and_its_oracle_meets_the_par():
    example = runpy.run_path(ROOT / "crates/gridescape-python/examples/gymnasium_env.py")
    level = Level(ROOT / "examples/vault.level")
    env = example["EscapeEnv"](level)
    check_env(env, skip_render_check=True)
    env.reset()
    rewards = [env.step(action)[1] for action in iter(env.oracle, None)]
    assert (env.game.outcome, sum(rewards)) == ("escaped", env.stake - level.par)
