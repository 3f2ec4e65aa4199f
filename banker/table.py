"""A game in progress: its ledger and its position, kept in step."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from banker.actions.opening import opening
from banker.actions.seats import check_headcount
from banker.box.model import Box, SharedBox
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.facts import KIND
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.proposal import CORRECT, REDO, UNDO, VOID, Proposal, play, work_out
from banker.errors import NotPosted, Refused
from banker.games.catalogue import GAMES
from banker.history import corrections, invariants, undoing
from banker.history.record import History
from banker.history.steps import Step
from banker.memo import memoised
from banker.storage import backups, box_sync, remembered_boxes
from banker.storage.auctions import Auctions
from banker.storage.revision_log import Author
from ledger.failures import Busy, Damaged, LedgerError
from ledger.files import COMMAND_TIMEOUT, SCREEN_TIMEOUT
from ledger.records import Entry
from ledger.store import Ledger

# Whether a game updates the remembered box, has a box file of its own, or is only for practice.
REMEMBERING, OWN_BOX, PRACTICE = "remembering", "own-box", "practice"
_READ_THE_SHARED_BOX = ("add-deed", "copy-card", "update-box")
_RECENT = 250  # entries kept in memory: more than can be posted between two backups


class Stale(NotPosted):
    """Someone else posted first, and the action now comes out differently."""

    result = "refused"

    def __init__(self) -> None:
        super().__init__("The game has moved on, so this was worked out again.")


class Replaced(LedgerError):
    """The file is no longer the history that was open. `kept` is a backup of that history."""

    def __init__(self, message: str, kept: Path | None) -> None:
        super().__init__(message)
        self.kept = kept


class Table:
    """One open game: a ledger, and the position after its last entry.

    `propose` works an action out without storing anything, and `post` writes it. Other processes may post to
    the same file, so `post` first catches up with them.
    """

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.trouble = ""  # a fault that did not stop the last entry
        self._read_only = False
        try:
            with self.ledger.as_damage():
                self._load()
        except BaseException:
            ledger.close()
            raise

    def _load(self) -> None:
        ledger = self.ledger
        last = ledger.last_number()
        start, state = ledger.last_checkpoint(last)
        entries = ledger.entries(start - 2, last)
        self.recent = deque(entries, _RECENT)
        for entry in entries:
            if entry.number > start:
                state.apply(entry.transfers, entry.facts)
        if not self.recent or "game" not in state.facts:
            raise Damaged(f"{ledger.path} is damaged: it has no opening entry.")
        if state.facts["game"] not in GAMES:
            raise LedgerError(f"{ledger.path} holds a game that this Banker does not know.")
        self.identity = str(ledger.request_of(1))
        self.auctions = Auctions(self.identity)
        self.game = GAMES[state.facts["game"]]
        self.position = Position(self.game, state)
        if self.position.box.game != self.game.id:
            raise Damaged(f"{ledger.path} cannot be read: its box is damaged.")

    @classmethod
    def open(cls, path: Path, timeout: float = SCREEN_TIMEOUT) -> "Table":
        return cls(Ledger.open(path, timeout))

    @property
    def head(self) -> Entry:
        return self.recent[-1]

    @property
    def memo(self) -> dict[object, Any]:
        return self.position.memo

    @classmethod
    def create(
        cls,
        path: Path | None,
        game: Game,
        names: Sequence[str],
        settings: Mapping[str, int | str] | None = None,
        box: Box | None = None,
        kind: str | None = None,
    ) -> "Table":
        """Start a game in a new file; or in memory, if there is no path."""
        check_headcount(len(names))
        kind = kind or (OWN_BOX if box else REMEMBERING)
        first = opening(game, box or remembered_boxes.remembered_box(game.id), names, settings or {}, kind)
        table = cls(Ledger.in_memory(first))
        if table.shares_box:
            with suppress(LedgerError, OSError):  # its deeds then go by name
                remembered_boxes.note_new_game(table._author, table.position.box)
        if path is None:
            return table
        with table:
            table.ledger.save_as(path)
        return cls.open(path)

    @classmethod
    def for_box_editing(cls, game: Game) -> "Table":
        """A table with no players and no file, for editing the remembered box before a game."""
        return cls(
            Ledger.in_memory(opening(game, remembered_boxes.remembered_box(game.id), [], {}, REMEMBERING))
        )

    @property
    def began(self) -> datetime:
        """A game's one date: when it began, by the clock of the place where it was played."""
        return datetime.fromisoformat(self.ledger.entry(1).time)

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.ledger.close()

    @property
    def practice(self) -> bool:
        return self.position.get(KIND) == PRACTICE

    @property
    def shares_box(self) -> bool:
        """Whether the figures entered in this game go to the remembered box."""
        return self.position.get(KIND) == REMEMBERING

    def entries(self) -> list[Entry]:
        return self.ledger.entries(1, self.head.number)

    @memoised
    def history(self) -> History:
        """What undoing and correcting have made of the entries."""
        return History(self.ledger.links(self.head.number), self.ledger.entry, self.head.number)

    @memoised
    def steps(self) -> list[Step]:
        """Every action in force, as corrected."""
        return self.history().steps(self.ledger.history()[: self.head.number])

    def faults(self) -> list[str]:
        with self.ledger.as_damage():
            return invariants.faults(self.ledger, self.position)

    def refresh(self) -> bool:
        """Catch up with what other processes have posted. True if there was anything."""
        self._follow()
        return self._catch_up()

    def _follow(self) -> None:
        try:
            self.ledger.follow()
        except Busy:
            raise
        except LedgerError as error:
            raise self._replaced(str(error)) from error

    def _catch_up(self) -> bool:
        ledger, head = self.ledger, self.head
        if ledger.request_of(head.number) != head.request:
            other = "an older or different save" if ledger.request_of(1) == self.identity else "another game"
            raise self._replaced(f"{ledger.path} has been replaced by {other}.")
        if (last := ledger.last_number()) == head.number:
            return False
        position, entries = self.position.after(), ledger.entries(head.number + 1, last)
        for entry in entries:
            position.advance(entry.transfers, entry.facts)
        self.position = position
        self.recent.extend(entries)
        return True

    def _replaced(self, message: str) -> Replaced:
        path = None if self.practice else self.ledger.path
        return Replaced(message, path and backups.keep(self.identity, self.recent, path))

    def propose(self, verb: str, answers: Answers | None = None, *, override: bool = False) -> Proposal:
        answers = {key: answer for key, answer in (answers or {}).items() if answer is not None}
        draft = Draft(self.position)
        draft.shared_box = self.shared_box
        draft.earlier = partial(undoing.undo_stack, self.ledger, self.head)
        if verb != UNDO:
            draft.warn_if_over()
        parts: Sequence[Proposal] = ()
        if verb in (VOID, CORRECT):
            correction = corrections.Correction(self.ledger, self.history(), verb, answers, self.position)
            sentence, answers = work_out(draft, correction.run, override), correction.kept
        elif verb in (UNDO, REDO):
            run = undoing.Undoing(self.ledger, self.head, verb)
            sentence, parts = work_out(draft, run.run, override), run.parts
        else:
            for auction in self.auctions.open_in(self.position):
                auction.warn_if_outbid(draft, verb, answers)
            sentence = work_out(draft, lambda d: play(d, verb, answers), override)
        return Proposal(verb, answers, sentence, draft, self.head.number, parts=tuple(parts))

    @contextmanager
    def read_only(self) -> Iterator[None]:
        """Refuse every entry meanwhile."""
        self._read_only = True
        try:
            yield
        finally:
            self._read_only = False

    def post(self, proposal: Proposal, *, as_shown: bool = True) -> Entry:
        """Write a proposal, and return its last entry.

        A stale one is worked out again, and with `as_shown` must not differ.
        """
        if self._read_only:
            raise Refused("Nothing was entered.")
        self.trouble = ""
        if not (self.shares_box and box_sync.changes_in(proposal.draft.facts)):
            return self._write(proposal, as_shown)[0]
        with ExitStack() as lock:
            # Held from before the entry, so that two games cannot give one stand-in name to two deeds.
            holding = self._for_the_next_game(
                lambda: lock.enter_context(remembered_boxes.held(COMMAND_TIMEOUT))
            )
            last, written = self._write(proposal, as_shown, again=proposal.verb in _READ_THE_SHARED_BOX)
            for entry, position in written if holding else ():
                self._for_the_next_game(partial(self._sync_box, entry, position))
        return last

    def _write(
        self, proposal: Proposal, as_shown: bool, again: bool = False
    ) -> tuple[Entry, list[tuple[Entry, Position]]]:
        """Append a proposal. Returns the entry with its request, and each new entry with its position."""
        self._follow()
        with self.ledger.writing():
            self._catch_up()
            if number := self.ledger.number_of(proposal.request):
                return self.ledger.entry(number), []
            if again or proposal.base != self.head.number:
                fresh = self.propose(proposal.verb, proposal.answers, override=bool(proposal.draft.warnings))
                if as_shown and not fresh.same_as(proposal):
                    raise Stale
                proposal.draft.aside = fresh.draft.aside
                proposal = replace(fresh, request=proposal.request)
            *first, last = proposal.parts or [proposal]
            entry, written = self.head, []
            for part in (*first, replace(last, request=proposal.request)):
                entry = part.entry(*undoing.stacks_after(self.ledger, entry, part.verb))
                self.ledger.append(entry)
                self.ledger.checkpoint(entry.number, part.draft.position.state)
                written.append((entry, part.draft.position))
        self.position = proposal.draft.position
        self.recent.extend(entry for entry, _ in written)
        self.auctions.close_sold(entry, self.position)
        return entry, written

    @cached_property
    def _author(self) -> Author:
        first = Position(self.game, self.ledger.state_after(1))
        return Author(self.identity, frozenset(first.box.deeds))

    def shared_box(self) -> SharedBox:
        if not self.shares_box:
            return SharedBox(Box({}))
        return remembered_boxes.shared_box(self._author, self.position.box)

    def _sync_box(self, entry: Entry, position: Position) -> None:
        if box_sync.changes_in(entry.facts):
            target = self.ledger.entry(entry.target) if entry.target else None
            box_sync.sync_box(self._author, position, entry, target)

    def users_of_figures(self, before: Position) -> list[int]:
        """The entries that were worked out from a figure which has been mended since that position."""
        return list(corrections.users_of_figures(self.ledger, self.steps(), before, self.position))

    def _for_the_next_game(self, work: Callable[[], object]) -> bool:
        """Do work on the remembered box. The entry matters more, so a failure only sets `trouble`."""
        try:
            work()
        except (Refused, LedgerError, OSError) as error:
            self.trouble = f"This game has the figure, but the next one will not: {error}"
            return False
        return True

    def act(self, verb: str, answers: Answers | None = None, *, override: bool = False) -> Entry:
        return self.post(self.propose(verb, answers, override=override), as_shown=False)
