"""Whether a rack fires at once, locks or waits, and at whom: whichever makes most of its salvos."""

from msgspec import structs

from game.ai.fleet.harm import harm
from game.ai.fleet.screening import Screens
from game.ai.fleet.survey import Piece, Survey
from game.rules.fleet.combat.gunnery import aim, interception_chance, salvos_left
from game.rules.fleet.commands import Shot
from game.rules.fleet.register import ListedWeapon
from game.rules.fleet.score import score, winning_score

_SCREENING = 0.6
"""The chance that the best enemy squadron is there to meet a salvo that it has seen coming."""
_PINNED = 0.9
"""What a lock keeps of its worth for each turn in which the ship must stay where it is."""
_SPARED = 0.6
"""The share of the fire that a target still draws, once the fleet knows that a salvo is coming for it."""
_SLIPPING = 0.65
"""The same for a lock by small craft, or on them."""
_LATER = 0.7
"""The chance of having so good a target in a later turn."""
_PATIENCE = 0.88
"""What damage keeps of its worth for each round that it comes later."""


def salvo_choices(
    survey: Survey, screens: Screens, piece: Piece, weapon: ListedWeapon, struck: dict[Piece, float]
) -> dict[Shot, float]:
    """Each shot with what it gains over keeping the salvo. `struck` is what this turn's guns will do."""
    view, locks, unit = survey.view, survey.profile.locks, piece.unit
    rounds = _rounds_left(survey)
    lasting = piece.lasting() * _PATIENCE
    fewer, kept = _rack_worths(survey, piece, weapon, lasting, rounds)
    choices = {}
    for target in survey.enemies:
        if (distance := survey.lanes.distances[piece.square][target.square]) > 1:
            continue
        aimed = aim(view, unit, weapon, target.unit)
        coming = sum(one.credits for one in screens.strikes if one.target is target) / target.appeal
        spoken_for = struck.get(target, 0) + coming / 2
        through = screens.past_interceptors(target) * screens.past_held_fire(target)
        now = (
            screens.impact(aimed, target, spoken_for)
            * through
            * _past_squadrons(survey, target, waiting=True)
        )
        choices[Shot(unit.id, weapon.slot, target.unit.id)] = now + lasting * (fewer - kept)
        if locks and (turns := distance + 1) <= rounds:
            later = screens.impact(
                structs.replace(aimed, locked=True), target, spoken_for + _SPARED * target.pressure / 2
            )
            later *= _past_squadrons(survey, target) * (1 - survey.tuning.held_fire_chance / 100 * _SCREENING)
            later *= (lasting * target.lasting(_SPARED)) ** turns * _PINNED ** (turns - 1)
            # Small craft slip a lock by docking, and are of little use while they hold one.
            later *= 1 if piece.ship and target.ship else _SLIPPING**turns
            later *= survey.profile.faith_in_locks
            choices[Shot(unit.id, weapon.slot, target.unit.id, lock=True)] = (
                later + lasting ** (turns + 1) * fewer - lasting * kept
            )
    return choices


def _rounds_left(survey: Survey) -> int:
    """After this one, until the round limit, or until the leader reaches the winning score at its pace."""
    view = survey.view
    rounds, leading = (
        view.battle.scenario.round_limit - view.battle.round,
        max(score(view, side).total for side in view.battle.factions),
    )
    if (needed := winning_score(view)) and leading:
        return min(rounds, max(0, int((needed - leading) * max(1, view.battle.round - 2) / leading)))
    return rounds


def _past_squadrons(survey: Survey, target: Piece, waiting: bool = False) -> float:
    """The share that gets past the squadrons that could still come to intercept: now, or in a later round."""
    distances = survey.lanes.distances[target.square]
    squadrons = (
        one
        for one in survey.enemies
        if one.fighter and not one.scattered and distances[one.square] <= one.moves
    )
    chances = [interception_chance(survey.view, one.unit) for one in squadrons if one.waiting or not waiting]
    return 1 - _SCREENING * max(chances, default=0) / 100


def _rack_worths(
    survey: Survey, piece: Piece, weapon: ListedWeapon, lasting: float, rounds: int
) -> tuple[float, float]:
    """What the rack will be worth from the next turn on: with one salvo fewer, and as it is."""
    at_once = locked = 0.0
    for target in survey.enemies:
        blow = harm(survey.tuning, piece.listing, target.listing, 1, survey.tuning.fire.crossfire_chance // 2)
        at_once = max(at_once, min(blow.salvo * piece.craft, target.left))
        locked = max(locked, min(blow.locked * piece.craft, target.left) * survey.profile.locks)
    through = _LATER * (1 - _SCREENING / 2)
    worths, goes_on = [0.0], min(lasting, _PATIENCE * _PINNED)
    for _ in range(min(rounds, salvos_left(piece.unit, weapon))):
        by_lock = goes_on**2 * (locked * through * _PINNED**2 + goes_on * worths[-1]) * (rounds > 2)
        worths.append(max(at_once * through + goes_on * worths[-1], by_lock))
    spare = salvos_left(piece.unit, weapon) > rounds
    return worths[-1 if spare else -2], worths[-1]
