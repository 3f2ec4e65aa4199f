"""The choice on a company's space, which is how many shares to buy; and the die at its meeting."""

from collections.abc import Iterable
from dataclasses import replace

from banker.engine.action import Answers
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.money import dollars
from banker.words import counted
from screens.kit.cells import Cell, Row, Size, button, gap, grid, in_rows, note, paragraph
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit
from screens.sheets.games.oneupmanship.broker import BrokerSheet
from screens.sheets.games.oneupmanship.menus import DollarCardSheet
from screens.sheets.session import Session

PRESETS = (1, 5, 10, 20, 30, 50, 100)


class CompanySheet(BrokerSheet):
    """A base for the sheets about one player on one company's space."""

    def __init__(self, session: Session, player: str, company: str) -> None:
        super().__init__(session, player)
        self.company = company
        self.about: Answers = {"player": player, "company": company}

    @property
    def held(self) -> int:
        return self.position.held(self.player, shares(self.company))

    @property
    def price(self) -> int | None:
        return board.price_if_known(self.position, self.company)

    @property
    def firm(self) -> str:
        return self.companies[self.company].name


class BuySheet(CompanySheet):
    """The Banker taps how many shares are bought. Declining draws a $ Card."""

    def heading(self) -> tuple[str, str]:
        at = f" at {dollars(self.price)}" if self.price else ""
        held = f"{self.name(self.player)} holds {counted(self.held, 'share')}"
        return f"{self.firm}{at}", f"{held}. How many more?"

    def _purchase(self, count: int | str) -> Flow:
        return Flow(self.session, "buy-shares", {**self.about, "count": count})

    def _buy_button(self, label: str, count: int, name: str) -> Cell:
        cost = self.cost(self.company, count) if self.price else 0
        able = count and cost <= self.position.cash(self.player)
        tap = self._purchase(count) if able else None
        cell = button(label, tap, dollars(cost) if cost else "", name=name)
        return replace(cell, commits=True)

    def _max_button(self) -> Cell:
        if not self.price:
            return button("Max", self._purchase("max"))
        most = stock.most_affordable(self.position, self.player, self.company)
        return self._buy_button(f"Max: {most:,}", most, "Max")

    def _another_count(self) -> None:
        each = board.price(self.position, self.company)
        most = stock.most_affordable(self.position, self.player, self.company)
        self.ask_count(
            f"How many {self.firm} shares?",
            Commit("Buy", lambda count: self._purchase(count)()),
            ("Max", most),
            lambda count: f"{count:,} at {dollars(each)} cost {dollars(self.cost(self.company, count))}.",
            lambda count: self._purchase(count).preview,
        )

    def body(self) -> Iterable[Row]:
        able = self.position.cash(self.player) >= (self.price or 1)
        other = button("Other", self.asking_for_prices(self._another_count) if able else None, "count")
        presets = (self._buy_button(f"{count:,}", count, f"buy {count}") for count in PRESETS)
        if (head := self.table.head).action == "land" and self.about.items() <= head.answers.items():
            yield from paragraph(f"✓ {head.description}", "good", bold=True)
        across = {Size.WIDE: 9, Size.UPRIGHT: 5, Size.NARROW: 3}[self.size]
        yield from in_rows([*presets, other, self._max_button()], across)

    def foot(self) -> Iterable[Row]:
        card = button("No purchase", self.opens(DollarCardSheet, self.player), "draw a $ Card")
        yield Row([gap(), card])


class MeetingSheet(CompanySheet):
    """A Shareholder Meeting: the Banker taps what the die showed."""

    def heading(self) -> tuple[str, str]:
        entry = f"One share at {dollars(self.price)} gets in" if self.price else "One share gets in"
        return f"{self.firm}: Shareholder Meeting", f"{entry}. What did the die show?"

    def body(self) -> Iterable[Row]:
        if self.position.cash(self.player) < (self.price or 1):
            return [Row([note(f"{self.name(self.player)} cannot afford the share that it takes to get in.")])]
        return grid([self._die(die) for die in range(1, 7)], 14)

    def _die(self, die: int) -> Cell:
        flow = Flow(self.session, "meeting", {**self.about, "die": die})
        brief = flow.preview.briefly(self.player)
        return flow.button(str(die), "\n".join([f"{(self.held + 1) * die:,} more", *brief]), hotkey=str(die))
