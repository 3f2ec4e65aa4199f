"""A forecast on a sheet: a box for each player, with all that would change but their cash."""

from collections.abc import Sequence

from banker.engine.position import Position
from banker.engine.report_parts import Change
from banker.preview import Preview
from banker.reports.forecast import CASH_CHANGE
from screens.kit.cells import Cell, Grid, Row, gap, sum_cell
from screens.kit.colours import colour_of
from screens.kit.content import SumLine

_BOX_WIDTH, _MOST_ACROSS = 34, 3


def change_line(change: Change) -> SumLine:
    colour = "good" if change.gain > 0 else "bad" if change.gain < 0 else ""
    return SumLine(change.label, (change.figures,) if change.figures else (), colour)


def _box(position: Position, player: str, changes: Sequence[Change]) -> Cell:
    lines = [SumLine(position.name(player), colour=colour_of(player), bold=True), *map(change_line, changes)]
    return sum_cell(lines)


def forecast_rows(position: Position, shown: Preview | None, room: int = 0) -> list[Row]:
    """With `room`, so many lines are kept for it from the start, so that its coming moves no control."""
    found = shown.forecast if shown else {}
    besides = {player: [one for one in found[player] if one.label != CASH_CHANGE] for player in found}
    boxes = [_box(position, player, changes) for player, changes in besides.items() if changes]
    grid = Grid(_BOX_WIDTH, _MOST_ACROSS)
    return (
        [Row(boxes or [gap()], 1, "room" * bool(room), ideal=room, growth=0, grid=grid)]
        if boxes or room
        else []
    )
