"""The ways an action can fail to post. None of them writes anything."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field


class NotPosted(Exception):
    """The base of every reason why an action did not post. `result` names it in an action line's reply."""

    result: str


class Refused(NotPosted):
    """The action or input is impossible or malformed."""

    result = "refused"


@contextmanager
def at(place: str) -> Iterator[None]:
    """Say where in a file a refusal is about."""
    try:
        yield
    except Refused as error:
        shown = "".join(c if c.isprintable() else "\ufffd" for c in place)
        raise Refused(f"{shown}: {error}") from None


class Unchanged(Refused):
    """A correction that would alter nothing."""


class Unanswered(Refused):
    """A question is still open. The app asks it; the command line refuses."""

    def __init__(self, message: str, key: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Concern:
    """A warning or a caution. It is known by its rule, whatever its sentence now says."""

    rule: str
    sentence: str = field(compare=False)
    decisive: bool = field(default=False, compare=False)  # a win, or a claim to one, has not been earned


class Warned(NotPosted):
    """The action is against a rule. The table may do it anyway."""

    result = "warned"

    def __init__(self, warnings: Sequence[Concern], unchecked: "Needs | None" = None) -> None:
        super().__init__(" ".join(warning.sentence for warning in warnings))
        self.warnings = tuple(warnings)
        self.unchecked = unchecked  # a figure that might add another warning


class Needs(NotPosted):
    """A box figure is unknown."""

    result = "needs"

    def __init__(self, figure: str, label: str, suggestion: int | None = None, instead: str = "") -> None:
        hint = f" (an unconfirmed source says {suggestion})" if suggestion else ""
        other = f" (or {instead}, if the deed gives a flat rent)" if instead else ""
        super().__init__(f"{label} is not known yet{hint}: record the figure {figure}{other}.")
        self.figure = figure
        self.subject, _, self.key = figure.rpartition(".")
        self.label = label
        self.suggestion = suggestion
        self.instead = instead
