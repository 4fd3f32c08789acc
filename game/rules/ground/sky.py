"""The time of day, the weather, and what gives light. Only the weather has rules."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.core.entry import Entry

TimeOfDay = Literal["dawn", "day", "dusk", "night"]
Light = Literal["fire", "lamp", "lava", "magic", "cold", "alarm"]
Look = Literal["clear", "rain", "fog", "snow", "ash"]

CLEAR = "clear"
"""The weather of a map that names none."""


class Weather(Entry, frozen=True, kw_only=True):
    name: str
    look: Look = "clear"
    quenches: bool = False
    """Nothing and nobody catches fire."""
    sight: Annotated[int, Meta(ge=2, le=16)] | None = None
    """The longest range of whatever needs a line of sight."""

    def shortened(self, cells: int) -> int:
        return min(cells, self.sight) if self.sight else cells


FAIR = Weather(name="Clear")
