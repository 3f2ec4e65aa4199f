"""A two-sided trade, previewed as it is put together and posted as one entry."""

from collections.abc import Iterable

from banker.engine.action import Answers
from banker.engine.bundles import bundle_words
from banker.engine.position import Position
from screens.kit.cells import Cell, Row, Size, gap, note, stack
from screens.kit.colours import colour_of
from screens.sheets.base.asking import who_sheet
from screens.sheets.base.flow import Flow, priced_row
from screens.sheets.base.forecasts import forecast_rows
from screens.sheets.base.picker import Picker
from screens.sheets.base.sheet import Sheet
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.session import Session

_FORECAST_LINES = 6


def start_trade(session: Session, player: str, stay: BaseSheet | None = None) -> None:
    position = session.table.position
    others = [other for other in position.in_game if other != player]

    def take(other: str) -> None:
        session.open(TradeSheet(session, player, other, stay))

    if len(others) == 1:
        take(others[0])
    else:
        session.open(who_sheet(session, f"{position.name(player)} trades with", others, take))


class TradeSheet(Sheet):
    """Two players' holdings side by side. The Banker taps what each gives."""

    def __init__(self, session: Session, first: str, second: str, stay: BaseSheet | None) -> None:
        super().__init__(session, "Trade", "Tap what each side gives")
        pairs = (first, second), (second, first)
        self.sides = [Picker(self, giver, session.draft(("trade", giver, to), {})) for giver, to in pairs]
        self.stay = stay

    def outcome(self) -> Position | None:
        return self.flow.preview.after

    def _gives(self, side: Picker) -> Cell:
        """What one side gives.

        On a phone the forecast may be scrolled out of sight, so its main points are added.
        """
        words = [bundle_words(self.position, side.bundle)] if side.bundle else []
        if self.size == Size.NARROW:
            outcome = self.flow.preview.briefly(side.holder)
            words += [f"→ {point}" for point in outcome]
        return note(f"{self.name(side.holder)} gives", "\n".join(words), colour_of(side.holder))

    def head(self) -> Iterable[Row]:
        yield from super().head()
        first, second = map(self._gives, self.sides)
        yield Row([stack([Row([first], 2)]), gap(1), stack([Row([second], 2)])], 2)

    @property
    def flow(self) -> Flow:
        a, b = self.sides
        answers: Answers = {
            "a": a.holder,
            "b": b.holder,
            "a-gives": dict(a.bundle),
            "b-gives": dict(b.bundle),
        }
        return Flow(self.session, "trade", answers, self.stay)

    def body(self) -> Iterable[Row]:
        across = {Size.NARROW: 1, Size.UPRIGHT: 2, Size.WIDE: 3}[self.size]
        left, right = (side.cells() for side in self.sides)
        for start in range(0, max(len(left), len(right)), across):
            first, second = ([*cells[start:], *[gap()] * across][:across] for cells in (left, right))
            yield Row([*first, gap(1), *second])
        yield from forecast_rows(self.position, self.flow.preview, _FORECAST_LINES)

    def foot(self) -> Iterable[Row]:
        yield priced_row(self.flow, "Trade")
