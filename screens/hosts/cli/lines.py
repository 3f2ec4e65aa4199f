"""Action lines: `verb key=value ...`, quoted as in a POSIX shell."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from banker.engine.action import Action
from banker.engine.position import Position
from banker.engine.proposal import CORRECT, REDO, UNDO, VOID
from banker.engine.questions import Items, Text
from banker.errors import Needs, NotPosted, Refused
from banker.history.figures import mends_a_figure
from banker.money import read_number
from banker.table import Replaced, Table
from banker.words import counted, fold, listed, pick, quoted
from ledger.failures import LedgerError
from ledger.records import Json

LINE_LIMIT = 4096
Pairs = list[tuple[str, str]]


@dataclass(frozen=True)
class Reply:
    """The outcome of one action line. Its fields are keys of the output of `banker do --json`."""

    result: str
    message: str
    entry: int | None = None
    figure: str | None = None
    dependents: tuple[int, ...] = ()
    changed: tuple[int, ...] = ()
    cautions: tuple[str, ...] = ()


def restore_command(path: Path) -> str:
    return f"`banker restore {shlex.quote(str(path))}`"


def is_blank(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")


def do(table: Table, line: str) -> Reply:
    """Post one action line. A line that cannot be posted gives a reply too, not an exception."""
    try:
        table.refresh()
        verb, answers, override = read_line(table, line)
        proposal = table.propose(verb, answers, override=override)
        entry = table.post(proposal, as_shown=False)
    except NotPosted as error:
        return Reply(error.result, str(error), figure=error.figure if isinstance(error, Needs) else None)
    except Replaced as error:
        advice = (
            f" What was open is kept: {restore_command(error.kept)} brings it back." if error.kept else ""
        )
        return Reply(Refused.result, f"Nothing was posted. {error}{advice}")
    except LedgerError as error:
        return Reply(Refused.result, str(error))
    draft, aside = proposal.draft, proposal.draft.aside
    mends = not entry.target and mends_a_figure(entry.facts)
    if dependents := tuple(table.users_of_figures(draft.before) if mends else ()):
        aside = f" (entries that depended on it: {listed(map(str, dependents))})"
    if changed := tuple(draft.changed):
        aside = f" ({counted(len(changed), 'later entry', 'later entries')} changed with it)"
    cautions = tuple(caution.sentence for caution in draft.cautions)
    return Reply("posted", f"{entry.description}{aside}.", entry.number, None, dependents, changed, cautions)


def read_line(table: Table, line: str) -> tuple[str, dict[str, Json], bool]:
    """Parse a line into its verb, its answers, and whether warnings are accepted."""
    word, pairs = _split(line)
    verb = pick("action", word, [*table.game.actions, UNDO, REDO, VOID, CORRECT])
    override = pick("override of", _take(pairs, "override") or "no", ("yes", "no")) == "yes"
    if verb in table.game.actions:
        return verb, _answers(table.game.actions[verb], pairs, table.position), override
    answers: dict[str, Json] = {}
    if verb in (VOID, CORRECT):
        if (number := _take(pairs, "entry")) is None:
            raise Refused(f"{verb} needs entry=… (the entry's number).")
        answers["entry"] = read_number(number)
    if verb == CORRECT:
        action = table.game.actions[table.history().correctable(answers["entry"]).verb]
        answers["changes"] = _answers(action, pairs, table.position, clearing=True)
    elif pairs:
        raise Refused(f"There is no {verb} key {quoted(pairs[0][0])}.")
    return verb, answers, override


def require_utf_8(text: str, what: str) -> None:
    """Refuse text from bytes that were not UTF-8. Those of UTF-16 may be, but for their zeros."""
    if re.search(r"[\0\ud800-\udfff]", text):
        raise Refused(f"{what} is not UTF-8, as an argument and a line from a pipe must be.")


def _split(line: str) -> tuple[str, Pairs]:
    require_utf_8(line, "The line")
    if len(line.encode(errors="replace")) > LINE_LIMIT:
        raise Refused("The line is past the limit of 4 KB.")
    line = re.sub(r"\xa0+(?=[\w-]+=|$)", " ", line)  # as pasted from a web page
    try:
        verb, *words = shlex.split(line) or [""]
    except ValueError:
        raise Refused("A quote is never closed, or the line ends in a backslash.") from None
    pairs = []
    for word in words:
        key, equals, value = word.partition("=")
        if not equals or not key:
            hint = 'use straight quotes (")' if set("“”‘’") & set(line) else "quote a value that has spaces"
            raise Refused(f"{quoted(word)} is not key=value; leave no space around =, and {hint}.")
        pairs.append((fold(key), value))
    return verb, pairs


def _take(pairs: Pairs, key: str) -> str | None:
    found = [pair for pair in pairs if pair[0] == key]
    if len(found) > 1:
        raise Refused(f"{key} is given twice.")
    if not found:
        return None
    pairs.remove(found[0])
    return found[0][1]


def _answers(action: Action, pairs: Pairs, position: Position, clearing: bool = False) -> dict[str, Json]:
    """Read the pairs as an action's answers. With `clearing`, an empty value removes an optional one."""
    answers: dict[str, Json] = {}
    for key, text in pairs:
        question = action.question(key)
        if text.strip() or isinstance(question, Items):
            answer = question.read(text, position)
        elif question.optional and (clearing or isinstance(question, Text)):
            answer = None
        else:
            raise Refused(f"{key} has no value.")
        if question.repeats:
            answers.setdefault(key, []).append(answer)
        elif key in answers:
            raise Refused(f"{key} is given twice.")
        else:
            answers[key] = answer
    return answers
