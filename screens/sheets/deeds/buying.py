"""What a deed offers in both games: buying it, at its price or by auction, and pledging it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import BANK
from banker.auction import Auction
from banker.errors import Needs
from banker.money import dollars
from banker.preview import preview
from banker.table import Table
from ledger.records import Json
from screens.kit.cells import Cell, Grid, Row, Tap, button, caption
from screens.kit.colours import QUIET
from screens.sheets.base.asking import WHO_WIDTH, Take, holder_button
from screens.sheets.base.deed_picker import card_button
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.card_options import CardOptions
from screens.sheets.play.auction import AuctionSheet
from screens.sheets.session import Session


def _purchase(session: Session, deed: str, title: str, label: str, then: Tap) -> CardOptions:
    """A deed's card as it is bought: after the price it goes on to the toll, while it is in hand."""
    toll = session.table.game.first_toll(session.table.position.box.deeds[deed])
    return CardOptions(title, label=label, then=then, quick_commit=True, offered=[toll])


def buy(session: Session, deed: str, player: str) -> None:
    purchase = Flow(session, "buy", {"player": player, "deed": deed})
    options = _purchase(
        session, deed, f"{session.table.position.name(player)} buys this deed", "Buy", purchase
    )
    declined = ("Auction", _auction(session, deed, player, None))
    session.game_screens.deed_card.open_if_incomplete(session, deed, replace(options, instead=declined))


def deed_auction(table: Table, deed: str, declined_by: str | None = None) -> Auction:
    answers: dict[str, Json] = {"deed": deed}
    if any(question.key == "declined-by" for question in table.game.actions["buy"].questions):
        answers["declined-by"] = declined_by
    return Auction(table.position.box.deeds[deed].name, "buy", answers, table.game.opening_bid)


def _auction(session: Session, deed: str, declined_by: str | None, winner: str | None) -> CardOptions:
    def hold() -> None:
        session.open(sheet := AuctionSheet(session, deed_auction(session.table, deed, declined_by)))
        if winner:
            sheet.ask_amount(winner)

    return _purchase(session, deed, "This deed goes to auction", "To the bid", hold)


def auction(session: Session, deed: str, declined_by: str | None = None, winner: str | None = None) -> None:
    """Auction a deed. Its printed price is asked too, while the card is in hand: a tax will need it."""
    session.game_screens.deed_card.open_if_incomplete(
        session, deed, _auction(session, deed, declined_by, winner)
    )


class SaleSheet(Sheet):
    """An unowned deed, tapped with no player chosen. The Banker taps who buys it or wins its auction."""

    def __init__(self, session: Session, deed: str) -> None:
        super().__init__(session)
        self.deed = deed

    def applies(self) -> bool:
        return self.deed in self.position.box.deeds and self.position.owner(self.deed) == BANK

    def heading(self) -> tuple[str, str]:
        return f"{self.position.box.deeds[self.deed].name} is for sale", ""

    def tools(self) -> Sequence[Cell]:
        return [card_button(self.session, self.deed)]

    def body(self) -> Iterable[Row]:
        session, position, deed = self.session, self.position, self.deed
        price = position.box.deeds[deed].figures.get("price")
        buyers = [self._buyer(player, price) for player in position.in_game]
        yield caption(
            f"Who landed there, and buys it for {dollars(price) if price else 'its printed price'}?"
        )
        yield Row(buyers, tight=True, grid=Grid(WHO_WIDTH))
        opening, won = self.table.game.opening_bid, partial(auction, session, deed, None)
        winners = [self._able(player, opening, won, f"auction {player}") for player in position.in_game]
        yield caption(f"Or who won it at auction{f', from {dollars(opening)}' if opening else ''}?")
        yield Row(winners, tight=True, grid=Grid(WHO_WIDTH))

    def foot(self) -> Iterable[Row]:
        yield Row(
            [button("Hold the auction", partial(auction, self.session, self.deed), "bid by bid", QUIET)]
        )

    def _able(
        self, player: str, cost: int | None, take: Take, name: str, remarks: Sequence[str] = ()
    ) -> Cell:
        if (cash := self.position.cash(player)) < (cost or 1):
            return button(self.name(player), None, f"has only {dollars(cash)}")
        return holder_button(self.position, player, take, name, remarks)

    def _buyer(self, player: str, price: int | None) -> Cell:
        # With no price, any bid will do to find what the deed itself would change.
        shown = preview(self.table, "buy", {"player": player, "deed": self.deed, "bid": None if price else 1})
        return self._able(player, price, partial(buy, self.session, self.deed), player, shown.briefly(player))


def pledge_button(sheet: Sheet, deed: str, stay: Sheet | None, width: int = 0, joint: str = "\n") -> Cell:
    """A Mortgage or Lift button, whichever applies, with what it comes to."""
    verb = "lift" if sheet.position.principal(deed) else "mortgage"
    shown = preview(sheet.table, verb, {"deed": deed})
    detail = shown.detail(sheet.position.owner(deed)) if shown.proposal else shown.words
    if isinstance(shown.problem, Needs):
        detail = "amount unknown"
    flow = Flow(sheet.session, verb, {"deed": deed}, stay)
    return flow.button(verb.capitalize(), detail.replace("\n", joint), name=f"{verb} {deed}", width=width)
