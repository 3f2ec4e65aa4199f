"""A practice game in progress, played by chance on a box of invented figures."""

import random
from contextlib import suppress
from pathlib import Path

from banker.engine.game import Game
from banker.errors import NotPosted
from banker.storage import data_folder
from banker.storage.boxes import invented_box
from banker.table import PRACTICE, Table
from ledger.failures import translate_errors

_COLOURS_OF_PAWNS = ("Red", "Blue", "Green", "Gold")


def play_on(table: Table, entries: int, chance: random.Random) -> None:
    """Play turns until the ledger has that many entries. Nobody runs into debt, so the game goes on."""
    while table.head.number < entries:
        for player in table.position.players:
            for verb, answers in table.game.practice_turn(table.position, player, chance):
                with suppress(NotPosted):
                    proposal = table.propose(verb, answers)
                    after = proposal.draft.position
                    if table.head.number < entries and not any(map(after.owes, after.players)):
                        table.post(proposal)


def practice_game(game: Game) -> Path:
    with translate_errors(None, "The practice game could not be saved"):
        path = data_folder.new_game_path(game.id, "practice")
    box = invented_box(game.id)
    with Table.create(
        None, game, list(game.tokens)[:4] or _COLOURS_OF_PAWNS, box=box, kind=PRACTICE
    ) as table:
        for verb, answers in table.game.practice_opening(table.position):
            table.act(verb, answers)
        play_on(table, 120, random.Random(3))
        table.ledger.save_as(path)
    return path
