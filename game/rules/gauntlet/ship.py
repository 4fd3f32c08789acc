"""The player's ship as it fights: the captain's own, with its wear, its prizes and its skills."""

from msgspec.structs import replace

from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Rival
from game.rules.duel.quick import Entrant, combatant_of, raised_card
from game.rules.gauntlet.catalogue import GauntletSkill
from game.rules.gauntlet.run import PLAYER, Ending, Flagship, State, Stowed, View


def skills_of(game: State | View, ship: Flagship) -> list[GauntletSkill]:
    return [game.gauntlet.skills[skill] for skill in ship.skills]


def full_durability(game: State | View, ship: Flagship) -> int:
    return _captain(game, ship).durability


def fitted_card(game: State | View, ship: Flagship, stowed: Stowed) -> Card:
    """As it is aboard this ship, or would be."""
    card = raised_card(game.catalogue, _captain(game, ship), stowed.kind)
    taught = sum(skill.levels_for(card.type, card.colour) for skill in skills_of(game, ship))
    level = replace(
        card.level, skills=card.level.skills + taught, equipment=card.level.equipment + stowed.levels
    )
    return replace(card, level=level, durability=stowed.durability)


def fitted(game: State | View, ship: Flagship) -> Entrant:
    captain = combatant_of(game.catalogue, _captain(game, ship), PLAYER)
    combatant = replace(captain, durability=captain.full_durability - ship.damage)
    return Entrant(combatant, tuple(fitted_card(game, ship, stowed) for stowed in ship.hold))


def ending_of(game: State | View) -> Ending | None:
    run = game.run
    if run.beaten == len(run.road):
        return "cleared"
    if run.ship.damage >= full_durability(game, run.ship):
        return "sunk"
    return "driven_off" if run.defeats >= game.gauntlet.tuning.defeats else None


def _captain(game: State | View, ship: Flagship) -> Rival:
    rival, skills = game.catalogue.rivals[ship.captain], skills_of(game, ship)
    timbers = game.gauntlet.tuning.extra_durability + sum(skill.durability for skill in skills)
    return replace(
        rival,
        durability=rival.durability + timbers,
        power=rival.power + sum(skill.power for skill in skills),
        armour=rival.armour + sum(skill.armour for skill in skills),
    )
