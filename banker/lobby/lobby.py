"""The lobby: who has a seat on a phone, what they have asked for, and on what terms.

A request is done when the ledger has an entry with its id, and at no other time, so it cannot be posted twice
or be lost between the two.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from banker.actions.card_forms import card_forms, is_card_form
from banker.actions.requests import forms_of
from banker.auction import Auction
from banker.engine.forms import Form, Texts
from banker.engine.position import Position
from banker.errors import Refused
from banker.lobby.quotes import Quote, quote, refusal, with_rivals_cash_hidden
from banker.typed_json import KEY

OFFERED, WAITING, DECLINED = "offered", "waiting", "declined"  # an offer is for a trading partner to answer
Decision = Literal["let-in", "turn-away", "take-back", "decline", "show", "hide"]
LAPSED = refusal(Refused("It cannot be done as things stand."))
_MOST_NOTICES = 32


class Seen(NamedTuple):
    """A quote that a player saw."""

    terms: str = ""
    words: str = ""


@dataclass
class Request:
    """A form that a seated player has sent to the Banker."""

    id: str
    player: str  # empty for a copied card whose sender is not in this game
    form: str = field(metadata={KEY: "ask"})  # its key
    texts: dict[str, str]
    partner: str = ""
    sent: Seen = field(default_factory=Seen)  # when it was sent
    agreed: dict[str, Seen] = field(default_factory=dict)  # the latest that each of its players agreed to
    state: str = WAITING
    outcome: str = ""  # for one that is declined, in words
    sender: str = ""  # the player's name
    sent_after: int | None = None  # the game's last entry when it was sent

    @property
    def players(self) -> list[str]:
        return [self.player, self.partner] if self.partner else [self.player]

    @property
    def is_card(self) -> bool:
        """Whether it is a deed's card that was copied, which moves nothing of its sender's."""
        return is_card_form(self.form)

    def form_now(self, position: Position) -> Form | None:
        """None if it can no longer be asked for, as when its deed has gone."""
        if self.is_card:
            return next((form for form in card_forms(position) if form.key == self.form), None)
        form = forms_of(position, self.player).get(self.form) if self.player in position.players else None
        return None if form and form.lacks_an_item(position, self.texts) else form

    def is_open(self, posted: Container[str]) -> bool:
        return self.state != DECLINED and self.id not in posted

    def decline(self, outcome: str) -> None:
        if self.state != DECLINED:
            self.state, self.outcome = DECLINED, outcome

    def lose_seat(self) -> None:
        """Decline it, as whoever held the seat may not have been that player. A card is good all the same."""
        if not self.is_card:
            self.decline("The seat was given up")


@dataclass
class SeatClaim:
    """A phone that asks for a seat. Both it and the Banker are shown the code."""

    phone: str
    player: str
    returning: bool = False  # it had that seat on an earlier evening

    @property
    def code(self) -> str:
        return f"{int(self.phone[:8], 16) % 1000:03}"


@dataclass
class Lobby:
    """One game's seats, claims and requests, and what its phones may show."""

    game: str = ""  # its identity
    path: str = ""
    seats: dict[str, str] = field(default_factory=dict)  # a phone, by player
    claims: list[SeatClaim] = field(default_factory=list, metadata={KEY: "knocks"})
    requests: list[Request] = field(default_factory=list)
    shows_worth: bool = True
    shows_cash: bool = True  # of rivals
    notices: dict[str, str] = field(default_factory=dict)  # by phone: why it has no seat

    def seat_of(self, phone: str) -> str | None:
        return next((player for player, seated in self.seats.items() if seated == phone), None)

    def claim_of(self, phone: str) -> SeatClaim | None:
        return next((claim for claim in self.claims if claim.phone == phone), None)

    # Terms

    def quote(
        self,
        form: Form | None,
        texts: Texts,
        position: Position,
        viewer: str,
        auctions: Iterable[Auction] = (),
    ) -> Quote:
        """What a form would do, worked out from no figure that is hidden from the viewer."""
        seen = position if self.shows_cash else with_rivals_cash_hidden(position, viewer, texts)
        return quote(form, texts, seen, auctions) if form else LAPSED

    def awaited(self, request: Request, position: Position) -> list[str]:
        """The players who have not agreed to a request's terms as they now stand. It posts only with none."""
        form = request.form_now(position)
        now = {player: self.quote(form, request.texts, position, player).terms for player in request.players}
        return [p for p, terms in now.items() if not terms or terms != request.agreed.get(p, Seen()).terms]

    def decline_lapsed(self, position: Position, posted: Container[str]) -> bool:
        """Decline for good what can no longer be asked for, even if it could be again. True if any was."""
        waiting = (request for request in self.requests if request.is_open(posted) and not request.is_card)
        lapsed = [request for request in waiting if not request.form_now(position)]
        for request in lapsed:
            request.decline("The game moved on, and it lapsed")
        return bool(lapsed)

    # What the Banker decides

    def decide(self, decision: Decision, subject: str) -> None:
        claim = self.claim_of(subject)
        if decision == "let-in" and claim:
            self.claims.remove(claim)
            self.give_up_seat(self.seat_of(claim.phone) or "")
            self.give_up_seat(claim.player, "Your seat was given to another phone.")
            self.seats[claim.player] = claim.phone
        elif decision == "turn-away" and claim:
            self.claims.remove(claim)
            self._tell(claim.phone, "The Banker did not let this phone in.")
        elif decision == "take-back":
            self.give_up_seat(subject, "The Banker has taken your seat back.")
        elif decision == "decline":
            for request in self.requests:
                if request.id == subject:
                    request.decline("The Banker declined it")
        elif decision in ("show", "hide") and subject in ("worth", "cash"):
            setattr(self, f"shows_{subject}", decision == "show")

    def _tell(self, phone: str, notice: str) -> None:
        self.notices = dict(list({**self.notices, phone: notice}.items())[-_MOST_NOTICES:])

    def give_up_seat(self, player: str, notice: str = "") -> None:
        """Free a seat, and decline its requests."""
        if not (phone := self.seats.pop(player, None)):
            return
        if notice:
            self._tell(phone, notice)
        for request in self.requests:
            if player in request.players:
                request.lose_seat()
