"""For each theatre, how a record of format 1 becomes one of format 2."""
