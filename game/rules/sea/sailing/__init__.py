"""Ships, their numbers, and where they can sail."""
