"""The win check and the endgame. Each sheet is drawn from the position, so a restart finds its place."""

from collections.abc import Iterable, Sequence
from functools import partial

from banker.engine.bundles import bundle_words
from banker.engine.position import Position
from banker.errors import Needs, NotPosted
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.bitter_pill import best_payment, margins_around_pill, pill_owed
from banker.games.oneupmanship.contents import CHARITY, TARGET
from banker.games.oneupmanship.valuations import cash_out, list_worth
from banker.money import dollars
from screens.kit.cells import Cell, Row, Size, button, in_rows, note, stack
from screens.kit.colours import DANGER, PANEL, PRIMARY, colour_of
from screens.sheets.base.flow import Flow
from screens.sheets.base.missing import missing_cells
from screens.sheets.base.sheet import Sheet, figure_row
from screens.sheets.games.oneupmanship.pill_payment import PillPaymentSheet, forecast
from screens.sheets.home.worth import WorthSheet
from screens.sheets.session import Session

_PASS_WIDTH, _SWALLOW_WIDTH, _OPPONENT_WIDTH = 8, 12, 44


class CashOutSheet(WorthSheet):
    """A player's cash-out value against the target, with the button that claims the win."""

    other_valuations = (("tax", "Taxable"), ("list", "At list price"))

    def verdict(self) -> str:
        known = (
            self.valuation == self.valuations[0] and cash_out(self.position, self.player).total is not None
        )
        return winning.verdict(self.position, self.player) if known else ""

    def last_button(self) -> Cell:
        if self.position.over or winning.claimant(self.position) == self.player:
            claim = next((sheet for sheet in self.session.stack if isinstance(sheet, ClaimSheet)), None)
            return button("Done", partial(self.session.unwind, claim), hotkey="enter")
        return Flow(self.session, "claim", {"player": self.player}).button("Claim the win")


class ClaimSheet(Sheet):
    """A claim to the win: each opponent passes or swallows a Bitter Pill, and then the win is declared.

    A Pill that is still owed keeps it open, claim or no claim.
    """

    def __init__(self, session: Session, player: str = "") -> None:
        super().__init__(session)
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
            [Flow(self.session, "withdraw-claim", {}).button("Withdraw", width=10)] if self.claiming else []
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

    def _opponent(self, opponent: str) -> Cell:
        position, who = self.position, {"player": opponent}
        pill = list_worth(position, opponent).total
        size = ", unknown Pill" if pill is None else f", {dollars(pill)} Pill" if pill else ""
        reasons = {
            "Has had their one Pill": winning.has_swallowed(position, opponent),
            "Is on charity": position.status(opponent) == CHARITY,
            "Has nothing to give up": pill == 0,
        }
        barred = next((reason for reason in reasons if reasons[reason]), "")
        title = self.name(opponent) + ("" if barred else size)
        words = note(title, barred or _outcome(position, self.player, opponent), colour_of(opponent), PANEL)
        fate = f"{self.name(opponent)} goes on charity, and wears the Scarlet B."
        swallow = Flow(self.session, "pill", who, self, confirm=True, remarks=[fate])
        passed = opponent in position.get(winning.DECLINED)
        decline = None if barred or passed else Flow(self.session, "decline-pill", who, self)
        choices = [
            button("Passed" if passed else "Pass", decline, name=f"pass {opponent}", width=_PASS_WIDTH),
            swallow.button(
                "Swallow it", look=PANEL if barred else DANGER, name=f"pill {opponent}", width=_SWALLOW_WIDTH
            ),
        ]
        return stack(self.captioned(words, choices, "opponent"))

    def body(self) -> Iterable[Row]:
        yield self._figure()
        opponents = [p for p in self.position.in_game if p != self.player] if self.claiming else []
        across = 2 if len(opponents) > 4 and self.size == Size.WIDE else 1
        cells = [self._opponent(opponent) for opponent in opponents]
        yield from in_rows(cells, across, stretch="opponents", narrowest=_OPPONENT_WIDTH)

    def _paying(self) -> list[Cell]:
        session, position, player = self.session, self.position, self.player
        other = button("Choose another", self.opens(PillPaymentSheet, player), width=12)
        try:
            gives = best_payment(position, player)
        except Needs as needs:
            words, enter = missing_cells(session, needs)
            return [words, other, enter]
        if gives is None:
            short = dollars(pill_owed(position, player) - list_worth(position, player).known)
            ruin = Flow(session, "bankrupt", {"player": player}, confirm=True)
            words = note(
                f"{self.name(player)} cannot cover it", f"Everything together is {short} short.", "bad", PANEL
            )
            return [words, ruin.button("Bankrupt", look=DANGER, width=16)]
        pay = Flow(session, "settle", {"player": player, "gives": gives}, self)
        best = f"The best payment leaves {forecast(position, player, gives)}"
        words = note(best, f"{self.name(player)} gives up {bundle_words(position, gives)}.", look=PANEL)
        return [words, other, pay.button("Pay this way", look=PRIMARY, width=16)]

    def foot(self) -> Iterable[Row]:
        position, player = self.position, self.player
        if pill_owed(position, player):
            yield Row(self._paying(), 4)
        elif owed := position.owes(player):
            settle = button(
                "Debt", self.opens(self.session.game_screens.debt_sheet, player), look=DANGER, width=22
            )
            yield Row(
                [note(f"{self.name(player)} owes {dollars(owed)}, which comes first.", look=PANEL), settle]
            )
        else:
            win = Flow(self.session, "win", {"player": player}).button(
                "Declare the win", look=PRIMARY, width=22
            )
            yield Row(
                [note("", "Ask the table first: it is too late for a Pill afterwards.", look=PANEL), win]
            )


def _outcome(position: Position, claimant: str, opponent: str) -> str:
    """What would follow from this Pill and the best payment of it."""
    try:
        before, after = margins_around_pill(position, claimant, opponent)
    except NotPosted:
        return ""
    if before is None or before < 0:
        return "The win is already stopped"
    if after is None:
        return f"{position.name(claimant)} could not cover it"
    return (
        f"It would stop the win: {dollars(-after)} short"
        if after < 0
        else f"The win would stand: {dollars(after)} over"
    )
