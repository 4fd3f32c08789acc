"""A hint in orbit: one sentence, and the units in hand with their orders made ready."""

from collections import Counter
from collections.abc import Iterable

from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.commanders import orders_left
from game.rules.fleet.legality import check
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit
from game.scenes.fleet import wording
from game.scenes.fleet.pointing import Spot
from game.scenes.fleet.selection import Choices, FleetSelection
from game.scenes.hint import Preview, plain_order
from game.words import times, tr


def preview(view: View, command: order.Command) -> Preview:
    if view.public and check(view, command):
        return Preview(tr("Nothing on the board can act. Look at your reserve, in private."))
    sentence = _before_the_battle(view, command) or _for_the_side(view, command) or _in_battle(view, command)
    return Preview(sentence, getattr(command, "cell", None))


def made_ready(selection: FleetSelection, command: order.Command) -> tuple[FleetSelection, Spot | None]:
    """So that the main button, or a click on the spot, gives this very order."""
    view = selection.view
    units = [unit for unit in _actors(view, command) if unit in selection.ready]
    if not units:
        square = getattr(command, "square", None) or selection.square
        return selection.taking(square, None, getattr(command, "ship", None)), None
    choices: Choices = {}
    if isinstance(command, order.Fire):
        choices = {(unit.id, gun.slot): None for unit in units for gun in view.listing(unit).weapons}
        choices |= {(shot.unit, shot.slot): shot for shot in command.shots}
    ship = next((unit.id for unit in units if not view.listing(unit).rules.bay), None)
    chosen = FleetSelection(view, selection.orders, units[0].cell, None, choices, ship=ship)
    if len(units) < len(chosen.units):
        chosen = chosen.taking(units[0].cell, units[0].id)
    return chosen, Spot(command.cell) if isinstance(command, order.Move) else None


def _actors(view: View, command: order.Command) -> list[Unit]:
    if isinstance(command, order.Fire):
        numbers = order.actors(command)
    else:
        numbers = list(getattr(command, "units", None) or [getattr(command, "unit", None)])
    return [unit for number in numbers if (unit := view.battle.find(number))]


def _names(view: View, units: Iterable[Unit]) -> str:
    counted = Counter(wording.name(view, unit) for unit in units)
    return ", ".join(times(name, count) for name, count in counted.items())


def _before_the_battle(view: View, command: order.Command) -> str:
    match command:
        case order.BuyFleet():
            models = view.register.models
            fleet = ", ".join(times(tr(models[model].name), craft) for model, craft in command.fleet.items())
            return tr("Buy {fleet}.", fleet=fleet)
        case order.Ready() if view.battle.stage == "purchase":
            return tr("Go on to deploy this fleet.")
        case order.Ready():
            return tr("Begin the battle.")
        case order.Appoint(commander):
            return tr("Choose {name} as your commander.", name=tr(view.register.commanders[commander].name))
        case order.Deploy():
            return tr("Spread out along your home row, with the slowest ships in the middle.")
    return ""


def _for_the_side(view: View, command: order.Command) -> str:
    battle = view.battle
    match command:
        case order.GiveOrder(number):
            given = orders_left(view, view.side)[number]
            return tr(
                "Have your commander order {order}: {effects}.",
                order=tr(given.name),
                effects=wording.effects(given),
            )
        case order.EndTurn(ship=int(ship)) if battle.square is None:
            return tr(
                "Leave {name} where it is, and end its turn.", name=wording.name(view, battle.unit(ship))
            )
        case order.EndTurn(square=square) if square and battle.square is None:
            return tr("Let the units in {square} pass their turn.", square=square_name(square))
        case order.EndTurn():
            return tr("These units have done all that they should. End their turn.")
    return ""


def _in_battle(view: View, command: order.Command) -> str:
    units, battle = _actors(view, command), view.battle
    name = _names(view, units)
    match command:
        case order.Move():
            start, end = square_name(units[0].cell), square_name(command.cell)
            return tr("Move {name} from {start} to {end}.", name=name, start=start, end=end)
        case order.Fire():
            target = _names(view, map(battle.unit, dict.fromkeys(shot.target for shot in command.shots)))
            if all(shot.lock for shot in command.shots):
                return tr("Have {name} lock on to {target}.", name=name, target=target)
            return tr("Have {name} fire at {target}. The weapons are aimed.", name=name, target=target)
        case order.Blast():
            return tr(
                "Have {name} blast the asteroids in {square}.", name=name, square=square_name(command.cell)
            )
        case order.Intercept():
            return tr("Have {name} intercept salvos.", name=name)
        case order.Escort():
            return tr(
                "Have {name} escort {ship}.", name=name, ship=wording.name(view, battle.unit(command.ship))
            )
        case order.Dock():
            carrier = wording.name(view, battle.unit(command.carrier))
            return tr("Dock {name} in {carrier}.", name=name, carrier=carrier)
        case order.Launch():
            return tr("Open the hangars, and launch {name}.", name=name)
        case order.Merge():
            return tr("Open the hangars, and merge {name}.", name=name)
        case order.Enter():
            return tr(
                "Call {name} from the reserve, to arrive in {square} next round.",
                name=name,
                square=square_name(command.cell),
            )
    return plain_order(command, name)
