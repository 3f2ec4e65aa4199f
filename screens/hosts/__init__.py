"""The hosts. Each starts the app, or speaks to the table without it."""
