"""The table's questions, answered before anyone commits."""

import pytest

from banker.storage.boxes import shipped_box
from tests.support.evening import SET_UP
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play

every_size = pytest.mark.parametrize("size", [*SIZES[:2], PHONE], ids=str)
BLUES = "move from=bank to=Ann items=christopher-street,fire-island"


@pytest.fixture
def game(tmp_path):
    def saved(name, script="", **options):
        table = new_table(name, "Ann", "Bo", "Cy", "Di", **options)
        for line in script.splitlines():
            play(table, line)
        return saved_game(table, tmp_path)

    return saved


@every_size
async def test_one_tap_gives_the_next_bars_cost_and_the_rent_that_it_brings(size, game):
    async with launch(game(GM, BLUES), size) as finger:
        figures = finger.sheet.position.box.deeds["fire-island"].figures
        await finger.tap("fire-island")
        assert f"Next bar: ${figures['bar']}" in finger.text and finger.is_within(1)
        assert f"Rent ${2 * figures['rent-0']} → ${figures['rent-1']}" in finger.text
        assert "$226 to lift" in finger.text_of("mortgage fire-island")


async def test_a_forecast_never_asks_for_a_figure(game):
    async with launch(game(GM, BLUES, box=shipped_box(GM))) as finger:
        await finger.tap("fire-island, + fire-island")
        assert "Next bar: unknown" in finger.text and "unknown → unknown" in finger.text
        await finger.tap("Back, player-1, Trade, player-2, player-1 deed:fire-island")
        assert "Breaks up the" in finger.text and "Rent on Fire Island unknown" in finger.text
        assert finger.actions() == ["move"]


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        ("player-1, Trade, player-2, player-1 deed:empire, player-2 cash, #2000, OK", ["×3 → ×5", "+$6,450"]),
        ("player-1, Trophy", ["cash out at $5,000", "cash-out +$3,000"]),
        ("empire, +", ["Next story: $250", "→ $4,750", "$688 to lift"]),
        ("jp-partners, No landing", ["deeds count ×5", "deeds count ×3"]),
        ("player-1, Sell, When, all acme", ["cash-out −$190"]),
        ("acme, player-1, Buy shares", ["10 shares", "$390"]),
        ("player-1, player-2, #9000, Lease, Deal, player-1 deed:empire", ["$9,000 → $0", "×3 → ×5"]),
        ("player-1, Holdings", ["Value: $390", "Lease today", "short of $100,000", "handed Empire"]),
    ],
)
async def test_each_choice_in_oneupmanship_shows_what_it_would_change(taps, words, game):
    holdings = "move from=bank to=Ann items=empire,acme:10\nmove from=bank to=Bo items=cvc"
    async with launch(game(OU, holdings), SIZES[1]) as finger:
        await finger.tap(taps)
        assert [one for one in words if one not in finger.text] == []


async def test_no_number_of_shares_is_pushed(game):
    async with launch(game(OU)) as finger:
        await finger.tap("player-1, company acme 3 9")
        assert finger.controls["Max"].cell.look == finger.controls["buy 10"].cell.look


@every_size
async def test_one_tap_tells_who_is_winning_and_by_how_much(size, game):
    async with launch(game(OU, "move from=bank to=Bo items=trophy:2,acme:10"), size) as finger:
        await finger.tap("Worth")
        assert finger.text.index("1. Bo") < finger.text.index("2. Ann") and finger.is_within(1)
        for words in ("$15,390 ahead of Ann", "$79,610 short of $100,000", "$15,390 behind Bo"):
            assert words in finger.text
        assert "Shares, $390" in [placed.cell.label for placed in finger.app.painter.arranged.placed]


@pytest.mark.parametrize("size", [*SIZES, PHONE], ids=str)
async def test_worth_is_on_the_tiles_until_it_is_turned_off_and_marks_who_could_claim(size, game):
    async with launch(game(OU, "move from=bank to=Bo items=trophy:4"), size) as finger:
        assert "$55,000" in finger.text_of("player-2") and "Could" not in finger.text
        await finger.tap("More, House rules, target 50000, Back, Back")
        assert ["Could" in finger.text_of(player) for player in ("player-1", "player-2")] == [False, True]
        await finger.tap("More, House rules, show-worth no, Back, Back")
        assert "55,000" not in finger.text and "Could" not in finger.text


async def test_a_second_side_bet_is_not_asked_about_once_the_table_allows_it(game):
    async with launch(game(GM)) as finger:
        await finger.tap("player-1, player-2, Note, 'darts, Done, #20, Other, Allow it all game")
        assert "Ann paid Bo $20 (Darts)" in finger.text
        await finger.tap("player-1, player-2, #20, Other")
        assert finger.actions() == ["allow", "pay", "pay"]
        await finger.tap("More, House rules, forbid gift, Back, Back, player-1, player-2, #20, Other")
        assert "Against the rules" in finger.text


async def test_a_keepers_name_is_typed_once(game):
    async with launch(game(OU)) as finger:
        await finger.tap("player-1, Card, Keep it by name, Type its name, 'dodge, Done")
        await finger.tap("player-1, Card, back keeper:dodge, player-2, Card, Keep it by name, keeper:dodge")
        assert "handed 1 “Dodge” card to Bo" in finger.text


@every_size
async def test_do_or_die_for_four_takes_one_stake_and_shows_the_pot(size, game):
    async with launch(game(OU), size) as finger:
        await finger.tap("player-1, do-or-die, tick +1, None, One stake for all, +$500, OK")
        assert "$2,000, in the pot" in [placed.cell.label for placed in finger.app.painter.arranged.placed]
        await finger.tap("player-3")
        assert finger.cash() == [4500, 4500, 6500, 4500] and finger.is_within(9)


async def test_a_mortgaged_stake_is_warned_of_before_the_dice(game):
    async with launch(game(OU, "move from=bank to=Bo items=cvc\nmortgage deed=cvc")) as finger:
        await finger.tap(
            "player-1, do-or-die, tick +1, None, player-3, player-4, stake player-2, player-2 deed:cvc, Done"
        )
        assert "To the dice" not in finger.controls
        await finger.tap("stake player-1, player-1 cash, #900, OK, Done, To the dice")
        assert "must be lifted" in finger.text and finger.controls.keys() == {"Back", "player-1", "player-2"}


@every_size
async def test_an_auction_goes_by_quick_raises_and_nobody_bids_past_their_cash(size, game):
    async with launch(game(OU, "count holder=Cy item=cash total=900"), size) as finger:
        await finger.tap(
            "player-1, deed cvc 4, Auction, raise 1 player-2, raise 2 player-3, raise 1 player-4"
        )
        assert "Di bids" in finger.text and not [
            name for name in finger.controls if "raise" in name and "-3" in name
        ]
        await finger.tap("player-3, #901, Bid")
        assert finger.app.session.notice == "Cy has $900, and cannot bid more."
        await finger.tap("Back, raise 3 player-2, Take back")
        assert finger.actions() == ["count", "land"]
        await finger.tap("Sold")
        assert finger.cash() == [5000, 5000, 900, 4100]


async def test_a_card_is_picked_up_once_and_the_rest_is_offered_between_turns():
    async with launch() as finger:
        await finger.tap(SET_UP)
        assert "Copy cards" not in finger.controls
        await finger.tap("player-1, castro-street, red, 3, #230, Next")
        assert finger.sheet.field == "rent-0"
        await finger.tap("#19, Buy, player-2, castro-street, player-2, the-saint, #203, Buy")
        assert finger.cash()[:2] == [1259, 1248] and "2 cards" in finger.text_of("Copy cards")
        await finger.tap("Copy cards, #115, Next card, #100, Done")
        deeds = finger.sheet.position.box.deeds
        assert [deeds[key].figures["rent-1"] for key in ("castro-street", "the-saint")] == [115, 100]

        await finger.tap("History")
        assert len([name for name in finger.controls if name.startswith("entry")]) == 4
        await finger.tap("Filter, Routine")
        assert "rent with 1 owned is $100" in finger.text


async def test_a_rich_shareholders_landing_fits_a_small_terminal(game):
    path = game(OU, "move from=bank to=Ann items=acme:40,cash:40000")
    async with launch(path, (80, 24)) as finger:
        await finger.tap("player-1, company acme 3 9")
        assert {"No purchase", "Max"} <= finger.controls.keys()
