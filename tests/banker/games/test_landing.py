"""A landing as one entry, the box's spaces, and the smallest forced sale."""

import itertools
import random

import pytest

from banker.box.box_files import box_text
from banker.box.differences import changes
from banker.box.merging import merged
from banker.errors import NotPosted, Refused
from banker.games.oneupmanship.board_spaces import Space, suggestions
from banker.games.oneupmanship.market.forced_sale import smallest_sale
from banker.games.oneupmanship.market.stock import FORCED, value_of
from banker.reports.history_lines import history_line
from banker.reports.snapshot import snapshot
from banker.reports.story import tell
from banker.storage.boxes import parse_box, shipped_box
from screens.hosts.cli import lines
from tests.support.games import OU, new_table, play

OLDER_VERBS = {"taxman": "tax", "free-lunch": "take-kitty"} | {v: v for v in ("broker-fee", "black-thursday")}
ACME = Space("company", 3, "acme", 9)


def attempt(table, verb, answers):
    try:
        return table.act(verb, answers, override=True)
    except NotPosted:
        return None


def turns(seed, count=40):
    """Each turn's player and space, and what they then choose."""
    chance = random.Random(seed)
    for turn in range(count):
        who, space = {"player": f"player-{1 + turn % 3}"}, chance.choice(suggestions())
        choice = {
            "company": ("buy-shares", {**who, "company": space.thing, "count": chance.randint(1, 6)}),
            "meeting": ("meeting", {**who, "company": space.thing, "die": chance.randint(1, 3)}),
            "deed": ("buy", {**who, "deed": space.thing}),
        }
        yield who, space, choice.get(space.kind, ("bonus", who))


def with_older_lines(table, who, space):
    table.act("tick", {"by": space.ticks})
    if space.kind == "company":
        attempt(table, "dividend", {**who, "company": space.thing, "rate": space.rate})
    elif space.kind in OLDER_VERBS:
        attempt(table, OLDER_VERBS[space.kind], who)


def seen(table):
    return {key: value for key, value in snapshot(table.position).items() if key not in ("entry", "entries")}


@pytest.mark.parametrize("seed", range(8))
def test_a_game_entered_with_land_equals_one_entered_with_the_older_lines(seed):
    new, old = (new_table(OU, tax_shares=["no", "yes"][seed % 2]) for _ in range(2))
    for who, space, choice in turns(seed):
        new.act("land", {**who, **space.answers}, override=True)
        with_older_lines(old, who, space)
        for table in (new, old):
            attempt(table, *choice)
        assert seen(new) == seen(old)
    stories = [tell(table.position, table.steps()) for table in (new, old)]
    assert (stories[0].received, stories[0].paid) == (stories[1].received, stories[1].paid)


@pytest.mark.parametrize("seed", range(8))
def test_a_wrong_space_can_be_corrected_later(seed):
    right, wrong = (new_table(OU, starting_cash=50_000) for _ in range(2))
    slip_at, mistaken = 5 + seed, random.Random(seed).choice(suggestions())
    for turn, (who, space, choice) in enumerate(turns(seed, 25)):
        right.act("land", {**who, **space.answers}, override=True)
        entry = wrong.act("land", {**who, **(mistaken if turn == slip_at else space).answers}, override=True)
        if turn == slip_at:
            assert mistaken != space
            mending = {"entry": entry.number, "changes": space.answers}
        for table in (right, wrong):
            attempt(table, *choice)
    wrong.act("correct", mending, override=True)
    assert seen(wrong) == seen(right) and wrong.position.box.seen == right.position.box.seen
    assert wrong.faults() == []


def test_a_landing_is_told_as_what_it_paid():
    play(table := new_table(OU), "buy-shares player=Ann company=acme count=10")
    reply = play(table, "land player=Ann space=company company=acme ticks=+3 rate=9")
    assert reply.message == "Ann drew a $90 dividend on 10 ACME shares at $9; the indicator moved up 3."
    assert history_line(table.position, table.steps()[-1])[1:3] == ("Dividend: ACME", "+$90")


def test_a_box_from_before_the_spaces_has_the_suggestions_but_for_those_it_rules_out():
    assert shipped_box(OU).spaces == suggestions() and len(suggestions()) == 40
    box = parse_box(b'game = "oneupmanship"\n[companies.acme]\ndividends = [4, 7]')
    assert [space.rate for space in box.spaces if space.thing] == [4, 4, 0]


def test_spaces_that_are_seen_or_dropped_travel_in_the_box_file():
    table = new_table(OU)
    play(
        table,
        "land player=Ann space=do-or-die ticks=-4\ndrop-space space=company company=acme ticks=3 rate=9",
    )
    box = parse_box(box_text(table.position.box).encode())
    assert box.seen == {Space("do-or-die", -4): True, ACME: False}
    assert ACME not in box.spaces and box.spaces[-1] == Space("do-or-die", -4)
    assert [one.words for one in changes(box, new_table(OU).position.box)] == ["known", "dropped"]
    play(table, "add-space space=company company=acme ticks=3 rate=9")
    assert ACME in table.position.box.spaces


def test_a_deeds_space_follows_it_to_its_id_in_another_box():
    ours, theirs = (
        parse_box(f'game = "oneupmanship"\n{spaces}\n[deeds.{key}]\nname = "Tower"'.encode())
        for key, spaces in (("a", ""), ("b", 'spaces = [{space = "deed", deed = "b", ticks = "+2"}]'))
    )
    assert merged(ours, theirs, shipped_box(OU), {}, False).seen == {Space("deed", 2, "a"): True}


@pytest.mark.parametrize(
    ("spaces", "message"),
    [
        ("3", "takes a list"),
        ('[{space = "vegas"}]', 'space 1: The key "ticks" is missing'),
        ('[{space = "vagas", ticks = 1}]', "vegas"),
        ('[{space = "vegas", ticks = 1, rate = 4}]', "rate"),
        ('[{space = "vegas", ticks = 1001}]', "1,000"),
        ('[{space = "meeting", company = "acne", ticks = 1}]', 'no company "acne"'),
        ("[" + '{space = "vegas", ticks = 1},' * 201 + "]", "at most 200 spaces"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_space_in_a_file_is_named(spaces, message):
    with pytest.raises(Refused, match=message):
        parse_box(f'game = "oneupmanship"\nspaces = {spaces}'.encode())


def test_a_space_cannot_be_added_twice_or_dropped_if_absent():
    play(table := new_table(OU), "add-space space=vegas ticks=7")
    assert "already" in lines.do(table, "add-space space=vegas ticks=7").message
    assert "no such space" in lines.do(table, "drop-space space=vegas ticks=8").message


@pytest.mark.parametrize("seed", range(10))
def test_no_forced_sale_that_covers_a_debt_is_worth_less_than_the_one_offered(seed):
    chance, table = random.Random(seed), new_table(OU)
    held = {key: chance.randint(1, 9) for key in chance.sample(list(table.position.box.companies), 3)}
    items = ",".join(f"{key}:{count}" for key, count in held.items())
    play(table, f"row at={chance.randrange(39)}\nmove from=bank to=Ann items={items}")
    position, most = table.position, value_of(table.position, held, FORCED)
    debt = chance.randint(1, most)
    sales = (
        dict(zip(held, n, strict=True)) for n in itertools.product(*(range(n + 1) for n in held.values()))
    )
    least = min(value_of(position, sale) for sale in sales if value_of(position, sale, FORCED) >= debt)
    offered = smallest_sale(position, "player-1", debt)
    assert value_of(position, offered) == least and value_of(position, offered, FORCED) >= debt
    assert smallest_sale(position, "player-1", most + 1) == {}
