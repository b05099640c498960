import gridescape
import numpy
import pytest
from gridescape import Level

TYPES = ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8", ">i4", "O"]


def views(array):
    return array, array.T, array[::-1, ::2], numpy.asfortranarray(array)


@pytest.mark.parametrize("kind", TYPES)
def test_an_array_of_any_type_and_layout_is_read_as_its_lists_are(kind):
    random = numpy.random.default_rng(1)
    legend = {0: ".", 1: "#", 2: "~", 0.5: "O", 257: "*", -1: "!", "x": "a"}
    for shape in (2, 3), (9, 65), (70, 130):
        for array in views(random.integers(0, 3, shape).astype(kind)):
            ends = {"start": (0, 0), "exit": (1, 1), "header": "edge = 'void'"}
            level = Level.from_array(array, legend, **ends)
            assert level == Level.from_array(array.tolist(), legend, **ends)
            assert (level.height, level.width) == array.shape
            labels, total = gridescape.regions(array)
            plain = gridescape.regions(array.tolist())
            assert (labels.tolist(), total) == (plain.labels.tolist(), plain.total)


def test_a_value_without_a_character_is_refused_with_its_place():
    for array in [[0, 1], [256, 0]], numpy.array([[0, 1], [256, 0]]):
        with pytest.raises(gridescape.InputError, match=r"line 2, column 1.*256"):
            Level.from_array(array, start=(0, 0), exit=(1, 1))


@pytest.mark.parametrize("symbol", [" ", "\t", "\n", "\u200b", ""])
@pytest.mark.parametrize("make", [list, numpy.array])
def test_a_character_that_is_no_cell_is_refused(symbol, make):
    with pytest.raises(gridescape.Error, match="legend"):
        Level.from_array(make([[0, 1, 0]]), {0: ".", 1: symbol}, start=(0, 0), exit=(0, 2))


def test_regions_are_numbered_in_reading_order():
    array = numpy.array([[0, 7, -0.0], [1, 0, 0.5], [1, 0, 1]])
    labels, total = gridescape.regions(array)
    assert (labels.tolist(), total) == ([[0, 1, 0], [2, 0, 3], [2, 0, 3]], 3)
    assert gridescape.regions(array, diagonal=True).total == 1


def test_regions_refuse_what_is_no_grid_of_numbers():
    for array in ["01", "10"], numpy.ones((2, 2, 2)):
        with pytest.raises(TypeError, match="rows of numbers"):
            gridescape.regions(array)
    for array in [[1], [1, 1]], [], numpy.ones((3, 0)):
        with pytest.raises(gridescape.Error):
            gridescape.regions(array)
