"""The auctions that are open in a game. They are kept in a file, so that a restart loses no bid."""

from contextlib import suppress

from banker.auction import Auction
from banker.engine.position import Position
from banker.errors import Refused
from banker.storage import backups, data_folder
from banker.storage.data_folder import SideFile
from ledger.records import Entry


class Auctions:
    """One game's open auctions, the latest last. Each lasts until its sale, or until it is called off."""

    def __init__(self, game: str) -> None:
        self._file = SideFile(data_folder.auctions_file(backups.game_key(game)), list[Auction])

    def _all(self) -> list[Auction]:
        return self._file.read() or []

    def _keep(self, auctions: list[Auction]) -> None:
        if auctions:
            self._file.write(auctions)
        else:
            self._file.path.unlink(missing_ok=True)

    def open_in(self, position: Position) -> list[Auction]:
        return [auction for auction in self._all() if auction.is_open(position)]

    def latest(self, position: Position) -> Auction | None:
        return next(reversed(self.open_in(position)), None)

    def find(self, known: str, position: Position) -> Auction | None:
        return next((auction for auction in self.open_in(position) if auction.id == known), None)

    def hold(self, new: Auction, position: Position) -> Auction:
        """Open an auction; or go back to the earlier one of the same lot, if bids stand in it."""
        same = [auction for auction in self._all() if auction.sells(new.verb, new.answers)]
        held = next((auction for auction in same if auction.high(position)), new)
        self._keep([*(auction for auction in self._all() if auction not in same), held])
        return held

    def update(self, changed: Auction) -> None:
        """Store an auction's new bids."""
        auctions = self._all()
        if all(auction.id != changed.id for auction in auctions):
            raise Refused("That auction is over.")
        self._keep([changed if auction.id == changed.id else auction for auction in auctions])

    def call_off(self, known: str) -> None:
        self._keep([auction for auction in self._all() if auction.id != known])

    def close_sold(self, entry: Entry, position: Position) -> None:
        """Close the auction of anything that an entry has sold or otherwise taken from the Bank."""
        for auction in self._all():
            if auction.sells(entry.action, entry.answers) or not auction.has_lot(position):
                with suppress(OSError):  # the entry stands
                    self.call_off(auction.id)
