"""Four people play Gay Monopoly while one banks it by touch, copying figures only when the app asks.

The board and its figures are invented. The table keeps its own paper money, worked out here without the
app's rules, and the two are compared after every turn.
"""

import random
from dataclasses import dataclass

from banker.box.suggestions import twin_of
from banker.money import dollars
from banker.storage.boxes import shipped_box
from screens.sheets.deeds.deed_card import DeedCard
from tests.support.games import GM

PLAYERS = [f"player-{seat}" for seat in range(1, 5)]
SET_UP = "New game, + Jeep, + Teddy Bear, + Blow Drier, + Handcuffs, Start"
# None is a street that the shipped box does not list.
GROUPS = {
    "brown": ["main-street", None],
    "sky": ["cedar-springs-road", "westheimer-street", "bourbon-street"],
    "pink": [None, "tremont-street", None],
    "orange": ["south-broadway", None, None],
    "red": ["castro-street", "provincetown", "russian-river"],
    "yellow": [None, None, "fort-lauderdale"],
    "green": [None, None, None],
    "blue": ["christopher-street", "fire-island"],
}
CARDS = [
    ("From the Bank", 43),
    ("From the Bank", 100),
    ("To the Bank", 50),
    ("To the Bank", 15),
    ("From everyone", 10),
    ("To everyone", 20),
]


@dataclass(eq=False)
class Title:
    id: str | None
    kind: str
    card: dict
    owner: str | None = None
    level: int = 0
    mortgaged: bool = False


def real_box():
    """In a group of three, the first two cards are the same."""
    titles = []
    for rank, (colour, streets) in enumerate(GROUPS.items()):
        for street_number, street in enumerate(streets, 1):
            price = 70 + 40 * rank + 20 * (street_number == len(streets))
            card = {"group": colour, "size": len(streets), "price": price, "mortgage": price // 2}
            card |= {"bar": 45 + 24 * rank, "bathhouse": 70 + 25 * rank}
            card |= {f"rent-{n}": price * times // 12 for n, times in enumerate((1, 5, 14, 34, 45, 56))}
            titles.append(Title(street, "street", card))
    others = {
        "disco": {"price": 203, "mortgage": 100, "rent-1": 23, "rent-2": 46, "rent-3": 92, "rent-4": 184},
        "utility": {"price": 150, "mortgage": 75, "charges": "Times the dice", "rent-1": 4, "rent-2": 10},
    }
    return titles + [
        Title(d.id, d.kind, others[d.kind]) for d in shipped_box(GM).deeds.values() if d.kind in others
    ]


async def fill_field(finger, title):
    """Give the card's current field what the real card says. True if that took digits."""
    field, said = finger.sheet.field, title.card[finger.sheet.field]
    if field in ("group", "size", "charges"):
        await finger.tap(str(said))
    elif dollars(said) in finger.controls:
        await finger.press(dollars(said))
    else:
        await finger.tap(f"#{said}")
        return True
    return False


class Evening:
    """With `copies_rent`, the Banker copies each deed's bare rent too, as it is bought."""

    def __init__(self, finger, titles, seed, copies_rent=True):
        self.copies_rent = copies_rent
        self.finger, self.titles, self.dice = finger, titles, random.Random(seed)
        for title in titles:
            title.owner, title.level, title.mortgaged = None, 0, False
        self.cash = dict.fromkeys(PLAYERS, 1470)
        self.space = dict.fromkeys(PLAYERS, 0)
        self.confined = {}
        self.turns = self.stops = 0
        self.board = list(titles)
        random.Random(0).shuffle(self.board)
        specials = {0: "", 2: "card", 4: "tax", 7: "card", 10: "", 17: "hanky", 20: "", 22: "card"}
        for space, name in {**specials, 30: "straight", 33: "", 36: "card", 38: "hanky"}.items():
            self.board.insert(space, name)

    async def tap(self, script, about=None):
        await self.finger.tap(script)
        if "A new one" in self.finger.controls:
            await self.finger.tap("A new one")
        while isinstance(card := self.finger.sheet, DeedCard):
            self.stopped = True
            if about and not about.id:
                about.id = card.key
            title = next(title for title in self.titles if title.id == card.key)
            if card.lacking(card.wanted):
                if self.is_twin(card, title):
                    await self.finger.tap("Same card")
                elif not await fill_field(self.finger, title):
                    continue
                elif self.copies_rent and card.lacking(card.offered):
                    await self.finger.tap("Next")
                    continue
            elif self.copies_rent and card.lacking(card.offered) and not await fill_field(self.finger, title):
                continue
            if self.finger.sheet is card:
                await self.finger.tap(card.options.label)

    def is_twin(self, card, title):
        twin = "Same card" in self.finger.controls and twin_of(card.position.box, card.deed)
        return twin and next(other.card for other in self.titles if other.id == twin.id) == title.card

    async def tap_deed(self, before, title):
        unlisted = f"Another deed, {title.card.get('group')}"
        await self.tap(f"{before}, {title.id or unlisted}", title)

    def group(self, title):
        return [
            t for t in self.titles if (t.kind, t.card.get("group")) == (title.kind, title.card.get("group"))
        ]

    def holdings(self, player):
        return [title for title in self.titles if title.owner == player]

    async def play(self, turns):
        while self.turns < turns and len(self.cash) > 1:
            player = PLAYERS[self.turns % 4]
            self.turns, self.stopped = self.turns + 1, False
            if player in self.cash:
                await self.turn(player)
            self.stops += self.stopped
            position = self.finger.sheet.position
            assert {p: position.cash(p) for p in position.in_game} == self.cash, self.finger.text

    async def turn(self, player):
        roll = self.dice.randint(1, 6) + self.dice.randint(1, 6)
        if player in self.confined:
            return await self.try_to_leave(player, roll)
        laps, self.space[player] = divmod(self.space[player] + roll, 40)
        if laps:
            await self.tap(f"salary {player}")
            self.cash[player] += 203
        landed = self.board[self.space[player]]
        if isinstance(landed, Title):
            await self.land(player, landed, roll)
        elif landed:
            await getattr(self, landed)(player)
        if player in self.cash:
            await self.deal(player)
            await self.build(player)
        return None

    async def land(self, player, title, roll):
        if not title.owner:
            bidder, price = max(self.cash, key=self.cash.get), title.card["price"]
            if self.cash[player] >= price + 50:
                await self.tap_deed(player, title)
                title.owner, self.cash[player] = player, self.cash[player] - price
            elif self.cash[bidder] >= price // 2:
                await self.tap_deed(f"{player}, Auction", title)
                await self.tap(f"{bidder}, #{price // 2}, OK")
                title.owner, self.cash[bidder] = bidder, self.cash[bidder] - price // 2
        elif title.owner != player and not title.mortgaged:
            held = sum(other.owner == title.owner for other in self.group(title))
            rent = title.card[f"rent-{title.level if title.kind == 'street' else held}"]
            await self.tap_deed(player, title)
            if title.kind == "utility":
                await self.tap(str(roll))
                rent *= roll
            elif title.kind == "street" and not title.level and held == title.card["size"]:
                rent *= 2
            await self.owe(player, rent, title.owner)

    async def owe(self, player, amount, creditor=None):
        in_debt, sold = self.cash[player] < amount, 0
        while self.cash[player] < amount:
            tallest = max(self.holdings(player), key=lambda title: title.level, default=None)
            clear = [title for title in self.holdings(player) if not title.mortgaged]
            if tallest and tallest.level:
                await self.tap(f"sell {tallest.id}")
                before, sold = sold, sold + tallest.card["bar"]
                self.cash[player] += (sold + 1) // 2 - (before + 1) // 2
                tallest.level -= 1
            elif clear:
                await self.tap(f"mortgage {clear[0].id}")
                self.cash[player] += clear[0].card["mortgage"]
                clear[0].mortgaged = True
            else:
                return await self.go_bankrupt(player, creditor)
        if in_debt:
            await self.tap("Settle")
        self.cash[player] -= amount
        if creditor:
            self.cash[creditor] += amount
        return None

    async def go_bankrupt(self, player, creditor):
        await self.tap("Bankrupt, Confirm")
        left = self.cash.pop(player)
        if creditor:
            self.cash[creditor] += left
        for title in self.holdings(player):
            title.owner, title.mortgaged = creditor, title.mortgaged and bool(creditor)
            if not creditor and len(self.cash) > 1:
                await self.tap("No bids")

    async def card(self, player):
        shape, amount = self.dice.choice(CARDS)
        others = [other for other in self.cash if other != player]
        if "everyone" in shape and min(self.cash.values()) < 60:
            return  # the table's paper has no debts to several
        await self.tap(f"{player}, Card")
        seen = f"{shape.lower().replace(' the ', '-').replace(' ', '-')}.{amount}"
        await self.tap(seen if seen in self.finger.controls else f"{shape}, #{amount}, Pay")
        if shape == "From the Bank":
            self.cash[player] += amount
        elif shape == "To the Bank":
            await self.owe(player, amount)
        for other in others if "everyone" in shape else ():
            await (self.owe(other, amount, player) if "From" in shape else self.owe(player, amount, other))

    async def tax(self, player):
        assets = self.cash[player] + sum(
            t.card["price"] + t.level * t.card.get("bar", 0) for t in self.holdings(player)
        )
        due = min(203, (assets + 5) // 10)
        await self.tap(f"{player}, Tax, {'flat' if due == 203 else 'percent'}")
        if due != 203:
            await self.tap("Done")
        await self.owe(player, due)

    async def hanky(self, player):
        right = self.dice.random() < 0.5
        await self.tap(f"{player}, Card, Manhipulation: {'right' if right else 'wrong'}")
        await self.owe(player, -69 if right else 69)

    async def straight(self, player):
        await self.tap(f"{player}, Straight City")
        self.confined[player], self.space[player] = 0, 10

    async def try_to_leave(self, player, roll):
        await self.tap(f"{player}, Straight City, {'Rolled a 6 or 9' if roll in (6, 9) else 'Missed'}")
        misses = self.confined.pop(player) + 1
        if roll not in (6, 9) and misses == 3:
            await self.owe(player, 69)
        elif roll not in (6, 9):
            self.confined[player] = misses

    async def deal(self, player):
        """Later in the evening, a player buys the one street that they lack."""
        for title in self.titles if self.turns > 60 else ():
            lacking = [other for other in self.group(title) if other.owner != player]
            seller, price = title.owner, title.card["price"] + 50
            if lacking == [title] and title.kind == "street" and seller and self.cash[player] > price:
                await self.tap(f"{player}, Trade" + (f", {seller}" if len(self.cash) > 2 else ""))
                await self.tap(f"{seller} deed:{title.id}, {player} cash, #{price}, OK, Trade")
                title.owner = player
                await self.owe(player, price, seller)

    async def build(self, player):
        for title in self.holdings(player):
            group, bars_left = self.group(title), 30 - sum(other.level for other in self.titles)
            whole = title.kind == "street" and all(t.owner == player and not t.mortgaged for t in group)
            cost = title.card.get("bar", 0) * len(group)
            even = len({other.level for other in group}) == 1 and title.level < 4
            if whole and even and bars_left >= len(group) and self.cash[player] > cost + 100:
                await self.tap(", ".join([title.id, *(f"+ {other.id}" for other in group), "Confirm"]))
                self.cash[player] -= cost
                for other in group:
                    other.level += 1
