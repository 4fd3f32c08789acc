"""What the dice find for a company: a relic, a card, gear or a hero, and a victory's choice of rewards."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar, assert_never

from game.rules.campaign.advantages import edge
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.company import LARGEST_COMPANY
from game.rules.campaign.cues import MOST_ANSWERS, Answer, Choice, Effect, Find, Lot, Recruit, Reward, Spoils
from game.rules.campaign.voyage import Prize
from game.rules.core.dice import Dice
from game.rules.duel.cards import ship_cards
from game.rules.ground.rewards import suits
from game.words import tr_later

T = TypeVar("T")
_Lot = TypeVar("_Lot", bound=Lot)

_TRIES = 4
"""At an offer of one kind that is unlike those already made."""


def drawn(dice: Dice, things: Sequence[T], weights: Sequence[int]) -> T:
    roll = dice.roll(1, sum(weights))
    return next(thing for thing, reached in zip(things, accumulate(weights), strict=True) if roll <= reached)


def open_lots(now: Circumstances, lots: Iterable[_Lot]) -> list[_Lot]:
    return [one for one in lots if now.meet(one.conditions)]


def found(now: Circumstances, find: Find, dice: Dice, already: Sequence[Effect] = ()) -> list[Effect]:
    """Something that the company lacks and can use, if there is such a thing."""
    weights = [(one, weight) for one, weight in _findable(now, find) if weight and one not in already]
    return [drawn(dice, [one for one, _ in weights], [weight for _, weight in weights])] if weights else []


def spoils(now: Circumstances, effect: Spoils, dice: Dice) -> list[Effect]:
    """One offer of each prize. Where a prize has run out, another stands in."""
    prizes, answers = now.progress.script.prizes, list[Answer]()
    count = min(MOST_ANSWERS, max(1, len(effect.prizes) + edge(now.company, "offers")))
    for place in range(count):
        for name in (*effect.prizes[place : place + 1] * _TRIES, *dice.shuffled(prizes)):
            if answer := _offer(now, prizes[name], dice, answers):
                answers.append(answer)
                break
    return [Choice(title=tr_later("Choose a reward"), answers=tuple(answers))] if answers else []


def _offer(now: Circumstances, prize: Prize, dice: Dice, others: list[Answer]) -> Answer | None:
    """With its finds made, so that the player sees what is on offer."""
    lots = [one for one in open_lots(now, prize.offers) if all(one.then != two.then for two in others)]
    if not lots:
        return None
    lot, offer = drawn(dice, lots, [one.weight for one in lots]), list[Effect]()
    taken = [effect for other in others for effect in other.then]
    for effect in lot.then:
        if not (made := found(now, effect, dice, [*taken, *offer]) if isinstance(effect, Find) else [effect]):
            return None
        offer += made
    return Answer(text=lot.name or prize.name, then=tuple(offer)) if offer else None


def _findable(now: Circumstances, find: Find) -> list[tuple[Reward, int]]:
    story, company = now.progress.story, now.company
    data, heroes = story.ground_data, [member.character for member in company.party]
    match find.what:
        case "relic":
            return [
                (Reward(relics=(name,)), relic.weight)
                for name, relic in story.script.relics.items()
                if name not in company.relics and now.meet(relic.conditions)
            ]
        case "card":
            cards = [one for one in ship_cards(story.armoury) if one not in company.ship.cards]
            return [(Reward(cards=(one,)), story.armoury.cards[one].level ** 2) for one in cards]
        case "gear":
            owned = {name for hero in heroes for name in (*hero.finds, hero.trinket)}
            gear = [*data.trinkets, *(name for name, weapon in data.weapons.items() if weapon.rare)]
            useful = [
                one for one in gear if one not in owned and any(suits(data, hero, one) for hero in heroes)
            ]
            return [(Reward(gear=(one,)), 1) for one in useful]
        case "hero":
            level, kinds = (
                max(1, sum(one.level for one in heroes) // max(1, len(heroes))),
                {h.kind for h in heroes},
            )
            room = len(heroes) < LARGEST_COMPANY
            return [
                (Reward(recruits=(Recruit(kind=kind, level=level),)), room * (1 if kind in kinds else 4))
                for kind in data.heroes
            ]
        case _:
            assert_never(find.what)
