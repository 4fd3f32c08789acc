"""Wars and treaties between factions."""
