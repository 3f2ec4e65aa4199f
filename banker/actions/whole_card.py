"""Copying all of a deed's card in one entry, as a guest does on a phone."""

from banker.actions.figures import figure
from banker.actions.listing import WhichKind, add_deed
from banker.box.model import COLOURS, Figure
from banker.box.values import as_text
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.questions import DEED, Text, Value, optional, several
from banker.errors import Refused
from banker.words import counted, fold, pick

NAME, COLOUR, SIZE = "name", "colour", "size"


@action(
    "copy-card",
    optional(DEED),
    optional(WhichKind("kind", "What kind of deed?")),
    several(Text("figure", "Which figure?")),
    several(Value("value", "What does the card say?")),
    title="Copying a card",
)
def copy_card(
    draft: Draft, key: str | None, kind: str | None, figures: list[str], values: list[Figure]
) -> str:
    """With no deed, it is the one of that name, or else a new one."""
    card = dict(zip(map(fold, figures), values, strict=False))
    if not len(card) == len(figures) == len(values):
        raise Refused("Each figure is named once, and needs one value.")
    key = key or _named(draft, kind, as_text(card.pop(NAME)) if NAME in card else None)
    if COLOUR in card:
        if not (deed := draft.position.box.deeds[key]).form.grouped:
            raise Refused(f"{deed.name} is a {deed.kind}, and has no colour.")
        draft.game.give_colour(draft, deed, pick("colour", as_text(card.pop(COLOUR)), COLOURS))
    for name, value in card.items():
        was = draft.position.box.deeds[key]
        if name == SIZE and not was.group:
            raise Refused("The size of a group needs its colour.")
        sentence = figure.rule(draft, f"{was.group if name == SIZE else key}.{name}", value)
        if (now := draft.position.box.deeds[key].figures.get(name)) is not None:
            draft.show(was.caption(name), now)
            if was.figures.get(name, now) != now:
                draft.caution(f"differs:{name}", f"{sentence} on this copy, which differs from the box.")
    name = draft.position.box.deeds[key].name
    if not draft.facts:
        raise Refused(f"The box already has all of that for {name}.")
    return f"{counted(len(figures), 'figure').capitalize()} of {name} came from its card"


def _named(draft: Draft, kind: str | None, name: str | None) -> str:
    known = draft.position.box.deeds
    if same := next((deed for deed in known.values() if fold(deed.name) == fold(name or "")), None):
        return same.id
    add_deed.rule(draft, kind, name)
    return next(key for key in draft.position.box.deeds if key not in known)
