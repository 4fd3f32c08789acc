"""How each level comes to a command: whose turn it is, where they go, and what they do there."""

from game.ai.fleet import buying, fire_plan, hangars, logistics
from game.ai.fleet.appraisal import Appraisal
from game.ai.fleet.commanding import commander_for, order_to_give
from game.ai.fleet.profile import LevelProfile
from game.ai.fleet.survey import Piece
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.combat.targeting import default_fire
from game.rules.fleet.commands import Blast, BuyFleet, Command, EndTurn, Fire, Launch, Move
from game.rules.fleet.legality import check, waiting_ship
from game.rules.fleet.purchase import why_not_a_fleet
from game.rules.fleet.squares import ready_units

_SHIPS_LAST = 0.25
"""What a ship's attack keeps of its urgency: it gains by seeing where the enemy goes, and what it locks."""
_ANSWERED = 0.8
"""How much less an attack presses when its targets have all had their turns."""


def decide(
    profile: LevelProfile, view: View, dice: Dice, judge: type[Appraisal] = Appraisal
) -> Thinking[Command]:
    battle = view.battle
    if battle.stage == "purchase" and profile.looks_ahead and why_not_a_fleet(view):
        fleet = yield from buying.purchase(view, dice, profile)
        return BuyFleet(fleet, commander_for(view, fleet))
    if battle.stage != "turn":
        return logistics.prepare(view, dice)
    if errand := (profile.merges and hangars.merge(view)) or logistics.reinforce(
        view, buying.fitness(view, profile) if profile.looks_ahead else None
    ):
        return errand
    if not (units := ready_units(view)):
        return EndTurn()
    appraisal = judge(view, profile)
    if battle.square is None and (order := order_to_give(appraisal)):
        return order
    pieces = [appraisal.survey.pieces[unit.id] for unit in units if unit.on_board]
    pieces = yield from _group(appraisal, pieces)
    ship = next((one.unit for one in pieces if one.ship), None)
    for piece in pieces:
        yield
        if command := _step(appraisal, piece):
            return command
    # The carrier has gone first, which takes its craft a little further.
    for unit in units:
        in_turn = unit.carrier is not None and waiting_ship(view, unit) in (None, ship)
        if in_turn and not (profile.merges and hangars.awaits_partner(view, unit)):
            return Launch(unit.id)
    return EndTurn() if battle.square else EndTurn(pieces[0].unit.cell, ship.id if ship else None)


def _group(appraisal: Appraisal, pieces: list[Piece]) -> Thinking[list[Piece]]:
    """Those that have this turn, the ship first: of the ones that may, those whose turn presses most."""
    opened, urgencies = appraisal.view.battle.square is not None, {}
    ships, craft = [one for one in pieces if one.ship], [one for one in pieces if not one.ship]
    groups = [[ship, *(one for one in craft if opened or one.square == ship.square)] for ship in ships]
    if opened and len(groups) <= 1:
        return groups[0] if groups else craft
    for square in dict.fromkeys(one.square for one in craft if not opened):
        if all(ship.square != square for ship in ships):
            groups.append([one for one in craft if one.square == square])
    if len(groups) == 1 or not appraisal.profile.weighs_threats:
        return groups[0]
    for piece in pieces:
        yield
        urgencies[piece] = _urgency(appraisal, piece)
    return max(groups, key=lambda group: sum(urgencies[one] for one in group))


def _urgency(appraisal: Appraisal, piece: Piece) -> float:
    """What can fire does so before it is fired on. Otherwise the least goes first, and the rest wait."""
    gain = max(piece.reach.values(), default=0)
    if not gain:
        return -piece.left / 100
    if not appraisal.profile.looks_ahead:
        return gain
    if piece.ship:
        gain *= _SHIPS_LAST * (1 - _ANSWERED * sum(not one.waiting for one in piece.reach) / len(piece.reach))
    # It presses more when the unit may not live to make it.
    return gain * (1 - piece.lasting() / 2)


def _step(appraisal: Appraisal, piece: Piece) -> Command | None:
    """Its next command, if it has anything left to do."""
    view, unit = appraisal.view, piece.unit
    if piece.fighter or not unit.moved:
        choice = appraisal.choice(piece)
        if choice.cell != unit.cell:
            return Move((unit.id,), choice.cell)
        if choice.duty:
            return choice.duty
    if appraisal.profile.weighs_threats:
        shots = fire_plan.volley(appraisal.survey, appraisal.screens, piece)
    else:
        shots = default_fire(view, [unit]).shots
    return Fire(shots) if shots else _blast(appraisal, piece)


def _blast(appraisal: Appraisal, ship: Piece) -> Blast | None:
    """A capital ship with nothing else to shoot at clears its way to the enemy."""
    view, start = appraisal.view, ship.unit.cell

    def way_to_go(cell: Cell) -> int:
        return min((king_moves(cell, enemy.unit.cell) for enemy in appraisal.survey.enemies), default=0)

    for cell in view.battle.scenario.within(start, 1) if ship.listing.rules.slots else ():
        barred = view.battle.terrain(cell) == "asteroids" and way_to_go(cell) < way_to_go(start)
        if barred and not check(view, Blast(ship.unit.id, cell)):
            return Blast(ship.unit.id, cell)
    return None
