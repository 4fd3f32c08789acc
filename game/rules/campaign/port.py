"""Spending the treasury on the party and the fleet, in port or in camp."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from game.rules.campaign.advantages import less
from game.rules.campaign.commands import Commission, Equip, Heal, Hire, LevelUp, Purchase, Rearm, Repair
from game.rules.campaign.company import LARGEST_COMPANY, LARGEST_FLEET, Company, Member, Vessel
from game.rules.campaign.course import battles_ahead
from game.rules.campaign.events import Bought
from game.rules.campaign.outfitting import check_gear, equipped, gear_for, owner_of, worth_of
from game.rules.campaign.play import Play
from game.rules.campaign.sites import flagship
from game.rules.campaign.war import Progress, View
from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet.classes import BAYS
from game.rules.fleet.register import Listing, Register
from game.rules.fleet.room import Use
from game.rules.fleet.scenario import Scenario as Board
from game.rules.ground.builds import is_owed_a_perk, perk_choices
from game.rules.ground.growth import level_up, perks_on_offer
from game.rules.ground.muster import hire
from game.rules.ground.unit import Character, recruit
from game.rules.sea.trade.port import port_of

T = TypeVar("T")


def in_port(view: View) -> bool:
    ship = flagship(view)
    return view.progress.camp or bool(view.chart and ship and port_of(view.chart.world, ship))


def needs_no_port(view: View, purchase: Purchase) -> bool:
    """Gear that the company owns can be changed anywhere, and a perk that costs nothing can be chosen."""
    party = view.company.party if view.company else ()
    if not (isinstance(purchase, Equip | LevelUp) and 0 <= purchase.member < len(party)):
        return False
    if isinstance(purchase, LevelUp):
        return not _list_price(view, purchase)
    return owner_of(party, purchase.member, purchase.gear) is not None


def has_ship(register: Register, company: Company) -> bool:
    """Small craft cannot fight without one."""
    return any(not register.models[vessel.model].rules.bay for vessel in company.fleet)


def on_sale(view: View) -> list[Listing]:
    assert view.company
    return [one for one in view.register.models.values() if one.faction == view.company.faction]


def fleet_use(view: View) -> dict[str, Use]:
    """What the whole fleet asks of each bay, and of the command points of the next board, if one is known."""
    assert view.company
    fleet = [(view.register.models[one.model], one.craft) for one in view.company.fleet]
    board = next(_boards_ahead(view.progress), None)
    uses = {"points": Use(sum(one.command_points for one, _ in fleet), board.command_points)} if board else {}
    for bay in BAYS:
        craft = sum(count for one, count in fleet if one.rules.bay == bay)
        uses[bay] = Use(craft, sum(one.room(bay) for one, _ in fleet))
    return uses


def recruit_for(view: View, kind: str) -> Character:
    """A level below the party's mean, so that a late loss can be made good."""
    assert view.company
    living = [member.character for member in view.company.party]
    level = sum(one.level for one in living) // max(1, len(living)) - 1
    data = view.progress.story.ground_data
    # A hired namesake would keep one of the story's own people from joining.
    promised = [recruit(data, one.kind, one.name) for one in view.progress.script.recruits if one.name]
    hero = hire(data, kind, [*living, *view.company.fallen, *promised])
    return replace(hero, level=max(1, level))


def offers(view: View) -> Iterator[Purchase]:
    """Everything that a port has for the company, whether or not it can be had now."""
    if not view.company:
        return
    data = view.progress.story.ground_data
    yield from map(Hire, data.heroes)
    for place, member in enumerate(view.company.party):
        yield Heal(place)
        yield from (LevelUp(place, perk) for perk in perk_choices(data, member.character))
        yield from (Equip(place, gear) for slot in gear_for(data, member.character).values() for gear in slot)
    yield from (Commission(listing.id) for listing in on_sale(view))
    for place in range(len(view.company.fleet)):
        yield from (Repair(place), Rearm(place))


def price_of(view: View, purchase: Purchase) -> int:
    assert view.company
    return less(_list_price(view, purchase), view.company, "discount")


def _list_price(view: View, purchase: Purchase) -> int:
    """The first hero and the first ship are free, so that no defeat leaves a side unable to fight."""
    company, prices = view.company, view.progress.script.prices
    data = view.progress.story.ground_data
    assert company
    match purchase:
        case Hire(kind=kind):
            points = data.heroes[kind].points
            return prices.hire * points * recruit_for(view, kind).level if company.party else 0
        case Equip(member=place, gear=gear):
            if owner_of(company.party, place, gear) is not None:
                return 0
            return prices.gear * worth_of(data, company.party[place].character, gear) // 100
        case LevelUp(member=place):
            hero = company.party[place].character
            return 0 if is_owed_a_perk(data, hero) else prices.training * hero.level
        case Heal(member=place):
            return prices.healing * company.party[place].curable
        case Commission(model=model):
            listing = view.register.models[model]
            return 0 if _is_first_ship(view, model) else _gold(view, listing.price * listing.rules.group)
        case Repair(vessel=place):
            vessel = company.fleet[place]
            listing = view.register.models[vessel.model]
            dents = listing.price * (100 - vessel.hull) * prices.hull // 100**2
            credits = dents + listing.price * (listing.rules.group - vessel.craft)
            return max(1, _gold(view, min(credits, listing.price * listing.rules.group)))
        case Rearm(vessel=place):
            return prices.salvo * len(company.fleet[place].salvos_spent)


def check_purchase(view: View, purchase: Purchase) -> Refusal | None:
    """Apart from where the company is."""
    assert view.company
    if isinstance(purchase, Hire | Equip | LevelUp | Heal):
        why = _check_party(view, view.company, purchase)
    else:
        why = _check_yard(view, view.company, purchase)
    if not why and (price := price_of(view, purchase)) > view.gold:
        return refusal("too_dear", price=price, gold=view.gold)
    return why


def buy(play: Play, view: View, purchase: Purchase) -> None:
    company, price = play.state.companies[view.side], price_of(view, purchase)
    play.earn(view.side, -price)
    play.tell(Bought(purchase, price), view.side)
    match purchase:
        case Hire(kind=kind):
            company.party += (Member(recruit_for(view, kind)),)
        case Equip(member=place, gear=gear):
            company.party = equipped(view.progress.story.ground_data, company.party, place, gear)
        case LevelUp(member=place) | Heal(member=place):
            company.party = swapped(company.party, place, _served(view, company.party[place], purchase))
        case Commission(model=model):
            company.fleet += (Vessel(model, view.register.models[model].rules.group),)
        case Repair(vessel=place):
            vessel = company.fleet[place]
            whole = replace(vessel, craft=view.register.models[vessel.model].rules.group, hull=100)
            company.fleet = swapped(company.fleet, place, whole)
        case Rearm(vessel=place):
            company.fleet = swapped(company.fleet, place, replace(company.fleet[place], salvos_spent=()))


def swapped(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _boards_ahead(progress: Progress) -> Iterator[Board]:
    boards, maps = progress.story.boards, (progress.plan(battle).map for battle in battles_ahead(progress))
    return (boards[name] for name in maps if name in boards)


def _will_land(progress: Progress) -> bool:
    """In conquest there is always a town to find."""
    grounds, maps = progress.story.grounds, (progress.plan(battle).map for battle in battles_ahead(progress))
    return progress.story.conquest or any(name in grounds and grounds[name].scenario.deploy for name in maps)


def _gold(view: View, credits: int) -> int:
    return credits * view.progress.script.prices.ships // 100


def _is_first_ship(view: View, model: str) -> bool:
    assert view.company
    if has_ship(view.register, view.company):
        return False
    ships = [one for one in on_sale(view) if not one.rules.bay]
    return bool(ships) and model == min(ships, key=lambda one: one.price).id


def _served(view: View, member: Member, purchase: LevelUp | Heal) -> Member:
    if isinstance(purchase, Heal):
        return member.mended(member.wounds)
    data = view.progress.story.ground_data
    return replace(member, character=level_up(data, member.character, purchase.perk))


def _check_party(view: View, company: Company, purchase: Hire | Equip | LevelUp | Heal) -> Refusal | None:
    data = view.progress.story.ground_data
    if not _will_land(view.progress):
        return refusal("no_landing_ahead")
    if isinstance(purchase, Hire):
        if purchase.kind not in data.heroes:
            return refusal("not_for_hire")
        return refusal("company_full", most=LARGEST_COMPANY) if company.party[LARGEST_COMPANY - 1 :] else None
    if not 0 <= purchase.member < len(company.party):
        return refusal("no_such_member")
    member = company.party[purchase.member]
    hero = member.character
    if isinstance(purchase, Heal):
        return None if member.curable else refusal("injured" if member.injury else "unhurt")
    if isinstance(purchase, LevelUp):
        if not (offered := perks_on_offer(data, hero)):
            return refusal("no_level_earned")
        return None if purchase.perk in offered else refusal("perk_not_on_offer", perk=purchase.perk)
    return check_gear(data, member, purchase.gear)


def _why_never_in_play(view: View, listing: Listing) -> Refusal | None:
    """A board makes room for one ship, whatever its command points."""
    assert view.company
    if (bay := listing.rules.bay) and fleet_use(view)[bay].limit < listing.rules.group:
        return refusal("no_hangar", craft=listing.rules.group)
    commanded = any(listing.command_points <= board.command_points for board in _boards_ahead(view.progress))
    if not commanded and has_ship(view.register, view.company):
        return refusal("beyond_command", points=listing.command_points)
    return None


def _check_yard(view: View, company: Company, purchase: Commission | Repair | Rearm) -> Refusal | None:
    if not any(_boards_ahead(view.progress)):
        return refusal("no_sortie_ahead")
    if isinstance(purchase, Commission):
        if purchase.model not in [listing.id for listing in on_sale(view)]:
            return refusal("not_built_here")
        if why := _why_never_in_play(view, view.register.models[purchase.model]):
            return why
        full = len(company.fleet) >= LARGEST_FLEET and not _is_first_ship(view, purchase.model)
        return refusal("yard_full", most=LARGEST_FLEET) if full else None
    if not 0 <= purchase.vessel < len(company.fleet):
        return refusal("no_such_vessel")
    vessel = company.fleet[purchase.vessel]
    if isinstance(purchase, Rearm):
        return None if vessel.salvos_spent else refusal("fully_armed")
    sound = vessel.hull == 100 and vessel.craft == view.register.models[vessel.model].rules.group
    return refusal("needs_no_repair") if sound else None
