"""The effects that a player may turn off."""

from dataclasses import dataclass


@dataclass
class Comfort:
    shake: bool = True
    flashes: bool = True
    motion: bool = True


allowed = Comfort()
