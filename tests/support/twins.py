"""One random game on two tables: one is right, and the other has one slip that is mended at the end."""

import random
import re
from itertools import chain

from banker.accounts import BANK, KITTY, title
from banker.errors import NotPosted
from banker.history.batches import MEND
from banker.reports.snapshot import snapshot
from tests.support.games import GM, OU, new_table

SLIPS = ("an extra zero", "a wrong bid", "a wrong figure")
_TYPED = {"pay": "amount", "buy-shares": "count", "dividend": "rate", "vegas": "stake"}


def _proposal(table, verb, answers):
    try:
        return table.propose(verb, answers)
    except NotPosted:
        return None


def _debtors(proposal):
    before, after = proposal.draft.before, proposal.draft.position
    return {player for player in after.players if after.owes(player) > before.owes(player)}


class Twins:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.kind, game = SLIPS[seed % 3], (GM, OU)[seed // 3 % 2]
        settings = {"jackpot": "yes"} if game == GM and self.chance.random() < 0.3 else {}
        self.right, self.wrong = (new_table(game, **settings) for _ in range(2))
        self.slip = None  # its entry and the right answer; or the figure and its right value
        self.settled = 0  # debts that only the slip had opened

    def both(self, verb, answers, mistyped=None):
        """A move is made only where it is the same choice at both tables."""
        right, wrong = (
            _proposal(self.right, verb, answers),
            _proposal(self.wrong, verb, answers | (mistyped or {})),
        )
        if (
            wrong
            and verb == "settle"
            and "gives" not in answers
            and not self.right.position.owes(answers["player"])
        ):
            self.settled += 1
            return self.wrong.post(wrong)
        if right and wrong and _debtors(right) <= _debtors(wrong):
            self.right.post(right)
            return self.wrong.post(wrong)
        return None

    def _moves(self, player):
        chance, position, who = self.chance, self.right.position, {"player": player}
        other, own = chance.choice([p for p in position.players if p != player]), position.deeds_of(player)
        scale = 1 if self.right.game.id == GM else 3
        yield from self.right.game.practice_turn(position, player, chance)
        if self.kind == "a wrong bid" and not self.slip and (unsold := position.deeds_of(BANK)):
            bid = chance.choice([60, 140]) if scale == 1 else chance.choice([760, 900])
            yield "buy", {**who, "deed": chance.choice(unsold).id, "bid": bid}
            yield "pay", {"from": player, "to": other, "amount": position.cash(player) // 2, "reason": "card"}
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
        key = (
            "bid"
            if self.kind == "a wrong bid"
            else _TYPED.get(verb)
            if self.kind == "an extra zero"
            else None
        )
        if self.slip or not isinstance(right := answers.get(key), int):
            return None
        return {key: right + self.chance.choice([-10, 540, 9 * right, 3600]) if key == "bid" else right * 10}

    def _mistype_a_figure(self, deed):
        early = [key for key in deed.figures if re.fullmatch(r"price|mortgage|bar|story|\w+-[01]", key)]
        key = self.chance.choice(early)
        self.slip = f"{deed.id}.{key}", deed.figures[key]
        wrong = self.chance.choice(
            [deed.figures[key] * 10, deed.figures[key] * 10, deed.figures[key] // 2 + 1]
        )
        self.wrong.act("figure", {"name": self.slip[0], "value": wrong})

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
            player = self.right.position.players[turn % 3]
            deed = {"deed": self.chance.choice([deeds[0], *deeds]).id}
            uses = [(toll, {"player": player, **deed})] * 4 + [
                (verb, deed) for verb in ("build", "mortgage", "lift")
            ]
            for verb, answers in chain([self.chance.choice(uses)], self._moves(player)):
                mistyped = self._mistyped(verb, answers) if turn or self.kind == "a wrong bid" else None
                if (entry := self.both(verb, answers, mistyped)) and mistyped:
                    self.slip = entry.number, {key: answers[key] for key in mistyped}

    def mend(self):
        """As the app does. Returns the entries that had to stand, or None if there was nothing to mend."""
        wrong, (what, right) = self.wrong, self.slip or (None, None)
        if isinstance(what, str):
            before = wrong.position
            wrong.act("figure", {"name": what, "value": right}, override=True)
            answers = {"entries": users} if (users := wrong.users_of_figures(before)) else None
        else:
            answers = what and {"entry": what, "changes": right}
        if not answers:
            return None
        wrong.post(proposal := wrong.propose(MEND, answers, override=True))
        return proposal.draft.dependents

    def positions(self):
        """A correction settles a bill if today's cash covers it, so where debts are open, all are settled."""
        players = self.right.position.in_game
        if any(map(self.right.position.owes, players)):
            for table in (self.right, self.wrong):
                for player in players:
                    table.act("pay", {"from": BANK, "to": player, "amount": 10**6}, override=True)
                for player in filter(table.position.owes, players):
                    table.act("settle", {"player": player}, override=True)
        return [snapshot(table.position) for table in (self.right, self.wrong)]
