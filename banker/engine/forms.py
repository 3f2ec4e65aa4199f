"""The forms with which a player makes a request of the Banker.

A form is an action with some answers given. Its fields and their limits are the action's other questions, and
its sentence is the action's own. The player is among the given answers, so no form can act for anyone else.
"""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from banker import accounts
from banker.accounts import CASH
from banker.engine.action import Action, Answers
from banker.engine.bundles import holdings, item_noun
from banker.engine.position import Position
from banker.engine.questions import Answer, Choice, Items, Number, Numeric, Question, Text, Who
from banker.errors import Refused, Unanswered, at
from banker.words import quoted

NUMBER, TEXT, TICK = "number", "text", "tick"
_WHICH = "which"  # the key of the field of a `OneOf`
Texts = Mapping[str, str]  # what has been typed or chosen, by the key of each field


class OneOf(NamedTuple):
    """One choice that answers several of an action's questions."""

    prompt: str
    answers: Mapping[str, Answers]  # by the words of each option


@dataclass(frozen=True)
class Field:
    """One input of a form: a number, a text, a tick or a choice."""

    question: Question[object]
    options: Mapping[str, str] = dataclasses.field(default_factory=dict)  # with these, it is a choice
    optional: bool = False
    hint: str = ""
    section: str = ""  # a heading over it and its neighbours

    @property
    def kind(self) -> str:
        if not isinstance(self.question, Numeric):
            return TEXT
        return TICK if (self.question.least, self.question.most) == (0, 1) else NUMBER

    def read(self, text: str, position: Position) -> Answer:
        if self.options and text not in self.options:
            raise Refused("That is not one of the choices.")
        answer = text if self.options else self.question.read(text, position)
        self.question.check(answer, position)
        return answer


@dataclass(frozen=True)
class Form:
    """One thing that a player may request."""

    key: str
    label: str  # on its button
    action: Action
    given: Answers
    beside: str = ""  # the item whose card has its button, or the list that it is in
    asks: Sequence[str] = ()  # the optional questions that it asks too
    among: Mapping[str, Mapping[str, str]] = dataclasses.field(default_factory=dict)  # choices, by question
    hints: Mapping[str, str] = dataclasses.field(default_factory=dict)
    one_of: OneOf | None = None  # in place of the open questions
    send_label: str = "Send the request"
    partner: str = ""  # who must accept it

    def title(self, position: Position, player: str) -> str:
        return self.action.summary(self.given, position, but=player)

    def fields(self, position: Position, texts: Texts) -> list[Field]:
        if self.one_of:
            options = {words: words for words in self.one_of.answers}
            return [Field(Text(_WHICH, self.one_of.prompt), options)]
        open_questions = (question for question in self.action.questions if question.key not in self.given)
        asked = (
            question for question in open_questions if not question.optional or question.key in self.asks
        )
        return [field for question in asked for field in self._fields_of(question, position)]

    def _fields_of(self, question: Question[object], position: Position) -> Iterator[Field]:
        if not isinstance(question, Items):
            options = self.among.get(question.key, {})
            if isinstance(question, Choice) and question.key not in self.among:
                options = question.choices(position)
            elif isinstance(question, Who) and question.key not in self.among:
                options = {who: position.subject(who) for who in question.options(position)}
            yield Field(question, options, hint=self.hints.get(question.key, ""))
            return
        holder = str(self.given[question.holder])
        for item, count in {CASH: 0, **holdings(position, holder)}.items():
            number = Number(f"{holder} {item}", item_noun(position, item), least=0)
            if single := accounts.kind_of(item) == "deed":
                number = dataclasses.replace(number, most=1)
            hint = "" if single or item == CASH else f"up to {count:,}"
            yield Field(number, optional=True, hint=hint, section=f"{position.name(holder)} gives")

    def _has_lapsed(self, key: str) -> bool:
        """Whether a key is of a field that the form may have had, before the game moved on."""
        holders = (self.given.get(q.holder) for q in self.action.questions if isinstance(q, Items))
        on_demand = (question.key for question in self.action.questions if question.on_demand)
        return key in on_demand or (" " in key and key.partition(" ")[0] in holders)

    def lacks_an_item(self, position: Position, texts: Texts) -> bool:
        """Whether something that these texts offer or ask for is no longer its holder's to give."""
        fields = {field.question.key for field in self.fields(position, texts)}
        return any(" " in key and key not in fields and text.strip(" 0") for key, text in texts.items())

    def filled(self, position: Position, texts: Texts) -> dict[str, Answer]:
        """The value of each field that has one. Raises `Unanswered` for one that must have."""
        fields, values = {field.question.key: field for field in self.fields(position, texts)}, {}
        for key in texts:
            if key not in fields and texts[key].strip() and not self._has_lapsed(key):
                raise Refused(f"This request takes no {quoted(key)}.")
        for key, field in fields.items():
            prompt = field.question.prompt.rstrip("?")
            if text := texts.get(key, "").strip():
                with at(prompt):
                    values[key] = field.read(text, position)
            elif not field.optional:
                raise Unanswered(f"{prompt}: Fill this in.", key)
        return values

    def answers(self, position: Position, texts: Texts) -> Answers:
        """All of the action's answers, with those that these texts give."""
        values = self.filled(position, texts)
        if self.one_of:
            values = dict(self.one_of.answers[str(values[_WHICH])])
        for question in self.action.questions:
            if isinstance(question, Items) and question.key in self.asks:
                keys = [key for key in values if key.startswith(f"{self.given[question.holder]} ")]
                counts = {key.partition(" ")[2]: values.pop(key) for key in keys}
                values[question.key] = {item: count for item, count in counts.items() if count}
        return {**{key: answer for key, answer in self.given.items() if answer is not None}, **values}
