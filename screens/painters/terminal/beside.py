"""The list that stands beside a sheet's body. A long card goes into columns, or failing that it pages."""

from collections.abc import Sequence
from dataclasses import replace

from screens.kit.cells import TARGET_HEIGHT, Cell, Row, Stack, cells_in, gap
from screens.kit.colours import PLAIN
from screens.kit.wrapping import lines_of
from screens.painters.terminal.measuring import Measured, least_width, measured, span
from screens.painters.terminal.paging import window_on

_MOST_COLUMNS = 3


def _in_columns(rows: Sequence[Row], across: int) -> list[Row]:
    """The first row as it is, and the others' cells read downwards, as a newspaper is."""
    cells = list(cells_in(rows[1:]))
    down = -(-len(cells) // across)
    cells = [*(replace(cell, weight=1) for cell in cells), *[gap()] * (down * across - len(cells))]
    return [rows[0], *(Row(cells[at::down]) for at in range(down))]


class Beside:
    """Fits such a list to its room. It keeps its place, but brings a newly chosen line into view."""

    def __init__(self) -> None:
        self._first, self._chosen = 0, ""

    def _go_to(self, first: int) -> None:
        self._first = first

    def lines(self, stack: Cell, width: int, height: int) -> Sequence[Measured]:
        assert isinstance(stack.content, Stack)
        rows = stack.content.rows

        def measure(shown: Sequence[Row]) -> list[Measured]:
            return measured(lines_of(shown, width, least_width), width, False)

        if span(lines := measure(rows)) <= height:
            return lines
        for across in range(2, _MOST_COLUMNS + 1) if stack.look != PLAIN else ():
            if span(folded := measure(_in_columns(rows, across))) <= height:
                return folded
        height -= TARGET_HEIGHT + 1
        lit = ((at, cell.name) for at, line in enumerate(lines) for cell in line.cells if cell.chosen)
        chosen, name = next(lit, (0, ""))
        if name != self._chosen and not (
            self._first <= chosen and span(lines[self._first : chosen + 1]) <= height
        ):
            self._first = chosen
        shown, self._first, *arrows = window_on(lines, self._first, height, self._go_to)
        self._chosen = name
        pager = [replace(arrow, name=f"{arrow.name} list", hotkey="") for arrow in arrows]
        return [*shown, *measure([Row(pager)])]
