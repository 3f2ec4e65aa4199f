"""Long work as a generator, so that it can be shown, and stopped, between one file and the next."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias, TypeVar, cast

T = TypeVar("T")


class Progress(NamedTuple):
    """How many files have been dealt with."""

    done: int
    total: int

    def __str__(self) -> str:
        return f"{self.done:,} of {self.total:,} files"


Work: TypeAlias = Generator[Progress, None, T]


def finish(work: Work[T], report: Callable[[Progress], object] = lambda _: None) -> T:
    """Do all of some work, and return its result."""
    while True:
        try:
            report(next(work))
        except StopIteration as end:
            return cast(T, end.value)
