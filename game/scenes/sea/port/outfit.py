"""The captain's equipment and skills, and the ship's flag."""

from functools import partial

from pygame import Rect

from game import ui
from game.render.vessels import flag
from game.rules.sea.catalogue import Boon, Building
from game.rules.sea.commands import Equip, Hoist, Learn
from game.rules.sea.sailing.rigging import next_rank, skill_points
from game.rules.sea.sailing.ship import Captain, Ship
from game.rules.sea.trade.estimates import cards_raised
from game.scenes.parts.gold import price_tag
from game.scenes.parts.shop import shop_panel
from game.scenes.sea.port.pictures import ware
from game.scenes.sea.port.visit import Visit, pager
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import BRASS_TONES, BRIGHT, FAINT, GOOD, OUTLINE, QUIET, TRACK
from game.words import tr, tr_later, tr_n

_ON_SALE, _SKILLS = 4, 10
_SLOTS = {"weapon": tr_later("Weapon"), "coat": tr_later("Coat"), "instrument": tr_later("Instrument")}


def draw_captain(visit: Visit, rect: Rect) -> None:
    ship = visit.ship
    assert ship and ship.captain
    _draw_equipment(visit, Rect(rect.left, rect.top, 380, rect.height), ship, ship.captain)
    _draw_skills(visit, Rect(rect.left + 390, rect.top, rect.width - 390, rect.height), ship, ship.captain)


def raises(visit: Visit, ship: Ship, boon: Boon | Building) -> tuple[str, ...]:
    """Which of the cards aboard it is good for."""
    if not boon.level:
        return ()
    raised = ", ".join(map(tr, cards_raised(visit.world, ship, boon)))
    return (
        tr("Raises {raised}.", raised=raised) if raised else tr("It raises none of the cards now aboard."),
    )


def _draw_equipment(visit: Visit, rect: Rect, ship: Ship, captain: Captain) -> None:
    canvas, table = visit.canvas, visit.catalogue.equipment
    inside = visit.panel(rect, tr("Equipment"), tr("One of each."))
    carried = {table[name].slot: name for name in captain.equipment}
    slots = list(dict.fromkeys(item.slot for item in table.values()))
    for slot, box in zip(
        slots, grid(Rect(inside.topleft, (inside.width, 100)), len(slots) or 1, 1), strict=False
    ):
        kit.plate(canvas, box, OUTLINE, TRACK)
        kit.caption(canvas, _slot_name(slot), (box.left + 8, box.top + 13), box.width - 12)
        if name := carried.get(slot):
            visit.controls.add(
                Control(
                    f"slot {slot}",
                    lambda: None,
                    tip=Tip(tr(table[name].name), (tr(table[name].about),)),
                    rect=box,
                )
            )
            canvas.image(ware("equipment", name), Rect(box.centerx - 26, box.top + 23, 52, 52))
            canvas.text(
                tr(table[name].name),
                (box.centerx, box.bottom - 13),
                12,
                BRIGHT,
                align=CENTRE,
                fit=box.width - 6,
            )
        else:
            canvas.text(tr("Empty"), box.center, 14, FAINT, align=CENTRE)
    kit.caption(canvas, tr("On sale here"), (inside.left + 2, inside.top + 116))
    shelf = Rect(inside.left, inside.top + 130, inside.width, inside.height - 130)
    if not visit.town:
        canvas.paragraph(tr("Equipment is sold in port."), shelf)
        return
    on_sale = visit.page("equipment", visit.town.equipment, _ON_SALE, pager(rect))
    for name, box in zip(on_sale, grid(shelf, 1, _ON_SALE), strict=False):
        item, old = table[name], carried.get(table[name].slot, name)
        lines = (
            *raises(visit, ship, item),
            *([tr("It replaces the {item}.", item=tr(table[old].name))] if old != name else []),
        )
        control = visit.order(
            f"equip {name}", box, Equip(ship.id, name), tip=Tip(tr(item.name), lines, f"sea/{name}")
        )
        terms = tr("Carried") if name in captain.equipment else item.price
        visit.offer(
            control,
            ware("equipment", name),
            tr(item.name),
            f"{_slot_name(item.slot)}. {tr(item.about)}",
            terms,
        )


def _slot_name(slot: str) -> str:
    """A mod may bring slots of its own."""
    return tr(_SLOTS.get(slot, slot.title()))


def _draw_skills(visit: Visit, rect: Rect, ship: Ship, captain: Captain) -> None:
    canvas, table = visit.canvas, visit.catalogue.skills
    inside = visit.panel(rect, tr("Skills"), tr("Earned in duels, and learnt in port."))
    points, rank = skill_points(visit.catalogue, captain), next_rank(visit.catalogue, captain)
    y = inside.top + 12
    canvas.text(
        tr_n("{n} point to spend", "{n} points to spend", points),
        (inside.left + 2, y),
        15,
        GOOD if points else QUIET,
        "bold",
        fit=132,
    )
    kit.bar(
        canvas, Rect(inside.left + 140, y - 4, 170, 9), captain.experience / rank if rank else 1, BRASS_TONES
    )
    progress = (
        tr("{experience}/{rank} experience to the next", experience=captain.experience, rank=rank)
        if rank
        else tr("The highest rank")
    )
    canvas.text(progress, (inside.right - 2, y), 13, QUIET, align=RIGHT, fit=inside.width - 320)
    boxes = grid(Rect(inside.left, inside.top + 32, inside.width, inside.height - 32), 2, _SKILLS // 2)
    for name, box in zip(visit.page("skills", list(table), _SKILLS, pager(rect)), boxes, strict=False):
        skill = table[name]
        control = visit.order(
            f"learn {name}",
            box,
            Learn(ship.id, name),
            tip=Tip(tr(skill.name), raises(visit, ship, skill), f"sea/{name}"),
        )
        lacking = skill.requires and skill.requires not in captain.skills
        about = tr(skill.about) + (
            " " + tr("Needs {skill}.", skill=tr(table[skill.requires].name))
            if skill.requires and lacking
            else ""
        )
        visit.offer(
            control,
            ware("skills", name),
            tr(skill.name),
            about,
            tr("Learnt") if name in captain.skills else 0,
        )


def draw_flags(visit: Visit, rect: Rect) -> None:
    assert visit.ship
    pager = visit.pager("flags", 2, 3)
    flags = pager.grid(list(visit.catalogue.flags), partial(_flag, visit, visit.ship))
    note = tr("A ship flies one. A new flag replaces the old.")
    ui.show(visit.canvas, visit.controls, shop_panel(tr("Flags"), note, flags.grow(), pager=pager), rect)


def _flag(visit: Visit, ship: Ship, name: str) -> ui.Node:
    entry, flown = visit.catalogue.flags[name], name == ship.flag
    return ui.Tile(
        visit.order(f"hoist {name}", Rect(), Hoist(ship.id, name)),
        ui.Image(flag(name, ship.side), 136, 92).align(ui.CENTRE).pad(bottom=6),
        ui.Row(ui.Bold(tr(entry.name), 17).grow(), price_tag(tr("Flying") if flown else entry.price, 15)),
        ui.Paragraph("\n".join((tr(entry.about), *raises(visit, ship, entry))), 13).grow(),
        chosen=flown,
        inset=(14, 12),
    )
