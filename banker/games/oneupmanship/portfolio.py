"""For a player's phone: their shares, their prospects, and their request forms."""

from collections.abc import Iterable, Iterator
from typing import Self

from banker import accounts
from banker.engine.forms import Form, OneOf
from banker.engine.game import PastAction, Portfolio
from banker.engine.position import Position
from banker.engine.report_parts import Holding
from banker.games.oneupmanship import landing, real_estate, spaces, winning
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import stock
from banker.games.oneupmanship.market.board import price_if_known
from banker.games.oneupmanship.market.companies import Company, stock_box
from banker.games.oneupmanship.market.outlay import outlays
from banker.games.oneupmanship.valuations import cash_out
from banker.money import dollars


class Shareholdings(Portfolio):
    """A player's shares, and what they paid for them."""

    def __init__(self, player: str) -> None:
        self._player, self._paid = player, outlays((), player)

    def add(self, steps: Iterable[PastAction]) -> Self:
        self._paid = outlays(steps, self._player, self._paid)
        return self

    def cards(self, position: Position) -> list[Holding]:
        """A card for every company, held or not, since any may be bought."""
        cards = []
        for key, company in stock_box(position).companies.items():
            price = price_if_known(position, key)
            facts = [("Price", dollars(price) if price else "unknown")]
            if count := position.held(self._player, shares(key)):
                facts += [("Shares", f"{count:,}"), ("Value", dollars(count * price) if price else "unknown")]
                facts.append(("Paid", self._paid[key].words.removeprefix("paid ")))
            cards.append(Holding(shares(key), company.name, facts))
        return cards


def outlook(position: Position, player: str) -> Iterator[tuple[str, str]]:
    if cash_out(position, player).total is not None:
        yield "The target", winning.verdict(position, player)
    yield "A Broker Fee would cost", dollars(spaces.fee_on(position, player))


def forms(position: Position, player: str) -> Iterator[Form]:
    for company in stock_box(position).companies.values():
        yield from _share_forms(position, player, company)
    for deed in position.deeds_of(player):
        if not position.principal(deed.id):
            card = accounts.title(deed.id)
            yield Form(f"build {deed.id}", "Build", real_estate.build, {"deed": deed.id}, card, ["stories"])


def _share_forms(position: Position, player: str, company: Company) -> Iterator[Form]:
    key, item, about = company.id, shares(company.id), {"player": player, "company": company.id}
    held, here = position.held(player, item), landing.latest(position, player)
    box = stock_box(position)
    on_it = {
        box.space_words(one): one.answers for one in box.spaces if (one.kind, one.thing) == ("company", key)
    }
    has_landed = here and (here.kind, here.thing) == ("company", key)
    if on_it:
        yield Form(
            f"land {key}",
            "Landed here",
            landing.land,
            about,
            "" if has_landed else item,
            one_of=OneOf(landing.SPACE.prompt, on_it),
        )
    most = stock.most_affordable(position, player, key) if price_if_known(position, key) else None
    hints = {"count": f"up to {most:,}"} if most else {}
    yield Form(f"buy {key}", "Buy", stock.buy_shares, about, "" if most == 0 else item, hints=hints)
    if held:
        label, when = ("Forced sale", stock.FORCED) if position.owes(player) else ("Sell", stock.BEFORE_ROLL)
        hints = {"count": f"up to {held:,}"}
        yield Form(f"sell {key}", label, stock.sell_shares, {**about, "when": when}, item, hints=hints)
