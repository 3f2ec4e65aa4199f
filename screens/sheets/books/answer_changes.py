"""Asking an old entry's questions again, to find the changes that a correction makes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from banker.engine.action import Answers
from banker.engine.proposal import CORRECT
from banker.engine.questions import Items, Question, Text, Who
from banker.errors import NotPosted, Refused, Unanswered
from banker.history.steps import Step
from banker.history.swaps import swapped
from banker.preview import preview
from ledger.records import Json
from screens.kit.cells import Cell, button, list_cell
from screens.kit.colours import QUIET
from screens.kit.content import ListRow
from screens.sheets.base.asking import question_sheet
from screens.sheets.session import Session


def _is_for_the_box_editor(step: Step, key: str) -> bool:
    """Whether only the box editor mends this answer: an id, a colour, a list or a whole card."""
    if step.verb != "figure":
        return step.verb == "copy-card"
    wordy = isinstance(step.answers["value"], str | list) and not step.answers["name"].endswith(".name")
    return key == "name" or wordy


class AnswerChanges:
    """A line for each answer of a step. Each asks its question again, and gives `review` all the changes."""

    def __init__(
        self, session: Session, step: Step, changes: Answers, review: Callable[[Answers], None]
    ) -> None:
        self.session, self.was, self.changes = session, step.answers, changes
        self.step = replace(step, answers={**step.answers, **changes})
        self._review = review
        self.action = session.table.game.actions[step.verb]

    def _problem(self, more: Answers) -> NotPosted | None:
        answers: Answers = {"entry": self.step.origin, "changes": {**self.changes, **more}}
        return preview(self.session.table, CORRECT, answers).problem

    def review(self, more: Answers) -> None:
        """A change may call for an answer that the step had no need of, which is then asked for."""
        if isinstance(problem := self._problem(more), Unanswered) and problem.key not in more:
            self._ask(self.action.question(problem.key), None, more)
        else:
            self._review({**self.changes, **more})

    def cells(self, changed: bool = False) -> Iterable[Cell]:
        """Those of the answers that have been `changed`, or else of the others."""
        for question in self.action.questions:
            key, answer = question.key, self.step.answers.get(question.key)
            if _is_for_the_box_editor(self.step, key) or (question.on_demand and answer is None):
                continue
            olds = self.was.get(key) or [] if question.repeats else [self.was.get(key)]
            for at, (new, old) in enumerate(
                zip_longest(answer or [] if question.repeats else [answer], olds)
            ):
                if changed == (new != old):
                    now, was = (self._words(question, one) for one in (new, old))
                    row = ListRow(
                        question.prompt, figure=now or "none" * changed, was=was * changed, end="edits"
                    )
                    index = at if question.repeats else None
                    cell = list_cell(
                        row, partial(self._ask, question, index, {}), key if index is None else f"{key} {at}"
                    )
                    yield replace(
                        cell, types=isinstance(question, Text) or (key == "value" and isinstance(new, str))
                    )

    def _words(self, question: Question[object], answer: Json) -> str:
        return "" if answer is None else question.words(answer, self.session.table.position)

    def _ask(self, question: Question[object], index: int | None, so_far: Answers) -> None:
        """`index` is the answer's place, if the question repeats. `so_far` are changes that go with it."""
        key, answers = question.key, {**self.step.answers, **so_far}

        def take(new: Json) -> None:
            answer = new
            if index is not None:
                answer = [new if at == index else old for at, old in enumerate(self.step.answers[key])]
            changes = {**so_far, key: answer}
            is_party = isinstance(question, Who) and answers.get(key)
            if not (is_party and self._swap_if_refused(changes, answers[key], new)):
                self.review(changes)

        if index is not None:
            parallel = [key, question.holder] if isinstance(question, Items) else [key]
            answers |= {name: answers[name][index] for name in parallel}
        own = self.session.game_screens.question_sheet(self.session, question, self.review)
        self.session.open(own or question_sheet(self.session, question, answers, take, past=True))
        self.session.top.subtitle = f"Instead of: {self.step.sentence}"
        if question.optional and self.step.answers.get(key) is not None:
            leave_out = button("Leave it out", partial(self.review, {key: None}), look=QUIET, width=15)
            self.session.top.extra_tools = [leave_out]

    def _swap_if_refused(self, changes: Answers, old: str, new: str) -> bool:
        """Where a party cannot be on both sides, take it that the two changed places. True if they do."""
        swap = swapped(self.action, self.step.answers, old, new)
        if len(swap) < 2 or not isinstance(self._problem(changes), Refused):
            return False
        for question in self.action.questions:
            if isinstance(question, Items) and question.repeats and old in swap.get(question.holder, ()):
                self._ask(question, swap[question.holder].index(old), swap)  # theirs was never entered
                return True
        self.review(swap)
        return True
