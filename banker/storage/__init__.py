"""What is kept in the data folder: games, backups and remembered boxes."""
