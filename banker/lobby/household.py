"""What the lobby keeps from one game to the next, and from one evening to the next."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from banker.actions.card_forms import CardForm
from banker.actions.whole_card import NAME
from banker.engine.position import Position
from banker.lobby.game_record import GameRecord
from banker.lobby.lobby import Lobby, Request, SeatClaim
from banker.words import fold

EVENING_ENDS_AFTER = 6 * 3600  # seconds with no entry and no decision of the Banker's


def _by_name(position: Position) -> dict[str, str]:
    return {fold(position.name(player)): player for player in position.players}


class CopiedCard(NamedTuple):
    """A card that waits for the Banker, with what its deed is known by in any game of the box."""

    request: Request
    deed: str  # its name; empty for one that is not listed
    kind: str

    def request_in(self, position: Position) -> Request:
        request, twin = self.request, position.box.deed_named(self.deed)
        player = _by_name(position).get(fold(request.sender), "")
        request = replace(request, player=player, agreed={player: request.sent})
        if twin:
            return replace(request, form=f"card {twin.id}")
        texts = {NAME: self.deed, **request.texts} if self.deed else request.texts
        return replace(request, form=f"new card {self.kind}", texts=texts)


def _cards_in(lobby: Lobby, record: GameRecord) -> Iterator[CopiedCard]:
    for request in lobby.requests:
        form = request.is_card and request.is_open(record.posted) and request.form_now(record.position)
        if isinstance(form, CardForm):
            kind, deed = form.card(record.position)
            yield CopiedCard(replace(request), deed.name if deed else "", kind.name)


@dataclass
class Household:
    """The people who play at this server: each one's phone, and what phones may not show."""

    phones: dict[str, str] = field(default_factory=dict)  # this evening's, by a player's folded name
    hidden: list[str] = field(default_factory=list)  # "worth", "cash"
    earlier: dict[str, str] = field(default_factory=dict)  # the phones of earlier evenings, likewise
    last_active: int = 0  # as a Unix time
    cards: dict[str, list[CopiedCard]] = field(default_factory=dict)  # that wait, by boxed game

    def evening_has_ended(self, now: float) -> bool:
        return bool(self.phones) and abs(now - self.last_active) > EVENING_ENDS_AFTER

    def after_the_evening(self) -> "Household":
        """With no seats. A name such as "Jeep" passes from person to person, so it keeps no seat."""
        return replace(self, phones={}, earlier=self.earlier | self.phones)

    def claim_of(self, phone: str, lobby: Lobby, position: Position) -> SeatClaim | None:
        """The claim of a phone from an earlier evening to the seat that it had, if that is free."""
        for name, player in _by_name(position).items():
            if self.earlier.get(name) == phone and player in position.in_game and player not in lobby.seats:
                return SeatClaim(phone, player, returning=True)
        return None

    def seat(self, lobby: Lobby, position: Position) -> None:
        """Give a game's lobby the seats and the settings."""
        before, lobby.seats = lobby.seats, {}
        self.seat_newcomers(lobby, position, position.players)
        lobby.shows_worth, lobby.shows_cash = "worth" not in self.hidden, "cash" not in self.hidden
        for request in lobby.requests:
            if any(lobby.seats.get(player, "") != before.get(player) for player in request.players):
                request.lose_seat()

    def bring_cards(self, lobby: Lobby, record: GameRecord) -> None:
        """Give a lobby the cards that wait for its box, whichever game they were sent in."""
        if record.game.id in self.cards and not record.practice:
            others = (one for one in lobby.requests if not (one.is_card and one.is_open(record.posted)))
            cards = (card for card in self.cards[record.game.id] if card.request.id not in record.posted)
            lobby.requests = [*others, *(card.request_in(record.position) for card in cards)]

    def seat_newcomers(self, lobby: Lobby, position: Position, players: Container[str]) -> None:
        for name, player in _by_name(position).items():
            if player in players and (phone := self.phones.get(name)) and not lobby.seat_of(phone):
                lobby.seats[player] = phone

    def after(self, lobby: Lobby, record: GameRecord) -> "Household":
        """As it stands with this lobby's seats, settings and copied cards."""
        position = record.position
        cards = {} if record.practice else {record.game.id: list(_cards_in(lobby, record))}
        here = {name: lobby.seats.get(player) for name, player in _by_name(position).items()}
        away = {name: phone for name, phone in self.phones.items() if phone not in here.values()}
        hidden = [
            what for what, shown in (("worth", lobby.shows_worth), ("cash", lobby.shows_cash)) if not shown
        ]
        phones = {name: phone for name, phone in (away | here).items() if phone}
        answered = {*phones.values(), *lobby.notices}  # let in, or turned away
        earlier = {name: phone for name, phone in self.earlier.items() if phone not in answered}
        return replace(self, phones=phones, hidden=hidden, earlier=earlier, cards=self.cards | cards)
