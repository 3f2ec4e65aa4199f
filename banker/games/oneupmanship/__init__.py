"""The rules of Oneupmanship: Mine's Bigger."""
