"""Seeing an action through: ask what is missing, show what is forbidden, post, and go back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from banker.accounts import kind_of
from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.proposal import Proposal
from banker.engine.questions import Answer
from banker.errors import Concern, Needs, Refused, Unanswered, Warned
from banker.money import signed
from banker.preview import Preview, preview
from banker.short_game import start_waiting_clock
from banker.table import Stale
from banker.words import listed
from screens.kit.cells import Cell, Row, button, grid, note, paragraph
from screens.kit.colours import DANGER, KEY, PRIMARY, QUIET, Look
from screens.sheets.base.asking import question_sheet
from screens.sheets.base.deed_picker import wrong_figure
from screens.sheets.base.forecasts import forecast_rows
from screens.sheets.base.losses import losses
from screens.sheets.base.missing import ask_figure, enter_button
from screens.sheets.base.sheet import Sheet, figure_row, sum_rows
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.session import Session


@dataclass(frozen=True)
class Flow:
    """One action on its way to being posted, with its answers so far.

    Call it to start. It is immutable, so going back a sheet goes back an answer.
    """

    session: Session
    verb: str
    answers: Answers
    stay: BaseSheet | None = None  # where to end up; the home screen otherwise
    confirm: bool = False  # unless a question is asked, whose answer is then the commit
    ask: Sequence[str] = ()  # optional questions to ask all the same
    then: Callable[[Proposal], object] | None = None
    accepted: Sequence[Concern] = ()
    request: str = ""  # the id of the request that it answers, which its entry then carries
    remarks: Sequence[str] = ()  # to show before it is confirmed
    check: Callable[[], object] = tuple  # may refuse, at the last moment
    remedies: Callable[[], Sequence[Cell]] = tuple  # other ways on, to offer before it is confirmed

    def __call__(self) -> None:
        if key := next((key for key in self.ask if key not in self.answers), None):
            self.ask_for(key)
            return
        try:
            proposal = self.session.table.propose(self.verb, self.answers, override=bool(self.accepted))
        except Unanswered as unanswered:
            self.ask_for(unanswered.key)
        except Warned as warned:
            if warned.unchecked:
                self._ask_figure(warned.unchecked)
            else:
                self.session.open(Review(self, warned.warnings))
        except Needs as needs:
            self._ask_figure(needs)
        else:
            draft = proposal.draft
            if draft.unchecked:
                self._ask_figure(draft.unchecked)
            elif self.confirm or {*draft.warnings, *draft.cautions} - set(self.accepted):
                self.session.open(Review(self))
            else:
                self._post(proposal)

    @property
    def preview(self) -> Preview:
        return preview(self.session.table, self.verb, self.answers)

    def _ask_figure(self, needs: Needs) -> None:
        ask_figure(self.session, needs, self, why=self.summary)

    def button(
        self, text: str, detail: str = "", look: Look = KEY, name: str = "", width: int = 0, hotkey: str = ""
    ) -> Cell:
        return replace(button(text, self, detail, look, name=name, width=width, hotkey=hotkey), commits=True)

    def answered(self, key: str, answer: Answer) -> None:
        replace(self, answers={**self.answers, key: answer}, confirm=False)()

    def ask_for(self, key: str) -> None:
        def would_do(answer: Answer) -> Preview:
            return preview(self.session.table, self.verb, {**self.answers, key: answer})

        question = self.session.table.game.actions[self.verb].question(key)
        sheet = question_sheet(self.session, question, self.answers, partial(self.answered, key), would_do)
        sheet.subtitle = self.summary
        self.session.open(sheet)

    @property
    def summary(self) -> str:
        """The action and who and what it is about, for a sheet that asks one more thing."""
        table = self.session.table
        action = table.game.actions.get(self.verb)
        return action.summary(self.answers, table.position) if action else "A correction"

    def _post(self, proposal: Proposal) -> None:
        session, before = self.session, self.session.table.position
        self.check()
        try:
            start_waiting_clock(session.table, proposal)
            session.table.post(replace(proposal, request=self.request or proposal.request))
        except (Stale, Warned) as changed:
            self.check()
            session.open(Review(replace(self, accepted=())))
            session.notice = str(changed)
            return
        finally:
            session.drop_what_has_gone(before)
        session.posted(before, self.stay)
        if self.then:
            self.then(proposal)


def priced_row(flow: Flow, label: str, payer: str = "") -> Row:
    """The commit button of a sheet that builds up its answers, beside what it would do."""
    shown = flow.preview
    words = (
        note(" ".join(warning.sentence for warning in shown.warnings), shown.words, "warn")
        if shown.warnings
        else note(shown.words, "; ".join(shown.briefly(payer)) if payer else "")
    )
    gain, look = shown.gain(payer), KEY if isinstance(shown.problem, Refused) else PRIMARY
    return Row([words, flow.button(label, signed(gain) if gain else "", look, width=16, hotkey="enter")])


class Review(Sheet):
    """A proposal to confirm or cancel, with its working and the rules that it would break."""

    def __init__(self, flow: Flow, warnings: Sequence[Concern] = ()) -> None:
        super().__init__(flow.session)
        self.flow, self.cancel = flow, flow.session.back
        self._warnings = warnings  # all there is to show while a figure is still unknown

    @property
    def preview(self) -> Preview:
        return self.flow.preview

    @property
    def warnings(self) -> Sequence[Concern]:
        found = self.preview.warnings if self.preview.proposal else self._warnings
        return [warning for warning in found if warning not in self.flow.accepted]

    def heading(self) -> tuple[str, str]:
        title = "Is that right?" if self.preview.cautions else "Check, then confirm"
        return "Against the rules" if self.warnings else title, "Nothing is entered yet"

    def outcome(self) -> Position | None:
        return self.preview.after

    def tools(self) -> Sequence[Cell]:
        """A button to mend the deed's card, because a mistyped figure shows here first."""
        deed = self.flow.answers.get("deed")
        return [wrong_figure(self.session, [deed])] if deed and isinstance(deed, str) else ()

    def reasons(self) -> Iterable[Row]:
        concerns = (concern.sentence for concern in (*self.warnings, *self.preview.cautions))
        for sentence in (*self.flow.remarks, *concerns):
            yield from paragraph(sentence, "warn", bold=True)

    def _what_it_does(self) -> Iterable[Row]:
        """Its sentence, beside the one amount that it is about, if it has one."""
        draft, words = self.preview.draft, self.preview.words
        gains = [abs(gain) for player in self.position.players if (gain := self.preview.gain(player))]
        if draft and draft.headline:
            return [*paragraph(words, bold=True), figure_row(draft.headline.amount, draft.headline.label)]
        single = len(set(gains)) == 1 and len(gains) <= 2 and self.flow.verb not in self.table.game.ruin_verbs
        return [figure_row(gains[0], words)] if single else paragraph(words, bold=True)

    def body(self) -> Iterable[Row]:
        yield from [*self.reasons(), *self._what_it_does()]
        yield from grid(self.flow.remedies(), 22)
        if not self.preview.proposal:
            return
        for sentence in losses(self.preview.proposal):
            yield from paragraph(sentence)
        yield from sum_rows(self.preview.proposal.draft.working)
        if self.flow.verb not in self.table.game.ruin_verbs:
            yield from forecast_rows(self.position, self.preview)

    def _allow(self, rules: Iterable[str], go: Flow) -> None:
        for rule in rules:
            self.table.act("allow", {"rule": rule})
        go()

    def foot(self) -> Iterable[Row]:
        go = replace(
            self.flow, confirm=False, accepted=(*self.flow.accepted, *self.warnings, *self.preview.cautions)
        )
        commit = (
            go.button("Do it anyway", look=DANGER)
            if self.warnings
            else go.button("Confirm", look=PRIMARY, hotkey="enter")
        )
        if isinstance(needs := self.preview.problem, Needs) and not self.warnings:  # nothing to confirm yet
            commit = enter_button(self.session, needs, hotkey="enter")
        cells = [button("Cancel", self.cancel, look=QUIET), commit]
        rules = dict.fromkeys(kind_of(warning.rule) for warning in self.warnings)
        if rules and rules.keys() <= self.table.game.house_rules.keys():
            words = listed(self.table.game.house_rules[rule] for rule in rules)
            always = button("Allow it all game", partial(self._allow, rules, go), words)
            cells.insert(1, replace(always, commits=True))
        return self.button_rows(cells, stretch="verdict")
