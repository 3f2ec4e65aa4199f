"""A quote: the preview of a filled form, with the words and the terms that its player agrees to."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from banker import accounts
from banker.accounts import BANK, BOX, CASH
from banker.auction import Auction
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.forms import Form, Texts
from banker.engine.position import Position
from banker.errors import Needs, Refused
from banker.money import LIMIT, read_number
from banker.preview import Preview
from banker.reports.statement import deed_words
from ledger.records import Transfer

UNPRICED = "unpriced"  # the terms while a figure is unknown, whichever it is


@dataclass(frozen=True)
class Quote:
    """What a player is shown of a form. Two quotes with the same `terms` move the same things."""

    preview: Preview
    words: str  # the action's sentence; or why it has none
    terms: str = ""  # empty if it cannot be sent
    answers: Answers = field(default_factory=dict)


def refusal(problem: Refused) -> Quote:
    return Quote(Preview(None, problem), str(problem))


def with_rivals_cash_hidden(position: Position, player: str, texts: Texts) -> Position:
    """A position in which nothing turns on the others' cash. Each can pay, if on the board or giving cash."""

    def assumed(rival: str) -> int:
        with suppress(Refused):  # unless the form asks them for an amount
            return max(read_number(texts.get(f"{rival} {CASH}", ""), 0, LIMIT), LIMIT // 2)
        return LIMIT // 2 if rival in position.everyone_but(player) else 0

    rivals = (rival for rival in position.in_game if rival != player)
    return position.after(Transfer(BANK, one, CASH, assumed(one) - position.cash(one)) for one in rivals)


def _terms(draft: Draft) -> str:
    # A deed's leaving the box is no term: its id depends on who copies a card first.
    moved = [transfer for transfer in draft.transfers if transfer.credit != BOX]
    deeds = (accounts.subject_of(one.item) for one in moved if accounts.kind_of(one.item) == "deed")
    levels = [draft.before.level(deed) for deed in deeds]
    return hashlib.sha256(repr([moved, levels]).encode()).hexdigest()[:16]


def _encumbered(draft: Draft) -> list[str]:
    """Each deed that would change hands with buildings or a mortgage, in words."""
    before, moved = draft.before, {transfer.item for transfer in draft.transfers}
    deeds = (deed for deed in before.deeds if accounts.title(deed.id) in moved)
    return [words for deed in deeds if (words := deed_words(before, deed)) != deed.name]


def quote(form: Form, texts: Texts, position: Position, auctions: Iterable[Auction] = ()) -> Quote:
    try:
        answers = form.answers(position, texts)
    except Refused as problem:
        return refusal(problem)
    shown = Preview.of(position, form.action.verb, answers, auctions)
    if isinstance(needs := shown.problem, Needs):
        words = f"{form.action.summary(answers, position)}, once a figure is known ({needs.label})"
        return Quote(shown, words, UNPRICED, answers)
    if not (draft := shown.draft):
        return Quote(shown, shown.words)
    return Quote(
        shown, shown.words + "".join(f" ({one})" for one in _encumbered(draft)), _terms(draft), answers
    )
