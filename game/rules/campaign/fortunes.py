"""What a reward gives a company, and what a toll takes from it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.campaign.advantages import more
from game.rules.campaign.arrivals import arrive_in_orbit, vessels_of
from game.rules.campaign.company import HOLD, LARGEST_COMPANY, Company, Member
from game.rules.campaign.cues import Recruit, Reward, Toll
from game.rules.campaign.events import Reinforced, Rewarded, Tolled
from game.rules.campaign.nesting import board_state
from game.rules.campaign.outfitting import with_gift
from game.rules.campaign.play import Play
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Fight, Progress
from game.rules.fleet.register import register_of
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.character import Character
from game.rules.ground.muster import hire
from game.rules.ground.unit import build_of


def newcomer(data: Catalogue, known: Sequence[Character], recruit: Recruit) -> Character:
    """With a name that none of those has, unless the story gives one."""
    hero = hire(data, recruit.kind, known)
    return replace(hero, name=recruit.name or hero.name, level=recruit.level)


def enlist(data: Catalogue, company: Company, recruit: Recruit) -> str:
    """Returns the new member's name."""
    hero = newcomer(data, [*(member.character for member in company.party), *company.fallen], recruit)
    company.party += (Member(hero, essential=recruit.essential),)
    return hero.name


def gold_of(progress: Progress, company: Company, reward: Reward) -> int:
    """As it is paid."""
    return more(reward.gold * progress.terms.gold // 100, company, "loot")


def cards_with(progress: Progress, company: Company, new: tuple[str, ...]) -> tuple[str, ...]:
    """In a full hold a new card takes the place of the lowest."""
    cards, kinds = list(company.ship.cards), progress.story.armoury.cards
    for card in (one for one in new if one not in cards):
        if len(cards) >= HOLD:
            cards.remove(min(cards, key=lambda one: kinds[one].level))
        cards.append(card)
    return tuple(cards)


def give(play: Play, fight: Fight | None, reward: Reward, side: int) -> None:
    state, progress, company = play.state, play.progress, play.state.companies[side]
    data, gold = progress.story.ground_data, gold_of(progress, company, reward)
    play.earn(side, gold)
    # A trigger fires again at each attempt on its battle, but a person joins only once.
    known = {member.character.name for member in company.party} | {one.name for one in company.fallen}
    names = [
        enlist(data, company, one)
        for one in reward.recruits
        if one.name not in known and (one.name or len(company.party) < LARGEST_COMPANY)
    ]
    for gear in reward.gear:
        company.party = with_gift(data, company.party, gear)
    vessels = vessels_of(register_of(state.models), reward.fleet)
    company.fleet += vessels
    if fight and state.board:  # the fleet will be whatever leaves this battle
        play.tell(Reinforced(tuple(arrive_in_orbit(board_state(state), PLAYER, vessels))), side)
    company.relics += reward.relics
    company.captain = reward.captain or company.captain
    _refit(progress, company, reward)
    company.party = tuple(_tended(data, member, reward) for member in company.party)
    if reward.heal:
        company.fleet = tuple(replace(vessel, hull=100, salvos_spent=()) for vessel in company.fleet)
    progress.passage = replace(progress.passage, lead=progress.passage.lead + reward.days)
    besides = replace(reward, gold=0, recruits=(), fleet={}, gear=(), heal=False)
    play.tell(
        Rewarded(gold, tuple(names), reward.fleet, reward.gear, None if besides == Reward() else besides),
        side,
    )


def take(play: Play, toll: Toll, side: int, purse: int) -> None:
    """Nothing but `hero` kills, and nothing sinks."""
    progress, company = play.progress, play.state.companies[side]
    data, gold, lost = progress.story.ground_data, min(purse, toll.gold), ""
    play.earn(side, -gold)
    company.party = tuple(_hurt(data, member, toll.wounds) for member in company.party)
    company.damage = min(company.ship.durability - 1, company.damage + toll.hull)
    company.fleet = tuple(replace(one, hull=max(1, one.hull - toll.fleet)) for one in company.fleet)
    # Those on a field are known by their places in the party, which must stay as they are.
    ashore = play.state.fight is not None and not play.state.fight.settled
    mortal = [member for member in company.party if not member.essential]
    if toll.hero and mortal and company.party[1:] and not ashore:
        victim = play.state.dice.pick(mortal)
        company.party = tuple(member for member in company.party if member is not victim)
        company.fallen, lost = (*company.fallen, victim.character), victim.character.name
    progress.passage = replace(progress.passage, lead=progress.passage.lead - toll.days)
    play.tell(Tolled(replace(toll, gold=gold), lost), side)


def _refit(progress: Progress, company: Company, reward: Reward) -> None:
    ship = company.ship = reward.ship or company.ship
    cards = cards_with(progress, company, reward.cards)
    company.ship = replace(ship, cards=cards, durability=ship.durability + reward.timbers)
    company.damage = 0 if reward.ship else max(0, company.damage - reward.hull)


def _tended(data: Catalogue, member: Member, reward: Reward) -> Member:
    hero = replace(member.character, experience=member.character.experience + reward.experience)
    mended = member.wounds if reward.heal else build_of(data, hero).hp * reward.mend // 100
    return replace(member, character=hero).mended(mended)


def _hurt(data: Catalogue, member: Member, percent: int) -> Member:
    whole = build_of(data, member.character).hp
    return replace(member, wounds=min(whole - 1, member.wounds + whole * percent // 100))
