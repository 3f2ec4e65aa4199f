"""Rows broken into lines, as both painters get them."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from screens.kit.cells import Banner, Cell, Grid, Row, View, button, grid, in_rows, note, title
from screens.kit.content import Tile
from screens.kit.wrapping import least_for_words, lines_of, sections, widths


def key(text, width=0):
    return button(text, print, width=width)


def shape(lines, width):
    return [
        list(zip((c.label for c in line.cells), widths(line.cells, width), strict=True)) for line in lines
    ]


def wrapped(rows, width):
    return shape(lines_of(rows, width, least_for_words), width)


def test_a_row_that_fits_shares_what_its_fixed_cells_leave():
    row = Row([key("Back", 8), key("a"), replace(key("b"), weight=2)])
    assert wrapped([row], 40) == [[("Back", 8), ("a", 10), ("b", 20)]]


def test_a_figure_takes_the_room_that_it_needs_from_its_neighbours():
    assert wrapped([Row([key("$1,234,567,890"), key("a"), key("b")])], 24) == [
        [("$1,234,567,890", 14), ("a", 4), ("b", 4)]
    ]


def test_a_wide_button_narrows_before_its_row_wraps():
    row = Row([note("Forty shares for a song"), key("Sell", 18)])
    assert [[size for _, size in line] for line in wrapped([row], 39)] == [[20, 18]]
    assert [[size for _, size in line] for line in wrapped([row], 38)] == [[29, 8]]
    assert [[size for _, size in line] for line in wrapped([row], 28)] == [[28], [28]]


def test_a_grid_evens_out_its_lines_unless_its_cells_must_keep_their_places():
    def counts(rows):
        return [sum(bool(label) for label, _ in line) for line in wrapped(rows, 43)]

    cells = [key(letter) for letter in "abcde"]
    assert counts(grid(cells, 10)) == [3, 2]
    assert counts(in_rows(cells, 7, narrowest=10)) == [4, 1]


def test_a_corner_button_is_as_wide_as_its_words():
    tiles = [Cell(Tile("Ann"), corner=key(text)) for text in ("+$5", "+$1,000,000")]
    (line,) = lines_of([Row(tiles)], 98, least_for_words)
    assert [cell.corner.width for cell in line.cells] == [6, 13]


def test_a_message_moves_no_control_and_is_never_lost():
    message, head = (
        Banner(note("Bo asks for $50"), key("Approve"), key("1 asks")),
        [key("Back", 8), title("Pay")],
    )

    def fixed(width):
        parts = sections(
            View([Row(head)], [], [], message=message), width, least_for_words, lambda words, room: True
        )
        return [shape(lines, width) for lines in parts]

    assert fixed(80) == [[[("Back", 8), ("Pay", 38), ("Bo asks for $50", 22), ("Approve", 9)]], []]
    assert fixed(38) == [[[("Back", 8), ("Pay", 19), ("1 asks", 9)]], []]
    assert fixed(28) == [[[("Back", 8), ("Pay", 19)]], [[("Bo asks for $50", 18), ("Approve", 9)]]]


WORDS = st.sampled_from(["7", "Shareholder Meeting", "$1,234,567", "李" * 24, "Pay $1,000,000,000,000"])
CELLS = st.builds(
    lambda make, text, width: make(text, width=width), st.sampled_from([key, note]), WORDS, st.integers(0, 40)
)
GRIDS = st.none() | st.builds(Grid, st.integers(0, 50), st.integers(0, 7), st.booleans())


@given(st.lists(CELLS, min_size=1, max_size=9), GRIDS, st.integers(24, 120))
def test_every_cell_is_kept_in_order_with_room_for_its_words(cells, arrangement, width):
    cells = [replace(cell, width=0) for cell in cells] if arrangement else cells
    lines = lines_of([Row(cells, grid=arrangement)], width, least_for_words)
    assert [c.content for line in lines for c in line.cells if c.content] == [c.content for c in cells]
    for line in lines:
        sizes = widths(line.cells, width)
        assert sum(sizes) + len(sizes) - 1 <= width
        assert all(size >= least_for_words(cell) for cell, size in zip(line.cells, sizes, strict=True))
