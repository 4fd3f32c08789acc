"""What a move would change, in a few words each: goals, storms, crowding, crossfire and locks."""

from collections.abc import Iterator

from msgspec import structs

from game.render.palette import SEA, Colour
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import crossfire, crowding
from game.rules.fleet.combat.targeting import fire_at
from game.rules.fleet.commands import Move
from game.rules.fleet.forecast import MoveForecast, forecast
from game.rules.fleet.goals import prospect
from game.rules.fleet.scenario import opponent
from game.ui.theme import BAD, GLEAM, GOOD
from game.words import tr, tr_n

Remark = tuple[str, Colour]


def outlook(view: View, move: Move) -> list[Remark]:
    after = after_move(view, move)
    return [*_goals(view, after, move), *_fire(after, move), *dangers(view, after, move)]


def after_move(view: View, move: Move) -> View:
    after = structs.replace(view, battle=view.battle.copy())
    for unit in move.units:
        after.battle.unit(unit).cell = move.cell
    return after


def _goals(view: View, after: View, move: Move) -> Iterator[Remark]:
    for goal in view.battle.goals:
        now, then = prospect(view, goal), prospect(after, goal)
        if now.side == then.side:
            if goal.cell == move.cell and not then.side and _only_craft(view, move):
                yield tr("Small craft hold nothing"), BAD
        elif then.side == view.side:
            yield tr("Scores {points}", points=then.points), GOOD
        elif now.side == view.side:
            yield tr("Gives up {points}", points=now.points), BAD
        elif then.side:
            yield tr("Leaves them {points}", points=then.points), BAD
        else:
            yield tr("Denies them {points}", points=now.points), GOOD


def _only_craft(view: View, move: Move) -> bool:
    return all(view.listing(view.battle.unit(unit)).rules.bay for unit in move.units)


def _fire(after: View, move: Move) -> Iterator[Remark]:
    battle, bonus = after.battle, after.register.tuning.fire.crossfire_chance
    units = [battle.unit(unit) for unit in move.units]
    near = (one for one in battle.on_board(opponent(after.side)) if king_moves(one.cell, move.cell) <= 1)
    if targets := [enemy for enemy in near if fire_at(after, units, enemy).shots]:
        yield tr_n("{n} enemy in range", "{n} enemies in range", len(targets)), GLEAM
    if bonus and any(crossfire(after, units[0], target) for target in targets):
        yield tr("Crossfire +{chance}", chance=bonus), GOOD


def dangers(view: View, after: View, move: Move) -> Iterator[Remark]:
    battle = view.battle
    if penalty := crowding(after, view.side, move.cell):
        yield tr("Crowded: −{chance} to hit", chance=penalty), BAD
    if move.cell in battle.scenario.storm_cells(battle.round):
        yield tr("The storm takes {percent}%", percent=view.register.tuning.storm_percent), BAD
    elif move.cell in battle.scenario.storm_cells(battle.round + 1):
        yield tr("Storm here next round"), SEA[4]
    if isinstance(broken := forecast(view, move), MoveForecast) and broken.broken_locks:
        yield tr_n("Breaks {n} lock", "Breaks {n} locks", len(broken.broken_locks)), BAD
