"""Trophies, $ Cards, and a landlord's own property."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from banker.auction import Auction
from banker.engine.position import Position
from banker.games.oneupmanship import trophies
from banker.games.oneupmanship.contents import CONTESTS, STORY, TROPHY
from banker.games.oneupmanship.real_estate import building, pays_no_lease
from banker.money import dollars, dollars_or_unknown, signed
from banker.preview import preview
from banker.reports.forecast import toll_at
from screens.kit.cells import Cell, Row, Size, button, gap, note
from screens.kit.colours import PANEL
from screens.sheets.base.deed_picker import card_button, deed_panel
from screens.sheets.base.flow import Flow, priced_row
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.deeds.buying import pledge_button
from screens.sheets.deeds.visitors import visitor_rows
from screens.sheets.games.oneupmanship.contests import ContestSheet
from screens.sheets.play.auction import AuctionSheet
from screens.sheets.play.card_sheet import CardSheet
from screens.sheets.session import Session


def trophy_menu(session: Session, player: str) -> Sheet:
    position, who = session.table.position, {"player": player}
    cash, free, hocked = (
        position.cash(player),
        position.free(player, TROPHY),
        position.pledged(player, TROPHY),
    )

    def choice(label: str, verb: str, gain: int, possible: bool) -> Cell:
        if possible and cash + gain >= 0:
            return Flow(session, verb, who).button(label, preview(session.table, verb, who).detail(player))
        return button(label, None, signed(gain))

    def auction() -> None:
        lot = Auction("a trophy", "buy-trophy", {"declined-by": player}, trophies.OPENING_BID)
        session.open(AuctionSheet(session, lot))

    choices = [
        choice("Buy one", "buy-trophy", -trophies.PRICE, True),
        button("Decline and auction", auction, f"from {dollars(trophies.OPENING_BID)}"),
        choice("Hock one", "hock", trophies.HOCK_LOAN, free > 0),
        choice("Reclaim one", "reclaim", -trophies.RECLAIM_COST, hocked > 0),
    ]
    held = f"{free} held, {hocked} in hock. To sell one, use Trade."
    return Menu(session, f"Trophies: {position.name(player)}", lambda: choices, held, 30)


class DollarCardSheet(CardSheet):
    """The card sheet for a $ Card, with a button for each contest."""

    noun = "$ Card"
    round_amounts = (100, 200, 500)
    hints: ClassVar[Mapping[str, str]] = {"to-kitty": "any fine", "to-bank": "not a fine"}

    def others(self) -> Iterable[Cell]:
        yield from super().others()
        for key, contest in CONTESTS.items():
            yield button(contest.name, self.opens(ContestSheet, self.player, key), dollars(contest.prize))


class PropertySheet(Sheet):
    """An owned property: the Banker adds stories, mortgages or lifts it, or collects its lease."""

    def __init__(self, session: Session, deed: str) -> None:
        super().__init__(session)
        self.deed, self.owner = deed, session.table.position.owner(deed)
        self.stories = 0

    def applies(self) -> bool:
        return self.position.owner(self.deed) == self.owner

    def heading(self) -> tuple[str, str]:
        return f"{self.name(self.owner)} owns {self.position.box.deeds[self.deed].name}", ""

    def outcome(self) -> Position | None:
        return self._building.preview.after if self.stories else None

    def tools(self) -> Sequence[Cell]:
        return [card_button(self.session, self.deed)]

    def body(self) -> Iterable[Row]:
        level = self.position.level(self.deed)
        stay = self if self.stories else None  # so that stories yet to be confirmed are not lost
        spared = [player for player in self.position.in_game if pays_no_lease(self.position, player)]
        yield from visitor_rows(
            self, self.deed, stay, f"Whom does {self.name(self.owner)} ask for the lease?", spared
        )
        state = building(level) + (f" → {building(level + self.stories)}" if self.stories else "")
        fewer = button(
            "−", self.sets("stories", self.stories - 1) if self.stories else None, width=10, repeats=True
        )
        more = button("+", self.sets("stories", self.stories + 1), width=10, repeats=True)
        owned = self.position.box.deeds[self.deed]
        tile = deed_panel(self.position, owned)
        cost = dollars_or_unknown(owned.figures.get(STORY))
        now, then = (toll_at(self.position, owned, level + self.stories + more) or "none" for more in (0, 1))
        facts = f"Next story: {cost}, never sold back\nLease {now} → {then}"
        words = replace(note(state.capitalize(), facts, look=PANEL), weight=2)
        if self.size == Size.NARROW:
            yield from [Row([tile], ideal=4), *self.captioned(words, [fewer, more], "")]
        else:
            yield Row([tile, words, fewer, more], ideal=5)
        yield Row([pledge_button(self, self.deed, stay, joint="; ")])

    @property
    def _building(self) -> Flow:
        return Flow(self.session, "build", {"deed": self.deed, "stories": self.stories})

    def foot(self) -> Iterable[Row]:
        if self.stories:
            yield priced_row(self._building, "Confirm", self.owner)
        else:
            yield Row([gap(), button("Confirm", None, width=16)])
