"""Purchasing and selling stock, meetings and dividends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from banker.accounts import BANK, subject_of
from banker.actions.payments import require_two_parties
from banker.engine.action import action
from banker.engine.bundles import hand_over, item_words, require
from banker.engine.draft import Bundle, Draft
from banker.engine.facts import Key
from banker.engine.position import Position
from banker.engine.questions import PLAYER, Choice, Items, Number, NumberOrWord, Who, optional, several
from banker.errors import Refused
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market.board import landing, lowest_price, price
from banker.games.oneupmanship.market.companies import COMPANY, stock_box
from banker.money import dollars
from banker.words import listed

BEFORE_ROLL, FORCED = "before-roll", "forced"
# Of a player and a company: the landing on which it last happened.
HAD_DIVIDEND = Key[int | None]("had-dividend", None)
# That landing, and the shares held before the first purchase since.
BOUGHT = Key[Sequence[int]]("bought", (-1, 0))
RATE = Number("rate", "The dividend on the space", money=True)
_SELLER = Who("from", "From whom?", (BANK,))
_WHEN = Choice(
    "when",
    "When are they sold?",
    {BEFORE_ROLL: "Before the roll, at the board price", FORCED: "Forced, at the lowest price"},
)


def most_affordable(position: Position, player: str, company: str, seller: str = BANK, spent: int = 0) -> int:
    """The most shares that a player can buy from a seller. `spent` is already meant for other shares."""
    most = max(position.cash(player) - spent, 0) // price(position, company)
    return most if seller == BANK else min(most, position.held(seller, shares(company)))


def sale_price(position: Position, company: str, when: str) -> int:
    return (lowest_price if when == FORCED else price)(position, company)


def value_of(position: Position, counts: Mapping[str, int], when: str = BEFORE_ROLL) -> int:
    """The value of some shares, given by company: at the board price, or at that of a forced sale."""
    return sum(count * sale_price(position, company, when) for company, count in counts.items())


def enough_to_raise(position: Position, player: str, company: str, amount: int) -> int:
    """The fewest shares whose forced sale brings in the amount, or all that the player has."""
    return min(-(-amount // lowest_price(position, company)), position.held(player, shares(company)))


def _had_dividend(position: Position, player: str, company: str) -> bool:
    """Whether a player has had this company's dividend on this landing."""
    return position.get(HAD_DIVIDEND.of(player).of(company)) == landing(position)


def _held_before_buying(position: Position, player: str, company: str) -> int | None:
    """The shares that a player held before buying on this landing. None if they have bought none."""
    when, held = position.get(BOUGHT.of(player).of(company))
    return min(held, position.held(player, shares(company))) if when == landing(position) else None


def _note_purchase(draft: Draft, player: str, company: str) -> None:
    if _held_before_buying(draft.position, player, company) is None:
        held = draft.before.held(player, shares(company))
        draft.set(BOUGHT.of(player).of(company), [landing(draft.position), held])


def _holding(draft: Draft, player: str, company: str) -> int:
    held = draft.position.held(player, shares(company))
    if not held:
        raise Refused(
            f"{draft.name(player)} has no {stock_box(draft.position).companies[company].name} shares."
        )
    return held


def _deal_words(draft: Draft, company: str, count: int, each: int) -> str:
    holding = item_words(draft.position, shares(company), count)
    return f"{holding} at {dollars(each)} for {dollars(count * each)}"


def _by_company(bundle: Bundle) -> dict[str, int]:
    return {subject_of(item): count for item, count in bundle.items()}


def _buy(draft: Draft, player: str, company: str, count: int, seller: str) -> str:
    draft.caution_if_off_board(player)
    hand_over(draft, seller, player, {shares(company): count})
    each = price(draft.position, company)
    draft.spend(player, seller, count * each)
    _note_purchase(draft, player, company)
    return _deal_words(draft, company, count, each) + (
        "" if seller == BANK else f" from {draft.name(seller)}"
    )


@action(
    "buy-shares", PLAYER, COMPANY, NumberOrWord("count", "How many shares?", word="max"), optional(_SELLER)
)
def buy_shares(draft: Draft, player: str, company: str, count: int | str, seller: str | None) -> str:
    require_two_parties(player, seller := seller or BANK)
    draft.warn_if_owing(player)  # before a price may turn out to be unknown
    if isinstance(count, str):
        most = most_affordable(draft.position, player, company, seller)
        if draft.stands and not most:
            raise Refused(f"{draft.name(player)} could have bought none.")
        count = most or 1  # with too little for even one, trying for one gives the right refusal
    return f"{draft.name(player)} bought {_buy(draft, player, company, count, seller)}"


@action(
    "wild-card",
    PLAYER,
    several(_SELLER),
    several(Items("shares", "Which shares?", "from", only="shares")),
    title="Wild Card",
)
def wild_card(draft: Draft, player: str, sellers: list[str], baskets: list[Bundle]) -> str:
    if len(sellers) != len(baskets):
        raise Refused("Each seller needs one list of shares.")
    lots = []
    for seller, basket in zip(sellers, baskets, strict=True):
        require_two_parties(player, seller)
        require(draft, seller, basket)
        lots += [(company, count, seller) for company, count in _by_company(basket).items()]
    draft.warn_if_owing(player)
    cost = sum(count * price(draft.position, company) for company, count, _ in lots)
    if cost > (cash := draft.position.cash(player)) and not draft.stands:
        raise draft.unaffordable(player, cash, cost)
    return (
        f"{draft.name(player)} bought {listed([_buy(draft, player, *lot) for lot in lots])} on the Wild Card"
    )


def _sell(draft: Draft, player: str, counts: Mapping[str, int], when: str) -> str:
    if draft.stands:  # it sells those that are now held; with none, it is refused below
        held = {key: min(count, draft.position.held(player, shares(key))) for key, count in counts.items()}
        counts = {key: count for key, count in held.items() if count} or counts
    require(draft, player, {shares(company): count for company, count in counts.items()})
    if when != FORCED and draft.position.owes(player):
        draft.warn(
            "forced-sale", f"{draft.name(player)} owes money, and a sale to pay it fetches the lowest price."
        )
    lots = []
    for company, count in counts.items():
        each = sale_price(draft.position, company, when)
        draft.transfer(player, BANK, shares(company), count)
        draft.spend(BANK, player, count * each)
        lots.append(_deal_words(draft, company, count, each))
    return f"{draft.name(player)} {'had to sell' if when == FORCED else 'sold'} {listed(lots)}"


@action("sell-shares", PLAYER, COMPANY, NumberOrWord("count", "How many shares?", word="all"), _WHEN)
def sell_shares(draft: Draft, player: str, company: str, count: int | str, when: str) -> str:
    return _sell(
        draft, player, {company: _holding(draft, player, company) if isinstance(count, str) else count}, when
    )


@action(
    "sell-stock",
    PLAYER,
    Items("shares", "Which shares?", "player", only="shares"),
    _WHEN,
    optional(several(replace(COMPANY, key="all", prompt="Which are sold out?", on_demand=True))),
    title="Selling stock",
)
def sell_stock(draft: Draft, player: str, basket: Bundle, when: str, whole: list[str] | None) -> str:
    """`whole` marks the counts that were all of a holding, which a replay counts again."""
    counts = _by_company(basket)
    if draft.original and whole:
        posted = draft.original.as_posted()
        for company in whole:
            if counts.get(company) == posted.held(player, shares(company)):  # or else it has been corrected
                counts[company] = draft.position.held(player, shares(company)) or counts[company]
    return _sell(draft, player, counts, when)


def _earning_shares(draft: Draft, player: str, company: str, on: int) -> int:
    """The shares that earn a dividend. If `on` was the holding before buying, it follows a correction."""
    if not draft.original or on != _held_before_buying(draft.original.as_posted(), player, company):
        return on
    held = _held_before_buying(draft.position, player, company)
    if held == 0:
        raise Refused(f"{draft.name(player)} held none of those shares before that landing.")
    return held or _holding(draft, player, company)


def _caution_of_dividend(draft: Draft, player: str, company: str, rate: int, held: int) -> None:
    position = draft.position
    name, firm = draft.name(player), stock_box(position).companies[company].name
    if _had_dividend(position, player, company):
        draft.caution("one-dividend", f"{name} has had a dividend from {firm} on this landing.")
    elif (before := _held_before_buying(position, player, company)) is not None and held > before:
        bought = f"{name} has bought {firm} shares on this landing"
        draft.caution("new-shares", f"{bought}, and only the {before:,} held before earn this dividend.")
    elif last := next((entry for entry in draft.earlier() if entry.action not in ("tick", "row")), None):
        same = {"player": player, "company": company, "rate": rate}
        if last.action == "dividend" and same.items() <= last.answers.items():
            words = f"{name} has just had this very dividend, and only the indicator has moved since."
            draft.caution("one-dividend", words)


@action("dividend", PLAYER, COMPANY, RATE, optional(Number("on", "On how many shares?")))
def dividend(draft: Draft, player: str, company: str, rate: int, on: int | None) -> str:
    held = _earning_shares(draft, player, company, on) if on else _holding(draft, player, company)
    require(draft, player, {shares(company): held})
    draft.caution_if_off_board(player)
    _caution_of_dividend(draft, player, company, rate, held)
    return pay_dividend(draft, player, company, rate, held)


def pay_dividend(draft: Draft, player: str, company: str, rate: int, held: int) -> str:
    draft.spend(BANK, player, held * rate)
    draft.set(HAD_DIVIDEND.of(player).of(company), landing(draft.position))
    holding = item_words(draft.position, shares(company), held)
    return f"{draft.name(player)} drew a {dollars(held * rate)} dividend on {holding} at {dollars(rate)}"


@action(
    "meeting", PLAYER, COMPANY, Number("die", "What did the die show?", most=6), title="Shareholder Meeting"
)
def meeting(draft: Draft, player: str, company: str, die: int) -> str:
    position, item = draft.position, shares(company)
    draft.warn_if_owing(player)
    draft.caution_if_off_board(player)
    draft.spend(player, BANK, entry := price(position, company))
    _note_purchase(draft, player, company)
    draft.transfer(BANK, player, item, 1)
    draft.transfer(BANK, player, item, won := position.held(player, item) * die)
    return (
        f"{draft.name(player)} paid {dollars(entry)} for a share at the "
        f"{stock_box(position).companies[company].name} meeting, rolled {die} and received {won:,} more"
    )
