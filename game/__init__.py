"""Starkeel: a turn-based tactics game about the war for one ocean world."""

import os

# pygame greets on standard output as it is imported, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
