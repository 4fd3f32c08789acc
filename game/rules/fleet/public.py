"""What both sides know of a battle, for a screen that both are watching."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.fleet import commands as order
from game.rules.fleet import events as event
from game.rules.fleet.battle import View
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.secrecy import sees

_PRIVATE_EVENTS = (event.FleetChanged, event.Merged, event.Preferred)
_PRIVATE_COMMANDS = (order.Dock, order.Launch, order.Merge, order.Enter, order.Prefer)


def public_view(view: View) -> View:
    """The same from either side's view, but for `side`. That side can still give orders from it."""
    whole, register = view.battle, view.register
    battle = whole.with_only([unit for unit in whole.units if all(sees(whole, s, unit) for s in SIDES)])
    battle.basket = {}
    battle.calls = tuple(replace(call, unit=None) for call in whole.calls)
    if whole.stage != "turn":
        battle.commanders = {}
    for unit in battle.units:
        unit.preference = "either"
    if register.sealed:
        models = register.models.items()
        listings = {name: one if name in whole.discovered else _as_listed(one) for name, one in models}
        register = replace(register, models=listings)
    integrity = {unit: one for unit, one in view.integrity.items() if battle.find(unit)}
    return View(view.side, register, battle, integrity, public=True)


def public_events(events: Iterable[event.Event]) -> list[event.Event]:
    return [one for one in events if not isinstance(one, _PRIVATE_EVENTS)]


def is_private(command: order.Command) -> bool:
    """It is a secret, or may be refused because of one. A public view judges every other one rightly."""
    return isinstance(command, _PRIVATE_COMMANDS)


def _as_listed(listing: Listing) -> Listing:
    return replace(listing, weapons=tuple(weapon for weapon in listing.weapons if not weapon.unlisted))
