"""Voiding or correcting an old entry. Every later step is played again, and the difference is posted."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from banker import accounts
from banker.accounts import CASH
from banker.engine.action import Answers
from banker.engine.draft import Draft
from banker.engine.facts import BOX_FACT
from banker.engine.position import Position
from banker.engine.proposal import CORRECT
from banker.engine.questions import Number
from banker.errors import NotPosted, Refused, Unchanged
from banker.history.figures import mended, paths_written, with_todays_names
from banker.history.invariants import impossibilities
from banker.history.record import History
from banker.history.replay import Replay, lend
from banker.history.steps import FALLEN, IN_FORCE, REPLAYED, VOIDED, Step, netted
from banker.money import LIMIT
from banker.words import counted
from ledger.records import OWN, REPLAYS, REVERSAL, SIDE_EFFECT, Fact, Json
from ledger.store import Ledger

FALLS = "falls"  # the rule of the warning that a later entry falls away
_ENTRY = Number("entry", "Which entry?")


def _is_cash_settlement(step: Step) -> bool:
    return step.verb == "settle" and "gives" not in step.answers


def _raises_money(step: Step, player: str) -> bool:
    """Whether a step is a player's sale, mortgage, deal or bankruptcy."""
    if step.verb in ("settle", "bankrupt"):
        return step.answers["player"] == player and not _is_cash_settlement(step)
    gives = any(one.item != CASH and not accounts.is_debt(one.item) for one in step.transfers)
    return gives and any((one.debit, one.item) == (player, CASH) for one in step.transfers)


class Correction:
    """A void or a correction, ready to be worked out into a draft.

    Its answers are the `entry`, and for a correction its `changes`, or none to use today's figures. `void`
    lists entries to void with it, and `also` entries to work out with today's figures.
    """

    def __init__(
        self, ledger: Ledger, history: History, verb: str, answers: Answers, today: Position
    ) -> None:
        def step(number: Json) -> Step:
            return history.correctable(_ENTRY.check(number, today))

        changes, voided, also = answers.get("changes", {}), answers.get("void", []), answers.get("also", [])
        if not (isinstance(changes, dict) and isinstance(voided, list) and isinstance(also, list)):
            raise Refused("changes takes an answer for each key, and void and also take lists of entries.")
        self._target = step(answers.get("entry"))
        # By origin: the changed answers, or None to void it.
        self._edits: dict[int, Answers | None] = {step(number).origin: {} for number in also}
        self._edits |= {step(number).origin: None for number in voided}
        self._edits[self._target.origin] = changes if verb == CORRECT else None
        self._steps, self._number = history.every_step(ledger.history()[: history.last]), history.last + 1
        self._ledger, self._replay = ledger, Replay(ledger, today)
        self._revised: list[tuple[Step, Step]] = []  # each step that changes, as it was and as it is now
        self.kept: dict[str, Json] = {**answers, "edition": 3}  # the answers that its entry keeps

    def run(self, draft: Draft) -> str:
        if paths_written(self._target):
            self._take_in_users_of_figures(draft.before)
        self._play(draft)
        edited = ((old, new) for old, new in self._revised if old.origin in self._edits)
        if all((old.does, old.answers) == (new.does, new.answers) for old, new in edited):
            raise Unchanged(f"Entry {self._target.origin} would come out the same.")
        lent = self._lend_what_is_short()
        self._post_the_difference(draft)
        self._report(draft)
        self.kept[REPLAYED] = [new.stored() for _, new in self._revised]
        return self._sentence() + (lent and f"; {lent}")

    def _play(self, draft: Draft) -> None:
        first, self._revised = min(self._edits), []
        for old in self._steps:
            new = old if old.origin < first else self._next(draft, old)
            if new is not old and new != old:
                self._revised.append((old, new))
            self._replay.advance(old, new)

    def _take_in_users_of_figures(self, today: Position) -> None:
        """Correcting a figure's entry mends that figure, so entries before it may have to follow too."""
        self._play(Draft(today))
        final = self._replay.now
        earlier = [step for step in self._steps if step.origin < self._target.origin]
        self._edits = {
            user: {} for user in users_of_figures(self._ledger, earlier, today, final)
        } | self._edits
        facts = [Fact(BOX_FACT + path, value, None) for path, value in mended(today.box, final.box).items()]
        self._replay = Replay(
            self._ledger, today.after((), (fact for fact in facts if fact.value is not None))
        )

    def _next(self, draft: Draft, old: Step) -> Step:
        replay = self._replay
        if old.origin in self._edits:
            if (changes := self._edits[old.origin]) is None:
                return old.without_rows(VOIDED)
            if changes:
                return self._changed(draft, old, changes)
            return replay.again(old, replay.todays_figures(old))
        new = replay.again(old)
        spared = (one for one in replay.was.players if replay.was.owes(one) and not replay.now.owes(one))
        if new.state == IN_FORCE and any(_raises_money(new, player) for player in spared):
            draft.forced.append(new.origin)
            words = f"The slip forced entry {new.origin}, which stands: {new.sentence}."
            draft.caution(f"forced:{new.origin}", words)
        return new

    def _changed(self, draft: Draft, old: Step, changes: Answers) -> Step:
        """The corrected step. It is refused, or warned of, for what would have stopped it at the time."""
        replay = self._replay
        answers = {key: answer for key, answer in {**old.answers, **changes}.items() if answer is not None}
        for player in set(draft.position.players) - set(replay.now.players):
            if player in answers.values():
                raise Refused(f"{draft.name(player)} had not joined at entry {old.origin}.")
        then = with_todays_names(replay.now, draft.before, old)
        changed = replace(replay.with_mended_figures(old), answers=answers)
        new, own = replay.work_out(changed, then, stands=False)
        accepted = list(draft.warnings)
        with suppress(NotPosted):
            accepted += replay.work_out(old, replay.was)[1].warnings
        draft.warnings += (warning for warning in own.warnings if warning not in accepted)
        draft.cautions += () if own.unchecked else own.cautions
        draft.working, draft.unchecked = own.working, own.unchecked
        return new

    def _lend_what_is_short(self) -> str:
        draft = Draft(self._replay.now)
        said = lend(draft, lambda _: LIMIT)
        if draft.transfers:
            lent = {one.credit: one.quantity for one in draft.transfers if accounts.is_debt(one.item)}
            nothing = Step(self._number, SIDE_EFFECT, {"lent": lent}, said)
            self._revised.append((nothing, new := replace(nothing, transfers=tuple(draft.transfers))))
            self._replay.advance(nothing, new)
        return said

    def _post_the_difference(self, draft: Draft) -> None:
        was, now, draft.target = self._replay.was, self._replay.now, self._target.origin
        for old, new in self._revised:
            for row in netted([*new.transfers, *(transfer.reversed() for transfer in old.transfers)]):
                draft.transfer(*row[:4], f"{REPLAYS}{new.origin}")
        asserted = {fact.name for _, new in self._revised for fact in new.facts}
        for name in {**was.state.facts, **now.state.facts}:
            if was.fact(name) != now.fact(name):
                draft.record(name, now.fact(name), OWN if name in asserted else REVERSAL)
        for problem in impossibilities(draft.position):
            raise Refused(f"That would leave the books unsound. {problem}")

    def _report(self, draft: Draft) -> None:
        """List the other steps that come out differently, and warn of those that fall away."""
        for old, new in self._revised:
            if new.verb == SIDE_EFFECT or new.reads_as(old):
                continue
            if new.origin != self._target.origin:
                draft.changed[new.origin] = "" if new.state else new.sentence
            if (old.state, new.state) == (IN_FORCE, FALLEN) and not _is_cash_settlement(new):
                draft.warn(f"{FALLS}:{new.origin}", f"Entry {new.origin} falls away: {old.sentence}.")

    def _sentence(self) -> str:
        edited = {new.origin: new for _, new in self._revised if new.origin in self._edits}
        step = edited.get(self._target.origin) or next(iter(edited.values()))
        more = len(edited) - 1
        others = f", and {counted(more, 'other entry', 'other entries')}" if more else ""
        return f"{'Voided' if step.state else 'Corrected'} entry {step.origin}{others}: {step.sentence}"


def users_of_figures(
    ledger: Ledger, history: Sequence[Step], before: Position, today: Position
) -> Iterator[int]:
    """The entries that were worked out from a figure which has been mended since `before`."""
    replay, figures = Replay(ledger, today), mended(before.box, today.box)
    for step in history:
        own, known = paths_written(step), replay.now.box.flat if step.origin > 1 else {}
        if step.verb != SIDE_EFFECT and any(path in known and path not in own for path in figures):
            given: Mapping[str, Json] = {path: value for path, value in figures.items() if path not in own}
            with suppress(NotPosted):
                if replay.again(step, {**replay.figures_of(step), **given}).does != step.does:
                    yield step.origin
        replay.advance(step, step)
