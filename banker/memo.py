"""Keeping a result for as long as the position that it was worked out from."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast


class HasMemo(Protocol):
    """A position; or a table, whose memo is that of its position."""

    @property
    def memo(self) -> dict[object, Any]: ...


H = TypeVar("H", bound=HasMemo)
P = ParamSpec("P")
T = TypeVar("T")


def memoised(function: Callable[Concatenate[H, P], T]) -> Callable[Concatenate[H, P], T]:
    """Decorate a function of a position or a table, so that it runs once for each position."""

    @wraps(function)
    def kept(subject: H, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if (key := (function, repr((args, kwargs)))) not in subject.memo:
            subject.memo[key] = function(subject, *args, **kwargs)
        return cast(T, subject.memo[key])

    return kept
