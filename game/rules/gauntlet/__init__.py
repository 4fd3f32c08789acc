"""The gauntlet: a row of card duels, with wear carried over and a reward after each."""
