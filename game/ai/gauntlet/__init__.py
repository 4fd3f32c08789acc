"""The computer in the gauntlet: as the player, and as each foe."""
