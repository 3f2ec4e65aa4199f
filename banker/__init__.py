"""The table: the position, the boxes and every rule. Private: see docs/architecture.md."""

__all__: list[str] = []
