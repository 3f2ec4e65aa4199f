"""Connects the lobby to the game's file and the data folder, and says when anything has changed."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from banker.auction import Auction
from banker.lobby.game_follower import GameFollower
from banker.lobby.household import Household, carry_cards
from banker.lobby.lobby import WAITING, Decision, Lobby
from banker.saves.shared_reports import share_report, shared_reports, withdraw_report
from banker.storage import backups, data_folder
from banker.storage.data_folder import SideFile
from ledger.failures import Busy, LedgerError
from screens.sheets.served import Served

_LOOK_SECONDS = 0.5  # for entries from other programs; the Banker's tabs say when they post


def _stamp(*paths: Path | None) -> object:
    with suppress(OSError):
        return [(path, (status := path.stat()).st_mtime_ns, status.st_size) for path in paths if path]
    return None


def _lobby_file(game: str) -> SideFile[Lobby]:
    return SideFile(data_folder.lobby_file(backups.game_key(game)), Lobby, private=True)


def _household_file() -> SideFile[Household]:
    return SideFile(data_folder.folder("serving", "house.json"), Household, private=True)


class LobbyService:
    """The server's lobby and game follower. It saves changes, and tells the phones and the tabs."""

    def __init__(self, served: Served, clock: Callable[[], float] = time.time) -> None:
        self._served, self.clock = served, clock
        self._greeted: set[tuple[str, str]] = set()  # a game and a phone
        self.follower: GameFollower | None = None
        self.lobby = Lobby()
        self._household = _household_file().read() or Household()
        self.reports = shared_reports()
        self.trouble = ""
        self.changed = asyncio.Event()  # set, and replaced, at each change
        self.tell_bankers: Callable[[Lobby], None] = lambda lobby: None
        self._told: tuple[Lobby, list[Auction]] | None = None

    async def poll(self) -> None:
        seen = None
        while True:
            now = _stamp(Path(self._served.pointer), self.follower.path if self.follower else None)
            if now != seen or self.trouble or self._household.evening_has_ended(self.clock()):
                seen = now
                self.look()
            await asyncio.sleep(_LOOK_SECONDS)

    def look(self) -> None:
        """Catch up with the game on show, and announce any change."""
        self._end_the_evening_if_due()
        path, before = self._served.showing(), self.trouble
        try:
            moved, self.trouble = self._follow(path), ""
        except Busy:
            moved, self.trouble = False, "The game's file is busy, so this may be out of date."
        except LedgerError:  # its message names a path, which is not for the players
            moved, self.follower, self.trouble = False, None, "The game's file cannot be read just now."
        if moved and self.follower:
            with suppress(OSError):
                self._list_reports(self.follower)
        if moved or self.trouble != before or (self._told and self._told[1] != self._auctions()):
            self._announce()

    def _end_the_evening_if_due(self) -> None:
        if not self._household.evening_has_ended(self.clock()):
            return
        self._household = self._household.after_the_evening()
        self._greeted.clear()
        if self.follower:
            self._household.seat(self.lobby, self.follower.record.position)
            with suppress(OSError):
                self.commit()

    def greet(self, phone: str) -> None:
        """Have a phone from an earlier evening ask for its old seat, once in each game."""
        lobby = self.lobby
        if not self.follower or (lobby.game, phone) in self._greeted or lobby.claim_of(phone):
            return
        if claim := self._household.claim_of(phone, lobby, self.follower.record.position):
            self._greeted.add((lobby.game, phone))
            lobby.claims.append(claim)
            self._announce()

    def _list_reports(self, follower: GameFollower) -> None:
        if follower.record.position.over:
            share_report(follower.table)
            self.reports = shared_reports()
        elif any(report.path == str(follower.path) for report in self.reports.values()):  # its end was undone
            withdraw_report(follower.path)
            self.reports = shared_reports()

    def _follow(self, path: Path | None) -> bool:
        earlier = self.follower
        if earlier and earlier.path == path:
            known = earlier.record.position.players
            if moved := earlier.catch_up():
                position = earlier.record.position
                self._household.seat_newcomers(self.lobby, position, set(position.players) - set(known))
                for unseated in self.lobby.seats.keys() - set(position.players):
                    self.lobby.give_up_seat(unseated)  # or whoever next joins would inherit it
                with suppress(OSError):
                    self._note_seats(active=True)  # one may also have been renamed
            return moved
        self.follower = GameFollower(path) if path else None
        before, self.lobby = self.lobby, self._lobby_for(self.follower) if self.follower else Lobby()
        if earlier and self.follower and earlier.record.identity != self.follower.record.identity:
            carry_cards(before, earlier.record, self.lobby, self.follower.record)
            with suppress(OSError):
                self._note_seats(active=True)
                for lobby in (self.lobby, before):
                    _lobby_file(lobby.game).write(lobby)
        return self.follower is not earlier

    def _lobby_for(self, follower: GameFollower) -> Lobby:
        """A game's saved lobby."""
        game = follower.record.identity
        lobby = replace(_lobby_file(game).read() or Lobby(), game=game, path=str(follower.path))
        self._household.seat(lobby, follower.record.position)
        return lobby

    def _note_seats(self, *, active: bool) -> None:
        """Keep the seats for the next game. With `active`, the Banker has just done something."""
        assert self.follower
        household = self._household.after(self.lobby, self.follower.record.position)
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

    def decide(self, decision: Decision, subject: str) -> None:
        if self.follower:
            self.lobby.decide(decision, subject)
            with suppress(OSError):  # it holds until the server stops
                self.commit(active=True)

    def for_bankers(self) -> Lobby:
        """A copy of the lobby with only the requests that wait for the Banker."""
        posted = self.follower.record.posted if self.follower else {}
        waiting = [one for one in self.lobby.requests if one.state == WAITING and one.id not in posted]
        return deepcopy(replace(self.lobby, requests=waiting, notices={}))

    def _auctions(self) -> list[Auction]:
        return self.follower.record.auctions.open_in(self.follower.record.position) if self.follower else []

    def _announce(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()
        if (now := (self.for_bankers(), self._auctions())) != self._told:
            self._told = now
            self.tell_bankers(now[0])
