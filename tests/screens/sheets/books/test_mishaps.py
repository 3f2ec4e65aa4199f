"""Mistakes, bad input, bad disks and a second Banker, as the app shows them."""

import pytest

from banker.games.catalogue import GAMES
from banker.saves import saved_games
from banker.storage import data_folder, remembered_boxes
from banker.table import Table
from tests.support.finger import launch, saved_game
from tests.support.games import AWKWARD_NAMES, GM, OU, new_table, play


async def test_a_late_correction_is_previewed_with_the_later_entries_that_it_changes(tmp_path):
    table = new_table(OU)
    play(table, "buy-shares player=Ann company=acme count=10\ndividend player=Ann company=acme rate=9")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 2, count, #20, OK")
        assert "Ann: −$300" in finger.text and "3. Ann drew a $180 dividend" in finger.text
        assert "Ann takes 10 ACME shares" in finger.text and finger.cash()[0] == 4700
        await finger.tap("Confirm")
        assert finger.cash()[0] == 4400 and finger.text.count("· corrected") == 2
        assert "Dividend: ACME +$180" in finger.text_of("entry 3") and "entry 4" not in finger.controls


async def test_a_void_names_what_falls_away_and_what_to_do_on_the_table(tmp_path):
    table = new_table(GM)
    play(
        table,
        "salary player=Bo\nbuy player=Ann deed=the-saint\nsalary player=Cy\nundo\nmortgage deed=the-saint",
    )
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 3, Void")
        for words in ("Entry 6 falls away", "The Saint goes from Ann to Stonewall", "Turn The Saint face up"):
            assert words in finger.text
        await finger.tap("Do it anyway")
        assert finger.cash() == [1470, 1673, 1470]


async def test_correcting_a_past_game_makes_it_the_game_being_played():
    with new_table(GM, path=(path := data_folder.new_game_path(GM))) as table:
        play(table, "buy player=Ann deed=the-saint\nmortgage deed=the-saint")
    async with launch() as finger:
        finger.app.session.look_at(path)
        finger.app.painter.redraw()
        await finger.tap("History, entry 2, Void")
        assert data_folder.last_played() is None
        await finger.tap("Do it anyway")
        assert data_folder.last_played() == path


async def test_what_a_slip_forced_is_named_and_voided_in_the_same_entry(tmp_path):
    play(
        table := new_table(OU),
        """buy-shares player=Ann company=acme count=10
        pay from=Ann to=Bo amount=4700 reason=card
        sell-shares player=Ann company=acme count=all when=forced
        settle player=Ann""",
    )
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 3, amount, #470, OK")
        assert "The slip forced entry 4" in finger.text
        await finger.tap("Void what it forced")
        assert "Ann takes 10 ACME shares" in finger.text
        await finger.tap("Confirm")
        assert finger.cash() == [5000 - 390 - 470, 5470, 5000] and finger.actions()[-2:] == [
            "settle",
            "correct",
        ]


async def test_the_indicator_is_corrected_by_its_prices_with_a_preview(tmp_path):
    play(table := new_table(OU), "row at=3\ntick by=1")
    ladder = table.position.box.ladder("jetcetera")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 2")
        assert f"where Jetcetera Airlines is ${ladder[3]}" in finger.text
        await finger.tap("at, row 10")
        assert f"Set the indicator where Jetcetera Airlines is ${ladder[11]}" in finger.text
        assert "correct" not in finger.actions()


async def test_an_entry_can_be_given_to_a_player_who_has_since_left(tmp_path):
    play(table := new_table(GM), "pay from=Cy to=Ann amount=50 reason=card\nleave player=Bo")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 2, from, player-2, Confirm")
        assert finger.cash() == [1520, 0, 1470]


async def test_correcting_a_setting_does_not_speak_of_the_board(tmp_path):
    play(table := new_table(GM), "setting name=salary value=4000")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 2, value")
        assert "Copy it from" not in finger.text and "$4,000" in finger.text


@pytest.mark.parametrize("taps", ["all acme", "Everything"])
async def test_selling_all_is_counted_again_after_a_correction(taps, tmp_path):
    buy = "buy-shares player=Ann company={} count=5"
    play(table := new_table(OU), f"{buy.format('acme')}\n{buy.format('fiasco')}")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap(f"player-1, Sell, {taps}, Cancel, History, entry 2, count, #50, OK, Confirm")
        with finger.saved() as saved:
            assert saved.position.held("player-1", "shares:acme") == 0 and saved.head.action == "correct"


async def test_history_filters_by_player_and_reaches_the_opening(tmp_path):
    table = new_table(GM)
    play(table, "salary player=Bo\n" + "salary player=Ann\n" * 90)
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, Older, Older, entry 1, Back, Filter, player-2")
        assert [name for name in finger.controls if name.startswith("entry")] == ["entry 2", "entry 1"]


async def test_a_forbidden_move_shows_its_rule_and_is_marked_when_overridden(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap("player-1, player-2, #5, Other")
        assert "may not give or lend" in finger.text and finger.actions() == []
        await finger.tap("Do it anyway, History")
        assert "Ann paid Bo $5" in finger.text_of("entry 2") and "overridden" in finger.text_of("entry 2")


@pytest.mark.parametrize(
    ("taps", "message"),
    [
        ("player-1, bank, Pay", "Type a number first."),
        ("player-1, bank, #0, Pay", "it must be at least 1"),
        ("player-1, bank, #9999999999999", "past the limit"),
        ("player-1, Auction, the-saint, player-1, #2000, OK", "Ann has $1,470, and this takes $2,000."),
        ("More, Players, Join, 'ann, Done", 'There is already a player called "Ann".'),
    ],
)
async def test_bad_input_gets_one_sentence_and_changes_nothing(taps, message, tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap(taps)
        assert message in finger.text and finger.actions() == []


async def test_a_mistyped_rent_is_mended_where_it_shows_and_a_refused_build_gives_the_whole_cost(tmp_path):
    table = new_table(GM, starting_cash=720)
    play(table, "move from=bank to=Ann items=fire-island,christopher-street")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("fire-island" + ", + fire-island, + christopher-street" * 2)
        assert "Ann has $720, and this takes $800." in finger.text
        await finger.tap("Back, player-2, fire-island, History, entry 3, Wrong figure?")
        await finger.tap("field rent-0, #15, Save, Confirm")
        assert finger.cash() == [750, 690, 720]


async def test_a_crowded_table_keeps_large_cash_and_tells_like_names_apart(tmp_path):
    table = new_table(
        OU,
        "Alexandria Featherstone1",
        "Alexandria Featherstone2",
        *"CDEFGH",
        starting_cash=106500,
        show_worth="no",
    )
    async with launch(saved_game(table, tmp_path)) as finger:
        assert "106,500" not in finger.text
        assert "A1 Alexandria" in finger.rows[0] and "A2 Alexandria" in finger.rows[0]


async def test_names_are_shown_as_typed(tmp_path):
    names = [*AWKWARD_NAMES[:7], "[b]Al"]
    async with launch(saved_game(new_table(GM, *names), tmp_path)) as finger:
        assert all(
            f" {name} " in finger.rows_of(finger.controls[f"player-{seat}"])[0]
            for seat, name in enumerate(names, 1)
        )


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "is full")]
)
async def test_a_disk_that_refuses_an_entry_leaves_the_true_position_on_show(pragma, cause, tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        finger.app.session.table.ledger.rows(f"PRAGMA {pragma}")
        for _ in range(200):
            await finger.tap("player-2, salary player-1")  # a chosen player must not hide the message
            if "The entry was not saved" in finger.text:
                break
        assert cause in finger.words
        assert (
            finger.sheet.position.cash("player-1") == finger.cash()[0] == 1470 + 203 * (finger.taps // 2 - 1)
        )


async def test_a_proposal_from_a_stale_position_is_shown_again_before_it_posts(tmp_path):
    path = saved_game(new_table(OU), tmp_path)
    async with launch(path) as finger:
        await finger.tap("acme, player-1, Buy shares, Other, #10")
        finger.app.session.catch_up = lambda: False  # the tap comes before the next look at the file
        with Table.open(path) as other:
            play(other, "tick by=+4")
        await finger.tap("Buy")
        assert "worked out again" in finger.text and "at $35 for $350" in finger.text
        assert finger.actions() == ["tick"]
        await finger.tap("Confirm")
        assert finger.cash()[0] == 4650


async def test_a_sheet_about_someone_whose_joining_another_tab_undid_closes(tmp_path):
    table = new_table(GM)
    play(table, "join player=Di")
    path = saved_game(table, tmp_path)
    async with launch(path) as finger:
        await finger.tap("player-4, Holdings")
        with Table.open(path) as other:
            play(other, "undo")
        finger.app.pulse()
        assert "player-3" in finger.controls and "player-4" not in finger.controls


async def test_a_damaged_game_is_offered_from_the_backup_that_the_app_took():
    new_table(GM, path=(path := data_folder.new_game_path(GM))).close()
    async with launch(path) as finger:
        await finger.tap("salary player-2")
    path.write_bytes(damaged := path.read_bytes()[:10000])
    async with launch(path) as finger:
        await finger.tap("Play on from the backup")
        assert finger.cash() == [1470, 1673, 1470] and path.read_bytes() == damaged


async def test_a_past_game_is_exported_deleted_after_asking_and_brought_back(tmp_path):
    new_table(OU, path=(path := data_folder.new_game_path(OU))).close()
    async with launch() as finger:
        await finger.tap("Past games, export 0, html, html, Back, delete 0")
        assert len(list((tmp_path / "downloads").iterdir())) == 2 and path.exists()
        await finger.tap("Delete it")
        assert saved_games.saved_games() == []
        await finger.tap("Deleted games, back 0, game 0")
        assert finger.cash() == [5000] * 3


async def test_the_box_is_prepared_before_a_game():
    async with launch() as finger:
        await finger.tap("Boxes, Gay Monopoly, fire-island, field price, #410, Done")
        await finger.tap("backstreet, Remove, Confirm, Add a deed, disco, Rename, 'loft, Done")
    box = remembered_boxes.remembered_box(GM)
    assert box.deeds["fire-island"].figures == {"price": 410} and "backstreet" not in box.deeds
    assert (box.deeds["disco-1"].name, box.deeds["disco-1"].kind) == ("Loft", "disco")
    assert saved_games.saved_games() == []


async def test_settings_reach_the_game_and_the_next_one():
    async with launch() as finger:
        await finger.tap(
            "New game, + Jeep, + Handcuffs, Oneupmanship, House rules, target 250000, tax-shares yes"
        )
        await finger.tap("kitty-start, #0, OK, Back, Start")
        with finger.saved() as table:
            assert [table.position.settings[key] for key in ("target", "tax-shares")] == [250000, "yes"]
            assert table.position.cash("kitty") == 0
        await finger.tap("Back, More, New game, ✓ Jeep, + Jeep, Start")
        with finger.saved() as table:
            assert table.head.description.endswith("Handcuffs and Jeep")
            assert table.position.settings["target"] == 250000


async def test_a_correction_that_opens_a_debt_says_so_plainly_and_leads_to_it(tmp_path):
    table = new_table(GM)
    play(table, "pay from=Ann to=Bo amount=200 reason=rent")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap("History, entry 2, amount, #2000, OK")
        assert "Ann will owe Bo $2,000" in finger.text and "Debt owed" not in finger.text
        await finger.tap("Confirm")
        assert "Still to raise" in finger.text
        await finger.tap("Back, entry 2, amount, #20, OK")
        assert "Ann will owe Bo nothing" in finger.text
        await finger.tap("Confirm")
        assert finger.cash() == [1450, 1490, 1470]


async def test_an_older_game_catches_up_with_the_box_by_touch():
    Table.create(path := data_folder.new_game_path(GM), GAMES[GM], ["Ann", "Bo"]).close()
    play(
        Table.for_box_editing(GAMES[GM]),
        """
        add-deed name=Soho
        figure name=soho.price value=90
        colour deed=soho colour=red
        figure name=red.size value=2
        """,
    )
    async with launch(path) as finger:
        await finger.tap("More, Deed cards, Catch up, Confirm, Back, Back, player-1, soho")
        assert finger.cash() == [1380, 1470]


@pytest.mark.parametrize("size", [(100, 34), (40, 45)], ids=str)
async def test_a_correction_may_break_a_rule_that_the_table_can_allow(size, tmp_path):
    play(
        table := new_table(GM),
        """move from=bank to=Ann items=fire-island,christopher-street
        build deed=fire-island
        build deed=christopher-street
        rent player=Bo deed=christopher-street""",
    )
    async with launch(saved_game(table, tmp_path), size) as finger:
        await finger.tap("History, entry 4, deed, fire-island")
        assert "Allow it all game" in finger.controls
        await finger.tap("Do it anyway")
        assert finger.cash()[1] == 1470 - 2 * 36


@pytest.mark.parametrize(
    ("slip", "taps", "cash"),
    [
        ("pay from=Ann to=Bo amount=50 reason=lease", "from, player-2", [5050, 4950, 5000]),
        ("pay from=Ann to=Bo amount=50 reason=lease", "from, player-3", [5000, 5050, 4950]),
        (
            "vegas player=Ann stake=50 against=Bo against=Cy winner=Ann",
            "winner, player-2",
            [4950, 5100, 4950],
        ),
        (
            "do-or-die winner=Ann loser=Bo stake=cash:10 loser=Cy stake=cash:20",
            "winner, player-3, player-1 cash, #70, OK, Done",
            [4930, 4990, 5080],
        ),
    ],
)
async def test_two_sides_that_were_entered_the_wrong_way_round_change_places(slip, taps, cash, tmp_path):
    play(table := new_table(OU), f"{slip}\ntick by=1")
    async with launch(saved_game(table, tmp_path)) as finger:
        await finger.tap(f"History, entry 2, {taps}, Confirm")
        assert finger.cash() == cash


async def test_a_tile_shows_what_a_whole_batch_did_and_so_do_its_undo_and_redo(tmp_path):
    table = new_table(GM)
    play(table, "move from=bank to=Ann items=the-saint\nfigure name=the-saint.rent-1 value=230")
    play(table, "rent player=Bo deed=the-saint\nrent player=Cy deed=the-saint")
    async with launch(saved_game(table, tmp_path)) as finger:
        for taps, arrows in (
            ("History, entry 4, Wrong figure?, field rent-1, #23, Save, Confirm, Back", "▼▲▲"),
            ("Undo", "▲▼▼"),
            ("Redo", "▼▲▲"),
        ):
            await finger.tap(taps)
            for seat, (arrow, amount) in enumerate(zip(arrows, (414, 207, 207), strict=True), 1):
                assert f"{arrow} ${amount}" in finger.text_of(f"player-{seat}")
