"""The preview of a void or a correction, with all that the replay changes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice

from banker.accounts import kind_of
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.proposal import Proposal
from banker.errors import Needs, Refused
from banker.history.corrections import FALLS
from banker.reports.effects import money_changes, table_changes
from banker.reports.labels import Labels
from banker.words import listed
from screens.kit.cells import Row, button, paragraph, switch, topics
from screens.kit.colours import QUIET
from screens.sheets.base.flow import Flow, Review
from screens.sheets.base.missing import ask_figure
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.play.debt import DebtSheet
from screens.sheets.session import Session

_MOST_LISTED = 12  # of the later entries that change


def _offer_to_settle(session: Session, proposal: Proposal) -> None:
    before, after = proposal.draft.before, proposal.draft.position
    debtor = next((player for player in after.players if after.owes(player) > before.owes(player)), None)
    if debtor and not isinstance(session.top, DebtSheet):
        session.open(session.game_screens.debt_sheet(session, debtor))


def correction(
    session: Session, verb: str, answers: Answers, stay: BaseSheet | None, show: Callable[[Flow], object]
) -> None:
    """Pass `show` the flow of a void or a correction, once every figure that it needs is known."""
    flow = Flow(session, verb, answers, stay, then=partial(_offer_to_settle, session))
    if isinstance(needs := flow.preview.problem, Needs):
        ask_figure(session, needs, partial(correction, session, verb, answers, stay, show), why=flow.summary)
    else:
        show(flow)


def _section(title: str, lines: Iterable[str]) -> Iterable[Row]:
    if text := "\n".join(lines):
        yield from topics([(title, text)])


class CorrectionReview(Review):
    """A void or a correction before it is posted, with all that it changes; or why it cannot be."""

    def __init__(self, flow: Flow, title: str = "") -> None:
        super().__init__(flow)
        self.title, self._alone = title, flow

    def heading(self) -> tuple[str, str]:
        if isinstance(self.preview.problem, Refused):
            return "This cannot be changed that way", ""
        falling = any(kind_of(warning.rule) == FALLS for warning in self.warnings)
        title = "Later entries would fall away" if falling else self.title or super().heading()[0]
        return title, "Nothing is entered yet. One Undo would take it all back"

    def body(self) -> Iterable[Row]:
        if not (draft := self.preview.draft):
            yield from paragraph(self.preview.words, "warn", bold=True)
            return
        yield from [*self.reasons(), *paragraph(self.preview.words, bold=True)]
        yield from self._forced()
        sides = Labels(self.table), draft.before, draft.position
        yield from _section("Money", list(money_changes(*sides)) or ["No cash moves."])
        yield from _section("On the table", table_changes(*sides))
        yield from _section("Later entries", self._later(draft))

    def _forced(self) -> Iterable[Row]:
        """A switch that also voids the entries which the slip forced."""
        alone, draft = self._alone, self._alone.preview.draft
        if draft and draft.forced:
            voiding = self.flow is not alone
            other = alone if voiding else replace(alone, answers={**alone.answers, "void": draft.forced})
            entries = f"{'entries' if draft.forced[1:] else 'entry'} {listed(map(str, draft.forced))}"
            yield Row([switch("Void what it forced", self.sets("flow", other), voiding, entries)])

    def _later(self, draft: Draft) -> Iterable[str]:
        for number, sentence in islice(draft.changed.items(), _MOST_LISTED):
            yield f"{number}. {sentence or 'Gone: ' + self.table.history().step(number).sentence}"
        if (more := len(draft.changed) - _MOST_LISTED) > 0:
            yield f"and {more:,} more, which History will mark"

    def foot(self) -> Iterable[Row]:
        refused = isinstance(self.preview.problem, Refused)
        return [Row([button("Cancel", self.cancel, look=QUIET)])] if refused else super().foot()
