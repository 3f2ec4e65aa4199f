"""The win check and the endgame. Each sheet is drawn from the position, so a restart finds its place."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from banker.engine.bundles import bundle_words
from banker.engine.position import Position
from banker.engine.proposal import rehearse
from banker.errors import Needs, NotPosted
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.bitter_pill import after_paying, best_payment, pill_owed
from banker.games.oneupmanship.contents import CHARITY, TARGET
from banker.games.oneupmanship.valuations import cash_out, list_worth
from banker.money import dollars
from screens.desk import Desk
from screens.games.oneupmanship.pill_payment import PillPaymentSheet, forecast
from screens.home.holdings import WorthSheet
from screens.home.tiles import short_name
from screens.kit.cells import Cell, Row, button, gap, note
from screens.kit.colours import DANGER, PANEL, PRIMARY
from screens.kit.layout import SIDEWAYS, TALL
from screens.sheets.flow import Flow
from screens.sheets.missing import ask_figure
from screens.sheets.sheet import Sheet, colour_of, figure_row

_PASS_WIDTH, _SWALLOW_WIDTH = 8, 12


class CashOutSheet(WorthSheet):
    other_views = (("tax", "Taxable"), ("list", "At list price"))

    def verdict(self) -> str:
        known = self.view == self.views[0] and cash_out(self.position, self.player).total is not None
        return winning.verdict(self.position, self.player) if known else ""

    def last_button(self) -> Cell:
        if self.position.over or winning.claimant(self.position) == self.player:
            claim = next((sheet for sheet in self.desk.pile if isinstance(sheet, ClaimSheet)), None)
            return button("Done", partial(self.desk.unwind, claim), hotkey="enter")
        return Flow(self.desk, "claim", {"player": self.player}).button("Claim the win")


class ClaimSheet(Sheet):
    """From the claim to the win. A Pill that is still owed keeps it open, claim or no claim."""

    def __init__(self, desk: Desk, player: str = "") -> None:
        super().__init__(desk)
        self.player = player or winning.claimant(self.position) or ""

    @property
    def claiming(self) -> bool:
        return winning.claimant(self.position) == self.player

    def applies(self) -> bool:
        return not self.position.over and (self.claiming or bool(pill_owed(self.position, self.player)))

    def heading(self) -> tuple[str, str]:
        if not self.claiming:
            return f"{self.name(self.player)} owes for a Bitter Pill", "The claim no longer stands"
        return f"{self.name(self.player)} claims the win", "Anyone may swallow a Pill until it is declared"

    def tools(self) -> Sequence[Cell]:
        withdraw = (
            [Flow(self.desk, "withdraw-claim", {}).button("Withdraw", width=10)] if self.claiming else []
        )
        return [button("The sum", self.opens(CashOutSheet, self.player), width=9), *withdraw]

    def _figure(self) -> Row:
        position, name = self.position, self.name(self.player)
        if owed := pill_owed(position, self.player):
            has = list_worth(position, self.player).total
            detail = "" if has is None else f"{name} has {dollars(has)} at list price"
            return figure_row(owed, "To give up, at list price", detail, "bad")
        total, target = cash_out(position, self.player).total, position.setting(TARGET)
        if total is None:
            return figure_row(None, "The cash-out value lacks a figure", "Tap The sum to enter it")
        side, colour = ("over", "good") if total >= target else ("short of", "bad")
        return figure_row(
            abs(total - target), f"{side} {dollars(target)}", f"{name} cashes out at {dollars(total)}", colour
        )

    def _opponent(self, opponent: str) -> list[Cell]:
        position, who = self.position, {"player": opponent}
        pill = list_worth(position, opponent).total
        size = "a Pill of unknown size" if pill is None else f"a {dollars(pill)} Pill"
        title = short_name(position, opponent, 16) + ("" if pill == 0 else f": {size}")
        barred = "Has had their one Pill" if winning.has_swallowed(position, opponent) else ""
        barred = barred or ("Is on charity" if position.status(opponent) == CHARITY else "")
        words = note(title, barred or _outcome(position, self.player, opponent), colour_of(opponent), PANEL)
        swallow = Flow(self.desk, "pill", who, self, confirm=True)
        passed = opponent in position.get(winning.DECLINED)
        decline = None if barred or passed else Flow(self.desk, "decline-pill", who, self)
        return [
            words,
            button("Passed" if passed else "Pass", decline, name=f"pass {opponent}", width=_PASS_WIDTH),
            swallow.button(
                "Swallow it", look=PANEL if barred else DANGER, name=f"pill {opponent}", width=_SWALLOW_WIDTH
            ),
        ]

    def body(self, width: int) -> Iterable[Row]:
        yield self._figure()
        opponents = [p for p in self.position.in_game if p != self.player] if self.claiming else []
        across = 2 if len(opponents) > 4 and self.desk.height < TALL and self.desk.width >= SIDEWAYS[0] else 1
        for start in range(0, len(opponents), across):
            cells = [
                cell for opponent in opponents[start : start + across] for cell in self._opponent(opponent)
            ]
            blank = [gap(), gap(_PASS_WIDTH), gap(_SWALLOW_WIDTH)] * (across - len(cells) // 3)
            yield Row([*cells, *blank], stretch="opponents")

    def _paying(self) -> list[Cell]:
        desk, position, player = self.desk, self.position, self.player
        other = button("Choose another", self.opens(PillPaymentSheet, player), width=12)
        try:
            gives = best_payment(position, player)
        except Needs as needs:
            enter = button("Enter it", partial(ask_figure, desk, needs), look=PRIMARY, width=16)
            return [note(f"{needs.label} is not known yet.", look=PANEL), other, enter]
        if gives is None:
            short = dollars(pill_owed(position, player) - list_worth(position, player).known)
            ruin = Flow(desk, "bankrupt", {"player": player}, confirm=True)
            words = note(
                f"{self.name(player)} cannot cover it", f"Everything together is {short} short.", "bad", PANEL
            )
            return [words, ruin.button("Bankrupt", look=DANGER, width=16)]
        pay = Flow(desk, "settle", {"player": player, "gives": gives}, self)
        words = note(
            f"Best: {bundle_words(position, gives)}",
            f"That leaves {forecast(position, player, gives)}.",
            look=PANEL,
        )
        return [words, other, pay.button("Pay this way", look=PRIMARY, width=16)]

    def foot(self, width: int) -> Iterable[Row]:
        position, player = self.position, self.player
        if pill_owed(position, player):
            yield Row(self._paying(), 5)
        elif owed := position.owes(player):
            settle = button(
                "Debt", self.opens(self.desk.game_screens.debt_sheet, player), look=DANGER, width=22
            )
            yield Row(
                [note(f"{self.name(player)} owes {dollars(owed)}, which comes first.", look=PANEL), settle]
            )
        else:
            win = Flow(self.desk, "win", {"player": player}).button("Declare the win", look=PRIMARY, width=22)
            yield Row(
                [note("", "Ask the table first: it is too late for a Pill afterwards.", look=PANEL), win]
            )


@lru_cache(maxsize=8)  # a posted position never changes
def _outcome(position: Position, claimant: str, opponent: str) -> str:
    """What would follow from this Pill and the best payment of it."""
    try:
        after = rehearse(position, "pill", {"player": opponent})[0].position
        gives = best_payment(after, claimant) if pill_owed(after, claimant) else {}
        if gives is None:
            return f"{position.name(claimant)} could not cover it"
        left = after_paying(after, claimant, gives)
        effect = "It would stop the win" if winning.margin(left, claimant) < 0 else "The win would stand"
        return f"{effect}: {winning.verdict(left, claimant)}"
    except NotPosted:
        return ""
