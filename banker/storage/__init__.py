"""The data folder, and what a game in play keeps there: its backups, its bids and the remembered boxes."""
