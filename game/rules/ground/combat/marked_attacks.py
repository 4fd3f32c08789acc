"""Attacks that are marked on the field, and land there when the enemy has had a turn to get clear."""

from collections.abc import Iterable

from game.rules.core.grid import FOUR_WAYS, Cell, disc, distance, king_moves
from game.rules.ground.battle import Battle, MarkedAttack
from game.rules.ground.catalogue import Power
from game.rules.ground.combat.aftermath import settle
from game.rules.ground.combat.blast import Impact, bring_down, burst_on
from game.rules.ground.events import AttackMarked, MarkStruck
from game.rules.ground.play import Play
from game.rules.ground.unit import Unit


def mark(play: Play, unit: Unit, name: str, cell: Cell) -> None:
    """A volley's marks do not overlap, so that nobody is struck twice by it."""
    battle, power = play.battle, play.battle.catalogue.power(name)
    centres = [cell]
    if power.volley:
        centres += (
            one.cell for one in battle.enemies_of(unit) if distance(unit.cell, one.cell) <= power.range
        )
    taken: set[Cell] = set()
    for centre in centres:
        shape = shape_of(power, unit.cell, centre)
        if cells := tuple(dict.fromkeys(one for one in shape if one in battle.field and one not in taken)):
            taken.update(cells)
            battle.marked += (MarkedAttack(unit.id, name, centre, cells),)
            play.tell(AttackMarked(battle.marked[-1]))


def has_marked(battle: Battle, unit: Unit) -> bool:
    return any(attack.unit == unit.id for attack in battle.marked)


def marks_on(battle: Battle, cell: Cell) -> list[MarkedAttack]:
    return [attack for attack in battle.marked if cell in attack.cells]


def marked_in(battle: Battle, attack: MarkedAttack) -> int:
    """The side in whose turn it was marked."""
    return attack.turn if attack.unit is None else battle.units[attack.unit].side


def due(battle: Battle) -> list[MarkedAttack]:
    """Those that land when the present turn ends."""
    return [attack for attack in battle.marked if marked_in(battle, attack) != battle.turn]


def strike_marks(play: Play, attacks: Iterable[MarkedAttack]) -> None:
    """Whatever has become of those who marked them. Only those who stood on a mark are struck by it."""
    battle, culprit = play.battle, play.culprit
    caught = [(attack, [one for one in battle.fighters() if one.cell in attack.cells]) for attack in attacks]
    for attack, units in caught:
        if attack.unit is None and battle.catalogue.collapse(attack.power):
            play.culprit = None
            bring_down(play, attack.centre)
            battle.marked = tuple(one for one in battle.marked if one != attack)
            settle(play)
            continue
        battle.marked = tuple(one for one in battle.marked if one != attack)
        user = play.culprit = None if attack.unit is None else battle.units[attack.unit]
        play.tell(MarkStruck(attack))
        impact = Impact(user, attack.centre, attack.cells, tuple(one for one in units if one.fighting))
        burst_on(play, battle.catalogue.power(attack.power), impact)
        settle(play)
    play.culprit = culprit


def shape_of(power: Power, origin: Cell, centre: Cell) -> Iterable[Cell]:
    """Whatever the height: a mark is what it shows."""
    (x, y), radius = centre, power.radius
    if power.shape == "cross":
        return ((x + dx * step, y + dy * step) for step in range(radius + 1) for dx, dy in FOUR_WAYS)
    if power.shape == "ring":
        return (cell for cell in disc(centre, radius) if distance(centre, cell) > 1)
    if power.shape == "line" and origin != centre:
        spine = _ray(origin, centre, power.range)
        wide = (near for cell in spine for near in disc(cell, radius))
        return (cell for cell in wide if distance(origin, cell) > radius)
    return disc(centre, radius)


def _ray(origin: Cell, through: Cell, length: int) -> list[Cell]:
    (x, y), steps = origin, king_moves(origin, through)
    dx, dy = through[0] - x, through[1] - y
    cells = (
        (x + (2 * dx * step + steps) // (2 * steps), y + (2 * dy * step + steps) // (2 * steps))
        for step in range(1, length + 1)
    )
    return [cell for cell in cells if distance(origin, cell) <= length]
