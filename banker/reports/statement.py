"""What a player holds, in words."""

from collections.abc import Iterable, Iterator

from banker.accounts import BANK, KITTY
from banker.box.model import Deed
from banker.engine.bundles import bundle_words, item_words
from banker.engine.facts import MISSES, OUT
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.report_parts import Holding, Standing
from banker.engine.worth import Worth
from banker.memo import memoised
from banker.money import dollars, dollars_or_unknown


def badges(position: Position, player: str) -> Iterator[Standing]:
    """Whatever sets a player apart from simply playing, most pressing first."""
    if position.winner == player:
        yield Standing("Winner", "Winner")
    if owed := position.owes(player):
        yield Standing(f"Owes {dollars(owed)}", f"Owes {dollars(owed)}")
    status = position.status(player)
    if words := "Out" if status == OUT else position.game.statuses[status].badge:
        missed = 0 if status == OUT else position.get(MISSES.of(player))
        yield (
            Standing(f"{words}, missed {missed}", f"{words} ×{missed}") if missed else Standing(words, words)
        )
    yield from Game.of(position).badges(position, player)


def standing(position: Position, player: str) -> list[str]:
    return [badge.words for badge in badges(position, player)]


def result_words(position: Position, player: str, worth: Worth) -> str:
    """What goes beside a player's name in the standings."""
    return "out" if position.status(player) == OUT else dollars_or_unknown(worth.total)


def deed_words(position: Position, deed: Deed) -> str:
    level, principal = position.level(deed.id), position.principal(deed.id)
    built = f", {Game.of(position).building(level)}" if level else ""
    return deed.name + built + (f", mortgaged for {dollars(principal)}" if principal else "")


@memoised
def possessions(position: Position, player: str) -> list[str]:
    lines = [deed_words(position, deed) for deed in position.deeds_of(player)]
    for item, piece in position.pieces.items():
        if piece.word and (count := position.free(player, item)):
            lines.append(item_words(position, item, count))
    lines += Game.of(position).possessions(position, player)
    for creditor, amount in position.creditors(player).items():
        lines.append(f"Owes {position.name(creditor)} {dollars(amount)}")
    for debtor in position.players:
        if amount := position.creditors(debtor).get(player, 0):
            lines.append(f"Is owed {dollars(amount)} by {position.name(debtor)}")
    return lines


def other_possessions(position: Position, player: str, cards: Iterable[Holding]) -> list[str]:
    """What is neither a deed nor on one of these cards."""
    on_cards = {item_words(position, card.item, position.free(player, card.item)) for card in cards}
    return [
        line
        for line in possessions(position, player)[len(position.deeds_of(player)) :]
        if line not in on_cards
    ]


def worth_facts(position: Position, player: str) -> list[tuple[str, str]]:
    game = Game.of(position)
    total = game.score_of(position, player).total
    worth = "not known until more figures are copied" if total is None else dollars(total)
    return [(game.score_name, worth), *game.outlook(position, player)]


def player_text(position: Position, player: str) -> list[str]:
    notes = "".join(f" [{note}]" for note in standing(position, player))
    heading = f"{position.name(player)}: {dollars(position.cash(player))}{notes}"
    return [heading, *(f"- {line}" for line in possessions(position, player))]


def prices(position: Position) -> list[tuple[str, str]]:
    known = Game.of(position).prices(position)
    return [(price.name, dollars(price.dollars) if price.dollars else "unknown") for price in known]


def shared_text(position: Position) -> list[str]:
    """What belongs to no player: the kitty, the Bank's pieces and the board."""
    lines = [f"Kitty: {dollars(position.cash(KITTY))}"] if has_kitty(position) else []
    if limited := {
        item: position.held(BANK, item) for item, piece in position.pieces.items() if piece.supply
    }:
        lines.append(f"Bank: {bundle_words(position, limited)}")
    lines += Game.of(position).landmarks(position)
    return lines + [f"- {name} {price}" for name, price in prices(position)]


def has_kitty(position: Position) -> bool:
    return Game.of(position).has_kitty(position)


def table_text(position: Position) -> str:
    parts = [
        [Game.of(position).title],
        *(player_text(position, p) for p in position.players),
        shared_text(position),
    ]
    return "\n\n".join("\n".join(part) for part in parts)
