"""The forms with which a guest copies a deed's card. Their fields are the card's figures."""

from banker.actions.whole_card import COLOUR, NAME, SIZE, copy_card
from banker.box.model import COLOURS, MOST_DEEDS, Deed, Kind
from banker.engine.action import Answers
from banker.engine.forms import Field, Form, Texts
from banker.engine.position import Position
from banker.engine.questions import Number, Text
from banker.errors import Unanswered
from banker.memo import memoised
from banker.words import TITLE_LIMIT

CARDS = "cards"  # the list that they are in


class CardForm(Form):
    """The card of a deed in the box, or of a new one of some kind."""

    def card(self, position: Position) -> tuple[Kind, Deed | None]:
        deed = position.box.deeds.get(str(self.given.get("deed")))
        return deed.form if deed else position.box.kind(str(self.given["kind"])), deed

    def title(self, position: Position, player: str) -> str:
        kind, deed = self.card(position)
        return f"Copy the card of {deed.name if deed else f'a {kind.name}'}"

    def fields(self, position: Position, texts: Texts) -> list[Field]:
        """The figures that the box lacks.

        A field that has been typed in stays, even if someone else has since given its figure.
        """
        (kind, deed), box = self.card(position), position.box
        group = box.groups.get(deed.group or "") if deed else None
        fields = [Field(Text(NAME, "Its name", TITLE_LIMIT), optional=bool(deed))]
        if kind.grouped:
            colours = {colour: colour.title() for colour in COLOURS}
            fields.append(Field(Text(COLOUR, "The nearest colour"), colours, optional=True))
            size = Number(SIZE, "How many of that colour are on the board", most=MOST_DEEDS)
            fields.append(Field(size, optional=True))
        for key, caption in kind.captions(
            sum(one.form == kind for one in box.deeds.values()) + (not deed)
        ).items():
            section = "Fill in only the way that the card has" if kind.rival(key) else ""
            fields.append(Field(Number(key, caption, money=True), optional=True, section=section))
        given = {
            NAME: deed and not deed.unnamed,
            COLOUR: group and group.colour,
            SIZE: group and group.size,
        }
        known = {key for key in given if given[key]}
        known |= {
            key for figure in (deed.figures if deed else ()) for key in (figure, kind.rival(figure)) if key
        }
        return [
            one for one in fields if one.question.key not in known or texts.get(one.question.key, "").strip()
        ]

    def answers(self, position: Position, texts: Texts) -> Answers:
        if not (values := self.filled(position, texts)):
            raise Unanswered("Copy at least one figure from the card.", "figure")
        return {**self.given, "figure": list(values), "value": list(values.values())}


def has_blanks(position: Position, deed: Deed) -> bool:
    """Whether anything is still to be copied from its card."""
    return bool(deed.unnamed or (deed.form.grouped and not deed.group) or position.box.unknown_keys(deed))


def is_card_form(key: str) -> bool:
    return key.startswith(("card ", "new card "))


@memoised
def card_forms(position: Position) -> list[Form]:
    """A form for each deed's card, and one for a new deed of each kind.

    A deed's form has a button only while its card has blanks.
    """
    forms: list[Form] = []
    for deed in position.deeds:
        listed = CARDS if has_blanks(position, deed) else ""
        forms.append(CardForm(f"card {deed.id}", deed.name, copy_card, {"deed": deed.id}, listed))
    for kind in position.box.kinds:
        label = f"A {kind.name} that is not listed"
        forms.append(CardForm(f"new card {kind.name}", label, copy_card, {"kind": kind.name}, CARDS))
    return forms
