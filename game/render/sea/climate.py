"""A chart's land, water and trees in the colours of its climate."""

from game.content.lands.kinds import Climate
from game.render.palette import Colour, ramp_of
from game.render.picture import PlacedPicture
from game.render.sea.sheets import prop
from game.render.tones import RAMPS, palette_with


class Tints:
    def __init__(self, climate: Climate) -> None:
        green = _colours(climate.green)
        stated = {"sea": _colours(climate.sea), "earth": _colours(climate.sand), "leaf": green}
        self._ramps = {name: ramp for name, ramp in stated.items() if ramp}
        self.palette = palette_with(self._ramps | ({"moss": green[:5]} if green else {}))
        """In place of that of the tones."""
        self._scenery = climate.scenery
        # The ends of the ramps are ink and white, which other things share.
        self._swaps = {
            name: tuple(zip(RAMPS[name][1:-1], ramp[1:-1], strict=True)) for name, ramp in self._ramps.items()
        }

    def colour(self, stock: Colour) -> Colour:
        return next((tint for swaps in self._swaps.values() for old, tint in swaps if old == stock), stock)

    def prop(self, name: str, variant: int) -> PlacedPicture:
        name = self._scenery.get(name, name)
        return prop(name, variant, self._swaps.get("earth" if name == "dune" else "leaf", ()))


def _colours(codes: tuple[str, ...]) -> tuple[Colour, ...]:
    return ramp_of(" ".join(code.removeprefix("#") for code in codes))
