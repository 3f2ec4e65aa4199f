"""Stopping a game, and who stands where."""

from banker.actions.debts import warn_of_debts_to_players
from banker.engine.action import action
from banker.engine.draft import Draft, Rules
from banker.engine.facts import ENDED, PLACE, WINNER
from banker.engine.position import Position
from banker.engine.questions import Who, optional
from banker.engine.worth import WorkingLine, Worth
from banker.money import dollars


def declare(draft: Draft, winner: str | None) -> None:
    """End the game, with a winner or, for None, in a tie."""
    draft.set(ENDED, True)
    draft.set(WINNER, winner)


def standings(position: Position) -> list[tuple[int | None, str, Worth]]:
    """Each player's place and score: the winner, the others by worth, then the last to go out.

    Equals share a place. While one contender's worth is unknown, no contender has a place, and they stay in
    seat order.
    """
    scores = {player: Rules.of(position).score_of(position, player) for player in position.players}
    contenders = [player for player in position.in_game if player != position.winner]
    unranked = contenders if len(contenders) > 1 and any(scores[p].missing for p in contenders) else []

    def rank(player: str) -> tuple[bool, int, int]:
        worth = 0 if player in unranked else scores[player].known
        return player != position.winner, position.get(PLACE.of(player)), -worth

    order = sorted(map(rank, position.players))
    return [
        (None if player in unranked else order.index(rank(player)) + 1, player, scores[player])
        for player in sorted(position.players, key=rank)
    ]


@action("end", optional(Who("winner", "Whom does the table name the winner?")), title="Ending the game")
def end(draft: Draft, winner: str | None) -> str:
    position = draft.position
    for player in position.in_game:
        warn_of_debts_to_players(draft, player)
    if winner:
        declare(draft, winner)
        return f"The game was ended, and the table named {draft.name(winner)} the winner"
    scores = {player: draft.game.score_of(position, player).exact() for player in position.in_game}
    draft.working += [WorkingLine(draft.name(player), score) for player, score in scores.items()]
    best = max(scores.values())
    richest = [player for player, score in scores.items() if score == best]
    declare(draft, richest[0] if len(richest) == 1 else None)
    outcome = "won with" if position.winner else "tied at"
    return f"The game was ended: {draft.names(richest)} {outcome} {dollars(best)}"
