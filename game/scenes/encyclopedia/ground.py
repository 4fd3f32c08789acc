"""The book of ground battles."""

from game.content.ground.catalogue import catalogue_with
from game.content.mods.stack import in_use
from game.render.effects import icon
from game.render.figures import portrait
from game.rules.ground.catalogue import (
    Armour,
    Catalogue,
    ConditionKind,
    Kind,
    ObstacleKind,
    Perk,
    Power,
    Terrain,
    Weapon,
)
from game.rules.ground.effects import Afflict, Cure
from game.scenes.encyclopedia.article import Article, Book, bonus, picture, rules, those, topics
from game.scenes.ground.how_to_play import RULES
from game.scenes.ground.wording import power_tip
from game.words import span, tr


def book() -> Book:
    data = catalogue_with(in_use())
    return {
        tr("Heroes"): [_fighter(*entry, side=1) for entry in data.heroes.items()],
        tr("Enemies"): [_fighter(*entry, side=2) for entry in data.enemies.items()],
        tr("Weapons"): [_weapon(data, *entry) for entry in data.weapons.items()],
        tr("Armour"): [_armour(*entry) for entry in data.armours.items()],
        tr("Spells"): [_power(data, *entry) for entry in data.spells.items()],
        tr("Bombs and items"): [_power(data, *entry) for entry in (data.bombs | data.items).items()],
        tr("Conditions"): [_condition(*entry) for entry in data.conditions.items()],
        tr("Perks"): [_perk(*entry) for entry in data.perks.items()],
        tr("Terrain"): [_terrain(*entry) for entry in data.terrains.items()],
        tr("Obstacles"): [_obstacle(*entry) for entry in data.obstacles.items()],
        tr("Rules"): rules("ground", RULES, icon),
    }


def _fighter(name: str, kind: Kind, side: int) -> Article:
    return Article(
        f"ground/{name}",
        tr(kind.name),
        picture(portrait, name, side),
        [tr(kind.text), those({tr("It flies."): kind.flies})],
        tr("{points} points at level 1", points=kind.points),
        {
            tr("Hit points"): kind.hp,
            tr("Hit points a level"): bonus(kind.hp_per_level),
            tr("Stamina"): kind.stamina,
            tr("Mana"): kind.mana,
            tr("Actions"): kind.actions,
            tr("Speed"): kind.speed,
            tr("Base chance"): f"{kind.base}%",
            tr("Dexterity"): kind.dexterity,
            tr("Strength"): kind.strength,
        },
        topics("ground", *kind.weapons, *kind.armours, *kind.spells, *kind.pack, *kind.perks),
    )


def _weapon(data: Catalogue, name: str, weapon: Weapon) -> Article:
    kind = data.weapon_types[weapon.type]
    return Article(
        f"ground/{name}",
        tr(weapon.name),
        picture(icon, weapon.type),
        [tr(weapon.text), those({tr("Its bearer's strength adds to the damage."): not kind.missile})],
        tr(kind.name),
        {
            tr("Damage"): span(weapon.damage.least, weapon.damage.most),
            tr("Range"): weapon.range,
            tr("Accuracy"): bonus(kind.accuracy + weapon.accuracy),
        },
        _conditions(weapon),
    )


def _armour(name: str, armour: Armour) -> Article:
    weights = {"light": tr("Light"), "medium": tr("Medium"), "heavy": tr("Heavy")}
    return Article(
        f"ground/{name}",
        tr(armour.name),
        picture(icon, armour.weight),
        [tr("Armour takes damage off every hit. The heavier it is, the more stamina its wearer spends.")],
        weights[armour.weight],
        {tr("Armour"): str(armour.value), tr("Construction"): bonus(armour.construction)},
    )


def _power(data: Catalogue, name: str, power: Power) -> Article:
    lines = power_tip(data, power).lines
    return Article(f"ground/{name}", tr(power.name), picture(icon, name), lines, links=_conditions(power))


def _conditions(cause: Weapon | Power) -> list[str]:
    return topics("ground", *(one.condition for one in cause.effects if isinstance(one, Afflict | Cure)))


def _condition(name: str, kind: ConditionKind) -> Article:
    return Article(
        f"ground/{name}",
        tr(kind.name),
        picture(icon, name),
        [tr(kind.text)],
        figures={tr("Damage a turn"): kind.damage, tr("Armour"): bonus(kind.armour)},
    )


def _perk(name: str, perk: Perk) -> Article:
    gains = {
        tr("Base chance"): perk.base,
        tr("Hit points"): perk.hp,
        tr("Stamina"): perk.stamina,
        tr("Mana"): perk.mana,
        tr("Strength"): perk.strength,
    }
    return Article(
        f"ground/{name}",
        tr(perk.name),
        picture(icon, "leader"),
        [tr(perk.text)],
        tr("A choice on gaining a level"),
        {label: bonus(gain) for label, gain in gains.items()},
    )


def _terrain(name: str, terrain: Terrain) -> Article:
    traits = {
        tr("Wading through it costs stamina."): terrain.wade,
        tr("Whoever falls in drowns."): terrain.deep,
        tr("It freezes, floods craters and puts out fire."): terrain.water,
        tr("Fire spreads through it."): terrain.burns,
        tr("No blast lowers it."): terrain.unbreakable,
    }
    return Article(f"ground/{name}", tr(terrain.name), None, [those(traits) or tr("Plain, firm ground.")])


def _obstacle(name: str, kind: ObstacleKind) -> Article:
    shapes = {
        "tall": tr("It blocks sight."),
        "low": tr("It gives cover."),
        "deck": tr("It can be walked on."),
    }
    traits = {
        tr("Nothing breaks it."): kind.unbreakable,
        tr("Weapons can break it, as well as spells and bombs."): kind.frail,
        tr("It burns."): kind.burns,
        tr("It explodes when it breaks."): kind.blast,
    }
    hit_points = 0 if kind.unbreakable else kind.hp
    text = [shapes[kind.shape], those(traits)]
    return Article(f"ground/{name}", tr(kind.name), None, text, figures={tr("Hit points"): hit_points})
