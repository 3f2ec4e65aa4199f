"""One random game on two tables: one is right, and the other has slips that are mended at the end."""

import random
import re
from itertools import chain

from banker.accounts import BANK, KITTY, title
from banker.engine.questions import Items
from banker.errors import NotPosted, Refused
from banker.history.corrections import users_of_figures
from banker.history.figures import mends_a_figure
from banker.history.steps import values_of
from banker.reports.snapshot import snapshot
from tests.support.chance import action_move, answer
from tests.support.games import GM, OU, new_table

SLIPS = ("any answer", "an extra zero", "a wrong figure")


def _proposal(table, verb, answers):
    try:
        proposal = table.propose(verb, answers, override=True)
    except NotPosted:
        return None
    return None if any(warning.decisive for warning in proposal.draft.warnings) else proposal


def _debtors(proposal):
    before, after = proposal.draft.before, proposal.draft.position
    return {player for player in after.players if after.owes(player) > before.owes(player)}


def _new_names(proposal):
    """A deed takes its id from its name, so twins that differ here would speak of different ones."""
    known = proposal.draft.before.fact
    return {name for name in values_of(proposal.draft.facts) if name.endswith(".name") and not known(name)}


def _has_users(table, proposal):
    """Whether it changes a figure that was used, which the right table too would have to mend."""
    changes = mends_a_figure(proposal.draft.facts)
    return changes and any(
        users_of_figures(table.ledger, table.steps(), table.position, proposal.draft.position)
    )


class Twins:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.kind, game = SLIPS[seed % 3], (GM, OU)[seed // 3 % 2]
        settings = {"jackpot": "yes"} if game == GM and self.chance.random() < 0.3 else {}
        self.right, self.wrong = (new_table(game, "Ann", "Bo", "Cy", "Flo", **settings) for _ in range(2))
        self.most = self.chance.randint(1, 3)
        self.slips = []  # each one's entry and the right answer; or its figure and the right value
        self.slipped_on = set()  # verbs, each with the key of the answer
        self.since = set()  # the verbs that were entered after a slip

    def both(self, verb, answers, mistyped=None):
        """A move is made only where it is the same choice at both tables."""
        right = _proposal(self.right, verb, answers)
        wrong = _proposal(self.wrong, verb, answers | (mistyped or {}))
        in_cash = verb == "settle" and "gives" not in answers and not mistyped
        if wrong and in_cash and not self.right.position.owes(answers["player"]):
            return self.wrong.post(wrong)  # of a debt that only a slip had opened
        if right and _has_users(self.right, right):
            return None
        if right and wrong and _debtors(right) <= _debtors(wrong) and _new_names(right) == _new_names(wrong):
            self.right.post(right)
            self.since |= {verb} if self.slips else set()
            return self.wrong.post(wrong)
        return None

    def _moves(self, player):
        chance, position, who = self.chance, self.right.position, {"player": player}
        other, own = chance.choice([p for p in position.players if p != player]), position.deeds_of(player)
        scale = 1 if self.right.game.id == GM else 3
        yield from self.right.game.practice_turn(position, player, chance)
        verb, answers = action_move(chance, self.right)
        # Only one table has the wrong figure, so an edit of the box might not mean the same at both.
        is_shared = self.kind != "a wrong figure" or verb not in self.right.game.routine_verbs
        if verb not in ("end", "win") and is_shared:
            yield verb, answers
        if "pill" in self.right.game.actions and chance.random() < 0.05:
            yield "pay", {"from": BANK, "to": player, "amount": 100_000}
            yield from (("claim", who), ("pill", {"player": other}), ("settle", who), ("withdraw-claim", {}))
        if chance.random() < 0.04:
            yield chance.choice(self.right.game.ruin_verbs), who
        deed = chance.choice(own).id if own else chance.choice(position.deeds).id
        amount = scale * chance.choice([20, 90, 200, 450])
        yield chance.choice(
            [
                *[("pay", {"from": player, "to": other, "amount": amount, "reason": "card"})] * 3,
                ("pay", {"from": player, "to": chance.choice([BANK, KITTY, "everyone"]), "amount": amount}),
                ("buy", {**who, "deed": chance.choice(position.deeds).id, "bid": amount + 750 * (scale > 1)}),
                (
                    "trade",
                    {"a": player, "b": other, "a-gives": {title(deed): 1}, "b-gives": {"cash": amount}},
                ),
                ("tax", {**who, "method": "percent"} if scale == 1 else who),
                ("mortgage", {"deed": deed}),
                ("unbuild", {"deed": deed}),
                ("take-kitty", who),
            ]
        )
        for debtor in position.players:
            if self.wrong.position.owes(debtor) and chance.random() < 0.6:
                yield from self._raising(debtor)

    def _raising(self, debtor):
        chance, who = self.chance, {"player": debtor}
        own = self.right.position.deeds_of(debtor)
        if own and chance.random() < 0.05:
            yield "settle", {**who, "gives": {title(own[0].id): 1}}
        if chance.random() < 0.03:
            yield "bankrupt", who
        yield from (("mortgage", {"deed": deed.id}) for deed in own if chance.random() < 0.4)
        if (short := self.wrong.position.owes(debtor) - self.wrong.position.cash(debtor)) > 0:
            yield "pay", {"from": BANK, "to": debtor, "amount": short + chance.choice([0, 40, 700])}
        yield "settle", who

    def _mistyped(self, verb, answers):
        chance, questions = self.chance, self.right.game.actions[verb].questions
        if self.kind == "an extra zero":
            questions = [question for question in questions if isinstance(answers.get(question.key), int)]
        if len(self.slips) >= self.most or not questions or chance.random() > 0.08:
            return None
        question = chance.choice(questions)
        if self.kind == "an extra zero":
            return {question.key: answers[question.key] * 10} if answers[question.key] else None
        holder = answers.get(question.holder) if isinstance(question, Items) else None
        one = answer(chance, self.wrong.position, question, holder[0] if isinstance(holder, list) else holder)
        wrong = [one] if question.repeats else one
        return None if wrong == answers.get(question.key) else {question.key: wrong}

    def _mistype_a_figure(self, deed):
        early = [key for key in deed.figures if re.fullmatch(r"price|mortgage|bar|story|\w+-[01]", key)]
        key = self.chance.choice(early)
        self.slips.append((name := f"{deed.id}.{key}", deed.figures[key]))
        wrong = self.chance.choice(
            [deed.figures[key] * 10, deed.figures[key] * 10, deed.figures[key] // 2 + 1]
        )
        self.wrong.act("figure", {"name": name, "value": wrong})

    def play(self, turns=18):
        box = self.right.position.box
        deeds = next(
            (group.deeds for group in box.groups.values() if group.complete), list(box.deeds.values())[:1]
        )
        if self.kind == "a wrong figure":
            self._mistype_a_figure(deeds[0])
        for deed in deeds:
            self.both("buy", {"player": "player-1", "deed": deed.id})
            self.both("move", {"from": BANK, "to": "player-1", "items": {title(deed.id): 1}})  # if too dear
        toll = self.right.game.toll
        for turn in range(turns):
            player = self.right.position.players[turn % 4]
            deed = {"deed": self.chance.choice([deeds[0], *deeds]).id}
            uses = [(toll, {"player": player, **deed})] * 4 + [
                (verb, deed) for verb in ("build", "mortgage", "lift")
            ]
            for verb, answers in chain([self.chance.choice(uses)], self._moves(player)):
                mistyped = verb in self.right.game.actions and self._mistyped(verb, answers)
                if (entry := self.both(verb, answers, mistyped)) and mistyped:
                    self.slips.append((entry.number, {key: answers.get(key) for key in mistyped}))
                    self.slipped_on |= {(verb, key) for key in mistyped}

    def _mend(self, what, right):
        wrong, before = self.wrong, self.wrong.position
        if isinstance(what, int):
            wrong.act("correct", {"entry": what, "changes": right}, override=True)
            return
        wrong.act("figure", {"name": what, "value": right}, override=True)
        if users := wrong.users_of_figures(before):
            wrong.act("correct", {"entry": users[0], "also": users[1:]}, override=True)

    def mend(self):
        """As the app does, in any order. Returns how many had to wait for an earlier slip to be mended."""
        waiting = []
        for slip in self.chance.sample(self.slips, len(self.slips)):
            try:
                self._mend(*slip)
            except Refused:
                waiting.append(slip)
        for slip in sorted(waiting, key=self.slips.index):
            self._mend(*slip)
        return len(waiting)

    def positions(self):
        return [snapshot(table.position) for table in (self.right, self.wrong)]
