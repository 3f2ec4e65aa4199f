"""An auction on the screen: the lot, the high bid and its bidder, and a row of raises for each player."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.auction import Auction, Bid
from banker.engine.position import Position
from banker.money import dollars
from banker.preview import Preview, preview
from banker.words import counted
from screens.kit.cells import Cell, Row, Size, button, gap, note
from screens.kit.colours import BANKNOTE, DANGER, PRIMARY, QUIET, colour_of
from screens.sheets.base.asking import holder_button
from screens.sheets.base.deed_picker import deed_panel
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Menu, Sheet, figure_row
from screens.sheets.session import Session

_MOST_DOWN = 4  # bidders, on a wide screen


class AuctionSheet(Sheet):
    """An auction.

    The Banker taps each raise as it is called and then Sold, or taps the winner and types their bid.
    """

    def __init__(self, session: Session, auction: Auction) -> None:
        super().__init__(session)
        self._opened = session.table.auctions.hold(auction, session.table.position)

    def _standing(self) -> Auction | None:
        return self.table.auctions.find(self._opened.id, self.position)

    @property
    def auction(self) -> Auction:
        """The auction with its bids as they are now, which a phone or another tab may have changed."""
        return self._standing() or self._opened

    @property
    def deed(self) -> str | None:
        return self._opened.answers.get("deed")

    def applies(self) -> bool:
        return bool(self._standing())

    def closed(self) -> None:
        """Bids wait for the Banker to come back. With none, there is nothing to come back to."""
        if (auction := self._standing()) and not auction.high(self.position):
            self.table.auctions.call_off(auction.id)

    def _call_off(self) -> None:
        self.table.auctions.call_off(self._opened.id)
        self.session.unwind(self)

    def heading(self) -> tuple[str, str]:
        return f"Auction: {self.auction.lot}", "Tap each raise; or the winner, to type the bid"

    def _bid(self, player: str, amount: int) -> None:
        self.table.auctions.update(self.auction.with_bid(self.position, player, amount))
        self.session.unwind(self)

    def _take_back(self, bid: Bid) -> None:
        self.table.auctions.update(self.auction.without(bid))

    def _sale(self, bid: Bid) -> Preview:
        return preview(self.table, self.auction.verb, self.auction.sale(bid))

    def outcome(self) -> Position | None:
        high = self.auction.high(self.position)
        return self._sale(high).after if high else None

    def sell(self, bid: Bid) -> None:
        Flow(self.session, self.auction.verb, self.auction.sale(bid))()

    def ask_amount(self, player: str) -> None:
        def would_do(amount: int) -> Preview:
            return self._sale(Bid(player, amount))

        def remark(amount: int | None) -> str:
            if not amount:
                return ""
            shown = would_do(amount)
            warned = [warning.sentence for warning in shown.warnings]
            return " ".join([*warned, "; ".join([shown.words, *shown.briefly(player)])])

        commits = [
            Commit("OK", lambda amount: self.sell(Bid(player, amount)), "it is sold"),
            Commit("Bid", partial(self._bid, player), "and go on"),
        ]
        self.session.open(
            Keypad(self.session, f"{self.name(player)} bids", commits, remark=remark, would_do=would_do)
        )
        self.session.top.subtitle = f"For {self.auction.lot}"

    def _high_row(self) -> Row:
        position, auction = self.position, self.auction
        if high := auction.high(position):
            besides = "; ".join(self._sale(high).briefly(high.player))
            row = figure_row(high.amount, f"{self.name(high.player)} bids", besides, colour_of(high.player))
        elif not auction.bidders(position):
            row = Row(
                [note(f"Nobody can bid {dollars(auction.least(position))}, so it stays with the Bank")], 4
            )
        else:
            row = figure_row(
                auction.opening,
                "No bid yet",
                "Bidding starts here" if auction.opening else "Any bid will do",
                "dim",
            )
        if not self.deed or self.size == Size.NARROW:
            return row
        deed = position.box.deeds[self.deed]
        tile = deed_panel(position, deed, 20)
        return replace(row, cells=[*row.cells, tile])

    def head(self) -> Iterable[Row]:
        yield from super().head()
        yield self._high_row()

    def _raise(self, player: str, step: int, amount: int) -> Cell:
        high = self.auction.high(self.position)
        able = amount <= self.position.cash(player) and not (high and high.player == player)
        tap = partial(self._bid, player, amount) if able else None
        return button(dollars(amount), tap, look=BANKNOTE, name=f"raise {step} {player}")

    def _bidder(self, player: str) -> list[Cell]:
        raises = [self._raise(player, *pair) for pair in enumerate(self.auction.raises(self.position), 1)]
        return [replace(holder_button(self.position, player, self.ask_amount), weight=2), *raises]

    def body(self) -> Iterable[Row]:
        bidders = [self._bidder(player) for player in self.auction.bidders(self.position)]
        if len(bidders) <= _MOST_DOWN or self.size != Size.WIDE:
            return map(Row, bidders)
        second = [*bidders[_MOST_DOWN:], *[[replace(gap(), weight=2), gap(), gap(), gap()]] * _MOST_DOWN]
        return [Row([*left, *right]) for left, right in zip(bidders[:_MOST_DOWN], second, strict=False)]

    def ways_out(self) -> Sequence[Cell]:
        """Buttons for an auction in which nobody has bid."""
        return [button("Call it off", self._call_off, look=QUIET)]

    def _call_off_menu(self) -> Sheet:
        def choices() -> Iterable[Cell]:
            bids = f"drops {counted(len(self.auction.bids), 'bid')}"
            yield button("Call it off", self._call_off, bids, DANGER)
            yield button("Go on bidding", self.session.back, look=PRIMARY)

        return Menu(self.session, "Call the auction off?", choices, "Nothing is sold, and nobody pays.")

    def foot(self) -> Iterable[Row]:
        if not (high := self.auction.high(self.position)):
            return self.button_rows([*self.ways_out(), button("Take back", None), button("Sold", None)])
        bidder, amount = self.name(high.player), dollars(high.amount)
        sold = button("Sold", partial(self.sell, high), f"to {bidder} for {amount}", PRIMARY, hotkey="enter")
        return self.button_rows(
            [
                button("Call it off", lambda: self.session.open(self._call_off_menu()), look=QUIET),
                button("Take back", partial(self._take_back, high), f"the bid of {amount}"),
                replace(sold, commits=True),
            ]
        )
