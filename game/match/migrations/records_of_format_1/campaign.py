"""A campaign's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "campaign.cues.Enter": lambda trigger: trigger | {"side": 1},
    "Fall": lambda trigger: trigger | {"side": None},
}
