"""A sheet: a title with a way back, a body that scrolls when it must, and a foot that never does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.engine.position import Position
from banker.engine.worth import WorkingLine
from banker.money import dollars, dollars_or_unknown
from banker.table import Table
from screens.kit.cells import (
    Cell,
    Grid,
    Row,
    Size,
    button,
    cells_in,
    grid,
    in_rows,
    labelled,
    note,
    paragraph,
    sum_cell,
    title,
)
from screens.kit.colours import DANGER, PANEL
from screens.kit.content import Amount, SumLine, Tile
from screens.sheets.base.players import colour_of
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.session import Session

_CHOICE_WIDTH = 11  # on a phone


def _sum_line(label: str, amount: int | None) -> SumLine:
    return SumLine(label, ("unknown",), "warn") if amount is None else SumLine(label, (dollars(amount),))


def sum_rows(
    lines: Iterable[WorkingLine | tuple[str, int | None]], total: WorkingLine | None = None
) -> list[Row]:
    """An itemised sum."""
    shown = [_sum_line(line[0], line[1]) for line in lines]
    if total:
        shown.append(_sum_line(total.label, total.amount)._replace(bold=True, ruled=True))
    return table_rows(shown)


def table_rows(lines: Sequence[SumLine]) -> list[Row]:
    return [Row([sum_cell(lines)], 1)] if lines else []


def figure_row(amount: int | None, text: str, detail: str = "", colour: str = "") -> Row:
    """The one figure that a sheet is about, large enough to read out across the table."""
    shown = dollars_or_unknown(amount)
    return Row([Cell(Amount(shown, colour), look=PANEL, width=32, label=shown), note(text, detail)], 4)


def _cash_cell(position: Position, player: str) -> Cell:
    name, cash = position.name(player), dollars(position.cash(player))
    tile = Tile(name, colour_of(player), figure=cash, figure_colour="dim")
    return Cell(tile, label=labelled(name, cash))


class Sheet(BaseSheet):
    """The base of the app's sheets. It adds the session, a title row with Back, and everyone's cash."""

    shows_cash = False  # under the body, on a sheet that is about paying

    def __init__(self, session: Session, title: str = "", subtitle: str = "") -> None:
        super().__init__(title, subtitle)
        self.session = session
        self.opens = session.opens

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def position(self) -> Position:
        return self.session.table.position

    @property
    def size(self) -> Size:
        return self.session.size

    def name(self, account: str) -> str:
        return self.position.name(account)

    def sets(self, attribute: str, value: object) -> Callable[[], None]:
        return partial(setattr, self, attribute, value)

    def tools(self) -> Sequence[Cell]:
        """Buttons beside the title."""
        return ()

    def back_button(self) -> Cell:
        return button("Back", self.session.back, width=8, hotkey="escape")

    def title_cell(self) -> Cell:
        """The heading, or a notice in its place."""
        notice = self.session.notice
        return note(notice, look=DANGER) if notice else title(*self.heading())

    def captioned(self, words: Cell, cells: Sequence[Cell], stretch: str) -> list[Row]:
        """Buttons with some words beside them; or above them, on a phone."""
        if self.size != Size.NARROW:
            return [Row([words, *cells], stretch=stretch)]
        buttons = [replace(cell, width=0) for cell in cells]
        return [Row([replace(words, width=0)], 1), Row(buttons, tight=True, grid=Grid(_CHOICE_WIDTH))]

    def button_rows(self, cells: Sequence[Cell], stretch: str = "") -> list[Row]:
        """A foot whose last button is its main one. On a phone that has a line to itself."""
        lines = [cells[:-1], cells[-1:]] if self.size == Size.NARROW and cells[2:] else [cells]
        return [Row(line, stretch=stretch) for line in lines]

    def head(self) -> Iterable[Row]:
        top, tools = [self.back_button(), self.title_cell()], self.tools()
        if self.size == Size.NARROW and tools[1:]:
            yield from (Row(top), Row([replace(tool, width=0) for tool in tools]))
        else:
            yield Row([*top, *tools])

    def aside(self, body: Sequence[Row]) -> Iterable[Row]:
        """Everyone's cash; but not beside buttons for the players, which it could be taken for."""
        players = self.position.in_game if self.shows_cash and self.session.playing else []
        if any(cell.name.endswith(tuple(players)) for cell in cells_in(body)):
            return ()
        paired = self.size == Size.NARROW or (len(players) <= 4 and self.size != Size.WIDE)
        across = 2 if paired else min(len(players), 4)
        return in_rows([_cash_cell(self.position, player) for player in players], across, 2, "")


class Menu(Sheet):
    """A grid of choices, which are built anew from the position each time it is drawn."""

    def __init__(
        self,
        session: Session,
        title: str,
        choices: Callable[[], Iterable[Cell]],
        text: str = "",
        narrowest: int = 22,
        shows_cash: bool = False,
    ) -> None:
        super().__init__(session, title)
        self.choices, self.text, self.narrowest = choices, text, narrowest
        self.shows_cash = shows_cash

    def body(self) -> Iterable[Row]:
        if self.text:
            yield from paragraph(self.text)
        choices = list(self.choices())
        yield from (replace(row, growth=2 if choices[6:] else 4) for row in grid(choices, self.narrowest))
