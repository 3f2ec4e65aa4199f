"""The page painter: a view as JSON, and the scripts that draw it in a browser."""
