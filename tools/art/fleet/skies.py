"""The ocean world from orbit. The skies are kept dark and calm, since ships are drawn over them."""

from typing import NamedTuple

import numpy as np

from tools.art.colours import CLEAR, DARKER, INDEX, Indices, blank, shade
from tools.art.noise import Values, fractal, grow, shift, voronoi
from tools.art.props.collage import place
from tools.art.sdf import Model, View
from tools.art.story.models import keel
from tools.art.story.seascape import seen, tilted

WIDTH, HEIGHT = 1280, 720
Y, X = np.indices((HEIGHT, WIDTH)).astype(float)
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47
DITHER = np.tile(_BAYER, (HEIGHT // 4, WIDTH // 4))
_AIR, _IRON = "ink1 ink2 sea0 sea1 sea2 sea3 sea4", "ink0 ink1 ink2 ink3 stone0"


class Globe(NamedTuple):
    x: float
    y: float
    radius: float

    def surface(self) -> tuple[Values, Values, Values]:
        """For each pixel: right, down and towards the viewer, as shares of the radius."""
        right, down = (X - self.x) / self.radius, (Y - self.y) / self.radius
        return right, down, np.sqrt(np.clip(1 - right**2 - down**2, 0, 1))


def _gas(colours: str, seed: int, slope: float, height: float) -> Indices:
    """A band of wisps across the stars."""
    x, y = X / 320, Y / 320
    x, y = x + fractal(x * 1.3, y * 1.3, seed, octaves=4), y + fractal(x * 1.3, y * 1.3, seed + 4, octaves=4)
    band = np.exp(-(((Y - height + X * slope) / 230) ** 2))
    wisps = 1 - np.abs(fractal(x * 2.4, y * 2.4, seed + 30, octaves=5) * 2 - 1)
    thickness = np.clip(fractal(x * 1.6, y * 1.6, seed + 9, octaves=6) * 1.6 - 0.3, 0, 1)
    image = shade(colours, thickness * (0.5 + wisps**5 * 0.8) * band * 3.1 + 0.3 + DITHER * 0.5)
    stars = np.random.RandomState(seed).random_sample(X.shape)
    for rarity, colour in ((0.998, "ink3"), (0.9991, "stone0"), (0.9997, "stone2")):
        image[stars > rarity] = INDEX[colour]
    image[grow(stars > 0.99996)] = INDEX["blue1"]
    image[stars > 0.99996] = INDEX["stone3"]
    return image


def _with_world(sky: Indices, globe: Globe, sun: tuple[float, float], air: str) -> Indices:
    right, down, near = globe.surface()
    reach = np.hypot(right, down)
    u, v = (axis / (near + 0.9) * globe.radius / 55 + 30 for axis in (right, down))
    light = np.clip(0.5 - near * 0.75 + right * sun[0] + down * sun[1], -0.5, 1.1)
    land = fractal(u * 1.5, v * 1.5, 2, octaves=5)
    cloud = fractal(u * 0.9 + fractal(u, v, 3) * 2, v * 1.5, 14, octaves=6)
    ground = shade("ink0 ink1 ink2 sea0 sea1 sea2", 2.3 + light * 1.7 + (land > 0.645) * 0.7 + DITHER * 0.4)
    ground = np.where(land > 0.68, shade("ink1 leaf0 leaf1 leaf2", 0.9 + light * 1.6 + land - 0.7), ground)
    towns = (land > 0.68) & (light < 0.05) & (np.random.RandomState(3).random_sample(X.shape) > 0.975)
    ground[towns] = INDEX["earth3"]
    ground = np.where(shift(cloud > 0.64, 2, 3), DARKER[ground], ground)
    whiteness = 1.7 + light * 1.9 + (cloud - 0.64) * 5 + DITHER * 0.4
    ground = np.where(cloud > 0.64, shade("ink1 ink2 sea0 sea1 sea2 sea3", whiteness), ground)
    facing = np.clip(0.45 + (right * sun[0] + down * sun[1]) * 0.62, 0.1, 1)
    glow = np.exp(-np.abs(reach - 1) * globe.radius / 12) * 6 * facing + DITHER * 0.6
    image = np.where(reach < 1, ground, sky)
    return np.where(glow > np.where(reach > 1, 0.7, 2.6), shade(air, glow + (reach < 1) * 0.5), image)


def _with_moon(sky: Indices, globe: Globe, sun: tuple[float, float]) -> Indices:
    right, down, near = globe.surface()
    craters = voronoi(right / (near + 1) * 7 + 9, down / (near + 1) * 7 + 9, 5)
    pit = np.hypot(craters.dx, craters.dy) < craters.value * 0.42
    relief = np.where(pit, -(craters.dx * sun[0] + craters.dy * sun[1]) * 3 - 0.4, 0)
    seas = fractal(right * 3 + 9, down * 3 + 9, 8, octaves=4) - 0.5
    light = 0.8 + (right * sun[0] + down * sun[1]) * 2.4 + near * 0.5 + relief + seas * 1.6
    return np.where(near > 0, shade("ink0 ink1 ink2 ink3 stone0", light + DITHER * 0.5), sky)


def day() -> Indices:
    sky = _with_moon(_gas("ink0 ink1 violet0 violet1", 1, 0.3, 400), Globe(850, 60, 26), (-0.8, -0.5))
    return _with_world(sky, Globe(230, 1320, 830), (-0.45, -0.62), _AIR)


def dawn() -> Indices:
    sky = _gas("ink0 ink1 earth0 earth1 earth2", 11, -0.25, 120)
    air = "ink1 violet0 violet1 fire0 fire1 fire2 fire3"
    return _with_world(sky, Globe(900, 1330, 860), (-0.5, -0.5), air)


def far_side() -> Indices:
    sky = _gas("ink0 ink1 ink2 sea0 sea1", 21, 0.42, 620)
    sky = _with_world(sky, Globe(800, 190, 130), (-0.9, -0.45), _AIR)
    return _with_moon(sky, Globe(90, 900, 420), (0.35, -0.8))


def _with_model(sky: Indices, model: Model, view: View, at: tuple[int, int], colours: str) -> Indices:
    place(sky, seen(model, view, {"": colours}, "ink0"), *at)
    return sky


def twin_moons() -> Indices:
    sky = _gas("ink0 ink1 ink2 blue0", 31, 0, 360)
    sky = _with_moon(sky, Globe(40, 110, 190), (0.8, 0.4))
    return _with_moon(sky, Globe(1010, 640, 190), (-0.8, -0.4))


def broken_moon() -> Indices:
    """Its far half is drifting off in pieces."""
    sky, globe = _gas("ink0 ink1 ink2 ink3", 41, -0.4, 100), Globe(250, 250, 300)
    moon, reach = _with_moon(blank(WIDTH, HEIGHT), globe, (0.3, -0.8)), X + Y * 0.45 - 400
    shards = voronoi(X / 70, Y / 70, 4)
    sky = np.where((moon != CLEAR) & (shards.border > reach / 900), moon, sky)
    cracks = (moon != CLEAR) & (np.abs(shards.border - reach / 900) < 0.02) & (reach > 0)
    sky[cracks] = INDEX["earth1"]
    for size, seed in ((22, 6), (58, 9)):
        rocks = voronoi(X / size, Y / size, seed)
        trail = np.exp(-(((Y - X * 0.45 - 130) / 170) ** 2)) * (reach > 230)
        rock = (np.hypot(rocks.dx, rocks.dy) < rocks.value**2 * trail * 0.34) & (rocks.border > 0.3)
        sky[rock] = shade("ink1 ink2 ink3 stone0", 1.5 + (rocks.dx * 0.4 - rocks.dy) * 6)[rock]
    return sky


def night_side() -> Indices:
    """Lit towns, under an aurora."""
    sky, globe = _gas("ink0 ink0 ink1 violet0", 51, 0.1, 200), Globe(520, 1560, 1120)
    height = np.hypot(X - globe.x, Y - globe.y) - globe.radius
    bearing = np.arctan2(X - globe.x, globe.y - Y) + 2
    hem = height - 20 - fractal(bearing * 7, 0, 3) * 150
    curtain = np.exp(-np.abs(hem) / np.where(hem > 0, 95, 7)) * (0.3 + fractal(bearing * 70, hem / 300, 8))
    steps = curtain * 3.4 + DITHER * 0.6
    sky = np.where(steps > 0.6, shade("ink1 ink1 leaf0 leaf1 leaf2", steps), sky)
    return _with_world(sky, globe, (0.1, 0.42), "ink1 leaf0 leaf1 sea2")


def sky_lift() -> Indices:
    """The cable rises from the sea to its station."""
    sky = _with_world(_gas("ink0 ink1 ink2 blue0", 61, -0.2, 60), Globe(-240, 1130, 900), (0.1, -0.75), _AIR)
    lift = Model()
    lift.rod((0, 0, -270), (0, 0, 34), 0.9, "steel")
    for z, radius in ((0, 34), (12, 22), (-90, 5), (-170, 4)):
        lift.ring((0, 0, z), radius, radius / 12 + 1, "steel")
        for x, y in ((radius, 0), (0, radius)):
            lift.rod((-x, -y, z), (x, y, z), 0.9, "iron")
    lift.cone((0, 0, 4), 4, 8, 30, "steel", paint=lambda x, y, z: [(z % 6 < 1, "*cyan")])
    return _with_model(sky, tilted(lift, (0, 42, 0)), View(8, 22, 2.8, 1), (820, 130), _IRON)


def red_nebula() -> Indices:
    sky = _gas("ink0 ink1 violet0 fire0", 71, -0.55, 40)
    return _with_world(sky, Globe(110, 620, 96), (0.8, -0.5), "ink1 violet0 violet1 violet2 violet3")


def eclipse() -> Indices:
    """The sun's crown, behind the moon."""
    sky, (x, y, radius) = _gas("ink0 ink0 ink1 earth0", 81, 0.2, 600), Globe(500, 330, 215)
    out, bearing = np.hypot(X - x, Y - y) - radius, np.arctan2(X - x, Y - y) / np.pi + 1
    rays = fractal(bearing * 14, out / 260 + 2, 5, period=(28, 256), octaves=4)
    crown = np.exp(-np.abs(out) / (14 + rays**2 * 260)) * 3.2 + (out < 3) * 2 + DITHER * 0.6
    sky = np.where(crown > 0.6, shade("ink1 earth0 earth1 fire0 fire1 fire2", crown - 0.2), sky)
    return np.where(out < 0, INDEX["ink0"], sky)


def the_keel() -> Indices:
    sky = _gas("ink0 ink1 violet0 ink2", 91, 0.3, 300)
    sky = _with_world(sky, Globe(700, 1760, 1200), (0.6, -0.4), _AIR)
    return _with_model(sky, tilted(keel(), (10, 0, 0)), View(66, 8, 5, 1), (500, 240), _IRON)


SKIES = {
    paint.__name__.replace("_", "-"): paint
    for paint in (
        day,
        dawn,
        far_side,
        twin_moons,
        broken_moon,
        night_side,
        sky_lift,
        red_nebula,
        eclipse,
        the_keel,
    )
}
