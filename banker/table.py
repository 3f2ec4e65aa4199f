"""A game in progress: its ledger and its position, kept in step."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from banker import audit, backups, home, undoing
from banker.action import Answers
from banker.actions.seats import check_headcount
from banker.box.model import Box
from banker.corrections import Correction
from banker.draft import Draft
from banker.errors import NotPosted
from banker.game import Game
from banker.games.catalogue import GAMES
from banker.opening import opening
from banker.position import Position
from banker.proposal import CORRECT, REDO, UNDO, VOID, Proposal, play, work_out
from ledger.errors import Busy, Damaged, LedgerError
from ledger.files import BRIEF
from ledger.records import Entry
from ledger.store import Ledger

# Whether a game teaches the remembered box, has a box file of its own, or is only for practice.
REMEMBERING, OWN_BOX, PRACTICE = "remembering", "own-box", "practice"
GAME_OVER = "The game is over."
_RECENT = 250  # entries kept in memory: more than can be posted between two backups


class Stale(NotPosted):
    """Someone else posted first, and the action now comes out differently."""

    result = "refused"

    def __init__(self, fresh: Proposal) -> None:
        super().__init__("The game has moved on, so this was worked out again.")
        self.fresh = fresh


class Replaced(LedgerError):
    """The file is no longer the history that was open. `kept` is a backup of that history."""

    def __init__(self, message: str, kept: Path | None) -> None:
        super().__init__(message)
        self.kept = kept


class Table:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.trouble = ""  # a fault that did not stop the last entry
        try:
            with self.doubting():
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
        self.game = GAMES[state.facts["game"]]
        self.position = Position(self.game, state)
        if self.position.box.game != self.game.id:
            raise Damaged(f"{ledger.path} cannot be read: its box is damaged.")

    @classmethod
    def open(cls, path: Path, patience: float = BRIEF) -> "Table":
        return cls(Ledger.open(path, patience))

    @contextmanager
    def doubting(self) -> Iterator[None]:
        """For reading what is stored. Format 1 has no seals, so its damage may first show as nonsense."""
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            if self.ledger.sealed:
                raise
            raise Damaged(f"{self.ledger.path} is damaged: one of its records makes no sense.") from error

    @property
    def head(self) -> Entry:
        return self.recent[-1]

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
        """With no path, the game is kept in memory."""
        check_headcount(len(names))
        kind = kind or (OWN_BOX if box else REMEMBERING)
        first = opening(game, box or home.remembered_box(game.id), names, settings or {}, kind)
        table = cls(Ledger.in_memory(first))
        if path is None:
            return table
        with table:
            table.ledger.save_as(path)
        return cls.open(path)

    @classmethod
    def workbench(cls, game: Game) -> "Table":
        """No players and no file: for editing the remembered box before a game."""
        return cls(Ledger.in_memory(opening(game, home.remembered_box(game.id), [], {}, REMEMBERING)))

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.ledger.close()

    @property
    def practice(self) -> bool:
        return bool(self.position.fact("kind") == PRACTICE)

    def entries(self) -> list[Entry]:
        return self.ledger.entries(1, self.head.number)

    def faults(self) -> list[str]:
        with self.doubting():
            return audit.faults(self.ledger, self.position)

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
        if self.position.over and verb != UNDO:
            draft.warn(GAME_OVER)
        if verb in (VOID, CORRECT):
            changes = answers.get("changes", {}) if verb == CORRECT else None
            correction = Correction(self.ledger, answers["entry"], changes)
            sentence, answers = work_out(draft, correction.run, override), correction.kept
        elif verb in (UNDO, REDO):
            rule = undoing.undo if verb == UNDO else undoing.redo
            sentence = work_out(draft, lambda d: rule(d, self.ledger, self.head), override)
        else:
            sentence = work_out(draft, lambda d: play(d, verb, answers), override)
        return Proposal(verb, answers, sentence, draft, self.head.number)

    def post(self, proposal: Proposal, *, as_shown: bool = True) -> Entry:
        """Write one entry. A stale proposal is worked out again, and with `as_shown` must not differ."""
        self._follow()
        with self.ledger.writing():
            self._catch_up()
            if number := self.ledger.number_of(proposal.request):
                return self.ledger.entry(number)
            if proposal.base != self.head.number:
                fresh = self.propose(proposal.verb, proposal.answers, override=bool(proposal.draft.warnings))
                if as_shown and not fresh.same_as(proposal):
                    raise Stale(fresh)
                proposal = replace(fresh, request=proposal.request)
            entry = proposal.entry(*undoing.stacks_after(self.ledger, self.head, proposal.verb))
            self.ledger.append(entry)
            self.ledger.checkpoint(entry.number, proposal.draft.position.state)
        self.position, self.trouble = proposal.draft.position, ""
        self.recent.append(entry)
        if self.position.fact("kind") == REMEMBERING:
            self.trouble = home.remember_figures(self.position.box, entry.facts)
        return entry

    def act(self, verb: str, answers: Answers | None = None, *, override: bool = False) -> Entry:
        return self.post(self.propose(verb, answers, override=override), as_shown=False)
