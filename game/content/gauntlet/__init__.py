"""The data files of the gauntlet, and the results that a player has had in it."""
