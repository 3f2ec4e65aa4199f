"""The companies and their ladders of prices, as a box holds them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from banker.box.model import check_count
from banker.box.values import as_text, folded, read_amount, read_name, subjects
from banker.engine.bundles import find
from banker.engine.position import Position
from banker.engine.questions import Choice
from banker.errors import Needs, Refused, at
from banker.games.oneupmanship.board_spaces import (
    BoxOfSpaces,
    Space,
    read_spaces,
)
from banker.games.oneupmanship.contents import CONTESTS, PAYER, PAYERS, PROPERTY, TROPHY, shares
from banker.money import LIMIT
from banker.words import pick
from ledger.records import Json

MOST_COMPANIES = 20
MOST_ROWS = 500
MOST_RATES = 12
COMPANY_FIGURES = ("first", "step", "prices", "dividends")
CAPTIONS = {
    "name": "name",
    "first": "price at the bottom end",
    "step": "change in price from one row to the next",
    "prices": "prices",
    "dividends": "dividend rates",
}
_ROWS = "The number of rows on the stock board"


class UncheckedLadders(Needs):
    """The share prices are second-hand, and so are unknown until the Banker has checked them."""

    def __init__(self) -> None:
        super().__init__("confirm-ladders", "Whether the share prices match the board")
        check = "check each ladder against the board, mend any that differs, then enter confirm-ladders"
        self.args = (f"The share prices are second-hand: {check}.",)


@dataclass(frozen=True)
class Company:
    """A company on the stock board. Its ladder is a list of prices, or a first price and a step."""

    id: str
    name: str
    first: int | None = None
    step: int | None = None
    prices: tuple[int, ...] = ()
    dividends: tuple[int, ...] = ()

    def price(self, row: int) -> int:
        if self.prices and row >= len(self.prices):  # an earlier position, on a board that has since shrunk
            raise Refused(f"The indicator was on row {row}, which is off the board.")
        if self.prices:
            return self.prices[row]
        if self.first is None:
            raise Needs(f"{self.id}.first", f"{self.name}: {CAPTIONS['first']}")
        if self.step is None:
            raise Needs(f"{self.id}.step", f"{self.name}: {CAPTIONS['step']}")
        return self.first + self.step * row


def read_rows(value: object) -> int:
    return read_amount(value, 2, MOST_ROWS)


def read_company_figure(key: str, value: object) -> int | list[int]:
    if key in ("first", "step"):
        return read_amount(value, least=-LIMIT if key == "step" else 1)
    parts = value if isinstance(value, list) else re.split(r"[,;\s]+", as_text(value).strip())
    if len(parts) > (most := MOST_ROWS if key == "prices" else MOST_RATES):
        raise Refused(f"A list of {len(parts):,} is past the limit of {most}.")
    return [read_amount(part) for part in parts]


def read_payer(game: str, value: object) -> str:
    pick(
        "contest with no payer in the rulebook",
        game,
        [key for key, known in CONTESTS.items() if not known.payer],
    )
    return pick("payer", as_text(value), PAYERS)


def _company(key: str, table: Mapping[str, Json]) -> Company:
    lists = (tuple(table.get("prices", ())), tuple(table.get("dividends", ())))
    return Company(key, table["name"], table.get("first"), table.get("step"), *lists)


class OneupmanshipBox(BoxOfSpaces):
    """Oneupmanship's box: its properties, the stock board, the spaces, and who pays for each contest."""

    kinds = (PROPERTY,)
    own_keys = ("rows", "ladders-checked", "companies", "contests", "spaces")
    reserved = (TROPHY, "hocked", "board")
    checked_mark = "ladders-checked"

    def __init__(self, flat: Mapping[str, Json]) -> None:
        super().__init__(flat)
        self.companies = {key: _company(key, table) for key, table in self.tables["companies"].items()}
        lengths = [len(company.prices) for company in self.companies.values() if company.prices]
        self.rows: int | None = self.flat.get("rows", lengths[0] if lengths else None)
        self.ladders_checked: bool = self.flat.get(self.checked_mark, True)
        self.payers: dict[str, str] = {game: table[PAYER] for game, table in self.tables["contests"].items()}

    @classmethod
    def read_own(cls, key: str, value: Json) -> Iterator[tuple[str, Json]]:
        with at(key):
            if key == "rows":
                yield key, read_rows(value)
                return
            if key == "ladders-checked":
                if not isinstance(value, bool):
                    raise Refused("true or false is expected here.")
                yield key, value
                return
            if key == "spaces":
                yield from read_spaces(value)
                return
            if key == "contests":
                for game, table in folded(value).items():
                    for figure, said in folded(table).items():
                        yield f"{key}.{game}.{pick('key', figure, [PAYER])}", read_payer(game, said)
                return
            check_count(key, len(tables := folded(value)), MOST_COMPANIES)
        for company, path, table in subjects(key, tables, cls.reserved):
            with at(f"{path}.name"):
                yield f"{path}.name", read_name(table.pop("name", company))
            for figure, said in table.items():
                with at(f"{path}.{figure[:40]}"):
                    yield f"{path}.{figure}", read_company_figure(pick("key", figure, COMPANY_FIGURES), said)

    def may_have(self, space: Space) -> bool:
        rates = self.companies[space.thing].dividends if space.rate else ()
        return not rates or space.rate in rates

    def needs_checking(self, path: str) -> bool | None:
        on_a_ladder = re.fullmatch(r"rows|companies\.[^.]+\.(first|step|prices)", path)
        return not self.ladders_checked if on_a_ladder else None

    def rivals(self, path: str) -> list[str]:
        match path.split("."):
            case ["companies", company, "prices"]:
                return [f"companies.{company}.{key}" for key in ("first", "step")]
            case ["companies", company, "first" | "step"]:
                return [f"companies.{company}.prices"]
        return super().rivals(path)

    def label(self, path: str) -> str:
        match path.split("."):
            case ["companies", company, key]:
                return f"{self.companies[company].name}: {CAPTIONS[key]}"
            case ["contests", contest, _]:
                return f"{CONTESTS[contest].name}: who pays"
            case ["spaces", *_]:
                return f"A space: {self.space_words(Space.at(path))}"
            case ["rows"]:
                return _ROWS
        return super().label(path)

    def row_count(self) -> int:
        if self.rows is None:
            raise Needs("board.rows", _ROWS)
        return self.rows

    def checked(self, company: str) -> Company:
        """A company whose prices may be dealt at. Raises `Needs` while they are unchecked."""
        if not self.ladders_checked:
            raise UncheckedLadders
        return self.companies[company]

    def ladder(self, company: str) -> list[int]:
        """A company's prices as the box has them, checked or not."""
        return [self.companies[company].price(row) for row in range(self.row_count())]

    def check(self) -> None:
        super().check()
        for company in self.companies.values():
            if company.prices and (company.first is not None or company.step is not None):
                raise Refused(f"{company.id} has both prices and first or step: keep one or the other.")
            if company.prices and (len(company.prices) != self.rows or len(company.prices) < 2):
                raise Refused(
                    f"{company.name} has {len(company.prices)} prices, one for each row, "
                    f"so the board cannot have {max(self.rows or 0, 2)} rows."
                )
            if self.rows and company.first and company.step and not 0 < company.price(self.rows - 1) <= LIMIT:
                raise Refused(
                    f"The step of {company.name} would take its price to {company.price(self.rows - 1):,} "
                    f"on the last row; it must stay between 1 and {LIMIT:,}."
                )


def stock_box(position: Position) -> OneupmanshipBox:
    assert isinstance(position.box, OneupmanshipBox)
    return position.box


def shares_of(position: Position, player: str) -> dict[str, int]:
    held = {company: position.held(player, shares(company)) for company in stock_box(position).companies}
    return {company: count for company, count in held.items() if count}


class WhichCompany(Choice):
    """A question answered with a company in the box."""

    def choices(self, position: Position) -> Mapping[str, str]:
        return {key: company.name for key, company in stock_box(position).companies.items()}

    def read(self, text: str, position: Position) -> str:
        return find("company", text, stock_box(position).companies)


COMPANY = WhichCompany("company", "Which company?")
