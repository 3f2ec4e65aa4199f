"""Asking an old entry's questions again, to find the changes that a correction makes."""

from collections.abc import Callable, Iterable
from functools import partial

from banker.engine.action import Answers
from banker.engine.proposal import CORRECT
from banker.engine.questions import Items, Question, Who
from banker.errors import Refused
from banker.history.steps import Step
from banker.history.swaps import swapped
from banker.preview import preview
from ledger.records import Json
from screens.kit.cells import Cell, button
from screens.sheets.base.asking import question_sheet
from screens.sheets.session import Session


def _is_for_the_box_editor(step: Step, key: str) -> bool:
    """Whether only the box editor mends this answer: an id, a colour, a list or a whole card."""
    if step.verb != "figure":
        return step.verb == "copy-card"
    wordy = isinstance(step.answers["value"], str | list) and not step.answers["name"].endswith(".name")
    return key == "name" or wordy


class AnswerChanges:
    """A button for each answer of a step. Each asks its question again, and gives `review` the changes."""

    def __init__(self, session: Session, step: Step, review: Callable[[Answers], None]) -> None:
        self.session, self.step, self.review = session, step, review
        self.action = session.table.game.actions[step.verb]

    def cells(self) -> Iterable[Cell]:
        for question in self.action.questions:
            answer = self.step.answers.get(question.key)
            if _is_for_the_box_editor(self.step, question.key) or (question.on_demand and answer is None):
                continue
            for index, one in enumerate(answer or ()) if question.repeats else [(None, answer)]:
                words = "not given" if one is None else question.words(one, self.session.table.position)
                name = question.key if index is None else f"{question.key} {index}"
                yield button(words, partial(self._ask, question, index, {}), question.prompt, name=name)
            if question.optional and answer is not None:
                leave_out = partial(self.review, {question.key: None})
                yield button("Leave it out", leave_out, question.prompt, name=f"no {question.key}")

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
        own = self.session.game_screens.question_sheet(self.session, question, take)
        self.session.open(own or question_sheet(self.session, question, answers, take, past=True))
        self.session.top.subtitle = f"Instead of: {self.step.sentence}"

    def _swap_if_refused(self, changes: Answers, old: str, new: str) -> bool:
        """Where a party cannot be on both sides, take it that the two changed places. True if they do."""
        swap = swapped(self.action, self.step.answers, old, new)
        plain: Answers = {"entry": self.step.origin, "changes": changes}
        if len(swap) < 2 or not isinstance(preview(self.session.table, CORRECT, plain).problem, Refused):
            return False
        for question in self.action.questions:
            if isinstance(question, Items) and question.repeats and old in swap.get(question.holder, ()):
                self._ask(question, swap[question.holder].index(old), swap)  # theirs was never entered
                return True
        self.review(swap)
        return True
