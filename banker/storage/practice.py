"""A practice game in progress, played by chance on a box of invented figures."""

import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from banker.box.invented import invented_box
from banker.engine.accounts import BANK, EVERYONE, KITTY
from banker.engine.action import Answers
from banker.engine.game import Game
from banker.engine.position import STRAIGHT_CITY, Position
from banker.errors import NotPosted
from banker.games.oneupmanship.board import TICKS
from banker.storage import data_folder
from banker.table import PRACTICE, Table
from ledger.failures import explained

Move = tuple[str, Answers]
_COLOURS_OF_PAWNS = ("Red", "Blue", "Green", "Gold")


def _one_of(chance: random.Random, moves: list[Move]) -> Move:
    return chance.choice(moves)


def _visit(
    position: Position, player: str, chance: random.Random, toll: Answers, verb: str
) -> Iterator[Move]:
    deed = chance.choice(list(position.box.deeds))
    owner = position.owner(deed)
    yield (
        ("buy", {"player": player, "deed": deed})
        if owner == BANK
        else (verb, {"player": player, "deed": deed, **toll})
    )
    for mine in position.deeds_of(player):
        if position.principal(mine.id):
            yield "lift", {"deed": mine.id}
        elif position.cash(player) > 600 and position.level(mine.id) < 5 and chance.random() < 0.4:
            yield "build", {"deed": mine.id}


def _gay_monopoly_turn(position: Position, player: str, chance: random.Random) -> Iterator[Move]:
    who = {"player": player}
    if position.status(player) == STRAIGHT_CITY:
        yield ("miss", who) if chance.random() < 0.7 else ("escape", {**who, "how": "roll"})
        return
    if chance.random() < 0.3:
        yield "salary", who
    yield from _visit(position, player, chance, {"dice": chance.randint(2, 12)}, "rent")
    if chance.random() < 0.2:
        yield _one_of(
            chance,
            [
                ("tax", {**who, "method": chance.choice(["flat", "percent"])}),
                ("manhipulation", {**who, "right": chance.choice(["yes", "no"])}),
                ("pay", {"from": EVERYONE, "to": player, "amount": 10, "reason": "card"}),
                ("straight-city", who),
            ],
        )


def _oneupmanship_turn(position: Position, player: str, chance: random.Random) -> Iterator[Move]:
    who = {"player": player}
    company = chance.choice(list(position.box.companies.values()))
    stock = {**who, "company": company.id}
    yield "tick", {"by": chance.choice(TICKS[1:-1])}
    if chance.random() < 0.3:
        yield "bonus", who
    if chance.random() < 0.25:
        yield from _visit(position, player, chance, {}, "lease")
    elif chance.random() < 0.6:
        yield "dividend", {**stock, "rate": chance.choice(company.dividends)}
        yield "buy-shares", {**stock, "count": chance.randint(2, 12)}
    else:
        yield _one_of(
            chance,
            [
                ("meeting", {**stock, "die": chance.randint(1, 3)}),
                ("sell-shares", {**stock, "count": "all", "when": "before-roll"}),
                ("pay", {"from": player, "to": KITTY, "amount": 200, "reason": "card"}),
                *((verb, who) for verb in ("buy-trophy", "tax", "broker-fee", "take-kitty")),
            ],
        )


def play_on(table: Table, entries: int, chance: random.Random) -> None:
    """Play turns until the ledger has that many entries. Nobody runs into debt, so the game goes on."""
    turn = _oneupmanship_turn if table.position.box.companies else _gay_monopoly_turn
    while table.head.number < entries:
        for player in table.position.players:
            for verb, answers in turn(table.position, player, chance):
                with suppress(NotPosted):
                    proposal = table.propose(verb, answers)
                    after = proposal.draft.position
                    if table.head.number < entries and not any(map(after.owes, after.players)):
                        table.post(proposal)


def practice_game(game: Game) -> Path:
    with explained(None, "The practice game could not be saved"):
        path = data_folder.new_game_path(game.id, "practice")
    box = invented_box(game.id)
    with Table.create(None, game, game.tokens[:4] or _COLOURS_OF_PAWNS, box=box, kind=PRACTICE) as table:
        for player, group in zip(table.position.players, list(box.groups.values())[::2], strict=False):
            for deed in group.deeds:
                table.act("buy", {"player": player, "deed": deed.id})
        play_on(table, 120, random.Random(3))
        table.ledger.save_as(path)
    return path
