"""The stock board: one indicator sets every price."""

from banker.actions.figures import learn, set_ladder
from banker.box.checks import MOST_ROWS
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import COMPANY, Number
from banker.errors import Needs, Refused
from banker.money import dollars

TICKS = (-15, -4, -3, -2, -1, 1, 2, 3, 4, 15)
_TRAIL_POINTS = 32


def row_of(position: Position) -> int:
    return int(position.fact("row", position.box.row_count() // 2))


def price(position: Position, company: str) -> int:
    return position.box.companies[company].price(row_of(position))


def price_if_known(position: Position, company: str) -> int | None:
    try:
        return price(position, company)
    except Needs:
        return None


def lowest_price(position: Position, company: str) -> int:
    return min(position.box.ladder(company))


def last_move(position: Position, company: str) -> int:
    previous = min(position.fact("last-row", row_of(position)), position.box.row_count() - 1)
    return price(position, company) - position.box.companies[company].price(previous)


def trail(position: Position) -> list[int]:
    """Rows from the opening to now, evenly thinned as the game grows."""
    _, _, rows = position.fact("trail", [0, 1, []])
    return [min(row, position.box.row_count() - 1) for row in (*rows, row_of(position))]


def bounce(row: int, ticks: int, rows: int) -> int:
    """The end row counts once, so the indicator's path repeats every 2 × (rows − 1) ticks."""
    lap = 2 * (rows - 1)
    along = (row + ticks) % lap
    return min(along, lap - along)


def _move_to(draft: Draft, row: int) -> None:
    position, old = draft.position, row_of(draft.position)
    moves, stride, rows = position.fact("trail", [0, 1, []])
    if moves % stride == 0:
        rows = [*rows, old]
    if len(rows) > _TRAIL_POINTS:
        rows, stride = rows[::2], stride * 2
    draft.set("trail", [moves + 1, stride, rows])
    draft.set("last-row", old)
    draft.set("row", row)


@action(
    "tick",
    Number("by", "How many ticks?", least=-2 * MOST_ROWS, most=2 * MOST_ROWS),
    title="Moving the indicator",
)
def tick(draft: Draft, by: int) -> str:
    if not by:
        raise Refused("A move of 0 ticks leaves the indicator where it is.")
    old = row_of(draft.position)
    new = bounce(old, by, draft.position.box.row_count())
    _move_to(draft, new)
    bounced = " and bounced" if new != old + by else ""
    return f"The indicator moved {'up' if by > 0 else 'down'} {abs(by)}{bounced} to row {new}"


@action("row", Number("at", "Which row?", least=0), title="Setting the indicator")
def row(draft: Draft, at: int) -> str:
    if at >= (rows := draft.position.box.row_count()):
        raise Refused(f"The board's rows are 0 to {rows - 1}.")
    _move_to(draft, at)
    return f"The indicator was set to row {at}"


@action(
    "ladder",
    COMPANY,
    Number("first", "The price at the bottom end (row 0)", money=True),
    Number("last", "The price at the top end", money=True),
    title="A company's prices",
)
def ladder(draft: Draft, company: str, first: int, last: int) -> str:
    steps = draft.position.box.row_count() - 1
    if (last - first) % steps:
        raise Refused(f"{first:,} to {last:,} is not {steps} equal steps: check both, or mend row by row.")
    set_ladder(draft, company, first=first, step=(last - first) // steps)
    return f"{draft.position.box.companies[company].name} runs from {dollars(first)} to {dollars(last)}"


@action("confirm-ladders")
def confirm_ladders(draft: Draft) -> str:
    learn(draft, "ladders-checked", None)
    return "The ladders were checked against the board"
