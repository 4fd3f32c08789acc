"""A fleet battle's records. An older battle goes on without goals, commanders, crossfire or crowding."""

from game.match.changes import Json
from game.match.migrations.conversion import Converter

_SITUATION = dict.fromkeys(
    ("crossfire", "crowding", "shaken", "order", "nebula", "gravity_well", "scattered", "evasion"), 0
)
_GOAL_TUNING = {
    "winning_percent": 100,
    "relay_percent": 2,
    "relay_command_points": 1,
    "station_percent": 4,
    "convoy_percent": 3,
    "delivery_factor": 3,
}


def _with(**added: Json) -> Converter:
    return lambda record: record | added


CONVERTERS: dict[str, Converter] = {
    "fleet.catalogue.Faction": lambda faction: faction | {"short": ""},
    "fleet.scenario.Scenario": _with(
        own_credits={}, own_command_points={}, goals=[], storms=[], winning_percent=0
    ),
    "fleet.catalogue.Catalogue": _with(commanders={}),
    "fleet.tuning.Tuning": _with(
        gravity_well_chance=15,
        debris_salvo_percent=50,
        storm_percent=15,
        scattered_percent=0,
        scattered_fire_percent=50,
        scattered_agility=0,
        goals=_GOAL_TUNING,
    ),
    "FireTuning": _with(
        crossfire_chance=0, crowding_above=3, crowding_chance=0, shaken_chance=0, splash_percent=0
    ),
    "fleet.battle.Battle": _with(ship=None, commanders={}, orders=[], calls=[], goals=[], goal_points={}),
    "fleet.unit.Unit": _with(arrived=None, shaken=False),
    "Salvo": _with(situation=_SITUATION | {"salvo_percent": 100}),
    "BuyFleet": _with(commander=""),
    "fleet.commands.EndTurn": _with(ship=None),
}
