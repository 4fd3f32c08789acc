"""Icons for the powers and conditions that only enemies have."""

from collections.abc import Callable

from tools.art.icons import alchemy, field, gear, spells
from tools.art.icons.emblem import Emblem, spiral
from tools.art.props.measures import toned


def stitch() -> Emblem:
    icon = (
        Emblem()
        .put(spells.mend(), 0, 0)
        .stroke([(x, 3 - x % 16 * 0.75) for x in range(-16, 17, 8)], 1, "tar")
    )
    return icon.put(Emblem().stroke([(-17, 17), (15, -15)], 0.5, "silver", 1.8), 0, 0, 8)


def sound_horn() -> Emblem:
    icon = Emblem().stroke([(-19, 2), (-13, 13), (0, 13), (7, 0)], 1.5, "gold", 7.5)
    for radius in (12, 19):
        icon.stroke(spiral(7, -2, (radius, radius), (-110, -10)), 1.3, "white")
    return icon


def burrow() -> Emblem:
    icon = Emblem().plate(((-22, -2), (22, -2), (22, 20), (-22, 20)), "wood", paint=toned(0.4))
    way = Emblem().stroke([(-13, -14), (-13, 4), (-6, 12), (5, 12), (12, 4), (12, -9)], 2.6, "skin")
    return icon.put(way.plate(((12, -21), (20, -8), (4, -8)), "skin"), 0, 0, 5)


def lob_shell() -> Emblem:
    return field.warning_of(alchemy.powder_bomb)


def upturned() -> Emblem:
    return Emblem().put(gear.guard(), turn=160)


ICONS: dict[str, Callable[[], Emblem]] = {
    draw.__name__: draw for draw in (stitch, sound_horn, burrow, lob_shell, upturned)
}
