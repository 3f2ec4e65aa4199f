"""Filling in the templates of the report and the picture. Whatever is put into one is escaped."""

import re
from importlib.resources import files

import jinja2

from banker.money import dollars, signed
from banker.seat_colours import DEEP
from banker.words import counted
from exports.charts import DASHES

_RIGHT_TO_LEFT = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
_RIGHT_TO_LEFT_WORDS = re.compile(rf"""{_RIGHT_TO_LEFT}(?:[ \u200c'"-]{_RIGHT_TO_LEFT})*""")


def _in_order(value: object) -> object:
    """Put a left-to-right mark after each right-to-left name, or it would change places with a figure."""
    return _RIGHT_TO_LEFT_WORDS.sub("\\g<0>\u200e", value) if type(value) is str else value


def fill(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: (files("exports") / "templates" / name).read_text("utf-8")),
        autoescape=True,
        finalize=_in_order,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(dollars=dollars, signed=signed, counted=counted)
    return environment.get_template(template).render(colours=DEEP, dashes=DASHES, **values)
