"""Correcting an old entry: seeing its working, voiding it or changing an answer, and the preview of that."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice

from banker.accounts import kind_of
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.proposal import CORRECT, VOID, Proposal
from banker.errors import Needs, Refused, Unchanged
from banker.history.corrections import FALLS
from banker.history.steps import Step
from banker.preview import preview
from banker.reports.effects import money_changes, table_changes
from banker.reports.labels import Labels
from banker.words import counted, listed
from screens.kit.cells import Cell, Row, button, grid, paragraph, switch
from screens.kit.colours import DANGER
from screens.sheets.base.deed_picker import wrong_figure
from screens.sheets.base.flow import Flow, Review
from screens.sheets.base.missing import ask_figure
from screens.sheets.base.sheet import Sheet, sum_rows
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.books.answer_changes import AnswerChanges
from screens.sheets.play.debt import DebtSheet
from screens.sheets.session import Session

_MOST_LISTED = 12  # of the later entries that change


def _offer_to_settle(session: Session, proposal: Proposal) -> None:
    before, after = proposal.draft.before, proposal.draft.position
    debtor = next((player for player in after.players if after.owes(player) > before.owes(player)), None)
    if debtor and not isinstance(session.top, DebtSheet):
        session.open(session.game_screens.debt_sheet(session, debtor))


def review(session: Session, verb: str, answers: Answers, stay: BaseSheet | None, title: str = "") -> None:
    """Preview a void or a correction, once every figure that it needs is known."""
    flow = Flow(session, verb, answers, stay, then=partial(_offer_to_settle, session))
    if isinstance(needs := flow.preview.problem, Needs):
        ask_figure(session, needs, partial(review, session, verb, answers, stay, title), why=flow.summary)
    else:
        session.open(CorrectionReview(flow, title))


def review_users(session: Session, numbers: Sequence[int]) -> None:
    """Preview the mending of every entry that used a figure which has just been mended."""
    stay = session.top.below if isinstance(session.top, EntrySheet) else session.top
    title = f"{counted(len(numbers), 'entry', 'entries')} used the old figure"
    review(session, CORRECT, {"entry": numbers[0], "also": list(numbers[1:])}, stay, title)


class EntrySheet(Sheet):
    """One old entry with its working. The Banker taps an answer to change it, or voids the entry."""

    def __init__(self, session: Session, number: int) -> None:
        self.entry = session.table.ledger.entry(number)
        when = datetime.fromisoformat(self.entry.time)
        super().__init__(
            session, f"Entry {number}, on {when.day} {when:%B at %H:%M}", "Tap an answer to change it"
        )
        self.below = session.top

    def tools(self) -> Sequence[Cell]:
        try:
            named = self.table.history().correctable(self.entry.number).answers.get("deed")
        except Refused:
            return ()
        keys = dict.fromkeys(named if isinstance(named, list) else [named])
        deeds = [key for key in keys if key in self.position.box.deeds]
        return [wrong_figure(self.session, deeds, self._recompute)] if deeds else ()

    def _recompute(self) -> None:
        """Offer to recompute the entry once its card is saved, as the figure may have been mended earlier."""
        if isinstance(preview(self.table, CORRECT, {"entry": self.entry.number}).problem, Unchanged):
            self.session.notice = "The card is saved. This entry comes out the same."
        elif not self.session.before_mending:
            self._review(CORRECT, {})

    def body(self) -> Iterable[Row]:
        entry, history = self.entry, self.table.history()
        yield from paragraph(history.words(entry), bold=True)
        for warning in entry.overridden:
            yield from paragraph(f"Overridden: {warning}", "warn")
        try:
            step = history.correctable(entry.number)
        except Refused as refusal:
            yield from paragraph(str(refusal), "warn")
            yield from sum_rows(entry.working)
            return
        if step.state:
            yield from paragraph("It fell away when an earlier entry was corrected.", "warn")
        yield from grid(list(self._changes(step)), 22)
        yield from sum_rows(step.working)

    def _review(self, verb: str, changes: Answers | None = None) -> None:
        review(self.session, verb, {"entry": self.entry.number, "changes": changes}, self.below)

    def _changes(self, step: Step) -> Iterable[Cell]:
        yield from AnswerChanges(self.session, step, partial(self._review, CORRECT)).cells()
        yield button("Work it out again", partial(self._review, CORRECT, {}), "from today's box figures")
        yield button("Void", partial(self._review, VOID), "as if it never happened", DANGER)


def _section(title: str, lines: Iterable[str]) -> Iterable[Row]:
    if text := "\n".join(lines):
        yield from paragraph(title, "accent", bold=True)
        yield from paragraph(text)


class CorrectionReview(Review):
    """A void or a correction before it is posted, with all that it changes; or why it cannot be."""

    def __init__(self, flow: Flow, title: str) -> None:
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
        yield from self.reasons()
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
        return () if isinstance(self.preview.problem, Refused) else super().foot()
