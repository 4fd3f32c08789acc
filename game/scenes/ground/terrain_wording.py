"""Words for ground that is slick, gives way or erupts."""

from collections import Counter
from collections.abc import Iterator

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue, ObstacleKind, Terrain
from game.rules.ground.combat.marked_attacks import marks_on
from game.rules.ground.commands import Action
from game.rules.ground.effects import Pull
from game.rules.ground.forecast import Forecast
from game.rules.ground.terrain.footing import dry
from game.rules.ground.terrain.thin_ground import under_weight
from game.rules.ground.terrain.vents import turns_to_eruption
from game.scenes.ground import wording
from game.scenes.ground.effect_wording import effects_of
from game.words import tr, tr_later, tr_n

_WEIGHTS = {"light": tr_later("light"), "medium": tr_later("medium"), "heavy": tr_later("heavy")}


def rules_of(catalogue: Catalogue, terrain: Terrain) -> Iterator[str]:
    if terrain.slick:
        yield tr("Whoever is pushed or pulled onto it slides on, until off it or stopped.")
    if terrain.breaks_into:
        left = tr(catalogue.terrains[terrain.breaks_into].name)
        yield tr("A blast breaks it, and so does ending a turn on it. That leaves: {terrain}.", terrain=left)
    if terrain.bears:
        yield tr("It bears {weights} armour.", weights=", ".join(tr(_WEIGHTS[one]) for one in terrain.bears))
    if terrain.freezes_into:
        yield tr("Frost leaves: {terrain}.", terrain=tr(catalogue.terrains[terrain.freezes_into].name))
    if fall := terrain.collapses:
        yield tr(
            "A blast that digs a crater in it brings the whole house down at once. "
            "Set on fire, it is marked, and falls a round later."
        )
        yield tr(
            "Whoever is on it falls with it. To them and to all at its walls: {effects}.",
            effects=effects_of(catalogue, fall.effects),
        )
    if eruption := terrain.erupts:
        if all(isinstance(effect, Pull) for effect in eruption.effects):
            yield tr(
                "Every {turns} turns it draws in whoever is near, "
                "on cells that are marked a round ahead: {effects}.",
                turns=eruption.every,
                effects=effects_of(catalogue, eruption.effects),
            )
            return
        yield tr(
            "It erupts every {turns} turns, on cells that are marked a round ahead: {effects}.",
            turns=eruption.every,
            effects=effects_of(catalogue, eruption.effects),
        )


def when_broken(catalogue: Catalogue, kind: ObstacleKind) -> Iterator[str]:
    if kind.blast:
        yield tr_n(
            "When it breaks, to all within {n} cell: {effects}.",
            "When it breaks, to all within {n} cells: {effects}.",
            kind.blast.radius,
            effects=effects_of(catalogue, kind.blast.effects),
        )


def bursting(battle: Battle, cell: Cell) -> ObstacleKind | None:
    """The cell's obstacle, if something comes of breaking it."""
    obstacle = battle.field[cell].obstacle
    kind = battle.catalogue.obstacles[obstacle.kind] if obstacle else None
    return kind if kind and kind.blast else None


def changing_ground(battle: Battle, cell: Cell) -> Terrain | None:
    """The cell's terrain, if it can give way, erupt or collapse."""
    plot = battle.field[cell]
    terrain = None if dry(plot) else battle.catalogue.terrains[plot.terrain]
    return terrain if terrain and (terrain.breaks_into or terrain.erupts or terrain.collapses) else None


def about_cell(battle: Battle, cell: Cell) -> Iterator[str]:
    if kind := bursting(battle, cell):
        yield from when_broken(battle.catalogue, kind)
        if (under := battle.catalogue.terrains[battle.field[cell].terrain]).deep:
            yield tr("That leaves: {terrain}. Whoever falls in is lost.", terrain=tr(under.name))
            yield from rules_of(battle.catalogue, under)
    if terrain := changing_ground(battle, cell):
        yield from rules_of(battle.catalogue, terrain)
        yield from _next_eruption(battle, cell)


def _next_eruption(battle: Battle, cell: Cell) -> Iterator[str]:
    """Until its mark says so."""
    terrain = changing_ground(battle, cell)
    if terrain and terrain.erupts and not any(attack.centre == cell for attack in marks_on(battle, cell)):
        until = wording.lasts(battle, turns_to_eruption(battle, cell))
        yield tr("{terrain}: quiet {until}.", terrain=tr(terrain.name), until=until)


def about_order(battle: Battle, order: Action, forecast: Forecast) -> Iterator[str]:
    terrains = battle.catalogue.terrains
    for into, cells in Counter(one.into for one in forecast.cracked).items():
        left = tr(terrains[into].name)
        yield tr_n(
            "Breaks {n} cell, leaving: {terrain}.",
            "Breaks {n} cells, leaving: {terrain}.",
            cells,
            terrain=left,
        )
    if felled := forecast.houses_felled:
        yield tr_n("Brings down {n} house.", "Brings down {n} houses.", felled)
    if lit := forecast.houses_lit:
        yield tr_n(
            "Sets {n} house on fire, to fall as your next turn ends.",
            "Sets {n} houses on fire, to fall as your next turn ends.",
            lit,
        )
    for cell in forecast.path[-1:]:
        yield from _next_eruption(battle, cell)
    if forecast.path and (into := under_weight(battle, battle.units[order.unit], forecast.path[-1])):
        yield tr("It breaks if the turn ends there, leaving: {terrain}.", terrain=tr(terrains[into].name))
