"""Correcting an old entry: seeing its working, voiding it or changing an answer, and what depended on it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial

from banker.engine.action import Answers
from banker.engine.proposal import CORRECT, UNDO, VOID, Proposal
from banker.errors import InTheWay, Needs, NotPosted, Refused, Unchanged
from banker.history.batches import MEND
from banker.history.obstacles import correctable
from banker.history.steps import Step, fate_of, step_of
from banker.history.undoing import entries_back_to
from banker.preview import preview
from banker.reports.effects import effects
from banker.words import counted
from screens.kit.cells import Cell, Row, button, cells_in, grid, paragraph, wide_button
from screens.kit.colours import DANGER
from screens.sheets.base.deed_picker import wrong_figure
from screens.sheets.base.flow import Flow, Review
from screens.sheets.base.missing import ask_figure
from screens.sheets.base.sheet import Menu, Sheet, sum_rows
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.books.answer_changes import AnswerChanges
from screens.sheets.play.debt import DebtSheet
from screens.sheets.session import Session


def _flow(session: Session, verb: str, answers: Answers, stay: BaseSheet | None) -> Flow:
    """A correction's flow, which ends by offering the dependents that still stand and any debt it opened."""

    def posted(proposal: Proposal) -> None:
        before, after = proposal.draft.before, proposal.draft.position
        if proposal.draft.dependents:
            session.open(DependentsSheet(session, proposal.draft.dependents))
        debtor = next((player for player in after.players if after.owes(player) > before.owes(player)), None)
        if debtor and not isinstance(session.top, DebtSheet):
            session.open(session.game_screens.debt_sheet(session, debtor))

    return Flow(session, verb, answers, stay, then=posted)


def review(session: Session, verb: str, number: int, changes: Answers | None, stay: BaseSheet | None) -> None:
    """Preview a void or a correction, together with the entries that depended on it."""
    answers = {"entry": number, "changes": changes}
    alone = CorrectionReview(_flow(session, verb, answers, stay), number)
    if isinstance(needs := alone.preview.problem, Needs):
        ask_figure(session, needs, partial(review, session, verb, number, changes, stay), why="A correction")
        return
    if alone.preview.proposal and alone.preview.proposal.draft.dependents:
        only = button("Only this entry", partial(session.open, alone), "the others stand")
        together = MendReview(_flow(session, MEND, answers, stay), "Later entries depended on this one", only)
        if together.preview.proposal is None or together.preview.proposal.parts[1:]:
            session.open(together)
            return
    session.open(alone)


def review_users(session: Session, numbers: Sequence[int]) -> None:
    """Preview the mending of every entry that used a figure which has just been mended."""
    stay = session.top
    if isinstance(stay, EntrySheet):
        stay = stay.below
    flow = _flow(session, MEND, {"entries": list(numbers)}, stay)
    singly = button("One by one", session.opens(DependentsSheet, numbers), "to choose among them")
    sheet = MendReview(flow, f"{counted(len(numbers), 'entry', 'entries')} used the old figure", singly)
    session.open(DependentsSheet(session, numbers) if isinstance(sheet.preview.problem, Refused) else sheet)


def other_ways(sheet: Sheet, number: int) -> Iterable[Cell]:
    """Buttons for what can be done instead, when an entry cannot be corrected."""
    session = sheet.session
    if later := entries_back_to(sheet.table.ledger, sheet.table.head, number):
        text = (
            f"This undoes entry {number} and all after it, {later} in all. Redo brings them back one by one."
        )
        confirm = [
            button("Cancel", session.back),
            button("Undo them", partial(_undo_back_to, session, number), look=DANGER),
        ]
        ask = sheet.opens(Menu, "Undo back to here?", lambda: confirm, text)
        yield button("Undo back to here", ask, counted(later, "entry", "entries"))
    yield Flow(session, "move", {}).button("Move things", "by hand, with no rule")
    yield from session.game_screens.mending_cells(session)


def _undo_back_to(session: Session, number: int) -> None:
    before = session.table.position
    session.unwind()
    while (session.table.head.undo_next or 0) >= number:
        session.table.post(session.table.propose(UNDO))
    session.posted(before, None)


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
        named = step_of(self.entry).answers.get("deed")
        keys = dict.fromkeys(named if isinstance(named, list) else [named])
        deeds = [key for key in keys if key in self.position.box.deeds]
        if not deeds or fate_of(self.table.ledger, self.entry.number):
            return ()
        return [wrong_figure(self.session, deeds, self._recompute)]

    def _recompute(self) -> None:
        """Offer to recompute the entry once its card is saved, as the figure may have been mended earlier."""
        if isinstance(preview(self.table, CORRECT, {"entry": self.entry.number}).problem, Unchanged):
            self.session.notice = "The card is saved. This entry comes out the same."
        elif not self.session.before_mending:
            self._review(CORRECT, {})

    def body(self) -> Iterable[Row]:
        entry = self.entry
        yield from paragraph(entry.description, bold=True)
        for warning in entry.overridden:
            yield from paragraph(f"Overridden: {warning}", "warn")
        try:
            cells = list(self._changes(correctable(self.table.game, self.table.ledger, entry.number)))
        except Refused as refusal:
            yield from paragraph(str(refusal), "warn")
            fate = fate_of(self.table.ledger, entry.number)
            cells = [button(f"See entry {fate[1]}", self.opens(EntrySheet, fate[1]))] if fate else []
            cells += other_ways(self, entry.number)
        yield from grid(cells, 22)
        yield from sum_rows(entry.working)

    def _review(self, verb: str, changes: Answers | None = None) -> None:
        review(self.session, verb, self.entry.number, changes, self.below)

    def _changes(self, step: Step) -> Iterable[Cell]:
        yield from AnswerChanges(self.session, step, partial(self._review, CORRECT)).cells()
        yield button("Work it out again", partial(self._review, CORRECT, {}), "from today's box figures")
        yield button("Void", partial(self._review, VOID), "as if it never happened", DANGER)


def _effects(sheet: Sheet, proposal: Proposal) -> Iterable[Row]:
    return paragraph("\n".join(effects(sheet.table, proposal)) or "No cash or piece moves.", bold=True)


def _dependent_rows(sheet: Sheet, proposal: Proposal, intro: str) -> Iterable[Row]:
    entries = [sheet.table.ledger.entry(number) for number in proposal.draft.dependents]
    lines = (f"{entry.number}. {step_of(entry).sentence}" for entry in entries)
    return paragraph("\n".join([intro, *lines]), "warn") if entries else ()


class CorrectionReview(Review):
    """One void or correction before it is posted; or why it cannot be, and what else can be done."""

    def __init__(self, flow: Flow, number: int) -> None:
        super().__init__(flow)
        self.number = number

    def heading(self) -> tuple[str, str]:
        refused = isinstance(self.preview.problem, Refused)
        return ("This cannot be changed that way", "") if refused else super().heading()

    def body(self) -> Iterable[Row]:
        problem, proposal = self.preview.problem, self.preview.proposal
        if isinstance(problem, Refused):
            yield from paragraph(str(problem), "warn", bold=True)
            yield from grid(list(self._alternatives(problem)), 22)
            return
        yield from self.reasons()
        if proposal:
            yield from _effects(self, proposal)
            yield from _dependent_rows(self, proposal, "These later entries depended on it, and stand:")

    def foot(self) -> Iterable[Row]:
        return () if isinstance(self.preview.problem, Refused) else super().foot()

    def _alternatives(self, problem: NotPosted) -> Iterable[Cell]:
        number = self.number
        if isinstance(problem, InTheWay) and problem.entry != number:
            yield button(f"See entry {problem.entry}", self.opens(EntrySheet, problem.entry))
        yield from other_ways(self, number)


class MendReview(Review):
    """Several corrections before they are posted as one: their whole effect, and then each of them."""

    def __init__(self, flow: Flow, title: str, instead: Cell) -> None:
        super().__init__(flow)
        self.title, self.instead = title, instead

    def applies(self) -> bool:
        return not isinstance(self.preview.problem, Refused)

    def heading(self) -> tuple[str, str]:
        return self.title, "Nothing is entered yet. One Undo would take it all back"

    def body(self) -> Iterable[Row]:
        yield from self.reasons()
        if proposal := self.preview.proposal:
            yield from _effects(self, proposal)
            yield from _dependent_rows(self, proposal, "These cannot be worked out again, and stand:")
            yield from paragraph("\n".join(part.sentence for part in proposal.parts))

    def foot(self) -> Iterable[Row]:
        cancel, *rest = cells_in(list(super().foot()))
        cells = [cancel, self.instead, *rest]
        return self.button_rows(cells, stretch="verdict") if rest[1:] else [Row(cells, stretch="verdict")]


class DependentsSheet(Sheet):
    """Entries that were worked out from something since changed, to be mended one at a time."""

    def __init__(self, session: Session, numbers: Sequence[int]) -> None:
        super().__init__(session, "These depended on what you changed", "Tap one to work it out again")
        self.numbers = numbers

    def _standing(self) -> list[int]:
        return [number for number in self.numbers if not fate_of(self.table.ledger, number)]

    def applies(self) -> bool:
        return bool(self._standing())

    def body(self) -> Iterable[Row]:
        for number in self._standing():
            recompute = partial(review, self.session, CORRECT, number, {}, self)
            void = button(
                "Void",
                partial(review, self.session, VOID, number, None, self),
                name=f"void {number}",
                width=8,
            )
            words = self.table.ledger.entry(number).description
            yield Row([wide_button(words, recompute, f"Entry {number}", f"entry {number}"), void])

    def foot(self) -> Iterable[Row]:
        yield Row([button("Let them stand", self.session.back)])
