"""An owner's first evening: an empty data folder, and the box that ships."""

import pytest

from banker.actions.clock import is_paused
from banker.storage import remembered_boxes
from screens.sheets.deeds.deed_card import DeedCard
from tests.support.chance import seeds
from tests.support.evening import SET_UP, Evening, fill_field, real_box
from tests.support.finger import PHONE, SIZES, launch
from tests.support.games import GM, play

primary_sizes = pytest.mark.parametrize("size", SIZES[:2], ids=str)


def places(finger):
    return {
        name: placed[1:]
        for name, placed in finger.controls.items()
        if name in finger.sheet.position.box.deeds
    }


@pytest.mark.parametrize(("seed", "size"), [(1, SIZES[0]), pytest.param(2, SIZES[1], marks=pytest.mark.long)])
async def test_a_whole_game_has_every_amount_right_and_no_tile_moves(seed, size):
    async with launch(size=size) as finger:
        await finger.tap(SET_UP)
        evening, first = Evening(finger, real_box(), seed), places(finger)
        await evening.play(60)
        assert first.items() < places(finger).items()
        box = finger.sheet.position.box
        owned = [title for title in evening.titles if title.owner and title.kind == "street"]
        assert [box.groups[box.deeds[t.id].group].colour for t in owned] == [t.card["group"] for t in owned]
        await evening.play(1500)
        assert len(evening.cash) == 1 and " wins" in finger.text
        with finger.saved() as table:
            assert table.faults() == [] and table.position.winner in evening.cash


@pytest.mark.parametrize("size", [*SIZES[:2], PHONE], ids=str)
@pytest.mark.parametrize(
    ("before", "taps", "budget", "cash"),
    [
        ("", "player-1, castro-street, red, 3, #230, Buy", 8, 1240),
        ("", "player-1, fire-island, blue, #410, Buy", 8, 1060),
        ("", "player-1, Another deed, red, 3, #230, Buy", 8, 1240),
        ("player-2, castro-street, red, 3, #230, Buy", "player-1, castro-street, #19, Save", 5, 1451),
        ("player-2, Card, To the Bank, #50, Pay", "player-1, Card, to-bank.50", 3, 1420),
    ],
)
async def test_tap_budget_while_the_box_is_unknown(before, taps, budget, cash, size):
    async with launch(size=size) as finger:
        await finger.tap(f"{SET_UP}, {before}".strip(", "))
        finger.taps = finger.page_turns = 0
        await finger.tap(taps)
        assert finger.cash()[0] == cash and finger.is_within(budget)


@pytest.mark.parametrize("size", seeds(SIZES[:2]), ids=str)
async def test_every_figure_of_a_whole_box_takes_under_750_taps(size):
    titles = real_box()
    async with launch(size=size) as finger:
        await finger.tap("Boxes, Gay Monopoly")
        for index, title in enumerate(titles):
            await finger.tap(title.id or f"Add a deed, {title.card['group']}")
            title.id, card = finger.sheet.key, finger.sheet
            while unknown := [field for field in card.fields() if not field.shown]:
                if "Same card" in finger.controls and title.card == titles[index - 1].card:
                    await finger.tap("Same card")
                elif await fill_field(finger, title):
                    await finger.tap("Next" if unknown[1:] else "Done")
            if finger.sheet is card:
                await finger.tap("Done")
        assert finger.taps <= 750
    box = remembered_boxes.remembered_box(GM)
    for title in titles:
        figures = {
            key.replace("per-pip", "rent"): value for key, value in box.deeds[title.id].figures.items()
        }
        assert figures == {k: v for k, v in title.card.items() if k not in ("group", "size", "charges")}


async def test_a_group_completed_before_its_colours_are_known_is_charged_double():
    async with launch() as finger:
        await finger.tap(SET_UP)
        play(finger.sheet.table, "move from=bank to=Jeep items=castro-street,provincetown,russian-river")
        await finger.tap("player-2, castro-street, #19, Save, red, 3, red, red")
        assert finger.cash()[:2] == [1508, 1432] and finger.text_of("castro-street").endswith("Jeep $38")


async def test_tiles_say_what_a_tap_will_do_and_bars_are_counted():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, castro-street, red, 3, #230, Next, field rent-0, #19, Buy")
        await finger.tap("provincetown, Its card, red, Same card, Done, Back, player-2")
        assert finger.text_of("castro-street").endswith("J Rent $19")
        assert finger.text_of("provincetown").endswith("Buy $230")
        play(finger.sheet.table, "place deed=castro-street level=3")
        await finger.tap("Cancel")
        assert "3■ C" in finger.text_of("castro-street")


async def test_an_accepted_suggestion_follows_when_its_source_is_mended():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, studio-one, #460, Buy, player-2, the-saint, $460, Buy")
        await finger.tap("More, Deed cards, studio-one, field price, #46, field mortgage, Back")
        await finger.tap("Confirm")
        assert finger.cash()[:2] == [1424, 1424]
        assert remembered_boxes.remembered_box(GM).deeds["the-saint"].figures == {"price": 46}


async def test_a_suggestion_counts_only_once_it_is_accepted():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, studio-one, #203, Buy, player-2, the-saint")
        assert finger.text_of("$203") == "$203 as on Studio One"
        await finger.tap("Next, Next, Buy")
        assert "Still needed: price." in finger.text and not finger.sheet.deed.figures
        await finger.tap("$203, field mortgage")
        assert finger.text_of("$102") == "$102 half the price"
        await finger.tap("Buy")
        await finger.tap("the-saint, mortgage the-saint")
        assert finger.text_of("$102") == "Save: $102 half the price" and finger.cash()[1] == 1267
        assert remembered_boxes.remembered_box(GM).deeds["the-saint"].figures == {"price": 203}


async def test_an_auction_learns_the_price_while_the_deed_is_in_hand():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, studio-one, auction player-2, #203, To the bid, #90, OK")
        await finger.tap("player-2, Tax, percent")
        assert "10% of $1,583" in finger.text


async def test_a_second_group_of_one_colour_and_a_wrong_colour_are_asked_about():
    async with launch() as finger:
        await finger.tap("Boxes, Gay Monopoly, fire-island, blue, Done, castro-street, blue")
        assert "It is with Christopher Street and Fire Island" in finger.text
        await finger.tap("with None, 2, Done, provincetown, blue, field group, teal, with provincetown")
        assert isinstance(finger.sheet, DeedCard)
    box = remembered_boxes.remembered_box(GM)
    assert [(g.colour, g.size, len(g.deeds)) for g in box.groups.values() if g.colour] == [
        ("blue", 2, 2),
        ("teal", 2, 2),
    ]


async def test_a_flat_utility_is_charged_without_dice():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, hunky-power, #150, Buy, player-2, hunky-power, A flat rent")
        await finger.tap("#25, Save")
        assert finger.cash()[:2] == [1345, 1445]


async def test_a_short_game_deals_deeds_with_the_clock_stopped():
    async with launch() as finger:
        await finger.tap("New game, + Jeep, + Handcuffs, Deal deeds, Time limit, 90 min, Start")
        await finger.tap("the-saint, #203, Done, Another deed, red, 3, #90, Done, player-2, the-saint")
        position = finger.sheet.position
        assert is_paused(position) and [position.owner(d) for d in ("street-1", "the-saint")] == [
            "player-1",
            "player-2",
        ]
        await finger.tap("Play")
        assert finger.text_of("Clock") == "90 min left" and finger.cash() == [1470, 1470]
        await finger.tap("Clock, Pause")
        assert finger.text_of("Clock") == "90 min paused"


async def test_the_board_is_sorted_only_when_the_banker_asks():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, tremont-street, red, 3, #230, Buy")
        before = places(finger)
        await finger.tap("More, Rare cases, Sort the deeds")
        assert places(finger)["tremont-street"] == before["christopher-street"]


async def test_a_half_typed_figure_is_not_recorded_but_is_there_when_the_card_is_opened_again():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, the-saint, #20")
        assert finger.app.session.view().after["player-1"].text == "$1,450"
        await finger.tap("Back")
        assert finger.actions() == []
        await finger.tap("player-2, the-saint, #3, Buy")
        assert finger.cash()[:2] == [1470, 1267]


async def test_an_unlisted_deed_that_is_given_up_or_added_twice_leaves_no_phantom():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, Another deed, disco, #2, Delete, Back")
        await finger.tap(
            "player-2, Another deed, red, 3, #100, Buy, Undo, player-1, Another deed, red, street-1"
        )
        assert finger.cash()[:2] == [1370, 1470] and len(remembered_boxes.remembered_box(GM).deeds) == 19
        await finger.tap("History")
        assert "street-1" not in finger.text


async def test_a_repeated_tap_answers_neither_the_next_question_nor_starts_the_price():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, castro-street")
        for name, field in (("purple", "size"), ("3", "price")):
            _, x, y, *_ = finger.controls[name]
            await finger.tap_at(x + 2, y + 1)
            await finger.tap_at(x + 2, y + 1, after=0.5)
            assert (finger.sheet.field, finger.sheet.tally.value) == (field, None)


async def test_the_card_follows_the_bankers_second_thoughts():
    async with launch() as finger:
        await finger.tap(f"{SET_UP}, player-1, castro-street, red, 3, #2600, Buy")
        assert "this takes $2,600" in finger.text
        await finger.tap("#260, Next, field rent-0, #19, Buy, player-2, provincetown, Auction, red")
        assert "goes to auction" in finger.text and "Same card" in finger.controls
        await finger.tap("#280")
        assert not {"Same card", "$260"} & finger.controls.keys()
        await finger.tap(
            "To the bid, player-3, #50, OK, History, entry 10, Wrong figure?, field price, #290, Save"
        )
        assert "This entry comes out the same" in finger.text and finger.cash() == [1210, 1470, 1420, 1470]


async def test_a_utility_that_was_copied_the_wrong_way_keeps_its_number():
    async with launch() as finger:
        await finger.tap("Boxes, Gay Monopoly, hunky-power, field charges, A flat rent, #4, field charges")
        await finger.tap("Times the dice, Done")
    assert remembered_boxes.remembered_box(GM).deeds["hunky-power"].figures == {"per-pip-1": 4}
