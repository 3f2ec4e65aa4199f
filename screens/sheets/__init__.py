"""The session, and every sheet. They know no painter and no host."""
