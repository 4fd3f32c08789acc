"""Reads a campaign file, and a map's file of triggers."""

from pathlib import Path

from game.content.campaign.names import FOLDED
from game.content.tables import salvage_struct
from game.reading.findings import Findings
from game.rules.campaign import cues
from game.rules.campaign.script import BattlePlan, Chapter, Script, Speaker
from game.rules.core.entry import Entry


class MapScript(Entry, frozen=True, kw_only=True):
    cast: dict[str, Speaker] = {}
    triggers: tuple[cues.Trigger, ...]


UNREAD_CHAPTER = Chapter(title="")
UNREAD_BATTLE = BattlePlan()
_NOTHING = cues.Say(lines=())
_STAND_INS = {
    "chapters": UNREAD_CHAPTER,
    "battles": UNREAD_BATTLE,
    "cast": Speaker(name=""),
    "triggers": cues.Start(then=()),
    "then": _NOTHING,
    **dict.fromkeys(("else", "reward", "prologue", "epilogue"), _NOTHING),
}


def read_script(file: Path, findings: Findings) -> Script | None:
    """As much as can be made of it. It is fit to play only if the `findings` have no errors."""
    return salvage_struct(Script, file, findings, FOLDED, _STAND_INS)


def read_map_script(file: Path, findings: Findings) -> MapScript | None:
    return salvage_struct(MapScript, file, findings, FOLDED, _STAND_INS)
