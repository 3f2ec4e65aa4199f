"""The list that stands beside a sheet's body. A terminal has no room for a second pair of paging buttons."""

from collections.abc import Sequence

from screens.kit.cells import Cell, Row, Stack, gap
from screens.kit.colours import PLAIN
from screens.kit.wrapping import lines_of
from screens.painters.terminal.measuring import Measured, least_width, measured, span

_MOST_COLUMNS = 3
_MOST_FOLDED = 16  # lines of a list; a longer one is not tried in columns


def _in_columns(rows: Sequence[Row], across: int) -> list[Row]:
    """The first row as it is, and the others' cells read downwards, as a newspaper is."""
    cells = [cell for row in rows[1:] for cell in row.cells]
    down = -(-len(cells) // across)
    cells += [gap()] * (down * across - len(cells))
    return [rows[0], *(Row(cells[at::down]) for at in range(down))]


def fitted_beside(stack: Cell, width: int, height: int) -> list[Measured]:
    """The lines to show. A card that is too long goes into columns, and a list shows its chosen line."""
    assert isinstance(stack.content, Stack)
    rows = stack.content.rows

    def measure(shown: Sequence[Row]) -> list[Measured]:
        return measured(lines_of(shown, width, least_width), width, False)

    if span(lines := measure(rows)) <= height:
        return lines
    for across in range(2, _MOST_COLUMNS + 1) if stack.look != PLAIN and len(rows) <= _MOST_FOLDED else ():
        if span(folded := measure(_in_columns(rows, across))) <= height:
            return folded
    chosen = next((at for at, line in enumerate(lines) if any(cell.chosen for cell in line.cells)), 0)
    first = next((at for at in range(chosen) if span(lines[at : chosen + 2]) <= height), chosen)
    return [line for at, line in enumerate(lines[first:], first + 1) if span(lines[first:at]) <= height]
