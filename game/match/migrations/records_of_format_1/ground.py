"""The ground's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "ground.scenario.Scenario": lambda scenario: scenario | {"own_points": {}},
    "ground.tuning.Tuning": lambda tuning: tuning | {"morale": {"losses_percent": 0}},
    "HitTuning": lambda tuning: tuning | {"opening": 0},
    "HeightTuning": lambda tuning: tuning | {"safe_fall": tuning["safe_drop"]},
    "StaminaTuning": lambda tuning: tuning | {"fall": 0},
    "GrowthTuning": lambda tuning: tuning | {"healing_percent": 0, "support_experience": 0},
    "Kind": lambda kind: kind | {"fearless": False},
    "ground.battle.Battle": lambda battle: battle | {"written_off": []},
}
