"""The first entry of a game: its box, its settings, its players and their cash."""

from collections.abc import Mapping, Sequence

from banker import accounts
from banker.accounts import BANK, BOX, KITTY
from banker.actions.deed_board import lay_out_deeds
from banker.actions.figures import record_in_box
from banker.actions.seats import take_seat
from banker.box.model import Box
from banker.engine.draft import Draft
from banker.engine.facts import GAME, KIND, SETTING
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import OPENING, Proposal
from ledger.records import Entry, State


def opening(
    game: Game, box: Box, names: Sequence[str], settings: Mapping[str, int | str], kind: str
) -> Entry:
    draft = Draft(Position(game, State()))
    draft.set(GAME, game.id)
    draft.set(KIND, kind)
    for key, setting in game.settings.items():
        draft.set(SETTING.of(key), settings.get(key, setting.default))
    for path, value in box.flat.items():
        record_in_box(draft, path, value)
    lay_out_deeds(draft)
    supply = {item: piece.supply for item, piece in draft.position.pieces.items() if piece.supply}
    for item, quantity in {**supply, **dict.fromkeys(map(accounts.title, box.deeds), 1)}.items():
        draft.transfer(BOX, BANK, item, quantity)
    players = [take_seat(draft, name) for name in names]
    draft.spend(BANK, KITTY, draft.position.setting(game.kitty_start))
    return Proposal(OPENING, {}, f"{game.title} began with {draft.names(players)}", draft, 0).entry(
        None, None
    )


def spare_token_note(game: Game, players: int) -> str:
    """A remark for a table with more players than the box has tokens."""
    return (
        f"The box is made for {game.seats} players, so bring a spare token." if players > game.seats else ""
    )
