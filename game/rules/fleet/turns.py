"""Sides take turns, each for one ship and the small craft beside it, until the round and the battle end."""

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.grid import Cell
from game.rules.fleet.combat.fire import advance_locks
from game.rules.fleet.combat.losses import weather_storms
from game.rules.fleet.combat.salvos import land_salvos
from game.rules.fleet.events import CentreHeld, Ended, GoalScored, RoundBegan, TurnBegan
from game.rules.fleet.goals import prospect
from game.rules.fleet.play import Play
from game.rules.fleet.reserves import arrival_square, bring_in
from game.rules.fleet.room import can_call, must_call
from game.rules.fleet.scenario import SIDES, opponent
from game.rules.fleet.score import ON_SCORE, centre_holder, centre_points, score, winner_on_score
from game.rules.fleet.unit import Unit


def lead(round_number: int) -> int:
    return SIDES[(round_number - 1) % len(SIDES)]


def open_square(play: Play, cell: Cell) -> None:
    """The turns of the side's waiting small craft there begin. One ship may join them."""
    play.battle.square = cell
    for unit in play.battle.at(cell):
        if unit.side == play.battle.turn and play.truth.listing(unit).rules.bay:
            _begin(play, unit)


def take_up(play: Play, ship: Unit) -> None:
    """It becomes the ship of this turn. Its own begins, and those of the craft in its hangar."""
    play.battle.ship = ship.id
    for unit in (ship, *play.battle.docked_in(ship.id)):
        _begin(play, unit)


def close_square(play: Play) -> None:
    play.battle.square = play.battle.ship = None
    for unit in play.battle.units:
        if unit.turn == "acting":
            unit.finish_turn()


def pass_the_rest(play: Play) -> None:
    for unit in play.battle.units:
        if unit.side == play.battle.turn and unit.in_play:
            _begin(play, unit)
    close_square(play)


def next_turn(play: Play) -> None:
    battle = play.battle
    for side in (opponent(battle.turn), battle.turn):
        if any(unit.turn == "waiting" for unit in battle.on_board(side)) or must_call(play.truth_for(side)):
            battle.turn = side
            play.tell(TurnBegan(side, battle.round))
            return
    land_salvos(play)
    weather_storms(play)
    resume(play)


def begin_round(play: Play) -> None:
    battle = play.battle
    for unit in battle.units:
        unit.turn, unit.moved, unit.attacked = "waiting", False, False
    battle.turn = lead(battle.round)
    play.tell(RoundBegan(battle.round, battle.turn))
    bring_in(play)
    play.tell(TurnBegan(battle.turn, battle.round))


def judge(play: Play) -> None:
    """A side has lost when it has nothing on the board and nothing that can enter."""
    standing = [side for side in SIDES if _stands(play, side)]
    if not play.battle.outcome and len(standing) < len(SIDES):
        end(play, standing[0] if standing else None, "destroyed")


def resume(play: Play) -> None:
    """Unless the battle is decided, go on. With no square open, salvos have just landed."""
    judge(play)
    if not play.battle.outcome and play.battle.square is None:
        _score_round(play)
        _finish_round(play)


def end(play: Play, winner: int | None, reason: str) -> None:
    play.battle.outcome = Outcome(winner, reason, play.battle.round)
    play.tell(Ended(play.battle.outcome))


def _begin(play: Play, unit: Unit) -> None:
    if unit.turn == "waiting":
        unit.turn, unit.fired, unit.reacted = "acting", (), False
        unit.intercepting, unit.escorting = False, None
        advance_locks(play, unit)


def _stands(play: Play, side: int) -> bool:
    if play.battle.on_board(side):
        return True
    view = play.truth_for(side)
    return can_call(view) or any(arrival_square(view, call) for call in play.battle.calls_of(side))


def _score_round(play: Play) -> None:
    battle = play.battle
    if holder := centre_holder(play.truth):
        battle.centre_rounds[holder] = battle.centre_rounds.get(holder, 0) + 1
        play.tell(CentreHeld(holder, centre_points(play.truth)))
    prospects = [prospect(play.truth, goal) for goal in battle.goals]
    for before, due in zip(battle.goals, prospects, strict=True):
        if due.side:
            battle.goal_points[due.side] = battle.goal_points.get(due.side, 0) + due.points
            play.tell(GoalScored(due.side, due.points, before, due.goal))
    battle.goals = tuple(due.goal for due in prospects)


def _finish_round(play: Play) -> None:
    battle = play.battle
    first, second = (score(play.truth, side).total for side in SIDES)
    leader = None if first == second else SIDES[second > first]
    if winner_on_score(play.truth, dict(zip(SIDES, (first, second), strict=True))):
        end(play, leader, ON_SCORE)
    elif battle.round == battle.scenario.round_limit:
        end(play, leader, ROUND_LIMIT)
    else:
        battle.round += 1
        begin_round(play)
