"""JSON: the whole game, exact. Its keys are public: see docs/exports.md."""

import json

from banker.reports.snapshot import snapshot
from exports.books import Books

VERSION = 1


def render(books: Books) -> bytes:
    position = books.position
    accounts = dict.fromkeys([*position.players, *(total.account for total in books.trial_balance)])
    game = {
        "format": "banker-game",
        "version": VERSION,
        "game": books.game.id,
        "settings": position.settings,
        "box": position.box.flat,
        "accounts": {account: books.labels.account(account) for account in accounts},
        "position": snapshot(position),
        "balances": [
            {"account": total.account, "item": total.item, "quantity": total.balance}
            for total in books.trial_balance
            if total.balance
        ],
        "entries": [
            {
                "entry": entry.number,
                "time": entry.time,
                "action": entry.action,
                "description": entry.description,
                "now": (step := books.history.revised(entry.number)) and step.stored(),
                "answers": entry.answers,
                "working": entry.working,
                "overridden": entry.overridden,
                "target": entry.target,
                "marks": books.history.marks(entry),
                "transfers": [transfer._asdict() for transfer in entry.transfers],
                "facts": [fact._asdict() for fact in entry.facts],
            }
            for entry in books.entries
        ],
    }
    return (json.dumps(game, ensure_ascii=False) + "\n").encode()
