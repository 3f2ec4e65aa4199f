"""Vegas, Do or Die, and the six contests."""

from banker.accounts import BANK, KITTY
from banker.actions.figures import record_in_box
from banker.actions.payments import ANYONE, charge_parties
from banker.box.model import Figure
from banker.engine.action import action
from banker.engine.bundles import bundle_words, deeds_in, hand_over
from banker.engine.draft import Bundle, Draft
from banker.engine.position import Position
from banker.engine.questions import PLAYER, Choice, Items, Number, Who, several
from banker.errors import Refused
from banker.games.oneupmanship.contents import CONTESTS, PAYER, PAYERS
from banker.games.oneupmanship.market.companies import read_payer, stock_box
from banker.money import dollars
from banker.words import listed


def _check_bettors(draft: Draft, bettors: list[str]) -> None:
    if len(set(bettors)) < len(bettors):
        raise Refused("Nobody can be in the same bet twice.")
    for bettor in bettors:
        draft.warn_if_owing(bettor)
        draft.caution_if_off_board(bettor)


@action(
    "vegas",
    PLAYER,
    Number("stake", "The stake", money=True),
    several(Who("against", "Against whom?", (BANK,))),
    Who("winner", "Who won?", (BANK,)),
)
def vegas(draft: Draft, player: str, stake: int, against: list[str], winner: str) -> str:
    bettors = [player, *against]
    _check_bettors(draft, bettors)
    if BANK in against and len(against) > 1:
        raise Refused("A bet is against the Bank alone, or against players.")
    if winner not in bettors:
        raise Refused(f"{draft.subject(winner)} is not in this bet.")
    for bettor in bettors:
        if bettor != BANK and (cash := draft.position.cash(bettor)) < stake and not draft.stands:
            raise Refused(f"{draft.name(bettor)} has {dollars(cash)}, and cannot stake {dollars(stake)}.")
    if winner == BANK:
        draft.spend(player, KITTY, stake)
        return f"{draft.name(player)} lost {dollars(stake)} in Vegas, which went to {draft.name(KITTY)}"
    losers = [bettor for bettor in bettors if bettor != winner]
    for loser in losers:
        draft.spend(loser, winner, stake)
    return f"{draft.name(winner)} won {dollars(stake * len(losers))} from {draft.names(losers)} in Vegas"


@action(
    "do-or-die",
    Who("winner", "Who won?"),
    several(Who("loser", "Who lost?")),
    several(Items("stake", "What did they stake?", "loser")),
    title="Do or Die",
)
def do_or_die(draft: Draft, winner: str, losers: list[str], stakes: list[Bundle]) -> str:
    if len(losers) != len(stakes):
        raise Refused("Each loser needs one stake.")
    _check_bettors(draft, [winner, *losers])
    won = []
    for loser, stake in zip(losers, stakes, strict=True):
        warn_of_mortgages(draft, stake)
        hand_over(draft, loser, winner, stake)
        won.append(f"{bundle_words(draft.position, stake)} from {draft.name(loser)}")
    return f"{draft.name(winner)} won {listed(won)} at Do or Die"


def warn_of_mortgages(draft: Draft, bundle: Bundle) -> None:
    for deed in deeds_in(draft.position, bundle):
        if draft.position.principal(deed.id):
            draft.warn(
                f"mortgaged-deal:{deed.id}",
                f"The mortgage on {deed.name} must be lifted before it changes hands.",
            )


@action(
    "contest",
    Choice("game", "Which contest?", {key: contest.name for key, contest in CONTESTS.items()}),
    Who("winner", "Who won?", ANYONE),
    Who("loser", "Who pays?", ANYONE),
)
def contest(draft: Draft, game: str, winner: str, loser: str) -> str:
    draft.caution_if_off_board(winner, loser)
    return f"{charge_parties(draft, loser, winner, CONTESTS[game].prize)} for {CONTESTS[game].name}"


def payer_of(position: Position, game: str) -> str | None:
    """Who pays for a contest of two: one of `PAYERS`, or None until the rulebook or the table has said."""
    return CONTESTS[game].payer or stock_box(position).payers.get(game)


def record_payer(draft: Draft, game: str, value: Figure) -> str:
    record_in_box(draft, f"contests.{game}.{PAYER}", payer := read_payer(game, value))
    return f"{CONTESTS[game].name} is paid by {PAYERS[payer]}"
