"""Reads a campaign file, and a map's file of triggers."""

from pathlib import Path

from game.content.tables import salvage_struct
from game.content.typed_values import References
from game.reading.findings import Findings
from game.rules.campaign import cues
from game.rules.campaign.script import BattlePlan, Chapter, Muster, Script, Speaker
from game.rules.ground.effects import Entry


class MapScript(Entry, frozen=True, kw_only=True):
    cast: dict[str, Speaker] = {}
    triggers: tuple[cues.Trigger, ...]


UNREAD_CHAPTER = Chapter(title="")
UNREAD_BATTLE = BattlePlan(map="")
_NOTHING = cues.Say(lines=())
_STAND_INS = {
    "chapters": UNREAD_CHAPTER,
    "battles": UNREAD_BATTLE,
    "cast": Speaker(name=""),
    "triggers": cues.Start(then=()),
    "then": _NOTHING,
    "reward": _NOTHING,
}
_NAMES = {
    Chapter: ("opening", "win", "orbit", "closing", "next", "picture"),
    Script: ("ending_picture", "defeat_picture"),
    BattlePlan: ("after", "faction"),
    Muster: ("faction",),
    Speaker: ("portrait",),
    cues.Line: ("who", "mood"),
    cues.Recruit: ("kind",),
    cues.Arrival: ("kind",),
    cues.NewObjective: ("win",),
    cues.Battle: ("battle",),
    cues.Win: ("next",),
    cues.Won: ("battle",),
}
# These are folded as keys are. What they name depends on the maps, so they are checked later.
_FOLDED: References = {
    **{(shape, field): ("names",) for shape, fields in _NAMES.items() for field in fields},
    **{(shape, "difficulties"): ("names",) for shape in cues.Trigger.__args__},
}


def read_script(file: Path, findings: Findings) -> Script | None:
    """As much as can be made of it. It is fit to play only if the `findings` have no errors."""
    return salvage_struct(Script, file, findings, _FOLDED, _STAND_INS)


def read_map_script(file: Path, findings: Findings) -> MapScript | None:
    return salvage_struct(MapScript, file, findings, _FOLDED, _STAND_INS)
