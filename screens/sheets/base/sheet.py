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
    View,
    button,
    caption,
    grid,
    list_rows,
    note,
    paragraph,
    stack,
    sum_cell,
    title,
)
from screens.kit.colours import DANGER, PANEL, QUIET
from screens.kit.content import Amount, Chip, SumLine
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


def _left_with(before: Position, after: Position, player: str) -> Chip | None:
    if (owed := after.owes(player)) > before.owes(player):
        return Chip(f"owes {dollars(owed)}", "bad")
    gain = after.cash(player) - before.cash(player)
    return Chip(dollars(after.cash(player)), "good" if gain > 0 else "bad") if gain else None


class Sheet(BaseSheet):
    """The base of the app's sheets. It adds the session, and a title row with a way back."""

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

    def outcome(self) -> Position | None:
        """The position that its main button would leave, for the players' tiles to show."""
        return None

    def view(self) -> View:
        view = super().view()
        if not (after := self.outcome()):
            return view
        left = {player: _left_with(self.position, after, player) for player in self.position.players}
        return view._replace(after={player: chip for player, chip in left.items() if chip})

    def tools(self) -> Sequence[Cell]:
        """Buttons beside the title."""
        return self.extra_tools

    def back_button(self) -> Cell:
        """It says Close on a panel that has nothing but the page under it."""
        words = "Close" if not self.is_page and self.session.stack[-2].is_page else "Back"
        return button(words, self.session.back, look=QUIET, name="Back", width=11, hotkey="escape")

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

    def listed(self, cells: Sequence[Cell], heading: str = "") -> list[Row]:
        """A short list: in two columns, on a wide screen."""
        if self.size != Size.WIDE or not cells[1:]:
            return list_rows(cells, heading)
        half = (len(cells) + 1) // 2
        columns = Row([stack(list_rows(cells[:half])), stack(list_rows(cells[half:]))], tight=bool(heading))
        return [caption(heading), columns] if heading else [columns]

    def button_rows(self, cells: Sequence[Cell], stretch: str = "") -> list[Row]:
        """A foot whose last button is its main one. On a phone that has a line to itself."""
        lines = [cells[:-1], cells[-1:]] if self.size == Size.NARROW and cells[2:] else [cells]
        return [Row(line, stretch=stretch) for line in lines]

    def head(self) -> Iterable[Row]:
        tools, back, words = self.tools(), self.back_button(), self.title_cell()
        apart = self.size == Size.NARROW and tools[1:]
        beside = () if apart else tools
        yield Row([back, words, *beside] if self.is_page else [words, *beside, back])
        if apart:
            yield Row([replace(tool, width=0) for tool in tools])


class Menu(Sheet):
    """A grid of choices, which are built anew from the position each time it is drawn."""

    def __init__(
        self,
        session: Session,
        title: str,
        choices: Callable[[], Iterable[Cell]],
        text: str = "",
        narrowest: int = 22,
    ) -> None:
        super().__init__(session, title)
        self.choices, self.text, self.narrowest = choices, text, narrowest

    def body(self) -> Iterable[Row]:
        if self.text:
            yield from paragraph(self.text)
        yield from grid(list(self.choices()), self.narrowest)


class ListMenu(Menu):
    """A list of choices."""

    def body(self) -> Iterable[Row]:
        return self.listed(list(self.choices()))
