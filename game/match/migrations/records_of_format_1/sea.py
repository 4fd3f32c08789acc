"""The chart's records."""

from game.match.migrations.conversion import Converter
from game.match.migrations.records_of_format_1.sea_contest import (
    UNCONTESTED_CATALOGUE,
    UNCONTESTED_TOWN,
    UNCONTESTED_WORLD,
)
from game.match.migrations.records_of_format_1.sea_diplomacy import (
    with_a_leader,
    with_diplomacy,
    with_leaders,
    with_no_deeds,
)

CONVERTERS: dict[str, Converter] = {
    "Attack": lambda command: command | {"at_once": False},
    "CaptainKind": lambda kind: kind | {"order": None},
    "Ship": lambda ship: ship | {"shown": {}, "raiding": False, "cruise": None},
    "WildKind": lambda kind: kind | {"habit": None},
    "Town": lambda town: town | UNCONTESTED_TOWN | {"hurried": town.get("hurried", False)},
    "sea.scenario.Scenario": lambda scenario: (
        scenario | {"handicaps": {}, "contested": False, "war_costs": {}}
    ),
    "TownSite": lambda site: site | {"garrison": None},
    "sea.world.Faction": lambda faction: (
        with_a_leader(faction) | {"history": [], "watch": faction.get("watch"), "letter": None}
    ),
    "sea.catalogue.Catalogue": lambda catalogue: with_leaders(catalogue) | UNCONTESTED_CATALOGUE,
    "sea.tuning.Tuning": with_diplomacy,
    "GoalTuning": lambda tuning: tuning | {"treasury_percent": 100},
    "Treaty": lambda treaty: treaty | {"price": None},
    "World": lambda world: with_no_deeds(world) | UNCONTESTED_WORLD,
}
