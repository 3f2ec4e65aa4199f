"""What a player holds, in words, as the table could see it: no totals."""

from banker.box.model import Deed
from banker.engine import accounts
from banker.engine.accounts import BANK, KEEPER, KITTY, TROPHY
from banker.engine.bundles import bundle_words, item_words
from banker.engine.position import CHARITY, OUT, STRAIGHT_CITY, Position
from banker.games.oneupmanship.board import price_if_known, row_of
from banker.money import dollars
from banker.words import counted

SCARLET_B = "Scarlet B"


def standing(position: Position, player: str) -> list[str]:
    """Whatever sets a player apart from simply playing, most pressing first."""
    missed = position.fact(f"misses:{player}", 0)
    status = {
        OUT: "Out",
        CHARITY: "On charity",
        STRAIGHT_CITY: "Straight City" + (f", missed {missed}" if missed else ""),
    }
    notes = (
        position.winner == player and "Winner",
        position.owes(player) and f"Owes {dollars(position.owes(player))}",
        status.get(position.status(player)),
        position.fact("claimant") == player and not position.over and "Claims the win",
        position.fact("scarlet-b") == player and SCARLET_B,
    )
    return [note for note in notes if note]


def deed_words(position: Position, deed: Deed) -> str:
    level, principal = position.level(deed.id), position.principal(deed.id)
    built = f", {position.game.building(level)}" if level else ""
    return deed.name + built + (f", mortgaged for {dollars(principal)}" if principal else "")


def possessions(position: Position, player: str) -> list[str]:
    lines = [deed_words(position, deed) for deed in position.deeds_of(player)]
    for item in (*map(accounts.shares, position.box.companies), TROPHY, KEEPER):
        if count := position.free(player, item):
            lines.append(item_words(position, item, count))
    if hocked := position.hocked(player):
        lines.append(f"{counted(hocked, 'trophy', 'trophies')} in hock")
    if position.fact(f"swallowed:{player}"):
        lines.append("Has had their Bitter Pill")
    for creditor, amount in position.creditors(player).items():
        lines.append(f"Owes {position.name(creditor)} {dollars(amount)}")
    for debtor in position.players:
        if amount := position.creditors(debtor).get(player, 0):
            lines.append(f"Is owed {dollars(amount)} by {position.name(debtor)}")
    return lines


def player_text(position: Position, player: str) -> list[str]:
    notes = "".join(f" [{note}]" for note in standing(position, player))
    heading = f"{position.name(player)}: {dollars(position.cash(player))}{notes}"
    return [heading, *(f"- {line}" for line in possessions(position, player))]


def prices(position: Position) -> list[tuple[str, str]]:
    known = {company.name: price_if_known(position, key) for key, company in position.box.companies.items()}
    return [(name, dollars(price) if price else "unknown") for name, price in known.items()]


def shared_text(position: Position) -> list[str]:
    """What belongs to no player: the kitty, the Bank's pieces and the stock board."""
    lines = [f"Kitty: {dollars(position.cash(KITTY))}"] if has_kitty(position) else []
    if supply := position.game.supply:
        lines.append(
            f"Bank: {bundle_words(position, {piece: position.held(BANK, piece) for piece in supply})}"
        )
    if position.box.companies and position.box.rows:
        lines.append(f"Indicator: row {row_of(position)} of 0 to {position.box.rows - 1}")
    return lines + [f"- {name} {price}" for name, price in prices(position)]


def has_kitty(position: Position) -> bool:
    return bool(position.cash(KITTY)) or position.fact("setting:jackpot") != "no"


def table_text(position: Position) -> str:
    parts = [
        [position.game.title],
        *(player_text(position, p) for p in position.players),
        shared_text(position),
    ]
    return "\n\n".join("\n".join(part) for part in parts)
