"""What the sheets that deal in shares have in common: the stock board and the player's cash stay in view."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from banker.errors import Needs, Refused
from banker.games.oneupmanship.market import stock
from banker.games.oneupmanship.market.companies import Company, stock_box
from banker.money import dollars
from screens.kit.cells import Cell, Row, Size, button, in_rows, labelled, stack
from screens.kit.colours import FRESH, PANEL
from screens.kit.content import Tile
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.missing import ask_figure
from screens.sheets.base.players import colour_of
from screens.sheets.base.sheet import Sheet
from screens.sheets.games.oneupmanship.stock_board import TILE_HEIGHT, company_tile, price_tile
from screens.sheets.session import Session

ACROSS = 6
_CASH_WIDTH = 17


class BrokerSheet(Sheet):
    """A base for the sheets on which one player buys or sells shares."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session)
        self.player = player

    @property
    def companies(self) -> Mapping[str, Company]:
        return stock_box(self.position).companies

    def tools(self) -> Sequence[Cell]:
        name, cash = self.name(self.player), dollars(self.position.cash(self.player))
        tile = Tile(name, colour_of(self.player), figure=cash)
        return [Cell(tile, look=PANEL, width=_CASH_WIDTH, label=labelled(name, cash))]

    def board_rows(self, lit: str) -> list[Row]:
        """The stock board with one company lit. A larger board shows that company's six, and a phone none."""
        if self.size == Size.NARROW:
            return []
        start = list(self.companies).index(lit) // ACROSS * ACROSS
        keys = list(self.companies)[start : start + ACROSS]
        tiles = [company_tile(self.position, key, None, key == lit) for key in keys]
        rows = in_rows(tiles, ACROSS if self.size == Size.WIDE else ACROSS // 2, stretch="")
        return [replace(row, ideal=TILE_HEIGHT) for row in rows]

    def by_company(self, cells_of: Callable[[str], Sequence[Cell]]) -> Iterable[Row]:
        """Each company's tile with its buttons: beside it on a phone, and otherwise under it."""
        groups = [cells_of(key) for key in self.companies]
        if self.size == Size.NARROW:
            for tile, *buttons in groups:
                yield Row([replace(tile, weight=2), *buttons], stretch="companies", growth=1, ideal=4)
            return
        across = ACROSS if self.size == Size.WIDE else ACROSS // 2
        for start in range(0, len(groups), across):
            some = groups[start : start + across]
            tiles, *levels = zip(*some, strict=True)
            yield from (replace(row, ideal=TILE_HEIGHT) for row in in_rows(tiles, across, stretch=""))
            if self.size == Size.WIDE:
                yield from (row for cells in levels for row in in_rows(cells, across, stretch="buttons"))
            else:
                beneath = [stack([Row(buttons, stretch="buttons")]) for _, *buttons in some]
                yield from (replace(row, tight=True) for row in in_rows(beneath, across, stretch="buttons"))

    def _prices(self, lit: str) -> list[Row]:
        """The prices in brief, for over a keypad. A phone has room only for the one that is asked about."""
        cells = []
        for key in [lit] if self.size == Size.NARROW else self.companies:
            tile = price_tile(self.position, key)._replace(large=False, trend=None)
            cells.append(
                Cell(tile, look=FRESH if key == lit else PANEL, label=labelled(tile.heading, tile.figure))
            )
        return [replace(row, ideal=2, tight=True) for row in in_rows(cells, min(len(cells), ACROSS), 1, "")]

    def cost(self, company: str, count: int) -> int:
        return stock.value_of(self.position, {company: count})

    def ask_count(
        self, title: str, company: str, commit: Commit, most: tuple[str, int], words: Callable[[int], str]
    ) -> None:
        """Ask for a number of shares. `most` is the largest allowed, with its label; `words` prices any."""
        label, limit = most

        def remark(count: int | None) -> str:
            return "" if not count else words(count) if count <= limit else f"{limit:,} is the most."

        def take(count: int) -> None:
            if count > limit:
                raise Refused(f"{limit:,} is the most.")
            commit.take(count)

        whole = button(label, partial(take, limit) if limit else None, f"{limit:,}")
        banner = partial(self._prices, company)
        keypad = Keypad(
            self.session,
            title,
            [commit._replace(take=take)],
            money=False,
            remark=remark,
            extras=[whole],
            banner=banner,
        )
        keypad.subtitle = f"{self.name(self.player)} has {dollars(self.position.cash(self.player))}"
        self.session.open(keypad)

    def asking_for_prices(self, then: Callable[[], object]) -> Callable[[], None]:
        """A tap that first asks for any price that it turns out to need."""

        def tap() -> None:
            try:
                then()
            except Needs as needs:
                ask_figure(self.session, needs, tap)

        return tap
