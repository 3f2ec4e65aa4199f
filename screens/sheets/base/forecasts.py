"""A forecast on a sheet: a panel for each player."""

from collections.abc import Sequence

from banker.engine.position import Position
from banker.engine.report_parts import Change
from banker.money import dollars
from banker.preview import Preview
from screens.kit.cells import Cell, Grid, Row, sum_cell
from screens.kit.content import SumLine
from screens.sheets.base.players import colour_of

_PANEL_WIDTH, _MOST_ACROSS = 34, 3


def change_line(change: Change) -> SumLine:
    colour = "good" if change.gain > 0 else "bad" if change.gain < 0 else ""
    return SumLine(change.label, (change.figures,) if change.figures else (), colour)


def _panel(position: Position, player: str, changes: Sequence[Change]) -> Cell:
    lines = [SumLine(position.name(player), colour=colour_of(player), bold=True), *map(change_line, changes)]
    return sum_cell(lines)


def forecast_rows(position: Position, shown: Preview | None, always: Sequence[str] = ()) -> list[Row]:
    """A panel for each player whom an action would change. Those of `always` have one even until then."""
    found = {player: [Change("Cash", dollars(position.cash(player)))] for player in always}
    found |= shown.forecast if shown else {}
    panels = [_panel(position, player, changes) for player, changes in found.items()]
    return [Row(panels, 1, grid=Grid(_PANEL_WIDTH, _MOST_ACROSS))] if panels else []
