"""What makes a box sound, for a file and for a figure typed in alike."""

import itertools
import re
from collections import Counter
from collections.abc import Container, Mapping

from banker.box.drawn_cards import MOST_CARDS, PAYMENTS, PER_BUILDING, Card
from banker.box.model import COLOURS, Box, figure_keys
from banker.engine.accounts import CASH, KEEPER, TROPHY
from banker.errors import Refused
from banker.money import LIMIT, read_number
from banker.words import fold, pick, quoted, slug
from ledger.records import Json

MOST_DEEDS = 100
MOST_COMPANIES = 20
MOST_ROWS = 500
MOST_RATES = 12
_MOST = {"deeds": MOST_DEEDS, "companies": MOST_COMPANIES, "groups": 2 * MOST_DEEDS, "cards": MOST_CARDS}
RESERVED_IDS = (CASH, TROPHY, KEEPER, "hocked", "board")


def read_id(text: str) -> str:
    key = fold(text)
    if not re.fullmatch(r"[\w-]{1,40}", key) or key.isdigit() or key in RESERVED_IDS:
        raise Refused(f"{quoted(text)} cannot be an id: use a word of letters, digits and hyphens.")
    return key


def new_id(name: str, taken: Container[str]) -> str:
    stem = slug(name)[:32].strip("-")
    stem = f"deed-{stem}".strip("-") if not stem or stem.isdigit() else stem
    spellings = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(key for key in spellings if key not in taken and key not in RESERVED_IDS)


def deed_key(text: str, kind: str) -> str:
    return pick(f"{kind} figure", text, figure_keys(kind, MOST_DEEDS))


def read_figure(key: str, value: Json) -> Json:
    """The value of any figure, from a number, a list, or text as people type it."""
    if key == "group":
        return read_id(_text(value))
    if key == "colour":
        return pick("colour", _text(value), COLOURS)
    if key in ("prices", "dividends"):
        parts = value if isinstance(value, list) else re.split(r"[,;\s]+", _text(value).strip())
        most = MOST_ROWS if key == "prices" else MOST_RATES
        if len(parts) > most:
            raise Refused(f"A list of {len(parts):,} is past the limit of {most}.")
        return [read_number(_text(part)) for part in parts]
    least, most = {"step": (-LIMIT, LIMIT), "rows": (2, MOST_ROWS), "size": (1, MOST_DEEDS)}.get(
        key, (1, LIMIT)
    )
    return read_number(_text(value), least, most)


def read_cards(shapes: Mapping[str, Json]) -> list[Card]:
    cards: list[Card] = []
    for shape, listed in shapes.items():
        pick("shape of card", shape, (*PAYMENTS, PER_BUILDING))
        if not isinstance(listed, list):
            raise Refused(f"{shape} takes a list in square brackets.")
        check_count("cards", len(cards) + len(listed))
        for one in listed:
            if shape != PER_BUILDING:
                cards.append(Card(shape, (read_number(_text(one)),)))
            elif isinstance(one, list) and len(one) == 2:
                cards.append(Card(shape, tuple(read_number(_text(rate), 0) for rate in one)))
            else:
                raise Refused(f"Each card of {shape} is a pair, for a bar and for a bathhouse.")
    return cards


def _text(value: Json) -> str:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise Refused("One number or word is expected here.")
    if isinstance(value, int) and abs(value) > LIMIT:
        raise Refused(f"The number is past the limit of {LIMIT:,}.")
    return str(value)


def check_count(section: str, count: int) -> None:
    if count > _MOST[section]:
        raise Refused(f"A box can have at most {_MOST[section]} {section}.")


def check_box(box: Box) -> None:
    for section in _MOST:
        check_count(section, len(getattr(box, section)))
    for name, count in Counter(fold(deed.name) for deed in box.deeds.values()).items():
        if count > 1:
            raise Refused(f"Two deeds cannot both be called {quoted(name)}.")
    for group in box.groups.values():
        if group.size and len(group.deeds) > group.size:
            raise Refused(
                f"The size of {group.name} cannot be {group.size}: {len(group.deeds)} streets are in it."
            )
    for company in box.companies.values():
        if company.prices and (company.first is not None or company.step is not None):
            raise Refused(f"{company.id} has both prices and first or step: keep one or the other.")
        if company.prices and (len(company.prices) != box.rows or len(company.prices) < 2):
            raise Refused(
                f"{company.id}.prices has {len(company.prices)} prices, "
                f"but the board has {max(box.rows or 0, 2)} rows."
            )
        if box.rows and company.first and company.step and not 0 < company.price(box.rows - 1) <= LIMIT:
            raise Refused(
                f"{company.id}.step would take the price to {company.price(box.rows - 1):,} "
                f"on the last row; it must stay between 1 and {LIMIT:,}."
            )
