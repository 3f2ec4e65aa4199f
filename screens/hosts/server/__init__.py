"""`banker serve`: one process for the Banker's tabs, the phones and the display."""
