"""Seeded evenings: each figure of a moment or an honour is the ledger's, and nothing undone is told.

The expected figures come from the positions on either side of each entry, with none of the reports' code.
"""

import random
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import pytest

from banker.errors import NotPosted
from banker.reports.evening import Evening
from banker.reports.moments import latest_moment
from banker.reports.snapshot import snapshot
from banker.storage.boxes import invented_box
from ledger.records import Entry
from tests.support.chance import seeds
from tests.support.games import GM, OU, new_table

TURNS, SEEDS = 160, range(6)
KINDS = {
    GM: {"buy", "build", "rent", "tax", "bankrupt", "win"},
    OU: {"meeting", "swing", "take-kitty", "vegas", "build", "pill", "bankrupt", "win"},
}
LANDINGS = {"company": "dividend", "taxman": "tax", "free-lunch": "take-kitty"}


class Played(NamedTuple):
    entry: Entry
    moment: object
    before: dict
    after: dict

    def gain(self, name):
        return self.after["players"][name]["cash"] - self.before["players"][name]["cash"]

    @property
    def verb(self):
        answers = self.entry.answers
        return (
            answers.get("reason")
            or LANDINGS.get(answers.get("space"), answers.get("space"))
            or self.entry.action
        )


def extra_moves(game, turn, player):
    """What a practice turn never brings."""
    if game == OU and turn % 40 == 9:
        yield "vegas", {"player": player, "stake": 1500, "against": ["bank"], "winner": player}
    if game == OU and turn == 70:
        yield "build", {"deed": "cvc", "stories": 5}
    if game == GM and turn == 20:
        yield "pay", {"from": "bank", "to": player, "amount": 4000}


def finale(table, chance):
    first, second, third, _ = chance.sample(table.position.players, 4)
    yield "pay", {"from": third, "to": "bank", "amount": 10**6}
    yield "bankrupt", {"player": third}
    if table.game.id == OU:
        yield "move", {"from": "bank", "to": first, "items": {"trophy": 6, "cash": 10**5}}
        yield from [("claim", {"player": first}), ("pill", {"player": second}), ("settle", {"player": first})]
    yield "end", {}


def evening_of(game, seed, turns=TURNS, ruin=True):
    """Plays one in which every bill that opens a debt is undone. Returns the table and what stands."""
    chance, table = random.Random(seed), new_table(game, *"ABCD", box=invented_box(game))
    played = []

    def post(verb, answers, override=False):
        before, entry = snapshot(table.position), table.act(verb, answers, override=override)
        played.append(Played(entry, latest_moment(entry, table.position), before, snapshot(table.position)))

    for move in table.game.practice_opening(table.position):
        post(*move)
    for turn in range(turns):
        player = table.position.players[turn % 4]
        for move in (
            *table.game.practice_turn(table.position, player, chance),
            *extra_moves(game, turn, player),
        ):
            with suppress(NotPosted):
                post(*move)
            if any(map(table.position.owes, table.position.players)):
                table.act("undo")
                played.pop()
    for move in finale(table, chance) if ruin else [("end", {})]:
        post(*move, override=True)
    return table, played


def numbers(words):
    return [
        int(re.sub("[$,+]", "", one).replace("−", "-")) for one in re.findall(r"[+−]?\$?\d[\d,]*\b", words)
    ]


def hard_tax(one, name):
    share = (one.before["players"][name]["worth"]["tax"] * 10 + 50) // 100
    return [-one.gain(name), *([10, share] if one.entry.answers["method"] == "flat" else [203])]


def swing(one, name):
    def gain(player):
        held = one.after["players"][player]["shares"].items()
        return sum(count * (one.after["prices"][key] - one.before["prices"][key]) for key, count in held)

    gains = sorted(filter(None, map(gain, one.after["players"])), key=lambda amount: -abs(amount))
    assert gains[0] == gain(name)
    return gains


def expected(one, name, box):
    """The numbers in a moment's figure and in the words under it."""
    was, now, answers = one.before["players"][name], one.after["players"][name], one.entry.answers
    match one.moment.kind:
        case "meeting":
            won = now["shares"][answers["company"]] - was["shares"][answers["company"]] - 1
            return [won, won * one.after["prices"][answers["company"]]]
        case "swing":
            return swing(one, name)
        case "take-kitty" | "vegas":
            return [one.gain(name)]
        case "rent":
            return [-one.gain(name)]
        case "tax":
            return hard_tax(one, name)
        case "bankrupt":
            return [was["owes"]]
        case "pill":
            return [was["worth"]["list"]]
        case "build" if box.game == OU:
            return [max(deed["level"] for deed in one.after["deeds"].values() if deed["owner"] == name)]
        case "build":
            return [box.deeds[answers["deed"]].figures["rent-5"]]
        case "buy":
            group = box.groups[box.deeds[answers["deed"]].group]
            assert {one.after["deeds"][deed.id]["owner"] for deed in group.deeds} == {name}
        case "win":
            assert one.after["winner"] == name
    return []


def figures_in(words, box):
    for name in sorted(box.names.values(), key=len, reverse=True):  # some have a number in them
        words = words.replace(name, "")
    return numbers(words)


@pytest.mark.parametrize("game", [GM, OU])
def test_moments_are_rare_and_every_figure_is_the_ledgers(game):
    kinds = Counter()
    for seed in SEEDS:
        table, played = evening_of(game, seed)
        shown, box = [one for one in played if one.moment], table.position.box
        assert Evening(table.position, table.steps()).moments == {
            one.entry.number: one.moment for one in shown
        }
        for one in shown:
            words, name = f"{one.moment.figure} {one.moment.detail}", table.position.name(one.moment.player)
            assert figures_in(words, box) == expected(one, name, box), one.entry.description
            if one.moment.title:  # so its words may become an honour's
                assert figures_in(one.moment.told, box)[:1] == list(map(abs, numbers(one.moment.figure)))
        kinds.update(one.moment.kind for one in shown)
    assert set(kinds) == KINDS[game] and kinds.total() <= TURNS * len(SEEDS) / 6


def investments(played, name):
    made, last = Counter(), played[-1].after
    for one in played:
        made[one.entry.answers.get("deed") or one.entry.answers.get("company")] += (
            max(one.gain(name), 0) if one.verb in ("rent", "lease") else one.gain(name)
        )
    for key, count in last["players"][name].get("shares", {}).items():
        made[key] += count * last["prices"][key]
    return [gain for key, gain in made.items() if key]


def is_right(honour, table, played):
    game, name = table.game, table.position.name(honour.player)
    told, last = figures_in(honour.words, table.position.box), played[-1].after["players"]

    def behind(players):
        worths = {player: own["worth"][game.score] for player, own in players.items()}
        return max(worths.values()) - worths[name]

    if rivals := [one.moment for one in played if one.moment and one.moment.title == honour.title]:
        best = max(rivals, key=lambda moment: moment.size)
        return honour.words == best.told and told[:1] == list(map(abs, numbers(best.figure)))
    match honour.kind:
        case "buy-trophy":
            count = last[name]["trophies"]
            return told == [count, count * (5000, 7500, 10000, 12500, 15000, 20000)[min(count, 6) - 1]]
        case game.toll:
            return told == [
                max(one.gain(player) for one in played if one.verb == game.toll for player in last)
            ]
        case "buy":
            return told == [max(gain for player in last for gain in investments(played, player))]
        case "comeback":
            return told[0] in {behind(one.after["players"]) for one in played} and told[1:] in (
                [],
                [behind(last)],
            )
    kind = next(one for one in game.distinctions if one.words.format(f"${told[0]:,}") in honour.words)
    verbs, sign = game.headings.get(kind.heading, ["buy"]), -1 if kind.paid else 1
    return told == [sum(max(sign * one.gain(name), 0) for one in played if one.verb in verbs)]


@pytest.mark.parametrize("game", [GM, OU])
def test_every_figure_of_an_honour_is_the_ledgers(game):
    kinds = set()
    for seed in SEEDS:
        table, played = evening_of(game, seed, turns=30 * (1 + seed), ruin=False)
        honours = Evening(table.position, table.steps()).honours
        assert [honour for honour in honours if not is_right(honour, table, played)] == []
        earned = [honour.entries for honour in honours if honour.entries]
        assert len(set(earned)) == len(earned)
        kinds |= {honour.kind for honour in honours}
    assert kinds >= {"", "buy", "comeback", table.game.toll}


@pytest.mark.parametrize("seed", seeds(range(4)))
def test_a_voided_moment_is_no_longer_told(seed):
    table, played = evening_of(OU, seed, 60, ruin=False)
    titled = [one.entry.number for one in played if one.moment and one.moment.title]
    assert titled
    for entry in titled[-2:]:
        table.act("void", {"entry": entry}, override=True)
        evening = Evening(table.position, table.steps())
        assert entry not in (*evening.moments, *evening.turning_points)
        assert all(entry not in honour.entries for honour in evening.honours)
