"""`banker site`: it builds the site on a computer, and is not part of it."""
