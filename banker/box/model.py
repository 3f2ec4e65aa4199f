"""A box and its deeds, groups and companies.

A box is stored flat, one value to a dotted path such as `deeds.fire-island.price`. That makes each
figure a fact of its own in the ledger, and is the TOML file with its tables unfolded.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from banker.box.drawn_cards import Card
from banker.errors import Needs
from ledger.records import Json

STREET, DISCO, UTILITY, PROPERTY = "street", "disco", "utility", "property"
DEED_KINDS = {"gay-monopoly": (STREET, DISCO, UTILITY), "oneupmanship": (PROPERTY,)}
COLOURS = ("purple", "sky", "pink", "orange", "red", "yellow", "green", "blue", "brown", "teal", "grey")
BATHHOUSE_LEVEL = 5
PENTHOUSE = 4

_FIGURES = {
    "price": "Price",
    "mortgage": "Mortgage value",
    "bar": "Price of a bar",
    "bathhouse": "Price of a bathhouse",
    "story": "Price of a story",
    "group": "Colour group",
}
_STREET_RENTS = ("no bars", "1 bar", "2 bars", "3 bars", "4 bars", "a bathhouse")
_LEASES = ("no building", "1 story", "2 stories", "3 stories", "the Penthouse")


@dataclass(frozen=True)
class Deed:
    id: str
    name: str
    kind: str
    group: str | None = None
    figures: Mapping[str, int] = field(default_factory=dict)
    unconfirmed: Mapping[str, int] = field(default_factory=dict)

    def caption(self, key: str) -> str:
        """What the title deed calls a figure."""
        if key in _FIGURES:
            return _FIGURES[key]
        stem, _, count = key.rpartition("-")
        if stem == "lease":
            return f"Lease with {_LEASES[int(count)]}"
        if self.kind == STREET:
            return f"Rent with {_STREET_RENTS[int(count)]}"
        return f"{'Rent per pip' if stem == 'per-pip' else 'Rent'} with {count} owned"

    def needs(self, key: str, instead: str = "") -> Needs:
        label = f"{self.name}: {self.caption(key).lower().replace('penthouse', 'Penthouse')}"
        return Needs(f"{self.id}.{key}", label, self.unconfirmed.get(key), instead and f"{self.id}.{instead}")

    def figure(self, key: str) -> int:
        if key not in self.figures:
            raise self.needs(key)
        return self.figures[key]

    def line(self, key: str) -> tuple[str, int]:
        """A figure as a line of working."""
        return self.caption(key), self.figure(key)

    @property
    def charges_flat(self) -> bool:
        return any(key.startswith("rent-") for key in self.figures)

    def lacks_of(self, other: "Deed") -> dict[str, int]:
        """The other deed's figures that are unknown on this one."""
        known = {*self.figures, *map(rival_key, self.figures)}
        return {key: value for key, value in other.figures.items() if key not in known}


def rival_key(key: str) -> str | None:
    """A utility charges a flat rent or so much a pip, never both."""
    stem, _, count = key.rpartition("-")
    return {"rent": f"per-pip-{count}", "per-pip": f"rent-{count}"}.get(stem)


def figure_keys(kind: str, of_its_kind: int) -> list[str]:
    """The figures on a deed, where the box has `of_its_kind` such deeds."""
    if kind == PROPERTY:
        return ["price", "story", *(f"lease-{level}" for level in range(PENTHOUSE + 1))]
    if kind == STREET:
        return ["price", "mortgage", "bar", "bathhouse", *(f"rent-{n}" for n in range(BATHHOUSE_LEVEL + 1))]
    stems = ("per-pip", "rent") if kind == UTILITY else ("rent",)
    return ["price", "mortgage", *(f"{stem}-{n + 1}" for stem in stems for n in range(of_its_kind))]


@dataclass(frozen=True)
class Group:
    id: str
    size: int | None
    colour: str | None
    deeds: tuple[Deed, ...]

    @property
    def name(self) -> str:
        return f"the {self.colour or (self.deeds[0].name if self.deeds else self.id)} group"

    @property
    def complete(self) -> bool:
        """Every street of it is known, so no other can be in it."""
        return len(self.deeds) == self.size

    def needs(self, key: str) -> Needs:
        what = "The number of streets in" if key == "size" else "The colour of"
        return Needs(f"{self.id}.{key}", f"{what} {self.name}")


@dataclass(frozen=True)
class Company:
    id: str
    name: str
    first: int | None = None
    step: int | None = None
    prices: tuple[int, ...] = ()
    dividends: tuple[int, ...] = ()

    def price(self, row: int) -> int:
        if self.prices:
            return self.prices[row]
        if self.first is None:
            raise Needs(f"{self.id}.first", f"{self.name}: price on row 0")
        if self.step is None:
            raise Needs(f"{self.id}.step", f"{self.name}: change in price from one row to the next")
        return self.first + self.step * row


class Box:
    def __init__(self, flat: Mapping[str, Json]) -> None:
        self.flat = {path: value for path, value in flat.items() if value is not None}
        tables: dict[str, dict[str, dict[str, Json]]] = defaultdict(lambda: defaultdict(dict))
        for path, value in self.flat.items():
            if "." in path:
                section, subject, key = path.split(".", 2)
                tables[section][subject][key] = value
        # A subject without a name has been removed, whatever figures it left behind.
        self.deeds = {key: _deed(key, table) for key, table in tables["deeds"].items() if "name" in table}
        self.companies = {key: _company(key, table) for key, table in tables["companies"].items()}
        self.groups: dict[str, Group] = {}
        for key in dict.fromkeys([*tables["groups"], *(d.group for d in self.deeds.values() if d.group)]):
            table = tables["groups"][key]
            members = tuple(deed for deed in self.deeds.values() if deed.group == key)
            colour = table.get("colour", key if key in COLOURS else None)
            self.groups[key] = Group(key, table.get("size"), colour, members)
        self.cards = [
            Card(shape, tuple(map(int, amounts.split("-"))))
            for shape, table in tables["cards"].items()
            for amounts in table
        ]
        lengths = [len(company.prices) for company in self.companies.values() if company.prices]
        self.rows: int | None = self.flat.get("rows", lengths[0] if lengths else None)
        self.game: str = self.flat.get("game", "")
        self.ladders_checked: bool = self.flat.get("ladders-checked", True)

    def row_count(self) -> int:
        if self.rows is None:
            raise Needs("board.rows", "The number of rows on the stock board")
        return self.rows

    def ladder(self, company: str) -> list[int]:
        return [self.companies[company].price(row) for row in range(self.row_count())]

    def keys_of(self, deed: Deed) -> list[str]:
        alike = sum(other.kind == deed.kind for other in self.deeds.values())
        return list(dict.fromkeys([*figure_keys(deed.kind, alike), *deed.figures]))

    def unknown_keys(self, deed: Deed) -> list[str]:
        """A utility needs its flat rents or its rents per pip, not both."""
        unused = "per-pip-" if deed.charges_flat else "rent-"
        keys = (key for key in self.keys_of(deed) if deed.kind != UTILITY or not key.startswith(unused))
        return [key for key in keys if key not in deed.figures]

    def by_colour(self) -> list[Deed]:
        """Each group together, the cheapest first where prices are known; then the rest by kind."""

        def price(deed: Deed) -> float:
            return deed.figures.get("price", math.inf)

        groups = sorted(self.groups.values(), key=lambda group: min(map(price, group.deeds), default=0))
        loose = [deed for deed in self.deeds.values() if not deed.group]
        loose.sort(key=lambda deed: (STREET, DISCO, UTILITY, PROPERTY).index(deed.kind))
        return [*(deed for group in groups for deed in group.deeds), *loose]


@dataclass(frozen=True)
class Elsewhere:
    """What other games know."""

    box: Box
    ids: frozenset[str] = frozenset()  # that they have given to deeds, whether or not those are still in it


def _deed(key: str, table: Mapping[str, Json]) -> Deed:
    numbers = {name: value for name, value in table.items() if isinstance(value, int)}
    figures = {name: value for name, value in numbers.items() if "." not in name}
    unconfirmed = {name.partition(".")[2]: value for name, value in numbers.items() if "." in name}
    return Deed(key, table["name"], table.get("kind", PROPERTY), table.get("group"), figures, unconfirmed)


def _company(key: str, table: Mapping[str, Json]) -> Company:
    lists = (tuple(table.get("prices", ())), tuple(table.get("dividends", ())))
    return Company(key, table["name"], table.get("first"), table.get("step"), *lists)
