"""An action: a verb, its questions, and a pure rule that fills in a draft and says what happened."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType

from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import Question
from banker.errors import Unanswered
from banker.words import unknown
from ledger.records import Json

Answers = Mapping[str, Json]
Rule = Callable[..., str]


@dataclass(frozen=True)
class Action:
    verb: str
    title: str  # what the table would call it
    questions: tuple[Question, ...]
    rule: Rule  # takes a draft, then an answer to each question in order

    def question(self, key: str) -> Question:
        for question in self.questions:
            if question.key == key:
                return question
        raise unknown(f"{self.verb} key", key, (question.key for question in self.questions))

    def unanswered(self, key: str) -> Unanswered:
        return Unanswered(f"{self.verb} needs {key}=… ({self.question(key).prompt.rstrip('?')}).", key)

    def run(self, draft: Draft, answers: Answers) -> str:
        for key in answers:
            self.question(key)
        return self.rule(draft, *(self._checked(q, answers, draft.position) for q in self.questions))

    def _checked(self, question: Question, answers: Answers, position: Position) -> Json:
        answer = answers.get(question.key)
        if answer is None or answer == []:
            if not question.optional:
                raise self.unanswered(question.key)
            return None
        if question.repeats:
            return [question.check(one, position) for one in answer]
        return question.check(answer, position)


def action(verb: str, *questions: Question, title: str = "") -> Callable[[Rule], Action]:
    return lambda rule: Action(verb, title or verb.replace("-", " ").capitalize(), questions, rule)


def actions_in(*modules: ModuleType) -> dict[str, Action]:
    """Every action of these modules; a later module's replaces an earlier one's of the same verb."""
    found = (value for module in modules for value in vars(module).values())
    return {value.verb: value for value in found if isinstance(value, Action)}
