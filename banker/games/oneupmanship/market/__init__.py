"""The stock market: the companies, the board that prices them, and dealing in their shares."""
