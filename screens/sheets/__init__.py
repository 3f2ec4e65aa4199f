"""The sheets that both games share. A sheet asks and shows; every rule is in `banker`."""
