"""Icons for devices, side goals, deaths foreseen, and the bosses' marked attacks and phases."""

from collections.abc import Callable
from functools import partial

from tools.art.devices.models import DEVICES
from tools.art.icons import alchemy, gear, spells
from tools.art.icons.emblem import Emblem, curve, mirrored, star
from tools.art.props.measures import toned
from tools.art.sdf import Model

_WARNING = ((0, -22), (24, 20), (-24, 20))
_USED_BY_HAND = (
    "chest",
    "captives",
    "brazier",
    "swivel_gun",
    "mortar",
    "lever",
    "pulled_lever",
    "gate",
    "open_gate",
    "crane",
    "door",
    "open_door",
)


def side_goal() -> Emblem:
    icon = Emblem().plate(star(22, 22, 12), "black", bevel=1)
    icon.put(Emblem().plate(star(20, 9, 5), "*acid", bevel=1.5), 0, 0, 3)
    return icon.put(spells.twinkle(6), 0, 0, 6)


def marked() -> Emblem:
    icon = Emblem().plate(_WARNING, "gold", bevel=2, paint=toned(0.5))
    icon.put(Emblem().plate(((-3, -9), (3, -9), (2, 8), (-2, 8)), "*ink", bevel=0.3), 0, 0, 3)
    return icon.put(Emblem().plate(star(3, 3, 4), "*ink", bevel=0.3), 0, 14, 3)


def skull() -> Emblem:
    """It is shown very small, so it is all contrast."""
    head = mirrored((0, -22), (15, -21), (22, -8), (21, 6), (13, 11), (13, 11), (12, 22), (12, 22))
    icon = Emblem().plate(curve(*head), "*white", bevel=2.5, paint=toned(1))
    for x in (-9, 9):
        icon.put(Emblem().plate(star(6.5, 6.5, 5), "*ink", bevel=0.3), x, -2, 3)
        icon.put(
            Emblem().plate(((-1.2, 15), (1.2, 15), (1.2, 22), (-1.2, 22)), "*ink", bevel=0.3), x / 2, 0, 3
        )
    return icon.put(Emblem().plate(((0, 4), (3.5, 11), (-3.5, 11)), "*ink", bevel=0.3), 0, 0, 3)


def warning_of(draw: Callable[[], Emblem]) -> Emblem:
    return Emblem().put(draw(), 0, 0).put(marked(), 15, 14, 14, scale=0.5)


def _phase_of(draw: Callable[[], Emblem]) -> Emblem:
    return Emblem().put(draw(), 0, 3).put(gear.leader(), 0, -18, 14, scale=0.55)


def _device(name: str) -> Model:
    """Laid on its back as an emblem is, and turned as the field shows it."""
    turned, laid = Model(), Model()
    turned.attach(DEVICES[name](), rot=(0, 0, 45))
    laid.attach(turned, rot=(72, 0, 0))
    return laid


_MARKED = {
    "undermine": spells.quake,
    "landslide": alchemy.mining_charge,
    "sluice": spells.riptide,
    "spring_tide": spells.frost,
    "belly_flop": gear.claw,
    "quagmire": spells.entangle,
    "thunderheads": spells.lightning,
    "downdraught": spells.gust,
    "pour_slag": alchemy.fire_flask,
    "tap_the_fire": spells.fireball,
}
_PHASES = {
    "braced": spells.warded,
    "unhelmed": gear.hammer,
    "high_water": spells.riptide,
    "beached": spells.rooted,
    "tolling": gear.claw,
    "tempest": spells.gust,
    "white_heat": spells.burning,
}
ICONS: dict[str, Callable[[], Model]] = {
    "side_goal": side_goal,
    "marked": marked,
    "skull": skull,
    **{name: partial(_device, name) for name in _USED_BY_HAND},
    **{name: partial(warning_of, draw) for name, draw in _MARKED.items()},
    **{name: partial(_phase_of, draw) for name, draw in _PHASES.items()},
}
