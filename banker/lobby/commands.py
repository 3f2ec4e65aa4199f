"""What a phone may say to the lobby, and what comes of it."""

import hashlib
from dataclasses import dataclass
from typing import ClassVar

from banker.actions.requests import forms_of
from banker.auction import BID_FORM, Auction, BidForm
from banker.engine.forms import Form
from banker.errors import Refused
from banker.lobby.game_record import GameRecord
from banker.lobby.lobby import OFFERED, WAITING, Lobby, Request, SeatClaim, Seen

MOST_CLAIMS = 16
MOST_OPEN = 10  # requests of one seat
_KEPT = 200


class NotYours(Refused):
    """The phone has no seat, or not that one."""


class Outdated(Refused):
    """The game has moved on from what the phone showed."""


class TooMany(Refused):
    """A limit has been reached."""


@dataclass(frozen=True)
class Command:
    """Anything that a phone says. `game` is the one that it was showing."""

    kind: ClassVar[str]
    game: str


@dataclass(frozen=True)
class ClaimSeat(Command):
    """Asks for a player's seat. With no player, gives the seat up or stops asking."""

    kind = "seat"
    player: str


@dataclass(frozen=True)
class AskQuote(Command):
    """Asks for a form's fields, and what it would do as it is filled in so far. It changes nothing."""

    kind = "quote"
    ask: str
    answers: dict[str, str]


@dataclass(frozen=True)
class SendRequest(Command):
    """Sends a form, on the terms that were shown. Sent again with the same `id`, it is the same request."""

    kind = "request"
    id: str
    ask: str
    answers: dict[str, str]
    terms: str


@dataclass(frozen=True)
class AnswerRequest(Command):
    """Agrees to a request on the terms that were shown; or with none, declines or withdraws it."""

    kind = "answer"
    id: str
    terms: str | None


@dataclass(frozen=True)
class PlaceBid(Command):
    """Bids in the auction that was shown."""

    kind = "bid"
    auction: str
    amount: int


class PhoneSession:
    """One phone's commands, checked against the game and applied to the lobby. None can post an entry."""

    def __init__(self, record: GameRecord, lobby: Lobby, phone: str) -> None:
        self.record, self.lobby, self.phone = record, lobby, phone
        self.position = record.position

    def handle(self, command: Command) -> Form | None:
        """Returns the form, if a quote was asked for. Raises `Refused`, with the lobby as it was."""
        if command.game != self.record.key:
            raise Outdated("That game is no longer being played.")
        match command:
            case ClaimSeat(_, player):
                self._claim(player)
            case AskQuote(_, key):
                return self._form(key)
            case SendRequest():
                self._request(command)
            case AnswerRequest(_, known, terms):
                self._answer(known, terms)
            case PlaceBid(_, auction, amount):
                self._bid(self._auction(auction), amount)
        return None

    @property
    def player(self) -> str:
        if not (player := self.lobby.seat_of(self.phone)) or player not in self.position.players:
            raise NotYours("This phone has no seat. Pick your name, and the Banker lets you in.")
        return player

    def _claim(self, player: str) -> None:
        lobby, seat = self.lobby, self.lobby.seat_of(self.phone)
        if player and player not in self.position.in_game:
            raise Refused("That player is not at the table.")
        others = [claim for claim in lobby.claims if claim.phone != self.phone]
        if player and len(others) >= MOST_CLAIMS:
            raise TooMany("Too many phones are waiting for the Banker.")
        lobby.notices.pop(self.phone, None)
        if player != seat and not ((claim := lobby.claim_of(self.phone)) and claim.player == player):
            lobby.give_up_seat(seat or "")
            lobby.claims = [*others, SeatClaim(self.phone, player)] if player else others

    def _auction(self, known: str) -> Auction:
        if not (auction := self.record.auctions.find(known, self.position)):
            raise Outdated("That auction is over.")
        return auction

    def _bid(self, auction: Auction, amount: int) -> None:
        self.record.auctions.update(auction.with_bid(self.position, self.player, amount))

    def _form(self, key: str) -> Form:
        player, (kind, _, known) = self.player, key.partition(" ")
        if kind == BID_FORM:
            return self._auction(known).form(self.position, player)
        if not (form := forms_of(self.position, player).get(key)):
            raise Outdated("Your seat cannot ask for that now.")
        return form

    def _agreeing(self, form: Form | None, texts: dict[str, str], terms: str) -> Seen:
        """The quote that the player agrees to. Refused unless it is the one that they saw."""
        now = self.lobby.quote(form, texts, self.position, self.player)
        if not now.terms:
            raise Refused(now.words)
        if now.terms != terms:
            raise Outdated("The terms have changed. Look at them again.")
        return Seen(now.terms, now.words)

    def _request(self, sent: SendRequest) -> None:
        player, lobby, posted = self.player, self.lobby, self.record.posted
        known = hashlib.sha256(f"{lobby.game} {self.phone} {sent.id}".encode()).hexdigest()[:32]
        first = next((request for request in lobby.requests if request.id == known), None)
        if first and (first.form, first.texts) != (sent.ask, sent.answers):
            advice = "Withdraw it" if first.is_open(posted) else "Start again"
            fate = "has been entered" if known in posted else "did arrive"
            raise Outdated(f"Your first try {fate}: “{first.sent.words}”. {advice} to ask for another.")
        if first or known in posted:
            return
        seen = self._agreeing(form := self._form(sent.ask), sent.answers, sent.terms)
        if isinstance(form, BidForm):
            self._bid(form.auction, form.bid(self.position, sent.answers))
            return
        if sum(one.player == player and one.is_open(posted) for one in lobby.requests) >= MOST_OPEN:
            raise TooMany(f"{MOST_OPEN} of your requests are still waiting.")
        if form.partner and form.partner not in lobby.seats:
            raise Refused(
                f"{self.position.name(form.partner)} has no phone to accept it on, so ask the Banker."
            )
        state = OFFERED if form.partner else WAITING
        request = Request(known, player, sent.ask, sent.answers, form.partner, seen, {player: seen}, state)
        request.sender, request.sent_after = self.position.name(player), len(self.record.entries)
        lobby.requests.append(request)
        older, latest = lobby.requests[:-_KEPT], lobby.requests[-_KEPT:]
        lobby.requests = [*(request for request in older if request.is_open(posted)), *latest]

    def _answer(self, known: str, terms: str | None) -> None:
        player = self.player
        request = next(
            (one for one in self.lobby.requests if one.id == known and player in one.players), None
        )
        if not request:
            raise NotYours("That request is not for your seat to answer.")
        if not request.is_open(self.record.posted):
            raise Outdated("That request is no longer waiting.")
        if terms is None:
            request.decline(
                f"{self.position.name(player)} {'withdrew' if player == request.player else 'declined'} it"
            )
            return
        request.agreed[player] = self._agreeing(request.form_now(self.position), request.texts, terms)
        if player == request.partner:
            request.state = WAITING
