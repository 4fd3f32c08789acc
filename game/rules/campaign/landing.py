"""A ground battle inside the campaign: what it takes from the chart, and what it gives back."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.rules.campaign.arrivals import arrive_on_field
from game.rules.campaign.company import Company, Member
from game.rules.campaign.cues import Arrival, At
from game.rules.campaign.forces import fire_support, placements, vigour_of
from game.rules.campaign.injuries import battered, injured, recovering
from game.rules.campaign.play import Play
from game.rules.campaign.relics import lend_relics, without_relics
from game.rules.campaign.script import FOE, PLAYER, Sky
from game.rules.campaign.sites import Landing, garrison, guards_of
from game.rules.campaign.story import Site
from game.rules.campaign.veterans import make_veterans, with_veterans
from game.rules.campaign.war import Battery, Damage, Fight, Result
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.growth import earned, veteran
from game.rules.ground.muster import open_battle
from game.rules.ground.play import Play as FieldPlay
from game.rules.ground.terrain.wreckage import batter
from game.rules.ground.unit import Unit, build_of
from game.rules.sea.war.capture import take_town
from game.rules.sea.war.kills import kill

_LAYERS_OF_A_WALL = 3
"""A wall may break down to a parapet, and that again."""


def open_field(play: Play, fight: Fight, landing: Landing) -> None:
    progress, company = play.progress, play.state.companies[fight.sides[0]]
    party, ground = company.party, progress.ground(fight.battle, landing.field)
    data, heroes = lend_relics(progress.story, company, [party[place].character for place in landing.party])
    fight.field, fight.hardships = landing.field, landing.hardships
    fight.batteries = fire_support(progress, company, fight.battle, landing)
    fight.party, fight.breached, fight.vigour = landing.party, landing.breached, vigour_of(company, landing)
    placed, extras = placements(progress, fight.battle, landing)
    scenario = replace(ground.scenario, placements=tuple(placed), fire_support=len(fight.batteries))
    battle = play.state.field = open_battle(
        with_veterans(data, progress.chapter), scenario, {PLAYER: heroes}, 0
    ).battle
    for extra in extras:
        arrive_on_field(
            battle, Arrival(kind=extra.kind, at=At(*extra.cell), level=extra.level, role=extra.role)
        )
    make_veterans(battle, range(len(battle.units)))
    mauled = sum(one.wounds for one in landing.hardships)
    for unit, place in zip(battle.units, landing.party, strict=False):
        unit.hp = max(1, unit.hp - party[place].wounds - unit.build.hp * mauled // 100)
    if salvos := sum(one.salvos for one in landing.hardships):
        battle.salvos[FOE] = salvos
    for unit in battle.fighters(FOE):
        unit.hp = max(1, unit.hp * fight.vigour // 100)
    _breach(battle, ground.walls[: -(-len(ground.walls) * landing.breached // 100)], play.state.dice)
    lay_guns(fight, battle, progress.script.sky)


def lay_guns(fight: Fight, battle: Battle, sky: Sky) -> None:
    """The ground knows one kind of salvo, so its tuning is made that of whichever battery is next."""
    fight.batteries = fight.batteries[len(fight.batteries) - battle.salvos.get(PLAYER, 0) :]
    tuning = battle.catalogue.tuning
    theirs = battle.turn == FOE and battle.salvos.get(FOE)
    for battery in [Battery("", sky.strength, sky.rate)] if theirs else fight.batteries[:1]:
        if (salvo := replace(tuning.salvo, strength=battery.strength, shells=battery.shells)) != tuning.salvo:
            battle.catalogue = replace(battle.catalogue, tuning=replace(tuning, salvo=salvo))


def bring_home(data: Catalogue, company: Company, fight: Fight, battle: Battle, result: Result) -> Result:
    """The party as it leaves the field. Returns the result with its casualties."""
    party = {
        place: recovering(one, build_of(data, one.character).hp) if result.won else one
        for place, one in enumerate(company.party)
    }
    for unit, place in zip(battle.units, fight.party, strict=False):
        experience = unit.character.experience + experience_kept(battle, unit)
        hero = replace(without_relics(veteran(battle, unit)), experience=experience)
        whole = build_of(data, hero).hp
        wounds = min(whole - 1, max(party[place].injury, unit.build.hp - unit.hp))
        member: Member = replace(party[place], character=hero, wounds=wounds)
        if unit.fate == "captured":
            party[place] = battered(member, whole)
        elif unit.fate != "dead":
            party[place] = member
        elif member.essential:
            party[place] = injured(member, whole)
            result = replace(result, carried_off=(*result.carried_off, hero.name))
        else:
            del party[place]
            company.fallen += (hero,)
            result = replace(result, fallen=(*result.fallen, hero.name))
    company.party = tuple(party.values())
    return result


def rest_aboard(company: Company, fight: Fight) -> None:
    """Those who did not go ashore are healed meanwhile."""
    company.party = tuple(
        one if place in fight.party else one.mended(one.wounds) for place, one in enumerate(company.party)
    )


def experience_kept(battle: Battle, unit: Unit) -> int:
    """None from a defeat, or a battle that can be tried again would be worth losing."""
    gained = earned(battle, unit)
    return gained if battle.outcome and battle.outcome.winner == unit.side else min(0, gained)


def seize(play: Play, side: int, site: Site) -> None:
    """The garrison is gone, and the town is taken or its walls are opened."""
    with play.on_chart() as chart:
        world, town = chart.world, chart.world.town_at(site.cell)
        if town and play.progress.plan(site.battle).prize == "walls":
            guards = guards_of(world, site.cell)
            world.put_town(replace(town, buildings=tuple(one for one in town.buildings if one not in guards)))
            return
        for troop in garrison(world, site.cell, side):
            kill(chart, troop, None)
        if town:
            take_town(
                chart, town, next(s for s in world.ships if s.id == play.state.companies[side].flagship)
            )
    play.progress.damage.pop(site.battle, None)


def bleed_garrison(play: Play, side: int, site: Site, battle: Battle) -> None:
    """After a landing that failed, the troops on the chart are as hurt as the defenders were left."""
    assert play.state.world
    defenders = [unit for unit in battle.units if unit.side == FOE and unit.summoner is None]
    left, whole = sum(unit.hp for unit in defenders), sum(unit.build.hp for unit in defenders)
    for troop in garrison(play.state.world, site.cell, side):
        troop.health = max(1, min(troop.health, -(-troop.full_health * left // whole)))


@contextmanager
def under_fire(play: Play, cell: Cell) -> Iterator[None]:
    """Notes what a bombardment in the block destroys, if the cell is a site."""
    world = play.state.world
    assert world
    guards, troops = guards_of(world, cell), world.troops_at(cell)
    yield
    razed = tuple(name for name in guards if name not in guards_of(world, cell))
    slain = sum(troop.full_health for troop in troops if not world.troop(troop.id))
    for site in play.progress.landmarks.sites:
        if site.cell == cell and (razed or slain):
            before = play.progress.damage.get(site.battle, Damage())
            play.progress.damage[site.battle] = Damage((*before.razed, *razed), before.slain + slain)


def _breach(battle: Battle, cells: tuple[Cell, ...], dice: Dice) -> None:
    unseen = FieldPlay(battle, dice)
    for cell in cells * _LAYERS_OF_A_WALL:
        if obstacle := battle.field[cell].obstacle:
            batter(unseen, cell, obstacle.hp)
