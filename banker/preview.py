"""What an action would do, before it is posted. Sheets, forecasts and the phones' quotes all read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from banker import accounts
from banker.auction import Auction
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.proposal import Proposal, play, work_out
from banker.engine.report_parts import Change
from banker.errors import Concern, Needs, NotPosted
from banker.memo import memoised
from banker.money import signed
from banker.reports.forecast import changes_for
from banker.table import Table
from ledger.records import Transfer


def leave_owing(transfers: Iterable[Transfer]) -> bool:
    """Whether they leave a bill owing, with no cash moved."""
    return any(accounts.is_debt(t.item) and accounts.is_debtor(t.credit, t.item) for t in transfers)


@dataclass(frozen=True)
class Preview:
    """What an action would do if its warnings were accepted, or why it cannot."""

    proposal: Proposal | None
    problem: NotPosted | None = None

    @classmethod
    def of(
        cls, position: Position, verb: str, answers: Answers, auctions: Iterable[Auction] = ()
    ) -> "Preview":
        """Preview an action in any position, such as one with rivals' cash hidden.

        For a table's own position, use `preview`.
        """
        draft = Draft(position)
        for auction in auctions:
            auction.warn_if_outbid(draft, verb, answers)
        try:
            sentence = work_out(draft, partial(play, verb=verb, answers=answers), override=True)
        except NotPosted as problem:
            return cls(None, problem)
        return cls(Proposal(verb, answers, sentence, draft, base=0))

    @property
    def draft(self) -> Draft | None:
        return self.proposal.draft if self.proposal else None

    @property
    def after(self) -> Position | None:
        return self.draft.position if self.draft else None

    @property
    def words(self) -> str:
        if isinstance(self.problem, Needs):
            return f"{self.problem.label} will be asked for."
        return self.proposal.sentence if self.proposal else str(self.problem)

    @property
    def warnings(self) -> Sequence[Concern]:
        return self.draft.warnings if self.draft else ()

    @property
    def cautions(self) -> Sequence[Concern]:
        return self.draft.cautions if self.draft else ()

    @property
    def opens_debt(self) -> bool:
        return bool(self.draft and leave_owing(self.draft.transfers))

    def gain(self, account: str) -> int | None:
        return self.draft.position.cash(account) - self.draft.before.cash(account) if self.draft else None

    def changes(self, player: str) -> list[Change]:
        return changes_for(self.draft.before, self.draft.position, player) if self.draft else []

    @property
    def forecast(self) -> dict[str, list[Change]]:
        """The changes for each player who has any."""
        players = self.draft.before.in_game if self.draft else ()
        staying = (player for player in players if self.draft and player in self.draft.position.players)
        return {player: changes for player in staying if (changes := self.changes(player))}

    def briefly(self, player: str) -> list[str]:
        """What else it would change for a player besides their cash, in a few words each."""
        return [change.brief for change in self.changes(player) if change.brief]

    def detail(self, player: str) -> str:
        """The small print of a button: the player's gain, and under it their other changes."""
        gain = self.gain(player)
        return "\n".join([*([signed(gain)] if gain else []), *self.briefly(player)])


def preview(table: Table, verb: str, answers: Answers) -> Preview:
    return _preview(table, verb, answers, table.auctions.open_in(table.position))


@memoised
def _preview(table: Table, verb: str, answers: Answers, auctions: Sequence[Auction]) -> Preview:
    """`auctions` only tells one result from another, since a bid changes no position."""
    try:
        return Preview(table.propose(verb, answers, override=True))
    except NotPosted as problem:
        return Preview(None, problem)
