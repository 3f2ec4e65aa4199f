"""Vegas and Do or Die. The stakes come first, and the pot stands large while the dice are thrown."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from banker.accounts import BANK, CASH, KITTY
from banker.engine.action import Answers
from banker.engine.bundles import bundle_words, holdings
from banker.engine.draft import Bundle
from banker.errors import Refused
from banker.money import dollars
from banker.preview import Preview
from screens.kit.cells import (
    Cell,
    Grid,
    Row,
    Size,
    button,
    caption,
    grid,
    in_rows,
    labelled,
    paragraph,
    switch,
    toggle,
)
from screens.kit.colours import BANKNOTE, PRIMARY, Look, colour_of
from screens.kit.content import Headline
from screens.sheets.base.asking import WHO_WIDTH
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.picker import BundleSheet
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

_USUAL_STAKES = (100, 200, 500, 1000, 2000)
_MOST_DOWN = 4  # bettors, on a wide screen


def _ask_stake(session: Session, bettors: Sequence[str], take: Callable[[int], object]) -> None:
    """Ask for one stake in cash, which each of these players can cover."""
    position = session.table.position
    poorest = min(bettors, key=position.cash)
    most = position.cash(poorest)
    limit = f"{position.name(poorest)} has {dollars(most)}, so that is the most."

    def checked(stake: int) -> None:
        if not 0 < stake <= most:
            raise Refused(limit if stake else "A stake is at least $1.")
        take(stake)

    all_in = button("All in", partial(checked, most) if most else None, dollars(most))
    commits = [Commit("OK", checked)]
    session.open(
        Keypad(session, "The stake, from each side", commits, remark=lambda _: limit, extras=[all_in])
    )


class PotSheet(Sheet):
    """The pot, while the dice are thrown. The Banker then taps the winner."""

    def __init__(
        self, session: Session, title: str, stakes: Mapping[str, Bundle], won_by: Callable[[str], Flow]
    ) -> None:
        super().__init__(session, title, "Throw the dice. Who won?")
        self.stakes, self.won_by = stakes, won_by

    def _winner(self, bettor: str, shown: Preview) -> Cell:
        if bettor == BANK:
            return self.won_by(BANK).button("Bank", f"The stake goes to {self.name(KITTY)}", name=BANK)
        detail = shown.detail(bettor) if shown.proposal else shown.words
        return self.won_by(bettor).button(self.name(bettor), detail, Look(colour_of(bettor), "dark"), bettor)

    def body(self) -> Iterable[Row]:
        pot: Counter[str] = sum(map(Counter, self.stakes.values()), Counter())
        cash, besides = pot.pop(CASH, 0), bundle_words(self.position, pot)
        words = (dollars(cash), f"and {besides}" if pot else "") if cash else (besides, "")
        headline = Headline(words[0], f"in the pot {words[1]}".strip(), words[:1], "accent")
        yield Row([Cell(headline, label=labelled(headline.text, headline.detail))], 5, "pot")
        flows = {bettor: self.won_by(bettor) for bettor in self.stakes}
        shown = {bettor: flow.preview for bettor, flow in flows.items()}
        for warning in dict.fromkeys(warning for one in shown.values() for warning in one.warnings):
            yield from paragraph(warning.sentence, "warn")
        yield from grid([self._winner(*pair) for pair in shown.items()], 18)


class VegasSheet(Sheet):
    """A bet at Vegas. The Banker taps the stake, first ticking any players who take the Bank's place."""

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(
            session,
            f"{session.table.position.name(player)} is at Vegas",
            "What is the stake, from each side?",
        )
        self.player = player
        self.against: frozenset[str] = frozenset()

    def _throw(self, stake: int) -> None:
        session, against = self.session, sorted(self.against) or [BANK]
        bet: Answers = {"player": self.player, "against": against, "stake": stake}
        stakes = {bettor: {CASH: stake} for bettor in (self.player, *against)}
        session.open(
            PotSheet(
                session, "Vegas", stakes, lambda winner: Flow(session, "vegas", {**bet, "winner": winner})
            )
        )

    def _taker(self, player: str) -> Cell:
        tap = self.sets("against", self.against ^ {player})
        return toggle(self.name(player), tap, player in self.against, name=player)

    def body(self) -> Iterable[Row]:
        position, bettors = self.position, [self.player, *self.against]
        takers = [self._taker(other) for other in position.everyone_but(self.player) if position.cash(other)]
        bank = toggle("The Bank", self.sets("against", frozenset()), not self.against, name="Vegas bank")
        yield from (caption("Against"), Row([bank, *takers], tight=True, grid=Grid(WHO_WIDTH)))
        most = min(map(position.cash, bettors))
        stakes = [
            button(dollars(one), partial(self._throw, one) if one <= most else None, look=BANKNOTE)
            for one in _USUAL_STAKES
        ]
        other = button(
            "Other", partial(_ask_stake, self.session, bettors, self._throw) if most else None, "stake"
        )
        yield from grid(
            [*stakes, button("All in", partial(self._throw, most) if most else None, dollars(most)), other], 8
        )


def do_or_die(session: Session, player: str) -> Sheet:
    return DoOrDieSheet(session, [player, *session.table.position.everyone_but(player)])


class DoOrDieSheet(Sheet):
    """The stakes of Do or Die: one for all, or each player's own. The first of the bettors landed there."""

    def __init__(self, session: Session, bettors: Sequence[str]) -> None:
        super().__init__(session, "Do or Die", "Who is in, and what does each stake?")
        self.bettors = bettors
        empty_handed = {bettor for bettor in bettors[1:] if not holdings(self.position, bettor)}
        self.out = session.draft(("not betting", *bettors), empty_handed)
        self.stakes = session.draft(("stakes", *bettors), dict[str, Bundle]())

    @property
    def playing(self) -> list[str]:
        return [bettor for bettor in self.bettors if bettor not in self.out]

    def _stake(self, bettor: str, bundle: Bundle) -> None:
        self.stakes[bettor] = bundle
        self.session.unwind(self)

    def _stake_all(self, amount: int) -> None:
        self.stakes |= {bettor: {CASH: amount} for bettor in self.playing}
        self.session.unwind(self)
        self._throw()

    def _won_by(self, winner: str) -> Flow:
        losers = [bettor for bettor in self.playing if bettor != winner]
        stakes = [self.stakes[loser] for loser in losers]
        return Flow(self.session, "do-or-die", {"winner": winner, "loser": losers, "stake": stakes})

    def _throw(self) -> None:
        stakes = {bettor: self.stakes[bettor] for bettor in self.playing}
        self.session.open(PotSheet(self.session, "Do or Die", stakes, self._won_by))

    def body(self) -> Iterable[Row]:
        rows = []
        for bettor in self.bettors:
            is_in, stake = bettor not in self.out, self.stakes.get(bettor, {})
            flip = partial(self.out.symmetric_difference_update, {bettor} - {self.bettors[0]})
            title = f"What {self.name(bettor)} stakes"
            pick = self.opens(BundleSheet, title, bettor, partial(self._stake, bettor), stake)
            words = (bundle_words(self.position, stake) if stake else "Pick a stake") if is_in else "Not in"
            own = button(words, pick if is_in else None, name=f"stake {bettor}")
            rows.append([switch(self.name(bettor), flip, is_in, name=bettor), own])
        if len(rows) <= _MOST_DOWN or self.size != Size.WIDE:
            return map(Row, rows)
        return in_rows([cell for pair in rows for cell in pair], 4, stretch="")

    def foot(self) -> Iterable[Row]:
        several = bool(self.playing[1:])
        one_for_all = partial(_ask_stake, self.session, self.playing, self._stake_all) if several else None
        ready = several and all(map(self.stakes.get, self.playing))
        yield Row(
            [
                button("One stake for all", one_for_all, "in cash"),
                button("To the dice", self._throw if ready else None, look=PRIMARY, hotkey="enter"),
            ]
        )
