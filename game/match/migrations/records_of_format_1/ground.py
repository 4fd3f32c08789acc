"""The ground's records."""

from game.match.migrations.conversion import Converter

_EFFECTS = ("Shatter", "Restore", "Afflict", "Cure", "Push", "Pull", "Crater", "Ignite", "Freeze")

CONVERTERS: dict[str, Converter] = {
    **dict.fromkeys(("ground.effects.Damage", *_EFFECTS), lambda effect: effect | {"on": None}),
    "ground.catalogue.Terrain": lambda terrain: (
        terrain
        | {"light": None, "traits": [], "collapses": None}
        | {"slick": False, "breaks_into": "", "bears": [], "freezes_into": "", "erupts": None}
    ),
    "ground.catalogue.Weapon": lambda weapon: weapon | {"traits": [], "rare": False, "worth": 100},
    "Armour": lambda armour: armour | {"traits": [], "worth": 100},
    "ConditionKind": lambda condition: condition | {"traits": [], "spells": [], "withholds": []},
    "Perk": lambda perk: perk | {"pack": [], "traits": [], "spells": []},
    "Power": lambda power: (
        power | {"stamina": 0, "needs_sight": True, "marked": False, "shape": "disc", "volley": False}
    ),
    "ground.catalogue.Catalogue": lambda catalogue: (
        catalogue | {"builds": {}, "trinkets": {}, "weathers": {}}
    ),
    "Character": lambda character: character | {"trinket": "", "finds": [], "purse": 0, "bought_levels": 0},
    "ground.unit.Unit": lambda unit: unit | {"used": [], "used_this_turn": [], "summoner": None},
    "ground.scenario.Scenario": lambda scenario: (
        scenario
        | {
            "alarmed": False,
            "own_points": {},
            "links": [],
            "side_goals": [],
            "time_of_day": "day",
            "weather": "clear",
            "land": "",
            "side_names": {},
        }
    ),
    "ground.tuning.Tuning": lambda tuning: tuning | {"morale": {"losses_percent": 0, "heartening_odds": 2}},
    "HitTuning": lambda tuning: tuning | {"opening": 0},
    "HeightTuning": lambda tuning: tuning | {"safe_fall": tuning["safe_drop"]},
    "StaminaTuning": lambda tuning: tuning | {"fall": 0},
    "GrowthTuning": lambda tuning: (
        tuning
        | {"healing_percent": 0, "support_experience": 0, "gold_per_point": 40, "level_price_percent": 200}
    ),
    "Kind": lambda kind: (
        kind | {"builds": [], "boss": False, "fearless": False, "uses_devices": True, "traits": []}
    ),
    "ground.battle.Battle": lambda battle: (
        battle | {"written_off": [], "marked": [], "worked": [], "standings": []}
    ),
    "ObstacleKind": lambda kind: kind | {"light": None, "use": None},
}
