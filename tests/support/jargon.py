"""Our own ids, keys and verbs, which must never reach a screen."""

import re

from banker.games.catalogue import GAMES

_WORDS = {word for game in GAMES.values() for word in (*game.actions, *game.settings)}
_WORDS |= {q.key for game in GAMES.values() for action in game.actions.values() for q in action.questions}
_WORDS = {
    word for word in (*_WORDS, *GAMES, "before-roll", "straight-city") if "-" in word
}  # the rest is English
_SHAPES = re.compile(
    r"player-\d|\b(?:rent|lease|per-pip|street|row)-\d|\b(?:deed|shares|debt|pill|mortgage|lot):\S|\w=[\w…]"
    r"|\b[a-z][a-z-]+\.(?:price|rent|size|name|step|first|group|prices|rows|payer|dividends)|--[a-z]|[{}]"
)
_TO_COPY = re.compile(r"“banker [^”]*”|\S*[/\\]\S+|\S+\.(?:db|csv)")  # commands, links and files


def jargon_in(text, position=None):
    text, ours = _TO_COPY.sub("", text), set(_WORDS)
    if position:
        box = position.box
        names = " ".join(value for path, value in box.flat.items() if path.endswith(".name"))
        ours |= {key for key in (*box.deeds, *box.tables["companies"]) if key not in names}
        ours -= {"rent", "card"}  # English, though random play also names deeds so
    return [*_SHAPES.findall(text), *(word for word in re.findall(r"[\w-]+", text) if word in ours)]
