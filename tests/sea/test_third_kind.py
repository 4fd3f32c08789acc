"""The general rules work for a new kind of unit, added as the architecture page says."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from game.rules.sea.agenda import Due, decisions_due
from game.rules.sea.catalogue import Catalogue, Guns, TroopKind
from game.rules.sea.commands import Bombard, Concede, EndTurn, Produce
from game.rules.sea.enemies import enemies_of
from game.rules.sea.fog import visible_cells
from game.rules.sea.lifecycles import LIFECYCLES, Lifecycle
from game.rules.sea.scenario import Placement
from game.rules.sea.towns.production import buildable
from game.rules.sea.unit import BaseUnit
from game.rules.sea.world import World
from tests.sea.wars import HIT, War

GUNS = Guns(strength=8, range=2, lethal_land=True)
KINDS = {"blimp": TroopKind(name="Blimp", speed=3, sight=2, defence=1, price=10, guns=GUNS)}


class Balloon(BaseUnit, kw_only=True):
    noun = "balloon"
    domain = "land"

    gas: int = 2

    @property
    def hit_points(self):
        return self.gas

    def wound(self, damage):
        self.gas -= damage


class Burst(Struct):
    balloon: Balloon


class BalloonLifecycle(Lifecycle):
    def entries(self, catalogue):
        return KINDS

    def place(self, world, placement):
        balloon = Balloon(
            id=1000 + len(world.balloons), side=placement.side, kind="blimp", cell=placement.cell
        )
        world.balloons.append(balloon)
        return balloon

    def check_room(self, world, side, coming=0):
        return None

    def deliver(self, play, side, kind, town):
        self.place(play.world, Placement(side=side, kind=kind, cell=town.cell))

    def die(self, play, unit):
        play.show(unit, Burst)


class CatalogueWithBalloons(Catalogue, frozen=True, kw_only=True):
    def unit(self, kind):
        return KINDS.get(kind) or super().unit(kind)

    @property
    def items(self):
        return (*KINDS, *super().items)

    def item(self, name):
        return KINDS.get(name) or super().item(name)


class WorldWithBalloons(World, kw_only=True):
    balloons: list[Balloon] = []

    @property
    def unit_lists(self):
        return super().unit_lists | {"balloons": self.balloons}


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setitem(LIFECYCLES, Balloon, BalloonLifecycle())
    game = War(at_war=True)
    catalogue = CatalogueWithBalloons(**asdict(game.world.catalogue))
    game.world = game.state.world = WorldWithBalloons(**asdict(game.world) | {"catalogue": catalogue})
    return game


def float_up(game, side, cell):
    balloon = LIFECYCLES[Balloon].place(game.world, Placement(side=side, kind="blimp", cell=cell))
    balloon.begin_turn(game.world.catalogue)
    game.settle()
    return balloon


def test_it_sees_and_is_seen_only_in_sight_and_without_its_moves(game):
    assert (6, 2) not in visible_cells(game.view(1))
    float_up(game, 1, (4, 2))
    assert (6, 2) in visible_cells(game.view(1))
    assert game.view(2).world.balloons == []
    troop = game.put("engineer", 2, (5, 2))
    [seen] = game.view(2).world.balloons
    assert seen.moves == 0
    assert seen in enemies_of(game.view(2).world, troop)


def test_a_town_makes_it_and_it_then_awaits_orders(game):
    [town] = game.world.towns_of(1)
    assert buildable(game.world, town)["blimp"] is None
    game.give(Produce(town.id, ("blimp",)))
    game.alter(town.name, stock=99)
    for _ in game.world.factions:
        game.give(EndTurn())
    [balloon] = game.world.balloons
    assert balloon.moves == 3
    assert Due("balloon", balloon.id) in decisions_due(game.view(1))


def test_it_shells_and_is_shelled_to_its_end(game):
    game.tune("war", promotion_percent=0)
    first, second, victim = float_up(game, 1, (3, 1)), float_up(game, 1, (3, 2)), float_up(game, 2, (4, 2))
    game.roll(Bombard(first.id, victim.cell), HIT)
    assert (victim.gas, game.refused(Bombard(first.id, victim.cell))) == (1, "already_attacked")
    events = game.roll(Bombard(second.id, victim.cell), HIT)
    assert [event.balloon.id for event in events if isinstance(event, Burst)] == [victim.id]
    assert game.world.balloons == [first, second]


def test_it_goes_with_a_side_that_concedes(game):
    float_up(game, 1, (4, 2))
    game.give(Concede())
    assert (game.world.balloons, game.world.factions[1].out) == ([], True)
