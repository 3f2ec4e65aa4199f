"""A route past every screen. A new kind of sheet must join it, or the walk fails."""

import json
import random

from banker.lobby.service import LobbyService
from banker.saves import saved_games
from banker.saves.practice import play_on
from banker.storage import backups, data_folder, remembered_boxes
from banker.storage.boxes import invented_box, shipped_box
from screens.hosts.page.browser import PageBrowser
from screens.painters.page.messages import encode
from screens.sheets.host import Served
from tests.support.finger import saved_game
from tests.support.games import GM, OU, new_table, play

NAMES = ["Ann", "Bo", "Cy", "Teddy Bear", "Zoë [/]", "Stiletto Heel", "Gus", "Hal"]
LONGEST = [f"{letter}{'w' * 22}{letter}" for letter in "ABCDEF"] + ["李" * 24, "Twenty-four letters long"]
FORTUNE = 2_345_678  # as the third argument of a preparation, it gives every player seven figures
SERVED = "http://192.168.100.100:8203/players?token=" + "x" * 22


def nothing(folder, names, fortune=0):
    return None


def shelved(folder, names, fortune=0):
    broken = data_folder.new_game_path(GM).with_name("broken.db")
    with new_table(GM, path=broken):  # first, so that its backup is listed after the other game
        backups.back_up(broken)
    with new_table(OU, *names, path=data_folder.new_game_path(OU)) as table:
        saved_games.note_played(table)
    for box in (invented_box(GM), shipped_box(GM)):
        remembered_boxes.replace_box(box)
    broken.write_bytes(broken.read_bytes()[:5000])


def _enrich(table, fortune):
    """The first player gets it twice, so as to afford a Bitter Pill."""
    for player in ("player-1", *table.position.in_game) if fortune else ():
        table.act("pay", {"from": "bank", "to": player, "amount": fortune}, override=True)


def gay_monopoly(folder, names, fortune=0):
    table = new_table(GM, *names, box=invented_box(GM), jackpot="yes", kitty_start=500)
    play(
        table,
        """
        move from=bank to=player-1 items=christopher-street,fire-island,hunky-power,studio-one,keeper:1
        move from=bank to=player-2 items=cedar-springs-road,westheimer-street,bourbon-street,the-saint
        place deed=fire-island level=5
        place deed=christopher-street level=4
        mortgage deed=the-saint
        build deed=bourbon-street
        time-limit minutes=90
        pay from=player-1 to=player-2 amount=35 reason=rent
        salary player=player-2
        """.replace("player-1", f'"{names[0]}"').replace("player-2", f'"{names[1]}"'),
    )
    _enrich(table, fortune)
    return saved_game(table, folder)


def oneupmanship(folder, names, fortune=0):
    table = new_table(OU, *names, starting_cash=9000)
    table.act("move", {"from": "bank", "to": "player-1", "items": {"deed:empire": 1, "trophy": 5}})
    table.act(
        "move", {"from": "bank", "to": "player-2", "items": {"deed:cvc": 1, "shares:acme": 40, "trophy": 1}}
    )
    table.act("place", {"deed": "empire", "level": 6})
    play_on(table, 90, random.Random(1))
    table.act("pay", {"from": "bank", "to": "player-1", "amount": 40000})
    table.act("buy-shares", {"player": "player-1", "company": "acme", "count": 25})
    table.act("tick", {"by": 3})
    _enrich(table, fortune)
    return saved_game(table, folder)


def served():
    return Served(LobbyService(0), SERVED, lan=True)


def browser(sent=None, alone=False):
    """What it is sent goes in a list, as the kind and the detail that a page would get."""
    return PageBrowser(lambda message: sent is None or sent.append(tuple(json.loads(encode(message)))), alone)


# Each stop is a few taps from the one before; "home" goes back to the first screen.
TOURS = {
    "first game": (
        nothing,
        """
        New game | New name | 'ann | Done, + Jeep, + Teddy Bear | Tokens | handcuffs 1
        Back, House rules | salary
        Back, Back, Time limit | 60 min, Deal deeds, Start
        the-saint | #203, Done, Play | Clock | Back
        player-1 | Auction | Auction, fire-island | blue | #400, Buy | Copy cards
        Back, player-2, fire-island | #50, Save
        player-2, Another deed | blue | with None | 3 | #90, Buy | hunky-power | auction player-1
        #150, To the bid | #5, OK | player-2, hunky-power | Times the dice | #4, Save | 7 | player-1, Card
        From the Bank, #43, Pay, player-1, Card | home, More, Deed cards | Cards | home, Worth, player-1
        home, More, Phones | home, More, Start screen
        """,
    ),
    "shelf": (
        shelved,
        """
        Keeping | Back
        Past games | game 0 | Back, delete 1 | Delete it | Deleted games | erase 0 | Back, back 0
        home, Practice | Back, Boxes, Gay Monopoly | File | The earlier box | Back, Back, fire-island | Rename
        home, Boxes, Oneupmanship | empire | Back, Add a deed
        home, New game, Oneupmanship | House rules | Back, Start
        acme | Retype the ends | Back, Mend one price | Back, Back, They match my board
        player-1, deed cvc 4 | $1,100, #400, Buy | Undo, cvc | player-1
        home, player-2, Not listed, company acme, tick -2, $7
        """,
    ),
    "gay monopoly": (
        gay_monopoly,
        """
        player-1 | player-2 | Note | Back, #35, +$500 | Other | Allow it all game | Undo
        home, player-1, Tax | percent | Done, Undo
        player-1, Card | Wilde Card | home, player-1, Straight City
        player-1, salary player-1 | Back, Straight City
        home, bourbon-street | + westheimer-street, + cedar-springs-road | more bourbon-street
        home, player-1, Holdings | Worth | home, Worth | home, player-1, Trade, player-2
        player-1 deed:studio-one, player-2 cash | #150, OK | home, History | Filter | player-1 | entry 9
        amount, #53, OK | reason | Leave it out | Back, entry 2, Void
        home, More | House rules | show-worth yes | home | More, Ledger | Trial balance
        Back, Export | Other formats, csv | Back, Back, Help
        Back, Phones | Players' code | Back, Display's code
        Back, Requests | Back, Back, Deed cards | the-saint, field mortgage, #90, Done
        Back, Back, Players | rename player-1 | Back, Back, Rare cases
        Statement | Next | Back, Hand something over, bank, player-1
        home, More, Rare cases, Set buildings or a mortgage | fire-island
        home, More, Rare cases, Take over | cash | home
        player-1, kitty | home, player-2, bank, #9000000, Pay | sell bourbon-street | Back | Debt, Bankrupt
        Confirm | home, More, End the game | Confirm | Export | Back, To a phone | Back, player-1
        Back, Rematch, More, Start screen, Past games | Back, New game | Copy cards
        """,
    ),
    "oneupmanship": (
        oneupmanship,
        """
        Indicator | tick +2 | Indicator, acme | home, Indicator, Other ticks | home, acme | player-1
        home, player-1 | company acme 3 9 | Other | #12 | Back, Undo the landing
        player-1, meeting acme -1 | home, Undo, player-1, Not listed | company acme | tick -2
        home, Sell | some acme | #3, OK | all acme | When
        home, player-3, wild-card -2 | player acme
        player-2 | #4, OK, max fiasco | home, Undo, empire | + | home, player-2 | Cancel
        player-1, taxman 15 | Undo, player-2, gold-star 3 | Decline and auction | raise 1 player-1
        home, player-2, kitty
        home, player-2, card -1 | Knuckles | paid by loser | Back, Liar's Poker
        home, player-2, vegas -4 | player-1 | Other | #50, OK
        home, player-2, do-or-die | tick +1, home, player-2, Other actions | This landing
        One stake for all, #50, OK | Back, stake player-1
        player-1 deed:empire | Done, To the dice | home, More, House rules | show-worth no, home | Worth
        player-1 | home, Undo, player-2, Holdings | home, player-2, Card, Keep it by name
        home, History, entry 90, space | home, More, Deed cards, Spaces | vegas -15
        home, History, entry 92, Void | Confirm
        home, Undo, More, Rare cases, Take over
        home, player-2, player-1, #9000000, Lease | Sell shares | home, Undo, Worth, player-1 | Claim the win
        pill player-2 | Confirm | Choose another | player-1 trophy, #2, OK | player-1 cash, All
        Give them up | home | More, End the game, Confirm
        """,
    ),
}

# With two players nobody is asked who the other is, a bankruptcy ends the game, and the entries differ.
FOR_TWO = {
    "Trade, player-2": "Trade",
    "player-3, wild-card -2 | player acme\n        player-2 |": "player-2, wild-card -2 | player acme |",
    "entry 92, Void | Confirm\n        home, Undo, More": "entry 92, Void\n        home, More",
    "Confirm | home, More, End the game | Confirm | Export": "Confirm | Export",
}


def route_for(route, names):
    for usual, shorter in FOR_TWO.items() if len(names) == 2 else ():
        route = route.replace(usual, shorter)
    return [stop.strip() for stop in route.strip().replace("\n", "|").split("|")]


async def stops(finger, route):
    """Yields at the first screen, and after each stop."""
    yield "launch"
    for stop in route.strip().replace("\n", "|").split("|"):
        for name in stop.strip().split(", "):
            if name != "home":
                await finger.tap(name)
            while name == "home" and "Back" in finger.controls:
                await finger.tap("Back")
        yield stop.strip()
