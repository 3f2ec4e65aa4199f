"""Each game's own screens. The rest of the app reaches them only through `known`."""
