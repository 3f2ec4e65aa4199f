"""The final screen, the rematch, and the players' records."""

import pytest

from banker.saves import saved_games
from banker.storage import data_folder
from screens.kit.content import Graph
from tests.support import tour
from tests.support.finger import SIZES, launch, saved_game
from tests.support.games import GM, OU, new_table, play

STORIES = {
    GM: (
        """buy player=Ann deed=fire-island bid=40
        pay from=bank to=Cy amount=600
        rent player=Bo deed=fire-island
        rent player=Cy deed=fire-island
        pay from=Bo to=Cy amount=999 reason=rent
        undo
        pay from=Bo to=Ann amount=60 reason=rent
        pay from=bank to=Ann amount=900
        end""",
        [
            "Ann was $230 behind, and won",
            "Ann made $62 on Fire Island",
            "Ann collected $60 from Bo",
        ],
    ),
    OU: (
        """buy-shares player=Bo company=fiasco count=10
        move from=bank to=Cy items=jetcetera:1
        tick by=10
        dividend player=Bo company=fiasco rate=6
        sell-shares player=Bo company=fiasco count=4 when=before-roll
        end""",
        ["Bo made $360 on fiasCo. Films shares"],  # $106 behind is too little for a comeback
    ),
}


@pytest.mark.parametrize("game", STORIES)
async def test_the_honours_are_those_that_were_earned_and_the_report_is_one_tap_away(game, tmp_path):
    script, expected = STORIES[game]
    play(table := new_table(game), script)
    async with launch(saved_game(table, tmp_path)) as finger:
        labels = [placed.cell.label for placed in finger.app.painter.arranged.placed]
        honours = [label for label in labels if label.startswith("The ")]
        assert all(words in honour for words, honour in zip(expected, honours, strict=True)), honours
        await finger.tap("Report")
    (report,) = (tmp_path / "downloads").iterdir()
    assert expected[-1] in report.read_text("utf-8")


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("players", [2, 3, 4, 5, 8])
async def test_the_ranking_and_one_chart_of_everyone_are_on_one_screen(players, size, tmp_path):
    table = new_table(GM, *tour.NAMES[:players])
    play(table, "buy player=Ann deed=fire-island\nrent player=Bo deed=fire-island\nend")
    async with launch(saved_game(table, tmp_path), size) as finger:
        assert "Ann wins" in finger.text and set(finger.sheet.position.players) <= finger.controls.keys()
        assert "▼" not in finger.controls or size == SIZES[2]
        (graph,) = (cell.content for cell in finger.sheet.view().cells if isinstance(cell.content, Graph))
        assert [series.values[-1] for series in graph.series] == sorted(
            (s.values[-1] for s in graph.series), reverse=True
        )
        assert len(graph.series) == players


async def test_a_rematch_is_one_tap_and_keeps_the_table(tmp_path):
    table = new_table(GM, salary=300)
    play(table, "time-limit minutes=45\njoin player=Di\nleave player=Bo\nsalary player=Cy\nend")
    async with launch(path := saved_game(table, tmp_path)) as finger:
        await finger.tap("Rematch")
        position = finger.sheet.position
        assert list(map(position.name, position.players)) == ["Ann", "Cy", "Di"] and "+$300" in finger.text
        assert "45 min" in finger.text and finger.cash() == [1470] * 3 and finger.taps == 1
        assert position.box.deeds["fire-island"].figures and saved_games.summary(path).winner == "Cy"


async def test_past_games_shows_each_players_wins_and_best_result():
    evenings = [
        (GM, "Ann", "salary player=Ann\nend"),
        (GM, "ANN", "end"),
        (OU, "Ann", "bonus player=Bo\nend"),
    ]
    for game, name, script in (*evenings, (OU, "Ann", "bonus player=Ann")):
        with new_table(game, name, "Bo", path=data_folder.new_game_path(game)) as table:
            play(table, script)
    async with launch() as finger:
        await finger.tap("Past games")
        labels = {placed.cell.label.lower() for placed in finger.app.painter.arranged.placed}
        assert "ann: won 1 of 3, gay monopoly $1,673, oneupmanship $5,000" in labels
        assert "bo: won 1 of 3, gay monopoly $1,470, oneupmanship $6,000" in labels
