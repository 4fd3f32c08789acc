"""The names in the log, which outlast the units that bore them."""

from collections.abc import Callable

from game.render.palette import Colour
from game.rules.sea import events as ev
from game.rules.sea.world import World
from game.scenes.log import Line, tinted
from game.scenes.sea import wording
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, GLEAM, QUIET, SIDE_TEXT
from game.words import tr

LONGEST_NAME = 32


class Names:
    def __init__(self, world: World) -> None:
        self.world = world
        self._units: dict[int, Run] = {}

    def learn(self, event: ev.Event, world: World) -> None:
        units = world.units if world is not self.world or not self._units else []
        self.world = world
        if isinstance(event, ev.Sailed | ev.Appeared | ev.Sank | ev.ForcedToPort):
            units.append(event.ship)
        elif isinstance(event, ev.Marched | ev.Mustered | ev.Fell | ev.Upgraded):
            units.append(event.troop)
        for unit in units:
            self._units[unit.id] = wording.name(world.catalogue, unit)[:LONGEST_NAME], SIDE_TEXT[unit.side]

    def tell(self, sentence: str, colour: Colour | None = None, /, **parts: Run | int) -> Line:
        """A number is an id or an amount, by the name of its part. Good or bad news has a `colour`."""
        readers: dict[str, Callable[[int], Run]] = {
            "ship": self.unit,
            "troop": self.unit,
            "town": self.town,
            "gold": _gold,
        }
        readers |= dict.fromkeys(("side", "other", "partner"), self.faction)
        named = {key: readers[key](part) if isinstance(part, int) else part for key, part in parts.items()}
        line = phrase(sentence, **named)
        return tinted(line, colour) if colour else line

    def unit(self, number: int) -> Run:
        return self._units.get(number, (tr("A stranger"), QUIET))

    def piece(self, piece: ev.UnitSnapshot | None) -> Run:
        if piece is None:
            return tr("An unseen enemy"), QUIET
        return self._units.get(
            piece.id, (tr(self.world.catalogue.unit(piece.kind).name), SIDE_TEXT[piece.side])
        )

    def town(self, number: int) -> Run:
        town = self.world.town(number)
        return tr(town.name)[:LONGEST_NAME] if town else tr("a town"), BRIGHT

    def faction(self, side: int) -> Run:
        return wording.faction(self.world, side), SIDE_TEXT[side]


def _gold(amount: int) -> Run:
    return wording.gold(abs(amount)), GLEAM
