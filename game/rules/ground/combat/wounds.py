"""Losing hit points, dying, and getting something back."""

from game.rules.ground.effects import Reserve
from game.rules.ground.events import Cause, Died, Hurt, Restored
from game.rules.ground.growth import kill_experience
from game.rules.ground.play import Play
from game.rules.ground.traits.cues import cue, cue_death
from game.rules.ground.unit import Unit


def hurt(play: Play, unit: Unit, amount: int, cause: Cause, critical: bool = False) -> None:
    """`amount` is what got past any armour."""
    if not unit.fighting:
        return
    unit.hp = max(0, unit.hp - amount)
    play.tell(Hurt(unit.id, amount, unit.hp, cause, critical))
    if unit.hp == 0:
        kill(play, unit, cause)
    elif amount:
        cue(play, "wounded", unit)


def kill(play: Play, unit: Unit, cause: Cause) -> None:
    cue_death(play, unit)
    unit.hp, unit.fate, unit.guarding, unit.conditions = 0, "dead", False, ()
    play.tell(Died(unit.id, cause))
    if play.culprit and play.culprit.side != unit.side:
        play.culprit.kills += 1
        if unit.summoner is None:  # or a summoner would be worth sparing
            play.culprit.experience += kill_experience(play.battle.catalogue, unit.character)


def restore(play: Play, unit: Unit, what: Reserve, amount: int) -> None:
    if unit.fighting:
        amount = min(amount, getattr(unit.build, what) - getattr(unit, what))
        setattr(unit, what, getattr(unit, what) + amount)
        play.tell(Restored(unit.id, what, amount))
