"""Telling traits that their moment has come. They act once whatever is under way is done."""

from game.rules.ground.play import Cue, Play
from game.rules.ground.traits.lookup import borne, in_force
from game.rules.ground.traits.testing import Encounter
from game.rules.ground.traits.vocabulary import Alone, Meeting
from game.rules.ground.unit import Unit


def cue(play: Play, moment: Meeting | Alone, unit: Unit, met: Encounter | None = None) -> None:
    """The tests are made now."""
    if unit.fighting and borne(play.battle, unit, moment):
        play.tangled = True
        other = met.other if met else None
        play.cues.extend(Cue(unit, one, other) for one in in_force(play.battle, unit, moment, met))


def cue_death(play: Play, unit: Unit) -> None:
    """Just before it, while the unit still has its conditions."""
    cue(play, "death", unit)
    if play.culprit and play.culprit.side != unit.side:
        cue(play, "kill", play.culprit, Encounter(unit))
    for friend in play.battle.fighters(unit.side):
        if friend is not unit:
            cue(play, "friend_falls", friend, Encounter(unit))
