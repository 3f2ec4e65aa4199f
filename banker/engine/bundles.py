"""Bundles: cash, pieces and deeds that change hands together."""

import re
from collections.abc import Mapping
from typing import Protocol

from banker import accounts
from banker.accounts import BANK, CASH, KITTY
from banker.box.model import Deed
from banker.engine.draft import Bundle, Draft
from banker.engine.facts import AUCTION
from banker.engine.position import Position
from banker.errors import Refused
from banker.money import dollars, in_range, read_number
from banker.words import capitalised, counted, fold, listed, quoted, unknown


class Named(Protocol):
    """Anything that has a name, such as a deed."""

    @property
    def name(self) -> str: ...


def find(what: str, text: str, subjects: Mapping[str, Named]) -> str:
    """The id of the subject that a text gives by id or by name."""
    if fold(text) in subjects:
        return fold(text)
    for key, subject in subjects.items():
        if fold(subject.name) == fold(text):
            return key
    raise unknown(what, text, subjects)


def countable(position: Position) -> dict[str, str]:
    """The items that come in numbers, by the word that an action line uses."""
    return {CASH: CASH, **{piece.word: item for item, piece in position.pieces.items() if piece.word}}


def read_bundle(text: str, position: Position) -> dict[str, int]:
    bundle: dict[str, int] = {}
    words = countable(position)
    # The comma in cash:1,250 is not a separator; no id is all digits.
    for part in re.split(r",(?!\d+\s*(?:,|$))", text):
        word, colon, count = part.partition(":")
        if not part.strip():
            continue
        if colon:
            if fold(word) not in words:
                raise unknown("item", word, words)
            item = words[fold(word)]
            bundle[item] = in_range(bundle.get(item, 0) + read_number(count))
        elif fold(word) in words and fold(word) not in position.box.deeds:
            raise Refused(f"Say how many, as in {fold(word)}:2.")
        else:
            item = accounts.title(find("deed", word, position.box.deeds))
            if item in bundle:
                raise Refused(f"{quoted(word)} is listed twice.")
            bundle[item] = 1
    return bundle


def deeds_in(position: Position, bundle: Bundle) -> list[Deed]:
    return [deed for key, deed in position.box.deeds.items() if accounts.title(key) in bundle]


def item_words(position: Position, item: str, quantity: int) -> str:
    kind, subject = accounts.kind_of(item), accounts.subject_of(item)
    deed = position.box.deeds[subject].name if subject in position.box.deeds else subject
    if kind == "deed":
        return deed
    if kind == "mortgage":
        return f"a {dollars(quantity)} mortgage on {deed}"
    if accounts.is_liability(item):
        return f"a {dollars(quantity)} {'debt' if accounts.is_debt(item) else kind}"
    if item == CASH:
        return dollars(quantity)
    # A keeper's name may have been forgotten since.
    piece = position.pieces.get(item) or position.pieces[kind]
    return counted(quantity, piece.one, piece.many)


def item_noun(position: Position, item: str) -> str:
    """An item's name with no quantity, as a heading."""
    if not (piece := position.pieces.get(item)):
        return "Cash" if item == CASH else item_words(position, item, 1)
    words = piece.many or f"{piece.one}s"
    return words if accounts.subject_of(item) else capitalised(words)


def bundle_words(position: Position, bundle: Bundle) -> str:
    return listed(item_words(position, item, quantity) for item, quantity in bundle.items())


def holdings(position: Position, holder: str) -> dict[str, int]:
    """Everything a holder could hand over."""
    items = [*countable(position).values(), *(accounts.title(d.id) for d in position.deeds_of(holder))]
    return {item: free for item in items if (free := position.free(holder, item)) > 0}


def require(draft: Draft, holder: str, bundle: Bundle) -> None:
    """Refuse unless the holder could hand over all of the bundle."""
    position = draft.position
    for item, quantity in bundle.items():
        free = position.free(holder, item)
        if accounts.kind_of(item) == "deed":
            if not free:
                raise Refused(f"{draft.subject(holder)} does not hold {item_words(position, item, 1)}.")
        elif holder != BANK and free < quantity and not (item == CASH and draft.stands):
            have, want = item_words(position, item, free), item_words(position, item, quantity)
            raise Refused(f"{draft.subject(holder)} has {have} to give, not {want}.")


def hand_over(draft: Draft, giver: str, receiver: str, bundle: Bundle) -> None:
    """Transfer a bundle. A mortgage follows its deed; a deed returns to the Bank clear and bare."""
    require(draft, giver, bundle)
    if receiver == KITTY and set(bundle) - {CASH}:
        raise Refused(f"{draft.subject(KITTY)} holds only cash.")
    for item, quantity in bundle.items():
        draft.transfer(giver, receiver, item, quantity)
    for deed in deeds_in(draft.position, bundle):
        draft.transfer(receiver, giver, accounts.mortgage(deed.id), draft.position.principal(deed.id))
        draft.set(AUCTION.of(deed.id), None)
        if receiver == BANK:
            draft.game.set_level(draft, deed, 0)
