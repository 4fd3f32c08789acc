"""Thinking in another process, so that no frame waits for it."""
