"""What effects are worth to a company as it stands, in gold."""

from collections.abc import Iterable

from game.rules.campaign import cues
from game.rules.campaign.advantages import hull_percent
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.company import HOLD
from game.rules.campaign.cues import Answer, Edge, Effect
from game.rules.campaign.sites import most_ashore
from game.rules.campaign.spoils import open_lots
from game.rules.campaign.voyage import Relic
from game.rules.ground.unit import build_of

DAY = 45
_HERO, _RESERVE, _SPARE_HERO = 260, 110, 40
_FINDS = {"relic": 150, "gear": 70, "card": 35}
_EDGES: dict[Edge, float] = {
    "salvos": 110, "shells": 45, "weaken": 14, "card_levels": 45, "power": 8, "armour": 12, "sabotage": 1.5,
    "command_points": 12, "jamming": 2.5, "loot": 3, "discount": 2.5, "offers": 60,
}  # fmt: skip
"""For each point, until the end."""
_LASTING = {"end": 1, "chapter": 0.45, "battle": 0.2}
_TIMES_A_MOMENT = 3
_LEVEL, _PERCENT_OF_FORCES = 130, 9
"""Of the enemy's, in one battle."""
_BATTLES_A_CHAPTER = 2
_ALLY = 110
_BATTLE = 40
"""The risk of one."""


def worth_of_answer(now: Circumstances, answer: Answer) -> float:
    return worth_of(now, answer.then) - answer.price


def worth_of(now: Circumstances, effects: Iterable[Effect]) -> float:
    return sum(_worth(now, effect) for effect in effects)


def health(now: Circumstances) -> float:
    """The share of its hit points that the party has."""
    data, party = now.progress.story.ground_data, now.company.party
    whole = sum(build_of(data, member.character).hp for member in party)
    return 1 - sum(member.wounds for member in party) / max(1, whole)


def _worth(now: Circumstances, effect: Effect) -> float:
    match effect:
        case cues.Reward():
            return _of_reward(now, effect)
        case cues.Toll():
            return -_of_toll(now, effect)
        case cues.Advantage():
            return _EDGES[effect.what] * effect.by * _LASTING[effect.until] / (3 if effect.cards else 1)
        case cues.Strengthen():
            battles = 1 if effect.battle else _BATTLES_A_CHAPTER
            return -battles * (effect.levels * _LEVEL + effect.forces * _PERCENT_OF_FORCES)
        case cues.Branch():
            return worth_of(now, effect.then if now.meet(effect.conditions) else effect.otherwise)
        case cues.Draw():
            lots = open_lots(now, effect.lots)
            return sum(one.weight * worth_of(now, one.then) for one in lots) / max(
                1, sum(one.weight for one in lots)
            )
        case cues.Choice():
            return max(worth_of_answer(now, one) for one in effect.answers if now.meet(one.conditions))
        case cues.Reinforce():
            return _ALLY * sum(one.count if one.side == now.side else -one.count for one in effect.units)
        case cues.NewObjective():
            added = (one for one in effect.win if one not in now.progress.goals)
            return worth_of(now, [cues.Battle(battle=one) for one in added])
        case cues.Find():
            return _FINDS.get(effect.what) or _of_a_hero(now)
        case cues.Spoils():
            return _FINDS["gear"]
        case cues.Battle():
            risk = _BATTLE * 100 / max(10, hull_percent(now.company))
            plan = now.progress.plan(effect.battle)
            return worth_of(now, [one for one in plan.reward if not isinstance(one, cues.Battle)]) / 2 - risk
    return -1000 * isinstance(effect, cues.Lose)


def _of_reward(now: Circumstances, reward: cues.Reward) -> float:
    company, story = now.company, now.progress.story
    wounds, heroes = sum(member.wounds for member in company.party), len(company.party)
    mended = 1 if reward.heal else min(1, reward.mend / 100 / max(0.01, 1 - health(now)))
    cards = sum(story.armoury.cards[one].level for one in reward.cards) * (
        18 if len(company.ship.cards) < HOLD else 8
    )
    return (
        reward.gold
        + 1.3 * wounds * mended
        + len(reward.recruits) * _of_a_hero(now)
        + len(reward.gear) * _FINDS["gear"]
        + sum(_of_relic(now, story.script.relics[one]) for one in reward.relics if one not in company.relics)
        + 45 * sum(min(count, 2) for count in reward.fleet.values())
        + 0.35 * reward.experience * heroes
        + cards
        + min(reward.hull, company.damage) * _of_hull(now)
        + 9 * reward.timbers
        + DAY * reward.days
    )


def _of_toll(now: Circumstances, toll: cues.Toll) -> float:
    caught = toll.days > now.progress.passage.lead
    return (
        min(now.gold, toll.gold)
        + 0.8 * toll.wounds * len(now.company.party) / max(0.3, health(now))
        + 0.3 * toll.fleet * len(now.company.fleet)
        + toll.hull * _of_hull(now)
        + DAY * (toll.days + 2 * caught)
        + toll.hero * _HERO
    )


def _of_relic(now: Circumstances, relic: Relic) -> float:
    repeated = sum(worth_of(now, trigger.then) for trigger in relic.triggers) * _TIMES_A_MOMENT
    return max(
        _FINDS["gear"],
        worth_of(now, relic.then) + repeated + _FINDS["relic"] * bool(relic.traits or relic.pack),
    )


def _of_a_hero(now: Circumstances) -> int:
    spare = len(now.company.party) - most_ashore(now.progress)
    return _HERO if spare < 0 else _RESERVE if not spare and now.progress.crossing else _SPARE_HERO


def _of_hull(now: Circumstances) -> float:
    """A point of it."""
    return 600 / max(20, hull_percent(now.company))
