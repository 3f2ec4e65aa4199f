"""The lobby of the game that the phones follow, kept up with that game and saved for a restart."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from banker.auction import Auction
from banker.lobby.game_record import GameRecord
from banker.lobby.household import Household
from banker.lobby.lobby import WAITING, Decision, Lobby
from banker.saves import saved_games
from banker.saves.shared_reports import share_report, shared_reports, withdraw_report
from banker.storage import backups, data_folder
from banker.storage.data_folder import SideFile
from banker.table import Table
from ledger.failures import Busy, LedgerError
from ledger.store import Ledger

_TIMEOUT = 0.05  # seconds to wait for a busy file, since the whole server waits too


def _stamp(path: Path | None) -> object:
    with suppress(OSError):
        return path and ((status := path.stat()).st_mtime_ns, status.st_size)
    return None


def _lobby_file(game: str) -> SideFile[Lobby]:
    return SideFile(data_folder.lobby_file(backups.game_key(game)), Lobby, private=True)


def _household_file() -> SideFile[Household]:
    return SideFile(data_folder.folder("serving", "house.json"), Household, private=True)


class LobbyService:
    """What one server's tabs and phones share: the game on show, and its lobby.

    A tab hands over its entries with `follow`, and `look` reads those of other programs from the file.
    Each of the `listeners` is called after any change.
    """

    def __init__(self, port: int, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self.listeners: list[Callable[[], object]] = []
        self.record: GameRecord | None = None
        self.lobby = Lobby()
        self.reports = shared_reports()
        self.trouble = ""
        self._path: Path | None = None
        self._path_file = SideFile(data_folder.folder("serving", f"{port}.json"), str)
        self._household = _household_file().read() or Household()
        self._greeted: set[tuple[str, str]] = set()  # a game and a phone
        self._stamp: object = None
        self._auctions: list[Auction] = []  # as last announced

    # The game on show

    @property
    def showing(self) -> Path | None:
        return self._path if self._path and data_folder.is_there(self._path) else None

    def left_off(self) -> Path | None:
        """The game that was on show before a restart, unless another has been played on since."""
        shown, played = Path(self._path_file.read() or ""), saved_games.to_resume()
        if not data_folder.is_there(shown):
            return played
        since = max(self._path_file.path.stat().st_mtime, shown.stat().st_mtime)
        return played if played and played.stat().st_mtime > since else shown

    def show(self, path: Path | None) -> None:
        self._path = path and path.resolve()
        with suppress(OSError):  # a restart then opens the last game played
            self._path_file.write(str(self._path or ""))
        self.look()

    def follow(self, table: Table) -> None:
        """Show a game that is being played. Practice does not take the phones from a real one."""
        record, path = self.record, table.ledger.path
        if not (path and path.resolve() == self._path):
            if not (table.practice and record and not record.practice):
                self.show(path)
        elif record and any(entry.request == record.entries[-1].request for entry in reversed(table.recent)):
            self._end_the_evening_if_due()
            known = record.position.players
            if new := [entry for entry in table.recent if entry.number > len(record.entries)]:
                record.take_in(new, table.position)
                self._after_entries(record, known)
        else:
            self.look()

    def glance(self) -> None:
        """`look`, if there is any sign of a change. It is cheap enough to do twice a second."""
        before, self._stamp = self._stamp, _stamp(self._path)
        if before != self._stamp or self.trouble or self._household.evening_has_ended(self.clock()):
            self.look()

    def look(self) -> None:
        """Catch up with the file of the game on show."""
        self._end_the_evening_if_due()
        before, self.trouble = self.trouble, ""
        try:
            if self.record and (path := self.showing) and str(path) == self.lobby.path:
                self._catch_up(self.record, path)
            elif self.record or self.showing:
                self._change_game(self.showing)
        except Busy:
            self.trouble = "The game's file is busy, so this may be out of date."
        except LedgerError:  # its message names a path, which is not for the players
            self.record, self.trouble = None, "The game's file cannot be read just now."
        if self.trouble != before:
            self._announce()

    def _catch_up(self, record: GameRecord, path: Path) -> None:
        last, known = record.entries[-1], record.position.players
        with closing(Ledger.open(path, _TIMEOUT)) as ledger:
            if not ledger.holds((last.number, last.request)):
                self._change_game(path)  # something has been copied over it
            elif new := ledger.entries(last.number + 1, ledger.last_number()):
                position = record.position.after()
                for entry in new:
                    position.advance(entry.transfers, entry.facts)
                record.take_in(new, position)
                self._after_entries(record, known)

    def _after_entries(self, record: GameRecord, known: Sequence[str]) -> None:
        """Bring the seats and the reports up to date. `known` are the players from before the entries."""
        position = record.position
        self._household.seat_newcomers(self.lobby, position, set(position.players) - set(known))
        for unseated in self.lobby.seats.keys() - set(position.players):
            self.lobby.give_up_seat(unseated)  # or whoever next joins would inherit it
        with suppress(OSError):
            if self.lobby.decline_lapsed(position, record.posted):
                _lobby_file(self.lobby.game).write(self.lobby)
            self._note_seats(active=True)  # one may also have been renamed
            self._list_reports(record)
        self._announce()

    def _change_game(self, path: Path | None) -> None:
        earlier = self.record
        if not path:
            self.record, self.lobby = None, Lobby()
            self._announce()
            return
        with Table.open(path, _TIMEOUT) as table:
            self.record = record = GameRecord(table.entries(), table.position)
        self.lobby = replace(
            _lobby_file(table.identity).read() or Lobby(), game=table.identity, path=str(path)
        )
        self._household.seat(self.lobby, record.position)
        self._household.bring_cards(self.lobby, record)
        self.lobby.decline_lapsed(record.position, record.posted)
        with suppress(OSError):
            self._note_seats(active=bool(earlier))
            self._list_reports(record)
        self._announce()

    def _list_reports(self, record: GameRecord) -> None:
        if record.position.over:
            self.share_report(Path(self.lobby.path))
        elif any(report.path == self.lobby.path for report in self.reports.values()):  # its end was undone
            withdraw_report(Path(self.lobby.path))
            self.reports = shared_reports()

    def share_report(self, path: Path) -> str:
        """Let the players read a game's report, and return its page."""
        page, self.reports = share_report(path), shared_reports()
        return page

    # Seats and requests

    def _end_the_evening_if_due(self) -> None:
        if not self._household.evening_has_ended(self.clock()):
            return
        self._household = self._household.after_the_evening()
        self._greeted.clear()
        if self.record:
            self._household.seat(self.lobby, self.record.position)
            with suppress(OSError):
                self.commit()

    def greet(self, phone: str) -> None:
        """Have a phone from an earlier evening ask for its old seat, once in each game."""
        lobby = self.lobby
        if not self.record or (lobby.game, phone) in self._greeted or lobby.claim_of(phone):
            return
        if claim := self._household.claim_of(phone, lobby, self.record.position):
            self._greeted.add((lobby.game, phone))
            lobby.claims.append(claim)
            self._announce()

    def waiting(self) -> set[str]:
        """The ids of the phones that ask for a seat, and of the requests that have reached the Banker."""
        sent = (request.id for request in self.lobby.requests if request.state == WAITING)
        return {*(claim.phone for claim in self.lobby.claims), *sent}

    def decide(self, decision: Decision, subject: str) -> None:
        self.lobby.decide(decision, subject)
        with suppress(OSError):  # it holds until the server stops
            self.commit(active=True)

    def _note_seats(self, *, active: bool) -> None:
        """Keep the seats for the next game. With `active`, the Banker has just done something."""
        if not self.record:
            return
        household = self._household.after(self.lobby, self.record)
        if active:  # to the minute, so that few entries wait for this file
            household = replace(household, last_active=int(self.clock()) // 60 * 60)
        if household != self._household:
            self._household = household
            _household_file().write(household)

    def commit(self, *, active: bool = False) -> None:
        """Save the lobby after a change, and then announce it."""
        try:
            self._note_seats(active=active)
            _lobby_file(self.lobby.game).write(self.lobby)
        finally:
            self._announce()

    def note_bids(self) -> None:
        """Announce it if a tab has opened an auction, taken a bid or called one off."""
        if self._open_auctions() != self._auctions:
            self._announce()

    def _open_auctions(self) -> list[Auction]:
        return self.record.auctions.open_in(self.record.position) if self.record else []

    def _announce(self) -> None:
        self._auctions = self._open_auctions()
        for listener in self.listeners:
            listener()
