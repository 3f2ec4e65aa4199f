"""The figures that Oneupmanship works out for a player, and what it keeps of the market."""

import pytest

from banker.games.oneupmanship.bets import payer_of
from banker.games.oneupmanship.bitter_pill import best_payment
from banker.games.oneupmanship.market.board import trail
from banker.games.oneupmanship.market.stock import enough_to_raise
from banker.history.steps import positions
from banker.storage.boxes import read_box
from screens.hosts.cli import lines
from tests.support.games import DATA, OU, cash, new_table, play

ANN = "player-1"


@pytest.fixture
def table():
    """Ann has ten ACME shares, which stand at $39 and are $20 at their lowest."""
    table = new_table(OU)
    play(table, "buy-shares player=Ann company=acme count=10")
    return table


def test_a_forced_sale_is_of_the_fewest_shares_that_cover_the_debt(table):
    counts = [enough_to_raise(table.position, ANN, "acme", debt) for debt in (1, 60, 61, 999)]
    assert counts == [1, 3, 4, 10]


def test_a_pill_takes_no_more_shares_than_it_must(table):
    play(table, "count holder=Bo item=cash total=4650\nclaim player=Ann override=yes\npill player=Bo")
    assert best_payment(table.position, ANN) == {"cash": 4610, "shares:acme": 2}


def test_a_holding_is_valued_at_the_board_price(table):
    holdings = table.game.portfolio(ANN).add(table.steps()).cards(table.position)
    assert (
        dict(next(holding for holding in holdings if holding.item == "shares:acme").facts)["Value"] == "$390"
    )


def test_only_shares_with_a_known_cost_have_a_gain(table):
    play(table, "move from=bank to=Bo items=fiasco:5\ndividend player=Bo company=fiasco rate=6")
    play(table, "tick by=+1\ndividend player=Ann company=acme rate=4")
    gains = table.game.gains(table.position, positions(table.game, table.steps()))
    assert gains == {(ANN, "ACME shares"): 40 + 380 - 390}


def test_the_trail_has_each_row_that_the_indicator_stopped_on(table):
    play(table, "tick by=+1\ntick by=+3\ntick by=-2")
    assert trail(table.position) == [19, 20, 23, 21]


def test_new_shares_are_cautioned_late_in_a_long_game(table):
    play(table, "tick by=+1\ntick by=-1\n" * 130 + "buy-shares player=Ann company=acme count=1")
    assert play(table, "dividend player=Ann company=acme rate=4").cautions


def test_a_contest_is_paid_by_whom_the_rulebook_or_else_the_table_says(table):
    assert [payer_of(table.position, game) for game in ("staring", "knuckles")] == ["loser", None]
    assert lines.do(table, "figure name=knuckles.price value=bank").result == "refused"
    play(table, "figure name=knuckles.payer value=kitty")
    assert payer_of(table.position, "knuckles") == "kitty"


def test_an_early_claim_is_told_how_far_short_it_is(table):
    assert "$95,000 short of $100,000" in lines.do(table, "claim player=Bo").message


def test_the_winner_of_a_corrected_bet_is_not_among_its_losers(table):
    number = play(table, "vegas player=Ann stake=100 against=Bo winner=Bo").entry
    assert "Bo won $200 from Ann in Vegas" in play(table, f"correct entry={number} stake=200").message


@pytest.mark.parametrize(
    ("game", "prize"),
    [
        ("arm-wrestling", 1000),
        ("alphabet", 1000),
        ("thumb-war", 500),
        ("liars-poker", 1000),
        ("knuckles", 2000),
        ("staring", 1000),
    ],
)
def test_each_contest_pays_the_rulebooks_prize(table, game, prize):
    play(table, f"contest game={game} winner=Bo loser=Cy")
    assert cash(table)[1:] == [5000 + prize, 5000 - prize]


def test_a_price_belongs_to_the_deed_when_a_company_has_the_same_id(tmp_path):
    text = (DATA / "boxes" / f"{OU}.toml").read_text().replace("[deeds.empire]", "[deeds.acme]")
    (tmp_path / "box.toml").write_text(text)
    table = new_table(OU, box=read_box(tmp_path / "box.toml"))
    play(table, "figure name=acme.price value=800\nbuy player=Ann deed=acme")
    assert cash(table)[0] == 4200
