"""Vegas and Do or Die. The dice are thrown at the table; the last tap here names the winner."""

from collections.abc import Iterable
from functools import partial

from banker.engine.accounts import BANK
from banker.engine.action import Answers
from banker.engine.bundles import bundle_words
from banker.engine.draft import Bundle
from screens.desk import Desk
from screens.kit.cells import Row, button, grid, paragraph, toggle
from screens.kit.colours import PRIMARY
from screens.sheets.asking import who_sheet
from screens.sheets.flow import Flow, priced_row
from screens.sheets.keypad import Commit, Keypad
from screens.sheets.picker import BundleSheet
from screens.sheets.sheet import Menu, Sheet


def bet_menu(desk: Desk, player: str) -> Sheet:
    def do_or_die() -> None:
        position = desk.table.position
        desk.open(
            who_sheet(
                desk, "Who won?", position.in_game, lambda winner: desk.open(DoOrDieSheet(desk, winner))
            )
        )

    choices = [
        button("Vegas", partial(_vegas, desk, player, [BANK]), "against the Bank", name="Vegas bank"),
        button("Vegas", lambda: desk.open(VegasSheet(desk, player)), "against players", name="Vegas players"),
        button("Do or Die", do_or_die, "any stakes"),
    ]
    return Menu(desk, f"{desk.table.position.name(player)} bets", lambda: choices)


def _vegas(desk: Desk, player: str, against: list[str]) -> None:
    def ask_winner(stake: int) -> None:
        flow = Flow(desk, "vegas", {"player": player, "against": against, "stake": stake})
        desk.open(who_sheet(desk, "Who won?", [player, *against], partial(flow.answered, "winner")))

    desk.open(Keypad(desk, "The stake, from each side", [Commit("OK", ask_winner)]))


class VegasSheet(Sheet):
    def __init__(self, desk: Desk, player: str) -> None:
        super().__init__(desk, "Who takes the bet?")
        self.player = player
        self.against: frozenset[str] = frozenset()

    def body(self, width: int) -> Iterable[Row]:
        others = [other for other in self.position.in_game if other != self.player]
        cells = [
            toggle(self.name(p), self.sets("against", self.against ^ {p}), p in self.against, name=p)
            for p in others
        ]
        yield from grid(cells, width, 22)
        onward = partial(_vegas, self.desk, self.player, sorted(self.against)) if self.against else None
        yield Row([button("Next", onward, "the stake", PRIMARY, hotkey="enter")], stretch="grid")


class DoOrDieSheet(Sheet):
    def __init__(self, desk: Desk, winner: str) -> None:
        super().__init__(desk, f"{desk.table.position.name(winner)} won Do or Die")
        self.winner = winner
        self.stakes: dict[str, Bundle] = {}

    def _stake(self, loser: str, bundle: Bundle) -> None:
        self.stakes = {player: stake for player, stake in {**self.stakes, loser: bundle}.items() if stake}
        self.desk.unwind(self)

    def body(self, width: int) -> Iterable[Row]:
        yield from paragraph("Tap each loser, and pick what they staked.", width)
        cells = []
        for loser in (player for player in self.position.in_game if player != self.winner):
            stake = self.stakes.get(loser, {})
            pick = self.opens(BundleSheet, "The stake", loser, partial(self._stake, loser), stake)
            cells.append(
                toggle(self.name(loser), pick, bool(stake), bundle_words(self.position, stake), loser)
            )
        yield from grid(cells, width, 30)

    def foot(self, width: int) -> Iterable[Row]:
        if self.stakes:
            answers: Answers = {
                "winner": self.winner,
                "loser": list(self.stakes),
                "stake": list(self.stakes.values()),
            }
            yield priced_row(Flow(self.desk, "do-or-die", answers), "Confirm")
