"""The game as it should have been entered: undoing, correcting, and checking that it adds up."""
