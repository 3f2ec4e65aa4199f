"""What the sheets that deal in shares have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from banker.errors import Needs, Refused
from banker.games.oneupmanship.market import stock
from banker.games.oneupmanship.market.companies import Company, stock_box
from banker.preview import Preview
from screens.kit.cells import Cell, Row, Size, button, in_rows, labelled
from screens.kit.content import Label
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.missing import ask_figure
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

ACROSS = 6


class BrokerSheet(Sheet):
    """A base for the sheets on which one player buys or sells shares."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session)
        self.player = player

    @property
    def companies(self) -> Mapping[str, Company]:
        return stock_box(self.position).companies

    def by_company(self, groups: Sequence[Sequence[Cell]]) -> Iterable[Row]:
        """Each company's words with its buttons: under them on a wide screen, and otherwise beside them."""
        if self.size == Size.UPRIGHT:
            return [Row([words, *buttons]) for words, *buttons in groups]
        if self.size == Size.NARROW:
            return [row for words, *buttons in groups for row in (Row([words], 2), Row(buttons, tight=True))]
        levels = (zip(*groups[at : at + ACROSS], strict=True) for at in range(0, len(groups), ACROSS))
        return [row for some in levels for cells in some for row in in_rows(cells, ACROSS, stretch="")]

    def heading_of(self, company: str, detail: str) -> Cell:
        """Centred over a column, so that the names break into lines exactly as their buttons do."""
        name = self.companies[company].name
        return Cell(Label(name, detail, "accent", left=self.size != Size.WIDE), label=labelled(name, detail))

    def cost(self, company: str, count: int) -> int:
        return stock.value_of(self.position, {company: count})

    def ask_count(
        self,
        title: str,
        commit: Commit,
        most: tuple[str, int],
        words: Callable[[int], str],
        would_do: Callable[[int], Preview] | None = None,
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
        commits = [commit._replace(take=take)]
        self.session.open(
            Keypad(
                self.session, title, commits, money=False, remark=remark, extras=[whole], would_do=would_do
            )
        )

    def asking_for_prices(self, then: Callable[[], object]) -> Callable[[], None]:
        """A tap that first asks for any price that it turns out to need."""

        def tap() -> None:
            try:
                then()
            except Needs as needs:
                ask_figure(self.session, needs, tap)

        return tap
