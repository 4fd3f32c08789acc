"""Units as a sketch of the battle has them: a few plain numbers, worked out from the ratings."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from game.ai.fleet.lanes import lanes_of
from game.ai.fleet.matchups import Blows, Force, blows, menace
from game.ai.policy import Thinking
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import held_guns, salvos_left
from game.rules.fleet.combat.integrity import GRAIN, likely_build
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import SIDES, opponent
from game.rules.fleet.unit import Unit

_LAST_BLOW = 0.25
"""Keeps a ship that is all but destroyed from drawing every gun."""


class SketchUnit(Struct, kw_only=True, gc=False):
    id: int
    model: int
    """Its place in an enemy's `blows`."""
    side: int
    square: int
    carrier: int | None
    life: float
    """In craft: 0.5 is a ship half destroyed."""
    doom: float = 0
    """The life that salvos in flight would take."""
    salvos: int
    waiting: bool
    holding: bool
    guarding: bool
    rested: int
    """The first round in which it can move."""
    moves: int
    ponderous: bool
    raider: bool
    """A fast ship with no use for closing: every gun reaches the next square."""
    slots: int
    small: bool
    fighter: bool
    price: int
    menace: float
    """Of one craft, against the fleet that it faces."""
    pull: float = 0
    """How much a blow at it is worth: a damaged ship fires as hard as a whole one, and is sooner silenced."""
    blows: Sequence[Sequence[Sequence[Blows]]]
    """By the target's model, whether it is in a nebula, and the distance."""

    def weigh(self) -> None:
        self.pull = self.menace / min(1, self.life + _LAST_BLOW)


def force_of(view: View, side: int) -> Force:
    """What is known to be in play."""
    craft: Counter[str] = Counter()
    for unit in view.battle.units:
        if unit.side == side and unit.in_play:
            craft[unit.model] += unit.craft
    return [(view.register.models[model], count) for model, count in craft.items()]


def is_raider(listing: Listing) -> bool:
    swift = listing.rules.moves > 1 and not listing.rules.bay
    return swift and all(weapon.kind != "laser" for weapon in listing.weapons)


def salvos_of(view: View, unit: Unit) -> int:
    return max((salvos_left(unit, weapon) for weapon in view.listing(unit).weapons), default=0)


def life_of(view: View, unit: Unit) -> float:
    build = likely_build(view.listing(unit))
    return build.points(build.at_most(unit.condition)) / ((build.shields + build.hull) * GRAIN)


def pieces_of(view: View) -> Thinking[list[SketchUnit]]:
    """The dearest ship first, and craft after the ships that may carry them."""
    battle, tuning, lanes = view.battle, view.register.tuning, lanes_of(view.battle)
    forces, pieces = {side: force_of(view, side) for side in SIDES}, []
    for side, force in forces.items():
        foes = forces[opponent(side)]
        for model, (listing, _) in enumerate(force):
            yield
            table = [[blows(tuning, listing, foe, nebula) for nebula in (False, True)] for foe, _ in foes]
            rules = listing.rules
            for unit in battle.units:
                if unit.model == listing.id and unit.side == side and unit.in_play:
                    recharging = rules.ponderous and unit.last_moved == battle.round - 1
                    salvos = salvos_of(view, unit)
                    piece = SketchUnit(
                        id=unit.id,
                        model=model,
                        side=side,
                        square=lanes.numbers[unit.cell],
                        carrier=unit.carrier,
                        life=life_of(view, unit),
                        salvos=salvos,
                        waiting=unit.turn != "done",
                        holding=bool(held_guns(view, unit)),
                        guarding=unit.intercepting and unit.turn == "done",
                        rested=battle.round + recharging + unit.moved * (1 + rules.ponderous),
                        moves=rules.moves,
                        ponderous=rules.ponderous,
                        raider=is_raider(listing),
                        slots=rules.slots,
                        small=rules.bay is not None,
                        fighter=listing.ship_class == "fighter",
                        price=listing.price,
                        menace=menace(tuning, listing, foes, salvos),
                        blows=table,
                    )
                    piece.weigh()
                    pieces.append(piece)
    return sorted(pieces, key=lambda piece: (piece.small, -piece.price))
