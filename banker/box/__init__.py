"""What is printed on a board and its deeds, as far as anyone has told us."""
