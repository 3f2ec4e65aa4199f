"""What a seat is told of a form, a request and an auction. All is worked out from what that seat may see."""

from banker import accounts
from banker.engine.forms import Form, Texts
from banker.engine.game import Game
from banker.engine.position import Position
from banker.errors import Unanswered
from banker.lobby.game_record import GameRecord
from banker.lobby.lobby import DECLINED, OFFERED, Lobby, Request, Seen
from banker.lobby.quotes import Quote
from banker.money import dollars, signed
from banker.preview import leave_owing
from ledger.records import Json
from screens.kit.content import Sum, SumLine
from screens.painters.page.view import content_json
from screens.sheets.base.deed_tile import deed_tile
from screens.sheets.base.forecasts import change_line
from screens.sheets.games.known import SCREENS


def button_view(form: Form, position: Position, player: str) -> Json:
    return {
        "key": form.key,
        "label": form.label,
        "title": form.title(position, player),
        "beside": form.beside,
        "icon": SCREENS[Game.of(position).id].icon(form.action.verb),
    }


def _quote(record: GameRecord, lobby: Lobby, form: Form | None, texts: Texts, player: str) -> Quote:
    return lobby.quote(form, texts, record.position, player, record.auctions.open_in(record.position))


def quote_view(lobby: Lobby, quote: Quote, player: str) -> Json:
    preview = quote.preview
    refused = not (quote.terms or isinstance(preview.problem, Unanswered))
    shown = {"words": quote.words, "terms": quote.terms, "refused": refused}
    if not (draft := preview.draft):
        asked_again = ["Once the Banker has it, you will be shown the amount."] if quote.terms else []
        return shown | {"total": "", "warnings": asked_again, "forecast": None}
    warnings = [concern.sentence for concern in (*preview.warnings, *preview.cautions)]
    warnings += ["This opens a debt: no cash moves until it is settled."] if preview.opens_debt else []
    payers = {one.credit for one in draft.transfers if one.item == accounts.CASH and one.debit == player}
    if not lobby.shows_cash and any(map(accounts.is_player, payers)):
        warnings.append("This assumes that they can pay.")
    lines = [change_line(one) for one in preview.changes(player) if lobby.shows_worth or not one.of_worth]
    lines += [SumLine(line.label, (dollars(line.amount or 0),), "dim") for line in draft.working]
    forecast, gain = content_json(Sum(tuple(lines))) if lines else None, preview.gain(player)
    return shown | {"total": signed(gain) if gain else "", "warnings": warnings, "forecast": forecast}


def form_view(record: GameRecord, lobby: Lobby, player: str, form: Form, texts: Texts) -> Json:
    position = record.position
    fields = [
        {
            "key": field.question.key,
            "label": field.question.prompt,
            "kind": field.kind,
            "options": list(field.options.items()),
            "optional": field.optional,
            "hint": field.hint,
            "section": field.section,
        }
        for field in form.fields(position, texts)
    ]
    return {
        **button_view(form, position, player),
        "fields": fields,
        "send": form.send_label,
        "quote": quote_view(lobby, _quote(record, lobby, form, texts, player), player),
    }


def _fate(record: GameRecord, number: int) -> str:
    if fate := record.history.fate(number):
        return f"Entered, and then {fate}"
    owing = leave_owing(record.entries[number - 1].transfers)
    return "Entered as a debt, with no cash moved" if owing else "Done"


def request_view(record: GameRecord, lobby: Lobby, request: Request, player: str) -> Json:
    position = record.position
    shown = {"id": request.id, "open": False, "declined": False, "answerable": False}
    if number := record.posted.get(request.id):
        return shown | {"words": record.entries[number - 1].description, "state": _fate(record, number)}
    if request.state == DECLINED:
        words = request.agreed.get(player, request.sent).words
        return shown | {"words": f"“{words}”", "state": f"Not entered. {request.outcome}", "declined": True}
    now = _quote(record, lobby, request.form_now(position), request.texts, player)
    was, awaited = request.agreed.get(player, Seen()), lobby.awaited(request, position)
    if not now.terms:
        state = "Waiting until it can be done"
    elif player in awaited:
        state = "The terms have changed" if was.terms else f"{position.name(request.player)} offers a trade"
    elif awaited or request.state == OFFERED:
        state = f"Waiting for {position.name((awaited or [request.partner])[0])}"
    else:
        state = "Waiting for the Banker"
    return shown | {
        "words": f"“{now.words if now.terms else was.words or request.sent.words}”",
        "state": state,
        "open": True,
        "answerable": bool(now.terms) and player in awaited,
        "own": player == request.player,
        "was": was.words if now.terms and was.terms != now.terms else "",
        "quote": quote_view(lobby, now, player) if player in awaited else None,
    }


def auction_view(record: GameRecord, player: str) -> Json:
    """With no player, what the table could see of it."""
    position = record.position
    if not (auction := record.auctions.latest(position)):
        return None
    high, deed = auction.high(position), position.box.deeds.get(auction.answers.get("deed", ""))
    may_bid = player in auction.bidders(position) and not (high and high.player == player)
    return {
        "id": auction.id,
        "title": f"Auction: {auction.lot}",
        "tile": deed and content_json(deed_tile(position, deed)),
        "high": dollars(high.amount) if high else "",
        "state": f"{position.name(high.player)} bids" if high else "No bid yet",
        "raises": [
            [amount, dollars(amount)]
            for amount in auction.raises(position)
            if may_bid and amount <= position.cash(player)
        ],
        "other": button_view(auction.form(position, player), position, player) if may_bid else None,
    }
