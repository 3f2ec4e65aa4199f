"""House rules in mid-game: changing a setting, and allowing what the rulebook forbids."""

from collections.abc import Mapping

from banker.box.model import Figure
from banker.box.values import as_text
from banker.engine.action import action
from banker.engine.draft import Draft, Rules
from banker.engine.facts import ALLOWED, SETTING
from banker.engine.position import Position
from banker.engine.questions import YES_NO, Choice, Value, optional
from banker.errors import Refused, at
from banker.words import capitalised


class WhichSetting(Choice):
    """A question answered with one of the game's settings."""

    def choices(self, position: Position) -> Mapping[str, str]:
        return {key: setting.label for key, setting in position.game.settings.items()}


class WhichRule(Choice):
    """A question answered with a rule that a table may set aside."""

    def choices(self, position: Position) -> Mapping[str, str]:
        return {rule: capitalised(words) for rule, words in Rules.of(position).house_rules.items()}


def allowed(position: Position) -> dict[str, str]:
    """What the table allows, by its rule."""
    rules = Rules.of(position).house_rules
    return {rule: words for rule, words in rules.items() if position.get(ALLOWED.of(rule))}


@action("setting", WhichSetting("name", "Which setting?"), Value("value", "What is it from now on?"))
def setting(draft: Draft, key: str, value: Figure) -> str:
    chosen = draft.game.settings[key]
    if chosen == draft.game.kitty_start:
        raise Refused(f"The game has begun, so pay into {draft.game.kitty_name} instead.")
    with at(chosen.label):
        now = chosen.read(as_text(value))
    if now == draft.position.setting(chosen) and not draft.stands:
        raise Refused(f"That is the setting already: {chosen.words(now)}.")
    draft.set(SETTING.of(key), now)
    return f"From now on, {chosen.label[0].lower()}{chosen.label[1:]}: {chosen.words(now)}"


@action(
    "allow",
    WhichRule("rule", "What is allowed?"),
    optional(Choice("allowed", "Is it allowed?", YES_NO)),
    title="A house rule",
)
def allow(draft: Draft, rule: str, answer: str | None) -> str:
    allowing, words = answer != "no", draft.game.house_rules[rule]
    if allowing == draft.position.get(ALLOWED.of(rule)) and not draft.stands:
        raise Refused(f"The table {'already allows' if allowing else 'does not allow'} {words}.")
    draft.set(ALLOWED.of(rule), allowing or None)
    return f"The table {'now' if allowing else 'no longer'} allows {words}"
