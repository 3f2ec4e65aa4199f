"""Entering a drawn card by its shape, which is who pays whom. Its text is read from the real deck."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from banker import accounts
from banker.accounts import BANK, KEEPER, KITTY
from banker.actions.cards import CARD, shape_words
from banker.box.drawn_cards import DRAWER, PAYMENTS
from banker.reports.statement import has_kitty
from banker.words import TITLE_LIMIT, fold
from screens.kit.cells import Cell, Row, Size, Tap, button, grid, in_rows, note, stack
from screens.kit.colours import BANKNOTE
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.play.paying import PaySheet
from screens.sheets.session import Session

_LABEL_WIDTH = 17
_AMOUNT_WIDTH, _MOST_AMOUNTS = 7, 9
_NONE_YET = "No amount has come up yet."


class CardSheet(Sheet):
    """A player draws a card: a row for each shape, with a button for each amount that it has had before."""

    noun = "card"
    hints: ClassVar[Mapping[str, str]] = {}  # by shape; those that have one come first

    def __init__(self, session: Session, player: str) -> None:
        title = f"{session.table.position.name(player)} draws a {self.noun}"
        super().__init__(session, title, "An amount is typed once, and is a button from then on")
        self.player = player

    def others(self) -> Iterable[Cell]:
        session, position, player = self.session, self.position, self.player
        yield self._keep(KEEPER).button("Keep the card")
        yield button("Keep it by name", self.opens(Menu, "Which card is kept?", self._keepers))
        for item in position.pieces:
            if accounts.kind_of(item) == KEEPER and position.held(player, item):
                back = Flow(session, "move", {"from": player, "to": BANK, "items": {item: 1}})
                name = position.box.keepers.get(accounts.subject_of(item), "")
                yield back.button("Give a kept card back", name, name=f"back {item}" if name else "")

    def _keep(self, item: str) -> Flow:
        return Flow(self.session, "move", {"from": BANK, "to": self.player, "items": {item: 1}})

    def _keepers(self) -> Iterable[Cell]:
        for key, name in self.position.box.keepers.items():
            yield self._keep(accounts.keeper(key)).button(name, name=accounts.keeper(key))
        ask = self.opens(TextEntrySheet, "What is the card called?", self._name_and_keep, TITLE_LIMIT)
        yield button("Type its name", ask, "Later games remember it")

    def _name_and_keep(self, name: str) -> None:
        if fold(name) not in map(fold, self.position.box.keepers.values()):
            self.session.record_in_box("name-keeper", {"name": name})
        keepers = self.position.box.keepers
        self._keep(accounts.keeper(next(key for key in keepers if fold(keepers[key]) == fold(name))))()

    def shape_rows(self, shape: str, another: Tap, again: Callable[..., Flow]) -> Iterable[Row]:
        seen = [
            again(*card.amounts).button(card.figures, look=BANKNOTE, name=card.id)
            for card in self.position.box.cards
            if card.shape == shape
        ]
        label = button(
            shape_words(self.position, shape),
            another,
            self.hints.get(shape, "type an amount"),
            width=_LABEL_WIDTH,
        )
        amounts = (
            stack(in_rows(seen, _MOST_AMOUNTS, narrowest=_AMOUNT_WIDTH)) if seen else note("", _NONE_YET)
        )
        alone = self.size == Size.NARROW and not seen
        yield Row([replace(label, width=0)] if alone else [label, amounts], stretch="grid")

    def shapes(self) -> Iterable[Row]:
        for shape in {**self.hints, **PAYMENTS}:
            payer, payee = (self.player if side == DRAWER else side for side in PAYMENTS[shape])
            if payee != KITTY or has_kitty(self.position):
                another = self.opens(PaySheet, payer, payee, CARD)
                yield from self.shape_rows(shape, another, partial(self._pay, payer, payee))

    def _pay(self, payer: str, payee: str, amount: int) -> Flow:
        return Flow(self.session, "pay", {"from": payer, "to": payee, "amount": amount, "reason": CARD})

    def body(self) -> Iterable[Row]:
        yield from grid(list(self.others()), 15)
        yield from self.shapes()
