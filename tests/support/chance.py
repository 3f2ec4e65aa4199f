"""Random answers to any action's questions, sensible often enough that the game gets somewhere."""

import pytest

from banker.accounts import BANK
from banker.engine import questions
from banker.engine.bundles import holdings
from banker.errors import NotPosted

_RARE = {
    "end",
    "win",
    "leave",
    "remove-deed",
    "bankrupt",
    "ladder",
    "add-deed",
    "rename",
    "join",
    "status",
    "allow",
}


def _bundle(chance, position, holder):
    held = holdings(position, holder or BANK)
    if holder == BANK:
        held |= {
            "cash": 3000,
            **{item: 3 for item, piece in position.pieces.items() if piece.word and ":" not in item},
        }
    items = chance.sample(sorted(held), min(len(held), chance.randint(1, 3)))
    return {item: chance.randint(1, held[item]) for item in items}


def answer(chance, position, question, holder=None):
    if isinstance(question, questions.Who):
        return chance.choice(question.options(position))
    if isinstance(question, questions.Choice):
        return chance.choice(list(question.choices(position)) or ["nothing"])
    if isinstance(question, questions.Items):
        return _bundle(chance, position, holder)
    if isinstance(question, questions.Numeric):
        if isinstance(question, questions.NumberOrWord) and chance.random() < 0.3:
            return question.word
        most = chance.choice([60, 900, 6000] if question.money else [1, 5, 40])
        return chance.randint(max(question.least, -most), max(min(question.most, most), question.least))
    if question.prompt == "What is it from now on?":
        return chance.choice(["yes", "no", "less-redemption", "deed-and-building", "alone", 3, 400, 9000])
    if question.key == "value":
        return chance.randint(1, 900)
    if question.key == "figure":
        return chance.choice(["price", "price", "size", "name"])
    if question.prompt == "Which figure?" and position.box.deeds:
        deed = chance.choice(list(position.box.deeds.values()))
        return f"{deed.id}.{chance.choice(position.box.keys_of(deed))}"
    return chance.choice(["rent", "card", "Di", "Éd", "=2*2", "[b]"])


def move(chance, table):
    position, actions, roll = table.position, table.game.actions, chance.random()
    if roll < 0.1 or (position.over and roll < 0.5):
        return chance.choice(["undo", "undo", "redo"]), {}
    if roll < 0.25:
        entry = table.ledger.entry(chance.randint(max(1, table.head.number - 12), table.head.number))
        action = actions.get(table.history().step(entry.number).verb)
        if roll < 0.16 or not action:
            return "void", {"entry": entry.number}
        plain = [question for question in action.questions if not question.repeats]
        changes = {q.key: answer(chance, position, q, BANK) for q in chance.sample(plain, min(len(plain), 1))}
        return "correct", {"entry": entry.number, "changes": changes if roll < 0.24 else {}}
    return action_move(chance, table)


def action_move(chance, table):
    position, actions = table.position, table.game.actions
    verb = chance.choices(list(actions), [0.25 if verb in _RARE else 1 for verb in actions])[0]
    answers = {}
    for question in actions[verb].questions:
        if not question.optional or chance.random() < 0.5:
            holder = answers.get(getattr(question, "holder", ""))
            one = answer(chance, position, question, holder[0] if isinstance(holder, list) else holder)
            answers[question.key] = [one] if question.repeats else one
    return verb, answers


def awkward_move(chance, table):
    """Charity, debts, the kitty and endings, which are where corrections are hard; and corrections."""
    position, who = table.position, {"player": chance.choice(table.position.players)}
    sides = chance.sample([*position.players, BANK, "kitty", "everyone"], 2)
    pay = (
        "pay",
        {"from": sides[0], "to": sides[1], "amount": chance.choice([500, 1000, 9000]), "reason": "card"},
    )
    entry = {"entry": chance.randint(max(1, table.head.number - 15), table.head.number)}
    moves = [pay] * 6 + [("settle", who), ("take-kitty", who), ("void", entry), ("void", entry), ("undo", {})]
    moves += [
        ("correct", {**entry, "changes": changes}) for changes in (who, {"amount": pay[1]["amount"] // 2})
    ] * 2
    if "doubles" in table.game.actions:
        moves += [("bankrupt", who), ("doubles", {}), ("doubles", {}), ("bonus", who)]
    for needy in (player for player in position.players if position.status(player) == "charity"):
        moves += [("pay", {"from": needy, "to": BANK, "amount": 500}), ("doubles", {}), ("void", entry)] * 5
    if chance.random() < 0.04:
        return "end", {}
    return chance.choice(moves) if chance.random() < 0.7 else move(chance, table)


def attempt(chance, table, choose=move):
    """The entry, or None when the move was not posted."""
    try:
        return table.act(*choose(chance, table), override=chance.random() < 0.6)
    except NotPosted:
        return None


def seeds(values, always=1):
    """Seeds or sizes for `parametrize`, of which all but the first run only with --long."""
    return [pytest.param(seed, marks=[pytest.mark.long] * (at >= always)) for at, seed in enumerate(values)]
