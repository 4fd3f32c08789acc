"""What happens between one side's turn and the other's."""

from game.rules.ground.battle import other
from game.rules.ground.combat import conditions
from game.rules.ground.combat.aftermath import settle
from game.rules.ground.combat.marked_attacks import due, strike_marks
from game.rules.ground.combat.stamina import surrounded, tire
from game.rules.ground.events import TurnBegan
from game.rules.ground.morale import will_break
from game.rules.ground.objectives import count_held_round, judge, verdict
from game.rules.ground.play import Play
from game.rules.ground.retreat import break_ranks
from game.rules.ground.scenario import SIDES
from game.rules.ground.terrain.fire import burn_and_thaw
from game.rules.ground.terrain.houses import mark_burning_houses
from game.rules.ground.terrain.thin_ground import weigh_down
from game.rules.ground.terrain.vents import mark_eruptions
from game.rules.ground.traits.cues import cue


def end_turn(play: Play) -> None:
    battle = play.battle
    battle.worked = ()
    strike_marks(play, due(battle))
    for unit in battle.fighters(battle.turn):
        cue(play, "turn_end", unit)
        settle(play)
    for unit in battle.fighters():
        conditions.wear_off(play, unit)
    weigh_down(play)
    burn_and_thaw(play)
    settle(play)
    resume(play, battle.turn)


def resume(play: Play, ending: int | None) -> None:
    """Unless the battle is decided, go on from the end of that side's turn, wherever it had got to."""
    battle = play.battle
    judge(play)
    if battle.outcome or ending is None:
        return
    if battle.turn == ending:
        _pass_turn(play)
    if not battle.outcome:
        begin_turn(play)
        judge(play)


def _pass_turn(play: Play) -> None:
    battle = play.battle
    if battle.turn == SIDES[-1]:
        battle.round += 1
    battle.turn = other(battle.turn)
    count_held_round(play, battle.turn)
    judge(play)


def begin_turn(play: Play) -> None:
    battle = play.battle
    play.tell(TurnBegan(battle.turn, battle.round))
    for unit in battle.units:
        unit.used_this_turn = ()
    for unit in battle.fighters(battle.turn):
        unit.actions_spent, unit.guarding = 0, False
        unit.moved_last_turn, unit.moved = unit.moved, False
        if surrounded(battle, unit):
            tire(play, unit, "surrounded")
        cue(play, "turn_start", unit)
    settle(play)
    mark_eruptions(play)
    mark_burning_houses(play)
    if will_break(battle, battle.turn) and not verdict(battle):
        break_ranks(play, battle.turn)
