"""Everything that a player sees of a campaign. Its battles and charts are played in their own scenes."""
