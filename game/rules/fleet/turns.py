"""Sides take turns square by square, until a round is over, and in the end the battle."""

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.grid import Cell
from game.rules.fleet.combat.fire import advance_locks
from game.rules.fleet.combat.salvos import land_salvos
from game.rules.fleet.events import CentreHeld, Ended, RoundBegan, TurnBegan
from game.rules.fleet.play import Play
from game.rules.fleet.room import entry_squares
from game.rules.fleet.scenario import SIDES, opponent
from game.rules.fleet.score import centre_holder, centre_points, score


def lead(round_number: int) -> int:
    return SIDES[(round_number - 1) % len(SIDES)]


def open_square(play: Play, cell: Cell) -> None:
    """The turns of all the side's waiting units there begin, those of docked craft too."""
    battle = play.battle
    battle.square = cell
    for unit in battle.units:
        if unit.side == battle.turn and unit.in_play and unit.cell == cell and unit.turn == "waiting":
            unit.turn, unit.fired, unit.reacted = "acting", (), False
            unit.intercepting, unit.escorting = False, None
            advance_locks(play, unit)


def close_square(play: Play) -> None:
    play.battle.square = None
    for unit in play.battle.units:
        if unit.turn == "acting":
            unit.turn = "done"


def pass_the_rest(play: Play) -> None:
    close_square(play)
    for unit in play.battle.on_board(play.battle.turn):
        if unit.turn == "waiting":
            open_square(play, unit.cell)
            close_square(play)


def next_turn(play: Play) -> None:
    battle = play.battle
    for side in (opponent(battle.turn), battle.turn):
        units = battle.on_board(side)
        # A side with nothing on the board is not beaten, so it has a unit to bring in.
        if not units or any(unit.turn == "waiting" for unit in units):
            battle.turn = side
            play.tell(TurnBegan(side, battle.round))
            return
    _end_round(play)


def begin_round(play: Play) -> None:
    battle = play.battle
    for unit in battle.units:
        unit.turn, unit.moved, unit.attacked = "waiting", False, False
    battle.turn = lead(battle.round)
    play.tell(RoundBegan(battle.round, battle.turn))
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


def end(play: Play, winner: int | None, reason: str) -> None:
    play.battle.outcome = Outcome(winner, reason, play.battle.round)
    play.tell(Ended(play.battle.outcome))


def _stands(play: Play, side: int) -> bool:
    if play.battle.on_board(side):
        return True
    return any(entry_squares(play.truth_for(side), unit) for unit in play.battle.reserve(side))


def _end_round(play: Play) -> None:
    land_salvos(play)
    resume(play)


def _score_round(play: Play) -> None:
    battle = play.battle
    if holder := centre_holder(play.truth):
        battle.centre_rounds[holder] = battle.centre_rounds.get(holder, 0) + 1
        play.tell(CentreHeld(holder, centre_points(play.truth)))
    if battle.round < battle.scenario.round_limit:
        battle.round += 1
        begin_round(play)
        return
    first, second = (score(play.truth, side).total for side in SIDES)
    end(play, None if first == second else SIDES[second > first], ROUND_LIMIT)
