"""The `banker` command. Its commands, flags and output are public: see docs/commands.md."""
