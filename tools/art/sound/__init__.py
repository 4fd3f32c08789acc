"""Effects and music, synthesised from sines and noise."""
