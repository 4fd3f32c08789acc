"""Campaign files, and the maps that they name, to scenarios."""
