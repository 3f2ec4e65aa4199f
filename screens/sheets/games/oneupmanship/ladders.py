"""The stock board's ladders: setting the indicator on one, checking them, and mending them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.errors import Needs
from banker.games.oneupmanship.market.board import row_of
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars
from screens.kit.cells import Cell, Grid, Row, Tap, button, caption, gap, grid, in_rows, paragraph, typing
from screens.kit.colours import CHOSEN, KEY, PRIMARY, QUIET
from screens.sheets.base.asking import Take
from screens.sheets.base.flow import Flow
from screens.sheets.base.missing import ask_figure, missing_cells
from screens.sheets.base.sheet import Sheet
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.games.oneupmanship.space_keys import tick_keys
from screens.sheets.session import Session


def _ends(session: Session, company: str) -> str:
    try:
        prices = stock_box(session.table.position).ladder(company)
    except Needs:
        return "unknown"
    return " · ".join(dollars(prices[row]) for row in (0, len(prices) // 2, -1))


def company_cells(session: Session) -> list[Cell]:
    box = stock_box(session.table.position)
    cells = [
        button(company.name, session.opens(CompanyEditor, key), _ends(session, key), name=key)
        for key, company in box.companies.items()
    ]
    if cells:
        ask = partial(ask_figure, session, Needs("board.rows", "Rows on the stock board"), None, box.rows)
        cells.append(
            button(
                f"{box.rows or 'Unknown'} rows",
                ask,
                "" if box.ladders_checked else "unconfirmed",
                name="Rows",
            )
        )
    return cells


class LadderCheck(Sheet):
    """The Banker compares each ladder's prices with the real board, once for a box."""

    edits_box = True

    def __init__(self, session: Session, then: Tap | None = None) -> None:
        super().__init__(session, "Check the stock board", "Once for this box, before any share is priced")
        self.then = then  # what was waiting for a price

    def applies(self) -> bool:
        return not stock_box(self.position).ladders_checked

    def body(self) -> Iterable[Row]:
        text = (
            "These prices have not been checked against a real board. Each shows the bottom, the middle and "
            "the top of a ladder; the bottom is the end that down ticks move toward. Tap any that differs."
        )
        yield from paragraph(text)
        yield from grid(company_cells(self.session), 22)

    def _confirm(self) -> None:
        self.session.back()
        self.session.record_in_box("confirm-ladders", {})
        if self.then:
            self.then()

    def foot(self) -> Iterable[Row]:
        confirm = button("They match my board", self._confirm, look=PRIMARY, hotkey="enter")
        yield Row([gap(), replace(confirm, commits=True)])


class IndicatorSheet(Sheet):
    """The Banker moves the indicator with no landing, or sets it by one company's price."""

    def __init__(self, session: Session) -> None:
        super().__init__(
            session, "Move the indicator", "With no landing. A wrong space is better mended in History"
        )

    def body(self) -> Iterable[Row]:
        yield from grid(
            tick_keys(self.session, lambda by: Flow(self.session, "tick", {"by": by})(), self.title), 7
        )
        companies = stock_box(self.position).companies.values()
        ladders = [
            button(one.name, self.opens(LadderSheet, one.id), look=QUIET, name=one.id) for one in companies
        ]
        yield from (caption("Or set it by a company's price"), Row(ladders, tight=True, grid=Grid(11)))


class CompanyEditor(Sheet):
    """One company's figures to edit: its ladder and its name."""

    edits_box = True

    def __init__(self, session: Session, company: str) -> None:
        super().__init__(session)
        self.company = company

    def heading(self) -> tuple[str, str]:
        name = stock_box(self.position).companies[self.company].name
        return name, f"Bottom, middle, top: {_ends(self.session, self.company)}"

    def body(self) -> Iterable[Row]:
        session, company = self.session, stock_box(self.position).companies[self.company]
        ends = Flow(session, "ladder", {"company": company.id}, self).button(
            "Retype the ends", "for even steps"
        )
        one_price = button("Mend one price", self.opens(LadderSheet, company.id, True), "row by row")
        rename = partial(
            ask_figure, session, Needs(f"{company.id}.name", "The company's name"), None, company.name
        )
        yield Row([ends, one_price, typing(button("Rename", rename))], stretch="grid")


class LadderSheet(Sheet):
    """A whole ladder. A tap sets the indicator, or when mending, retypes that price."""

    def __init__(
        self,
        session: Session,
        company: str,
        mending: bool = False,
        take: Take | None = None,
        stay: BaseSheet | None = None,
    ) -> None:
        super().__init__(session)
        self.company, self.mending = company, mending
        self.take = take or (lambda row: Flow(session, "row", {"at": row}, stay)())

    def heading(self) -> tuple[str, str]:
        hint = "Tap a price to retype it" if self.mending else "Tap a price to set the indicator there"
        return stock_box(self.position).companies[self.company].name, hint

    def body(self) -> Iterable[Row]:
        try:
            prices = stock_box(self.position).ladder(self.company)
        except Needs as needs:
            return [Row(missing_cells(self.session, needs))]
        return in_rows([self._price_button(row, price) for row, price in enumerate(prices)], 10)

    def _price_button(self, row: int, price: int) -> Cell:
        here = row == row_of(self.position)
        mend = partial(
            ask_figure,
            self.session,
            Needs(f"{self.company}.row-{row}", f"The price in place of {dollars(price)}"),
            None,
            price,
        )
        tap = mend if self.mending else partial(self.take, row)
        return button(
            dollars(price), tap, "▲ now" if here else "", CHOSEN if here else KEY, name=f"row {row}"
        )
