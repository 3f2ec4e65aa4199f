"""The stack of open sheets."""

from collections.abc import Sequence

from screens.sheets.base_sheet import BaseSheet


class SheetStack:
    """The open sheets, of which the top one is on show. The bottom one is replaced, and never closed."""

    def __init__(self) -> None:
        self._stack: list[BaseSheet] = []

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
