"""Where a moment lies on the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, Tablet
from tests.support.finger import saved_game
from tests.support.games import OU, new_table, play

COVERED = """async () => {
  await Promise.all(document.getAnimations().map(({ finished }) => finished));
  const stage = document.getElementById("moment").getBoundingClientRect();
  const meets = ({ left, right, top, bottom }) =>
    left < stage.right && stage.left < right && top < stage.bottom && stage.top < bottom;
  const buttons = [...document.querySelectorAll(".layer:not([inert]) button")];
  return buttons.filter((button) => meets(button.getBoundingClientRect())).map(({ name }) => name);
}"""


@pytest.mark.parametrize("size", [SIDEWAYS, PHONE])
def test_a_moment_is_always_shown_and_hides_no_button_that_posts(browser, serve, tmp_path, size):
    table = new_table(OU, "Ann", "Bo", "Cy", "Di")
    play(table, "move from=bank to=Ann items=trophy:6\npay from=Di to=bank amount=9000")
    tablet = Tablet(browser, serve(saved_game(table, tmp_path)).banker, size)
    moment = tablet.page.locator("#moment")

    tablet.tap("Debt", "Bankrupt", "Confirm")
    expect(moment).to_be_visible()
    assert set(tablet.page.evaluate(COVERED)) <= {*table.position.box.companies, "Indicator"}

    tablet.tap("Claim the win", "pill player-2", "Confirm")
    expect(moment).to_contain_text("Bo swallows a Bitter Pill$5,000")
    expect(moment).to_be_visible()
    assert tablet.page.evaluate(COVERED) == []
