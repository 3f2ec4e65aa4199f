"""Four people play Oneupmanship while one banks it by touch, from an empty data folder.

The order of the spaces, the deeds' figures and the cards are invented. The table keeps its own cash and
shares, worked out here without the app's rules, and the two are compared after every turn.
"""

import random
from collections import Counter

from banker.money import dollars
from banker.storage.boxes import shipped_box
from screens.sheets.deeds.deed_card import DeedCard
from tests.support.games import OU

PLAYERS = [f"player-{seat}" for seat in range(1, 5)]
NAMES = ", ".join(f"New name, '{name}, Done" for name in ("ann", "bo", "cy", "di"))
SET_UP = f"New game, Oneupmanship, {NAMES}, Start, They match my board"
DEEDS = {"jp-partners": (900, 300), "uu-construction": (1000, 350), "cvc": (1100, 400), "empire": (1250, 450)}
CARDS = [("from-bank", 500), ("from-bank", 250), ("to-kitty", 200), ("to-kitty", 100), ("knuckles", 2000)]
OTHER_SPACES = ["star", "card"] * 4 + ["bonus", "fee", "fee", "tax", "wild", "lunch", "vegas", "vegas"]


class MarketEvening:
    def __init__(self, finger, seed):
        self.finger, self.dice = finger, random.Random(seed)
        self.companies = shipped_box(OU).companies
        self.cash, self.kitty, self.row = dict.fromkeys(PLAYERS, 5000), 2000, 19
        self.shares, self.trophies, self.owners = Counter(), Counter(), {}
        self.place = {player: 11 * seat for seat, player in enumerate(PLAYERS)}
        self.turns = self.stops = 0
        spaces = [
            ("company", key, firm.dividends[n % len(firm.dividends)])
            for key, firm in self.companies.items()
            for n in range(3)
        ]
        spaces += [("meeting", key) for key in self.companies] + [("deed", key) for key in DEEDS]
        spaces += [(kind,) for kind in OTHER_SPACES]
        printer = random.Random(0)
        printer.shuffle(spaces)
        self.board = [
            (printer.choice([-4, -3, -2, -1, 1, 2, 3, 4] * 5 + [-15, 15] * 2), *space) for space in spaces
        ]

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
        if any(space[1] == "bonus" for space in passed):
            await self.finger.tap(f"bonus {me}")
            self.cash[me] += 1000
        ticks, kind, *details = passed[-1]
        await self.finger.tap(f"tick {ticks:+}")
        self.row = abs(self.row + ticks) if self.row + ticks <= 38 else 76 - self.row - ticks
        await getattr(self, f"on_{kind}")(*details)

    async def sell(self):
        if held := [key for key in self.companies if self.shares[self.me, key]]:
            company = max(held, key=lambda key: self.shares[self.me, key] * self.price(key))
            await self.finger.tap(f"{self.me}, Sell, all {company}, Sell")
            self.cash[self.me] += self.shares.pop((self.me, company)) * self.price(company)

    async def on_company(self, company, rate):
        me, price = self.me, self.price(company)
        await self.finger.tap(f"{me}, {company}")
        if held := self.shares[me, company]:
            await self.finger.tap(f"dividend {rate}")
            self.cash[me] += held * rate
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
            await self.finger.tap(
                f"{self.me}, {company}, Shareholder Meeting, {(die := self.dice.randint(1, 6))}"
            )
            self.buy(company, 1)
            self.shares[self.me, company] *= 1 + die

    async def on_wild(self):
        company = min(self.companies, key=self.price)
        if count := self.cash[self.me] // self.price(company):
            await self.finger.tap(f"{self.me}, Wild Card, max {company}, Buy")
            self.buy(company, count)

    async def on_deed(self, deed):
        (price, lease), owner = DEEDS[deed], self.owners.get(deed)
        amount = lease if owner else price
        if owner == self.me or (not owner and self.cash[self.me] < price):
            return
        await self.finger.tap(f"{self.me}, {deed}")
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
        await self.finger.tap(f"{self.me}, Card")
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
        await self.finger.tap(seen if seen in self.finger.controls else f"{label}, #{amount}, Pay")
        if shape == "to-kitty":
            return await self.pay(self.me, "kitty", amount)
        self.cash[self.me] += amount
        return None

    async def on_star(self):
        if self.cash[self.me] >= 3000:
            await self.finger.tap(f"{self.me}, Trophy, Buy one")
            self.cash[self.me] -= 2000
            self.trophies[self.me] += 1

    async def on_fee(self):
        if held := sum(self.shares[self.me, key] for key in self.companies):
            await self.finger.tap(f"{self.me}, Tax/Fee, Broker Fee")
            await self.pay(self.me, "kitty", 10 * held)

    async def on_tax(self):
        deeds = sum(DEEDS[deed][0] for deed, owner in self.owners.items() if owner == self.me)
        await self.finger.tap(f"{self.me}, Tax/Fee, Taxman, Done")
        await self.pay(
            self.me, "kitty", (2 * (self.cash[self.me] + deeds + 2000 * self.trophies[self.me]) + 5) // 10
        )

    async def on_lunch(self):
        if self.kitty:
            await self.finger.tap(f"{self.me}, kitty, Take it all")
            self.cash[self.me], self.kitty = self.cash[self.me] + self.kitty, 0

    async def on_vegas(self):
        if self.cash[self.me] >= 500:
            won = self.dice.random() < 0.5
            await self.finger.tap(f"{self.me}, Bet, Vegas bank, +$500, OK, {self.me if won else 'bank'}")
            self.cash[self.me], self.kitty = (
                self.cash[self.me] + (500 if won else -500),
                self.kitty + 500 * (not won),
            )

    async def on_bonus(self):
        pass
