"""A game to a file, one module for each format. Private: see docs/architecture.md."""

__all__: list[str] = []
