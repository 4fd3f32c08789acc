"""Programs for the game's developers. The game itself needs none of them."""
