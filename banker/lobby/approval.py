"""Whether the Banker can approve a request as things stand, and what to know first."""

from collections.abc import Iterator

from banker.errors import Needs, Refused
from banker.lobby.lobby import LAPSED, WAITING, Lobby, Request
from banker.lobby.quotes import UNPRICED, quote
from banker.preview import preview
from banker.table import Table
from banker.words import listed


class Approval:
    """One request, as it would be entered now. It posts only on the terms that its players have agreed to."""

    def __init__(self, table: Table, lobby: Lobby, request: Request) -> None:
        self._table, self._lobby, self.request = table, lobby, request
        self.form = request.form_now(table.position)
        self.quote = quote(self.form, request.texts, table.position) if self.form else LAPSED

    @property
    def words(self) -> str:
        request = self.request
        sender = self._table.position.name(request.player) if request.player else request.sender
        return f"{sender} asks: “{self.quote.words if self.quote.terms else request.sent.words}”"

    @property
    def obstacle(self) -> str:
        """Why it cannot be approved; empty if it can."""
        position = self._table.position
        if not self.form:
            return "They can no longer ask for that."
        if not self.quote.terms:
            return f"It cannot be done now. {self.quote.words}"
        if awaited := self._lobby.awaited(self.request, position):
            names = listed(map(position.name, awaited))
            return " ".join([*self._earlier_terms(), f"{names} must agree to the new terms."])
        return ""

    def missing(self) -> Needs | None:
        """The next figure that the Banker must enter before the request has an amount, if there is one."""
        problem = self.form and preview(self._table, self.form.action.verb, self.quote.answers).problem
        return problem if isinstance(problem, Needs) else None

    def remarks(self) -> list[str]:
        """What makes it worth a look, besides any rule that it breaks."""
        debt = ["This opens a debt: no cash moves."] if self.quote.preview.opens_debt else []
        return [*self._earlier_terms(), *debt, *self._already_entered()]

    def _earlier_terms(self) -> Iterator[str]:
        request = self.request
        now = self._lobby.quote(self.form, request.texts, self._table.position, request.player)
        if request.sent.terms not in (now.terms, UNPRICED):
            yield f"When it was sent it was: “{request.sent.words}”."

    def _already_entered(self) -> Iterator[str]:
        """The same things may have moved while it waited: by hand, or for the other player's request."""
        draft, sent_after = self.quote.preview.draft, self.request.sent_after
        if not (draft and draft.transfers and sent_after):
            return
        for entry in reversed(self._table.recent):
            same = not entry.target and entry.transfers == tuple(draft.transfers)
            if entry.number > sent_after and same and not self._table.history().fate(entry.number):
                yield f"This was entered while it waited: “{entry.description}”."
                return

    def check(self) -> None:
        """Refuse, at the moment of posting, if it is no longer what was approved."""
        request, position = self.request, self._table.position
        waits = request.state == WAITING and request in self._lobby.requests
        if not (waits and (form := request.form_now(position))):
            raise Refused("That request is no longer waiting, so nothing was entered.")
        if awaited := self._lobby.awaited(request, position):
            names = listed(map(position.name, awaited))
            raise Refused(f"The terms have changed, so {names} must agree again.")
        if quote(form, request.texts, position).answers != self.quote.answers:
            raise Refused("That request has changed, so look at it again.")
