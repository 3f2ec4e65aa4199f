"""The stock board: one indicator sets every price."""

from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import Key
from banker.engine.position import Position
from banker.engine.questions import Number
from banker.errors import Needs, Refused
from banker.games.oneupmanship.board_spaces import MOST_TICKS
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars
from ledger.records import Fact

TICKS = (-15, -4, -3, -2, -1, 1, 2, 3, 4, 15)
_TRAIL_POINTS = 32
ROW = Key[int | None]("row", None)  # None until it first leaves the middle
LAST_ROW = Key[int | None]("last-row", None)
# How often it has moved, and its row before every so many of those moves.
TRAIL = Key[tuple[int, int, list[int]]]("trail", (0, 1, []))
MENDS = Key("indicator-mends", 0)  # how many of those moves set it directly, and so were no landing


def row_of(position: Position) -> int:
    row = position.get(ROW)
    return stock_box(position).row_count() // 2 if row is None else row


def price(position: Position, company: str) -> int:
    return stock_box(position).checked(company).price(row_of(position))


def price_if_known(position: Position, company: str) -> int | None:
    try:
        return price(position, company)
    except Needs:
        return None


def lowest_price(position: Position, company: str) -> int:
    box = stock_box(position)
    return min(map(box.checked(company).price, range(box.row_count())))


def last_move(position: Position, company: str) -> int:
    last = position.get(LAST_ROW)
    previous = row_of(position) if last is None else min(last, stock_box(position).row_count() - 1)
    return price(position, company) - stock_box(position).checked(company).price(previous)


def moves(position: Position) -> int:
    return position.get(TRAIL)[0]


def landing(position: Position) -> int:
    """The number of the landing in progress. Each begins with the ticks that are printed on its space."""
    return moves(position) - position.get(MENDS)


def trail(position: Position) -> list[int]:
    """Rows from the opening to now, evenly thinned as the game grows."""
    _, _, rows = position.get(TRAIL)
    return [min(row, stock_box(position).row_count() - 1) for row in (*rows, row_of(position))]


def place_words(position: Position) -> str:
    """Where the indicator stands, as the table can see it: the board prints prices, and no row numbers."""
    for key, company in stock_box(position).companies.items():
        if known := price_if_known(position, key):
            return f"where {company.name} is {dollars(known)}"
    return f"{row_of(position)} up from the bottom"


def bounce(row: int, ticks: int, rows: int) -> int:
    """The row reached after some ticks, bouncing off the ends. An end row counts once."""
    lap = 2 * (rows - 1)
    along = (row + ticks) % lap
    return min(along, lap - along)


def _move_to(draft: Draft, row: int) -> None:
    position, old = draft.position, row_of(draft.position)
    made, stride, rows = position.get(TRAIL)
    if made % stride == 0:
        rows = [*rows, old]
    if len(rows) > _TRAIL_POINTS:
        rows, stride = rows[::2], stride * 2
    draft.record(TRAIL.name, [made + 1, stride, rows])  # a list, as it will be read back
    draft.set(LAST_ROW, old)
    draft.set(ROW, row)


def move(draft: Draft, by: int) -> str:
    """Move the indicator by a space's ticks, which begins a landing, and say how it "moved up 3"."""
    old = row_of(draft.position)
    new = bounce(old, by, stock_box(draft.position).row_count())
    _move_to(draft, new)
    bounced = " and bounced" if new != old + by else ""
    return f"moved {'up' if by > 0 else 'down'} {abs(by)}{bounced}"


@action(
    "tick", Number("by", "How many ticks?", least=-MOST_TICKS, most=MOST_TICKS), title="Moving the indicator"
)
def tick(draft: Draft, by: int) -> str:
    if not by:
        raise Refused("A move of 0 ticks leaves the indicator where it is.")
    return f"The indicator {move(draft, by)}"


class WhichRow(Number):
    """A question answered with a row of the stock board, which the table knows by its prices."""

    def words(self, answer: object, position: Position) -> str:
        return place_words(position.after((), [Fact(ROW.name, answer, None)]))


@action("row", WhichRow("at", "Where does it stand?", least=0), title="Setting the indicator")
def row(draft: Draft, at: int) -> str:
    if at >= (rows := stock_box(draft.position).row_count()):
        raise Refused(f"The board's rows are 0 to {rows - 1}.")
    _move_to(draft, at)
    draft.set(MENDS, draft.position.get(MENDS) + 1)
    return f"The indicator was set {place_words(draft.position)}"
