"""What the company wants from a port, the most pressing first."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from game.ai.campaign.training import chosen_perk, gear_wanted
from game.rules.campaign.battles import is_on_ground
from game.rules.campaign.commands import (
    Command,
    Commission,
    Continue,
    Equip,
    Heal,
    Hire,
    LevelUp,
    Purchase,
    Rearm,
    Repair,
)
from game.rules.campaign.company import Company
from game.rules.campaign.course import battles_ahead
from game.rules.campaign.port import check_purchase, has_ship, on_sale
from game.rules.campaign.sites import most_ashore
from game.rules.campaign.war import View
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import Scenario as Board
from game.rules.ground.growth import perks_on_offer
from game.rules.ground.muster import points
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.unit import build_of

_BADLY_HURT_PERCENT = 30
_SUPERIORITY_PERCENT = 130
"""Of the enemy's worth in orbit: the fleet that it wants."""
_LOOK_AHEAD = 8
"""The battles that a company shops for, when it does not know which comes next."""
_MOST_RUNNERS = 4
"""The fast ships that it wants, on a board with many goals."""


def camp_orders(view: View) -> Iterator[Command]:
    yield from wants(view, view.progress.queue[:1] or next_battles(view))
    yield Continue()


def next_battles(view: View) -> tuple[str, ...]:
    return tuple(islice(battles_ahead(view.progress), _LOOK_AHEAD))


def wants(view: View, battles: tuple[str, ...]) -> Iterator[Purchase]:
    """For these battles, what can be paid for now, wherever the company is."""
    company, progress = view.company, view.progress
    assert company
    fields = [name for name in battles if is_on_ground(progress, name)]
    boards = [name for name in battles if progress.theatre_of(name) == "fleet"]
    wishes = [
        *(_for_party(view, company, fields) if fields else ()),
        *(_for_fleet(view, company, boards[0]) if boards else ()),
        *(gear_wanted(view) if fields else ()),
    ]
    return (purchase for purchase in wishes if not check_purchase(view, purchase))


def is_worth_a_voyage(view: View, purchase: Purchase) -> bool:
    """Scratches mend by themselves, and gear can wait for the next port."""
    if not isinstance(purchase, Heal):
        return not isinstance(purchase, Equip)
    assert view.company
    member = view.company.party[purchase.member]
    return (
        100 * member.wounds
        >= _BADLY_HURT_PERCENT * build_of(view.progress.story.ground_data, member.character).hp
    )


def fleet_percent(view: View, battle: str) -> int:
    """The fleet's worth, in percent of the enemy's as far as the story tells it."""
    assert view.company
    progress, models = view.progress, view.register.models
    plan = progress.plan(battle)
    theirs = sum(models[model].price * craft for model, craft in plan.fleet.items())
    theirs = (theirs or progress.story.boards[plan.map].credits) * progress.terms_of(battle).forces // 100
    ours = sum(models[one.model].price * (100 * one.craft - 100 + one.hull) for one in view.company.fleet)
    return ours // max(1, theirs)


def _for_party(view: View, company: Company, battles: list[str]) -> Iterator[Purchase]:
    story, heroes = view.progress.story, [member.character for member in company.party]
    data = story.ground_data
    yield from (Heal(place) for place, member in enumerate(company.party) if member.wounds)
    room = max(view.progress.ground(name).scenario.party_points for name in battles)
    have = Counter(hero.kind for hero in heroes)
    # Where the dead stay dead, one more than goes ashore.
    wanted = min(LARGEST_PARTY, most_ashore(view.progress) + 1)
    for kind in sorted(data.heroes, key=have.__getitem__) if len(heroes) < wanted else ():
        if points(data, heroes) + data.heroes[kind].points <= room:
            yield Hire(kind)
    for place, hero in enumerate(heroes):
        if perks_on_offer(data, hero):
            yield LevelUp(place, chosen_perk(data, heroes, place))


def _for_fleet(view: View, company: Company, battle: str) -> Iterator[Purchase]:
    for place in range(len(company.fleet)):
        yield from (Repair(place), Rearm(place))
    if fleet_percent(view, battle) < _SUPERIORITY_PERCENT or not has_ship(view.register, company):
        board = view.progress.story.boards[view.progress.plan(battle).map]
        yield from (Commission(listing.id) for listing in _line_of_battle(view, company, board))


def _line_of_battle(view: View, company: Company, board: Board) -> list[Listing]:
    """Light fighters for empty hangars, fast ships until the goals are provided for, and then heavy ones.

    Within each kind the dearest comes first, of those that there are command points for.
    """
    fleet = [(view.register.models[vessel.model], vessel.craft) for vessel in company.fleet]
    hangars = sum(one.fighter_room - craft * (one.rules.bay == "fighters") for one, craft in fleet)
    free = board.command_points - sum(one.command_points for one, _ in fleet)
    racing = sum(_is_fast(one) for one, _ in fleet) < min(_MOST_RUNNERS, len(board.goals) + 1)
    owned = Counter(one.id for one, _ in fleet)

    def unfitness(one: Listing) -> tuple[int, ...]:
        """Squadrons are best alike, so that they can merge, and ships varied."""
        if one.rules.bay:
            return (
                not one.weapons,
                one.command_points > free,
                0,
                one.command_points,
                -owned[one.id],
                -one.price,
            )
        slow = racing and not _is_fast(one)
        worth = one.price // (1 + owned[one.id])
        return not one.weapons, one.command_points > free, 1, slow, one.rules.ponderous, -worth

    useful = [
        one
        for one in on_sale(view)
        if not one.rules.bay or (one.rules.bay == "fighters" and one.rules.group <= hangars)
    ]
    return sorted(useful, key=unfitness)


def _is_fast(listing: Listing) -> bool:
    return not listing.rules.bay and listing.rules.moves > 1
