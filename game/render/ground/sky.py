"""What the time of day and the weather do to a field's colours, and the colours of its lights."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.render.palette import Colour
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Scenario
from game.rules.ground.sky import FAIR, Light, Look, TimeOfDay


class Grade(NamedTuple):
    """Colours fade towards grey, are multiplied by the `tint`, and have the `haze` added."""

    fade: float = 0
    tint: Colour = (255, 255, 255)
    haze: Colour = (0, 0, 0)
    lights: float = 0
    """How strongly they show, from 0 to 1."""


class Shine(NamedTuple):
    colour: Colour
    radius: float
    """In cells."""


SHINES: dict[Light, Shine] = {
    "fire": Shine((255, 136, 36), 3.5),
    "lamp": Shine((250, 176, 76), 3.5),
    "lava": Shine((255, 104, 30), 2),
    "magic": Shine((196, 92, 255), 2),
    "cold": Shine((84, 160, 186), 3),
    "alarm": Shine((255, 36, 44), 3),
}
SOUNDS: dict[Look, str] = {"rain": "rain"}
"""The ambience that drowns a land's own."""
_HOURS: dict[TimeOfDay, Grade] = {
    "dawn": Grade(0.12, (238, 208, 192), (24, 12, 26), 0.5),
    "day": Grade(),
    "dusk": Grade(0.1, (226, 170, 122), (14, 0, 30), 0.8),
    "night": Grade(0.45, (98, 130, 188), (0, 0, 12), 1),
}
_WEATHERS: dict[Look, Grade] = {
    "clear": Grade(),
    "rain": Grade(0.25, (176, 192, 212), (2, 6, 12), 0.3),
    "fog": Grade(0.2, (210, 218, 226), (0, 0, 0), 0.25),
    "snow": Grade(0.3, (214, 226, 244), (16, 20, 26), 0.2),
    "ash": Grade(0.35, (220, 206, 194), (12, 9, 7), 0.35),
}


@dataclass(frozen=True)
class Sky:
    time: TimeOfDay = "day"
    look: Look = "clear"
    terrain_lights: Mapping[str, Light] = field(default_factory=dict)
    obstacle_lights: Mapping[str, Light] = field(default_factory=dict)
    notable: frozenset[str] = frozenset()
    """The obstacles that explode or can be used. They must not be overlooked in the dark."""

    @classmethod
    def over(cls, scenario: Scenario, catalogue: Catalogue) -> "Sky":
        return cls(
            scenario.time_of_day,
            catalogue.weathers.get(scenario.weather, FAIR).look,
            {name: kind.light for name, kind in catalogue.terrains.items() if kind.light},
            {name: kind.light for name, kind in catalogue.obstacles.items() if kind.light},
            frozenset(name for name, kind in catalogue.obstacles.items() if kind.blast or kind.use),
        )

    @property
    def is_plain(self) -> bool:
        return (self.time, self.look) == ("day", "clear")

    @property
    def grade(self) -> Grade:
        """Weather takes less from an hour that is already dark: the ground must still be read."""
        hour, weather = _HOURS[self.time], _WEATHERS[self.look]
        share = 1 - 0.7 * hour.lights
        r, g, b = (
            round(a * (1 - share * (1 - w / 255))) for a, w in zip(hour.tint, weather.tint, strict=True)
        )
        haze = scaled(weather.haze, share)
        return Grade(
            hour.fade + (1 - hour.fade) * weather.fade * share,
            (r, g, b),
            (hour.haze[0] + haze[0], hour.haze[1] + haze[1], hour.haze[2] + haze[2]),
            hour.lights + (1 - hour.lights) * weather.lights,
        )

    def lit(self, colour: Colour) -> Colour:
        """What hangs in the air, such as mist, catches more of the light than the ground does."""
        r, g, b = (
            round(own * (0.2 + 0.8 * t / 255)) for own, t in zip(colour, _HOURS[self.time].tint, strict=True)
        )
        return r, g, b


NOON = Sky()


def scaled(colour: Colour, share: float) -> Colour:
    return round(colour[0] * share), round(colour[1] * share), round(colour[2] * share)
