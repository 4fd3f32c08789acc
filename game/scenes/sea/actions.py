"""The buttons of the chosen unit."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.sea import commands
from game.rules.sea.chart import steps
from game.rules.sea.gunnery import check_gun
from game.rules.sea.port import port_of
from game.rules.sea.ship import Ship
from game.rules.sea.troop import Troop
from game.rules.sea.world import Unit
from game.scenes.sea import wording
from game.scenes.sea.bridge import Bridge
from game.scenes.sea.works_menu import WorksMenu
from game.ui.controls import Control, Tip
from game.words import tr, tr_later

WAIT = tr_later("Wait for your turn.")
_TIPS = {
    tr_later("Port"): tr_later("Trade, repair and refit."),
    tr_later("Route"): tr_later(
        "Send the ship round several ports. It buys and sells by itself until it sights an enemy."
    ),
    tr_later("Resume"): tr_later("Carry on with orders that were halted."),
    tr_later("Anchor"): tr_later("Give up any orders, and the rest of this turn’s moves."),
    tr_later("Cards"): tr_later("Choose the three cards that this ship fights with."),
    tr_later("Cancel"): tr_later("Leave the ship’s orders as they were."),
    tr_later("Sail this route"): tr_later("Call at the ports in this order, round and round."),
    tr_later("Go to"): tr_later("March to any cell, even one with your own troops or ship in it."),
    tr_later("Land"): tr_later("Go ashore: in port at once, and otherwise on a cell that you pick."),
    tr_later("Fortify"): tr_later("Dig in for a better defence, and ask for no more orders."),
    tr_later("Embark"): tr_later("Board a ship in this port, or on the water beside the troop."),
    tr_later("Rest"): tr_later("Give up any orders, and do nothing in this turn."),
    tr_later("Works"): tr_later("Build a road, a mine or another improvement here."),
    tr_later("Auto"): tr_later("Let the engineer find its own work, until it is given another order."),
}

_Action = tuple[str, Callable[[], object], str]
"""An English label, what it does, and why it cannot."""


def buttons(bridge: Bridge, unit: Unit) -> list[tuple[str, Control]]:
    """The panel gives them their places."""
    actions = _ship_actions(bridge, unit) if isinstance(unit, Ship) else _troop_actions(bridge, unit)
    wait = "" if bridge.host.awaits_orders else tr(WAIT)
    return [
        (
            tr(label),
            Control(
                label.lower(), Rect(), press, f"slot_{slot}", Tip(tr(label), (tr(_TIPS[label]),)), wait or why
            ),
        )
        for slot, (label, press, why) in enumerate(actions, 1)
    ]


def bombard(bridge: Bridge, unit: Unit, rect: Rect) -> Control | None:
    """None for a kind that cannot bombard."""
    world = bridge.helm.view.world
    kind = world.catalogue.unit(unit.kind)
    if not kind.guns.bombards:
        return None
    why_not = wording.refused(check_gun(world, unit)) if bridge.host.awaits_orders else tr(WAIT)
    tip = Tip(tr("Bombard"), (wording.guns(kind), tr("A shot takes one move, and nothing fires back.")))
    return Control("bombard", rect, bridge.take_aim, "salvo", tip, why_not)


def _order(bridge: Bridge, label: str, command: commands.Command) -> _Action:
    return label, partial(bridge.order, command), bridge.helm.why_not(command)


def _ship_actions(bridge: Bridge, ship: Ship) -> list[_Action]:
    helm, town = bridge.helm, port_of(bridge.helm.view.world, ship)
    if helm.route is not None:
        ply = commands.Ply(ship.id, helm.route)
        return [("Cancel", partial(helm.lay, None), ""), _order(bridge, "Sail this route", ply)]
    return [
        ("Port", partial(bridge.go_ashore, town), "" if town else tr("Sail into a port first.")),
        ("Route", partial(helm.lay, ()), helm.why_no_route()),
        _order(bridge, "Resume", commands.Resume(ship.id)),
        _order(bridge, "Anchor", commands.Anchor(ship.id)),
        ("Cards", partial(bridge.go_ashore, town, "cards"), ""),
    ]


def _troop_actions(bridge: Bridge, troop: Troop) -> list[_Action]:
    helm, world = bridge.helm, bridge.helm.view.world
    go: _Action = ("Go to" if troop.aboard is None else "Land", partial(helm.switch, "going"), "")
    if troop.aboard is not None and world.town_at(troop.cell):
        go = _order(bridge, "Land", commands.March(troop.id, troop.cell))
    actions = [
        go,
        _order(bridge, "Fortify", commands.Fortify(troop.id)),
        _embark(bridge, troop),
        _order(bridge, "Rest", commands.Rest(troop.id)),
    ]
    if world.catalogue.troops[troop.kind].engineer:
        actions.append(
            ("Works", lambda: bridge.app.push(WorksMenu(bridge.app, helm, troop.id, bridge.order)), "")
        )
        actions.append(_order(bridge, "Auto", commands.Automate(troop.id)))
    return actions


def _embark(bridge: Bridge, troop: Troop) -> _Action:
    near = [ship for ship in bridge.helm.view.fleet if steps(ship.cell, troop.cell) <= 1]
    choices = [_order(bridge, "Embark", commands.Embark(troop.id, ship.id)) for ship in near]
    none: _Action = ("Embark", lambda: None, tr("None of your ships lies beside it."))
    return min(choices, key=lambda action: bool(action[2]), default=none)
