"""What any game is played with: a position, drafts of entries, actions and their questions."""
