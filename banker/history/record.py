"""Reading a game's entries as its history: which steps stand, and what became of each entry."""

from collections.abc import Callable, Iterable, Sequence

from banker.engine.proposal import CORRECT, OPENING, REDO, UNDO, VOID
from banker.errors import Refused
from banker.history import earlier_corrections
from banker.history.steps import FALLEN, IN_FORCE, REPLAYED, VOIDED, Step
from ledger.records import SIDE_EFFECT, Entry
from ledger.store import Link

UNDONE, CORRECTED, OVERRIDDEN = "undone", "corrected", "overridden"


class History:
    """What undoing and correcting have made of a game's entries.

    `links` are the entries that have a target, and `entry` fetches one by its number, up to `last`. Only
    corrections are read at once, so this is quick for a game of any length.
    """

    def __init__(self, links: Iterable[Link], entry: Callable[[int], Entry], last: int) -> None:
        self.last = last
        self._entry, self._links = entry, {link.number: link for link in sorted(links)}
        self._undone: set[int] = set()
        for _, action, target in self._links.values():
            if action in (UNDO, REDO):
                (self._undone.add if action == UNDO else self._undone.discard)(target)
        self._revised: dict[int, Step] = {}  # by origin
        for number, action, _ in self._links.values():
            if action in (VOID, CORRECT) and number not in self._undone:
                for step in self._revisions(entry(number)):
                    self._revised[step.origin] = step

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "History":
        links = (Link(entry.number, entry.action, entry.target) for entry in entries if entry.target)
        return cls(links, lambda number: entries[number - 1], len(entries))

    def _revisions(self, correction: Entry) -> Iterable[Step]:
        if REPLAYED in correction.answers:
            return map(Step.read, correction.answers[REPLAYED])
        return earlier_corrections.revisions(correction, self.step, self._sequel)

    def _sequel(self, number: int) -> Step | None:
        return self._revised.get(number) if number in self._links else None

    def step(self, number: int) -> Step:
        """The step of an entry; or for a correction, the step that it is of."""
        while link := self._links.get(number):
            number = link.target
        return self._revised.get(number) or Step.of(self._entry(number))

    def correctable(self, number: int) -> Step:
        """The step that an entry stands for. Refused if there is none to change."""
        if not 1 <= number <= self.last:
            raise Refused(f"There is no entry {number}.")
        step, link = self.step(number), self._links.get(number)
        if step.verb == OPENING:
            raise Refused("The opening cannot be changed: use pay, move, join or leave.")
        if link and link.action in (UNDO, REDO):
            raise Refused(f"Entry {number} only {link.action}es entry {link.target}: change that one.")
        if step.origin in self._undone:
            raise Refused(f"Entry {step.origin} was undone.")
        if step.state == VOIDED:
            raise Refused(f"Entry {step.origin} was voided: enter it again, or undo the void.")
        return step

    def revised(self, number: int) -> Step | None:
        """An action as it now is, if a correction has changed what it did or says."""
        step = None if number in self._links else self._revised.get(number)
        return step if step and not step.reads_as(Step.of(self._entry(number))) else None

    def fate(self, number: int) -> str:
        """What became of an entry that no longer stands as it was entered; otherwise empty."""
        if number in self._undone:
            return UNDONE
        step = self.revised(number)
        return "" if not step else VOIDED if step.state in (FALLEN, VOIDED) else CORRECTED

    def marks(self, entry: Entry) -> list[str]:
        return [word for word in (self.fate(entry.number), OVERRIDDEN * bool(entry.overridden)) if word]

    def words(self, entry: Entry) -> str:
        """An entry's sentence, and after it the corrected one, if that differs."""
        step = self.revised(entry.number)
        if not step or step.state or step.sentence == entry.description:
            return entry.description
        return f"{entry.description}. Now: {step.sentence}"

    def every_step(self, entries: Iterable[Entry]) -> list[Step]:
        """The steps of a game's entries in order, with those that have fallen away or been voided."""
        standing = (entry for entry in entries if entry.number not in self._undone)
        found = (self._revised.get(one.number) or (not one.target and Step.of(one)) for one in standing)
        return [step for step in found if step]

    def steps(self, entries: Iterable[Entry]) -> list[Step]:
        """The steps in force. Played in order, their transfers and facts give exactly the position."""
        in_force = (step for step in self.every_step(entries) if step.state == IN_FORCE)
        return [step for step in in_force if step.verb != SIDE_EFFECT or step.transfers or step.facts]
