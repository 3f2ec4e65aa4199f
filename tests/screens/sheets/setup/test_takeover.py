"""Taking over a game from paper."""

from tests.support.finger import launch
from tests.support.games import shown


async def test_the_labels_say_that_trophies_in_hock_are_counted_apart():
    async with launch() as finger:
        await finger.tap(
            "New game, + Jeep, + Handcuffs, Oneupmanship, Take over, They match my board, trophy"
        )
        assert "that are not in hock" in finger.text
        await finger.tap("#2, OK, In hock")
        assert "besides any that are not" in finger.text
        await finger.tap("#1, OK")
        assert finger.controls["trophy"].cell.label == "2 trophies, not in hock"
        assert finger.controls["In hock"].cell.label == "1 more in hock, 3 trophies in all"
        with finger.saved() as table:
            assert (shown(table, "Jeep")["trophies"], shown(table, "Jeep")["hocked"]) == (2, 1)
