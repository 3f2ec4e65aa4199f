"""Teaching the box its figures."""

from banker.box.checks import deed_key, read_figure
from banker.box.model import STREET, Deed, rival_key
from banker.engine.action import action
from banker.engine.bundles import find
from banker.engine.draft import Draft
from banker.engine.position import BOX_FACT
from banker.engine.questions import DEED, Question, Text, WhichDeed
from banker.errors import Refused
from banker.money import dollars, read_number
from banker.words import TITLE_LIMIT, clean, counted, fold, pick, quoted
from ledger.records import Json


def learn(draft: Draft, path: str, value: Json) -> None:
    draft.set(BOX_FACT + path, value)


@action("figure", Text("name", "Which figure?"), Question("value", "What does the box say?"))
def figure(draft: Draft, name: str, value: Json) -> str:
    box = draft.position.box
    subject, dot, key = fold(name).rpartition(".")
    if not dot:
        raise Refused(f"{quoted(name)} is not a figure: write ID.KEY, such as fire-island.price.")
    if (subject, key) == ("board", "rows") and "row" in draft.position.game.actions:
        learn(draft, "rows", read_figure(key, value))
        return f"The stock board has {draft.position.box.rows} rows"
    if key in ("size", "colour"):
        group = box.groups[pick("group", subject, box.groups)]
        learn(draft, f"groups.{group.id}.{key}", answer := read_figure(key, value))
        if key == "size":
            return f"{group.name[0].upper()}{group.name[1:]} has {counted(answer, 'street')}"
        return f"The colour of {group.name} is {answer}"
    if subject in box.companies and (subject not in box.deeds or key == "name"):
        return _company_figure(draft, subject, key, value)
    return _deed_figure(draft, box.deeds[find("deed", subject, box.deeds)], key, value)


def _deed_figure(draft: Draft, deed: Deed, key: str, value: Json) -> str:
    path = f"deeds.{deed.id}"
    if (key, deed.kind) == ("group", STREET):
        return join_group(draft, deed, read_figure(key, value))
    if key == "name":
        learn(draft, f"{path}.name", name := clean(str(value), "A name", TITLE_LIMIT))
        return f"{deed.name} is now called {name}"
    amount = read_figure(deed_key(key, deed.kind), value)
    _learn_amount(draft, deed, key, amount)
    return f"{deed.needs(key).label} is {dollars(amount)}"


def _learn_amount(draft: Draft, deed: Deed, key: str, amount: int) -> None:
    learn(draft, f"deeds.{deed.id}.{key}", amount)
    learn(draft, f"deeds.{deed.id}.unconfirmed.{key}", None)
    if rival := rival_key(key):
        learn(draft, f"deeds.{deed.id}.{rival}", None)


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
        draft.warn(f"All {group.size} streets of {group.name} are known, so its size will be asked again.")
        learn(draft, f"groups.{key}.size", None)
    learn(draft, f"deeds.{deed.id}.group", key)
    return f"{deed.name} is in {draft.position.box.groups[key].name}"


def _company_figure(draft: Draft, company: str, key: str, value: Json) -> str:
    box, path = draft.position.box, f"companies.{company}"
    name = box.companies[company].name
    if key == "name":
        learn(draft, f"{path}.name", new := clean(str(value), "A name", TITLE_LIMIT))
        return f"{name} is now called {new}"
    if key.startswith("row-"):
        prices = box.ladder(company)
        row = read_number(key.removeprefix("row-"), 0, len(prices) - 1)
        prices[row] = read_figure("price", value)
        set_ladder(draft, company, prices=prices)
        return f"{name}: price on row {row} is {dollars(prices[row])}"
    answer = read_figure(pick("company figure", key, ("first", "step", "prices", "dividends")), value)
    if key == "prices":
        set_ladder(draft, company, prices=answer)
        return f"{name}: a ladder of {len(answer)} prices was entered"
    if key != "dividends":
        learn(draft, "rows", box.rows)
        learn(draft, f"{path}.prices", None)
    learn(draft, f"{path}.{key}", answer)
    return f"{name}: {key} is {', '.join(map(str, answer)) if key == 'dividends' else answer}"


def set_ladder(draft: Draft, company: str, **ladder: Json) -> None:
    learn(draft, "rows", draft.position.box.rows)  # it may have been known only from this list
    for key in ("first", "step", "prices"):
        learn(draft, f"companies.{company}.{key}", ladder.get(key))
