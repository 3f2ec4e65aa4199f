"""Recording the figures that are printed on the board and its deeds."""

from banker.box.model import Box, Deed, Figure, Group
from banker.box.suggestions import HALF
from banker.box.values import as_text, deed_key, read_amount, read_group_figure, read_id, read_name
from banker.engine.action import action
from banker.engine.bundles import find
from banker.engine.draft import Draft
from banker.engine.facts import BOX_FACT
from banker.engine.questions import DEED, Text, Value, WhichDeed
from banker.errors import Refused
from banker.money import dollars, half
from banker.words import capitalised, counted, fold, pick, quoted
from ledger.records import Json


def record_in_box(draft: Draft, path: str, value: Json) -> None:
    """Record one value of the box, by its dotted path. None clears it."""
    draft.record(BOX_FACT + path, value)


@action("figure", Text("name", "Which figure?"), Value("value", "What does the box say?"))
def figure(draft: Draft, name: str, value: Figure) -> str:
    box = draft.position.box
    subject, dot, key = fold(name).rpartition(".")
    if not dot:
        raise Refused(f"{quoted(name)} is not a figure: write a deed's id and a key, such as DEED.price.")
    if sentence := draft.game.own_figure(draft, subject, key, value):
        return sentence
    if key in ("size", "colour"):
        return _group_figure(draft, box.groups[pick("group", subject, box.groups)], key, value)
    return _deed_figure(draft, box.deeds[find("deed", subject, box.deeds)], key, value)


def _group_figure(draft: Draft, group: Group, key: str, value: Figure) -> str:
    record_in_box(draft, f"groups.{group.id}.{key}", answer := read_group_figure(key, value))
    if isinstance(answer, int):
        return f"{capitalised(group.name)} has {counted(answer, group.noun)}"
    return f"The colour of {group.name_by_deed} is {answer}"


def _deed_figure(draft: Draft, deed: Deed, key: str, value: Figure) -> str:
    if key == "group" and deed.form.grouped:
        return join_group(draft, deed, read_id(as_text(value)))
    if key == "name":
        record_in_box(draft, f"deeds.{deed.id}.name", name := read_name(as_text(value)))
        return f"{deed.name} is now called {name}"
    key, (amount, source) = deed_key(key, deed.form), _amount(draft.position.box, deed, value)
    _learn_amount(draft, deed, key, amount)
    return f"{deed.needs(key).label} is {dollars(amount)}{source}"


def _amount(box: Box, deed: Deed, value: Figure) -> tuple[int, str]:
    """The amount that a value stands for, and where it is from if it names another figure."""
    word = fold(as_text(value))
    if word == HALF:
        return half(deed.figure("price")), ", half the price"
    subject, _, key = word.rpartition(".")
    if other := box.deeds.get(subject):
        return other.figure(deed_key(key, other.form)), f", as on {other.name}"
    return read_amount(value), ""


def _learn_amount(draft: Draft, deed: Deed, key: str, amount: int) -> None:
    record_in_box(draft, f"deeds.{deed.id}.{key}", amount)
    record_in_box(draft, f"deeds.{deed.id}.unconfirmed.{key}", None)
    if rival := deed.form.rival(key):
        record_in_box(draft, f"deeds.{deed.id}.{rival}", None)


@action("copy-deed", DEED, WhichDeed("from", "Which deed has the same card?"))
def copy_deed(draft: Draft, key: str, source: str) -> str:
    deed, twin = draft.position.box.deeds[key], draft.position.box.deeds[source]
    if deed.kind != twin.kind:
        raise Refused(f"{deed.name} is a {deed.kind}, and {twin.name} is a {twin.kind}.")
    if not (figures := deed.lacks_of(twin)):
        raise Refused(f"No figure is known of {twin.name} that {deed.name} lacks.")
    for name, amount in figures.items():
        _learn_amount(draft, deed, name, amount)
    return f"{deed.name} took {counted(len(figures), 'figure')} from {twin.name}"


def join_group(draft: Draft, deed: Deed, key: str) -> str:
    group = draft.position.box.groups.get(key)
    if group and deed not in group.deeds and group.complete:
        draft.warn(
            "group-full",
            f"All {group.size} {group.noun}s of {group.name} are known, so its size will be asked again.",
        )
        record_in_box(draft, f"groups.{key}.size", None)
    record_in_box(draft, f"deeds.{deed.id}.group", key)
    return f"{deed.name} is in {draft.position.box.groups[key].name}"
