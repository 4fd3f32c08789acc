"""A ship's numbers and cards, with all that raises them.

For the screens: `stats_of`, `cards_aboard`, `card_on` (a shop's card as it would be aboard),
`skill_points` and `next_rank`.
"""

from collections import defaultdict
from collections.abc import Iterable

from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card, card_of
from game.rules.duel.catalogue import CardKind
from game.rules.sea.catalogue import Boon, Catalogue
from game.rules.sea.memo import per_catalogue, per_object
from game.rules.sea.sailing.ship import Captain, Ship, Stats, boons_of, rigged_stats
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World


def stats_of(catalogue: Catalogue, ship: Ship) -> Stats:
    return rigged_stats(catalogue, ship.kind, ship.flag, ship.captain)


def room_aboard(catalogue: Catalogue, ship: Ship) -> int:
    return max(0, stats_of(catalogue, ship).hold - ship.laden)


def card_on(world: World, ship: Ship, kind: str, durability: int | None = None) -> Card:
    """The card at the level that it has aboard this ship."""
    catalogue, entry = world.catalogue, world.armoury.cards[kind]
    built = _built(world.towns).get(ship.side, frozenset())
    equipment, skills, flag = _levels_aboard(catalogue, entry, ship.flag, ship.captain)
    ferocity = catalogue.wild[ship.kind].ferocity if ship.kind in catalogue.wild else 0
    return card_of(
        world.armoury,
        kind,
        durability,
        building=_levels_ashore(catalogue, entry.type, built),
        equipment=equipment,
        skills=skills + ferocity,
        flag=flag,
        combat_power=stats_of(catalogue, ship).power,
    )


def cards_aboard(world: World, ship: Ship) -> list[Card]:
    return [card_on(world, ship, card.kind, card.durability) for card in ship.cards]


def fill_hand(ship: Ship) -> None:
    """Spare cards step in for those of the chosen three that are gone or worn out."""
    places = [*ship.hand, *(place for place in range(len(ship.cards)) if place not in ship.hand)]
    ship.hand = tuple(sorted(places, key=lambda place: ship.cards[place].durability == 0)[:HAND])


def skill_points(catalogue: Catalogue, captain: Captain) -> int:
    """How many more skills the captain may learn now."""
    return sum(captain.experience >= rank for rank in catalogue.tuning.fight.ranks) - len(captain.skills)


def next_rank(catalogue: Catalogue, captain: Captain) -> int | None:
    """The experience at which the next skill point comes, if one does."""
    return min((rank for rank in catalogue.tuning.fight.ranks if rank > captain.experience), default=None)


@per_catalogue
def _levels_aboard(catalogue: Catalogue, card: CardKind, flag: str, captain: Captain | None) -> list[int]:
    return [levels_from(boons, card) for boons in boons_of(catalogue, flag, captain)]


@per_object
def _built(towns: list[Town]) -> dict[int | None, frozenset[str]]:
    """The buildings that each side has somewhere."""
    built: dict[int | None, set[str]] = defaultdict(set)
    for town in towns:
        built[town.side].update(town.buildings)
    return {side: frozenset(names) for side, names in built.items()}


@per_catalogue
def _levels_ashore(catalogue: Catalogue, card_type: str, names: frozenset[str]) -> int:
    built = {catalogue.buildings[name] for name in names}
    return sum(building.level for building in built if card_type in building.types)


def raises(boon: Boon, card_type: str, colour: str) -> bool:
    return card_type in boon.types or colour in boon.colours or not (boon.types or boon.colours)


def levels_from(boons: Iterable[Boon], card: CardKind) -> int:
    return sum(boon.level for boon in boons if raises(boon, card.type, card.colour))
