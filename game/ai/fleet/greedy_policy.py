"""The `easy` and `normal` levels: a square at a time, they launch, move, screen and then fire."""

from game.ai.fleet import logistics, target_choice
from game.ai.fleet.appraisal import Appraisal
from game.ai.fleet.profile import LevelProfile
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.combat.targeting import default_fire
from game.rules.fleet.commands import Blast, Command, Dock, EndTurn, Fire, Launch
from game.rules.fleet.legality import check
from game.rules.fleet.squares import destinations, move_together, ready_units, waiting_squares
from game.rules.fleet.unit import Unit


def decide(
    profile: LevelProfile, view: View, dice: Dice, judge: type[Appraisal] = Appraisal
) -> Thinking[Command]:
    if view.battle.stage != "turn":
        return logistics.prepare(view, dice)
    if errand := logistics.merge(view) or logistics.reinforce(view):
        return errand
    if not ready_units(view):
        return EndTurn()
    # Ids are drawn by lot, so the flagship's is a number that lasts one battle.
    flagship = next(unit for unit in view.battle.units if unit.side == view.side)
    appraisal = judge(view, profile.on_the_day(flagship.id))
    square = view.battle.square or _choose_square(appraisal, profile)
    units = ready_units(view, None if view.battle.square else square)
    for unit in units:
        if not unit.on_board and not logistics.awaits_partner(view, unit):
            return Launch(unit.id)
    flying = [unit for unit in units if unit.on_board]
    if move := (yield from _manoeuvre(appraisal, flying)):
        return move
    return (
        _screen(appraisal, flying)
        or _fire(appraisal, profile, flying)
        or blast(appraisal, flying)
        or EndTurn(square)
    )


def _choose_square(appraisal: Appraisal, profile: LevelProfile) -> Cell:
    """What can fire does so before it is fired on. Otherwise the least goes first, and the rest wait."""
    view = appraisal.view
    squares = waiting_squares(view, view.side)
    if not profile.weighs_threats:
        return squares[0]

    def urgency(square: Cell) -> tuple[float, int]:
        units = [unit for unit in ready_units(view, square) if unit.on_board]
        price = sum(view.listing(unit).price * unit.craft for unit in units)
        return sum(appraisal.offence(unit, square) for unit in units), -price

    return max(squares, key=urgency)


def _manoeuvre(appraisal: Appraisal, units: list[Unit]) -> Thinking[Command | None]:
    """The first unit that would rather be elsewhere goes, with all that want the same square."""
    view = appraisal.view
    wishes: dict[Cell, list[Unit]] = {}
    for unit in units:
        carrier = logistics.rendezvous(view, unit)
        if carrier and carrier.cell == unit.cell:
            return Dock(unit.id, carrier.id)
        if not unit.moved:
            yield
            cell = (
                carrier.cell
                if carrier and carrier.cell in destinations(view, unit)
                else appraisal.best_square(unit)
            )
            if cell != unit.cell:
                wishes.setdefault(cell, []).append(unit)
    return next((move_together(view, going, cell) for cell, going in wishes.items()), None)


def _screen(appraisal: Appraisal, units: list[Unit]) -> Command | None:
    for unit in units:
        gain, duty = appraisal.duty(unit, unit.cell)
        if gain > appraisal.offence(unit, unit.cell):
            return duty
    return None


def _fire(appraisal: Appraisal, profile: LevelProfile, units: list[Unit]) -> Fire | None:
    """One unit at a time, so that the next sees what is left."""
    view = appraisal.view
    if not profile.weighs_threats:
        volleys = (default_fire(view, [unit]) for unit in target_choice.engaged(view, units))
        return next((volley for volley in volleys if volley.shots), None)
    for unit, shots in target_choice.volleys(view, units):
        incoming = 0 if view.listing(unit).rules.bay else appraisal.incoming.get(unit.cell, 0)
        if kept := target_choice.holding(
            view, unit, shots, incoming * view.register.tuning.held_fire_chance / 100
        ):
            return Fire(kept)
    return None


def blast(appraisal: Appraisal, units: list[Unit]) -> Blast | None:
    """A capital ship with nothing else to shoot at clears its way to the enemy."""
    view = appraisal.view

    def way_to_go(cell: Cell) -> int:
        return min((king_moves(cell, enemy.cell) for enemy in appraisal.enemies), default=0)

    for ship in units:
        if view.listing(ship).rules.slots:
            for cell in view.battle.scenario.within(ship.cell, 1):
                barred = view.battle.terrain(cell) == "asteroids" and way_to_go(cell) < way_to_go(ship.cell)
                if barred and not check(view, Blast(ship.id, cell)):
                    return Blast(ship.id, cell)
    return None
