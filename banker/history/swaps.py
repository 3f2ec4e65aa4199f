"""Correcting an action whose two parties were entered the wrong way round."""

from collections.abc import Mapping

from banker.engine.action import Action
from banker.engine.questions import Who
from ledger.records import Json


def swapped(action: Action, answers: Mapping[str, Json], first: str, second: str) -> dict[str, Json]:
    """The answers that change when two parties change places."""
    other, changes = {first: second, second: first}, {}
    for question in action.questions:
        if isinstance(question, Who) and (was := answers.get(question.key)):
            now = [other.get(one, one) for one in was] if isinstance(was, list) else other.get(str(was), was)
            if now != was:
                changes[question.key] = now
    return changes
