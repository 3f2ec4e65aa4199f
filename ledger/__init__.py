"""Append-only double entry on SQLite. It knows no game. Private: see docs/architecture.md."""

__all__: list[str] = []
