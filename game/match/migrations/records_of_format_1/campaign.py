"""A campaign's records."""

from game.match.changes import Json
from game.match.migrations.conversion import Converter


def _with(added: Json) -> Converter:
    return lambda record: record | added


_SHIP = {"name": "", "picture": "frigate", "durability": 14, "power": 5, "armour": 2, "cards": []}
_ALWAYS: Json = {"if": []}
_NO_VOYAGE: Json = {table: {} for table in ("seas", "prizes", "relics", "events", "captains", "feats")}
_PASSAGE = {"track": [], "lead": 0, "seas": 0, "stops": 0, "caught": 0, "events": []}

CONVERTERS: dict[str, Converter] = {
    **dict.fromkeys(("Start", "campaign.cues.Round", "Did", "Won", "Hold", "Treasury"), _with(_ALWAYS)),
    "campaign.cues.Enter": _with(_ALWAYS | {"side": 1}),
    "Fall": _with(_ALWAYS | {"side": None}),
    "Reward": _with(
        {"gear": [], "relics": [], "cards": [], "captain": "", "ship": None}
        | dict.fromkeys(("experience", "mend", "hull", "timbers", "days"), 0)
    ),
    "Rewarded": _with({"gear": [], "besides": None}),
    "Line": lambda line: [*line, ""],
    "Chapter": _with(
        {"picture": "", "prologue": [], "epilogue": [], "route": None, "war_cost": 0, "errands": []}
        | {"garrison_traits": []}
    ),
    "Plan": _with(
        {"enemy": "", "rival": "", "levels": 0, "forces": 100, "hardships": []}
        | {"leader": "", "alarmed": False}
        | {"retry": {"levels": 0, "forces": 0}, "attempts": 0, "salvage": False}
    ),
    "Difficulty": _with({"name": "", "text": "", "feat": ""}),
    "Muster": _with({"ship": _SHIP}),
    "Script": _with(
        {"ending_picture": "", "defeat_picture": "", "endings": {}, "variables": {}, "one_save": False}
        | _NO_VOYAGE
    ),
    "Story": _with({"crossings": {}}),
    "Site": _with({"fields": []}),
    "Page": _with({"choice": None, "waiting": [], "in_battle": False}),
    "Progress": _with(
        {"ending": "", "variables": {}, "decisions": [], "strengthened": [], "passage": _PASSAGE, "feats": []}
    ),
    "Company": _with({"captain": "", "ship": _SHIP, "damage": 0, "relics": [], "advantages": []}),
    "campaign.war.Fight": _with({"field": "", "hardships": []}),
    "Scene": _with({"shown": None, "untaught": []}),
    "Member": _with({"injury": 0}),
    "campaign.war.State": _with({"bout": None}),
}
