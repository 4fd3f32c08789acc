"""What would make a fleet battle, read from a file, an impossible one."""

from collections.abc import Iterator

from game.rules.fleet.battle import Battle, State, View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.combat.gunnery import salvos_left
from game.rules.fleet.combat.integrity import GRAIN
from game.rules.fleet.play import Play
from game.rules.fleet.purchase import budget
from game.rules.fleet.register import unratable
from game.rules.fleet.room import capital_slots, command_points, hangar_room
from game.rules.fleet.scenario import LARGEST_BOARD, SIDES, SMALLEST_BOARD
from game.rules.fleet.tuning import MOST_CREDITS, MOST_WINNING_PERCENT
from game.rules.fleet.unit import Unit


def flaws(state: State) -> Iterator[str]:
    """Each check may rely on those before it, so only the first flaw is sure to be found."""
    battle = state.battle
    yield from _frame_flaws(battle)
    yield from _name_flaws(state)
    yield from _goal_flaws(battle)
    yield from _command_flaws(state)
    play = Play(state)
    if len({unit.id for unit in battle.units}) < len(battle.units):
        yield "two units have the same id"
    for unit in battle.units:
        for flaw in (*_damage_flaws(play, unit), *_station_flaws(play.truth, unit)):
            yield f"unit {unit.id} ({unit.model}) {flaw}"
        yield from (f"unit {unit.id} ({unit.model}) {flaw}" for flaw in _weapon_flaws(play.truth, unit))
    for salvo in battle.salvos:
        weapon = play.truth.register.models[salvo.model].weapon(salvo.slot)
        target = battle.find(salvo.target)
        if not weapon or not weapon.salvos or not (target and target.on_board) or salvo.side not in SIDES:
            yield f"salvo {salvo.id} has no rack, target or side"
        if salvo.craft < 1 or salvo.distance < 0 or salvo.origin not in battle.scenario:
            yield f"salvo {salvo.id} came from nowhere"
    yield from _limit_flaws(play)


def _frame_flaws(battle: Battle) -> Iterator[str]:
    scenario = battle.scenario
    sizes = [len(scenario.terrain), *map(len, scenario.terrain)]
    if len(set(sizes[1:])) != 1 or not all(SMALLEST_BOARD <= size <= LARGEST_BOARD for size in sizes):
        yield "the board is not a rectangle of a size that can be played"
    winner = battle.outcome.winner if battle.outcome else None
    named = {battle.turn, winner or battle.turn, *battle.losses, *battle.centre_rounds}
    if set(battle.factions) != set(SIDES) or not named | {unit.side for unit in battle.units} <= set(SIDES):
        yield "it names a side that is not in the battle"
    if not 1 <= battle.round <= scenario.round_limit:
        yield f"it is round {battle.round} of {scenario.round_limit}"
    credits = (scenario.credits, *scenario.own_credits.values())
    points = (scenario.command_points, *scenario.own_command_points.values())
    if not 1 <= min(credits) <= max(credits) <= MOST_CREDITS or min(points) < 1:
        yield "the credits or command points are out of range"
    cells = (*battle.cleared, *battle.asteroid_hits, battle.square or (0, 0))
    if any(cell not in scenario for cell in cells):
        yield "it names a square that is off the board"
    lost = [craft for losses in battle.losses.values() for craft in losses.values()]
    if any(count < 1 for count in (*battle.basket.values(), *battle.centre_rounds.values(), *lost)):
        yield "a count of craft or of rounds is less than 1"


def _goal_flaws(battle: Battle) -> Iterator[str]:
    scenario = battle.scenario
    if [goal.kind for goal in battle.goals] != [goal.kind for goal in scenario.goals]:
        yield "its goals are not those of its board"
    for goal in (*scenario.goals, *battle.goals):
        if any(cell not in scenario for cell in (goal.cell, *goal.route)) or not 0 <= goal.percent <= 100:
            yield f"a {goal.kind} is off the board, or its worth is out of range"
        if goal.side not in (SIDES if goal.kind == "convoy" else (None, *SIDES)):
            yield f"a {goal.kind} belongs to no side of the battle"
    if any(not storm.cells or any(cell not in scenario for cell in storm.cells) for storm in scenario.storms):
        yield "a storm is off the board"
    scored = all(side in SIDES and points >= 0 for side, points in battle.goal_points.items())
    if not scored or not 0 <= scenario.winning_percent <= MOST_WINNING_PERCENT:
        yield "a score is out of range"


def _command_flaws(state: State) -> Iterator[str]:
    battle, known = state.battle, state.catalogue.commanders
    if any(side not in SIDES or name not in known for side, name in battle.commanders.items()):
        yield "it names a commander who is not in the data"
    for given in battle.orders:
        commander = known.get(battle.commanders.get(given.side, ""))
        if not commander or not 0 <= given.order < len(commander.orders):
            yield "an order was given that no commander has"
    if len({(given.side, given.order) for given in battle.orders}) < len(battle.orders):
        yield "an order was given twice"
    called = [call.unit for call in battle.calls if call.unit is not None]
    for call in battle.calls:
        known_unit = call.unit is None or any(unit.id == call.unit for unit in battle.reserve(call.side))
        at_home = call.side in SIDES and call.cell in battle.scenario.home_row(call.side)
        if not known_unit or not at_home or called.count(call.unit or 0) > 1:
            yield "a call is not for one unit of the reserve, to its home row"
    if battle.ship is not None and (battle.square is None or not battle.find(battle.ship)):
        yield "a ship has the turn that is not in it"


def _name_flaws(state: State) -> Iterator[str]:
    catalogue, battle = state.catalogue, state.battle
    models = [
        *battle.basket,
        *battle.discovered,
        *battle.scenario.roster,
        *(one.model for one in battle.units),
        *(one.model for one in battle.salvos),
        *(model for losses in battle.losses.values() for model in losses),
    ]
    for names, known in (
        (models, set(catalogue.models)),
        (list(battle.factions.values()), set(catalogue.factions)),
        ([model.ship_class for model in catalogue.models.values()], set(catalogue.yardsticks)),
    ):
        yield from (f'it names "{name}", which is not in the data' for name in names if name not in known)
    for name, model in catalogue.models.items():
        yield from (f"no rating covers the {key} of {name}" for key, _, _ in unratable(catalogue, model))


def _damage_flaws(play: Play, unit: Unit) -> Iterator[str]:
    build, integrity = play.build(unit), play.integrity(unit)
    if not 0 <= unit.craft <= unit.formed <= play.truth.listing(unit).rules.group or unit.formed < 1:
        yield f"has {unit.craft} of {unit.formed} craft"
    if (unit.craft == 0) != (unit.station == "destroyed") or (unit.craft == 0) != (integrity.hull == 0):
        yield f"has {unit.craft} craft and the station {unit.station}"
    sound = 0 <= integrity.shields <= build.shields * GRAIN and 0 <= integrity.hull <= build.hull * GRAIN
    if not sound or build.condition(integrity) != unit.condition:
        yield "has shields or a hull that its model does not give"


def _station_flaws(view: View, unit: Unit) -> Iterator[str]:
    battle, rules = view.battle, view.listing(unit).rules
    if unit.in_play and unit.cell not in battle.scenario:
        yield "is off the board"
    elif unit.in_play and rules.slots and battle.terrain(unit.cell) == "asteroids":
        yield "is a capital ship among asteroids"
    if unit.station == "hangar" or unit.carrier is not None:
        carrier = battle.find(unit.carrier)
        if not carrier or not carrier.on_board or (carrier.side, carrier.cell) != (unit.side, unit.cell):
            yield "is docked in no carrier"
        if not rules.bay or unit.station != "hangar":
            yield "has a carrier, but cannot be in it"
    if unit.turn == "acting" and (battle.square is None or unit.side != battle.turn):
        yield "is acting out of turn"


def _weapon_flaws(view: View, unit: Unit) -> Iterator[str]:
    listing = view.listing(unit)
    if any(not listing.weapon(slot) for slot in (*unit.fired, *unit.salvos_spent)):
        yield "has fired a weapon that it does not have"
    if any(salvos_left(unit, weapon) < 0 for weapon in listing.weapons):
        yield "has fired more salvos than it had"
    for lock in unit.locks:
        weapon, target = listing.weapon(lock.slot), view.battle.find(lock.target)
        if not weapon or salvos_left(unit, weapon) < 1 or lock.turns < 1 or not (target and target.on_board):
            yield "has a lock without a salvo or a target"


def _limit_flaws(play: Play) -> Iterator[str]:
    battle = play.battle
    if sum(battle.basket.values()) > MOST_CREDITS or budget(play.truth).credits.free < 0:
        yield "more has been bought than there were credits for"
    for side in SIDES:
        # It may once have had every relay.
        lost = sum(goal.kind == "relay" and goal.side != side for goal in battle.goals)
        if (
            command_points(play.truth_for(side)).free + lost * play.public.tuning.goals.relay_command_points
            < 0
        ):
            yield "a side has more in play than it can command"
    for unit in battle.units:
        if unit.on_board and capital_slots(play.truth, unit.cell).free < 0:
            yield f"the square {unit.cell} holds too many capital ships"
        if any(hangar_room(play.truth, unit, bay).free < 0 for bay in BAYS):
            yield f"unit {unit.id} ({unit.model}) holds more than its hangar can"
