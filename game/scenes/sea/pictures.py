"""Pictures of wares, captains and ships. A ware that a mod has not drawn has an icon for its kind."""

from pygame import Rect, Surface, Vector2

from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.render.picture_files import painting_at, picture_at
from game.render.sea.harbours import size_of
from game.render.vessels import bust, own_bust, vessel_picture
from game.rules.sea.diplomacy.attitude import leader_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World
from game.scenes.backdrop import cover, sea_backdrop
from game.scenes.parts.pictures import mark
from game.ui.canvas import Canvas, Point

PORT = SPRITES / "port"
_FALLBACKS = {
    "goods": "hold",
    "equipment": "hold",
    "skills": "renown",
    "buildings": "town",
    "resources": "hold",
    "technologies": "technology",
}


def ware(table: str, name: str) -> Surface:
    """For an entry of one of the catalogue's tables."""
    if name in names_in(PORT / table):
        return picture_at(PORT / table / f"{name}.png")
    return mark(_FALLBACKS[table])


def figurehead(world: World, side: int) -> Surface:
    """A faction's leader."""
    leader = leader_of(world, side)
    return bust(own_bust(leader.name, leader.bust), side)


def port_backdrop(canvas: Canvas, town: Town | None) -> None:
    """As large as the town looks on the chart. Without one, it is the open sea."""
    if town and not town.capital:
        cover(canvas, painting_at(PORT / ("town.png" if size_of(town.citizens) else "village.png")))
    else:
        sea_backdrop(canvas, in_port=town is not None)


def draw_vessel(canvas: Canvas, ship: Ship, at: Point, scale: float, swell: float) -> None:
    """Over a painting, at a point of the page, and lowered by the `swell`."""
    image, anchor = vessel_picture(ship.kind, ship.side)
    corner = Vector2(canvas.page.topleft) + at - Vector2(anchor) * scale
    canvas.image(image, Rect(corner, Vector2(image.size) * scale).move(0, round(swell)))
