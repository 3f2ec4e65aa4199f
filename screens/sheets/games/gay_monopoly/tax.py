"""The Hard Assets Tax: the word, the choice, and only then the sums."""

from collections.abc import Iterable

from banker.engine.proposal import Proposal
from banker.engine.worth import DUE, SUBTOTAL
from banker.games.gay_monopoly.spaces import FLAT_TAX, TAX_RATE
from banker.money import dollars
from screens.kit.cells import Cell, Row, button, gap
from screens.kit.colours import PRIMARY
from screens.kit.content import Headline
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet, figure_row, sum_rows
from screens.sheets.session import Session


class TaxSheet(Sheet):
    """The player says the rulebook's word, and must choose before it is out. Nothing is added up yet."""

    def __init__(self, session: Session, player: str) -> None:
        name = session.table.position.name(player)
        super().__init__(session, "Hard Assets Tax", f"{name} says the word, and chooses before it ends")
        self.player = player

    def _show_working(self, posted: Proposal) -> None:
        if posted.draft.working:
            self.session.open(ReceiptSheet(self.session, posted))

    def _choice(self, method: str, text: str, detail: str) -> Cell:
        flow = Flow(self.session, "tax", {"player": self.player, "method": method}, then=self._show_working)
        return flow.button(text, detail, name=method)

    def body(self) -> Iterable[Row]:
        word = Headline("Faaaaa... bulous", colour="accent")
        yield Row([Cell(word, label=word.text)], 3, ideal=5)
        choices = [("flat", dollars(FLAT_TAX), "at once"), ("percent", f"{TAX_RATE}%", "of hard assets")]
        yield Row([self._choice(*choice) for choice in choices], stretch="grid")


class ReceiptSheet(Sheet):
    """A tax that has just been paid, how it was worked out, and what the other choice would have cost."""

    def __init__(self, session: Session, posted: Proposal) -> None:
        super().__init__(session, posted.sentence, session.moment.detail if session.moment else "")
        self.working = posted.draft.working

    def body(self) -> Iterable[Row]:
        by_role = {line.role: line for line in self.working}
        yield figure_row(by_role[DUE].amount, by_role[DUE].label)
        yield from sum_rows((line for line in self.working if not line.role), by_role[SUBTOTAL])

    def foot(self) -> Iterable[Row]:
        yield Row([gap(), gap(), button("Done", self.session.back, look=PRIMARY, hotkey="enter")])
