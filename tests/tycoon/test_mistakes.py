import pytest

from cellbycell.tycoon import chapter, parse
from cellbycell.tycoon.checking.mistakes import MISTAKES
from cellbycell.tycoon.maths.judge import SAMPLES
from tests.baselines import nested_loops

# Id: top left height of a 3×3 grid of zeros, moves, gives, right, passes the sample.
WORKED = {
    "nutrients_kept": (0, [(1, 1), (1, 1)], 12, 0, True),
    "one_loop": (0, [(1, 1)], 6, 8, True),
    "negative_index": (0, [(4, 1)], 6, 4, True),
    "upside_down": (0, [(2, 1)], 4, 8, True),
    "stale_heights": (0, [(1, 1)], 4, 8, False),
    "diagonals_wrap": (0, [(4, 1)], 8, 4, False),
    "twin_directions": (0, [(1, 1)], 4, 8, False),
    "fed_trees_cut": (0, [(1, 1)], 0, 8, False),
    "cut_above_two": (2, [(1, 1)], 11, 9, False),
    "short_modulus": (0, [(1, 2)], 8, 4, False),
    "signed_remainder": (0, [(4, 3)], 2, 8, True),
    "unboosted_cut": (1, [(4, 1)], 3, 5, True),
    "boost_to_neighbours": (1, [(1, 1)], 8, 10, False),
    "first_move_repeated": (2, [(1, 1), (8, 1)], 3, 5, True),
    "sample_move": (0, [(4, 1)], 8, 4, True),
    "fed_not_cleared": (0, [(1, 1), (1, 1)], 8, 0, True),
}
CATALOGUE = {mistake.id: mistake for mistake in MISTAKES}


@pytest.mark.parametrize("key", sorted({*WORKED, *CATALOGUE} - {"one_sign"}))
def test_a_mistake_gives_its_known_total(key):
    top_left, moves, gives, right, passes = WORKED[key]
    puzzle = [[top_left, 0, 0], [0, 0, 0], [0, 0, 0]], moves
    wrong = CATALOGUE[key].versions[0]
    assert (wrong(puzzle), nested_loops(*puzzle)) == ([gives], right)
    assert (wrong(parse(SAMPLES["tycoon"])) == [32]) == passes


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda m: m.id)
def test_a_mistake_shows_on_its_example(mistake):
    right = [nested_loops(*mistake.example)]
    assert any(version(mistake.example) != right for version in mistake.versions)


@pytest.mark.parametrize("mistake", [None, "one_loop"])
def test_with_no_years_a_program_gives_the_starting_total(mistake):
    assert chapter.forest_program(mistake)([[1, 2], [3, 4]], []) == 10
