"""The tablet server: the real app in a browser, and a read-only page for phones."""
