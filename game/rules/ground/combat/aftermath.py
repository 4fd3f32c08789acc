"""What follows by itself: traits whose moment has come, and kegs."""

from game.rules.ground.combat.blast import Impact, set_off_kegs, take_effect
from game.rules.ground.events import Restored, Triggered
from game.rules.ground.play import Cue, Play
from game.rules.ground.traits.lookup import use_up, used_up


def settle(play: Play) -> None:
    """Every chain ends: each trait of each unit acts once in it."""
    acted = set()
    set_off_kegs(play)
    while play.cues:
        cue = play.cues.popleft()
        able = cue.bearer.fighting or cue.borne.trait.when == "death"
        if able and (cue.bearer.id, cue.borne.key) not in acted and not used_up(cue.bearer, cue.borne):
            acted.add((cue.bearer.id, cue.borne.key))
            _react(play, cue)
            set_off_kegs(play)


def _react(play: Play, cue: Cue) -> None:
    bearer, borne, other = cue
    culprit, start = play.culprit, len(play.events)
    play.tell(Triggered(bearer.id, borne.name))
    if bearer.fighting:  # what the dead do is to the credit of whoever killed them
        play.culprit = bearer
    target = other or bearer
    take_effect(play, borne.trait.effects, Impact(bearer, target.cell, (target.cell,), (target,)))
    play.culprit = culprit
    idle = all(isinstance(event, Restored) and not event.amount for event in play.events[start + 1 :])
    if idle:
        del play.events[start:]
    else:
        use_up(bearer, borne)
