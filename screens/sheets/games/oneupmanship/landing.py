"""Landing on a company: the dividend on the shares already held, then the purchase. Or its meeting."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from banker.engine.action import Answers
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars, signed
from banker.words import counted
from screens.kit.cells import Cell, Row, Size, Tap, button, grid, in_rows, note, paragraph, stack
from screens.kit.colours import BANKNOTE, DANGER, PANEL, QUIET
from screens.sheets.base.asking import WHO_WIDTH, holder_button
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit
from screens.sheets.base.sheet import Sheet
from screens.sheets.games.oneupmanship.broker import BrokerSheet
from screens.sheets.games.oneupmanship.ladders import CompanyEditor, LadderSheet
from screens.sheets.games.oneupmanship.menus import DollarCardSheet
from screens.sheets.session import Session

PRESETS = (1, 5, 10, 20, 30, 50, 100)
_MOST_RATES = 6
_STEP_WIDTH = 11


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

    def step(self, name: str, detail: str, rows: Sequence[Row]) -> Iterable[Row]:
        """Rows of buttons with their heading beside them; or above them, on a phone."""
        if self.size == Size.NARROW:
            return [*paragraph(f"{name} {detail}", bold=True), replace(rows[0], tight=True), *rows[1:]]
        return [Row([note(name, detail, width=_STEP_WIDTH), stack(rows)], stretch="steps")]

    def rates(self, flow: Flow) -> list[Cell]:
        cells = []
        for rate in list(dict.fromkeys(self.companies[self.company].dividends))[:_MOST_RATES]:
            paid = replace(flow, answers={**flow.answers, "rate": rate})
            gain = signed(paid.preview.gain(self.player) or 0)
            cells.append(paid.button(dollars(rate), gain, BANKNOTE, f"dividend {rate}"))
        return [*cells, flow.button("Other rate" if cells else "Type the rate")]


class LandingSheet(CompanySheet):
    """A landing on a company: the Banker pays the dividend, then taps how many shares are bought."""

    def heading(self) -> tuple[str, str]:
        at = f" at {dollars(self.price)}" if self.price else ""
        return f"{self.firm}{at}", f"{self.name(self.player)} holds {counted(self.held, 'share')}"

    @property
    def dividend_due(self) -> bool:
        landing = self.position, self.player, self.company
        return (
            bool(self.held)
            and not stock.had_dividend(*landing)
            and stock.held_before_buying(*landing) is None
        )

    def _leaving(self, onward: Tap) -> Tap:
        """A way out that first asks about an unpaid dividend. The meeting is another space, so has none."""
        return (
            self.opens(DividendReminder, self.player, self.company, onward) if self.dividend_due else onward
        )

    def back_button(self) -> Cell:
        return replace(super().back_button(), tap=self._leaving(self.session.back))

    def _dividend_cells(self) -> list[Cell]:
        flow = Flow(self.session, "dividend", self.about, self)
        landing, head = (self.position, self.player, self.company), self.table.head
        if self.dividend_due:
            return self.rates(flow)
        if head.action == "dividend" and self.about.items() <= head.answers.items():
            return [note(f"✓ {head.description}", colour="good", look=PANEL)]
        if stock.had_dividend(*landing):
            words = "✓ It has been paid on this landing."
        elif old := stock.held_before_buying(*landing):
            missed = self.rates(replace(flow, answers={**self.about, "on": old}))
            return [note("", f"Not paid yet, on the old {old:,}", look=PANEL, width=_STEP_WIDTH + 5), *missed]
        else:
            words = "Shares just bought earn none." if self.held else "No shares yet, so no dividend."
        return [
            note("", words, look=PANEL),
            *([flow.button("Pay one anyway", width=12)] if self.held else []),
        ]

    def _purchase(self, count: int | str) -> Flow:
        return Flow(self.session, "buy-shares", {**self.about, "count": count})

    def _buy_button(self, label: str, count: int, name: str) -> Cell:
        cost = self.cost(self.company, count) if self.price else 0
        able = count and cost <= self.position.cash(self.player)
        tap = self._leaving(self._purchase(count)) if able else None
        cell = button(label, tap, dollars(cost) if cost else "", name=name)
        return replace(cell, commits=True)

    def _max_button(self) -> Cell:
        if not self.price:
            return button("Max", self._leaving(self._purchase("max")))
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
        other = button(
            "Other", self._leaving(self.asking_for_prices(self._another_count)) if able else None, "count"
        )
        presets = (self._buy_button(f"{count:,}", count, f"buy {count}") for count in PRESETS)
        buying = in_rows(
            [*presets, other, self._max_button()], {Size.WIDE: 9, Size.UPRIGHT: 5, Size.NARROW: 3}[self.size]
        )
        yield from self.step("1. Dividend", "on the space", [Row(self._dividend_cells(), stretch="grid")])
        yield from self.step("2. Buy", "shares", buying)

    def foot(self) -> Iterable[Row]:
        meeting = button(
            "Shareholder Meeting", self.opens(MeetingSheet, self.player, self.company), "instead"
        )
        card = button("No purchase", self._leaving(self.opens(DollarCardSheet, self.player)), "draw a $ Card")
        yield Row([meeting, card], stretch="steps", growth=1)


class DividendReminder(CompanySheet):
    """Asks whether to pay the dividend, when the Banker leaves a landing without it."""

    def __init__(self, session: Session, player: str, company: str, onward: Tap) -> None:
        super().__init__(session, player, company)
        self.landing, self.onward = session.top, onward

    def heading(self) -> tuple[str, str]:
        holding = counted(self.held, f"{self.firm} share")
        return "What about the dividend?", f"{self.name(self.player)} has had none on {holding}"

    def _carry_on(self) -> None:
        self.session.unwind(self.landing)
        self.onward()

    def body(self) -> Iterable[Row]:
        flow = Flow(self.session, "dividend", self.about, self.landing, then=lambda posted: self._carry_on())
        skip = replace(button("No dividend", self._carry_on, "and carry on", DANGER), commits=True)
        yield from paragraph("Pay it, and carry on", bold=True)
        yield from (Row(cells, stretch="grid") for cells in (self.rates(flow), [skip]))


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


class CompanyMenu(Sheet):
    """A company that was tapped first: it asks who landed there, and leads to its ladder."""

    def __init__(self, session: Session, company: str) -> None:
        super().__init__(
            session, stock_box(session.table.position).companies[company].name, "Who landed there?"
        )
        self.company = company

    def _landed(self, player: str) -> None:
        self.session.back()
        self.session.open(LandingSheet(self.session, player, self.company))

    def body(self) -> Iterable[Row]:
        return grid(
            [holder_button(self.position, one, self._landed) for one in self.position.in_game], WHO_WIDTH
        )

    def foot(self) -> Iterable[Row]:
        indicator = button("Set the indicator", self.opens(LadderSheet, self.company), "by this price", QUIET)
        yield Row(
            [indicator, button("Change its prices", self.opens(CompanyEditor, self.company), look=QUIET)]
        )
