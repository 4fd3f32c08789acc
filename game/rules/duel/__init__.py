"""The card duel. `bout` and `play` are what the sea nests; `theatre` makes a duel a game of its own."""
