"""What would make a ground battle, read from a file, an impossible one."""

from collections.abc import Iterator

from game.rules.ground.battle import Battle, State
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.effects import Afflict, Cure, Flood, Summon, unfolded
from game.rules.ground.rewards import gear_names
from game.rules.ground.scenario import SIDES
from game.rules.ground.sky import CLEAR
from game.rules.ground.terrain.field import TOP_LEVEL, VOID, Field
from game.rules.ground.terrain.footing import can_stand
from game.rules.ground.traits.vocabulary import Resist, Standing, Under
from game.rules.ground.unit import Unit, build_of


def flaws(state: State) -> Iterator[str]:
    """Each check may rely on those before it, so only the first flaw is sure to be found."""
    battle = state.battle
    yield from _data_flaws(battle.catalogue)
    for field in (battle.scenario.field, battle.field):
        yield from _field_flaws(battle.catalogue, field)
    yield from _frame_flaws(battle)
    yield from _goal_and_mark_flaws(battle)
    for number, unit in enumerate(battle.units):
        name = f"unit {number} ({unit.character.name})"
        if unit.id != number or unit.side not in SIDES:
            yield f"{name} has the id {unit.id} and the side {unit.side}"
        yield from (f"{name} {flaw}" for flaw in _unit_flaws(battle, unit))
    if not battle.outcome and not all(battle.fighters(side) for side in SIDES):
        yield "a side has nobody left, yet the battle goes on"


def _data_flaws(catalogue: Catalogue) -> Iterator[str]:
    powers, tuning = catalogue.spells | catalogue.bombs | catalogue.items, catalogue.tuning
    kinds = (catalogue.heroes | catalogue.enemies).values()
    blasts = [kind.blast for kind in catalogue.obstacles.values() if kind.blast]
    uses = [kind.use for kind in catalogue.obstacles.values() if kind.use]
    grounds = catalogue.terrains.values()
    blasts += [*uses, *(one.erupts for one in grounds if one.erupts)]
    blasts += [one.collapses for one in grounds if one.collapses]
    effects = [e for blast in (*powers.values(), *blasts, tuning.salvo.blast) for e in blast.effects]
    effects += [effect for weapon in catalogue.weapons.values() for effect in weapon.effects]
    traits = [trait for carrier in catalogue.carriers() for trait in carrier.traits]
    steps = [*unfolded([*effects, *(effect for trait in traits for effect in trait.effects)])]
    parts = [*steps, *(part for trait in traits for part in (*trait.tests, *trait.then))]
    conditions = [part.condition for part in parts if isinstance(part, Afflict | Cure | Resist | Under)]
    builds = catalogue.builds.values()
    granted = [
        name
        for table in (catalogue.perks, catalogue.trinkets, catalogue.conditions)
        for one in table.values()
        for name in one.spells
    ]
    for names, known in (
        ([name for kind in kinds for name in (*kind.spells, *kind.pack)], powers),
        ([name for kind in kinds for name in kind.perks], catalogue.perks),
        ([name for kind in kinds for name in kind.builds], catalogue.builds),
        ([name for one in builds for name in (*one.perks, one.afterwards) if name], catalogue.perks),
        ([name for perk in catalogue.perks.values() for name in perk.pack], powers),
        (granted, catalogue.spells),
        ([step.kind for step in steps if isinstance(step, Summon)], catalogue.heroes | catalogue.enemies),
        (
            [name for part in parts if isinstance(part, Standing) for name in part.terrains],
            catalogue.terrains,
        ),
        ([weapon.type for weapon in catalogue.weapons.values()], catalogue.weapon_types),
        ([*conditions, tuning.field.fire_condition], catalogue.conditions),
        ([use.leaves for use in uses if use.leaves], catalogue.obstacles),
        ([step.terrain for step in steps if isinstance(step, Flood)], catalogue.terrains),
        ([one.collapses.into for one in grounds if one.collapses], catalogue.terrains),
        (
            [name for one in grounds for name in (one.breaks_into, one.freezes_into) if name],
            catalogue.terrains,
        ),
        ([tuning.field.blasted_terrain, tuning.field.flood_terrain], catalogue.terrains),
    ):
        yield from (f'the data names "{name}" without defining it' for name in names if name not in known)


def _field_flaws(catalogue: Catalogue, field: Field) -> Iterator[str]:
    if min(field.width, field.height) < 1 or len(field.plots) != field.width * field.height:
        yield f"a field of {field.width}×{field.height} cells has {len(field.plots)} plots"
    for plot in set(field.plots):
        if not 0 <= plot.height <= plot.floor <= TOP_LEVEL or min(plot.fire, plot.frost) < 0:
            yield f"a cell has the height {plot.floor}, fire {plot.fire} and frost {plot.frost}"
        if plot.terrain != VOID and plot.terrain not in catalogue.terrains:
            yield f'a cell has the unknown terrain "{plot.terrain}"'
    for remains in field.remains.values():
        if remains.terrain and remains.terrain not in catalogue.terrains:
            yield f'a tile becomes the unknown terrain "{remains.terrain}"'
    for obstacle in {one.obstacle for one in field.plots} | {one.obstacle for one in field.remains.values()}:
        if obstacle and (obstacle.kind not in catalogue.obstacles or obstacle.hp < 1):
            yield f'there is an obstacle "{obstacle.kind}" with {obstacle.hp} hit points'


def _frame_flaws(battle: Battle) -> Iterator[str]:
    scenario = battle.scenario
    if (battle.field.width, battle.field.height) != (scenario.field.width, scenario.field.height):
        yield "the field is not the size that it began with"
    winner = battle.outcome.winner if battle.outcome else None
    named = {
        battle.turn,
        winner or battle.turn,
        *battle.held,
        *battle.salvos,
        *scenario.goals,
        *scenario.deploy,
    }
    if not named <= set(SIDES) or not set(battle.deploying) <= set(scenario.deploy):
        yield "it names a side that is not in the battle"
    if not 1 <= battle.round <= scenario.round_limit + 1:
        yield f"it is round {battle.round} of {scenario.round_limit}"
    if scenario.weather not in (CLEAR, *battle.catalogue.weathers):
        yield f'the weather "{scenario.weather}" is unknown'
    if any(count < 0 for count in (*battle.held.values(), *battle.salvos.values())):
        yield "a count of salvos or of rounds held is negative"
    for zone in (*scenario.deploy.values(), *scenario.goals.values()):
        yield from (
            f"a zone has the cell {cell}, which is off the field" for cell in zone if cell not in battle.field
        )


def _goal_and_mark_flaws(battle: Battle) -> Iterator[str]:
    catalogue, goals = battle.catalogue, battle.scenario.side_goals
    if len(goals) != len(battle.standings):
        yield f"{len(goals)} side goals have {len(battle.standings)} standings"
    for goal in goals:
        if goal.side not in SIDES or not set(goal.reward.gear) <= set(gear_names(catalogue)):
            yield f'the side goal "{goal.text}" names an unknown side or unknown gear'
    powers = {
        *catalogue.spells,
        *catalogue.bombs,
        *catalogue.items,
        *filter(catalogue.handling, catalogue.obstacles),
    }
    for attack in battle.marked:
        if attack.unit is None:
            known = (
                bool(catalogue.eruption(attack.power) or catalogue.collapse(attack.power))
                and attack.turn in SIDES
            )
        else:
            known = attack.power in powers and 0 <= attack.unit < len(battle.units)
        if not known:
            yield f'the marked attack "{attack.power}" of unit {attack.unit} is unknown'
        if not attack.cells or not all(cell in battle.field for cell in (attack.centre, *attack.cells)):
            yield f'the marked attack "{attack.power}" is off the field'


def _unit_flaws(battle: Battle, unit: Unit) -> Iterator[str]:
    catalogue, character = battle.catalogue, unit.character
    for names, known in (
        ([character.kind], catalogue.heroes | catalogue.enemies),
        ([character.weapon], catalogue.weapons),
        ([character.armour], catalogue.armours),
        ([character.trinket] * bool(character.trinket), catalogue.trinkets),
        (character.perks, catalogue.perks),
        (character.finds, gear_names(catalogue)),
        (unit.pack, catalogue.bombs | catalogue.items),
        ([condition.name for condition in unit.conditions], catalogue.conditions),
    ):
        yield from (f'has "{name}", which is not in the data' for name in names if name not in known)
    if not 0 <= character.bought_levels < character.level or unit.build != build_of(catalogue, character):
        yield "has numbers that its kind and level do not give"
    for reserve in ("hp", "stamina", "mana"):
        if not 0 <= getattr(unit, reserve) <= getattr(unit.build, reserve):
            yield f"has {getattr(unit, reserve)} of {getattr(unit.build, reserve)} {reserve}"
    if (unit.hp == 0) != (unit.fate == "dead"):
        yield f"is {unit.fate} with {unit.hp} hit points"
    if unit.actions_spent < 0 or any(condition.turns < 1 for condition in unit.conditions):
        yield "has a count of actions or turns that is out of range"
    if unit.summoner is not None and not 0 <= unit.summoner < unit.id:
        yield "was summoned by somebody who was not there"
    if unit.cell not in battle.field or unit.post not in battle.field:
        yield "is off the field"
    if unit.fighting:
        if not can_stand(catalogue, battle.field[unit.cell], battle.flies(unit)):
            yield f"stands on {unit.cell}, where it cannot"
        if battle.unit_at(unit.cell) is not unit:
            yield f"shares the cell {unit.cell}"
