"""Banker in a browser: the page, the server behind it, and in `site/` the way to run with no server."""

# For the app's process, before it imports Textual.
PAGE_TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "TEXTUAL_COLOR_SYSTEM": "truecolor"}
