"""What waits for the Banker: phones that ask for a seat, and players' requests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from banker.actions.card_forms import CardForm
from banker.engine.forms import Form
from banker.errors import Needs, Refused
from banker.lobby.lobby import LAPSED, WAITING, Decision, Request, SeatClaim
from banker.lobby.quotes import quote
from banker.lobby.service import LobbyService
from banker.preview import preview
from banker.words import listed
from screens.kit.cells import Cell, Tap, button
from screens.kit.colours import KEY, PRIMARY
from screens.sheets.base.flow import Flow
from screens.sheets.base.missing import ask_figure
from screens.sheets.session import Session


class Item(NamedTuple):
    """A seat claim or a request, as the Banker sees it, with the taps that settle it."""

    key: str
    words: str
    detail: str
    label: str  # of the button that agrees
    agree: Tap | None
    decline: Tap
    plain: bool = True  # one tap may settle it

    def agree_button(self, width: int = 0) -> Cell:
        look = PRIMARY if self.plain else KEY
        return replace(
            button(self.label, self.agree, look=look, name=f"agree {self.key}", width=width), commits=True
        )


def waiting(session: Session) -> Iterator[Item]:
    """Claims, then the requests that can be approved, then the rest. Each is worked out when reached."""
    phones = session.served and session.served.phones
    if not (phones and session.playing and phones.lobby.game == session.table.identity):
        return
    lobby, table = phones.lobby, session.table
    claims = [claim for claim in lobby.claims if claim.player in table.position.players]
    if (returning := [one for one in claims if one.returning and one.player not in lobby.seats])[1:]:
        yield _returning(session, phones, returning)
    yield from (_claim(session, phones, claim) for claim in claims)
    stuck = []
    for request in lobby.requests:
        if (
            request.state == WAITING
            and request.player in table.position.players
            and not table.ledger.number_of(request.id)
        ):
            if (item := _RequestItem(session, phones, request).item()).agree:
                yield item
            else:
                stuck.append(item)
    yield from stuck


def _claim(session: Session, phones: LobbyService, claim: SeatClaim) -> Item:
    name, taken = session.table.position.name(claim.player), claim.player in phones.lobby.seats
    words = f"Phone {claim.code} asks for {name}'s seat" + (", which is taken" if taken else "")
    words += ", as on an earlier evening" if claim.returning and not taken else ""
    detail = "The phone shows the same number." + (" Letting it in puts the other out." if taken else "")
    let_in = partial(phones.decide, "let-in", claim.phone)
    refuse = partial(phones.decide, "turn-away", claim.phone)
    return Item(f"seat {claim.code}", words, detail, "Let in", let_in, refuse)


def _returning(session: Session, phones: LobbyService, claims: Sequence[SeatClaim]) -> Item:
    def decide(decision: Decision) -> None:
        for claim in claims:
            phones.decide(decision, claim.phone)

    names = listed(session.table.position.name(claim.player) for claim in claims)
    words, detail = f"The phones of {names} are back", "They had these seats on an earlier evening."
    let_in, refuse = partial(decide, "let-in"), partial(decide, "turn-away")
    return Item("all seats", words, detail, "Let all in", let_in, refuse)


class _RequestItem:
    """Makes the item of one request. It can be approved only on the terms that its players have agreed to."""

    def __init__(self, session: Session, phones: LobbyService, request: Request) -> None:
        self.session, self.phones, self.request = session, phones, request
        position = session.table.position
        self.form = request.form_now(position)
        self.now = quote(self.form, request.texts, position) if self.form else LAPSED

    def _item(self, detail: str, agree: Tap | None = None, plain: bool = False) -> Item:
        request, decline = self.request, partial(self.phones.decide, "decline", self.request.id)
        sentence = self.now.words if self.now.terms else request.sent.words
        words = f"{self.session.table.position.name(request.player)} asks: “{sentence}”"
        return Item(request.id, words, detail, "Approve" if plain else "Look", agree, decline, plain)

    def _check(self) -> None:
        lobby, position = self.phones.lobby, self.session.table.position
        request = next(
            (one for one in lobby.requests if one.id == self.request.id and one.state == WAITING), None
        )
        if not (request and (form := request.form_now(position))):
            raise Refused("That request is no longer waiting, so nothing was entered.")
        if awaited := lobby.awaited(request, position):
            raise Refused(
                f"The terms have changed, so {listed(map(position.name, awaited))} must agree again."
            )
        if quote(form, request.texts, position).answers != self.now.answers:
            raise Refused("That request has changed, so look at it again.")

    def item(self) -> Item:
        session, request, lobby = self.session, self.request, self.phones.lobby
        position = session.table.position
        if not self.form:
            return self._item("They can no longer ask for that.")
        if not self.now.terms:
            return self._item(f"It cannot be done now. {self.now.words}")
        changed = lobby.quote(self.form, request.texts, position, request.player).terms != request.sent.terms
        was = [f"When it was sent it was: “{request.sent.words}”."] if changed else []
        if awaited := lobby.awaited(request, position):
            return self._item(
                " ".join([*was, f"{listed(map(position.name, awaited))} must agree to the new terms."])
            )
        return self._agreed(self.form, was)

    def _agreed(self, form: Form, was: list[str]) -> Item:
        session, request = self.session, self.request
        verb, is_card = form.action.verb, isinstance(form, CardForm)
        shown = preview(session.table, verb, self.now.answers)
        if isinstance(needs := shown.problem, Needs):
            return self._item(
                "They will be shown the amount once you enter it.", partial(ask_figure, session, needs)
            )
        excused = [warning for warning in shown.warnings if is_card and warning.rule == "over"]
        remarks = [*was, *(["This opens a debt: no cash moves."] if shown.opens_debt else [])]
        concerns = [
            concern.sentence for concern in (*shown.warnings, *shown.cautions) if concern not in excused
        ]
        plain = not (remarks or concerns or is_card)
        flow = Flow(
            session, verb, self.now.answers, session.top, not plain, accepted=excused, request=request.id
        )
        flow = replace(flow, check=self._check, remarks=remarks)
        return self._item(" ".join([*remarks, *concerns]), flow, plain)
