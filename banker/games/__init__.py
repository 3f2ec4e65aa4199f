"""One package for each game; `catalogue` lists them."""
