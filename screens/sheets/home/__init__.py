"""The home screen that each game fills in, and what is one tap from it."""
