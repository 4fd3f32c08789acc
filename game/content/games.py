"""Loads whatever a game can be opened on: a map or a campaign."""

from pathlib import Path
from typing import Any

from game.content.loaded import LoadedMap
from game.content.theatres import load_map
from game.faults import BadFile, Fault
from game.reading.findings import Findings


def load_game(path: Path, conquest: bool = False, difficulty: str = "", foe: str = "") -> LoadedMap[Any]:
    """A map, or as a campaign: a campaign file, a map with triggers, or a chart for `conquest`.

    Without a `difficulty`, a campaign has the one that goes with the level of the `foe`. Raises BadFile.
    """
    loaded = None if path.suffix.lower() == ".toml" else load_map(path)
    if loaded and not conquest and not loaded.triggers:
        if difficulty:
            raise BadFile(Fault(str(path), "only a campaign has difficulties, and this is a map"))
        return loaded
    from game.content.campaign import reading  # with the campaign's rules, which most maps do without

    if loaded is None:
        if conquest:
            raise BadFile(Fault(str(path), "conquest needs a chart, and this is not a map"))
        campaign = reading.read_campaign(path, Findings())
    else:
        campaign = (reading.conquest_on if conquest else reading.lone_campaign)(loaded, Findings())
    return reading.at_difficulty(campaign, difficulty, foe)
