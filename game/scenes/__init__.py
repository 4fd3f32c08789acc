"""The main loop and its stack of scenes."""
