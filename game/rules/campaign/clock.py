"""When the enemy on a chart will next grow stronger."""

from typing import NamedTuple

from game.rules.campaign import cues
from game.rules.campaign.circumstances import Circumstances


class Growth(NamedTuple):
    round: int
    effects: tuple[cues.Strengthen, ...]


def next_growth(now: Circumstances) -> Growth | None:
    """Of the chapter's `round` triggers that would fire as things stand, and that strengthen for certain."""
    progress = now.progress
    if progress.stage != "chart":
        return None
    coming = (
        Growth(trigger.round, _strengthening(trigger))
        for number, trigger in enumerate(progress.chapter.triggers)
        if isinstance(trigger, cues.Round) and number not in progress.scene.fired
        if trigger.applies_on(progress.difficulty) and now.meet(trigger.conditions)
    )
    return min((one for one in coming if one.effects), key=lambda one: one.round, default=None)


def _strengthening(trigger: cues.Round) -> tuple[cues.Strengthen, ...]:
    effects = (one for one in trigger.then if isinstance(one, cues.Strengthen))
    return tuple(one for one in effects if one.levels > 0 or one.forces > 0)
