"""The saved games as a whole: listing, importing, exporting and erasing them."""
