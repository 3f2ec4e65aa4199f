"""The rules of Gay Monopoly."""
