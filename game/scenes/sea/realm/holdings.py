"""What a town has: its buildings, its garrison and the resources that reach it."""

from game import ui
from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import best_defender, bonus_of
from game.rules.sea.war.troop import Troop
from game.scenes.parts.shop import GAP
from game.scenes.sea import wording
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.visit import Visit, inert
from game.scenes.sea.realm.items import icon_row, picture_of, tip_of
from game.ui.theme import BAD, BRIGHT, FAINT, STAMINA_TONES
from game.words import tr


def holdings_row(visit: Visit, town: Town) -> ui.Node:
    buildings, garrison = _buildings(visit, town), _garrison(visit, town)
    return ui.Row(buildings.wide(300), garrison.wide(280), _resources(visit, town).grow(), gap=GAP).tall(98)


def _panel(content: ui.Node, title: str, note: str = "") -> ui.Node:
    return ui.Panel(content.grow(), title=title, note=note, inset=(12, 6))


def _buildings(visit: Visit, town: Town) -> ui.Node:
    def icon(name: str) -> ui.Node:
        control = inert(f"standing {name}", tip_of(visit.catalogue, name))
        return ui.Highlight(control, ui.Image(ware("buildings", name)))

    icons = [icon(name) for name in town.buildings]
    return _panel(icon_row(icons, 48) if icons else ui.Note(tr("No buildings yet.")), tr("Standing here"))


def _garrison(visit: Visit, town: Town) -> ui.Node:
    troops = visit.world.troops_at(town.cell)
    best = best_defender(visit.world, troops)
    note = tr("Defence +{total}%", total=bonus_of(visit.world, best).total) if best else ""
    icons = [_troop(visit, troop) for troop in troops]
    warning = ui.Paragraph(tr("Undefended: any enemy soldier can walk in and take the town."), 14, BAD)
    return _panel(icon_row(icons, 44) if icons else warning, tr("Garrison"), note)


def _troop(visit: Visit, troop: Troop) -> ui.Node:
    state = tr(
        "{rank}, {health} of {full_health} hit points.",
        rank=wording.rank(troop.rank),
        health=troop.health,
        full_health=troop.full_health,
    )
    parts = bonus_of(visit.world, troop)
    shares = ", ".join(f"{name} {percent}" for name, percent in wording.shelters(parts))
    bonus = tr("Defence +{total}%: {shares}.", total=parts.total, shares=shares)
    tip = ui.Tip(tr(visit.catalogue.troops[troop.kind].name), (state, bonus), f"sea/{troop.kind}")
    picture = ui.Image(picture_of(visit.catalogue, troop.kind, troop.side))
    health = ui.Bar(troop.health / troop.full_health, STAMINA_TONES, 4).pad(6)
    return ui.Highlight(inert(f"troop {troop.id}", tip), ui.Column(picture, health, gap=2))


def _resources(visit: Visit, town: Town) -> ui.Node:
    def icon(name: str) -> ui.Node:
        resource, has = visit.catalogue.resources[name], name in town.resources
        why_not = "" if has else tr("Not connected. Build a road to it on your land, or buy it from a rival.")
        tip = ui.Tip(tr(resource.name), (tr(resource.about),), f"sea/{name}")
        picture = ui.Image(ware("resources", name), 36, faded=not has)
        label = ui.Text(tip.title, 11, BRIGHT if has else FAINT)
        return ui.Highlight(
            inert(f"resource {name}", tip, why_not), ui.Column(picture, label, gap=0, x=ui.CENTRE)
        )

    icons = ui.Row(*map(icon, visit.catalogue.resources), gap=2, even=True)
    return _panel(icons, tr("Resources"), tr("{count} connected", count=len(town.resources)))
