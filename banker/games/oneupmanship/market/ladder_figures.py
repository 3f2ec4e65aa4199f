"""Recording the stock board's figures: the rows, each ladder, and the dividends."""

from banker.actions.figures import record_in_box
from banker.box.model import Figure
from banker.box.values import as_text, read_amount, read_name
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.questions import Number
from banker.errors import Refused
from banker.games.oneupmanship.market.companies import (
    CAPTIONS,
    COMPANY,
    COMPANY_FIGURES,
    read_company_figure,
    read_rows,
    stock_box,
)
from banker.money import dollars, read_number
from banker.words import listed, pick


def own_figure(draft: Draft, subject: str, key: str, value: Figure) -> str | None:
    box = stock_box(draft.position)
    if (subject, key) == ("board", "rows"):
        record_in_box(draft, "rows", rows := read_rows(value))
        return f"The stock board has {rows} rows"
    if subject in box.companies and (subject not in box.deeds or key == "name"):
        return _company_figure(draft, subject, key, value)
    return None


def _company_figure(draft: Draft, company: str, key: str, value: Figure) -> str:
    box, path = stock_box(draft.position), f"companies.{company}"
    name = box.companies[company].name
    if key == "name":
        record_in_box(draft, f"{path}.name", new := read_name(as_text(value)))
        return f"{name} is now called {new}"
    if key.startswith("row-"):
        prices = box.ladder(company)
        row = read_number(key.removeprefix("row-"), 0, len(prices) - 1)
        was, prices[row] = prices[row], read_amount(value)
        set_ladder(draft, company, prices=prices)
        return f"{name}: the price {dollars(was)} is now {dollars(prices[row])}"
    answer = read_company_figure(pick("company figure", key, COMPANY_FIGURES), value)
    if isinstance(answer, list) and key == "prices":
        set_ladder(draft, company, prices=answer)
        return f"{name}: a ladder of {len(answer)} prices was entered"
    if key != "dividends":
        record_in_box(draft, "rows", box.rows)
        record_in_box(draft, f"{path}.prices", None)
    record_in_box(draft, f"{path}.{key}", answer)
    if isinstance(answer, list):
        return f"{name}: its dividends are {listed(map(dollars, answer)) if answer else 'not known'}"
    return f"{name}: the {CAPTIONS[key]} is {dollars(answer)}"


def set_ladder(draft: Draft, company: str, **ladder: int | list[int]) -> None:
    record_in_box(draft, "rows", stock_box(draft.position).rows)  # it may have been known only from this list
    for key in ("first", "step", "prices"):
        record_in_box(draft, f"companies.{company}.{key}", ladder.get(key))


@action(
    "ladder",
    COMPANY,
    Number("first", "The price at the bottom end", money=True),
    Number("last", "The price at the top end", money=True),
    title="A company's prices",
)
def ladder(draft: Draft, company: str, first: int, last: int) -> str:
    steps = stock_box(draft.position).row_count() - 1
    if (last - first) % steps:
        raise Refused(f"{first:,} to {last:,} is not {steps} equal steps: check both, or mend row by row.")
    set_ladder(draft, company, first=first, step=(last - first) // steps)
    return (
        f"{stock_box(draft.position).companies[company].name} runs from {dollars(first)} to {dollars(last)}"
    )


@action("confirm-ladders")
def confirm_ladders(draft: Draft) -> str:
    record_in_box(draft, "ladders-checked", None)
    return "The ladders were checked against the board"
