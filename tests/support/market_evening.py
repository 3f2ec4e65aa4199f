"""Four people play Oneupmanship while one banks it by touch, from an empty data folder.

The order of the spaces, the leases and the cards are invented. The table keeps its own cash and
shares, worked out here without the app's rules, and the two are compared after every turn.
"""

import random
from collections import Counter

from banker.games.oneupmanship.board_spaces import Space, suggestions
from banker.money import dollars
from banker.storage.boxes import shipped_box
from screens.sheets.deeds.deed_card import DeedCard
from tests.support.games import OU

PLAYERS = [f"player-{seat}" for seat in range(1, 5)]
NAMES = ", ".join(f"New name, '{name}, Done" for name in ("ann", "bo", "cy", "di"))
SET_UP = f"New game, Oneupmanship, {NAMES}, Start, They match my board"
DEEDS = {"jp-partners": (900, 300), "uu-construction": (1000, 350), "cvc": (1100, 400), "empire": (1250, 450)}
CARDS = [("from-bank", 500), ("from-bank", 250), ("to-kitty", 200), ("to-kitty", 100), ("knuckles", 2000)]
KINDS = {"gold-star": "star", "broker-fee": "fee", "black-thursday": "fee", "taxman": "tax"}
KINDS |= {"wild-card": "wild", "free-lunch": "lunch"}
TWICE = [Space("company", 2, "auh2o", 4), Space("card", -1), Space("card", -4)]


def board(wrong=0):
    """The 44 spaces that ship, in an invented order. So many of them have other figures on this board."""
    printer, spaces = random.Random(0), [*suggestions(), *TWICE]
    for at in printer.sample(range(len(spaces)), wrong):
        ticks = printer.choice([by for by in (-4, -3, -2, -1, 1, 2, 3, 4) if by != spaces[at].ticks])
        spaces[at] = spaces[at]._replace(ticks=ticks, rate=spaces[at].rate and printer.randint(3, 14))
    spaces.append(Space("bonus", 0))
    printer.shuffle(spaces)
    return spaces


def key_of(space):
    return " ".join(map(str, space.answers.values()))


class MarketEvening:
    def __init__(self, finger, seed, wrong=0):
        self.finger, self.dice, self.board = finger, random.Random(seed), board(wrong)
        self.companies = shipped_box(OU).companies
        self.cash, self.kitty, self.row = dict.fromkeys(PLAYERS, 5000), 2000, 19
        self.shares, self.trophies, self.owners = Counter(), Counter(), {}
        self.place = {player: 11 * seat for seat, player in enumerate(PLAYERS)}
        self.turns = self.stops = 0

    def price(self, company):
        return self.companies[company].first + self.companies[company].step * self.row

    async def play(self, turns):
        for _ in range(turns):
            self.me = PLAYERS[self.turns % len(PLAYERS)]
            self.turns += 1
            await self.turn()
            position = self.finger.sheet.position
            assert len(self.finger.app.session.stack) == 1, self.finger.text
            assert [position.cash(account) for account in (*PLAYERS, "kitty")] == [
                *self.cash.values(),
                self.kitty,
            ]
            assert all(position.held(p, f"shares:{key}") == count for (p, key), count in self.shares.items())

    async def turn(self):
        me = self.me
        if self.cash[me] < 1500 or self.dice.random() < 0.1:
            await self.sell()
        passed = [
            self.board[(self.place[me] + step) % 44]
            for step in range(1, self.dice.randint(1, 6) + self.dice.randint(1, 6) + 1)
        ]
        self.place[me] += len(passed)
        if any(space.kind == "bonus" for space in passed):
            await self.finger.tap(f"bonus {me}")
            self.cash[me] += 1000
        if (space := passed[-1]).kind == "bonus":
            return await self.finger.tap("Cancel") if self.is_chosen else None
        await self.land(space)
        self.row = (
            abs(self.row + space.ticks) if self.row + space.ticks <= 38 else 76 - self.row - space.ticks
        )
        details = filter(None, (space.thing, space.rate))
        await getattr(self, f"on_{KINDS.get(space.kind, space.kind)}")(*details)
        if len(self.finger.app.session.stack) > 1:  # they took up none of the choices
            await self.finger.tap("Back")
        return None

    @property
    def is_chosen(self):
        return self.finger.sheet.selection.player == self.me

    async def choose(self):
        if not self.is_chosen:
            await self.finger.tap(self.me)

    async def land(self, space):
        finger = self.finger
        await self.choose()
        if space in finger.sheet.position.box.spaces:
            return await finger.tap(key_of(space))
        await finger.tap(f"Not listed, {space.kind} {space.thing}".strip() + f", tick {space.ticks:+}")
        if space.rate:
            await finger.tap(f"${space.rate}")
        if "None" in finger.controls:
            absent = (key_of(one) for one in suggestions() if one not in self.board)
            await finger.tap(next((key for key in absent if key in finger.controls), "None"))
        return None

    async def sell(self):
        if held := [key for key in self.companies if self.shares[self.me, key]]:
            company = max(held, key=lambda key: self.shares[self.me, key] * self.price(key))
            await self.finger.tap(f"{self.me}, Sell, all {company}")
            self.cash[self.me] += self.shares.pop((self.me, company)) * self.price(company)

    async def on_company(self, company, rate):
        me, price = self.me, self.price(company)
        self.cash[me] += self.shares[me, company] * rate
        most = self.cash[me] // price
        count = self.dice.choice([0, 0, 5, 10, 10, 20, 20, 50, most, self.dice.randint(11, 40)])
        if not 0 < count <= most:
            await self.finger.tap("No purchase")
            return await self.draw()
        preset = "Max" if count == most else f"buy {count}"
        await self.finger.tap(preset if preset in self.finger.controls else f"Other, #{count}, Buy")
        return self.buy(company, count)

    def buy(self, company, count):
        self.cash[self.me] -= count * self.price(company)
        self.shares[self.me, company] += count

    async def on_meeting(self, company):
        if self.cash[self.me] >= self.price(company):
            await self.finger.tap(str(die := self.dice.randint(1, 6)))
            self.buy(company, 1)
            self.shares[self.me, company] *= 1 + die

    async def on_wild(self):
        company = min(self.companies, key=self.price)
        if count := self.cash[self.me] // self.price(company):
            await self.finger.tap(f"max {company}, Buy")
            self.buy(company, count)

    async def on_deed(self, deed):
        (price, lease), owner = DEEDS[deed], self.owners.get(deed)
        amount = lease if owner else price
        if owner == self.me or (not owner and self.cash[self.me] < price):
            return
        if owner or not isinstance(self.finger.sheet, DeedCard):
            await self.finger.tap(f"{deed}, {self.me}" if owner else "Buy")
        if isinstance(self.finger.sheet, DeedCard):
            self.stops += 1
            await self.finger.tap(f"#{lease}, Save" if owner else f"{dollars(price)}, #{lease}, Buy")
        await self.pay(self.me, owner or "bank", amount)
        self.owners.setdefault(deed, self.me)

    async def pay(self, payer, payee, amount):
        """The app has just been told of it. That may have opened a debt."""
        if amount > self.cash[payer]:
            await self.raise_money(payer, amount)
        self.cash[payer] -= amount
        self.kitty += amount if payee == "kitty" else 0
        if payee in self.cash:
            self.cash[payee] += amount

    async def raise_money(self, payer, amount):
        if "Sell and settle" in self.finger.controls:
            await self.finger.tap("Sell and settle")
            for key in self.companies:  # which shares go is the app's choice, and what they fetch is not
                sold = self.shares[payer, key] - self.finger.sheet.position.held(payer, f"shares:{key}")
                self.shares[payer, key] -= sold
                self.cash[payer] += sold * min(map(self.companies[key].price, (0, 38)))
            return
        if held := [key for key in self.companies if self.shares[payer, key]]:
            await self.finger.tap("Sell shares")
            for key in (key for key in held if self.cash[payer] < amount):
                await self.finger.tap(f"all {key}")
                self.cash[payer] += self.shares.pop((payer, key)) * min(
                    map(self.companies[key].price, (0, 38))
                )
            await self.finger.tap("Forced sale")
        while self.cash[payer] < amount and self.trophies[payer]:
            await self.finger.tap("hock")
            self.cash[payer], self.trophies[payer] = self.cash[payer] + 1000, self.trophies[payer] - 1
        if (short := amount - self.cash[payer]) > 0:  # the richest lends it, so that four play on
            lender = max(PLAYERS, key=self.cash.get)
            await self.finger.tap(f"Back, {lender}, {payer}, #{short}, Other, Debt")
            self.cash[lender], self.cash[payer] = self.cash[lender] - short, amount
        await self.finger.tap("Settle")

    async def on_card(self):
        await self.draw()

    async def draw(self):
        shape, amount = self.dice.choice(CARDS)
        if shape == "knuckles":
            rival = max((player for player in PLAYERS if player != self.me), key=self.cash.get)
            await self.finger.tap("Knuckles")
            await self.finger.tap(
                f"beat {rival}" if f"beat {rival}" in self.finger.controls else f"paid by loser, beat {rival}"
            )
            return await self.pay(rival, self.me, amount)
        label, seen = "From the Bank" if shape == "from-bank" else "To Free Lunch", f"{shape}.{amount}"
        if seen in self.finger.controls:
            await self.finger.tap(seen)
        else:
            await self.finger.tap(label)
            key = f"Pay {dollars(amount)}"
            await self.finger.tap(key if key in self.finger.controls else f"#{amount}, Pay")
        if shape == "to-kitty":
            return await self.pay(self.me, "kitty", amount)
        self.cash[self.me] += amount
        return None

    async def on_star(self):
        if self.cash[self.me] >= 3000:
            await self.finger.tap("Buy one")
            self.cash[self.me] -= 2000
            self.trophies[self.me] += 1

    async def on_fee(self):
        if held := sum(self.shares[self.me, key] for key in self.companies):
            await self.pay(self.me, "kitty", 10 * held)

    async def on_tax(self):
        deeds = sum(DEEDS[deed][0] for deed, owner in self.owners.items() if owner == self.me)
        await self.pay(
            self.me, "kitty", (2 * (self.cash[self.me] + deeds + 2000 * self.trophies[self.me]) + 5) // 10
        )

    async def on_lunch(self):
        self.cash[self.me], self.kitty = self.cash[self.me] + self.kitty, 0

    async def on_vegas(self):
        if self.cash[self.me] >= 500:
            won = self.dice.random() < 0.5
            await self.finger.tap(f"$500, {self.me if won else 'bank'}")
            self.cash[self.me], self.kitty = (
                self.cash[self.me] + (500 if won else -500),
                self.kitty + 500 * (not won),
            )
