"""Landing on a company."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.engine.proposal import Proposal
from banker.errors import Needs
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars, signed
from banker.words import counted
from screens.desk import Desk
from screens.games.oneupmanship.menus import DollarCardSheet
from screens.kit.cells import Cell, Row, button, grid, note
from screens.kit.colours import PANEL, PRIMARY
from screens.kit.layout import TALL
from screens.sheets.flow import Flow
from screens.sheets.missing import ask_figure
from screens.sheets.preview import preview
from screens.sheets.sheet import Sheet
from screens.sheets.tally import Tally


class CompanySheet(Sheet):
    """The dividend on the old holding, then the purchase, in that order."""

    def __init__(self, desk: Desk, player: str, company: str) -> None:
        super().__init__(desk)
        self.player, self.company = player, company
        self.about = {"player": player, "company": company}
        self.tally = Tally()
        self.dividend: Proposal | None = None

    @property
    def held(self) -> int:
        return self.position.held(self.player, shares(self.company))

    def heading(self) -> tuple[str, str]:
        position, price = self.position, board.price_if_known(self.position, self.company)
        title = stock_box(position).companies[self.company].name + (f" at {dollars(price)}" if price else "")
        cash = dollars(position.cash(self.player))
        return title, f"{self.name(self.player)} has {cash} and {counted(self.held, 'share')}"

    def typed(self, text: str) -> bool:
        return self.tally.type(text)

    def _dividends(self) -> list[Cell]:
        if self.dividend or not self.held:
            said = self.dividend.sentence if self.dividend else "No shares yet, so no dividend."
            return [note("", said, look=PANEL)]
        flow = Flow(self.desk, "dividend", self.about, self, then=partial(setattr, self, "dividend"))
        cells = [note("Dividend", "on the space", width=13)]
        for rate in list(dict.fromkeys(stock_box(self.position).companies[self.company].dividends))[:6]:
            paid = replace(flow, answers={**self.about, "rate": rate})
            gain = preview(self.table, paid.verb, paid.answers).gain(self.player)
            cells.append(paid.button(dollars(rate), signed(gain) if gain else "", name=f"dividend {rate}"))
        return [*cells, flow.button("Other rate")]

    def _max(self) -> None:
        try:
            self.tally.set(stock.most_affordable(self.position, self.player, self.company))
        except Needs as needs:
            ask_figure(self.desk, needs, self._max)

    def _buy(self) -> None:
        Flow(self.desk, "buy-shares", {**self.about, "count": self.tally.taken()})()

    def body(self, width: int) -> Iterable[Row]:
        desk, count = self.desk, self.tally.value
        yield Row(self._dividends(), stretch="rows")
        price = board.price_if_known(self.position, self.company)
        buy = button(
            "Buy", self._buy, dollars(count * price) if count and price else "", PRIMARY, hotkey="enter"
        )
        label = note("Shares", "to buy", width=13)
        yield Row(
            [label, replace(self.tally.display(False), weight=2), button("Max", self._max), buy],
            stretch="rows",
        )
        keys = [*map(self.tally.digit, "1234567890"), self.tally.eraser()]
        yield from (
            replace(row, stretch="rows") for row in grid(keys, width, 6 if desk.height < TALL else 11)
        )
        rarer = [
            button("No purchase", self.opens(DollarCardSheet, self.player), "draw a $ Card"),
            Flow(desk, "meeting", self.about).button("Shareholder Meeting"),
            Flow(desk, "buy-shares", self.about, ask=["from", "count"]).button("Wild Card", "from a player"),
        ]
        if self.held:
            early, forced = (
                Flow(desk, "sell-shares", {**self.about, "when": when}) for when in ("before-roll", "forced")
            )
            rarer += [
                early.button("Sell before roll", "board price"),
                forced.button("Forced sale", "lowest price"),
            ]
        yield from (replace(row, stretch="rows") for row in grid(rarer, width, 14))
