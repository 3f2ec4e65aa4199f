"""The stack of open sheets."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar, cast

from screens.kit.cells import KEPT_PAGES, View
from screens.sheets.base_sheet import BaseSheet

T = TypeVar("T")


class SheetStack:
    """The open sheets, of which the top one is on show. The bottom one is replaced, and never closed."""

    def __init__(self) -> None:
        self._stack: list[BaseSheet] = []
        self._pages: dict[Hashable, View] = {}
        self.notice = ""  # one sentence, until the next tap
        self.drafts: dict[Hashable, Any] = {}  # emptied by each entry

    @property
    def stack(self) -> Sequence[BaseSheet]:
        return tuple(self._stack)

    @property
    def top(self) -> BaseSheet:
        return self._stack[-1]

    @property
    def serial(self) -> int:
        return self.top.serial

    @property
    def title(self) -> str:
        return self.top.heading()[0]

    @property
    def depth(self) -> int:
        """How many sheets Back could close."""
        return len(self._stack) - 1

    def open(self, sheet: BaseSheet) -> None:
        self._stack.append(sheet)

    def open_beneath(self, sheet: BaseSheet) -> None:
        """Open a sheet just above the bottom one, so that whatever is open is dealt with first."""
        self._stack.insert(1, sheet)

    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack.pop().closed()

    def unwind(self, to: BaseSheet | None = None) -> None:
        """Close sheets down to `to`, or to the bottom one."""
        while len(self._stack) > 1 and self.top is not to:
            self.back()

    def drop(self, sheet: BaseSheet) -> None:
        """Close one sheet, whatever has been opened over it."""
        self._stack.remove(sheet)

    def draft(self, key: Hashable, fresh: T) -> T:
        """What a sheet left half entered under this key; or else `fresh`, which is kept from now on."""
        return cast(T, self.drafts.setdefault(key, fresh))

    def top_view(self, circumstances: Hashable) -> View:
        """The top sheet, with the page behind it if it is a panel.

        That page is as it was last drawn in the same state and `circumstances`, so a panel opens quickly.
        """
        page = next(sheet for sheet in reversed(self._stack) if sheet.is_page and sheet.applies())
        key, view = (page.serial, page.state(), circumstances), self.top.view()
        drawn = view if page is self.top and not self.notice else self._pages.get(key)
        if not drawn and page is not self.top:
            notice, self.notice = self.notice, ""  # the panel shows it
            drawn, self.notice = page.view(), notice
        if drawn:
            self._pages = dict([*self._pages.items(), (key, drawn)][-KEPT_PAGES:])
        return view if page is self.top else view._replace(behind=drawn)
