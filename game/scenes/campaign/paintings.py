"""What lies behind a page that has no battle or chart for its scenery."""

from pygame import Rect, Vector2

from game import ui
from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.render.picture_files import painting_at
from game.render.vessels import vessel_picture
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import flagship
from game.rules.campaign.war import View
from game.scenes.backdrop import cover

_PAINTINGS = SPRITES / "story"


def has_painting(name: str) -> bool:
    return name in names_in(_PAINTINGS)


def draw_painting(canvas: ui.Canvas, name: str) -> None:
    cover(canvas, painting_at(_PAINTINGS / f"{name}.png"))


def own_ship(war: View) -> str:
    """The picture of the company's flagship, or of the ship of its duels. Empty if it has neither yet."""
    company = war.company
    if ship := flagship(war) or next(iter(company.laid_up if company else ()), None):
        return ship.kind
    return company.ship.picture if company and company.ship.cards else ""


def draw_ship(
    canvas: ui.Canvas,
    picture: str,
    at: tuple[float, float],
    scale: float,
    livery: int = PLAYER,
    *,
    left: bool = False,
) -> None:
    """With its waterline on a point of the page, and facing right unless it faces `left`."""
    image, anchor = vessel_picture(picture, livery, facing_left=left)
    corner = Vector2(canvas.page.topleft) + at - Vector2(anchor) * scale
    canvas.image(image, Rect(corner, Vector2(image.size) * scale))
