"""The Property Title card: a street's colour and group, and the two ways a utility may charge."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from banker.box.model import Deed
from banker.games.gay_monopoly.contents import DISCO, UTILITY
from screens.kit.cells import Cell, gap, toggle
from screens.sheets.card_options import CardOptions
from screens.sheets.deeds.card_face import CardField
from screens.sheets.deeds.deed_card import DeedCard
from screens.sheets.games.gay_monopoly.colouring import give_colour, swatches
from screens.sheets.games.gay_monopoly.new_deed import NewDeedSheet
from screens.sheets.session import Session

_LARGEST_GROUP = 6  # that the card offers; a box file may say more
_CHARGES = {"per-pip": "Times the dice", "rent": "A flat rent"}


class PropertyTitle(DeedCard):
    """Gay Monopoly's deed card, which also asks a street's colour and group, and how a utility charges."""

    identity = ("group", "size")
    asks_name_first = False

    def __init__(self, session: Session, deed: str, options: CardOptions) -> None:
        self._charges: str | None = None  # until a figure says which it is
        super().__init__(session, deed, options)

    @classmethod
    def add(cls, session: Session, then: Callable[[str], object]) -> None:
        session.open(NewDeedSheet(session, then))

    @property
    def charges(self) -> str | None:
        return self._charges or self.deed.way

    def fields(self) -> list[CardField]:
        deed = self.deed
        if deed.form == UTILITY:
            return self._utility_fields(deed)
        if deed.form == DISCO:
            return super().fields()
        group = self.position.box.groups.get(deed.group or "")
        colour = CardField("group", "Colour", ((group and group.colour) or "").title())
        size = CardField("size", "Size of its group", str((group and group.size) or ""))
        return [colour, size, *super().fields()]

    def _utility_fields(self, deed: Deed) -> list[CardField]:
        fields = [self.amount_field("price", "price")]
        fields.append(CardField("charges", "How it charges", _CHARGES.get(self.charges or "", "")))
        rates = (key for key in self.position.box.keys_of(deed) if UTILITY.rival(key))
        for count in dict.fromkeys(key.rpartition("-")[2] for key in rates):
            field = f"rent-{count}"
            known = (key for key in (f"per-pip-{count}", field) if key in deed.figures)
            fields.append(self.amount_field(field, next(known, self.figure_key(field))))
        return [*fields, self.amount_field("mortgage", "mortgage")]

    def wants(self, key: str) -> list[str]:
        if self.deed.form == UTILITY and UTILITY.rival(key):
            return ["charges", f"rent-{key.rpartition('-')[2]}"]
        return [key]

    def figure_key(self, field: str) -> str:
        if self.deed.form == UTILITY and self.charges == "per-pip":
            return field.replace("rent-", "per-pip-")
        return field

    def before(self, field: str) -> str:
        if field == "size" and not self.deed.group:
            return "group"
        if self.deed.form == UTILITY and field.startswith("rent-") and not self.charges:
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
            return swatches(lambda colour: give_colour(self.session, self.key, colour, self.answered))
        if self.field == "size" and self.deed.group:
            group = self.position.box.groups[self.deed.group]
            sizes = range(len(group.deeds), max(_LARGEST_GROUP, len(group.deeds)) + 1)
            return [
                replace(toggle(str(n), partial(self._size, n), n == group.size, "in all"), hotkey=str(n))
                for n in sizes
            ]
        if self.field == "charges":
            ways = [
                toggle(words, partial(self._charge, stem), stem == self.charges)
                for stem, words in _CHARGES.items()
            ]
            return [ways[0], gap(), gap(), ways[1]]
        return []

    def _size(self, size: int) -> None:
        self.session.record_in_box("figure", {"name": f"{self.deed.group}.size", "value": size})
        self.answered()

    def _charge(self, stem: str) -> None:
        """Set how a utility charges. Rents that were copied the other way keep their numbers."""
        self._charges = stem
        for key, value in self.deed.figures.items():
            if (rival := UTILITY.rival(key)) and rival.startswith(stem):
                self.session.record_in_box("figure", {"name": f"{self.key}.{rival}", "value": value})
        self.answered()
