"""Playing orders on a copy of the battle, with each roll to hit decided beforehand."""

from collections.abc import Sequence
from typing import Literal

from game.rules.core.dice import Roller
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat.aftermath import settle
from game.rules.ground.combat.aim import Aim, aim
from game.rules.ground.combat.attack import commit, exert, land_blow, miss
from game.rules.ground.combat.blast import burst
from game.rules.ground.combat.marked_attacks import strike_marks
from game.rules.ground.commands import Action, CallSalvo, Move, Strike, Use
from game.rules.ground.legality import check
from game.rules.ground.orders import act, begin
from game.rules.ground.play import Play
from game.rules.ground.side_goals import reckon
from game.rules.ground.traits.cues import cue
from game.rules.ground.unit import Unit
from game.rules.ground.walk import stride

Verdict = Literal["hit", "critical", "miss"]


def walk_unharmed(play: Play, unit: Unit, cell: Cell) -> list[Aim]:
    """Make a move on which every guard misses. Returns the blows that they would have aimed."""
    begin(play, Move(unit.id, cell))
    blows = []
    for guard in stride(play, unit, cell):
        blows.append(aimed := aim(play.battle, guard, unit))
        commit(play, aimed)
        exert(play, aimed)
        miss(play, aimed)
    cue(play, "moved", unit)
    settle(play)
    return blows


def aim_of(battle: Battle, action: Action) -> Aim | None:
    """The roll to hit that an action takes, if it takes one."""
    if isinstance(action, Strike):
        power = ""
    elif isinstance(action, Use) and battle.catalogue.power(action.power).target == "enemy":
        power = action.power
    else:
        return None
    target = battle.unit_at(action.cell)
    return aim(battle, battle.units[action.unit], target, power) if target else None


def rehearse(battle: Battle, action: Action, dice: Roller, verdict: Verdict = "hit") -> Play:
    """Play an action on a copy. Whatever must roll to hit gets this verdict, and draws no counterattack."""
    play = Play(battle.copy(), dice)
    _rehearse(play, action, verdict)
    return play


def _rehearse(play: Play, action: Action, verdict: Verdict) -> None:
    """What it marks lands at once, as if nobody moved."""
    earlier = len(play.battle.marked)
    if aimed := aim_of(play.battle, action):
        begin(play, action)
        commit(play, aimed)
        exert(play, aimed)
        if verdict == "miss":
            miss(play, aimed)
        else:
            land_blow(play, aimed, verdict == "critical")
    elif isinstance(action, CallSalvo):
        begin(play, action)
        burst(play, play.battle.catalogue.tuning.salvo.blast, action.cell)
    else:
        act(play, action)
        strike_marks(play, play.battle.marked[earlier:])
    settle(play)
    reckon(play)


def rehearse_plan(view: View, plan: Sequence[Action], dice: Roller, verdict: Verdict) -> Play:
    """As far as it stays legal: what traits do on the way may depend on the dice."""
    play = Play(view.battle.copy(), dice)
    for action in plan:
        if play.tangled and check(View(view.side, play.battle), action):
            break
        if isinstance(action, Move):
            walk_unharmed(play, play.battle.units[action.unit], action.cell)
        else:
            _rehearse(play, action, verdict)
    return play
