"""What the lobby keeps from one game to the next, and from one evening to the next."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from banker.engine.position import Position
from banker.lobby.game_record import GameRecord
from banker.lobby.lobby import Lobby, SeatClaim
from banker.words import fold

EVENING_ENDS_AFTER = 6 * 3600  # seconds with no entry and no decision of the Banker's


def _by_name(position: Position) -> dict[str, str]:
    return {fold(position.name(player)): player for player in position.players}


@dataclass
class Household:
    """The people who play at this server: each one's phone, and what phones may not show."""

    phones: dict[str, str] = field(default_factory=dict)  # this evening's, by a player's folded name
    hidden: list[str] = field(default_factory=list)  # "worth", "cash"
    earlier: dict[str, str] = field(default_factory=dict)  # the phones of earlier evenings, likewise
    last_active: int = 0  # as a Unix time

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

    def seat_newcomers(self, lobby: Lobby, position: Position, players: Container[str]) -> None:
        for name, player in _by_name(position).items():
            if player in players and (phone := self.phones.get(name)) and not lobby.seat_of(phone):
                lobby.seats[player] = phone

    def after(self, lobby: Lobby, position: Position) -> "Household":
        """As it stands with this lobby's seats and settings."""
        here = {name: lobby.seats.get(player) for name, player in _by_name(position).items()}
        away = {name: phone for name, phone in self.phones.items() if phone not in here.values()}
        hidden = [
            what for what, shown in (("worth", lobby.shows_worth), ("cash", lobby.shows_cash)) if not shown
        ]
        phones = {name: phone for name, phone in (away | here).items() if phone}
        answered = {*phones.values(), *lobby.notices}  # let in, or turned away
        earlier = {name: phone for name, phone in self.earlier.items() if phone not in answered}
        return replace(self, phones=phones, hidden=hidden, earlier=earlier)


def carry_cards(earlier: Lobby, then: GameRecord, lobby: Lobby, now: GameRecord) -> None:
    """Move the copied cards that still wait to the next game of the same box, so that no typing is lost."""
    if then.game != now.game or then.practice or now.practice:
        return
    for request in [one for one in earlier.requests if one.is_card and one.is_open(then.posted)]:
        if player := lobby.seat_of(earlier.seats.get(request.player, "")):
            earlier.requests.remove(request)
            lobby.requests.append(replace(request, player=player, agreed={player: request.sent}))
