"""The keys. Help lists those that have a description. None moves money by one stray press at home."""

from textual import actions
from textual.binding import Binding

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

BINDINGS = [
    *(
        Binding(
            key,
            f"move({right}, {down})",
            "Pick the button that way" if key == "left" else "",
            key_display="Arrows",
        )
        for key, (right, down) in _ARROWS.items()
    ),
    Binding("tab", "step(1)", "Pick the next button", key_display="Tab"),
    Binding("shift+tab", "step(-1)"),
    Binding(
        "enter",
        "press('enter')",
        "Press the picked button, or else the sheet's main one",
        key_display="Enter",
    ),
    Binding("escape", "press('escape')", "Go back", key_display="Escape"),
    Binding("backspace", "press('backspace')", "Delete a digit or a letter", key_display="Backspace"),
    Binding("pageup", "press('pageup')", "Turn the page", key_display="Page Up, Down"),
    Binding("pagedown", "press('pagedown')"),
    *(
        Binding(
            digit,
            f"press('{digit}')",
            "At home, tap that player" if digit == "1" else "",
            key_display="1 to 8",
        )
        for digit in "12345678"
    ),
    Binding("ctrl+z", "press('undo')", "Undo, at home", key_display="Ctrl+Z"),
    Binding("ctrl+y", "press('redo')", "Redo, at home", key_display="Ctrl+Y"),
    Binding("h", "press('history')", "History, at home", key_display="H"),
    Binding("w", "press('worth')", "Worth, at home", key_display="W"),
    Binding("m", "press('more')", "More, at home", key_display="M"),
    Binding("ctrl+q", "quit", "Quit, in a terminal", key_display="Ctrl+Q", priority=True),
]

_ACTIONS = {binding.key: actions.parse(binding.action) for binding in BINDINGS}
# By key, the hotkey of the control that it presses.
HOTKEYS = {key: str(given[0]) for key, (_, name, given) in _ACTIONS.items() if name == "press"}
