"""Choosing by hand what to give up for a Bitter Pill."""

from collections.abc import Iterable

from banker.accounts import CASH
from banker.engine.draft import Bundle
from banker.engine.position import Position
from banker.errors import Refused
from banker.games.oneupmanship import winning
from banker.games.oneupmanship.bitter_pill import after_paying, pill_owed, pill_shortfall
from banker.games.oneupmanship.valuations import at_list, cash_out
from banker.money import dollars
from screens.kit.cells import Row, button, grid, note
from screens.kit.colours import PANEL, PRIMARY
from screens.sheets.base.flow import Flow
from screens.sheets.base.missing import missing_cells
from screens.sheets.base.picker import Picker
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session


def forecast(position: Position, player: str, gives: Bundle) -> str:
    """In words, the cash-out value and the verdict after a payment that covers the Pill."""
    after = after_paying(position, player, gives)
    total = cash_out(after, player).total
    return (
        "an unknown cash-out value"
        if total is None
        else f"{dollars(total)}, {winning.verdict(after, player)}"
    )


class _PillPicker(Picker):
    """A picker that shows list prices, and offers just enough of an item to cover the Pill."""

    def _each(self, item: str) -> int | None:
        return at_list(self.sheet.position, {item: 1}).total

    def detail(self, item: str, free: int | None) -> str:
        held, each = super().detail(item, free), self._each(item)
        return held if item == CASH or each is None else f"{held} at {dollars(each)}".strip()

    def shortcuts(self, item: str, free: int | None) -> dict[str, int]:
        others = {other: count for other, count in self.bundle.items() if other != item}
        position, each, enough = self.sheet.position, self._each(item), 0
        if each and not at_list(position, others).missing:
            enough = -(-pill_shortfall(position, self.holder, others) // each)
        return ({"Just enough": enough} if 0 < enough <= (free or 0) else {}) | super().shortcuts(item, free)


class PillPaymentSheet(Sheet):
    """The Banker picks what the claimant gives up, until it covers the Pill."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session)
        self.player, self.claim = player, session.top
        self.picker = _PillPicker(self, player, session.draft(("pill", player), {}))

    def applies(self) -> bool:
        return bool(pill_owed(self.position, self.player))

    def heading(self) -> tuple[str, str]:
        owed = dollars(pill_owed(self.position, self.player))
        return f"{self.name(self.player)} must give up {owed}", "At list price; the Bank gives change"

    def body(self) -> Iterable[Row]:
        return grid(self.picker.cells(), 17)

    def foot(self) -> Iterable[Row]:
        position, player, bundle = self.position, self.player, self.picker.bundle
        if needs := at_list(position, bundle).missing:
            return [Row(missing_cells(self.session, needs))]
        flow = Flow(self.session, "settle", {"player": player, "gives": dict(bundle)}, self.claim)
        short, shown = pill_shortfall(position, player, bundle), flow.preview
        if short > 0 or isinstance(shown.problem, Refused):
            words = f"{dollars(short)} more to choose" if short > 0 else shown.words
            return [Row([note(words, look=PANEL), button("Give them up", None, width=18)])]
        covered = f"Covered, with {dollars(-short)} change" if short else "Covered exactly"
        words = f"That leaves {forecast(position, player, bundle)}."
        return [Row([note(covered, words, look=PANEL), flow.button("Give them up", look=PRIMARY, width=18)])]
