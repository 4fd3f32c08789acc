"""Damages sound files at random, to see that the game answers with a clear error and nothing worse."""
