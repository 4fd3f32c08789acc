"""For each folder of scenes, a walk through them all that pauses at every screen worth reading."""
