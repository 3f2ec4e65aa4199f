"""A sheet: a title with a way back, a body that scrolls when it must, and a foot that never does."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from banker.engine import accounts
from banker.engine.position import Position
from banker.engine.worth import Line as Working
from banker.money import dollars
from banker.table import Table
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, columns, grid, note, paragraph, text_rows
from screens.kit.colours import DANGER, PANEL, PLAYERS
from screens.kit.numerals import large
from screens.kit.text import Ink, Line, centred

_SUM_WIDTH = 72  # wider, and the eye loses the line between a label and its figure


def colour_of(player: str) -> str:
    return PLAYERS[(accounts.seat_number(player) - 1) % len(PLAYERS)]


def sum_rows(lines: Iterable[Working], width: int, total: Working | None = None) -> Iterable[Row]:
    """An itemised sum."""
    width = min(width, _SUM_WIDTH)

    def figure(amount: int | None, bold: bool = False) -> tuple[Ink]:
        return (Ink("unknown", "warn") if amount is None else Ink(dollars(amount), bold=bold),)

    shown = [line for label, amount in lines for line in columns(label, figure(amount), width)]
    if total:
        shown += [(Ink("─" * width, "dim"),), *columns(total[0], figure(total[1], True), width, True)]
    return text_rows(shown)


def figure_row(amount: int | None, text: str, detail: str = "", colour: str = "") -> Row:
    """The one figure that a sheet is about, large enough to read out across the table."""

    def face(width: int, height: int) -> list[Line]:
        shown = "unknown" if amount is None else dollars(amount)
        return [centred(line, width) for line in large(shown, width - 2, colour)]

    return Row([Cell(face, look=PANEL, width=32), note(text, detail)], 4)


class Sheet:
    overview = False  # about no one player or deed, so it outlives any of them

    def __init__(self, desk: Desk, title: str = "", subtitle: str = "") -> None:
        self.desk = desk
        self.title = title
        self.subtitle = subtitle
        self.scroll = 0

    @property
    def table(self) -> Table:
        return self.desk.table

    @property
    def position(self) -> Position:
        return self.desk.table.position

    @property
    def palette(self) -> str:
        """Empty to follow the game in play, or the sheet below."""
        return ""

    def name(self, account: str) -> str:
        return self.position.name(account)

    def opens(self, sheet: Callable[..., "Sheet"], *arguments: object) -> Callable[[], None]:
        """A tap that opens another sheet."""
        return lambda: self.desk.open(sheet(self.desk, *arguments))

    def sets(self, attribute: str, value: object) -> Callable[[], None]:
        return partial(setattr, self, attribute, value)

    def heading(self) -> tuple[str, str]:
        return self.title, self.subtitle

    def tools(self) -> Sequence[Cell]:
        """Buttons beside the title."""
        return ()

    def back_button(self) -> Cell:
        return button("Back", self.desk.back, width=8, hotkey="escape")

    def head(self, width: int) -> Iterable[Row]:
        title = note(self.desk.notice, look=DANGER) if self.desk.notice else note(*self.heading(), "accent")
        yield Row([self.back_button(), title, *self.tools()])

    def body(self, width: int) -> Iterable[Row]:
        return ()

    def foot(self, width: int) -> Iterable[Row]:
        return ()

    def applies(self) -> bool:
        """False once the position has moved on from what the sheet is for; it then closes."""
        return True

    def typed(self, text: str) -> bool:
        """True if the sheet takes text from a keyboard."""
        return False

    def closed(self) -> None:
        """Called when the sheet leaves the pile."""


class Menu(Sheet):
    """A grid of choices, which are built anew from the position each time it is drawn."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        choices: Callable[[], Iterable[Cell]],
        text: str = "",
        narrowest: int = 22,
    ) -> None:
        super().__init__(desk, title)
        self.choices, self.text, self.narrowest = choices, text, narrowest

    def body(self, width: int) -> Iterable[Row]:
        if self.text:
            yield from paragraph(self.text, width)
        yield from grid(list(self.choices()), width, self.narrowest)
