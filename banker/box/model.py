"""A box: its deeds, their colour groups, and the cards drawn from it. A game's own subclass is its schema.

A box is stored flat, one value to a dotted path such as `deeds.ID.price`. That makes each figure a fact
of its own in the ledger, and is the TOML file with its tables unfolded.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from banker.box.drawn_cards import MOST_CARDS, Card
from banker.errors import Needs, Refused
from banker.words import fold, quoted
from ledger.records import Json

COLOURS = ("purple", "sky", "pink", "orange", "red", "yellow", "green", "blue", "brown", "teal", "grey")
MOST_DEEDS = 100
MOST_KEEPERS = 20
_MOST = {"deeds": MOST_DEEDS, "groups": 2 * MOST_DEEDS, "cards": MOST_CARDS, "keepers": MOST_KEEPERS}
Figure = int | str | list[int]


def split_path(path: str) -> tuple[str, str]:
    """A path's subject and its key: `deeds.ID` and `price`."""
    parts = path.split(".", 2)
    return ".".join(parts[:2]), "".join(parts[2:])


@dataclass(frozen=True)
class Kind:
    """A kind of deed, and what is printed on its card."""

    name: str
    captions: Callable[[int], Mapping[str, str]]  # by figure, where the box has so many of the kind
    grouped: bool = False  # by colour
    uniform: bool = False  # the cards of this kind tend to be all the same
    group_figures: tuple[str, ...] = ()  # that tend to be the same all over a group
    either: tuple[str, ...] = ()  # two stems of numbered figures, of which a card has one; the usual first

    def rival(self, key: str) -> str | None:
        """The figure that cannot be on the same card as this one."""
        stem, _, count = key.rpartition("-")
        if stem not in self.either:
            return None
        return next(f"{other}-{count}" for other in self.either if other != stem)


@dataclass(frozen=True)
class Deed:
    """One title deed in the box, with as many of its printed figures as are known."""

    id: str
    name: str
    form: Kind
    group: str | None = None
    figures: Mapping[str, int] = field(default_factory=dict)
    unconfirmed: Mapping[str, int] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        return self.form.name

    @property
    def subject(self) -> str:
        return f"deeds.{self.id}"

    @property
    def unnamed(self) -> bool:
        """Whether it has only a stand-in for a name: its kind and a number."""
        return bool(re.fullmatch(rf"{self.kind} \d+", fold(self.name)))

    def caption(self, key: str) -> str:
        """What the title deed calls a figure."""
        return "Colour group" if key == "group" else self.form.captions(MOST_DEEDS)[key]

    def needs(self, key: str, instead: str = "") -> Needs:
        """The exception that asks for one of its figures."""
        caption = self.caption(key)
        label = f"{self.name}: {caption[0].lower()}{caption[1:]}"
        return Needs(f"{self.id}.{key}", label, self.unconfirmed.get(key), instead and f"{self.id}.{instead}")

    def figure(self, key: str) -> int:
        """A printed figure. Raises `Needs` if it is unknown."""
        if key not in self.figures:
            raise self.needs(key)
        return self.figures[key]

    @property
    def way(self) -> str | None:
        """Which stem of `Kind.either` this card has.

        None until a figure tells; with both, the unusual one.
        """
        stems = {key.rpartition("-")[0] for key in self.figures}
        return next((stem for stem in reversed(self.form.either) if stem in stems), None)

    def lacks_of(self, other: "Deed") -> dict[str, int]:
        """The other deed's figures that are unknown on this one."""
        known = {*self.figures, *map(self.form.rival, self.figures)}
        return {key: value for key, value in other.figures.items() if key not in known}


@dataclass(frozen=True)
class Group:
    """A colour group, with those of its deeds that are known so far."""

    id: str
    size: int | None
    colour: str | None
    deeds: tuple[Deed, ...]

    @property
    def name(self) -> str:
        return f"the {self.colour} group" if self.colour else self.name_by_deed

    @property
    def name_by_deed(self) -> str:
        """For words about its colour, which cannot then name it."""
        return f"the {self.deeds[0].name if self.deeds else self.id} group"

    @property
    def subject(self) -> str:
        return f"groups.{self.id}"

    @property
    def overfull(self) -> bool:
        return bool(self.size and len(self.deeds) > self.size)

    @property
    def noun(self) -> str:
        return self.deeds[0].kind if self.deeds else "deed"

    @property
    def complete(self) -> bool:
        """Whether all its deeds are known, so that no other can be in it."""
        return len(self.deeds) == self.size

    def needs(self, key: str) -> Needs:
        size, colour = f"The number of {self.noun}s in {self.name}", f"The colour of {self.name_by_deed}"
        return Needs(f"{self.id}.{key}", size if key == "size" else colour)


def check_count(section: str, count: int, most: int = 0) -> None:
    if count > (most := most or _MOST[section]):
        raise Refused(f"A box can have at most {most} {section}.")


class Box:
    """What is known of a boxed game's deeds, groups and cards. Each game subclasses it."""

    kinds: ClassVar[tuple[Kind, ...]] = ()  # the first is the default
    own_keys: ClassVar[tuple[str, ...]] = ()  # at the top of its file, which `read_own` reads
    own_cards: ClassVar[Mapping[str, tuple[str, int]]] = {}  # by shape: its words, and how many amounts
    reserved: ClassVar[tuple[str, ...]] = ()  # words that cannot be ids
    checked_mark: ClassVar[str] = ""  # the path that is false while some figures are second-hand

    def __init__(self, flat: Mapping[str, Json]) -> None:
        self.flat = {path: value for path, value in flat.items() if value is not None}
        self.game: str = self.flat.get("game", "")
        self.tables: dict[str, dict[str, dict[str, Json]]] = defaultdict(lambda: defaultdict(dict))
        for path, value in self.flat.items():
            if "." in path:
                section, subject, key = path.split(".", 2)
                self.tables[section][subject][key] = value
        # A deed without a name has been removed, whatever figures it left behind.
        listed = {key: table for key, table in self.tables["deeds"].items() if "name" in table}
        self.deeds = {key: self._deed(key, table) for key, table in listed.items()}
        in_use = [deed.group for deed in self.deeds.values() if deed.group]
        self.groups = {key: self._group(key) for key in dict.fromkeys([*self.tables["groups"], *in_use])}
        self.keepers: dict[str, str] = {key: table["name"] for key, table in self.tables["keepers"].items()}
        self.cards = [
            Card(shape, tuple(map(int, amounts.split("-"))))
            for shape, table in self.tables["cards"].items()
            for amounts in table
        ]

    @classmethod
    def kind(cls, name: str | None) -> Kind:
        return {kind.name: kind for kind in cls.kinds}[name] if name else cls.kinds[0]

    @classmethod
    def stored_kind(cls, name: str) -> str | None:
        """The kind as it is stored: None in a game with only one kind of deed."""
        return name if cls.kinds[1:] else None

    @classmethod
    def read_own(cls, key: str, value: Json) -> Iterable[tuple[str, Json]]:
        """The paths and values under one of `own_keys` in a box file."""
        return ()

    def _deed(self, key: str, table: Mapping[str, Json]) -> Deed:
        numbers = {name: value for name, value in table.items() if isinstance(value, int)}
        figures = {name: value for name, value in numbers.items() if "." not in name}
        unconfirmed = {name.partition(".")[2]: value for name, value in numbers.items() if "." in name}
        return Deed(
            key, table["name"], self.kind(table.get("kind")), table.get("group"), figures, unconfirmed
        )

    def _group(self, key: str) -> Group:
        table = self.tables["groups"].get(key, {})
        members = tuple(deed for deed in self.deeds.values() if deed.group == key)
        return Group(key, table.get("size"), table.get("colour", key if key in COLOURS else None), members)

    @property
    def ids(self) -> set[str]:
        """Every word that a new deed's id must not be."""
        return {*self.reserved, *self.groups, *(key for section in self.tables.values() for key in section)}

    @cached_property
    def names(self) -> dict[str, str]:
        """The name of each deed, keeper or other thing that has one, by its subject."""
        return {
            path.removesuffix(".name"): name for path, name in self.flat.items() if path.endswith(".name")
        }

    @cached_property
    def subjects(self) -> list[str]:
        """Everything that has an id."""
        return [*self.names, *(group.subject for group in self.groups.values())]

    def deed_at(self, subject: str) -> Deed | None:
        return self.deeds.get(subject.removeprefix("deeds."))

    def deeds_in(self, subject: str) -> tuple[Deed, ...]:
        """The deeds of a group. Any other subject has none."""
        group = self.groups.get(subject.removeprefix("groups.")) if "." in subject else None
        return group.deeds if group else ()

    def lists(self) -> dict[str, Json]:
        """The sections that its file writes as lists, and not path by path."""
        cards: dict[str, list[Json]] = defaultdict(list)
        for shape, amounts in self.cards:
            cards[shape].append(amounts if amounts[1:] else amounts[0])
        return {"cards": cards}

    def check_file(self) -> None:
        """Refuse what is a slip in a file, though a game may come to it by removing something."""

    def needs_checking(self, path: str) -> bool | None:
        """Whether a figure has still to be checked against the board. None for one that never is."""
        return None

    def keys_of(self, deed: Deed) -> list[str]:
        """The keys of every figure that a deed's card may have."""
        alike = sum(other.kind == deed.kind for other in self.deeds.values())
        return list(dict.fromkeys([*deed.form.captions(alike), *deed.figures]))

    def unknown_keys(self, deed: Deed) -> list[str]:
        unused = [stem for stem in deed.form.either if stem != (deed.way or deed.form.either[0])]
        keys = (key for key in self.keys_of(deed) if key.rpartition("-")[0] not in unused)
        return [key for key in keys if key not in deed.figures]

    def deed_named(self, name: str | None) -> Deed | None:
        return next((deed for deed in self.deeds.values() if name and fold(deed.name) == fold(name)), None)

    def rivals(self, path: str) -> list[str]:
        """The paths of the figures that rule this one out."""
        section, _, rest = path.partition(".")
        deed, _, key = rest.partition(".")
        if section != "deeds":
            return []
        confirmed = key.partition(".")[2]  # "price" rules out "unconfirmed.price"
        others = [confirmed, *(kind.rival(key) for kind in self.kinds)]
        return [f"deeds.{deed}.{other}" for other in others if other]

    def label(self, path: str) -> str:
        """What the table would call a figure. Empty for one that is only Banker's own record."""
        match path.split("."):
            case ["deeds", deed, key] if deed in self.deeds and key not in ("name", "kind"):
                return self.deeds[deed].needs(key).label
            case ["groups", group, key] if self.groups[group].deeds:
                return self.groups[group].needs(key).label
            case ["keepers", _, _]:
                return "A keeper card"
            case ["cards", _, amounts]:
                return f"A card of {Card('', tuple(map(int, amounts.split('-')))).figures}"
        return ""

    def by_colour(self) -> list[Deed]:
        """The deeds by group, the cheapest group first where prices are known; then the rest by kind."""

        def price(deed: Deed) -> float:
            return deed.figures.get("price", math.inf)

        groups = sorted(self.groups.values(), key=lambda group: min(map(price, group.deeds), default=0))
        loose = [deed for deed in self.deeds.values() if not deed.group]
        loose.sort(key=lambda deed: self.kinds.index(deed.form))
        return [*(deed for group in groups for deed in group.deeds), *loose]

    def check(self) -> None:
        """Refuse a box that is not sound, whether it came from a file or a figure was typed in."""
        for section in _MOST:
            check_count(section, len(getattr(self, section)))
        for name, count in Counter(fold(deed.name) for deed in self.deeds.values()).items():
            if count > 1:
                raise Refused(f"Two deeds cannot both be called {quoted(name)}.")
        for group in self.groups.values():
            if group.overfull:
                held = f"{len(group.deeds)} {group.noun}s are in it"
                raise Refused(f"The size of {group.name} cannot be {group.size}: {held}.")

    def check_new_names(self, before: "Box") -> None:
        """Refuse a name that another thing of its sort has. A stored box may have such a pair already."""
        sorts = {subject: (subject.partition(".")[0], fold(name)) for subject, name in self.names.items()}
        for subject, name in self.names.items():
            if name != before.names.get(subject) and list(sorts.values()).count(sorts[subject]) > 1:
                sort = sorts[subject][0].replace("keepers", "keeper cards")
                raise Refused(f"Two {sort} cannot both be called {quoted(name)}.")


@dataclass(frozen=True)
class SharedBox:
    """The remembered box, which all saved games of one boxed game share."""

    box: Box
    # For each thing of this game that the box has, its subject there.
    twins: Mapping[str, str] = field(default_factory=dict)
