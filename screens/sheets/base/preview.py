"""What an action would do, for a sheet to show before anything is posted."""

from collections.abc import Sequence
from dataclasses import dataclass

from banker.engine.action import Answers
from banker.engine.proposal import Proposal
from banker.errors import Concern, Needs, NotPosted
from banker.money import signed
from banker.reports.forecast import briefly, changes_for
from banker.table import Table


@dataclass(frozen=True)
class Preview:
    """What an action would do if its warnings were accepted, or why it cannot."""

    proposal: Proposal | None
    problem: NotPosted | None = None

    @property
    def words(self) -> str:
        if isinstance(self.problem, Needs):
            return f"{self.problem.label} will be asked for."
        return self.proposal.sentence if self.proposal else str(self.problem)

    @property
    def warnings(self) -> Sequence[Concern]:
        return self.proposal.draft.warnings if self.proposal else ()

    @property
    def cautions(self) -> Sequence[Concern]:
        return self.proposal.draft.cautions if self.proposal else ()

    def gain(self, account: str) -> int | None:
        if not self.proposal:
            return None
        draft = self.proposal.draft
        return draft.position.cash(account) - draft.before.cash(account)

    def briefly(self, player: str) -> list[str]:
        """What else it would change for a player besides their cash, in a few words each."""
        draft = self.proposal and self.proposal.draft
        return briefly(changes_for(draft.before, draft.position, player)) if draft else []

    def detail(self, player: str) -> str:
        """For a button: the player's gain, over the rest in brief."""
        gain = self.gain(player)
        return "\n".join([*([signed(gain)] if gain else []), *self.briefly(player)])


def preview(table: Table, verb: str, answers: Answers) -> Preview:
    try:
        return Preview(table.propose(verb, answers, override=True))
    except NotPosted as problem:
        return Preview(None, problem)
