"""Before play: the start screen, a new game, past games, taking over, and the box."""
