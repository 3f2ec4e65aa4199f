"""The Wild Card space: one basket of shares in any companies, from the Bank or from other players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import BANK
from banker.engine.position import Position
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.money import dollars, signed
from banker.words import counted
from screens.kit.cells import Cell, Row, button, gap, note, toggle
from screens.kit.colours import PRIMARY, QUIET
from screens.sheets.base.asking import WHO_WIDTH, holder_button
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit
from screens.sheets.base.sheet import Menu
from screens.sheets.games.oneupmanship.broker import BrokerSheet
from screens.sheets.session import Session

Lot = tuple[str, str]  # a company, and who sells


class WildCardSheet(BrokerSheet):
    """A column for each company, from which the Banker fills a basket of shares and then buys it."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session, player)
        self.basket: dict[Lot, int] = {}

    def heading(self) -> tuple[str, str]:
        return f"Wild Card for {self.name(self.player)}", "Any shares, at the board price"

    def tools(self) -> Sequence[Cell]:
        return [
            *self.extra_tools,
            button("Clear", self.basket.clear if self.basket else None, look=QUIET, width=9),
        ]

    def _most(self, lot: Lot) -> int:
        others = Counter[str]()
        for other in self.basket.keys() - {lot}:
            others[other[0]] += self.basket[other]
        return stock.most_affordable(self.position, self.player, *lot, stock.value_of(self.position, others))

    def _put(self, lot: Lot, count: int) -> None:
        self.basket = {key: held for key, held in {**self.basket, lot: count}.items() if held}
        self.session.unwind(self)

    def ask(self, company: str, seller: str) -> None:
        each, lot = board.price(self.position, company), (company, seller)
        self.ask_count(
            f"How many {self.companies[company].name} shares from {self.name(seller)}?",
            Commit("OK", partial(self._put, lot)),
            ("Max", self._most(lot)),
            lambda count: f"{count:,} at {dollars(each)} cost {dollars(self.cost(company, count))}.",
        )

    def sellers(self, company: str) -> list[str]:
        return [
            p for p in self.position.in_game if p != self.player and self.position.held(p, shares(company))
        ]

    def _from_a_player(self, company: str) -> None:
        def seller(player: str) -> Cell:
            held, taken = self.position.held(player, shares(company)), self.basket.get((company, player))
            detail = f"holds {held:,}" + (f"; {taken:,} in the basket" if taken else "")
            ask = self.asking_for_prices(partial(self.ask, company, player))
            return holder_button(self.position, player, lambda _: ask(), remarks=[detail])

        first, *others = self.sellers(company)
        if others:
            title = f"Whose {self.companies[company].name} shares? They cannot refuse"
            self.session.open(
                Menu(self.session, title, lambda: map(seller, (first, *others)), narrowest=WHO_WIDTH)
            )
        else:
            self.ask(company, first)

    def _column(self, company: str) -> list[Cell]:
        price, lot = board.price_if_known(self.position, company), (company, BANK)
        bought, most = self.basket.get(lot, 0), self._most(lot) if price else 0
        taken = sum(
            count for (key, seller), count in self.basket.items() if key == company and seller != BANK
        )

        def choice(label: str, count: int, tap: partial[None], able: bool, name: str) -> Cell:
            if not (able or count):
                return button(label, None)
            detail = dollars(self.cost(company, count)) if count and price else ""
            return toggle(
                f"{count:,}" if count else label,
                self.asking_for_prices(tap),
                bool(count),
                detail,
                f"{name} {company}",
            )

        able, sellers = bool(most) or not price, self.sellers(company)
        fill = partial(self._put, lot, most) if most > bought else None
        whom = f"From {self.name(sellers[0])}" if len(sellers) == 1 else "From a player"
        return [
            self.heading_of(company, f"at {dollars(price)}" if price else ""),
            choice("From the Bank", bought, partial(self.ask, company, BANK), able, "bank"),
            button("Max", fill, f"{most:,}" if most else "", name=f"max {company}"),
            choice(whom, taken, partial(self._from_a_player, company), able, "player") if sellers else gap(),
        ]

    def body(self) -> Iterable[Row]:
        return self.by_company([self._column(company) for company in self.companies])

    def _purchase(self) -> Flow:
        baskets: dict[str, dict[str, int]] = defaultdict(dict)
        for (company, seller), count in self.basket.items():
            baskets[seller][shares(company)] = count
        return Flow(
            self.session,
            "wild-card",
            {"player": self.player, "from": list(baskets), "shares": list(baskets.values())},
        )

    def outcome(self) -> Position | None:
        return self._purchase().preview.after if self.basket else None

    def foot(self) -> Iterable[Row]:
        count, cost, words = sum(self.basket.values()), 0, ""
        if count:
            shown = self._purchase().preview
            cost = -(shown.gain(self.player) or 0)
            words = f"{counted(count, 'share')} for {dollars(cost)}" if shown.proposal else shown.words
        buy = button(
            "Buy",
            self._purchase() if count else None,
            signed(-cost) if cost else "",
            PRIMARY,
            width=18,
            hotkey="enter",
        )
        yield Row([note(words), replace(buy, commits=True)])
