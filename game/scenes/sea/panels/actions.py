"""The buttons of the chosen unit."""

from collections.abc import Callable
from functools import partial

from game.rules.sea import commands
from game.rules.sea.chart import steps
from game.rules.sea.contest.raids import is_warship
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.port import port_of
from game.rules.sea.war.gunnery import check_gun
from game.rules.sea.war.troop import Troop
from game.rules.sea.war.upgrading import upgrades_of
from game.rules.sea.world import Unit
from game.scenes.parts.action_bar import Action, disabled
from game.scenes.sea import wording
from game.scenes.sea.contest.phrases import raid_effects
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.panels.upgrade_menu import UpgradeMenu, ask_to_disband
from game.scenes.sea.panels.works_menu import WorksMenu
from game.ui.controls import Control, Tip
from game.words import tr, tr_later

WAIT = tr_later("Wait for your turn.")
_TIPS = {
    tr_later("Port"): tr_later("Trade, repair and refit."),
    tr_later("Route"): tr_later(
        "Send the ship round several ports. It buys and sells by itself, and waits for enemies to pass."
    ),
    tr_later("Resume"): tr_later("Carry on with orders that were halted."),
    tr_later("Anchor"): tr_later("Give up any orders, and the rest of this turn’s moves."),
    tr_later("Raid"): tr_later(
        "Cut an enemy’s lane or blockade its port, and take its gold, until the ship moves."
    ),
    tr_later("Cards"): tr_later("Choose the three cards that this ship fights with."),
    tr_later("Cancel"): tr_later("Leave the ship’s orders as they were."),
    tr_later("Sail this route"): tr_later("Call at the ports in this order, round and round."),
    tr_later("Go to"): tr_later("March to any cell, even one with your own troops or ship in it."),
    tr_later("Land"): tr_later("Go ashore: in port at once, and otherwise on a cell that you pick."),
    tr_later("Fortify"): tr_later("Dig in for a better defence, and ask for no more orders."),
    tr_later("Embark"): tr_later("Board a ship in this port, or on the water beside the troop."),
    tr_later("Rest"): tr_later("Give up any orders, and do nothing in this turn."),
    tr_later("Works"): tr_later("Build a road, a mine or another improvement here."),
    tr_later("Upgrade"): tr_later("In one of your towns: pay for better arms, and keep the rank."),
    tr_later("Disband"): tr_later("Pay it off, to make room for another."),
    tr_later("Auto"): tr_later("Let the engineer find its own work, until it is given another order."),
}


def of(controller: ChartController, unit: Unit) -> list[Action]:
    actions = _ship_actions(controller, unit) if isinstance(unit, Ship) else _troop_actions(controller, unit)
    return actions if controller.host.awaits_orders else disabled(actions, tr(WAIT))


def bombard(controller: ChartController, unit: Unit) -> Control | None:
    """None for a kind that cannot bombard."""
    world = controller.selection.view.world
    kind = world.catalogue.unit(unit.kind)
    if not kind.guns.bombards:
        return None
    why_not = wording.refused(check_gun(world, unit)) if controller.host.awaits_orders else tr(WAIT)
    tip = Tip(tr("Bombard"), (wording.guns(kind), tr("A shot takes one move, and nothing fires back.")))
    return Control("bombard", controller.take_aim, "salvo", tip, why_not)


def _action(label: str, press: Callable[[], object], why_not: str = "") -> Action:
    """The label is in English."""
    return Action(Control(label.lower(), press, "", Tip(tr(label), (tr(_TIPS[label]),)), why_not), tr(label))


def _order(controller: ChartController, label: str, command: commands.Command) -> Action:
    return _action(label, partial(controller.order, command), controller.selection.why_not(command))


def _ship_actions(controller: ChartController, ship: Ship) -> list[Action]:
    selection, town = controller.selection, port_of(controller.selection.view.world, ship)
    if selection.route is not None:
        ply = commands.Ply(ship.id, selection.route)
        return [_action("Cancel", partial(selection.lay, None)), _order(controller, "Sail this route", ply)]
    at_sea = "" if town else tr("Sail into a port first.")
    return [
        _action("Port", partial(controller.open_subscreen, town), at_sea),
        _action("Route", partial(selection.lay, ()), selection.why_no_route()),
        _order(controller, "Resume", commands.Resume(ship.id)),
        _order(controller, "Anchor", commands.Anchor(ship.id)),
        _action("Cards", partial(controller.open_subscreen, town, "cards")),
        _disband(controller, ship),
        *_raid(controller, ship),
    ]


def _raid(controller: ChartController, ship: Ship) -> list[Action]:
    world = controller.selection.view.world
    if not world.scenario.contested or not is_warship(world, ship):
        return []
    action = _order(controller, "Raid", commands.Raid(ship.id))
    tip = Tip(tr("Raid"), (tr(_TIPS["Raid"]), *raid_effects(world, ship)))
    return [action._replace(control=action.control._replace(tip=tip))]


def _troop_actions(controller: ChartController, troop: Troop) -> list[Action]:
    selection, world = controller.selection, controller.selection.view.world
    go = _action("Go to" if troop.aboard is None else "Land", partial(selection.switch, "going"))
    if troop.aboard is not None and world.town_at(troop.cell):
        go = _order(controller, "Land", commands.March(troop.id, troop.cell))
    fortify = _order(controller, "Fortify", commands.Fortify(troop.id))
    actions = [go, fortify, _embark(controller, troop), _order(controller, "Rest", commands.Rest(troop.id))]
    if world.catalogue.troops[troop.kind].engineer:
        menu = partial(WorksMenu, controller.app, selection, troop.id, controller.order)
        actions.append(_action("Works", lambda: controller.app.push(menu())))
        actions.append(_order(controller, "Auto", commands.Automate(troop.id)))
    elif upgrades_of(world.catalogue, troop):
        upgrades = partial(UpgradeMenu, controller.app, selection, troop, controller.order)
        actions.append(_action("Upgrade", lambda: controller.app.push(upgrades())))
    return [*actions, _disband(controller, troop)]


def _disband(controller: ChartController, unit: Unit) -> Action:
    ask = partial(ask_to_disband, controller.app, controller.selection, unit, controller.order)
    return _action("Disband", ask, controller.why_not(commands.Disband(unit.id)))


def _embark(controller: ChartController, troop: Troop) -> Action:
    near = [ship for ship in controller.selection.view.fleet if steps(ship.cell, troop.cell) <= 1]
    choices = [_order(controller, "Embark", commands.Embark(troop.id, ship.id)) for ship in near]
    none = _action("Embark", lambda: None, tr("None of your ships lies beside it."))
    return min(choices, key=lambda action: bool(action.control.why_not), default=none)
