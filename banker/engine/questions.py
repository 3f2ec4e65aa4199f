"""The questions that an action asks.

`read` turns the text of an action line into an answer. `check` is the one place where any answer, typed,
tapped or sent, is held against its type and the position; it gives the rule the type that it declares.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Generic, TypeVar, cast

from banker import accounts
from banker.accounts import BANK, EVERYONE, KITTY, is_player
from banker.box.model import Figure
from banker.engine.bundles import bundle_words, countable, find, item_noun, read_bundle
from banker.engine.draft import Bundle
from banker.engine.facts import OUT
from banker.engine.position import Position
from banker.errors import Refused
from banker.money import LIMIT, dollars, in_range, read_number
from banker.words import NOTE_LIMIT, clean, fold, pick, quoted, unknown

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
# Plain JSON, because each entry keeps its own.
Answer = int | str | Mapping[str, "Answer"] | Sequence["Answer"] | None
YES_NO = {"yes": "Yes", "no": "No"}


@dataclass(frozen=True)
class Question(ABC, Generic[T_co]):
    """One input of an action: its key on an action line, its prompt, and the type of its answer."""

    key: str
    prompt: str
    _: KW_ONLY
    optional: bool = False  # set these two with `optional` and `several`, which also change the type
    repeats: bool = False
    on_demand: bool = False  # optional only because the rule itself asks for it when it matters

    def read(self, text: str, position: Position) -> Answer:
        return text

    @abstractmethod
    def check(self, answer: object, position: Position) -> T_co: ...

    def words(self, answer: object, position: Position) -> str:
        return str(answer)

    def _expect(self, kind: type[T], answer: object, what: str) -> T:
        if not isinstance(answer, kind) or isinstance(answer, bool):
            raise Refused(f"{self.key} takes {what}, not {quoted(str(answer))}.")
        return answer


def optional(question: Question[T]) -> Question[T | None]:
    return replace(question, optional=True)


def several(question: Question[T]) -> Question[list[T]]:
    return cast(Question[list[T]], replace(question, repeats=True))


@dataclass(frozen=True)
class Who(Question[str]):
    """A question answered with a player, or with one of the accounts in `also`."""

    also: tuple[str, ...] = ()  # who may answer besides a player
    even_out: bool = False

    def options(self, position: Position) -> list[str]:
        return [*(position.players if self.even_out else position.in_game), *self.also]

    def read(self, text: str, position: Position) -> str:
        names = {position.name(player): player for player in position.players}
        names |= {account: account for account in self.also}
        for name, account in names.items():
            if fold(name) == fold(text):
                return account
        if fold(text) in (BANK, KITTY, EVERYONE):
            raise Refused(f"{self.key} cannot be {quoted(text)} here.")
        raise unknown("player", text, names)

    def check(self, answer: object, position: Position) -> str:
        who = self._expect(str, answer, "a player")
        if who not in (*position.players, *self.also):
            raise Refused("That player is not at the table.")
        if is_player(who) and position.status(who) == OUT and not self.even_out:
            raise Refused(f"{position.name(who)} is out of the game.")
        return who

    def words(self, answer: object, position: Position) -> str:
        return position.name(str(answer))


@dataclass(frozen=True)
class Numeric(Question[T_co]):
    """The base of the questions that take a whole number within limits."""

    least: int = 1
    most: int = LIMIT
    money: bool = False

    def read(self, text: str, position: Position) -> int | str:
        return read_number(text, self.least, self.most)

    def _number(self, answer: object) -> int:
        return in_range(self._expect(int, answer, "a whole number"), self.least, self.most)

    def words(self, answer: object, position: Position) -> str:
        return dollars(answer) if self.money and isinstance(answer, int) else str(answer)


class Number(Numeric[int]):
    """A question answered with a whole number."""

    def check(self, answer: object, position: Position) -> int:
        return self._number(answer)


@dataclass(frozen=True)
class NumberOrWord(Numeric[int | str]):
    """A question answered with a whole number, or with one word that stands for one."""

    word: str = ""  # such as "max": an answer that the rule works out

    def read(self, text: str, position: Position) -> int | str:
        return self.word if fold(text) == self.word else super().read(text, position)

    def check(self, answer: object, position: Position) -> int | str:
        return self.word if answer == self.word else self._number(answer)


@dataclass(frozen=True)
class Choice(Question[str]):
    """A question answered with one of a list of words."""

    options: Mapping[str, str] = field(default_factory=dict)  # answer → plain words

    def choices(self, position: Position) -> Mapping[str, str]:
        return self.options

    def read(self, text: str, position: Position) -> str:
        return pick(f"{self.key} of", text, self.choices(position))

    def check(self, answer: object, position: Position) -> str:
        return self.read(self._expect(str, answer, "a word"), position)

    def words(self, answer: object, position: Position) -> str:
        return self.choices(position).get(str(answer), str(answer))


@dataclass(frozen=True)
class Text(Question[str]):
    """A question answered with free text."""

    limit: int = NOTE_LIMIT
    noun: str = "A name"

    def check(self, answer: object, position: Position) -> str:
        return clean(self._expect(str, answer, "text"), self.noun, self.limit)


class Value(Question[Figure]):
    """A question answered with a figure of the box. The rule reads it further, knowing which figure it is."""

    def check(self, answer: object, position: Position) -> Figure:
        if isinstance(answer, list):
            return [self._expect(int, one, "whole numbers") for one in answer]
        return answer if isinstance(answer, str) else self._expect(int, answer, "a number, a word or a list")


class WhichDeed(Choice):
    """A question answered with a deed in the box."""

    def choices(self, position: Position) -> Mapping[str, str]:
        return {deed.id: deed.name for deed in position.deeds}

    def read(self, text: str, position: Position) -> str:
        return find("deed", text, position.box.deeds)

    def check(self, answer: object, position: Position) -> str:
        if (key := self._expect(str, answer, "a word")) not in position.box.deeds:
            raise Refused("That deed is not in the box.")
        return key


class WhichItem(Choice):
    """A question answered with cash or a kind of piece."""

    def choices(self, position: Position) -> Mapping[str, str]:
        return {word: item_noun(position, item) for word, item in countable(position).items()}


@dataclass(frozen=True)
class Items(Question[Bundle]):
    """A question answered with a bundle."""

    holder: str = ""  # the key of the question that says whose they are
    only: str = ""  # the one kind of item that it may have

    def read(self, text: str, position: Position) -> Bundle:
        return read_bundle(text, position)

    def check(self, answer: object, position: Position) -> Bundle:
        bundle = self._expect(dict, answer, "a bundle")
        if not bundle and not self.optional:
            raise Refused("Nothing was named to hand over.")
        most = dict.fromkeys(countable(position).values(), LIMIT)
        most |= dict.fromkeys(map(accounts.title, position.box.deeds), 1)
        for item, quantity in bundle.items():
            if item not in most:
                raise Refused(f"There is no item {quoted(str(item))}.")
            if self.only not in ("", accounts.kind_of(item)):
                raise Refused(f"Only {self.only} can be named here.")
            in_range(self._expect(int, quantity, "whole numbers"), 1, most[item])
        return dict(bundle)

    def words(self, answer: object, position: Position) -> str:
        return bundle_words(position, self._expect(dict, answer, "a bundle"))


PLAYER = Who("player", "Which player?")
DEED = WhichDeed("deed", "Which deed?")
BID = optional(Number("bid", "The winning bid", money=True))
