"""All that a town could make, by category. A press adds to the queue."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import ui
from game.rules.core.refusal import Refusal
from game.rules.sea.catalogue import Building, ShipKind, TroopKind
from game.rules.sea.commands import Produce
from game.rules.sea.towns.production import check_item, cost_of
from game.rules.sea.towns.town import Town
from game.scenes.parts.gold import OfferName
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import numbered_tabs, shop_panel
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.items import Item, figures_of, in_turns, item_of, picture_of, tip_of
from game.scenes.sea.wording import refused, use_of
from game.ui.theme import BAD, FAINT, GLEAM, GOOD, LABEL
from game.words import tr, tr_later


class Category(NamedTuple):
    title: str
    mark: str
    note: str
    holds: Callable[[Item], bool]


CATEGORIES = {
    "troops": Category(
        tr_later("Troops"),
        "army",
        tr_later("They hold towns, take them and work the land."),
        lambda item: isinstance(item, TroopKind) and not item.guns.bombards,
    ),
    "artillery": Category(
        tr_later("Artillery"),
        "bombard",
        tr_later("It breaks walls, garrisons and roads from afar, and needs an escort."),
        lambda item: isinstance(item, TroopKind) and item.guns.bombards,
    ),
    "ships": Category(
        tr_later("Ships"),
        "shipyard",
        tr_later("A port's shipyard also sells them for gold."),
        lambda item: isinstance(item, ShipKind),
    ),
    "buildings": Category(
        tr_later("Buildings"),
        "town",
        tr_later("They serve this town. Of each wonder there is one in the world."),
        lambda item: isinstance(item, Building) and not item.level and not item.palace,
    ),
    "guilds": Category(
        tr_later("Guilds"),
        "cards",
        tr_later("One of a kind raises the cards of the whole fleet."),
        lambda item: isinstance(item, Building) and bool(item.level),
    ),
}


def production_panel(visit: Visit, town: Town, chosen: str, choose: Callable[[str], object]) -> ui.Node:
    catalogue, category, pager = visit.catalogue, CATEGORIES[chosen], visit.pager(chosen, 4, 3)
    ours = (
        name for name in catalogue.items if item_of(catalogue, name).needs.faction in (None, visit.view.side)
    )
    held = [name for name in ours if category.holds(item_of(catalogue, name))]
    items = pager.grid(held, partial(_item_tile, visit, town))
    panel = shop_panel(tr(category.title), tr(category.note), items.grow(), pager=pager)
    tabs = (ui.Tab(name, tr(each.title), ui.Image(mark(each.mark), 30)) for name, each in CATEGORIES.items())
    return ui.Column(numbered_tabs(tabs, chosen, choose), panel.grow())


def _item_tile(visit: Visit, town: Town, name: str) -> ui.Node:
    catalogue, item = visit.catalogue, item_of(visit.catalogue, name)
    why, cost = check_item(visit.world, town, name, town.queue), cost_of(catalogue, name)
    had = tr("Built") if name in town.buildings else tr("Queued") if name in town.queue else ""
    tip = tip_of(catalogue, name, tr("It takes {cost} production.", cost=cost))
    control = visit.order(f"make {name}", Produce(town.id, (*town.queue, name)), tip=tip)
    foot: ui.Node
    if why:
        queued = name in town.queue and name not in town.buildings
        control = control._replace(why_not=_why_not(why, queued=queued))
        foot = ui.Text(_lack(visit, town, item) or control.why_not, 12, BAD)
        if had and why.code == "already_built":
            foot = ui.Bold(had, 12, GOOD)
    else:
        time = ui.Bold(had, 13, GOOD) if had else ui.Bold(in_turns(visit.turns_to_finish(name)), 13, GLEAM)
        foot = ui.Row(_figure("production", str(cost)), ui.Space(), time)
    about: ui.Node
    if isinstance(item, Building):
        about = ui.Paragraph(use_of(visit.world, town, name), 12)
    else:
        role = ui.Text(tr(item.role), 12, FAINT if control.why_not and not had else LABEL)
        figures = ui.Fitting(ui.Row, (_figure(icon, value) for icon, _, value in figures_of(item)), gap=5)
        about = ui.Column(role, figures.tall(20), gap=2)
    words = ui.Column(OfferName(tr(item.name), 15), about.grow(), gap=-2)
    picture = ui.Image(picture_of(catalogue, name, visit.view.side), 60)
    top = ui.Row(picture, words.grow(), gap=5)
    return ui.Tile(control, top.grow(), foot.pad(2), chosen=bool(had), inset=(5, 3))


def _figure(icon: str, value: str) -> ui.Node:
    return ui.Row(ui.Image(mark(icon), 18), OfferName(value, 13), gap=1)


def _why_not(why: Refusal, *, queued: bool) -> str:
    return tr("It is in the queue already.") if queued and why.code == "already_built" else refused(why)


def _lack(visit: Visit, town: Town, item: Item) -> str:
    """All that it waits for, in a few words. A refusal names only the first."""
    catalogue, needs = visit.catalogue, item.needs
    lacks = [
        tr(catalogue.resources[name].name).lower() for name in needs.resources if name not in town.resources
    ]
    if needs.technology and needs.technology not in visit.view.faction.technologies:
        lacks.insert(0, tr(catalogue.technologies[needs.technology].name))
    return tr("Needs {things}", things=", ".join(lacks)) if lacks else ""
