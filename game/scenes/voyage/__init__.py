"""The map of a generated sea, on which the company chooses its next stop."""
