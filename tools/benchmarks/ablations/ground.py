"""`hard` on the ground, with one rule taken out of the data that it is shown."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.ai.ground.levels import POLICIES
from game.rules.ground import theatre
from game.rules.ground.battle import View
from game.rules.ground.catalogue import ObstacleKind, Power, Terrain
from game.rules.ground.effects import Crater, Flood, Ignite, Pull, Push, Restore, Sap, Shatter
from game.rules.ground.traits.vocabulary import Above, Exhausted, Test, Trait
from game.rules.ground.tuning import HeightTuning, HitTuning, StaminaTuning
from tools.benchmarks.ablations.blindness import Ablation, blind, rewriter

_NEVER = 9999


def _never(test: type[Test], entry: Any) -> Any:
    """A trait that waits for this test is gone, and one that waits for its opposite waits no longer."""
    if isinstance(entry, test) and entry.negated:
        return None
    waits = isinstance(entry, Trait) and any(isinstance(one, test) for one in entry.tests)
    return None if waits else entry


def _tireless(entry: Any) -> Any:
    """It still sees who is exhausted, and that they have one poor blow a turn."""
    if isinstance(entry, HitTuning):
        return replace(entry, opening=0)
    if isinstance(entry, StaminaTuning):
        return replace(entry, attack=0, climb=0, wade=0, march=0, surrounded=0, uphill=0, hit=0, fall=0)
    if isinstance(entry, Power):
        return replace(entry, stamina=0)
    if isinstance(entry, Sap | Restore) and entry.what == "stamina":
        return None
    return _never(Exhausted, entry)


def _level(entry: Any) -> Any:
    """It still knows what can be climbed, and that falls hurt."""
    if isinstance(entry, HeightTuning):
        return replace(entry, bonus_per_level=0, damage_percent_per_level=0, levels_per_range=_NEVER)
    return replace(entry, uphill=0) if isinstance(entry, StaminaTuning) else _never(Above, entry)


def _immovable(entry: Any) -> Any:
    return None if isinstance(entry, Push | Pull) else entry


def _unbreakable(entry: Any) -> Any:
    """Nothing breaks, burns, sinks, floods or goes off."""
    if isinstance(entry, ObstacleKind):
        entry = replace(entry, blast=None)
    if isinstance(entry, Terrain) and entry.collapses:
        return replace(entry, burns=False)  # it falls by the clock, whatever anyone does
    if isinstance(entry, Terrain | ObstacleKind):
        return replace(entry, unbreakable=True, burns=False)
    return None if isinstance(entry, Crater | Shatter | Ignite | Flood) else entry


def _without(change: Callable[[Any], Any], counted: str) -> Ablation:
    rewrite = rewriter(change)

    def edit(view: View) -> View:
        return replace(view, battle=replace(view.battle, catalogue=rewrite(view.battle.catalogue)))

    return Ablation(blind(theatre, POLICIES["hard"], edit), counted)


ABLATIONS = {
    "stamina": _without(_tireless, "Tired.surrounded"),
    "height": _without(_level, "Tired.uphill"),
    "pushing": _without(_immovable, "Shoved"),
    "breaking": _without(_unbreakable, "ObstacleHit"),
}
