"""A commander's standing orders, applied to the ready-made `Fire` commands."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct, structs

from game.rules.fleet.battle import View
from game.rules.fleet.classes import ATTACK_II, SALVO_KINDS
from game.rules.fleet.combat.targeting import default_fire, fire_at
from game.rules.fleet.commands import Fire, Shot
from game.rules.fleet.unit import Unit

SalvoOrder = Literal["judge", "fire", "lock", "keep"]
"""To judge is to use a salvo only on a target that is worth it, and to lock if it would be likely to miss."""
SALVO_ORDERS: tuple[SalvoOrder, ...] = ("judge", "fire", "lock", "keep")


class StandingOrders(Struct, frozen=True):
    salvos: SalvoOrder = "judge"
    hold_attack_ii: bool = False
    """For ships. Small craft cannot hold their fire."""


def volley(view: View, units: Sequence[Unit], orders: StandingOrders, target: Unit | None = None) -> Fire:
    """Everything in range at one target, or without one, each weapon at the target that suits it."""
    if target is None:
        return Fire(tuple(_obeying(view, default_fire(view, units).shots, orders)))
    shots = list(fire_at(view, units, target).shots)
    if orders.salvos == "judge":
        others = [unit for unit in view.battle.units if unit.side == view.side or unit.id == target.id]
        alone = structs.replace(view, battle=view.battle.with_only(others))
        judged = {(shot.unit, shot.slot): shot for shot in default_fire(alone, units).shots}
        chosen = (
            judged.get((shot.unit, shot.slot)) if shot.slot[1] in SALVO_KINDS else shot for shot in shots
        )
        shots = list(filter(None, chosen))
    return Fire(tuple(_obeying(view, shots, orders)))


def _obeying(view: View, shots: Iterable[Shot], orders: StandingOrders) -> Iterable[Shot]:
    for shot in shots:
        attack, kind = shot.slot
        if kind not in SALVO_KINDS:
            is_ship = not view.listing(view.battle.unit(shot.unit)).rules.bay
            if not (orders.hold_attack_ii and is_ship and attack == ATTACK_II):
                yield shot
        elif orders.salvos == "judge":
            yield shot
        elif orders.salvos != "keep":
            yield structs.replace(shot, lock=orders.salvos == "lock")
