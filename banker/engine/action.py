"""An action: a verb, its questions, and a pure rule that fills in a draft and says what happened."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import TypeVar, overload

from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import Answer, Choice, Question, Who
from banker.errors import Refused, Unanswered
from banker.words import unknown

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
Answers = Mapping[str, Answer]
Rule = Callable[..., str]


@dataclass(frozen=True)
class Action:
    """One thing that the Banker can enter: a verb, the questions that it asks, and its rule."""

    verb: str
    title: str  # what the table would call it
    questions: tuple[Question[object], ...]
    rule: Rule  # takes a draft, then an answer to each question in order

    def question(self, key: str) -> Question[object]:
        for question in self.questions:
            if question.key == key:
                return question
        raise unknown(f"{self.verb} key", key, (question.key for question in self.questions))

    def summary(self, answers: Answers, position: Position, but: str = "") -> str:
        """The action's title, and who and what it is about so far. An answer equal to `but` is left out."""
        asked = (q for q in self.questions if not q.repeats and (q.on_demand or not q.optional))
        named = (q for q in asked if isinstance(q, Who | Choice))
        so_far = (q.words(answers[q.key], position) for q in named if answers.get(q.key) not in (None, but))
        return " · ".join([self.title, *so_far])

    def unanswered(self, key: str) -> Unanswered:
        return Unanswered(f"{self.verb} needs {key}=… ({self.question(key).prompt.rstrip('?')}).", key)

    def run(self, draft: Draft, answers: Answers) -> str:
        """Check the answers and apply the rule to the draft. Returns the entry's sentence."""
        for key in answers:
            self.question(str(key))
        return self.rule(draft, *(self._checked(q, answers, draft.position) for q in self.questions))

    def _checked(self, question: Question[object], answers: Answers, position: Position) -> object:
        answer = answers.get(question.key)
        if answer is None or (question.repeats and answer == []):
            if not question.optional:
                raise self.unanswered(question.key)
            return None
        if not question.repeats:
            return question.check(answer, position)
        if not isinstance(answer, list):
            raise Refused(f"{question.key} takes a list.")
        return [question.check(one, position) for one in answer]


# These let mypy hold each of a rule's parameters against its question.
@overload
def action(verb: str, /, *, title: str = "") -> Callable[[Callable[[Draft], str]], Action]: ...
@overload
def action(
    verb: str, a: Question[A], /, *, title: str = ""
) -> Callable[[Callable[[Draft, A], str]], Action]: ...
@overload
def action(
    verb: str, a: Question[A], b: Question[B], /, *, title: str = ""
) -> Callable[[Callable[[Draft, A, B], str]], Action]: ...
@overload
def action(
    verb: str, a: Question[A], b: Question[B], c: Question[C], /, *, title: str = ""
) -> Callable[[Callable[[Draft, A, B, C], str]], Action]: ...
@overload
def action(
    verb: str, a: Question[A], b: Question[B], c: Question[C], d: Question[D], /, *, title: str = ""
) -> Callable[[Callable[[Draft, A, B, C, D], str]], Action]: ...
@overload
def action(
    verb: str,
    a: Question[A],
    b: Question[B],
    c: Question[C],
    d: Question[D],
    e: Question[E],
    /,
    *,
    title: str = "",
) -> Callable[[Callable[[Draft, A, B, C, D, E], str]], Action]: ...
@overload
def action(
    verb: str,
    a: Question[A],
    b: Question[B],
    c: Question[C],
    d: Question[D],
    e: Question[E],
    f: Question[F],
    /,
    *,
    title: str = "",
) -> Callable[[Callable[[Draft, A, B, C, D, E, F], str]], Action]: ...
def action(verb: str, /, *questions: Question[object], title: str = "") -> Callable[[Rule], Action]:
    """Decorate a rule to make it an `Action`."""
    return lambda rule: Action(verb, title or verb.replace("-", " ").capitalize(), questions, rule)


def actions_in(*modules: ModuleType) -> dict[str, Action]:
    """Every action of these modules; a later module's replaces an earlier one's of the same verb."""
    found = (value for module in modules for value in vars(module).values())
    return {value.verb: value for value in found if isinstance(value, Action)}
