"""`hard` on a chart, with one way to win taken from it. It spends on the others instead."""

from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from game.ai.sea.invasion import Invasion
from game.ai.sea.levels import ADMIRALTY, POLICIES
from game.ai.sea.main_policy import decide
from game.ai.sea.profile import HARD
from game.rules.sea import theatre
from game.rules.sea.catalogue import Guns
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View
from tools.benchmarks.ablations.blindness import Ablation, blind, rewriter


class _Defence(Invasion):
    @property
    def conquers(self) -> bool:
        return False

    @cached_property
    def prizes(self) -> list[Town]:
        return []


def _nothing_for_sale(view: View) -> View:
    """It may still sell what it wins in duels."""
    towns = [replace(town, exports=()) for town in view.world.towns]
    seen = tuple(replace(one, town=replace(one.town, exports=())) for one in view.faction.sightings)
    factions = [replace(one, sightings=seen) if one is view.faction else one for one in view.world.factions]
    return replace(view, world=replace(view.world, towns=towns, factions=factions))


_NO_MERCHANTS = partial(decide, ADMIRALTY._replace(profile=HARD._replace(holds=0, reserve=0)))


def _spiked(entry: Any) -> Any:
    return replace(entry, action=False) if isinstance(entry, Guns) else entry


_without_guns = rewriter(_spiked)


def _no_guns(view: View) -> View:
    return replace(view, world=replace(view.world, catalogue=_without_guns(view.world.catalogue)))


ABLATIONS = {
    "trade": Ablation(blind(theatre, _NO_MERCHANTS, _nothing_for_sale), "Buy"),
    "bombardment": Ablation(blind(theatre, POLICIES["hard"], _no_guns), "Bombard"),
    "towns": Ablation(partial(decide, ADMIRALTY._replace(plan=_Defence)), "TownTaken"),
}
