"""The spaces of the board, as a box holds them: what each is, and the ticks and dividend printed on it."""

import tomllib
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple, Self

from banker.box.model import Box, check_count
from banker.box.values import as_text, folded, read_amount, read_id
from banker.errors import Refused, at
from banker.money import dollars
from banker.words import pick, quoted
from ledger.records import Json

MOST_SPACES = 200
MOST_TICKS = 1000
KINDS = {
    "company": "A company",
    "meeting": "Shareholder Meeting",
    "deed": "Real estate",
    "taxman": "Taxman",
    "broker-fee": "Broker Fee",
    "black-thursday": "Black Thursday",
    "free-lunch": "Free Lunch",
    "wild-card": "Wild Card",
    "card": "$ Card",
    "gold-star": "Gold Star",
    "vegas": "Vegas",
    "do-or-die": "Do or Die",
    "other": "Another space",
}
# The key that says which one it is, for a kind that is about a thing in the box.
NAMED_BY = {"company": "company", "meeting": "company", "deed": "deed"}
_SECTIONS = {"company": "companies", "deed": "deeds"}


def ticks_words(ticks: int) -> str:
    return f"{ticks:+}".replace("-", "−") if ticks else "0"


class Space(NamedTuple):
    """One space. Two that are printed alike are the same, since the app tracks no pawn."""

    kind: str
    ticks: int
    thing: str = ""  # the id of its company or its deed
    rate: int = 0

    @classmethod
    def at(cls, path: str) -> Self:
        _, kind, key = path.split(".", 2)
        subject, ticks, rate = key.split(":")
        return cls(kind, int(ticks), subject.partition(".")[2], int(rate))

    @property
    def subject(self) -> str:
        return self.thing and f"{_SECTIONS[NAMED_BY[self.kind]]}.{self.thing}"

    @property
    def path(self) -> str:
        """Its value in a box is true once it has been seen, and false if it has been dropped."""
        return f"spaces.{self.kind}.{self.subject}:{self.ticks}:{self.rate}"

    @property
    def answers(self) -> dict[str, int | str]:
        """Its keys on an action line, and in a box file."""
        named = {NAMED_BY[self.kind]: self.thing} if self.thing else {}
        return {
            "space": self.kind,
            **named,
            "ticks": self.ticks,
            **({"rate": self.rate} if self.rate else {}),
        }


def _read_space(table: dict[str, Json]) -> tuple[str, bool]:
    def take(key: str) -> Json:
        if key not in table:
            raise Refused(f'The key "{key}" is missing.')
        return table.pop(key)

    kind = pick("space", as_text(take("space")).replace(" ", "-"), KINDS)
    ticks = read_amount(take("ticks"), -MOST_TICKS, MOST_TICKS)
    thing = read_id(as_text(take(NAMED_BY[kind]))) if kind in NAMED_BY else ""
    rate = read_amount(take("rate")) if kind == "company" else 0
    if not isinstance(dropped := table.pop("dropped", False), bool):
        raise Refused("dropped takes true or false.")
    for key in table:
        pick(f"key of a {kind} space", key, [*Space(kind, ticks, thing, rate).answers, "dropped"])
    return Space(kind, ticks, thing, rate).path, not dropped


def read_spaces(tables: Json) -> Iterator[tuple[str, bool]]:
    """The paths and values of a box file's list of spaces."""
    if not isinstance(tables, list):
        raise Refused("spaces takes a list of tables, in square brackets.")
    check_count("spaces", len(tables), MOST_SPACES)
    for number, table in enumerate(tables, 1):
        with at(f"space {number}"):
            yield _read_space(folded(table))


@cache
def suggestions() -> list[Space]:
    """The second-hand spaces that ship. They are in no box until they are seen, so every box has them."""
    shipped = tomllib.loads((files(__package__) / "spaces.toml").read_text("utf-8"))
    return [Space.at(path) for path, _ in read_spaces(shipped["spaces"])]


class BoxOfSpaces(Box):
    """The part of a box that knows the spaces of its board."""

    @cached_property
    def seen(self) -> dict[Space, bool]:
        """Each space that the box has a word on: true if it is on the board, and false if it was dropped."""
        return {Space.at(path): value for path, value in self.flat.items() if path.startswith("spaces.")}

    @cached_property
    def spaces(self) -> list[Space]:
        """The spaces to offer: the suggestions that the box does not rule out, then the others seen."""
        listed = (space for space in dict.fromkeys([*suggestions(), *self.seen]) if self._has_thing_of(space))
        return [space for space in listed if self.seen.get(space, self.may_have(space))]

    def _has_thing_of(self, space: Space) -> bool:
        return not space.thing or space.subject in self.names

    def may_have(self, space: Space) -> bool:
        """False if something else in the box speaks against a suggestion."""
        return True

    def rivals_of(self, space: Space) -> list[Space]:
        """The suggestions that a space which is not listed may replace. Do or Die may be a Vegas space."""
        alike = space.kind.replace("do-or-die", "vegas"), space.thing
        unseen = (one for one in self.spaces if one not in self.seen and space not in self.spaces)
        return [one for one in unseen if (one.kind, one.thing) == alike]

    def space_name(self, space: Space) -> str:
        name = self.names.get(space.subject, space.thing)
        return (
            f"the {name} meeting"
            if space.kind == "meeting"
            else name or KINDS[space.kind].replace("Another", "another")
        )

    def space_words(self, space: Space) -> str:
        """A space's name, with all that is printed on it."""
        rate = f", {dollars(space.rate)} a share" if space.rate else ""
        return f"{self.space_name(space)}, {ticks_words(space.ticks)}{rate}"

    def lists(self) -> dict[str, Json]:
        known = ((space, seen) for space, seen in self.seen.items() if self._has_thing_of(space))
        return super().lists() | {
            "spaces": [space.answers | ({} if seen else {"dropped": True}) for space, seen in known]
        }

    def check(self) -> None:
        super().check()
        check_count("spaces", len(self.seen), MOST_SPACES)

    def check_file(self) -> None:
        for space in self.seen:
            if not self._has_thing_of(space):
                raise Refused(
                    f"spaces: There is no {NAMED_BY[space.kind]} {quoted(space.thing)} in this file."
                )
