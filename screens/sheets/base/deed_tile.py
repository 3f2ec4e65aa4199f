"""A deed as a tile, the same wherever it is shown: its colour, name, owner, buildings, and price or toll."""

from string import ascii_uppercase

from banker.accounts import BANK
from banker.box.model import Deed
from banker.engine.game import Game
from banker.engine.position import Position
from banker.memo import memoised
from banker.money import dollars, with_interest
from banker.reports.forecast import UNKNOWN, toll_today
from screens.kit.colours import GROUPS, Look
from screens.kit.content import Pips, Tile
from screens.sheets.base.players import badge_of

NO_COLOUR = Look("dull", "text")


def colour_strip(position: Position, deed: Deed) -> Look:
    colour = position.box.groups[deed.group].colour if deed.group else None
    return GROUPS.get(colour or "", NO_COLOUR)


def toll_words(position: Position, deed: Deed) -> str:
    """What a visitor would pay now. Empty if nobody would pay anything."""
    return _tolls(position)[deed.id]


def deed_tile(position: Position, deed: Deed, offer: str = "") -> Tile:
    """An `offer`, which says what a tap would do, takes the place of its figure."""
    tile = _tiles(position)[deed.id]
    return tile._replace(figure=offer, figure_colour="accent", notes=()) if offer else tile


@memoised
def _tolls(position: Position) -> dict[str, str]:
    return {deed.id: toll_today(position, deed)[0].replace(UNKNOWN, "?") for deed in position.deeds}


@memoised
def _tiles(position: Position) -> dict[str, Tile]:
    groups = (key for key, group in position.box.groups.items() if group.deeds)
    letters = {key: ascii_uppercase[at % len(ascii_uppercase)] for at, key in enumerate(groups)}
    return {deed.id: _tile(position, deed, letters.get(deed.group or "", "")) for deed in position.deeds}


def _tile(position: Position, deed: Deed, letter: str) -> Tile:
    tile = Tile(deed.name, strip=colour_strip(position, deed), tag=letter)
    if (owner := position.owner(deed.id)) == BANK:
        price = deed.figures.get("price")
        return tile._replace(figure=dollars(price) if price else "", figure_colour="dim", notes=("For sale",))
    mortgaged, level = bool(position.principal(deed.id)), position.level(deed.id)
    larger = {piece.level: piece.one for piece in position.pieces.values() if piece.level > 1}
    return tile._replace(
        badge=badge_of(position, owner),
        pips=Pips(level, larger.get(level, ""), tower=not larger) if level else None,
        figure="Mortgaged" if mortgaged else toll_words(position, deed),
        figure_colour="bad" if mortgaged else "",
        hatched=mortgaged,
    )


def deed_facts(position: Position, deed: Deed) -> list[tuple[str, str]]:
    """All that its owner might ask about a deed, for Holdings and the wallets."""
    game, group = Game.of(position), position.box.groups.get(deed.group or "")
    level, principal, price = position.level(deed.id), position.principal(deed.id), deed.figures.get("price")
    facts = {
        "Colour": group and group.colour and group.colour.title(),
        "Price": price and dollars(price),
        "Built": level and game.building(level),
        "Mortgaged for": principal and dollars(principal),
        "To lift": principal and dollars(with_interest(principal)),
        f"{game.toll.title()} today": toll_words(position, deed).replace("?", "not known yet"),
    }
    return [(label, str(words)) for label, words in facts.items() if words]
