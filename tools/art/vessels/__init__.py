"""Ships, sea monsters, their captains and flags."""
