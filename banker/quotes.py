"""A quote: what a filled form would do now, as one player may see it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from banker import accounts
from banker.accounts import BANK, BOX, CASH
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.forms import Form, Texts
from banker.engine.position import Position
from banker.engine.proposal import dry_run
from banker.errors import Needs, Refused, Unanswered
from banker.money import LIMIT
from banker.reports.statement import deed_words
from ledger.records import Transfer


@dataclass(frozen=True)
class Quote:
    """The outcome of a form. Two quotes with the same `terms` move the same things."""

    words: str  # the action's sentence; or why it has none
    terms: str = ""  # empty if it cannot be sent
    answers: Answers = field(default_factory=dict)
    draft: Draft | None = None
    verb: str = ""
    incomplete: bool = False  # a field has yet to be filled in

    @property
    def opens_debt(self) -> bool:
        return bool(self.draft and leave_owing(self.draft.transfers))


def leave_owing(transfers: Iterable[Transfer]) -> bool:
    """Whether they leave a bill owing, with no cash moved."""
    return any(accounts.is_debt(t.item) and accounts.is_debtor(t.credit, t.item) for t in transfers)


def with_rivals_cash_hidden(position: Position, player: str, texts: Texts) -> Position:
    """A position in which nothing turns on the others' cash. Each can pay, if on the board or giving cash."""
    giving = (rival for rival in position.in_game if texts.get(f"{rival} {CASH}", "").strip())
    able = {*position.everyone_but(player), *giving}
    rivals = (rival for rival in position.in_game if rival != player)
    return position.after(
        Transfer(BANK, rival, CASH, (LIMIT // 2 if rival in able else 0) - position.cash(rival))
        for rival in rivals
    )


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def _encumbered(draft: Draft) -> list[str]:
    """Each deed that would change hands with buildings or a mortgage, in words."""
    before, moved = draft.before, {transfer.item for transfer in draft.transfers}
    deeds = (deed for deed in before.deeds if accounts.title(deed.id) in moved)
    return [words for deed in deeds if (words := deed_words(before, deed)) != deed.name]


def quote(form: Form, texts: Texts, position: Position) -> Quote:
    try:
        answers = form.answers(position, texts)
        draft, sentence = dry_run(position, form.action.verb, answers)
    except Needs as needs:
        words = f"{form.action.summary(answers, position)}, once a figure is known ({needs.label})"
        return Quote(words, _digest(needs.figure), answers)
    except Refused as refusal:
        return Quote(str(refusal), incomplete=isinstance(refusal, Unanswered))
    # A deed's leaving the box is no term: its id depends on who copies a card first.
    moved = [transfer for transfer in draft.transfers if transfer.credit != BOX]
    deeds = (accounts.subject_of(one.item) for one in moved if accounts.kind_of(one.item) == "deed")
    terms = _digest([moved, [position.level(deed) for deed in deeds]])
    sentence += "".join(f" ({words})" for words in _encumbered(draft))
    return Quote(sentence, terms, answers, draft, form.action.verb)
