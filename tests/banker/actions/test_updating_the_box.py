"""Catching up with a remembered box that another game has changed."""

from banker.games.catalogue import GAMES
from banker.table import Table
from tests.support.games import GM, play


def test_a_deed_takes_no_figure_from_a_namesake_of_another_kind():
    game = Table.create(None, GAMES[GM], ["Ann", "Bo"])
    play(game, "add-deed kind=street name=Loft")
    other = Table.create(None, GAMES[GM], ["Cy", "Di"])
    play(other, "remove-deed deed=Loft\ncopy-card kind=disco figure=name value=Loft figure=price value=200")
    play(other, "copy-card kind=disco figure=name value=Cellar figure=price value=150")
    assert "2 deeds and 2 figures" in play(game, "update-box").message
    figures = {deed.name: deed.figures for deed in game.position.deeds}
    assert [figures[name].get("price") for name in ("Loft", "Loft (disco)", "Cellar")] == [None, 200, 150]


def test_a_groups_size_is_taken_when_all_of_its_streets_are_listed():
    game, other = (Table.create(None, GAMES[GM], ["Ann", "Bo"]) for _ in range(2))
    play(other, "add-deed kind=street name=Loft\ncolour deed=Loft colour=pink\nfigure name=pink.size value=1")
    play(game, "update-box")
    assert game.position.box.groups["pink"].size == 1
