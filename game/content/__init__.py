"""Data files and maps, turned into the rules' catalogues and scenarios."""
