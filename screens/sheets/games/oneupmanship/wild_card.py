"""The Wild Card space: one basket of shares in any companies, from the Bank or from other players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import BANK
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.money import dollars, signed
from banker.words import counted
from screens.kit.cells import Cell, Row, button, gap, grid, note, toggle
from screens.kit.colours import PANEL, PRIMARY, Look
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit
from screens.sheets.base.players import colour_of
from screens.sheets.games.oneupmanship.broker import BrokerSheet
from screens.sheets.games.oneupmanship.stock_board import company_tile
from screens.sheets.session import Session

Lot = tuple[str, str]  # a company, and who sells


class WildCardSheet(BrokerSheet):
    """A column for each company, from which the Banker fills a basket of shares and then buys it."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session, player)
        self.basket: dict[Lot, int] = {}

    def heading(self) -> tuple[str, str]:
        return "Wild Card", "Any shares, at the board price"

    def tools(self) -> Sequence[Cell]:
        return [button("Clear", self.basket.clear if self.basket else None, width=9), *super().tools()]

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
            company,
            Commit("OK", partial(self._put, lot)),
            ("Max", self._most(lot)),
            lambda count: f"{count:,} at {dollars(each)} cost {dollars(self.cost(company, count))}.",
        )

    def sellers(self, company: str) -> list[str]:
        return [
            p for p in self.position.in_game if p != self.player and self.position.held(p, shares(company))
        ]

    def _from_a_player(self, company: str) -> None:
        first, *others = self.sellers(company)
        if others:
            self.session.open(SellerSheet(self, company))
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
            company_tile(self.position, company, None, bool(bought or taken)),
            choice("From the Bank", bought, partial(self.ask, company, BANK), able, "bank"),
            button("Max", fill, f"{most:,}" if most else "", name=f"max {company}"),
            choice(whom, taken, partial(self._from_a_player, company), able, "player") if sellers else gap(),
        ]

    def body(self) -> Iterable[Row]:
        return self.by_company(self._column)

    def _purchase(self) -> Flow:
        baskets: dict[str, dict[str, int]] = defaultdict(dict)
        for (company, seller), count in self.basket.items():
            baskets[seller][shares(company)] = count
        return Flow(
            self.session,
            "wild-card",
            {"player": self.player, "from": list(baskets), "shares": list(baskets.values())},
        )

    def foot(self) -> Iterable[Row]:
        count, cost, words = sum(self.basket.values()), 0, ("The basket is empty", "")
        if count:
            shown = self._purchase().preview
            cost = -(shown.gain(self.player) or 0)
            sellers = dict.fromkeys(seller for _, seller in self.basket if seller != BANK)
            left = [f"{self.name(self.player)} will have {dollars(self.position.cash(self.player) - cost)}"]
            left += (f"{self.name(seller)} gets {dollars(shown.gain(seller) or 0)}" for seller in sellers)
            bought = f"{counted(count, 'share')} for {dollars(cost)}"
            words = (bought, "; ".join(left)) if shown.proposal else (shown.words, "")
        buy = button(
            "Buy",
            self._purchase() if count else None,
            signed(-cost) if cost else "",
            PRIMARY,
            width=18,
            hotkey="enter",
        )
        yield Row([note(*words, look=PANEL), replace(buy, commits=True)])


class SellerSheet(BrokerSheet):
    """Asks whose shares a Wild Card takes, when several players hold the company's."""

    def __init__(self, wild_card: WildCardSheet, company: str) -> None:
        super().__init__(wild_card.session, wild_card.player)
        self.wild_card, self.company = wild_card, company

    def heading(self) -> tuple[str, str]:
        return f"Whose {self.companies[self.company].name} shares?", "They cannot refuse"

    def _seller(self, seller: str) -> Cell:
        held = self.position.held(seller, shares(self.company))
        taken = self.wild_card.basket.get((self.company, seller))
        detail = f"holds {held:,}" + (f"; {taken:,} in the basket" if taken else "")
        ask = self.asking_for_prices(partial(self.wild_card.ask, self.company, seller))
        return button(self.name(seller), ask, detail, Look(colour_of(seller), "dark"), name=seller)

    def body(self) -> Iterable[Row]:
        yield from self.board_rows(self.company)
        yield from grid([self._seller(seller) for seller in self.wild_card.sellers(self.company)], 22)
