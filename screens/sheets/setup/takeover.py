"""Taking over a game from paper: a screen for each player, then one for the table.

Each answer is posted at once, so stopping halfway loses nothing.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker import accounts
from banker.accounts import BANK, KITTY
from banker.box.model import Deed
from banker.engine.action import Answers
from banker.engine.bundles import countable, item_noun, item_words
from banker.reports.statement import has_kitty
from screens.kit.cells import Cell, Row, button, grid, paragraph, toggle
from screens.kit.colours import PRIMARY
from screens.sheets.base.deed_picker import DEED_WIDTH, card_button, deed_button, deed_toggle
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.deeds.dealing import holding_rows
from screens.sheets.session import Session


class TakeoverSheet(Sheet):
    """The Banker enters what each player holds in a game begun on paper, and then the rest of the table."""

    def __init__(self, session: Session, step: int = 0) -> None:
        super().__init__(session)
        self.step = step

    @property
    def player(self) -> str | None:
        players = self.position.in_game
        return players[self.step] if self.step < len(players) else None

    def heading(self) -> tuple[str, str]:
        title = f"What does {self.name(self.player)} hold?" if self.player else "And the table?"
        return title, f"Step {self.step + 1} of {len(self.position.in_game) + 1}. Nothing is paid for."

    def _flow(self, verb: str, answers: Answers) -> Flow:
        return Flow(self.session, verb, answers, self)

    def _count(self, holder: str, word: str, item: str) -> Cell:
        def take(total: int) -> None:
            self._flow("count", {"holder": holder, "item": word, "total": total})()

        def ask() -> None:
            hint = "Type the total, or tap each banknote as you count it." if money else ""
            self.session.open(
                Keypad(self.session, title, [Commit("OK", take)], money=money, remark=lambda _: hint)
            )

        position, money = self.position, item == accounts.CASH
        title = f"{item_noun(position, item)} held by {self.name(holder)}"
        detail = "Cash" if money else ""
        if (piece := position.pieces.get(item)) and piece.pledge:  # those are counted apart
            detail = f"not {piece.pledge.words}"
            title = f"{item_noun(position, item)} of {self.name(holder)} that are {detail}"
        if holder == KITTY:
            detail = position.subject(KITTY)
        return button(item_words(position, item, position.free(holder, item)), ask, detail, name=word)

    def _own(self, deed: Deed) -> Cell:
        return deed_toggle(self.position, deed, self.opens(PlaceSheet, deed.id), True)

    def body(self) -> Iterable[Row]:
        position, player = self.position, self.player
        own = list(self.session.game_screens.takeover_cells(self.session, player))
        if not player:
            cells = [self._count(KITTY, accounts.CASH, accounts.CASH), *own] if has_kitty(position) else own
            yield from grid(cells) or paragraph("There is nothing more to enter.")
            return
        cells = [self._count(player, word, item) for word, item in countable(position).items()]
        status = self._flow("status", {"player": player})
        cells.append(
            status.button(
                f"Is {position.game.statuses[position.status(player)].words}", "Status", name="Status"
            )
        )
        yield from grid(cells + own, 16)
        yield from paragraph("Tap each deed they own. Tap it again for its buildings or mortgage.", "dim")
        yield from holding_rows(self, player, self._own)

    def _turn_to(self, step: int) -> None:
        self.step = step
        self.rewind()

    def foot(self) -> Iterable[Row]:
        onward = partial(self._turn_to, self.step + 1) if self.player else self.session.unwind
        yield Row(
            [
                button("Previous", partial(self._turn_to, self.step - 1) if self.step else None),
                button("Next" if self.player else "Play", onward, look=PRIMARY, hotkey="enter"),
            ]
        )


def place_menu(session: Session) -> Sheet:
    def choices() -> Iterable[Cell]:
        position = session.table.position
        for deed in (deed for player in position.players for deed in position.deeds_of(player)):
            yield deed_button(position, deed, session.opens(PlaceSheet, deed.id))

    return Menu(session, "Whose buildings or mortgage?", choices, narrowest=DEED_WIDTH)


class PlaceSheet(Sheet):
    """Sets an owned deed's buildings or mortgage, or returns it to the Bank, with no payment."""

    def __init__(self, session: Session, deed: str) -> None:
        super().__init__(session, session.table.position.box.deeds[deed].name, "Nothing is paid for")
        self.deed, self.below = deed, session.top

    def applies(self) -> bool:
        return self.position.owner(self.deed) != BANK

    def tools(self) -> list[Cell]:
        return [card_button(self.session, self.deed)]

    def body(self) -> Iterable[Row]:
        position, key = self.position, self.deed
        own, mortgaged = self.session.game_screens, bool(position.principal(key))

        def place(**answers: int | str) -> Flow:
            return Flow(self.session, "place", {"deed": key, **answers}, self.below)

        levels = own.levels(position.box.deeds[key])
        words = self.table.game.building
        cells = [toggle(words(n).capitalize(), place(level=n), n == position.level(key)) for n in levels]
        if own.taller:
            cells.append(replace(place(), ask=["level"]).button(own.taller))
        yield from grid(cells)
        give_back: Answers = {"from": position.owner(key), "to": BANK, "items": {accounts.title(key): 1}}
        pledge = toggle("Mortgaged", place(mortgaged="no" if mortgaged else "yes"), mortgaged)
        yield Row(
            [pledge, Flow(self.session, "move", give_back, self.below).button("Back to the Bank")],
            stretch="grid",
        )
