"""One old entry, beside the list that it was tapped in: its answers to change, and the preview of that."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.proposal import CORRECT, VOID
from banker.errors import Refused, Unchanged
from banker.history.steps import Step
from banker.preview import preview
from banker.words import counted
from screens.kit.cells import Cell, Row, Size, button, list_rows, paragraph, stack
from screens.kit.colours import QUIET
from screens.sheets.base.deed_picker import wrong_figure
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet, sum_rows
from screens.sheets.books.answer_changes import AnswerChanges
from screens.sheets.books.correcting import CorrectionReview, correction
from screens.sheets.session import Session


def review_users(session: Session, numbers: Sequence[int]) -> None:
    """Preview the mending of every entry that used a figure which has just been mended."""
    stay = session.top.below if isinstance(session.top, EntrySheet) else session.top
    title = f"{counted(len(numbers), 'entry', 'entries')} used the old figure"
    answers: Answers = {"entry": numbers[0], "also": list(numbers[1:])}
    correction(session, CORRECT, answers, stay, lambda flow: session.open(CorrectionReview(flow, title)))


class EntrySheet(Sheet):
    """An entry with its working. The Banker changes answers or voids it, sees the replay, and confirms."""

    def __init__(self, session: Session, number: int, listing: Callable[[], list[Row]]) -> None:
        self.entry = session.table.ledger.entry(number)
        when = datetime.fromisoformat(self.entry.time)
        super().__init__(
            session, f"Entry {number}, on {when.day} {when:%B at %H:%M}", "Tap an answer to change it"
        )
        self.below, self._listing = session.top, listing
        self.pending: CorrectionReview | None = None

    def _step(self) -> Step | Refused:
        try:
            return self.table.history().correctable(self.entry.number)
        except Refused as refusal:
            return refusal

    def heading(self) -> tuple[str, str]:
        return self.pending.heading() if self.pending else super().heading()

    def outcome(self) -> Position | None:
        return self.pending.outcome() if self.pending else None

    def beside(self) -> Cell | None:
        return None if self.size == Size.NARROW else replace(stack(self._listing()), weight=4)

    def tools(self) -> Sequence[Cell]:
        named = None if isinstance(step := self._step(), Refused) else step.answers.get("deed")
        keys = dict.fromkeys(named if isinstance(named, list) else [named])
        deeds = [key for key in keys if key in self.position.box.deeds]
        return [wrong_figure(self.session, deeds, self._recompute)] if deeds else ()

    def _recompute(self) -> None:
        """Offer to recompute the entry once its card is saved, as the figure may have been mended earlier."""
        if isinstance(preview(self.table, CORRECT, {"entry": self.entry.number}).problem, Unchanged):
            self.session.notice = "The card is saved. This entry comes out the same."
        elif not self.session.before_mending:
            self._review(CORRECT, {})

    def _review(self, verb: str, changes: Answers | None = None) -> None:
        def show(flow: Flow) -> None:
            self.pending = CorrectionReview(flow)
            self.pending.cancel = self.sets("pending", None)
            self.session.unwind(self)
            self.rewind()

        correction(self.session, verb, {"entry": self.entry.number, "changes": changes}, self.below, show)

    def body(self) -> Iterable[Row]:
        entry, step, pending = self.entry, self._step(), self.pending
        if not pending:
            yield from paragraph(self.table.history().words(entry), bold=True)
            for warning in entry.overridden:
                yield from paragraph(f"Overridden: {warning}", "warn")
        if isinstance(step, Refused):
            yield from [*paragraph(str(step), "warn"), *sum_rows(entry.working)]
            return
        changes = pending.flow.answers["changes"] if pending else None
        so_far = changes if isinstance(changes, dict) else {}
        answers = AnswerChanges(self.session, step, so_far, partial(self._review, CORRECT))
        if pending:  # what it would do comes first, where no screen hides it
            yield from [*list_rows(answers.cells(changed=True)), *pending.body()]
            yield from list_rows(answers.cells() if pending.flow.verb == CORRECT else (), "Its other answers")
            return
        if step.state:
            yield from paragraph("It fell away when an earlier entry was corrected.", "warn")
        yield from [*list_rows(answers.cells()), *sum_rows(step.working)]

    def foot(self) -> Iterable[Row]:
        if self.pending:
            return self.pending.foot()
        if isinstance(self._step(), Refused):
            return ()
        again = button("Work it out again", partial(self._review, CORRECT, {}), "from today's figures", QUIET)
        return [Row([button("Void", partial(self._review, VOID), "as if it never happened"), again])]
