"""The questions that an action asks.

`read` turns the text of an action line into an answer, and `check` holds any answer, typed or
tapped, against the position. Answers are plain JSON, because each entry keeps its own.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field

from banker.engine.accounts import BANK, EVERYONE, KITTY, is_player
from banker.engine.bundles import bundle_words, countable, find, read_bundle
from banker.engine.position import OUT, Position
from banker.errors import Refused
from banker.money import LIMIT, dollars, in_range, read_number
from banker.words import NOTE_LIMIT, clean, fold, pick, quoted, unknown
from ledger.records import Json

YES_NO = {"yes": "Yes", "no": "No"}


@dataclass(frozen=True)
class Question:
    key: str
    prompt: str
    _: KW_ONLY
    optional: bool = False
    repeats: bool = False

    def read(self, text: str, position: Position) -> Json:
        return text

    def check(self, answer: Json, position: Position) -> Json:
        return answer

    def words(self, answer: Json, position: Position) -> str:
        return str(answer)


@dataclass(frozen=True)
class Who(Question):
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

    def check(self, answer: str, position: Position) -> str:
        if answer not in (*position.players, *self.also):
            raise Refused("That player is not at the table.")
        if is_player(answer) and position.status(answer) == OUT and not self.even_out:
            raise Refused(f"{position.name(answer)} is out of the game.")
        return answer

    def words(self, answer: str, position: Position) -> str:
        return position.name(answer)


@dataclass(frozen=True)
class Number(Question):
    least: int = 1
    most: int = LIMIT
    word: str = ""  # such as "max": an answer that the rule works out
    money: bool = False

    def read(self, text: str, position: Position) -> int | str:
        if self.word and fold(text) == self.word:
            return self.word
        return read_number(text, self.least, self.most)

    def check(self, answer: int | str, position: Position) -> int | str:
        return answer if isinstance(answer, str) else in_range(answer, self.least, self.most)

    def words(self, answer: int | str, position: Position) -> str:
        return dollars(answer) if self.money and isinstance(answer, int) else str(answer)


@dataclass(frozen=True)
class Choice(Question):
    options: Mapping[str, str] = field(default_factory=dict)  # answer → plain words

    def choices(self, position: Position) -> Mapping[str, str]:
        return self.options

    def read(self, text: str, position: Position) -> str:
        return pick(f"{self.key} of", text, self.choices(position))

    def words(self, answer: str, position: Position) -> str:
        return self.choices(position).get(answer, answer)


@dataclass(frozen=True)
class Text(Question):
    limit: int = NOTE_LIMIT

    def check(self, answer: str, position: Position) -> str:
        return clean(answer, "The reason" if self.key == "reason" else "A name", self.limit)


class WhichDeed(Choice):
    def choices(self, position: Position) -> Mapping[str, str]:
        return {deed.id: deed.name for deed in position.deeds}

    def read(self, text: str, position: Position) -> str:
        return find("deed", text, position.box.deeds)

    def check(self, answer: str, position: Position) -> str:
        return self.read(answer, position)


class WhichCompany(Choice):
    def choices(self, position: Position) -> Mapping[str, str]:
        return {company.id: company.name for company in position.box.companies.values()}

    def read(self, text: str, position: Position) -> str:
        return find("company", text, position.box.companies)


class WhichItem(Choice):
    def choices(self, position: Position) -> Mapping[str, str]:
        return {word: word for word in countable(position)}


@dataclass(frozen=True)
class Items(Question):
    holder: str = ""  # the key of the question that says whose they are

    def read(self, text: str, position: Position) -> Mapping[str, int]:
        return read_bundle(text, position)

    def check(self, answer: Mapping[str, int], position: Position) -> Mapping[str, int]:
        if not answer and not self.optional:
            raise Refused("Nothing was named to hand over.")
        return {item: in_range(quantity) for item, quantity in answer.items()}

    def words(self, answer: Mapping[str, int], position: Position) -> str:
        return bundle_words(position, answer)


PLAYER = Who("player", "Which player?")
DEED = WhichDeed("deed", "Which deed?")
COMPANY = WhichCompany("company", "Which company?")
BID = Number("bid", "The winning bid", money=True, optional=True)
