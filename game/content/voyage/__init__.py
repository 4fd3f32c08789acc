"""The Voyage: its data, and the seas that are generated for each game."""
