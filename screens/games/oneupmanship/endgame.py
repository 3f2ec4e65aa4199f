"""The win check and the endgame. Each sheet is drawn from the position, so a restart finds its place."""

from collections.abc import Iterable, Sequence
from functools import partial

from banker.engine.accounts import CASH
from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.worth import Line
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.valuations import at_list, cash_out, list_worth
from banker.money import dollars
from screens.desk import Desk
from screens.home.holdings import WorthSheet
from screens.kit.cells import Cell, Row, button, grid, note
from screens.kit.colours import DANGER, KEY, PANEL, PRIMARY
from screens.sheets.flow import Flow
from screens.sheets.missing import ask_figure
from screens.sheets.picker import Picker
from screens.sheets.preview import preview
from screens.sheets.sheet import Sheet, sum_rows


def _verdict(position: Position, player: str) -> str:
    total = cash_out(position, player).total
    return "incomplete" if total is None else f"{dollars(total)}: {winning.verdict(position, player)}"


class CashOutSheet(WorthSheet):
    other_views = (("tax", "Taxable"), ("list", "At list price"))

    def verdict(self) -> str:
        known = self.view == self.views[0] and cash_out(self.position, self.player).total is not None
        return winning.verdict(self.position, self.player) if known else ""

    def last_button(self) -> Cell:
        if self.position.over or winning.claimant(self.position) == self.player:
            return super().last_button()
        return Flow(self.desk, "claim", {"player": self.player}).button("Claim the win")


class ClaimSheet(Sheet):
    """The claim, each opponent's answer in turn, then the win."""

    @property
    def claimant(self) -> str:
        return winning.claimant(self.position) or ""

    def applies(self) -> bool:
        return bool(self.claimant) and not self.position.over

    def heading(self) -> tuple[str, str]:
        return f"{self.name(self.claimant)} claims the win", _verdict(self.position, self.claimant)

    def tools(self) -> Sequence[Cell]:
        return [Flow(self.desk, "withdraw-claim", {}).button("Withdraw", width=12)]

    def body(self, width: int) -> Iterable[Row]:
        worth = cash_out(self.position, self.claimant)
        return sum_rows(worth.lines, width, Line("Cash-out value", worth.total))

    def foot(self, width: int) -> Iterable[Row]:
        desk, position, claimant = self.desk, self.position, self.claimant
        if owed := winning.pill_owed(position, claimant):
            pay = button("Choose what to give up", self.opens(PillSheet, claimant), look=PRIMARY, width=26)
            yield Row(
                [note(f"{self.name(claimant)} owes the Bank {dollars(owed)} for the Pill.", look=PANEL), pay]
            )
        elif waiting := winning.yet_to_answer(position):
            who, total = {"player": waiting[0]}, list_worth(position, waiting[0]).total
            cost = f"It takes all they have{f', {dollars(total)} at list price' if total is not None else ''}"
            text = f"Does {self.name(waiting[0])} swallow the Bitter Pill?"
            yield Row([note(text, f"{cost}, and as much from {self.name(claimant)}.", "accent", PANEL)], 4)
            swallow = Flow(
                desk,
                "pill",
                who,
                self,
                confirm=True,
                then=lambda posted: desk.open(PillSheet(desk, claimant)),
            )
            yield Row(
                [
                    swallow.button("Swallow it", look=DANGER),
                    Flow(desk, "decline-pill", who, self).button("Pass"),
                ]
            )
        else:
            win = Flow(desk, "win", {"player": claimant}).button("Declare the win", look=PRIMARY, width=26)
            yield Row([note("Nobody is left to swallow a Pill.", look=PANEL), win])


class _PillPicker(Picker):
    def _each(self, item: str) -> int | None:
        return at_list(self.sheet.position, {item: 1}).total

    def detail(self, item: str, free: int | None) -> str:
        held, each = super().detail(item, free), self._each(item)
        return held if item == CASH or each is None else f"{held} at {dollars(each)}".strip()

    def shortcuts(self, item: str, free: int | None) -> dict[str, int]:
        others = {other: count for other, count in self.bundle.items() if other != item}
        position, each, enough = self.sheet.position, self._each(item), 0
        if each and not at_list(position, others).missing:
            enough = -(-winning.pill_shortfall(position, self.holder, others) // each)
        return ({"Just enough": enough} if 0 < enough <= (free or 0) else {}) | super().shortcuts(item, free)


class PillSheet(Sheet):
    """The claimant picks what to give up, and sees the cash-out value that each choice would leave."""

    def __init__(self, desk: Desk, player: str) -> None:
        super().__init__(desk)
        self.player = player
        self.picker = _PillPicker(self, player)

    def applies(self) -> bool:
        return bool(winning.pill_owed(self.position, self.player))

    def heading(self) -> tuple[str, str]:
        owed = dollars(winning.pill_owed(self.position, self.player))
        return f"{self.name(self.player)} must give up {owed}", "At list price; the Bank gives change"

    def body(self, width: int) -> Iterable[Row]:
        return grid(self.picker.cells(), width, 21)

    def foot(self, width: int) -> Iterable[Row]:
        position, player, bundle = self.position, self.player, self.picker.bundle
        if needs := at_list(position, bundle).missing:
            enter = button("Enter it", partial(ask_figure, self.desk, needs), look=PRIMARY, width=18)
            yield Row([note(f"{needs.label} is not known yet.", look=PANEL), enter])
            return
        answers: Answers = {"player": player, "gives": bundle}
        covered = preview(self.table, "settle", answers).proposal
        short = winning.pill_shortfall(position, player, bundle)
        after = winning.after_giving_up(position, player, bundle)
        state = f"{dollars(short)} more to choose" if short > 0 else f"Covered, with {dollars(-short)} change"
        stay = next((sheet for sheet in self.desk.pile if isinstance(sheet, ClaimSheet)), None)
        give = Flow(self.desk, "settle", answers, stay).button(
            "Give them up", look=PRIMARY if covered else KEY, width=18
        )
        yield Row([note(state, f"Once it is paid, cash-out is {_verdict(after, player)}.", look=PANEL), give])
