"""What a deed offers in both games: buying it, at its price or by auction, and pledging it."""

from collections.abc import Iterable, Sequence
from functools import partial

from banker.engine.accounts import BANK
from banker.money import dollars, signed
from screens.deeds.deed_picker import edit_deed
from screens.deeds.errand import Errand
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, grid, paragraph
from screens.leaf import Leaf
from screens.sheets.asking import holder_button
from screens.sheets.flow import Flow
from screens.sheets.preview import preview
from screens.sheets.sheet import Sheet


def buy(desk: Desk, deed: str, player: str) -> None:
    purchase = Flow(desk, "buy", {"player": player, "deed": deed})
    declined = ("Auction", _auction(desk, deed, player, None, None))
    title = f"{desk.table.position.name(player)} buys this deed"
    desk.game_screens.deed_card.in_hand(
        desk, deed, Errand(title, label="Buy", then=purchase, hurried=True, instead=declined)
    )


def _auction(desk: Desk, deed: str, declined_by: str | None, winner: str | None, stay: Leaf | None) -> Errand:
    keys = [question.key for question in desk.table.game.actions["buy"].questions]
    answers = {"deed": deed, "declined-by": declined_by if "declined-by" in keys else None}
    flow = Flow(desk, "buy", answers, stay, ask=["player", "bid"], prompts={"player": "Who won the auction?"})
    then = partial(flow.answered, "player", winner) if winner else flow
    return Errand("This deed goes to auction", label="To the bid", then=then, hurried=True)


def auction(
    desk: Desk,
    deed: str,
    declined_by: str | None = None,
    winner: str | None = None,
    stay: Leaf | None = None,
) -> None:
    """The printed price is asked too, while the card is in hand: a tax will need it."""
    desk.game_screens.deed_card.in_hand(desk, deed, _auction(desk, deed, declined_by, winner, stay))


class SaleSheet(Sheet):
    """A deed that was tapped with no player chosen."""

    def __init__(self, desk: Desk, deed: str) -> None:
        super().__init__(desk)
        self.deed = deed

    def applies(self) -> bool:
        return self.deed in self.position.box.deeds and self.position.owner(self.deed) == BANK

    def heading(self) -> tuple[str, str]:
        return f"{self.position.box.deeds[self.deed].name} is for sale", ""

    def tools(self) -> Sequence[Cell]:
        return [button("Its card", partial(edit_deed, self.desk, self.deed), width=12)]

    def body(self, width: int) -> Iterable[Row]:
        desk, position, deed = self.desk, self.position, self.deed
        price = position.box.deeds[deed].figures.get("price")
        yield from paragraph(
            f"Bought for {dollars(price) if price else 'its printed price'} by", width, bold=True
        )
        buyers = [holder_button(position, player, partial(buy, desk, deed)) for player in position.in_game]
        yield from grid(buyers, width)
        yield from paragraph("Or won at auction by", width, bold=True)
        won = partial(auction, desk, deed, None)
        yield from grid([holder_button(position, p, won, f"auction {p}") for p in position.in_game], width)


def pledge_button(sheet: Sheet, deed: str, width: int = 0) -> Cell:
    """Mortgage or Lift, whichever applies, with what it comes to."""
    verb = "lift" if sheet.position.principal(deed) else "mortgage"
    gain = preview(sheet.table, verb, {"deed": deed}).gain(sheet.position.owner(deed))
    flow = Flow(sheet.desk, verb, {"deed": deed})
    return flow.button(
        verb.capitalize(), "" if gain is None else signed(gain), name=f"{verb} {deed}", width=width
    )
