"""Giving a troop better arms in one of its side's towns. It keeps its rank."""

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Catalogue, TroopKind
from game.rules.sea.events import Upgraded
from game.rules.sea.play import Play
from game.rules.sea.towns.production import check_item, check_purse
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World


def upgrades_of(catalogue: Catalogue, troop: Troop) -> list[str]:
    """A gun can become any dearer gun, and a soldier any dearer soldier. The cheapest come first."""
    old, kinds = catalogue.troops[troop.kind], catalogue.troops
    better = [
        name
        for name, new in kinds.items()
        if new.price > old.price and _arm(new) == _arm(old) and new.needs.faction in (None, troop.side)
    ]
    return sorted(better, key=lambda name: kinds[name].price)


def upgrade_price(catalogue: Catalogue, troop: Troop, kind: str) -> int:
    """The difference, at the rate of bought production."""
    difference = catalogue.troops[kind].price - catalogue.troops[troop.kind].price
    return difference * catalogue.tuning.town.hurry_percent // 100


def check_upgrade(world: World, troop: Troop, kind: str) -> Refusal | None:
    town = world.town_at(troop.cell)
    if kind not in upgrades_of(world.catalogue, troop):
        return refusal("no_upgrade")
    if town is None or town.side != troop.side:
        return refusal("not_in_own_town")
    why = check_item(world, town, kind)
    if why and why.code != "army_full":
        return why
    if troop.attacked:
        return refusal("already_attacked")
    return check_purse(world, troop.side, upgrade_price(world.catalogue, troop, kind))


def upgrade(play: Play, troop: Troop, kind: str) -> None:
    """It takes the rest of the troop's turn."""
    price, was = upgrade_price(play.world.catalogue, troop, kind), troop.kind
    play.world.factions[troop.side].gold -= price
    troop.kind, troop.moves = kind, 0
    play.tell(troop.side, Upgraded(troop.copy(), was, price))


def _arm(kind: TroopKind) -> tuple[bool, bool]:
    return kind.guns.bombards, kind.engineer
