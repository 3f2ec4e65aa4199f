"""An itemised sum. A line whose figure is unknown makes the total unknown; it never counts as $0."""

from collections.abc import Callable
from dataclasses import dataclass, field

from banker.errors import Needs

Line = tuple[str, int | None]


@dataclass
class Worth:
    lines: list[Line] = field(default_factory=list)
    gaps: list[Needs] = field(default_factory=list)  # one for each unknown line

    def add(self, label: str, amount: int | Callable[[], int]) -> None:
        try:
            self.lines.append((label, amount() if callable(amount) else amount))
        except Needs as needs:
            self.lines.append((label, None))
            self.gaps.append(needs)

    @property
    def missing(self) -> Needs | None:
        return self.gaps[0] if self.gaps else None

    @property
    def known(self) -> int:
        return sum(amount for _, amount in self.lines if amount)

    @property
    def total(self) -> int | None:
        return None if self.missing else self.known

    def exact(self) -> int:
        if self.missing:
            raise self.missing
        return self.known
