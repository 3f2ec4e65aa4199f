"""A position or a whole game, in words and figures."""
