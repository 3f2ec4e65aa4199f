"""A player's landing: the spaces to tap, and the panel for the choice that each one leaves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from banker.accounts import BANK
from banker.engine.position import Position
from banker.engine.proposal import UNDO
from banker.errors import Refused
from banker.games.oneupmanship import landing
from banker.games.oneupmanship.board_spaces import KINDS, NAMED_BY, Space
from banker.games.oneupmanship.market.companies import stock_box
from banker.games.oneupmanship.real_estate import pays_no_lease
from banker.games.oneupmanship.spaces import TAX_RATE
from banker.money import dollars, signed
from banker.preview import preview
from banker.words import capitalised
from screens.kit.cells import Cell, Grid, Row, Size, button, gap, grid, in_rows
from screens.kit.colours import PRIMARY, QUIET
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.deeds.buying import auction, buy
from screens.sheets.games.oneupmanship.betting import VegasSheet, do_or_die
from screens.sheets.games.oneupmanship.broker import ACROSS
from screens.sheets.games.oneupmanship.buying_shares import BuySheet, MeetingSheet
from screens.sheets.games.oneupmanship.menus import DollarCardSheet, trophy_menu
from screens.sheets.games.oneupmanship.space_keys import SPACE_WIDTH, UnlistedSheet, ask_figures_of, space_key
from screens.sheets.games.oneupmanship.stock_board import price_cell
from screens.sheets.games.oneupmanship.wild_card import WildCardSheet
from screens.sheets.session import Session

_CHOICES = {
    "card": DollarCardSheet,
    "gold-star": trophy_menu,
    "wild-card": WildCardSheet,
    "vegas": VegasSheet,
    "do-or-die": do_or_die,
}
_WITH_AN_AMOUNT = ("deed", "broker-fee", "black-thursday", "free-lunch")  # so their keys are wider
_SMALL_WIDTH = 8


def _remark(position: Position, player: str, space: Space) -> str:
    """What a space holds for a player, as the small print of its button."""
    if space.kind != "deed":
        gain = landing.gain(position, player, space)
        return f"{TAX_RATE}%" if space.kind == "taxman" else signed(gain) if gain else ""
    if (owner := position.owner(space.thing)) == BANK:
        return "For sale"
    return "No lease" if owner != player and pays_no_lease(position, player) else f"{position.name(owner)}’s"


class Landing:
    """The landings that one player could make, as buttons."""

    def __init__(self, session: Session, player: str) -> None:
        self.session, self.player = session, player

    @property
    def position(self) -> Position:
        return self.session.table.position

    def on(self, space: Space) -> None:
        answers = {"player": self.player, **space.answers}
        Flow(self.session, "land", answers, then=lambda posted: self._offer_choice(space))()

    def on_deed(self, deed: str) -> None:
        """A deed was tapped before its visitor, so its space has still to be checked against the board."""
        like, here = Space("deed", 0, deed), landing.latest(self.position, self.player)
        if here and here._replace(ticks=0) == like:
            self.open_choice(here)
            return
        keys = [*self.keys_of("deed", deed), self.unlisted_key(like)]
        self.session.open(Menu(self.session, "Are these the ticks on its space?", lambda: keys))

    def _offer_choice(self, space: Space) -> None:
        session, number = self.session, self.session.table.head.number

        def check() -> None:
            if session.table.head.number != number:
                raise Refused("Something has been entered since the landing, so mend it in History.")

        if self.has_choice(space):
            self.open_choice(space)
            undo = Flow(session, UNDO, {}, check=check).button(
                "Undo", "the landing", QUIET, "Undo the landing", 13
            )
            session.top.extra_tools = [undo]

    def has_choice(self, space: Space) -> bool:
        is_for_sale = space.kind == "deed" and self.position.owner(space.thing) == BANK
        return is_for_sale or space.kind in (*_CHOICES, "company", "meeting")

    def open_choice(self, space: Space) -> None:
        session, player = self.session, self.player
        if space.kind in _CHOICES:
            session.open(_CHOICES[space.kind](session, player))
        elif space.kind in ("company", "meeting"):
            session.open(
                (BuySheet if space.kind == "company" else MeetingSheet)(session, player, space.thing)
            )
        else:
            self._offer_deed(space.thing)

    def _offer_deed(self, key: str) -> None:
        session, player, deed = self.session, self.player, self.position.box.deeds[key]
        if "price" not in deed.figures:  # its card asks for that, and has the auction too
            buy(session, key, player)
            return

        def choices() -> Iterable[Cell]:
            shown = preview(session.table, "buy", {"player": player, "deed": key})
            opening = f"from {dollars(session.table.game.opening_bid)}"
            yield button("Auction", partial(auction, session, key, player), opening)
            purchase = button(
                "Buy", partial(buy, session, key, player), shown.detail(player), PRIMARY, hotkey="enter"
            )
            yield replace(purchase, commits=True) if shown.proposal else button("Buy", None, shown.words)

        session.open(
            Menu(session, f"{self.position.name(player)} landed on {deed.name}", choices, narrowest=14)
        )

    def _on_unlisted(self, space: Space) -> None:
        """Land on a space that has just been described, first asking which suggestion it replaces."""
        box = stock_box(self.position)

        def in_place_of(suggested: Space) -> None:
            self.session.record_in_box("drop-space", suggested.answers)
            self.on(space)

        if not (doubted := box.rivals_of(space)):
            self.on(space)
            return
        keys = [space_key(self.position, one, partial(in_place_of, one), "drop it") for one in doubted]
        keys.append(button("None", partial(self.on, space), "keep them all" if doubted[1:] else "keep both"))
        title, text = capitalised(box.space_words(space)), "Which suggestion does it replace?"
        self.session.open(
            Menu(self.session, title, lambda: [replace(key, commits=True) for key in keys], text, 17)
        )

    def unlisted_key(self, like: Space | None = None) -> Cell:
        """The Not listed button. With `like`, the kind of space is known already."""
        title = f"Where did {self.position.name(self.player)} land?"
        ask = self.session.opens(UnlistedSheet, self._on_unlisted, title)
        tap = partial(ask_figures_of, self.session, like, self._on_unlisted) if like else ask
        return button("Not listed", tap, look=QUIET)

    def key(self, space: Space) -> Cell:
        remark = _remark(self.position, self.player, space)
        key = space_key(self.position, space, partial(self.on, space), remark, placed=True)
        key.commits = True
        return key

    def keys_of(self, kind: str, thing: str) -> list[Cell]:
        spaces = stock_box(self.position).spaces
        return [self.key(space) for space in spaces if space.kind == kind and space.thing == thing]

    def _columns(self, companies: Sequence[str]) -> Iterable[Row]:
        """A column under each company's price: its own spaces, and then its meeting."""
        rows = [Row([price_cell(self.position, company) for company in companies], 2)]
        for kind in ("company", "meeting"):
            columns = [self.keys_of(kind, company) for company in companies]
            rows += (Row(cells, stretch="spaces") for cells in zip_longest(*columns, fillvalue=gap()))
        return [replace(row, tight=at == 1) for at, row in enumerate(rows)]

    def rows(self) -> Iterable[Row]:
        """Every space. On a phone, a company is a tap of its own."""
        session, box = self.session, stock_box(self.position)
        companies = list(box.companies)
        if session.size == Size.NARROW:
            taps = {key: session.opens(CompanySpaces, self.player, key) for key in companies}
            yield from in_rows(
                [price_cell(self.position, key, taps[key]) for key in companies], 3, stretch=""
            )
        else:
            for at in range(0, len(companies), ACROSS):
                yield from self._columns(companies[at : at + ACROSS])
        places = [*(("deed", deed) for deed in box.deeds), *((kind, "") for kind in KINDS)]
        in_order = [space for place in places for space in box.spaces if (space.kind, space.thing) == place]
        large = [self.key(space) for space in in_order if space.kind in _WITH_AN_AMOUNT]
        small = [self.key(space) for space in in_order if space.kind not in _WITH_AN_AMOUNT]
        for kind in sorted(KINDS.keys() - {space.kind for space in in_order} - {*NAMED_BY, "other"}):
            ask = self.unlisted_key(Space(kind, 0)).tap
            small.append(button(KINDS[kind], ask, name=kind, icon=""))
        yield Row(large, stretch="spaces", grid=Grid(SPACE_WIDTH - 1))
        yield Row(small, stretch="spaces", grid=Grid(_SMALL_WIDTH))


class CompanySpaces(Sheet):
    """The spaces of one company, for a player who landed on one of them."""

    def __init__(self, session: Session, player: str, company: str) -> None:
        position = session.table.position
        super().__init__(
            session, stock_box(position).companies[company].name, f"Where did {position.name(player)} land?"
        )
        self.landing, self.company = Landing(session, player), company

    def body(self) -> Iterable[Row]:
        keys = [key for kind in ("company", "meeting") for key in self.landing.keys_of(kind, self.company)]
        return grid([*keys, self.landing.unlisted_key(Space("company", 0, self.company))], SPACE_WIDTH)

    def foot(self) -> Iterable[Row]:
        player, company, detail = self.landing.player, self.company, "with no landing"
        buying = button("Buy shares", self.opens(BuySheet, player, company), detail, QUIET)
        yield Row([buying, button("Meeting", self.opens(MeetingSheet, player, company), detail, QUIET)])
