"""What a phone can and cannot do or see, against the real routes on loopback."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp.test_utils import TestServer

from banker.actions.requests import forms_of
from banker.auction import Auction
from banker.games.catalogue import GAMES
from banker.lobby import commands, household
from banker.lobby.lobby import Lobby
from banker.lobby.service import LobbyService
from banker.money import dollars
from banker.reports.evening import Evening
from banker.saves import erasing
from banker.saves.practice import practice_game
from banker.storage import data_folder
from banker.storage.boxes import shipped_box
from banker.table import Table
from screens.hosts.server.access import BANKER, PLAYERS, Access
from screens.hosts.server.phones import routes
from screens.hosts.server.phones.request_views import form_view
from screens.hosts.server.phones.views import Views
from screens.hosts.server.routes import Server
from screens.sheets.host import Served
from tests.support.chance import attempt
from tests.support.finger import saved_game
from tests.support.games import GM, OU, new_table, play
from tests.support.jargon import jargon_in
from tests.support.sockets import phone_view

HOLDINGS = """
    move from=bank to=Ann items=cvc,acme:10,trophy:1
    move from=bank to=Bo items=empire,trophy:2
    count holder=Ann item=cash total=4321
    count holder=Bo item=cash total=8765"""


class Phone:
    def __init__(self, server, session):
        self.server, self.session, self.heard = server, session, ""

    async def get(self, route, **query):
        async with self.session.get(self.server.origin + route, params=query) as reply:
            self.heard += (text := await reply.text())
            return reply.status, text

    async def view(self, **query):
        view = await phone_view(self.session, self.server, **query)
        self.heard += json.dumps(view)
        return view

    async def post(self, command, data=None, origin=None, **body):
        data = json.dumps({"game": self.server.game, **body}) if data is None else data
        headers = {"Origin": origin or self.server.origin}
        async with self.session.post(
            f"{self.server.origin}/players/{command}", data=data, headers=headers
        ) as reply:
            self.heard += (text := await reply.text())
            return reply.status, text

    async def form(self, key, answers=None):
        status, text = await self.post("quote", ask=key, answers=answers or {})
        return json.loads(text) if status == 200 else {"fields": [], "quote": {"terms": ""}}

    async def ask(self, key, own_id="1", **answers):
        terms = (await self.form(key, answers := answers.get("answers", answers)))["quote"]["terms"]
        return await self.post("request", id=own_id, ask=key, answers=answers, terms=terms)

    async def accept(self):
        offer = (await self.requests())[0]
        return await self.post("answer", id=offer["id"], terms=offer["quote"]["terms"])

    async def requests(self):
        return (await self.view())["wallet"]["requests"]


class SeatedServer:
    """A server, whose Banker is played by calling the lobby's service as a tab would."""

    def __init__(self, path, stack):
        self.path, self.stack, self.access = path, stack, Access(renew=False)

    async def start(self):
        self.service = LobbyService(0)
        self.service.show(self.service.left_off() or self.path)
        server = Server(self.access, Served(self.service, "", False))
        listening = await self.stack.enter_async_context(TestServer(server.application(), host="127.0.0.1"))
        self.origin = str(listening.make_url("")).rstrip("/")
        return self

    @property
    def game(self):
        return self.service.lobby.game[:8]

    async def phone(self, seat=None, role=PLAYERS):
        session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        phone = Phone(self, await self.stack.enter_async_context(session))
        await phone.get("/players", token=self.access.tokens[role] if role else "")
        if seat:
            await phone.post("seat", player=seat)
            self.service.decide("let-in", self.service.lobby.claims[-1].phone)
        return phone

    def play(self, script):
        with Table.open(self.path) as table:
            play(table, script)

    def auction(self):
        auction = Auction("A deed", "buy", {"deed": self.service.record.position.deeds_of("bank")[0].id})
        self.service.record.auctions.hold(auction, self.service.record.position)
        self.service.note_bids()
        return auction.id

    def state(self):
        return self.path.read_bytes(), repr(self.service.lobby), self.service._open_auctions()


@pytest.fixture
async def server(tmp_path):
    play(table := new_table(OU), HOLDINGS)
    async with AsyncExitStack() as stack:
        yield await SeatedServer(saved_game(table, tmp_path), stack).start()


async def test_nothing_that_a_phone_can_send_posts_an_entry_or_decides_for_the_banker(server):
    ann, bo, before = (
        await server.phone("player-1"),
        await server.phone("player-2"),
        server.path.read_bytes(),
    )
    for number, ask in enumerate((await ann.view())["wallet"]["asks"][:8]):
        blanks = (await ann.form(ask["key"]))["fields"]
        answers = {b["key"]: b["options"][0][0] if b["options"] else "1" for b in blanks}
        assert await ann.ask(ask["key"], str(number), answers=answers) == (204, "")
    await ann.ask("trade player-2", "t", answers={"player-1 cash": "5"})
    assert await bo.accept() == await bo.post("bid", auction=server.auction(), amount=50) == (204, "")
    assert {request["state"] for request in await ann.requests()} == {"Waiting for the Banker"}
    for route in ("/", "/ws", "/export/csv"):
        assert (await ann.get(route))[0] == 403
    assert (await ann.post("decision", decision="let-in"))[0] in (404, 405)
    assert server.path.read_bytes() == before


async def test_a_seat_asks_only_for_itself_and_no_seat_asks_for_nobody(server):
    ann, bo, cy = [await server.phone(f"player-{seat}") for seat in (1, 2, 3)]
    stranger, claiming, outsider = (
        await server.phone(),
        await server.phone(),
        await server.phone(role=None),
    )
    await claiming.post("seat", player="player-1")
    await ann.ask("trade player-2", answers={"player-2 trophy": "2"})
    offer, payment = (await ann.requests())[0]["id"], {"to": "player-3", "amount": "5", "reason": "card"}
    auction, terms = server.auction(), (await bo.requests())[0]["quote"]["terms"]
    before = server.state()
    refusals = [
        await ann.ask("pay", "2", **payment, **{"from": "player-2"}),
        await ann.ask("buy acme", "3", count="1", player="player-2"),
        await ann.ask("mortgage empire", "4"),
        await ann.ask("trade player-3", "5", answers={"player-2 trophy": "1"}),
        await ann.post("request", id="6", ask="pay", answers=payment, terms="", player="player-2"),
        await ann.post("quote", ask="mortgage empire", answers={}),
        await ann.post("quote", ask="pay", answers={}, player="player-2"),
        await ann.post("bid", auction=auction, amount=5, player="player-2"),
        await ann.ask(f"bid {auction}", "7", bid="5", player="player-2"),
        await cy.post("answer", id=offer, terms=terms),
        await cy.post("answer", id=offer, terms=None),
        await bo.post("answer", id=offer, terms=terms, origin="http://127.0.0.1:1"),
        *[await phone.ask("pay", **payment) for phone in (stranger, claiming, outsider)],
        *[await phone.post("quote", ask="pay", answers={}) for phone in (stranger, claiming, outsider)],
        *[await phone.post("bid", auction=auction, amount=5) for phone in (stranger, claiming, outsider)],
    ]
    assert [status for status, _ in refusals] == [422, 422, 409, 422, 400, 409, 400, 400, 422, *[403] * 12]
    assert all(words.endswith(".") for _, words in refusals) and server.state() == before
    await ann.post("answer", id=offer, terms=terms)
    assert [one["state"] for one in await ann.requests()] == ["Waiting for Bo"]


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({"data": "{"}, 400, "not a request"),
        ({"data": "[" * 4000}, 400, "not a request"),
        ({"data": b"\xff\xfe\x00"}, 400, "not a request"),
        ({"data": " " * 4097}, 413, "at most 4 KB"),
        ({"id": "\ud800", "ask": "pay", "answers": {}}, 400, "not a request"),
        ({"id": "1", "ask": "buy acme", "answers": {"count": 5}}, 400, "not a request"),
        ({"id": "1", "ask": "buy acme", "answers": {}}, 422, "How many shares: Fill this in."),
        ({"id": "1", "ask": "buy acme", "answers": {"count": "1.5"}}, 422, "How many shares: "),
        ({"id": "1", "ask": "buy acme", "answers": {"count": "999"}}, 422, "Ann has $4,321, and this takes"),
        ({"id": "1", "ask": "claim cvc", "answers": {"player": "bank"}}, 422, "not one of the choices"),
        ({"id": "1", "ask": "buy acme", "answers": {"count": "1"}}, 409, "The terms have changed"),
        ({"id": "1", "ask": "mortgage cvc", "answers": {}, "game": "another"}, 409, "no longer being played"),
    ],
)
async def test_a_bad_request_is_refused_in_words_and_changes_nothing(sent, status, words, server):
    ann = await server.phone("player-1")
    before = server.state()
    reply = await ann.post("request", terms="", **sent)
    assert reply[0] == status and words in reply[1] and server.state() == before


async def test_a_trade_needs_a_partner_with_a_phone(server):
    status, words = await (await server.phone("player-1")).ask(
        "trade player-2", answers={"player-1 cash": "5"}
    )
    assert status == 422 and "Bo has no phone" in words


async def test_quotes_have_a_limit_of_their_own(server):
    ann = await server.phone("player-1")
    replies = [await ann.post("quote", ask="income", answers={}) for _ in range(routes.MOST_QUOTES + 1)]
    assert [status for status, _ in replies] == [200] * routes.MOST_QUOTES + [429]
    terms = json.loads(replies[0][1])["quote"]["terms"]
    assert await ann.post("request", id="1", ask="income", answers={}, terms=terms) == (204, "")


async def test_only_open_streams_count_toward_the_limit(server):
    ann, url = await server.phone("player-1"), f"{server.origin}/players/events"
    for _ in range(routes.MOST_STREAMS + 5):
        stream = await ann.session.get(url)
        assert stream.status == 200
        stream.close()
    streams = [await ann.session.get(url) for _ in range(routes.MOST_STREAMS + 1)]
    assert [stream.status for stream in streams] == [200] * routes.MOST_STREAMS + [429]


async def test_a_phone_is_held_to_ten_open_requests_and_twenty_messages_at_once(server):
    ann, bo = await server.phone("player-1"), await server.phone("player-2")
    replies = [await ann.ask("buy acme", str(number), count="1") for number in range(routes.MOST_POSTS)]
    assert [status for status, _ in replies] == [204] * commands.MOST_OPEN + [429] * 10
    assert "still waiting" in replies[-2][1] and "too many at once" in replies[-1][1]
    assert len(server.service.lobby.requests) == commands.MOST_OPEN
    assert await bo.ask("buy acme", count="1") == (204, "")


async def test_hidden_figures_are_in_no_reply(server):
    ann, bo, onlooker = (
        await server.phone("player-1"),
        await server.phone("player-2"),
        await server.phone(),
    )
    bos_cash, bos_worth, anns_worth, auction = "8,765", "27,515", "13,011", server.auction()
    await bo.post("bid", auction=auction, amount=100)

    async def look_everywhere(phone):
        phone.heard = ""
        for query in ({}, {"display": ""}, {"player": "player-2"}):
            await phone.view(**query)
            async with phone.session.get(f"{server.origin}/players/events", params=query) as stream:
                phone.heard += (await stream.content.readline()).decode()
        await phone.form("trade player-2", {"player-2 trophy": "2", "player-1 deed:cvc": "1"})
        await phone.form("claim cvc", {"player": "player-2"})
        await phone.form(f"bid {auction}", {"bid": "200"})
        await phone.post("bid", auction=auction, amount=1)
        await phone.ask(
            "trade player-2",
            "greedy" + str(len(server.service.lobby.requests)),
            answers={"player-2 cash": "9000"},
        )
        await phone.get("/export/json")
        return phone.heard

    heard = await look_everywhere(ann)
    assert bos_cash in heard and anns_worth in heard and "$86,989 short" in heard and bos_worth not in heard
    assert bos_worth in await look_everywhere(bo) and anns_worth not in await look_everywhere(onlooker)
    server.service.decide("hide", "cash")
    server.service.decide("hide", "worth")
    server.play("count holder=Bo item=cash total=8766\nundo")
    for phone in (ann, onlooker):
        heard = (await look_everywhere(phone)).replace(",", "")
        assert not any(
            figure in heard for figure in ("$8765", "$8766", "$27515", "$13011", "short of", "Broker Fee")
        )
        assert ("$4321" in heard) == (phone is ann)
    assert await bo.post("answer", id=(await bo.requests())[0]["id"], terms="any") == (
        422,
        "Bo has $8,765 to give, not $9,000.",
    )


async def test_a_wallet_and_the_display_show_the_same_tiles(server):
    ann = await server.phone("player-1")
    view, display = await ann.view(), await ann.view(display="")
    wallet, rival = view["wallet"], view["players"][1]
    (deed,), acme = wallet["deeds"], next(card for card in wallet["cards"] if card["item"] == "shares:acme")
    assert (wallet["tile"]["figure"], rival["tile"]["figure"]) == ("$4,321", "$8,765")
    assert deed["tile"]["badge"] == wallet["tile"]["badge"] and deed in display["deeds"]
    assert {"item": acme["item"], "tile": acme["tile"]} in display["prices"] and acme["tile"][
        "figure"
    ] == "$39"
    assert [line["label"] for line in acme["sum"]["lines"]] == ["Shares", "Value", "Paid"]


async def test_a_change_is_pushed_and_an_old_entry_is_still_a_players_own(server):
    ann = await server.phone("player-1")
    async with ann.session.get(f"{server.origin}/players/events") as stream, asyncio.timeout(30):
        await stream.content.readline()
        server.play("bonus player=Ann\n" + "tick by=1\ntick by=-1\n" * 205)  # as another program would
        while b"$5,321" not in await stream.content.readline():
            pass
    assert (await ann.view())["wallet"]["entries"][0]["text"] == "Ann drew the $1,000 Bonus"


async def test_a_new_game_keeps_the_seats_by_name_and_the_last_report_stays_a_page(server, tmp_path):
    ann, cy = await server.phone("player-1"), await server.phone("player-3")
    await ann.ask("mortgage cvc")
    server.play("end")
    (report,) = (await ann.view())["reports"]
    new_table(GM, "Di", "ANN", path=tmp_path / "next.db").close()
    server.service.show(tmp_path / "next.db")
    wallet = (await ann.view())["wallet"]
    assert (wallet["id"], wallet["requests"]) == ("player-2", []) and "wallet" not in await cy.view()
    async with cy.session.get(server.origin + report["page"]) as page:
        assert "Bo</bdi> won" in await page.text() and "Content-Disposition" not in page.headers
    server.play("undo")
    assert (await cy.get(report["page"]))[0] == 403 and (await cy.get("/report/12345678"))[0] == 404
    server.service.show(practice_game(GAMES[OU]))
    assert "practice" in (await cy.view())["title"]


async def test_seats_and_settings_are_the_houses_whichever_game_comes_between(server, tmp_path):
    ann, _ = await server.phone("player-1"), await server.phone("player-2")
    new_table(GM, "Bo", "Ann", path=(later := tmp_path / "later.db")).close()
    for path in (practice_game(GAMES[GM]), later):
        server.service.show(path)
        await ann.view()
    server.service.decide("hide", "cash")
    server.service.decide("take-back", "player-1")
    server.service.show(server.path)
    restarted = (await server.start()).service.lobby
    assert list(restarted.seats) == ["player-1"] and not restarted.shows_cash


async def test_a_second_try_with_another_amount_is_not_passed_off_as_the_first(server):
    ann = await server.phone("player-1")
    replies = [await ann.ask("buy acme", count=count) for count in ("50", "50", "5")]
    assert [status for status, _ in replies] == [204, 204, 409] and "50 ACME shares" in replies[2][1]
    server.play("end")
    assert [request["open"] for request in await ann.requests()] == [False]


async def test_a_request_that_has_lapsed_stays_so_when_its_deed_comes_back(server):
    ann = await server.phone("player-1")
    await ann.ask("mortgage cvc")
    for line in ("trade a=Ann b=Bo a-gives=cvc", "undo"):
        server.play(line)
        assert [request["open"] for request in await ann.requests()] == [False]
    assert [one.state for one in (await server.start()).service.lobby.requests] == ["declined"]


async def test_a_seat_goes_with_a_joining_that_is_undone(server):
    server.play("join player=Di")
    di = await server.phone("player-4")
    server.play("undo")
    await di.view()
    server.play("join player=Ed")
    assert "wallet" not in await di.view()


async def test_new_tokens_end_every_seat(server):
    ann = await server.phone("player-1")
    server.access.tokens[PLAYERS] = "x" * 22
    await ann.get("/players", token="x" * 22)
    assert "wallet" not in await ann.view()


async def test_a_connection_that_is_reset_at_once_leaves_no_traceback(server, caplog):
    port = int(server.origin.rpartition(":")[2])
    lines = [
        f"GET /players/events?token={server.access.tokens[BANKER]} HTTP/1.1",
        f"Host: 127.0.0.1:{port}",
    ]
    shake = [
        lines[0].replace("/players/events", "/ws"),
        lines[1],
        f"Origin: {server.origin}",
        "Upgrade: websocket",
    ]
    shake += ["Connection: Upgrade", "Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}=="]
    for request in (lines, shake):
        _, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write("\r\n".join([*request, "", ""]).encode())
        writer.transport.abort()
    await (await server.phone()).view()
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("bare", [False, True])
def test_any_position_has_its_views_forms_and_honours_in_plain_words(game, bare, tmp_path):
    chance = random.Random(3)
    with new_table(game, path=tmp_path / "g.db", box=shipped_box(game) if bare else None) as table:
        (follower := LobbyService(0)).show(tmp_path / "g.db")
        for _ in range(15):
            for _ in range(12):
                attempt(chance, table)
            follower.look()
            position, history = table.position, table.steps()
            views = Views(
                follower.record, lobby := Lobby(seats={player: player for player in position.players})
            )
            said = [one.words for one in Evening(position, history).honours]
            said += [entry["text"] for entry in views.display["entries"]]
            for player in position.players:
                wallet = json.loads(json.dumps(views.phone(player, "")))["wallet"]
                assert wallet["tile"]["figure"] == dollars(position.cash(player))
                sums = (card["sum"] for card in (*wallet["deeds"], *wallet["cards"]) if card["sum"])
                lines = (line for one in sums for line in one["lines"])
                said += [text for line in lines for text in (line["label"], *line.get("figures", ()))]
                for ask in forms_of(position, player).values():
                    shown = form_view(follower.record, lobby, player, ask, {})
                    said += [
                        shown["title"],
                        shown["quote"]["words"],
                        *(one["label"] for one in shown["fields"]),
                    ]
            assert jargon_in(" ".join(said), position) == []


async def test_the_report_of_an_ending_that_is_undone_is_no_longer_listed(server):
    ann = await server.phone("player-1")
    for line, reports in (("end", 1), ("undo", 0)):
        server.play(line)
        assert len((await ann.view())["reports"]) == reports


async def test_practice_does_not_take_the_phones_from_a_real_game(server):
    with Table.open(practice_game(GAMES[OU])) as practice:
        server.service.follow(practice)
    assert server.service.showing == server.path.resolve()


async def test_a_request_lapses_when_its_seat_goes_to_another_phone_in_another_game(server, tmp_path):
    await (await server.phone("player-1")).ask("income")
    new_table(GM, "Ann", "Di", path=tmp_path / "next.db").close()
    server.service.show(tmp_path / "next.db")
    server.service.look()
    second = await server.phone("player-1")
    server.service.show(server.path)
    assert [request["declined"] for request in await second.requests()] == [True]


async def test_a_late_joiner_has_their_seat_and_an_ended_game_lists_its_own_report_first(server, tmp_path):
    cy, first = await server.phone("player-3"), server.path
    server.play("end")
    (report,) = (await cy.view())["reports"]
    new_table(GM, "Di", "Ed", path=(later := tmp_path / "next.db")).close()
    server.service.show(later)
    assert "wallet" not in await cy.view()
    server.path = later
    server.play("join player=Cy\nend")
    assert (await cy.view())["wallet"]["id"] == "player-3"
    server.service.show(first)
    assert (await cy.view())["reports"][0] == report


async def test_seats_end_with_the_evening_and_the_known_phones_wait_for_the_banker(server, tmp_path):
    ann, bo, cy = [await server.phone(f"player-{seat}") for seat in (1, 2, 3)]
    await ann.ask("income")
    await bo.ask("new card property", name="Elm", price="900")
    later = time.time() + household.EVENING_ENDS_AFTER - 120
    server.service.clock = lambda: later
    server.play("bonus player=Cy")
    assert "wallet" in await ann.view()
    later += household.EVENING_ENDS_AFTER - 120
    assert "wallet" in await ann.view()  # the entry kept the evening going
    later += 240
    assert (await ann.ask("income", "2"))[0] == 403
    assert [one.state for one in server.service.lobby.requests] == ["declined", "waiting"]

    new_table(GM, "Bo", "Ann", "Cy", path=tmp_path / "next.db").close()
    server.service.show(tmp_path / "next.db")
    views = [await phone.view() for phone in (ann, bo)]
    assert not any("wallet" in view for view in views) and "back in as Ann" in views[0]["notice"]
    first, second = server.service.lobby.claims  # and none for Cy, whose phone has not come
    assert (first.player, second.player) == ("player-2", "player-1")
    server.service.decide("let-in", first.phone)
    server.service.decide("turn-away", second.phone)
    await cy.view()
    await cy.post("seat", player="")
    assert ["wallet" in await phone.view() for phone in (ann, bo, cy)] == [True, False, False]
    assert server.service.lobby.claims == []


async def test_a_seat_saved_with_no_time_is_from_an_earlier_evening(server):
    ann = await server.phone("player-1")
    released = {"phones": {"ann": server.service.lobby.seats["player-1"]}, "hidden": ["cash"]}
    data_folder.folder("serving", "house.json").write_text(json.dumps(released))
    await server.start()
    jar, port = ann.session.cookie_jar, server.origin.rpartition(":")[2]
    jar.update_cookies({f"{cookie.key.partition('-')[0]}-{port}": cookie.value for cookie in jar})
    view = await ann.view()
    assert "wallet" not in view and view["knock"] and "figure" not in view["players"][1]["tile"]


async def test_erasing_a_game_takes_its_requests_its_bids_and_its_reports_title(server):
    ann = await server.phone("player-1")
    await ann.ask("income")
    await ann.post("bid", auction=server.auction(), amount=50)
    server.play("end")
    await ann.view()

    def files_with(*words):
        files = data_folder.folder().rglob("*.json")
        return [file for file in files if any(word in file.read_text() for word in words)]

    assert len(files_with("Ann", "Bo won", "A deed")) == 3
    erasing.erase(server.path)
    assert files_with("Ann", "Bo won", "A deed") == []
