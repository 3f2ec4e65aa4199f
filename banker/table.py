"""A game in progress: its ledger and its position, kept in step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from banker import audit, home, undoing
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
from ledger.errors import Damaged, LedgerError, explained
from ledger.records import Entry
from ledger.store import Ledger

# Whether a game teaches the remembered box, has a box file of its own, or is only for practice.
REMEMBERING, OWN_BOX, PRACTICE = "remembering", "own-box", "practice"
GAME_OVER = "The game is over."


class Stale(NotPosted):
    """Someone else posted first, and the action now comes out differently."""

    result = "refused"

    def __init__(self, fresh: Proposal) -> None:
        super().__init__("The game has moved on, so this was worked out again.")
        self.fresh = fresh


class Table:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.trouble = ""  # a fault that did not stop the last entry
        try:
            with explained(ledger.path, f"{ledger.path} cannot be read"):
                self.head = ledger.entry(ledger.last_number())
                state = ledger.state_after(self.head.number)
                if state.facts["game"] not in GAMES:
                    raise LedgerError(f"{ledger.path} holds a game that this Banker does not know.")
                self.game = GAMES[state.facts["game"]]
                self.position = Position(self.game, state)
                if self.position.box.game != self.game.id:
                    raise Damaged(f"{ledger.path} cannot be read: its box is damaged.")
        except BaseException:
            ledger.close()
            raise

    @classmethod
    def open(cls, path: Path) -> "Table":
        return cls(Ledger.open(path))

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
        home.forget_backup(path)  # it would be of another game that once had this name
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
        return audit.faults(self.ledger, self.position)

    def refresh(self) -> bool:
        """Catch up with what other processes have posted. True if there was anything."""
        last = self.ledger.last_number()
        if last <= self.head.number:
            return False
        position, entries = self.position.after(), self.ledger.entries(self.head.number + 1, last)
        for entry in entries:
            position.advance(entry.transfers, entry.facts)
        self.position, self.head = position, entries[-1]
        return True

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
        with self.ledger.writing():
            self.refresh()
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
        self.position, self.head, self.trouble = proposal.draft.position, entry, ""
        if self.position.fact("kind") == REMEMBERING:
            self.trouble = home.remember_figures(self.position.box, entry.facts)
        return entry

    def act(self, verb: str, answers: Answers | None = None, *, override: bool = False) -> Entry:
        return self.post(self.propose(verb, answers, override=override), as_shown=False)
