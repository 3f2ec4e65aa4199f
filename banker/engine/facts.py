"""Facts by name and type. A fact is whatever the ledger keeps that is not conserved, such as a status.

The names are part of the file format. Each game declares its own beside its rules.
"""

from typing import Generic, NamedTuple, Self, TypeVar

T_co = TypeVar("T_co", covariant=True)
BOX_FACT = "box:"  # then the path of a figure
PLAYING, OUT = "playing", "out"


class Key(NamedTuple, Generic[T_co]):
    """A fact's name, type and default."""

    name: str
    default: T_co

    def of(self, subject: str) -> Self:
        """The fact about one player or deed."""
        return self._replace(name=f"{self.name}:{subject}")


GAME = Key("game", "")
KIND = Key("kind", "")  # whether its figures go to the remembered box
WINNER = Key[str | None]("winner", None)
ENDED = Key("ended", False)
DEADLINE = Key[str | None]("deadline", None)
PAUSED = Key[str | None]("paused", None)
BREAKS = Key("breaks", 0)  # in seconds

SETTING = Key[int | str | None]("setting", None)  # of a setting's key
ALLOWED = Key("allowed", False)  # of a rule, which the table has set aside

# Of a player
NAME = Key("name", "")
STATUS = Key("status", PLAYING)
MISSES = Key("misses", 0)  # failed tries at getting out of a status
PLACE = Key("place", 0)  # once they are out

# Of a deed
SPOT = Key[int | None]("spot", None)
AUCTION = Key("auction", False)
FROM_THE_BOX = Key("from-the-box", False)  # it was taken from the remembered box
