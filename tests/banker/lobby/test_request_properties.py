"""Forms are opened, filled and sent while the Banker enters, undoes and approves, all at random."""

import random
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest

from banker.accounts import CASH
from banker.errors import NotPosted
from banker.lobby.commands import AnswerRequest, SendRequest
from banker.money import signed
from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from screens.sheets.base.flow import Review
from screens.sheets.phones.waiting import waiting
from tests.support import tour
from tests.support.chance import seeds
from tests.support.finger import launch, saved_game
from tests.support.games import GM, OU, new_table
from tests.support.lobby import Seats

STEPS = 400


class Evening:
    """Remembers the last quote that each player agreed to, just as their phone was sent it."""

    def __init__(self, session, chance):
        self.session, self.table, self.chance = session, session.table, chance
        self.seats, self.players = Seats(session.table), session.table.position.players
        self.forms, self.sent, self.shown, self.agreed, self.taps = {}, [], [], {}, []
        self.seen = Counter()

    def open_form(self):
        player = self.chance.choice(self.players)
        asks = [ask for ask in self.seats.view(player)["wallet"]["asks"] if ask["beside"] != "cards"]
        key = self.chance.choice(asks or [{"key": "pay"}])["key"]
        texts = {field["key"]: self._typed(field) for field in self.seats.form(player, key)["fields"]}
        self.forms[player] = key, texts, self.seats.form(player, key, texts)["quote"]

    def _typed(self, field):
        if field["optional"] and self.chance.random() < 0.8:
            return ""
        if field["options"]:
            return self.chance.choice(field["options"])[0]
        return "1" if field["kind"] == "tick" else self.chance.choice(["1", "2", "4", "10", "9000"])

    def send_form(self):
        if self.forms:
            key, texts, quote = self.forms.pop(player := self.chance.choice(sorted(self.forms)))
            self.sent.append((player, SendRequest, str(len(self.sent)), key, texts, quote["terms"]))
            self.seats.say(*self.sent[-1])
            self.agreed[self.seats.lobby.requests[-1].id, player] = quote

    def send_again(self):
        if self.agreed:
            known = {request.id for request in self.seats.lobby.requests}
            player, *command = self.chance.choice(self.sent)
            if any(quote["terms"] == command[-1] for (_, who), quote in self.agreed.items() if who == player):
                self.seats.say(player, *command)
            for request in self.seats.lobby.requests:  # it may have been refused the first time
                if request.id not in known:
                    self.agreed[request.id, player] = self.seats.form(player, *command[2:4])["quote"]

    def read_requests(self):
        player = self.chance.choice(self.players)
        self.shown += [(player, one) for one in self.seats.requests(player) if one["answerable"]]

    def answer(self):
        if self.shown:
            player, shown = self.shown.pop()
            terms = shown["quote"]["terms"] if self.chance.random() < 0.9 else None
            self.seats.say(player, AnswerRequest, shown["id"], terms)
            self.seen["agreed again"] += bool(terms and shown["was"])
            if terms:
                self.agreed[shown["id"], player] = shown["quote"]

    def enter(self):
        """The start of somebody's turn, which may leave them in debt."""
        turn = self.table.game.practice_turn(
            self.table.position, self.chance.choice(self.players), self.chance
        )
        for verb, answers in islice(turn, self.chance.randint(1, 3)):
            self.table.act(verb, answers)

    def undo(self):
        self.table.act("undo", {})

    def look(self):
        """The Banker's tab hears from the server, and draws its buttons. They may be tapped much later."""
        self.session.served.phones.lobby = self.seats.lobby
        self.taps += [item.agree for item in waiting(self.session) if item.agree][:2]

    def approve(self):
        if self.taps:
            before, home = self.table.head.number, self.session.top
            self.session.press(self.chance.choice(self.taps[-4:]))
            if isinstance(sheet := self.session.top, Review):
                self.session.press(list(sheet.foot())[-1].cells[-1].tap or home.view)
            self.session.unwind(home)
            for entry in self.table.entries()[before:]:
                self._check_terms(entry)

    def _check_terms(self, entry):
        (request,) = (one for one in self.seats.lobby.requests if one.id == entry.request)
        self.seen["posted"] += 1
        assert request.state == "waiting"
        for player in request.players:
            cash = [one for one in entry.transfers if one.item == CASH]
            gain = sum(one.quantity * ((one.debit == player) - (one.credit == player)) for one in cash)
            assert self.agreed[request.id, player]["total"] == (signed(gain) if gain else "")

    def check_states(self):
        entries = self.table.entries()
        assert len({entry.request for entry in entries}) == len(entries)
        in_force = {entry.request for entry in entries if not self.table.history().fate(entry.number)}
        for player in self.players:
            for shown in self.seats.requests(player):
                warnings = self.agreed.get((shown["id"], player), {}).get("warnings", ())
                paid = shown["id"] in in_force and not any("opens a debt" in one for one in warnings)
                assert (shown["state"] == "Done") == paid, shown


@pytest.mark.parametrize("seed", seeds(range(2)))
@pytest.mark.parametrize("game", [GM, OU])
async def test_nothing_posts_unseen_or_twice_and_done_means_done(game, seed, tmp_path):
    chance = random.Random(seed)
    play_on(table := new_table(game, box=invented_box(game)), 30, chance)
    async with launch(saved_game(table, tmp_path), served=tour.served()) as finger:
        evening = Evening(finger.app.session, chance)
        moves = [evening.open_form, evening.send_form, evening.look, evening.approve, evening.enter] * 3
        moves += [evening.read_requests, evening.answer] * 2 + [evening.send_again, evening.undo]
        for step in range(STEPS):
            with suppress(NotPosted):
                chance.choice(moves)()
            if step % 20 == 0:
                evening.check_states()
        assert evening.seen["posted"] >= 5
