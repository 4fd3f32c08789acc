"""The book of ground battles."""

from game.content.ground.catalogue import catalogue_with
from game.content.lands.catalogue import load_catalogue as land_catalogue
from game.content.lands.kinds import Land
from game.content.mods.stack import in_use
from game.render.effects import icon, weapon_icon
from game.render.figures import portrait
from game.rules.ground.catalogue import (
    Armour,
    Carrier,
    Catalogue,
    ConditionKind,
    HeroBuild,
    Kind,
    ObstacleKind,
    Perk,
    Power,
    Terrain,
    Trinket,
    Weapon,
)
from game.rules.ground.effects import Afflict, Cure, Summon, unfolded
from game.rules.ground.sky import Weather
from game.rules.ground.traits.vocabulary import Resist, Under
from game.scenes.encyclopedia.article import Article, Book, bonus, picture, rules, those, topics
from game.scenes.ground.how_to_play import FIELD_RULES, RULES
from game.scenes.ground.sky_wording import in_full
from game.scenes.ground.terrain_wording import rules_of, when_broken
from game.scenes.ground.trait_wording import sentences
from game.scenes.ground.wording import power_tip
from game.words import span, tr


def book() -> Book:
    data = catalogue_with(in_use())
    return {
        tr("Heroes"): [_fighter(data, *entry, side=1) for entry in data.heroes.items()],
        tr("Enemies"): [_fighter(data, *entry, side=2) for entry in data.enemies.items()],
        tr("Weapons"): [_weapon(data, *entry) for entry in data.weapons.items()],
        tr("Armour"): [_armour(data, *entry) for entry in data.armours.items()],
        tr("Trinkets"): [_trinket(data, *entry) for entry in data.trinkets.items()],
        tr("Spells"): [_power(data, *entry) for entry in data.spells.items()],
        tr("Bombs and items"): [_power(data, *entry) for entry in (data.bombs | data.items).items()],
        tr("Conditions"): [_condition(data, *entry) for entry in data.conditions.items()],
        tr("Builds"): [_build(data, *entry) for entry in data.builds.items()],
        tr("Perks"): [_perk(data, *entry) for entry in data.perks.items()],
        tr("Lands"): [_land(*entry) for entry in land_catalogue().lands.items() if entry[1].text],
        tr("Terrain"): [_terrain(data, *entry) for entry in data.terrains.items()],
        tr("Obstacles"): [_obstacle(data, *entry) for entry in data.obstacles.items()],
        tr("Weather"): [_weather(*entry) for entry in data.weathers.items()],
        tr("Rules"): rules("ground", (*RULES, *FIELD_RULES), icon),
    }


def _weather(name: str, weather: Weather) -> Article:
    said = in_full(weather) or [tr("It changes only how the field looks.")]
    return Article(f"ground/weather/{name}", tr(weather.name), picture(icon, "gust"), said)


def _fighter(data: Catalogue, name: str, kind: Kind, side: int) -> Article:
    return Article(
        f"ground/{name}",
        tr(kind.name),
        picture(portrait, name, side),
        [tr(kind.text), *sentences(data, kind)],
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
        topics("ground", *kind.weapons, *kind.armours, *kind.spells, *kind.pack, *kind.builds, *kind.perks)
        + _links(kind),
    )


def _weapon(data: Catalogue, name: str, weapon: Weapon) -> Article:
    kind = data.weapon_types[weapon.type]
    return Article(
        f"ground/{name}",
        tr(weapon.name),
        picture(icon, weapon_icon(name, weapon.type)),
        [
            tr(weapon.text),
            those({tr("Its bearer's strength adds to the damage."): not kind.missile}),
            *sentences(data, weapon),
        ],
        tr(kind.name),
        {
            tr("Damage"): span(weapon.damage.least, weapon.damage.most),
            tr("Range"): weapon.range,
            tr("Accuracy"): bonus(kind.accuracy + weapon.accuracy),
        },
        _links(weapon),
    )


def _armour(data: Catalogue, name: str, armour: Armour) -> Article:
    weights = {"light": tr("Light"), "medium": tr("Medium"), "heavy": tr("Heavy")}
    return Article(
        f"ground/{name}",
        tr(armour.name),
        picture(icon, armour.weight),
        [
            tr("Armour takes damage off every hit. The heavier it is, the more stamina its wearer spends."),
            *sentences(data, armour),
        ],
        weights[armour.weight],
        {tr("Armour"): str(armour.value), tr("Construction"): bonus(armour.construction)},
        _links(armour),
    )


def _power(data: Catalogue, name: str, power: Power) -> Article:
    lines = power_tip(data, power).lines
    return Article(f"ground/{name}", tr(power.name), picture(icon, name), lines, links=_links(power))


def _links(entry: Carrier | Power) -> list[str]:
    """The conditions, kinds and spells that its effects and traits name."""
    traits = () if isinstance(entry, Power) else entry.traits
    own = entry.effects if isinstance(entry, Weapon | Power) else ()
    effects = unfolded([*own, *(effect for trait in traits for effect in trait.effects)])
    parts = (*effects, *(part for trait in traits for part in (*trait.tests, *trait.then)))
    names = [part.condition for part in parts if isinstance(part, Afflict | Cure | Resist | Under)]
    names += [effect.kind for effect in effects if isinstance(effect, Summon)]
    names += entry.spells if isinstance(entry, Perk | Trinket | ConditionKind) else ()
    return topics("ground", *dict.fromkeys(names))


def _trinket(data: Catalogue, name: str, trinket: Trinket) -> Article:
    text = [tr(trinket.text), *sentences(data, trinket)]
    return Article(f"ground/{name}", tr(trinket.name), picture(icon, name), text, links=_links(trinket))


def _condition(data: Catalogue, name: str, kind: ConditionKind) -> Article:
    return Article(
        f"ground/{name}",
        tr(kind.name),
        picture(icon, name),
        [tr(kind.text), *sentences(data, kind)],
        links=_links(kind),
    )


def _build(data: Catalogue, name: str, build: HeroBuild) -> Article:
    steps = tr("In order: {perks}.", perks=", ".join(tr(data.perks[perk].name) for perk in build.perks))
    classes = [hero for hero, kind in data.heroes.items() if name in kind.builds]
    return Article(
        f"ground/{name}",
        tr(build.name),
        picture(icon, name),
        [tr(build.text), steps],
        ", ".join(tr(data.heroes[hero].name) for hero in classes),
        links=topics("ground", *classes, *build.perks, *build.gear),
    )


def _perk(data: Catalogue, name: str, perk: Perk) -> Article:
    builds = [key for key, build in data.builds.items() if name in build.perks]
    return Article(
        f"ground/{name}",
        tr(perk.name),
        picture(icon, builds[0] if builds else "leader"),
        [tr(perk.text), *sentences(data, perk)],
        tr("A choice on gaining a level"),
        {tr("Base chance"): bonus(perk.base)},
        topics("ground", *builds, *perk.pack) + _links(perk),
    )


def _land(name: str, land: Land) -> Article:
    return Article(f"lands/{name}", tr(land.name), None, [tr(land.text)])


def _terrain(data: Catalogue, name: str, terrain: Terrain) -> Article:
    traits = {
        tr("Wading through it costs stamina."): terrain.wade,
        tr("Whoever falls in drowns.") if terrain.water else tr("Whoever falls in dies."): terrain.deep,
        tr("It freezes, floods craters and puts out fire."): terrain.water,
        tr("Fire spreads through it."): terrain.burns,
        tr("No blast lowers it."): terrain.unbreakable,
    }
    text = [those(traits), *rules_of(data, terrain), *sentences(data, terrain)]
    text = text if any(text) else [tr("Plain, firm ground.")]
    return Article(f"ground/{name}", tr(terrain.name), None, text, links=_links(terrain))


def _obstacle(data: Catalogue, name: str, kind: ObstacleKind) -> Article:
    shapes = {
        "tall": tr("It blocks sight."),
        "low": tr("It gives cover."),
        "deck": tr("It can be walked on."),
    }
    traits = {
        tr("Nothing breaks it."): kind.unbreakable,
        tr("Weapons can break it, as well as spells and bombs."): kind.frail,
        tr("It burns."): kind.burns,
    }
    hit_points = 0 if kind.unbreakable else kind.hp
    text = [shapes[kind.shape], those(traits), *when_broken(data, kind)]
    text += filter(None, power_tip(data, kind.use).lines if kind.use else ())
    face = picture(icon, name) if kind.use and kind.use.by_hand else None
    return Article(f"ground/{name}", tr(kind.name), face, text, figures={tr("Hit points"): hit_points})
