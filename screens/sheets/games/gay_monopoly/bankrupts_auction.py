"""Auctioning what a bankrupt left to the Bank."""

from collections.abc import Sequence
from functools import partial

from banker.auction import Bid
from screens.kit.cells import Cell
from screens.sheets.base.flow import Flow
from screens.sheets.card_options import CardOptions
from screens.sheets.deeds.buying import deed_auction
from screens.sheets.play.auction import AuctionSheet
from screens.sheets.session import Session


class BankruptsAuction(AuctionSheet):
    """The auction of the first of a bankrupt's deeds. The home screen then opens the next."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, deed_auction(session.table, session.table.position.auctions[0].id))

    def applies(self) -> bool:
        return super().applies() and any(deed.id == self.deed for deed in self.position.auctions)

    def heading(self) -> tuple[str, str]:
        title, hint = super().heading()
        more = len(self.position.auctions) - 1
        return title, f"{hint}. {more} more to come" if more else hint

    def sell(self, bid: Bid) -> None:
        """A deed that was dealt may still lack its price, which a tax will need."""
        options = CardOptions(
            "This deed is sold", label="Save", then=partial(super().sell, bid), quick_commit=True
        )
        self.session.game_screens.deed_card.open_if_incomplete(self.session, str(self.deed), options)

    def ways_out(self) -> Sequence[Cell]:
        return [Flow(self.session, "no-bids", {"deed": self.deed}).button("No bids")]
