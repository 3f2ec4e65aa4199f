"""The six contests. The table plays one, and the last tap here says how it came out."""

from collections.abc import Iterable
from functools import partial

from banker.accounts import EVERYONE, KITTY
from banker.games.oneupmanship.bets import payer_of
from banker.games.oneupmanship.contents import CONTESTS, EACH_LOSER, LOSER, PAYER, PAYERS, THE_BIDDER
from banker.money import dollars
from banker.words import capitalised
from screens.kit.cells import Cell, Row, Tap, button, gap, grid, paragraph, toggle
from screens.kit.colours import PRIMARY, Look, colour_of
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet
from screens.sheets.play.paying import nothing_to_take
from screens.sheets.session import Session

_NAME_WIDTH = 16


class ContestSheet(Sheet):
    """One contest, whose card `player` drew. The Banker taps who won or lost."""

    def __init__(self, session: Session, player: str, game: str) -> None:
        contest = CONTESTS[game]
        each = " each" if contest.payer in (EACH_LOSER, THE_BIDDER) else ""
        super().__init__(session, contest.name, f"For {dollars(contest.prize)}{each}")
        self.player, self.game, self.contest = player, game, contest

    def _result(self, winner: str, loser: str) -> Flow:
        return Flow(self.session, "contest", {"game": self.game, "winner": winner, "loser": loser})

    def _question(self, words: str, prefix: str, outcomes: dict[str, Tap]) -> Iterable[Row]:
        yield from paragraph(words, bold=True)
        cells = [
            button(self.name(player), tap, look=Look(colour_of(player), "dark"), name=f"{prefix} {player}")
            for player, tap in outcomes.items()
        ]
        for cell in cells:
            cell.commits = True
        rows = grid(cells, _NAME_WIDTH)
        for row in rows[:1]:
            row.tight = True
        yield from rows

    def _payer_button(self, payer: str) -> Cell:
        label, chosen = (
            capitalised(PAYERS[payer]),
            payer == payer_of(self.position, self.game),
        )
        held = f"has {dollars(self.position.cash(KITTY))}" if payer == KITTY else ""
        record_in_box = partial(
            self.session.record_in_box, "figure", {"name": f"{self.game}.{PAYER}", "value": payer}
        )
        return toggle(label, (lambda: None) if chosen else record_in_box, chosen, held, f"paid by {payer}")

    def _from_a_short_kitty(self, playing: list[str]) -> Iterable[Row]:
        position = self.position
        if held := position.cash(KITTY):
            words = f"{position.subject(KITTY)} has only {dollars(held)}. Who won, and takes that?"
            takes: dict[str, Tap] = {p: Flow(self.session, "take-kitty", {"player": p}) for p in playing}
            yield from self._question(words, "won", takes)
        else:
            yield from paragraph(nothing_to_take(position), bold=True)
            yield Row([gap(), button("Done", self.session.unwind, look=PRIMARY, hotkey="enter")])

    def body(self) -> Iterable[Row]:
        position, drawer, name = self.position, self.player, self.name(self.player)
        playing, payer = position.everyone_but(""), payer_of(position, self.game)
        yield from paragraph(self.contest.how)
        if not self.contest.payer:
            yield from paragraph(
                "Who pays? The rulebook does not say, so your answer is remembered.", bold=True
            )
            yield Row([self._payer_button(payer) for payer in PAYERS], tight=True, stretch="grid")
        rivals = position.everyone_but(drawer)
        if not rivals:
            yield from paragraph("Nobody else is playing.")
        elif payer == LOSER:
            yield from self._question(f"{name} beat", "beat", {p: self._result(drawer, p) for p in rivals})
            yield from self._question(
                f"{name} lost to", "lost to", {p: self._result(p, drawer) for p in rivals}
            )
        elif payer == THE_BIDDER:
            won: dict[str, Tap] = {p: self._result(p, EVERYONE) for p in playing}
            yield from self._question("Whose bid was good? Everyone pays them.", "won", won)
            lost: dict[str, Tap] = {p: self._result(EVERYONE, p) for p in playing}
            yield from self._question("Or whose bid failed? They pay everyone.", "lost", lost)
        elif payer == KITTY and position.cash(KITTY) < self.contest.prize:
            yield from self._from_a_short_kitty(playing)
        elif payer:
            source = EVERYONE if payer == EACH_LOSER else payer
            yield from self._question("Who won?", "won", {p: self._result(p, source) for p in playing})
