"""Every face of Banker: the app, the command line, the tablet server. Private: see docs/architecture.md."""

__all__: list[str] = []
