"""Filling in a deed's figures, field by field.

Each figure is recorded as the Banker moves on from it, so stopping halfway loses nothing.
"""

from collections.abc import Sequence

from banker.box.model import Deed
from banker.box.suggestions import Suggestion, suggestions, twin_of
from banker.engine.action import Answers
from banker.engine.position import Position
from banker.errors import Refused
from banker.money import dollars
from banker.preview import Preview, preview
from banker.words import listed
from screens.kit.cells import Cell, Tap
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.base.tally import Tally
from screens.sheets.card_options import CardOptions
from screens.sheets.deeds.card_face import CardField
from screens.sheets.session import Session


class CardFieldsSheet(Sheet):
    """The base of `DeedCard`. It tracks which of a deed's fields is in use, and which comes next."""

    identity: Sequence[str] = ()  # the fields that place a deed on the board
    edits_box = True

    def __init__(self, session: Session, deed: str, options: CardOptions) -> None:
        super().__init__(session)
        self.key, self.options = deed, options
        self.tally = Tally()
        self.provisional = False  # it was added just now, so giving up takes it out again
        self.quick_commit = options.quick_commit
        self.wanted = [field for key in options.wanted for field in self.wants(key)]
        self.offered = [field for key in options.offered for field in self.wants(key)]
        self._field = None if options.mending else self.next_unknown(None)
        self._field, self.tally = session.drafts.get(("card", deed), (self._field, self.tally))

    def keep_what_is_typed(self) -> None:
        """A figure may be half typed, so it is not recorded. It is there when the card is next opened."""
        self.session.drafts.pop(("card", self.key), None)
        if not self.tally.is_blank:
            self.session.drafts["card", self.key] = self._field, self.tally

    @property
    def deed(self) -> Deed:
        return self.position.box.deeds[self.key]

    @property
    def field(self) -> str | None:
        return self._field and self.before(self._field)

    @field.setter
    def field(self, field: str | None) -> None:
        self._field = field

    def applies(self) -> bool:
        return self.key in self.position.box.deeds

    def outcome(self) -> Position | None:
        """What the entry that waits on this card would leave, given the figure being typed."""
        flow, position = self.options.then, self.position
        if not (isinstance(flow, Flow) and flow.verb in self.table.game.actions):
            return None
        if self.field and self.tally.value is not None:
            position = preview(self.table, "figure", self._typed(self.field)).after or position
        return Preview.of(position, flow.verb, flow.answers).after

    def _typed(self, field: str) -> Answers:
        return {"name": f"{self.key}.{self.figure_key(field)}", "value": self.tally.value}

    # What a game's own card may change

    def fields(self) -> list[CardField]:
        """From top to bottom: the price, what a visitor pays, the buildings, and the mortgage."""
        last = {"mortgage": 2, **dict.fromkeys(self.position.pieces, 1)}
        keys = sorted(self.position.box.keys_of(self.deed), key=lambda key: last.get(key, 0))
        return [self.amount_field(key, key) for key in keys]

    def figure_key(self, field: str) -> str:
        """The figure that an amount typed in this field is."""
        return field

    def wants(self, key: str) -> list[str]:
        """The fields that give a figure."""
        return [key]

    def before(self, field: str) -> str:
        """The field to ask for first on the way to this one.

        That is the field itself, unless it depends on another.
        """
        return field

    def question(self) -> str:
        """What the current field asks, if it is not an amount."""
        return ""

    def choices(self) -> list[Cell]:
        """The answers to the current field, if it is not an amount."""
        return []

    # Moving from field to field

    def amount_field(self, field: str, key: str) -> CardField:
        box, deed = self.position.box, self.deed
        if key in deed.figures:
            return CardField(field, deed.caption(key), dollars(deed.figures[key]))
        twin = twin_of(box, deed)
        guesses = [twin.figures[key]] if twin and key in twin.figures else []
        guesses += [suggestion.value for suggestion in suggestions(box, deed, key)]
        return CardField(field, deed.caption(key), "", dollars(guesses[0]) if guesses else "")

    def lacking(self, keys: Sequence[str]) -> list[CardField]:
        return [field for field in self.fields() if field.key in keys and not field.shown]

    def next_unknown(self, after: str | None) -> str | None:
        fields = self.fields()
        keys = [field.key for field in fields]
        later = fields[keys.index(after) + 1 :] if after in keys else fields
        first = [
            field
            for keys in (self.wanted, self.offered)
            for field in self.lacking(keys)
            if field.key != after
        ]
        return next((field.key for field in (*first, *later) if not field.shown), None)

    def last_wanted(self) -> bool:
        return [field.key for field in self.lacking(self.wanted)] in ([], [self.field])

    def _save(self) -> None:
        if self.field and self.tally.entered() not in (
            None,
            self.deed.figures.get(self.figure_key(self.field)),
        ):
            self.session.record_in_box("figure", self._typed(self.field))
        self.tally = Tally()
        self.keep_what_is_typed()

    def go_to(self, field: str) -> None:
        self._save()
        self.field, self.quick_commit = field, False

    def next_field(self) -> None:
        self._save()
        keys = [field.key for field in self.fields()]
        following = keys[(keys.index(self._field) + 1) % len(keys)] if self._field in keys else keys[0]
        self.go_to(self.next_unknown(self._field) or following)

    def answered(self) -> None:
        """Move on from a field that one tap has filled."""
        self.tally = Tally()
        if self.quick_commit and not self.lacking([*self.wanted, *self.offered]):
            self.finish(self.options.then)
        else:
            self.field = self.next_unknown(self.field)

    def accept(self, key: str, offer: Suggestion) -> None:
        self.session.record_in_box("figure", {"name": f"{self.key}.{key}", "value": offer.answer})
        self.answered()

    def copy_from(self, twin: Deed) -> None:
        self._save()
        if self.deed.lacks_of(twin):
            self.session.record_in_box("copy-deed", {"deed": self.key, "from": twin.id})
        self.answered()

    def finish(self, then: Tap | None) -> None:
        self._save()
        if lacking := self.lacking(self.wanted):
            self.field = lacking[0].key
            raise Refused(f"Still needed: {listed(field.caption.lower() for field in lacking)}.")
        self.session.back()
        try:
            if then:
                then()
        except Refused:  # most likely for a mistyped figure, so the card stays
            self.session.open(self)
            raise

    def switch_to(self, options: CardOptions) -> None:
        self._save()
        self.options = options
        if not self.lacking(self.wanted):
            self.finish(options.then)

    def typed(self, text: str) -> bool:
        return bool(self.field) and not self.choices() and self.tally.type(text)
