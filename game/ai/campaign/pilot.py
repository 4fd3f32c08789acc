"""The company between battles where there is no chart: which answer to give, and which stop to sail to."""

from collections.abc import Iterator
from math import pow

from game.ai.campaign.appraisal import DAY, health, worth_of_answer
from game.ai.campaign.shopping import fleet_percent, next_battles, wants
from game.rules.campaign.advantages import hull_percent
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.commands import Bench, Choose, Command, SailTo
from game.rules.campaign.cues import Choice
from game.rules.campaign.legality import check
from game.rules.campaign.passage import Stop
from game.rules.campaign.pursuit import ways_from
from game.rules.campaign.sites import most_ashore
from game.rules.campaign.war import View
from game.rules.core.dice import Dice
from game.rules.ground.unit import build_of

_WHIM = 30
"""In gold. Answers that are about as good as each other are all given now and then."""
_CAUGHT = 220
_LEVELS_IN_A_RECRUIT = 6
_SEEN_AHEAD = 0.85
"""What a stop is worth, for each that comes before it."""


def chosen_answer(view: View, choice: Choice, dice: Dice) -> Choose:
    """Before its first battle a company takes whatever it is given, since those choices are ways to play."""
    now = Circumstances.seen_in(view)
    legal = [Choose(at) for at in range(len(choice.answers)) if not check(view, Choose(at))]
    if view.progress.stage == "opening" and not view.progress.results:
        return dice.pick(legal)
    return max(legal, key=lambda one: worth_of_answer(now, choice.answers[one.answer]) + dice.roll(0, _WHIM))


def route_orders(view: View) -> Iterator[Command]:
    """Perks and gear that cost nothing, who is to go ashore, and then the first stop of the best course."""
    yield from wants(view, next_battles(view))
    yield from _roster(view)
    progress, now = view.progress, Circumstances.seen_in(view)
    assert progress.crossing
    stops = progress.crossing.stops
    worths = [_worth(view, now, stop) for stop in stops]

    def onward(track: tuple[int, ...], lead: int) -> dict[int, float]:
        courses: dict[int, float] = {}
        for number, days in ways_from(progress, track).items():
            if stops[number].kind == "boss":
                courses[number] = -_CAUGHT * (lead < 1)
            elif days <= lead:
                rest = max(onward((*track, number), lead - days).values())
                courses[number] = worths[number] - DAY * days + _SEEN_AHEAD * rest
        return courses

    courses = onward(progress.passage.track, progress.passage.lead)
    yield SailTo(max(courses, key=courses.__getitem__))


def _roster(view: View) -> Iterator[Bench]:
    """Those with the most hit points left for their kind, and the most levels, go ashore."""
    assert view.company
    data, party = view.progress.story.ground_data, view.company.party

    def fitness(place: int) -> float:
        hero = party[place].character
        return (_LEVELS_IN_A_RECRUIT + hero.level) * (1 - party[place].wounds / build_of(data, hero).hp)

    for rank, place in enumerate(sorted(range(len(party)), key=fitness, reverse=True)):
        if party[place].benched != (stays := rank >= most_ashore(view.progress)):
            yield Bench(place, stays)


def _worth(view: View, now: Circumstances, stop: Stop) -> float:
    prize, fitness = 70 + 35 * stop.danger, health(now)
    match stop.kind:
        case "landing":
            experience = 60 + 15 * stop.danger
            ashore = min(len(now.company.party), most_ashore(view.progress))
            return prize + experience - stop.danger**2 * 75 / (fitness**2 * ashore)
        case "duel":
            return prize * 0.6 - stop.danger * 12_000 / pow(max(10, hull_percent(now.company)), 1.5)
        case "orbit":
            return (prize + 80) * min(1, max(0, fleet_percent(view, stop.battle) - 70) / 70) - 40
        case "port":
            return 0.5 * min(now.gold, 400) + 150 * (1 - fitness) + now.company.damage * 5
    return 55
