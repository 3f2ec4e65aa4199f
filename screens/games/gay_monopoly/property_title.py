"""The Property Title card: a street's colour and group, and the two ways a utility may charge."""

from collections.abc import Callable, Iterable
from functools import partial

from banker.actions.listing import is_unnamed, stand_in_name
from banker.box.model import COLOURS, DISCO, STREET, UTILITY, Deed, figure_keys, rival_key
from banker.engine.accounts import BANK
from banker.games.gay_monopoly.colours import readings
from screens.deeds.card_face import Field, band_cell, card_row, field_cell, rows_that_fit
from screens.deeds.deed_card import DeedCard, Errand, add_unnamed, carry_on_with
from screens.deeds.deed_picker import NO_COLOUR, deed_button
from screens.desk import Desk
from screens.kit.cells import Cell, Row, Tap, button, gap, in_rows, note, toggle
from screens.kit.colours import GROUPS
from screens.sheets.sheet import Menu, Sheet

_LARGEST_GROUP = 6  # that the card offers; a box file may say more
_CHARGES = {"per-pip": "Times the dice", "rent": "A flat rent"}


def _swatches(take: Callable[[str], object]) -> list[Cell]:
    return [button(name.title(), partial(take, name), look=GROUPS[name], name=name) for name in COLOURS]


def _colour(desk: Desk, key: str, colour: str, then: Tap) -> None:
    box, asker = desk.table.position.box, desk.top
    deed = box.deeds[key]

    def take(companion: str | None) -> None:
        if companion != key or box.groups[deed.group or ""].colour != colour:
            desk.learn("colour", {"deed": key, "colour": colour, "with": companion})
        desk.unwind(asker)
        then()

    meant = readings(box, deed, colour)
    if len(meant) == 1:
        take(next(iter(meant)))
        return
    choices = [button(words, partial(take, other), name=f"with {other}") for other, words in meant.items()]
    desk.open(Menu(desk, f"{deed.name} is {colour}. Which is true?", lambda: choices, narrowest=36))


class PropertyTitle(DeedCard):
    identity = ("group", "size")

    def __init__(self, desk: Desk, deed: str, errand: Errand, tools: Iterable[Cell] = ()) -> None:
        self._charges: str | None = None  # until a figure says which it is
        super().__init__(desk, deed, errand, list(tools))

    @classmethod
    def add(cls, desk: Desk, then: Callable[[str], object]) -> None:
        desk.open(BlankTitle(desk, then))

    @property
    def charges(self) -> str | None:
        stems = (key.rpartition("-")[0] for key in self.deed.figures)
        return self._charges or next((stem for stem in stems if stem in _CHARGES), None)

    def fields(self) -> list[Field]:
        deed = self.deed
        if deed.kind == UTILITY:
            return self._utility_fields(deed)
        if deed.kind == DISCO:
            return super().fields()
        group = self.position.box.groups.get(deed.group or "")
        colour = Field("group", "Colour", ((group and group.colour) or "").title())
        size = Field("size", "Size of its group", str((group and group.size) or ""))
        return [colour, size, *super().fields()]

    def _utility_fields(self, deed: Deed) -> list[Field]:
        fields = [self.amount_field(key, key) for key in ("price", "mortgage")]
        fields.append(Field("charges", "How it charges", _CHARGES.get(self.charges or "", "")))
        rates = (key for key in self.position.box.keys_of(deed) if rival_key(key))
        for count in dict.fromkeys(key.rpartition("-")[2] for key in rates):
            field = f"rent-{count}"
            known = (key for key in (f"per-pip-{count}", field) if key in deed.figures)
            fields.append(self.amount_field(field, next(known, self.figure_key(field))))
        return fields

    def wants(self, key: str) -> list[str]:
        if self.deed.kind == UTILITY and rival_key(key):
            return ["charges", f"rent-{key.rpartition('-')[2]}"]
        return [key]

    def figure_key(self, field: str) -> str:
        if self.deed.kind == UTILITY and self.charges == "per-pip":
            return field.replace("rent-", "per-pip-")
        return field

    def before(self, field: str) -> str:
        if field == "size" and not self.deed.group:
            return "group"
        if self.deed.kind == UTILITY and field.startswith("rent-") and not self.charges:
            return "charges"
        return field

    def question(self) -> str:
        group = self.position.box.groups.get(self.deed.group or "")
        colour = group.colour if group and group.colour else "such"
        return {
            "group": "Which is nearest to its colour?",
            "size": f"How many {colour} streets are on the board?",
            "charges": "How does the card work out its rent?",
        }.get(self.field or "", "")

    def choices(self) -> list[Cell]:
        if self.field == "group":
            return _swatches(lambda colour: _colour(self.desk, self.key, colour, self.answered))
        if self.field == "size" and self.deed.group:
            group = self.position.box.groups[self.deed.group]
            sizes = range(len(group.deeds), max(_LARGEST_GROUP, len(group.deeds)) + 1)
            return [toggle(str(n), partial(self._size, n), n == group.size, "in all") for n in sizes]
        if self.field == "charges":
            ways = [
                toggle(words, partial(self._charge, stem), stem == self.charges)
                for stem, words in _CHARGES.items()
            ]
            return [ways[0], gap(), gap(), ways[1]]
        return []

    def _size(self, size: int) -> None:
        self.desk.learn("figure", {"name": f"{self.deed.group}.size", "value": size})
        self.answered()

    def _charge(self, stem: str) -> None:
        """Rents that were copied the other way keep their numbers."""
        self._charges = stem
        for key, value in self.deed.figures.items():
            if (rival := rival_key(key)) and rival.startswith(stem):
                self.desk.learn("figure", {"name": f"{self.key}.{rival}", "value": value})
        self.answered()


class BlankTitle(Sheet):
    """A deed that the box does not list. The first answer about it also says what kind it is."""

    def __init__(self, desk: Desk, then: Callable[[str], object]) -> None:
        super().__init__(desk, "A deed that is not listed", "Tap its colour. Its name can wait")
        self.then = then
        self._name = stand_in_name(self.position.box, self.table.elsewhere(), STREET)

    def _add(self, kind: str, colour: str | None = None) -> None:
        """A deed that was added before, and never named, is easily added twice."""
        position = self.position
        colours = {key: group.colour for key, group in position.box.groups.items()}
        alike = [
            deed_button(position, deed, partial(self._pick, deed.id), "on the board")
            for deed in position.deeds_of(BANK)
            if is_unnamed(deed) and (deed.kind, colours.get(deed.group or "")) == (kind, colour)
        ]
        if alike and self.desk.home:
            choices = [*alike, button("A new one", partial(self._add_new, kind, colour))]
            self.desk.open(Menu(self.desk, "Is it one that has no name yet?", lambda: choices))
        else:
            self._add_new(kind, colour)

    def _close(self) -> None:
        self.desk.unwind(self)
        self.desk.back()

    def _pick(self, deed: str) -> None:
        self._close()
        self.then(deed)

    def _add_new(self, kind: str, colour: str | None) -> None:
        added = add_unnamed(self.desk, kind)
        self._close()
        carry_on = partial(carry_on_with, self.desk, added, self.then)
        if colour:
            _colour(self.desk, added, colour, carry_on)
        else:
            carry_on()

    def body(self, width: int) -> Iterable[Row]:
        blank, height = Deed("", self._name, STREET), self.desk.height - 4
        fields = [
            field_cell(Field("group", "Colour", ""), None, ""),
            field_cell(Field("size", "Size of its group", ""), None),
            *(field_cell(Field(key, blank.caption(key), ""), None) for key in figure_keys(STREET, 1)),
        ]
        others = [button(f"A {kind}", partial(self._add, kind), name=kind) for kind in (DISCO, UTILITY)]
        keys = [Row(others), *in_rows(_swatches(partial(self._add, STREET)), 3)]
        if rows_that_fit(height) > len(keys):
            keys.insert(0, Row([note("Its colour, or what else it is")]))
        yield card_row(band_cell(blank.name, "", NO_COLOUR, None), fields, 0, keys, height)
