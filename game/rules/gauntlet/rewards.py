"""What a victory offers, and what taking one of them does to the ship."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal, refusal
from game.rules.duel.cards import ship_cards
from game.rules.gauntlet.catalogue import GauntletSkill, GauntletStage
from game.rules.gauntlet.commands import Reward, TakeCard, TakeRepair, TakeSkill
from game.rules.gauntlet.run import HOLD, Flagship, Run, State, Stowed, View
from game.rules.gauntlet.ship import full_durability


def with_offers(state: State, beaten: GauntletStage) -> Run:
    """Cards that are not aboard, and skills that are new and of use with those that are."""
    ship, tuning, cards = state.run.ship, state.gauntlet.tuning, state.catalogue.cards
    aboard = [one.kind for one in ship.hold]

    def of_use(skill: GauntletSkill) -> bool:
        return not skill.levels or any(skill.levels_for(cards[one].type, cards[one].colour) for one in aboard)

    kinds = [kind for kind in ship_cards(state.catalogue) if kind not in aboard]
    skills = [key for key, one in state.gauntlet.skills.items() if key not in ship.skills and of_use(one)]
    prizes = tuple(
        Stowed(kind, cards[kind].durability, beaten.prize_levels)
        for kind in _drawn(kinds, tuning.cards_offered, state.dice)
    )
    lessons = _drawn(sorted(skills), tuning.skills_offered, state.dice)
    return replace(state.run, phase="reward", cards_offered=prizes, skills_offered=lessons)


def legal_rewards(run: Run) -> list[Reward]:
    places = range(HOLD) if len(run.ship.hold) >= HOLD else (None,)
    cards = (TakeCard(card.kind, place) for card in run.cards_offered for place in places)
    return [*cards, TakeRepair(), *map(TakeSkill, run.skills_offered)] if run.phase == "reward" else []


def check_reward(run: Run, reward: Reward) -> Refusal | None:
    if run.phase != "reward":
        return refusal("no_reward_due")
    if reward in legal_rewards(run):
        return None
    if isinstance(reward, TakeCard) and any(card.kind == reward.kind for card in run.cards_offered):
        return refusal("name_a_card_to_replace" if len(run.ship.hold) >= HOLD else "hold_not_full")
    return refusal("not_offered")


def rewarded(game: State | View, reward: Reward) -> Flagship:
    """The ship once it has taken this, which is legal."""
    ship = game.run.ship
    match reward:
        case TakeCard(kind, replacing):
            prize = next(card for card in game.run.cards_offered if card.kind == kind)
            at = len(ship.hold) if replacing is None else replacing
            return replace(ship, hold=(*ship.hold[:at], prize, *ship.hold[at + 1 :]))
        case TakeSkill(skill):
            return replace(ship, skills=(*ship.skills, skill))
        case TakeRepair():
            mended = full_durability(game, ship) * game.gauntlet.tuning.repair_percent // 100
            hold = tuple(
                replace(one, durability=game.catalogue.cards[one.kind].durability) for one in ship.hold
            )
            return replace(ship, damage=max(0, ship.damage - mended), hold=hold)


def _drawn(names: Sequence[str], count: int, dice: Dice) -> tuple[str, ...]:
    left = list(names)
    return tuple(left.pop(dice.roll(0, len(left) - 1)) for _ in range(min(count, len(left))))
