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
from screens.kit.cells import (
    Cell,
    Grid,
    Row,
    Size,
    Tap,
    button,
    caption,
    gap,
    note,
    typing,
)
from screens.kit.colours import BANKNOTE
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.play.paying import PaySheet
from screens.sheets.session import Session

_HEADING_WIDTH, _LABEL_WIDTH, _AMOUNT_WIDTH = 9, 18, 9


class CardSheet(Sheet):
    """A player draws a card: they collect or pay, with whom, and how much; or it does something else."""

    noun = "card"
    hints: ClassVar[Mapping[str, str]] = {}  # by shape; those that have one come first
    round_amounts: tuple[int, ...] = ()  # that need no typing, even the first time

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
        yield typing(button("Type its name", ask, "Later games remember it"))

    def _name_and_keep(self, name: str) -> None:
        if fold(name) not in map(fold, self.position.box.keepers.values()):
            self.session.record_in_box("name-keeper", {"name": name})
        keepers = self.position.box.keepers
        self._keep(accounts.keeper(next(key for key in keepers if fold(keepers[key]) == fold(name))))()

    def shape_cells(self, shape: str, another: Tap, again: Callable[..., Flow]) -> list[Cell]:
        """The button on which a new amount is typed, and then one for each amount that has come up."""
        cards = (card for card in self.position.box.cards if card.shape == shape)
        seen = [again(*card.amounts).button(card.figures, look=BANKNOTE, name=card.id) for card in cards]
        return [button(shape_words(self.position, shape), another, self.hints.get(shape, "")), *seen]

    def shapes(self, paying: bool) -> Iterable[list[Cell]]:
        for shape in {**self.hints, **PAYMENTS}:
            payer, payee = (self.player if side == DRAWER else side for side in PAYMENTS[shape])
            if paying == (payer == self.player) and (payee != KITTY or has_kitty(self.position)):
                another = self.opens(PaySheet, payer, payee, CARD, self.round_amounts)
                yield self.shape_cells(shape, another, partial(self._pay, payer, payee))

    def _pay(self, payer: str, payee: str, amount: int) -> Flow:
        return Flow(self.session, "pay", {"from": payer, "to": payee, "amount": amount, "reason": CARD})

    def _side(self, heading: str, paying: bool) -> Iterable[Row]:
        """A line for each shape that has amounts, and one line for all the others."""
        shapes = list(self.shapes(paying))
        rows = [
            Row(
                [
                    replace(first, width=_LABEL_WIDTH),
                    *(replace(one, width=_AMOUNT_WIDTH) for one in seen),
                    gap(),
                ]
            )
            for first, *seen in shapes
            if seen
        ]
        if new := [replace(first, width=_LABEL_WIDTH) for first, *seen in shapes if not seen]:
            rows.append(Row([*new, gap()]))
        if self.size == Size.NARROW:
            return [caption(heading), replace(rows[0], tight=True), *rows[1:]]
        leads = (note(heading, colour="accent", width=_HEADING_WIDTH), *[gap(_HEADING_WIDTH)] * len(rows))
        return [Row([lead, *row.cells]) for lead, row in zip(leads, rows, strict=False)]

    def body(self) -> Iterable[Row]:
        yield from self._side("Collect", paying=False)
        yield from self._side("Pay", paying=True)
        yield Row(list(self.others()), grid=Grid(15))
