"""Merging two boxes, and saying how they differ."""

import pytest

from banker.box.differences import changes
from banker.storage.boxes import invented_box, shipped_box
from banker.storage.remembered_boxes import together
from tests.support.files import box_with
from tests.support.games import GM, OU, box_of


def with_figures(box, figures):
    return type(box)(box.flat | figures)


@pytest.mark.parametrize("game", [GM, OU])
def test_a_box_gains_no_figure_from_itself_and_loses_none_to_the_one_that_ships(game):
    box = invented_box(game)
    assert together(box, box).flat == box.flat
    for pair in ((box, shipped_box(game)), (shipped_box(game), box)):
        assert changes(together(*pair), box) == []


def test_one_deed_under_two_ids_stays_one_deed():
    ours = box_with({"name": "The Pier", "kind": "street", "price": 90}, "street-1")
    theirs = box_with({"name": "the pier", "kind": "street", "rent-0": 7}, "the-pier")
    both = together(ours, theirs)
    assert both.deeds.keys() == ours.deeds.keys() and both.deeds["street-1"].figures == {
        "price": 90,
        "rent-0": 7,
    }
    assert [change[1:] for change in changes(theirs, ours)] == [("90", ""), ("", "7")]


def test_figures_that_rule_each_other_out_are_not_both_kept():
    both = together(box_with({"rent-1": 25}, "hunky-power"), box_with({"per-pip-1": 4}, "hunky-power"))
    assert both.deeds["hunky-power"].figures == {"rent-1": 25}
    ladder = {
        "companies.acme.prices": list(range(1, 40)),
        "companies.acme.first": None,
        "companies.acme.step": None,
    }
    assert together(shipped_box(OU), with_figures(shipped_box(OU), ladder)).ladder("acme")[-1] == 39


def streets(**groups):
    """A box of streets by group. Each group is its size, then its streets."""
    flat = {"game": GM}
    for group, (size, *names) in groups.items():
        group = group.replace("_", "-")
        flat |= {f"groups.{group}.size": size, f"groups.{group}.colour": group.partition("-")[0]}
        for name in names:
            flat |= {f"deeds.{name}.{key}": value for key, value in {"name": name, "group": group}.items()}
    return type(shipped_box(GM))(flat)


@pytest.mark.parametrize(
    ("ours", "theirs", "groups"),
    [
        ({"red": [3, "a"]}, {"red_2": [3, "b"]}, [("red", 3, "ab")]),
        ({"red": [2, "a", "b"]}, {"red": [2, "c"]}, [("red", 2, "ab"), ("red", 2, "c")]),
        ({"red": [2, "a"]}, {"red": [3, "b"]}, [("red", 2, "a"), ("red", 3, "b")]),
        ({"red": [2, "a", "b"]}, {"red": [3, "a", "c"]}, [("red", 3, "abc")]),
        ({"red": [2, "a", "b"]}, {"red": [2, "a", "c"]}, [("red", None, "abc")]),
        ({"red": [2, "a", "b"]}, {"blue": [3, "a", "c"]}, [("red", 2, "ab"), ("blue", 3, "c")]),
        (
            {"red": [2, "a"], "red_2": [3, "b"]},
            {"red": [3, "b", "c"], "red_2": [2, "a", "d"]},
            [("red", 2, "ad"), ("red", 3, "bc")],
        ),
    ],
)
def test_a_group_is_known_by_its_streets_and_a_size_that_no_longer_fits_is_asked_again(ours, theirs, groups):
    both = together(streets(**ours), streets(**theirs))
    assert [(g.colour, g.size, "".join(d.name for d in g.deeds)) for g in both.groups.values()] == groups
    assert together(both, streets(**theirs)).flat == both.flat


def test_keeper_cards_and_companies_are_known_by_name():
    ours = with_figures(shipped_box(OU), {"keepers.card.name": "李", "keepers.dodge.name": "Tax Dodge"})
    theirs = {"keepers.card.name": "王", "keepers.x.name": "tax dodge"}
    theirs |= {"game": OU, "companies.c1.name": "acme", "companies.c1.dividends": [7]}
    both = together(ours, type(ours)(theirs))
    assert sorted(both.keepers.values()) == ["Tax Dodge", "李", "王"]
    assert len(both.companies) == 6 and both.companies["acme"].dividends == (7,)


def test_a_deed_that_ships_follows_a_rename_only_while_it_has_no_figure():
    renamed = box_with({"name": "Folsom Street", "price": 90}, "castro-street")
    for pair in ((renamed, shipped_box(GM)), (shipped_box(GM), renamed)):
        assert together(*pair).deeds == renamed.deeds
    both = together(box_with({"price": 70}, "castro-street"), renamed)
    assert [both.deed_named(name).figures["price"] for name in ("Castro Street", "Folsom Street")] == [70, 90]


def test_ladders_are_checked_only_if_every_one_came_from_a_checked_box():
    checked = with_figures(shipped_box(OU), {"ladders-checked": None})
    mended = with_figures(shipped_box(OU), {"companies.acme.first": 138})
    for pair in ((checked, mended), (mended, checked)):
        assert together(*pair).ladders_checked and together(*pair).companies["acme"].first == 58
    one_ladder = type(checked)({"game": OU, "companies.acme.name": "ACME", "companies.acme.first": 138})
    both = together(one_ladder, shipped_box(OU))
    assert not both.ladders_checked and both.companies["acme"].first == 138


@pytest.mark.parametrize("game", [GM, OU])
def test_every_figure_that_can_be_lost_has_a_label(game):
    box = with_figures(box_of(game), {"cards.to-bank.50": True})
    unlabelled = {path.rpartition(".")[2] for path in box.flat if not box.label(path)}
    assert unlabelled <= {"game", "name", "kind", "ladders-checked"}
