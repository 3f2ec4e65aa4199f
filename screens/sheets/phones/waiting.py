"""What waits for the Banker: phones that ask for a seat, and players' requests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from banker.lobby.approval import Approval
from banker.lobby.lobby import WAITING, Decision, Request, SeatClaim
from banker.lobby.service import LobbyService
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
        has_sender = request.is_card or request.player in table.position.players
        if request.state == WAITING and has_sender and not table.ledger.number_of(request.id):
            if (item := _request(session, phones, request)).agree:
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


def _request(session: Session, phones: LobbyService, request: Request) -> Item:
    approval = Approval(session.table, phones.lobby, request)

    def item(detail: str, agree: Tap | None = None, plain: bool = False) -> Item:
        label, decline = "Approve" if plain else "Look", partial(phones.decide, "decline", request.id)
        return Item(request.id, approval.words, detail, label, agree, decline, plain)

    def ask_for_figures() -> None:
        if needs := approval.missing():
            ask_figure(session, needs, ask_for_figures, why="For a request")

    if (obstacle := approval.obstacle) or not (form := approval.form):
        return item(obstacle)
    if approval.missing():
        return item("They will be shown the amount once you enter it.", ask_for_figures)
    flow = Flow(session, form.action.verb, approval.quote.answers, session.top, request=request.id)
    shown, remarks = flow.preview, approval.remarks()
    excused = [warning for warning in shown.warnings if request.is_card and warning.rule == "over"]
    concerns = [one.sentence for one in (*shown.warnings, *shown.cautions) if one not in excused]
    plain = not (remarks or concerns or request.is_card)
    flow = replace(flow, confirm=not plain, accepted=excused, check=approval.check, remarks=remarks)
    return item(" ".join([*remarks, *concerns]), flow, plain)
