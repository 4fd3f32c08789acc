"""A campaign's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "campaign.cues.Enter": lambda trigger: trigger | {"side": 1},
    "Reward": lambda reward: reward | {"gear": []},
    "Rewarded": lambda event: event | {"gear": []},
    "Line": lambda line: [*line, ""],
    "Chapter": lambda chapter: chapter | {"picture": ""},
    "Plan": lambda plan: plan | {"enemy": ""},
    "Script": lambda script: script | {"ending_picture": "", "defeat_picture": ""},
    "Site": lambda site: site | {"fields": []},
    "campaign.war.Fight": lambda fight: fight | {"field": ""},
    "Fall": lambda trigger: trigger | {"side": None},
}
