"""What a deed offers in both games: buying it, at its price or by auction, and pledging it."""

from collections.abc import Iterable

from banker.accounts import BANK
from banker.money import dollars, signed
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button
from screens.kit.colours import PRIMARY
from screens.sheets.box_editor import DeedEditor
from screens.sheets.flow import Flow
from screens.sheets.preview import preview
from screens.sheets.sheet import Sheet


class BuySheet(Sheet):
    def __init__(self, desk: Desk, deed: str, player: str | None) -> None:
        super().__init__(desk)
        self.deed, self.player = deed, player

    def applies(self) -> bool:
        return self.deed in self.position.box.deeds and self.position.owner(self.deed) == BANK

    def heading(self) -> tuple[str, str]:
        cash = (
            f"{self.name(self.player)} has {dollars(self.position.cash(self.player))}" if self.player else ""
        )
        return f"{self.position.box.deeds[self.deed].name} is for sale", cash

    def body(self, width: int) -> Iterable[Row]:
        price = self.position.box.deeds[self.deed].figures.get("price")
        buy = Flow(self.desk, "buy", {"deed": self.deed, **({"player": self.player} if self.player else {})})
        label = f"{self.name(self.player)} buys it" if self.player else "Buy it"
        detail = f"for {dollars(price)}" if price else "at the printed price"
        yield Row([buy.button(label, detail, PRIMARY, name="Buy")], stretch="choices")
        answers = {"deed": self.deed}
        if self.player and "declined-by" in (
            question.key for question in self.table.game.actions["buy"].questions
        ):
            answers["declined-by"] = self.player
        auction = Flow(self.desk, "buy", answers, ask=["player", "bid"]).button(
            "Auction", "the winner and the bid"
        )
        yield Row([auction, button("Edit the deed", self.opens(DeedEditor, self.deed))], stretch="choices")


def pledge_button(sheet: Sheet, deed: str, width: int = 0) -> Cell:
    """Mortgage or Lift, whichever applies, with what it comes to."""
    verb = "lift" if sheet.position.principal(deed) else "mortgage"
    gain = preview(sheet.table, verb, {"deed": deed}).gain(sheet.position.owner(deed))
    flow = Flow(sheet.desk, verb, {"deed": deed})
    return flow.button(
        verb.capitalize(), "" if gain is None else signed(gain), name=f"{verb} {deed}", width=width
    )
