"""The book of the sea chart."""

from itertools import chain

from pygame import Surface

from game.content.mods.stack import in_use
from game.content.sea.catalogue import catalogue_with
from game.render.vessels import bust, flag, own_bust, vessel_picture
from game.rules.sea.catalogue import (
    Boon,
    Building,
    Catalogue,
    Leader,
    Needs,
    Resource,
    TaskKind,
    Terrain,
    TroopKind,
)
from game.scenes.encyclopedia.article import (
    Article,
    Book,
    Picture,
    Rating,
    bonus,
    percent,
    picture,
    rules,
    topics,
)
from game.scenes.parts.pictures import mark
from game.scenes.sea.how_to_play import PAGES
from game.scenes.sea.pictures import ware
from game.scenes.sea.realm.items import figures_of, picture_of, tip_of
from game.words import tr


def book() -> Book:
    data = catalogue_with(in_use())
    return {
        tr("Ships"): [_ship(data, name, 1) for name in data.ships],
        tr("Monsters and strays"): [_ship(data, name, 0) for name in data.wild],
        tr("Troops"): [_troop(data, *entry) for entry in data.troops.items()],
        tr("Buildings"): [_building(*entry) for entry in data.buildings.items()],
        tr("Technologies"): [
            _ware("technologies", name, one.name, one.about, one.price, *one.requires)
            for name, one in data.technologies.items()
        ],
        tr("Resources and goods"): [
            *(_resource(*entry) for entry in data.resources.items()),
            *(_ware("goods", name, one.name, "", one.price) for name, one in data.goods.items()),
        ],
        tr("Equipment and flags"): [
            *(
                _ware("equipment", name, one.name, one.about, one.price)
                for name, one in data.equipment.items()
            ),
            *(_boon(name, one, picture(flag, name, 1), one.price) for name, one in data.flags.items()),
        ],
        tr("Skills"): [
            _ware("skills", name, one.name, one.about, 0, one.requires) for name, one in data.skills.items()
        ],
        tr("Land and works"): [
            *(_task(*entry) for entry in data.tasks.items()),
            *(_terrain(*entry) for entry in data.terrains.items()),
        ],
        tr("Leaders"): [_leader(*entry) for entry in data.leaders.items()],
        tr("Rules"): rules("sea", chain(*PAGES.values()), mark),
    }


def _ship(data: Catalogue, name: str, side: int) -> Article:
    hull = data.hull(name)
    bought = data.ships.get(name)
    habit = None if bought else data.wild[name].habit
    return Article(
        f"sea/{name}",
        tr(hull.name),
        picture(_vessel, name, side),
        _about(data, name) if bought else [tr(hull.about)],
        tr(hull.role),
        {
            tr("Price"): bought.price if bought else 0,
            tr("Durability"): hull.durability,
            tr("Combat power"): hull.power,
            tr("Armour"): hull.armour,
            tr("Speed"): hull.speed,
            tr("Sight"): hull.sight,
            **({label: value for _, label, value in figures_of(bought) if value != "0"} if bought else {}),
            tr("Renown for beating it"): hull.renown,
        },
        [*topics("duel", *hull.cards, habit and f"habit {habit}"), *_needed(hull.needs)],
    )


def _vessel(name: str, side: int) -> Surface:
    return vessel_picture(name, side).image


def _troop(data: Catalogue, name: str, troop: TroopKind) -> Article:
    return Article(
        f"sea/{name}",
        tr(troop.name),
        picture(picture_of, data, name, 1),
        _about(data, name),
        tr(troop.role),
        {tr("Price"): troop.price, **{label: value for _, label, value in figures_of(troop)}},
        _needed(troop.needs),
    )


def _about(data: Catalogue, name: str) -> list[str]:
    """Its tip, without the line of figures."""
    about, _, *traits = tip_of(data, name).lines
    return [about, " ".join(traits)]


def _building(name: str, building: Building) -> Article:
    return Article(
        f"sea/{name}",
        tr(building.name),
        picture(ware, "buildings", name),
        [tr(building.about)],
        tr("A wonder: there is one in the world") * building.wonder,
        {
            tr("Price"): 0 if building.palace else building.price,
            tr("Income"): bonus(building.income),
            tr("Defence"): percent(building.shelter),
            tr("Production"): percent(building.production_percent),
        },
        [*topics("sea", building.requires), *_needed(building.needs)],
    )


def _ware(table: str, name: str, title: str, about: str, price: int, *requires: str | None) -> Article:
    return Article(
        f"sea/{name}",
        tr(title),
        picture(ware, table, name),
        [tr(about or "A good that ports buy and sell by the crate.")],
        figures={tr("Price"): price},
        links=topics("sea", *requires),
    )


def _leader(name: str, leader: Leader) -> Article:
    leanings = {
        tr("Trade"): leader.trade,
        tr("Raiding"): leader.raiding,
        tr("Conquest"): leader.conquest,
        tr("Building"): leader.building,
        tr("Grudges"): leader.grudge,
    }
    return Article(
        f"sea/leader {name}",
        tr(leader.name),
        picture(bust, own_bust(leader.name, leader.bust), leader.faction or 0),
        [tr(leader.about)],
        tr(leader.way),
        {label: f"{leaning}%" for label, leaning in leanings.items()},
        topics("sea", *leader.wants),
    )


def _boon(name: str, boon: Boon, drawn: Picture, price: int) -> Article:
    return Article(f"sea/{name}", tr(boon.name), drawn, [tr(boon.about)], figures={tr("Price"): price})


def _resource(name: str, resource: Resource) -> Article:
    drawn = picture(ware, "resources", name)
    return Article(f"sea/{name}", tr(resource.name), drawn, [tr(resource.about)], figures=_yields(resource))


def _terrain(name: str, terrain: Terrain) -> Article:
    figures: dict[str, str | int | Rating] = {
        **_yields(terrain),
        tr("Defence"): percent(terrain.shelter),
        tr("Moves to march in"): 0 if terrain.water else terrain.effort,
        tr("Food if irrigated"): bonus(terrain.irrigation),
        tr("Production if mined"): bonus(terrain.mine),
    }
    return Article(
        f"sea/{name}",
        tr(terrain.name),
        picture(mark, "speed" if terrain.water else "land"),
        [],
        figures=figures,
    )


def _task(name: str, task: TaskKind) -> Article:
    return Article(
        f"sea/{name}",
        tr(task.name),
        picture(mark, name),
        [tr(task.about)],
        tr("An engineer's work"),
        {tr("Turns"): task.turns, tr("Defence"): percent(task.shelter)},
        topics("sea", task.technology),
    )


def _yields(source: Terrain | Resource) -> dict[str, str | int | Rating]:
    return {tr("Food"): source.food, tr("Production"): source.production, tr("Gold"): source.gold}


def _needed(needs: Needs) -> list[str]:
    return topics("sea", needs.technology, *needs.resources)
