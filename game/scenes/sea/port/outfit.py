"""The captain's equipment and skills, and the ship's flag."""

from functools import partial

from game import ui
from game.render.vessels import flag
from game.rules.sea.catalogue import Boon, Building
from game.rules.sea.commands import Equip, Hoist, Learn
from game.rules.sea.sailing.rigging import next_rank, skill_points
from game.rules.sea.sailing.ship import Captain, Ship
from game.rules.sea.trade.estimates import cards_raised
from game.scenes.parts.gold import OfferName, offer_tile, price_tag
from game.scenes.parts.shop import shop_panel
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.visit import Visit, inert
from game.ui.theme import BRASS_TONES, BRIGHT, FAINT, GOOD, QUIET, TRACK
from game.words import tr, tr_later, tr_n

_SLOTS = {"weapon": tr_later("Weapon"), "coat": tr_later("Coat"), "instrument": tr_later("Instrument")}


def captain_tab(visit: Visit) -> ui.Node:
    ship = visit.ship
    assert ship and ship.captain
    equipment, skills = _equipment(visit, ship, ship.captain), _skills(visit, ship, ship.captain)
    return ui.Row(equipment.wide(380), skills.grow(), gap=10)


def raises(visit: Visit, ship: Ship, boon: Boon | Building) -> tuple[str, ...]:
    """Which of the cards aboard it is good for."""
    if not boon.level:
        return ()
    raised = ", ".join(map(tr, cards_raised(visit.world, ship, boon)))
    return (
        tr("Raises {raised}.", raised=raised) if raised else tr("It raises none of the cards now aboard."),
    )


def _equipment(visit: Visit, ship: Ship, captain: Captain) -> ui.Node:
    table, pager = visit.catalogue.equipment, visit.pager("equipment", 4)
    carried = {table[name].slot: name for name in captain.equipment}

    def offer(name: str) -> ui.Node:
        item, old = table[name], carried.get(table[name].slot, name)
        lines = raises(visit, ship, item)
        if old != name:
            lines += (tr("It replaces the {item}.", item=tr(table[old].name)),)
        tip = ui.Tip(tr(item.name), lines, f"sea/{name}")
        control = visit.order(f"equip {name}", Equip(ship.id, name), tip=tip)
        about = f"{_slot_name(item.slot)}. {tr(item.about)}"
        terms = tr("Carried") if name in captain.equipment else item.price
        return offer_tile(control, ware("equipment", name), tip.title, about, terms)

    slots = dict.fromkeys(item.slot for item in table.values())
    worn = ui.Row(*(_slot(visit, slot, carried.get(slot)) for slot in slots), even=True).tall(100)
    town = visit.town
    shelf = pager.grid(town.equipment, offer) if town else ui.Paragraph(tr("Equipment is sold in port."))
    caption = ui.Caption(tr("On sale here")).pad(2, top=3)
    return shop_panel(tr("Equipment"), tr("One of each."), worn, caption, shelf.grow(), pager=pager)


def _slot(visit: Visit, slot: str, name: str | None) -> ui.Node:
    caption = ui.Caption(_slot_name(slot))
    if not name:
        return ui.Plate(caption, ui.Text(tr("Empty"), 14, FAINT).align(ui.CENTRE).grow(), edge=TRACK)
    item, picture = visit.catalogue.equipment[name], ui.Image(ware("equipment", name))
    label = ui.Paragraph(tr(item.name), 12, BRIGHT, lines=2).align(ui.CENTRE)
    plate = ui.Plate(caption, picture.grow(), label, edge=TRACK, gap=2)
    return plate.control(inert(f"slot {slot}", ui.Tip(tr(item.name), (tr(item.about),))))


def _slot_name(slot: str) -> str:
    """A mod may bring slots of its own."""
    return tr(_SLOTS.get(slot, slot.title()))


def _skills(visit: Visit, ship: Ship, captain: Captain) -> ui.Node:
    table, pager = visit.catalogue.skills, visit.pager("skills", 5, 2)

    def offer(name: str) -> ui.Node:
        skill, about = table[name], tr(table[name].about)
        tip = ui.Tip(tr(skill.name), raises(visit, ship, skill), f"sea/{name}")
        control = visit.order(f"learn {name}", Learn(ship.id, name), tip=tip)
        if skill.requires and skill.requires not in captain.skills:
            about += " " + tr("Needs {skill}.", skill=tr(table[skill.requires].name))
        terms = tr("Learnt") if name in captain.skills else None
        return offer_tile(control, ware("skills", name), tip.title, about, terms)

    note, skills = tr("Earned in duels, and learnt in port."), pager.grid(list(table), offer)
    return shop_panel(tr("Skills"), note, _experience(visit, captain), skills.grow(), pager=pager)


def _experience(visit: Visit, captain: Captain) -> ui.Node:
    points, rank = skill_points(visit.catalogue, captain), next_rank(visit.catalogue, captain)
    share, progress = 1.0, tr("The highest rank")
    if rank:
        share = captain.experience / rank
        progress = tr("{experience}/{rank} experience to the next", experience=captain.experience, rank=rank)
    to_spend = ui.Bold(
        tr_n("{n} point to spend", "{n} points to spend", points), 15, GOOD if points else QUIET
    )
    return ui.Row(to_spend, ui.Bar(share, BRASS_TONES, 9).grow(), ui.Note(progress, 13), gap=14).pad(2, 2)


def flags_tab(visit: Visit) -> ui.Node:
    assert visit.ship
    pager = visit.pager("flags", 2, 3)
    flags = pager.grid(list(visit.catalogue.flags), partial(_flag, visit, visit.ship))
    note = tr("A ship flies one. A new flag replaces the old.")
    return shop_panel(tr("Flags"), note, flags.grow(), pager=pager)


def _flag(visit: Visit, ship: Ship, name: str) -> ui.Node:
    entry, flown = visit.catalogue.flags[name], name == ship.flag
    return ui.Tile(
        visit.order(f"hoist {name}", Hoist(ship.id, name)),
        ui.Image(flag(name, ship.side), 136, 92).align(ui.CENTRE).pad(bottom=6),
        ui.Row(OfferName(tr(entry.name), 17).grow(), price_tag(tr("Flying") if flown else entry.price, 15)),
        ui.Paragraph("\n".join((tr(entry.about), *raises(visit, ship, entry))), 13).grow(),
        chosen=flown,
        inset=(14, 12),
    )
