"""Buttons that stand for deeds, in their colours, and that lead to their cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from banker.box.model import Deed
from banker.engine.position import Position
from banker.reports.statement import deed_words
from screens.kit.cells import Cell, Row, Size, Tap, button, in_rows, labelled
from screens.kit.colours import DANGER, PANEL, QUIET
from screens.kit.content import Tile
from screens.sheets.base.deed_tile import deed_tile
from screens.sheets.base.sheet import Menu
from screens.sheets.card_options import CardOptions
from screens.sheets.session import Session

DEED_WIDTH, _NARROW_DEED_WIDTH = 13, 11
_MOST_ACROSS = 7


def deed_panel(position: Position, deed: Deed, width: int = 0) -> Cell:
    """A deed's tile that is only to be looked at."""
    return Cell(deed_tile(position, deed), look=PANEL, width=width, label=deed_words(position, deed))


def deed_button(position: Position, deed: Deed, tap: Tap, detail: str = "") -> Cell:
    """A deed's tile as a control. A `detail` takes the place of its owner and its figure."""
    tile = deed_tile(position, deed)
    if detail:
        tile = Tile(tile.heading, strip=tile.strip, tag=tile.tag, figure=detail, figure_colour="dim")
    return Cell(tile, tap, deed.id, PANEL, label=labelled(deed.name, detail))


def deed_toggle(position: Position, deed: Deed, tap: Tap, chosen: bool, name: str = "") -> Cell:
    tile = deed_tile(position, deed)._replace(heading=f"✓ {deed.name}" if chosen else deed.name)
    return Cell(tile, tap, name or deed.id, PANEL, label=deed_words(position, deed), chosen=chosen)


def unlisted_button(
    session: Session, tap: Tap, text: str = "Another deed", detail: str = "not listed"
) -> Cell:
    return replace(button(text, tap, detail, QUIET), types=session.game_screens.deed_card.asks_name_first)


def another_deed(session: Session, then: Callable[[str], object]) -> Cell:
    return unlisted_button(session, partial(session.game_screens.deed_card.add, session, then))


def edit_deed(session: Session, deed: str, remove: Tap | None = None) -> None:
    tools = [button("Remove", remove, look=DANGER, width=12)] if remove else []
    session.game_screens.deed_card.open(session, deed, CardOptions(tools=tools))


def card_button(session: Session, deed: str) -> Cell:
    return button("Its card", partial(edit_deed, session, deed), look=QUIET, width=14)


def wrong_figure(session: Session, deeds: Sequence[str], then: Tap | None = None) -> Cell:
    """A button that opens a deed's card to mend a figure. With several deeds, it asks which."""
    options = CardOptions(label="Save", then=then, mending=True)
    open_card = partial(session.game_screens.deed_card.open, session)

    def choose(deed: str) -> None:
        session.back()
        open_card(deed, options)

    def choices() -> list[Cell]:
        position = session.table.position
        return [deed_button(position, position.box.deeds[deed], partial(choose, deed)) for deed in deeds]

    tap = session.opens(Menu, "Which card?", choices) if deeds[1:] else partial(open_card, deeds[0], options)
    return button("Wrong figure?", tap, look=QUIET, width=17)


def deed_rows(cells: Sequence[Cell], size: Size, stretch: str = "") -> list[Row]:
    """Deeds in a grid whose cells keep their width, so that adding a deed moves no other."""
    across = _MOST_ACROSS if len(cells) > 5 else len(cells)
    narrowest = _NARROW_DEED_WIDTH if size == Size.NARROW else DEED_WIDTH
    return [replace(row, growth=1) for row in in_rows(cells, across, stretch=stretch, narrowest=narrowest)]
