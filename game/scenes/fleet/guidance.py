"""The lines under the board: what the square at the cursor does, or else what to do next."""

from collections.abc import Iterator
from itertools import islice

from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import hits_to_clear, interception_chance
from game.rules.fleet.combat.situation import crowding, is_scattered
from game.rules.fleet.commands import Move
from game.rules.fleet.goals import goal_points
from game.rules.fleet.scenario import SIDES, Goal, square_name
from game.rules.fleet.score import centre_points, score, winner_on_score
from game.rules.fleet.squares import ready_units
from game.scenes.fleet import wording
from game.scenes.fleet.news import News
from game.scenes.fleet.pointing import Spot
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.status import points_due
from game.scenes.fleet.turn_end import is_hunted, may_hide_craft, should_intercept
from game.ui.canvas import Run
from game.ui.input.labels import mention
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, side_name
from game.words import tr, tr_later, tr_n

HELD_BACK = tr_later("Your orders for salvos and Attack II hold back every weapon that reaches it.")
_MOST_FACTS = 2


def lines(selection: FleetSelection, spot: Spot | None, news: News) -> list[list[Run]]:
    """The keys' cursor rests on the units in hand, where what to do next matters more."""
    elsewhere = spot and not spot.unit and spot.cell != selection.square and not selection.aiming
    if spot and elsewhere and (facts := about_square(selection.view, spot.cell)):
        return facts
    step = _aiming(selection) or next(_counsel(selection), "") or _next_step(selection)
    warning = [*at_stake(selection.view)]
    return [*([warning] if warning else news.losses), [(step, ACCENT)]]


def at_stake(view: View) -> Iterator[Run]:
    """A warning that this round may be the last."""
    totals = {side: score(view, side).total + points_due(view, side) for side in SIDES}
    if winner := winner_on_score(view, totals):
        words = tr("As things stand, {side} wins when this round ends.", side=side_name(winner))
        yield words, GOOD if winner == view.side else BAD
    elif view.battle.round == view.battle.scenario.round_limit:
        yield tr("This is the last round. The higher score wins when it ends."), BRIGHT


def why_not_there(selection: FleetSelection, spot: Spot) -> str:
    """Why the units in hand can do nothing at the spot."""
    view = selection.view
    if spot.unit in selection.targets:
        return tr(HELD_BACK)
    if spot.unit and spot.unit.side != view.side:
        return tr("No weapon in hand reaches it. Plain lasers reach their own square, the rest one further.")
    mover = spot.unit or max(selection.units, key=lambda unit: view.listing(unit).rules.moves)
    return wording.why_not(view, Move((mover.id,), spot.cell))


def about_square(view: View, cell: Cell) -> list[list[Run]]:
    return [[(fact, BRIGHT)] for fact in islice(_facts(view, cell), _MOST_FACTS)]


def _facts(view: View, cell: Cell) -> Iterator[str]:
    battle, tuning = view.battle, view.register.tuning
    yield from (_about_goal(view, goal) for goal in battle.goals if goal.cell == cell and not goal.delivered)
    if cell in battle.scenario.storm_cells(battle.round):
        yield tr(
            "Ion storm: as this round ends, all inside lose {percent}% of their shields and hull.",
            percent=tuning.storm_percent,
        )
    elif cell in battle.scenario.storm_cells(battle.round + 1):
        yield tr("An ion storm drifts here, and strikes as the next round ends.")
    if terrain := wording.terrain(tuning, battle.terrain(cell), hits_to_clear(view, cell)):
        yield terrain
    for side in {call.side for call in battle.calls if call.cell == cell}:
        yield tr(
            "{side} has called its reserve here. It arrives as the next round begins.", side=side_name(side)
        )
    if cell in battle.scenario.centre():
        yield tr(
            "The centre: {bounty} points for each round that ends with only your ships in it.",
            bounty=centre_points(view),
        )


def _about_goal(view: View, goal: Goal) -> str:
    points = goal_points(view, goal)
    if goal.kind == "convoy":
        return tr(
            "Convoy: a round ending with only {side}'s ships here scores {points}, and moves it to {square}.",
            side=side_name(goal.side or 0),
            points=points,
            square=square_name(goal.route[0]),
        )
    if goal.kind == "station":
        return tr("Station: {points} for each round that ends with only your ships here.", points=points)
    command = view.register.tuning.goals.relay_command_points
    return tr(
        "Relay: end a round alone here with a ship, for {points} a round and {command}.",
        points=points,
        command=tr_n("{n} command point", "{n} command points", command),
    )


def _aiming(selection: FleetSelection) -> str:
    if not selection.aiming:
        return ""
    return tr(
        "Pick an enemy for {weapon}. Then the next weapon is taken up.",
        weapon=wording.weapon(selection.aiming),
    )


def _counsel(selection: FleetSelection) -> Iterator[str]:
    """What a newcomer would overlook about the units in hand, the most pressing first."""
    view, units = selection.view, selection.units
    if any(may_hide_craft(view, unit) for unit in units) and selection.targets:
        yield tr("Firing ends this turn, so launch any craft first ({key}).", key=mention("hangar"))
    for unit in units:
        friends = (one for one in view.battle.at(unit.cell) if one.side == unit.side and one is not unit)
        if (ship := next((one for one in friends if is_hunted(view, one)), None)) and should_intercept(
            view, unit
        ):
            yield tr(
                "A salvo is coming for {ship}. On intercept here, {name} would have {chance}% to stop it.",
                ship=wording.name(view, ship),
                name=wording.name(view, unit),
                chance=interception_chance(view, unit),
            )
    for unit in units:
        if any(lock.turns > 1 or unit.turn == "acting" for lock in unit.locks) and selection.moves:
            yield tr(
                "{name} is locking on. If it stays here, that salvo cannot miss.",
                name=wording.name(view, unit),
            )
        if is_scattered(view, unit):
            yield tr(
                "{name} is scattered, so few of it fight. Dock it, and it is formed anew.",
                name=wording.name(view, unit),
            )
    if shaken := next((unit for unit in units if unit.shaken), None):
        yield tr(
            "{name} is shaken by a ship's hit: −{chance} to hit in this turn.",
            name=wording.name(view, shaken),
            chance=view.register.tuning.fire.shaken_chance,
        )
    if units and selection.moves and (penalty := crowding(view, view.side, units[0].cell)):
        yield tr("A crowd fouls its own fire: −{chance} to hit. Spread out.", chance=penalty)
    if view.battle.ship and any(not unit.on_board for unit in ready_units(view)):
        yield tr("The craft in its hangar can still launch ({key}).", key=mention("hangar"))


def _next_step(selection: FleetSelection) -> str:
    if selection.targets and selection.moves:
        return tr("Move first, if at all. Pick an enemy for all to fire at it, or press Fire.")
    if selection.targets:
        return tr("Pick an enemy for all to fire at it, or press Fire.")
    if selection.quarry:
        return tr("Pick a marked square to move, or an enemy for the small craft to fly at and attack.")
    if selection.moves and len(selection.parties) > 1:
        return tr(
            "Pick a marked square to move, or another ship to begin with it. {key} explains the game.",
            key=mention("help"),
        )
    if selection.moves:
        return tr("Pick a marked square to move. {key} explains the game.", key=mention("help"))
    if any(should_intercept(selection.view, unit) for unit in selection.units):
        return tr("Nothing is in range, but a squadron on intercept can shoot down salvos that come here.")
    if selection.units:
        return tr("Nothing is in range.")
    return tr("Call the reserve, launch, or end the turn.")
