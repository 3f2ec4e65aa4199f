"""HTML: one self-contained page that tells the story of the game."""

from datetime import datetime

from banker.actions.ending import standings
from banker.engine.facts import NAME
from banker.reports import story
from banker.reports.statement import standing
from exports.books import Books
from exports.charts import chart
from exports.templating import fill


def render(books: Books) -> bytes:
    position = books.position
    moments = books.moments
    entries = [moment.entry for moment in moments]
    today = {price.item: price for price in books.game.prices(position)}
    prices = {item: [moment.prices[item] for moment in moments] for item in today}
    told = story.tell(position, books.steps)
    began, ended = (datetime.fromisoformat(entry.time) for entry in (books.entries[0], books.entries[-1]))
    names = [fact for step in books.steps if step.verb == "rename" for fact in step.facts]
    page = fill(
        "report.html",
        books=books,
        position=position,
        accolade=books.game.accolade(position),
        practice=books.practice,
        began=began,
        ended=ended,
        standings=[(*row, standing(position, row[1])) for row in standings(position)],
        worth_chart=books.worth_chart(),
        incomplete=any(None in moment.worth.values() for moment in moments),
        price_chart=chart(entries, prices),
        prices=today,
        story=told,
        house_rules=[step for step in books.steps if step.verb in ("setting", "allow")],
        earlier_names={
            player: dict.fromkeys(fact.previous for fact in names if fact.name == NAME.of(player).name)
            for player in position.players
        },
        honours=books.honours,
        deeds=sorted(
            (deed for deed in position.box.deeds.values() if deed.id in told.deeds),
            key=lambda deed: -told.deeds[deed.id].earned,
        ),
    )
    return page.encode()
