"""What would make a campaign, read from a file, an impossible one."""

from collections.abc import Iterator

from game.rules.campaign.company import Company
from game.rules.campaign.nesting import battle_pending, board_state, chart_state, duel_state, field_state
from game.rules.campaign.outfitting import NO_TRINKET
from game.rules.campaign.play import sides_of
from game.rules.campaign.script import PLAYER
from game.rules.campaign.town_fields import FIELDS
from game.rules.campaign.war import Fight, State
from game.rules.core.contract import Outcome
from game.rules.duel import theatre as duel_rules
from game.rules.fleet import theatre as fleet_rules
from game.rules.fleet.register import register_of
from game.rules.ground import theatre as ground_rules
from game.rules.ground.rewards import armours_for, weapons_for
from game.rules.ground.unit import build_of
from game.rules.sea import theatre as sea_rules
from game.rules.sea.scenario import FEWEST_FACTIONS, MOST_FACTIONS


def flaws(state: State) -> Iterator[str]:
    """Each check may rely on those before it, so only the first flaw is sure to be found."""
    yield from _story_flaws(state)
    yield from _progress_flaws(state)
    for side, company in state.companies.items():
        yield from (f"the company of side {side} {flaw}" for flaw in _company_flaws(state, company))
    if state.world:
        yield from sea_rules.flaws(chart_state(state))
    if bool(state.fight) != bool(state.field) + bool(state.board) + bool(state.bout):
        yield "it has a battle without terms, or terms without one battle"
    if state.field:
        yield from ground_rules.flaws(field_state(state))
    if state.board:
        yield from fleet_rules.flaws(board_state(state))
    if state.bout:
        yield from duel_rules.flaws(duel_state(state))
    if state.fight:
        yield from _fight_flaws(state, state.fight)


def _story_flaws(state: State) -> Iterator[str]:
    story, charts = state.progress.story, state.charts
    script, chapters = story.script, story.script.chapters.values()
    battles = [name for one in chapters for name in (*one.opening, *one.win, one.orbit, *one.closing)]
    battles += [site.battle for marks in story.landmarks.values() for site in marks.sites]
    battles += [stop.battle for crossing in story.crossings.values() for stop in crossing.stops]
    if {name for name, one in script.chapters.items() if one.route} != set(story.crossings):
        yield "its generated seas are not those of its chapters"
    for crossing in story.crossings.values():
        ways = {number for stop in crossing.stops for number in stop.onward}
        if (
            not crossing.stops
            or crossing.sea not in script.seas
            or not ways <= set(range(len(crossing.stops)))
        ):
            yield "it has a sea without stops, or with ways that lead nowhere"
    fields = [name for marks in story.landmarks.values() for site in marks.sites for name in site.fields]
    if any(
        len(site.fields) not in (0, len(FIELDS)) for marks in story.landmarks.values() for site in marks.sites
    ):
        yield "a town has some of its fields, but not all"
    if not FEWEST_FACTIONS <= story.factions <= MOST_FACTIONS:
        yield f"it has {story.factions} factions"
    for names, known in (
        (battles, set(script.battles)),
        ([plan.map for plan in script.battles.values()], {*story.grounds, *story.boards}),
        ([*fields, *([state.fight.field] if state.fight else ())], set(story.grounds)),
        ([plan.rival for plan in script.battles.values()], set(story.armoury.rivals)),
        ([chapter.chart for chapter in chapters], set(charts)),
        ([chapter.next for chapter in chapters], set(script.chapters)),
    ):
        yield from (
            f'the story names "{name}" without having it' for name in names if name and name not in known
        )


def _progress_flaws(state: State) -> Iterator[str]:
    progress, script, sides = state.progress, state.progress.script, sides_of(state)
    if progress.difficulty not in script.difficulties:
        yield f'its difficulty "{progress.difficulty}" is not in the story'
    if not {progress.chapter_id, progress.sequel or progress.chapter_id} <= set(script.chapters):
        yield "it is in, or bound for, a chapter that is not in the story"
    if not {*progress.queue, *progress.goals, *progress.won, *progress.damage} <= set(script.battles):
        yield "it names a battle that is not in the story"
    named = {*state.companies, *(page.side for page in progress.pages), progress.orbit.holder or PLAYER}
    if PLAYER not in state.companies or not named <= set(sides):
        yield "it names a side that is not in the game"
    if progress.stage == "route" and not (
        progress.crossing and set(progress.passage.track) <= set(range(len(progress.crossing.stops)))
    ):
        yield "the company is at a stop that is not in its sea"
    if any((page.kind == "choice") != bool(page.choice and page.choice.answers) for page in progress.pages):
        yield "it has a choice without answers"
    if not (
        progress.pages
        or progress.outcome
        or progress.camp
        or state.fight
        or progress.stage == "route"
        or (state.world and progress.stage == "chart" and not state.world.outcome)
    ):
        yield "there is nothing to play"


def _company_flaws(state: State, company: Company) -> Iterator[str]:
    data, models = state.progress.story.ground_data, register_of(state.models).models
    if company.gold < 0 or company.faction not in state.models.factions:
        yield "has debts, or no faction"
    script, ship = state.progress.script, company.ship
    if not set(company.relics) <= set(script.relics) or company.captain not in ("", *script.captains):
        yield "has a relic or a captain that is not in the story"
    if not 0 <= company.damage <= ship.durability or not set(ship.cards) <= set(
        state.progress.story.armoury.cards
    ):
        yield "has a ship with impossible damage or cards"
    for member in company.party:
        hero, kind = member.character, data.heroes.get(member.character.kind)
        if (
            not kind
            or hero.weapon not in weapons_for(data, hero)
            or hero.armour not in armours_for(data, hero)
            or hero.trinket not in (*data.trinkets, NO_TRINKET)
            or not set(hero.perks) <= data.perks.keys()
        ):
            yield f"has {hero.name}, whose class or gear is not in the data"
        elif hero.level < 1 or not 0 <= member.injury <= member.wounds < build_of(data, hero).hp:
            yield f"has {hero.name} at level {hero.level} with {member.wounds} wounds"
    for vessel in company.fleet:
        listing = models.get(vessel.model)
        if not listing or not 1 <= vessel.craft <= listing.rules.group or not 1 <= vessel.hull <= 100:
            yield f'has {vessel.craft} of "{vessel.model}", with {vessel.hull}% of a hull'


def _fight_flaws(state: State, fight: Fight) -> Iterator[str]:
    progress, attacker = state.progress, state.companies.get(fight.sides[0])
    if (
        fight.battle not in progress.script.battles
        or not attacker
        or not set(fight.sides) <= set(sides_of(state))
    ):
        yield "its battle is not in the story, or not between its sides"
    elif not fight.settled and not set(fight.party) <= set(range(len(attacker.party))):
        yield "someone is on the field who is not in the party"
    if fight.settled != isinstance(battle_pending(state), Outcome) and not progress.outcome:
        yield "its battle is over and not reckoned up, or the other way round"
    if fight.cause != "story" and not state.world:
        yield "its battle was reached from no chart"
