"""The feats that a game has earned, and what those of earlier games have opened."""

from collections.abc import Collection

from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.script import Script
from game.rules.campaign.war import View


def feats_earned(view: View) -> list[str]:
    """None until the game is over."""
    outcome, feats = view.progress.outcome, view.progress.script.feats
    if not outcome:
        return []
    now, won = Circumstances.seen_in(view), outcome.winner == view.side
    return [name for name, feat in feats.items() if (won or not feat.victory) and now.meet(feat.conditions)]


def open_difficulties(script: Script, feats: Collection[str]) -> list[str]:
    return [name for name, one in script.difficulties.items() if not one.feat or one.feat in feats]
