"""Charts and their data files, read for the sea's rules."""
