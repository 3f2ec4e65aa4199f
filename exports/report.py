"""HTML: one self-contained page that tells the story of the game."""

from datetime import datetime

from banker.engine.facts import NAME
from banker.reports.statement import standing
from exports.books import Books
from exports.charts import chart
from exports.templating import fill


def render(books: Books) -> bytes:
    position, evening = books.position, books.evening
    timeline, told = evening.timeline, evening.story
    today = {price.item: price for price in books.game.prices(position)}
    prices = {item: [point.prices[item] for point in timeline] for item in today}
    names = [fact for step in books.steps if step.verb == "rename" for fact in step.facts]
    page = fill(
        "report.html",
        books=books,
        position=position,
        accolade=evening.accolade,
        practice=books.practice,
        began=books.began,
        ended=datetime.fromisoformat(books.entries[-1].time),
        standings=[(*row, standing(position, row[1])) for row in evening.ranking],
        worth_chart=books.worth_chart(),
        incomplete=any(None in point.worth.values() for point in timeline),
        price_chart=chart([point.entry for point in timeline], prices),
        prices=today,
        story=told,
        house_rules=[step for step in books.steps if step.verb in ("setting", "allow")],
        earlier_names={
            player: dict.fromkeys(fact.previous for fact in names if fact.name == NAME.of(player).name)
            for player in position.players
        },
        honours=evening.honours,
        deeds=sorted(
            (deed for deed in position.box.deeds.values() if deed.id in told.deeds),
            key=lambda deed: -told.deeds[deed.id].earned,
        ),
    )
    return page.encode()
