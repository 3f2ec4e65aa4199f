"""The claim and the Bitter Pill, by touch."""

import random
import re

import pytest

from banker.games.oneupmanship.valuations import cash_out
from banker.games.oneupmanship.winning import claimant
from banker.money import dollars
from banker.storage.boxes import shipped_box
from screens.sheets.deeds.deed_card import DeedCard
from tests.support import tour
from tests.support.chance import seeds
from tests.support.finger import SIZES, launch, saved_game
from tests.support.games import OU, new_table, play

# $117,500 to cash out, and $16,000 at list price.
RICH_ON_PAPER = """
    move from=bank to=Ann items=jp-partners,uu-construction,cvc,empire,trophy:4
    count holder=Ann item=cash total=3750
    count holder=Bo item=cash total={}
    claim player=Ann"""


def claimed(folder, pill):
    play(table := new_table(OU), RICH_ON_PAPER.format(pill))
    return saved_game(table, folder)


async def test_a_claimant_who_cannot_cover_the_pill_is_told_so_and_led_to_bankruptcy(tmp_path):
    async with launch(claimed(tmp_path, 36800)) as finger:
        await finger.tap("pill player-2, Confirm")
        assert "Ann cannot cover it" in finger.text and "$20,800 short" in finger.text
        await finger.tap("Bankrupt, Confirm")
        assert finger.sheet.position.status("player-1") == "charity" and "Undo" in finger.controls


async def test_every_forecast_is_one_that_a_payment_reaches(tmp_path):
    async with launch(claimed(tmp_path, 10000)) as finger:
        assert "Bo, $10,000 Pill" in finger.text and "stop the win: $34,500 short" in finger.text
        await finger.tap("pill player-2")
        assert "$10,000" in {placed.cell.label for placed in finger.app.painter.arranged.placed}
        await finger.tap("Confirm, Back, player-1, Debt")
        assert "leaves $65,500" in finger.text and not re.search("Hock|Mortgage|lowest|107,500", finger.text)
        assert "The win is already stopped" in finger.text
        await finger.tap("Choose another, player-1 cash, #9000")
        assert "Ann has only $3,750" in finger.text
        await finger.tap("OK, All")
        assert "$6,250 more to choose" in finger.text and "leaves" not in finger.text
        await finger.tap("Back, Pay this way")
        assert cash_out(finger.sheet.position, "player-1").total == 65500


async def test_one_who_has_passed_may_still_step_up(tmp_path):
    async with launch(claimed(tmp_path, 3454)) as finger:
        await finger.tap("Back, More, Rare cases, Any payment, player-3, bank, #4000, OK, Claim")
        await finger.tap("pass player-2, pill player-3, Confirm, Pay this way")
        assert "It would stop the win" in finger.text and "Declare the win" in finger.controls
        await finger.tap("pill player-2, Confirm, Pay this way")
        assert "the claim fails" in finger.text


def random_endgame(chance):
    """Half the time on the box that ships, whose figures are mostly unknown."""
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][: chance.randint(2, 6)]
    settings = {"multiply": ["deed", "deed-and-building"], "pledged": ["worthless", "less-redemption"]}
    box = chance.choice([None, shipped_box(OU)])
    table = new_table(OU, *names, box=box, **{key: chance.choice(values) for key, values in settings.items()})
    script = ["confirm-ladders"] if box else []
    for name in names:
        script.append(f"count holder={name} item=cash total={chance.choice([0, 900, 4000, 12000, 60000])}")
        script.append(
            f"move from=bank to={name} items={chance.choice(['acme', 'auh2o'])}:{chance.randint(1, 200)}"
        )
    for deed in table.position.box.deeds:
        script.append(f"move from=bank to={chance.choice(['Ann', 'Ann', *names])} items={deed}")
        script += chance.choice(
            [[], [f"place deed={deed} level=3"], [] if box else [f"place deed={deed} mortgaged=yes"]]
        )
    script += [
        f"move from=bank to=Ann items=trophy:{chance.randint(5, 7)},cash:25000",
        f"tick by={chance.randint(1, 30)}",
    ]
    script += chance.choice(
        [[], [], ["count-hocked player=Ann total=1"], ["bankrupt player=Bo override=yes"]]
    )
    play(table, "\n".join(script))
    return table


async def copy_figures(finger):
    while isinstance(finger.sheet, DeedCard):
        await finger.tap("#400, Save")


@pytest.mark.parametrize("size", seeds(SIZES), ids=str)
async def test_from_any_position_a_claim_ends_in_a_win_a_failure_or_bankruptcy(size, tmp_path):
    chance, outcomes = random.Random(str(size)), set()
    async with launch(size=size) as finger:
        session = finger.app.session
        for number in range(20):
            (folder := tmp_path / str(number)).mkdir()
            session.resume(saved_game(random_endgame(chance), folder))
            finger.app.painter.redraw()
            await finger.tap("Worth, player-1")
            if "Enter missing figures" in finger.controls:
                await finger.tap("Enter missing figures")
                await copy_figures(finger)
            await finger.tap("Claim the win")
            willing = [p for p in session.table.position.everyone_but("player-1") if chance.random() < 0.6]
            for _ in range(40):
                if session.table.position.over or not claimant(session.table.position):
                    break
                await answer_the_claim(finger, willing, chance)
            position = session.table.position
            assert position.over or not claimant(position), "\n".join(finger.rows)
            assert not position.owes("player-1") and session.table.faults() == []
            outcomes.add("win" if position.over else position.status("player-1"))
    assert outcomes == {"win", "playing", "charity"}


async def answer_the_claim(finger, willing, chance):
    """One move. Nothing is ever done against the rules."""
    onward = next(
        name
        for name in ("Enter it", "Pay this way", "Bankrupt", "Declare the win")
        if name in finger.controls
    )
    if willing and (onward == "Declare the win" or chance.random() < 0.3):
        await finger.tap(f"pill {willing.pop()}")
        await copy_figures(finger)
        await finger.tap("Confirm")
        return
    promised = next(
        (p.cell.label for p in finger.app.painter.arranged.placed if "best payment" in p.cell.label), ""
    )
    await finger.tap("Bankrupt, Confirm" if onward == "Bankrupt" else onward)
    await copy_figures(finger)
    if onward == "Pay this way":
        assert f"leaves {dollars(cash_out(finger.sheet.position, 'player-1').exact())}," in promised


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
async def test_seven_opponents_pills_fit_one_screen(size, tmp_path):
    play(table := new_table(OU, *tour.NAMES), RICH_ON_PAPER.format(500) + "\npill player=Bo")
    async with launch(saved_game(table, tmp_path), size) as finger:
        assert not re.search(r"\$[\d,]*…", finger.text)
        assert {f"pill player-{seat}" for seat in range(2, 9)} <= finger.controls.keys()
