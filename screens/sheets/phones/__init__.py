"""The Banker's side of the players' phones: seats, requests and the table's settings."""
