"""Selling shares: every company at once, before the roll or forced."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.actions.debts import shortfall
from banker.engine.position import Position
from banker.errors import Needs
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.games.oneupmanship.market.companies import shares_of
from banker.games.oneupmanship.market.outlay import Outlay, outlays
from banker.games.oneupmanship.market.stock import BEFORE_ROLL, FORCED
from banker.memo import memoised
from banker.money import dollars, signed
from banker.preview import Preview
from banker.table import Table
from banker.words import counted
from screens.kit.cells import Cell, Row, Tap, button, gap, note, title, toggle
from screens.kit.colours import DANGER, PRIMARY, QUIET
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.games.oneupmanship.broker import BrokerSheet
from screens.sheets.session import Session


@memoised
def _outlays(table: Table, player: str) -> dict[str, Outlay]:
    return outlays(table.steps(), player)


def sale(session: Session, player: str, counts: dict[str, int], when: str) -> Flow:
    """One entry that sells these shares, given by company."""
    answers, held = {"player": player, "when": when}, shares_of(session.table.position, player)
    whole = [company for company, count in counts.items() if count == held[company]]
    (company, count), *more = counts.items()
    if not more:
        return Flow(
            session, "sell-shares", {**answers, "company": company, "count": "all" if whole else count}
        )
    basket = {shares(company): count for company, count in counts.items()}
    return Flow(session, "sell-stock", {**answers, "shares": basket, "all": whole or None})


class SellSheet(BrokerSheet):
    """A column for each company, in which the Banker chooses how many shares to sell. It is one entry."""

    def __init__(
        self, session: Session, player: str, stay: BaseSheet | None = None, rolls_next: Tap = tuple
    ) -> None:
        super().__init__(session, player)
        self.stay, self.rolls_next = stay, rolls_next  # which follows a sale before the roll
        self.forced = bool(self.position.owes(player))
        self._counts: dict[str, int] = {}

    @property
    def counts(self) -> dict[str, int]:
        """The shares chosen, by company, but no more than are held: another tab may have sold some."""
        held = shares_of(self.position, self.player)
        return {key: min(self._counts[key], held[key]) for key in held if self._counts.get(key)}

    @property
    def when(self) -> str:
        return FORCED if self.forced else BEFORE_ROLL

    def _proceeds(self, counts: dict[str, int]) -> int | None:
        try:
            return stock.value_of(self.position, counts, self.when)
        except Needs:
            return None

    def heading(self) -> tuple[str, str]:
        if self.forced:
            return "Forced sale, after the roll", "Each share fetches its lowest price"
        return f"{self.name(self.player)} sells before the roll", "Each share fetches the board price"

    def tools(self) -> Sequence[Cell]:
        label = "Before the roll?" if self.forced else "After the roll?"
        return [button(label, self.sets("forced", not self.forced), look=QUIET, name="When", width=12)]

    def title_cell(self) -> Cell:
        return (
            title(*self.heading(), DANGER)
            if self.forced and not self.session.notice
            else super().title_cell()
        )

    def _holding(self, company: str, held: int) -> Cell:
        """What the player holds, and what one share fetches."""
        each, today = self._proceeds({company: 1}), board.price_if_known(self.position, company)
        words = f"{held:,} at {dollars(each)}" if each else counted(held, "share")
        if self.forced and today and today != each:
            words += f", not {dollars(today)}"
        paid = _outlays(self.table, self.player)[company].words
        return self.heading_of(company, f"{words}\n{paid}")

    def _choose(self, company: str, count: int) -> None:
        self._counts[company] = count
        self.session.unwind(self)

    def _ask(self, company: str, held: int) -> None:
        each = stock.sale_price(self.position, company, self.when)
        how = "in a forced sale" if self.forced else "before the roll"
        self.ask_count(
            f"How many {self.companies[company].name} shares, {how}?",
            Commit("OK", partial(self._choose, company)),
            ("All", held),
            lambda count: (
                f"{count:,} at {dollars(each)} fetch {dollars(self._proceeds({company: count}) or 0)}."
            ),
        )

    def _enough(self, company: str) -> int:
        """How many of this company's shares would cover the debt, with what is chosen of the others."""
        others = self._proceeds({key: count for key, count in self.counts.items() if key != company})
        short = shortfall(self.position, self.player) - (others or 0)
        known = others is not None and self._proceeds({company: 1})
        return stock.enough_to_raise(self.position, self.player, company, short) if known and short > 0 else 0

    def _option(self, label: str, company: str, count: int, name: str) -> Cell:
        chosen, fetches = self.counts.get(company) == count, self._proceeds({company: count})
        tap = partial(self._choose, company, 0 if chosen else count)
        return toggle(label, tap, chosen, dollars(fetches) if fetches else "", f"{name} {company}")

    @property
    def _is_quick(self) -> bool:
        """Before the roll, and until a basket is begun, a whole holding goes in one tap."""
        return not (self.forced or self.counts)

    def _sell_now(self, label: str, counts: dict[str, int], name: str) -> Cell:
        fetches = self._proceeds(counts)
        return self._sale(counts).button(label, signed(fetches) if fetches else "", name=name)

    def _column(self, company: str) -> list[Cell]:
        held, count = self.position.held(self.player, shares(company)), self.counts.get(company, 0)
        raising = self.forced and shortfall(self.position, self.player)
        enough = self._enough(company) if self.forced else 0
        typed, fetches = count not in (0, held, enough), self._proceeds({company: count})
        ask, detail = (
            self.asking_for_prices(partial(self._ask, company, held)),
            dollars(fetches) if typed and fetches else "",
        )
        just = self._option(f"Just {enough:,}", company, enough, "enough") if 0 < enough < held else gap()
        return [
            self._holding(company, held),
            self._sell_now("Sell all", {company: held}, f"all {company}")
            if self._is_quick
            else self._option("All", company, held, "all"),
            toggle(f"{count:,}" if typed else "Some", ask, typed, detail, f"some {company}"),
            *([just] if raising else []),
        ]

    def body(self) -> Iterable[Row]:
        return self.by_company([self._column(company) for company in shares_of(self.position, self.player)])

    def _sale(self, counts: dict[str, int] | None = None) -> Flow:
        flow = sale(self.session, self.player, counts or self.counts, self.when)
        return replace(flow, stay=self.stay, then=None if self.forced else lambda posted: self.rolls_next())

    def outcome(self) -> Position | None:
        return self._sale().preview.after if self.counts else None

    def foot(self) -> Iterable[Row]:
        counts = self.counts
        shown = self._sale().preview if counts else Preview(None)
        total, short = shown.gain(self.player) if counts else 0, shortfall(self.position, self.player)
        fetched = "an unknown sum" if total is None else dollars(total)
        text, after = f"{counted(sum(counts.values()), 'share')} for {fetched}", ""
        if not counts:
            text = "Choose what to sell" if shares_of(self.position, self.player) else "No shares to sell"
        if short and total is not None:
            after = f"{dollars(short - total)} still to raise" if short > total else "That covers the debt"
        after = "; ".join(filter(None, [after, *shown.briefly(self.player)]))
        label, look = ("Forced sale", DANGER) if self.forced else ("Sell", PRIMARY)
        commit = button(
            label,
            self._sale() if counts else None,
            signed(total) if total else "",
            look,
            width=18,
            hotkey="enter",
        )
        if self._is_quick and len(held := shares_of(self.position, self.player)) > 1:
            commit = replace(self._sell_now("Sell everything", held, "Everything"), width=18)
        yield Row([note(text, after), replace(commit, commits=True)])
