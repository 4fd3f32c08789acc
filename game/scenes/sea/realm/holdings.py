"""What a town has: its buildings, its garrison and the resources that reach it."""

from pygame import Rect

from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import best_defender, bonus_of
from game.scenes.sea import wording
from game.scenes.sea.port.pictures import ware
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.items import picture_of, tip_of
from game.ui import kit
from game.ui.canvas import CENTRE
from game.ui.controls import Tip
from game.ui.grid import grid
from game.ui.theme import BAD, BRIGHT, FAINT, QUIET, STAMINA_TONES
from game.words import tr

_ICON = 48


def row_of(area: Rect, count: int, size: int = _ICON) -> list[Rect]:
    """Squares from the left, which overlap when there are many."""
    step = min(size + 4, (area.width - size) / max(1, count - 1))
    return [Rect(area.left + number * step, area.top, size, size) for number in range(count)]


def draw_buildings(visit: Visit, town: Town, rect: Rect) -> None:
    inside = _panel(visit, rect, tr("Standing here"))
    if not town.buildings:
        visit.canvas.text(tr("No buildings yet."), inside.midleft, 14, QUIET)
    for name, box in zip(town.buildings, row_of(inside, len(town.buildings)), strict=True):
        visit.explain(f"standing {name}", box, tip_of(visit.catalogue, name))
        visit.canvas.image(ware("buildings", name), box)


def draw_garrison(visit: Visit, town: Town, rect: Rect) -> None:
    canvas, world = visit.canvas, visit.world
    troops = world.troops_at(town.cell)
    best = best_defender(world, troops)
    inside = _panel(
        visit,
        rect,
        tr("Garrison"),
        tr("Defence +{total}%", total=bonus_of(world, best).total) if best else "",
    )
    if not troops:
        canvas.paragraph(tr("Undefended: any enemy soldier can walk in and take the town."), inside, 14, BAD)
    for troop, box in zip(troops, row_of(inside, len(troops), _ICON - 4), strict=True):
        state = tr(
            "{rank}, {health} of {full_health} hit points.",
            rank=wording.rank(troop.rank),
            health=troop.health,
            full_health=troop.full_health,
        )
        parts = bonus_of(world, troop)
        shares = ", ".join(f"{name} {percent}" for name, percent in wording.shelters(parts))
        bonus = tr("Defence +{total}%: {shares}.", total=parts.total, shares=shares)
        tip = Tip(tr(visit.catalogue.troops[troop.kind].name), (state, bonus), f"sea/{troop.kind}")
        visit.explain(f"troop {troop.id}", box, tip)
        canvas.image(picture_of(visit.catalogue, troop.kind, troop.side), box)
        health = Rect(box.left + 6, box.bottom + 2, box.width - 12, 4)
        kit.bar(canvas, health, troop.health / troop.full_health, STAMINA_TONES)


def draw_resources(visit: Visit, town: Town, rect: Rect) -> None:
    canvas, table = visit.canvas, visit.catalogue.resources
    inside = _panel(visit, rect, tr("Resources"), tr("{count} connected", count=len(town.resources)))
    for (name, resource), box in zip(table.items(), grid(inside, max(1, len(table)), 1, 0), strict=False):
        has = name in town.resources
        why_not = "" if has else tr("Not connected. Build a road to it on your land, or buy it from a rival.")
        tip = Tip(tr(resource.name), (tr(resource.about),), f"sea/{name}")
        visit.explain(f"resource {name}", box, tip, why_not)
        canvas.image(ware("resources", name), Rect(box.centerx - 18, box.top, 36, 36), 255 if has else 60)
        canvas.text(
            tr(resource.name),
            (box.centerx, box.top + 44),
            11,
            BRIGHT if has else FAINT,
            align=CENTRE,
            fit=box.width - 1,
        )


def _panel(visit: Visit, rect: Rect, title: str, note: str = "") -> Rect:
    kit.panel(visit.canvas, rect, title, note)
    return Rect(rect.left + 12, rect.top + kit.TITLE_BAR + 7, rect.width - 24, _ICON)
