"""How a match option is declared. Each theatre's table of them is its own `match_options` module."""
