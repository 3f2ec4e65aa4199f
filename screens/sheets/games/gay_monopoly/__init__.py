"""The screens of Gay Monopoly."""
