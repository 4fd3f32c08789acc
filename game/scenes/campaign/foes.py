"""Whom a battle would be against, in a line, by the rules' own numbers."""

from collections.abc import Sequence

from game.rules.campaign.company import Company, Vessel
from game.rules.campaign.duelling import foe_entrant
from game.rules.campaign.forces import defenders
from game.rules.campaign.sites import Landing, landing_party
from game.rules.campaign.sortie import enemy_fleet
from game.rules.campaign.war import Progress
from game.rules.core.dice import Dice
from game.rules.duel.bout import Combatant
from game.rules.fleet.register import Register
from game.words import tr, tr_n


def against(progress: Progress, register: Register, company: Company, battle: str) -> str:
    """Empty if the enemy has yet to buy its fleet."""
    match progress.theatre_of(battle):
        case "duel":
            # The dice deal only the cards that it keeps hidden.
            foe = foe_entrant(progress, company, battle, Dice.seeded(0)).combatant
            facts = [tr(foe.name), *figures(foe)]
        case "ground":
            foes = defenders(progress, battle, Landing(landing_party(progress, company, battle)))
            facts = [tr_n("{n} enemy", "{n} enemies", len(foes)), levels([one.level for one in foes])]
        case _:
            if not (fleet := enemy_fleet(progress, register, company, battle)):
                return ""
            theirs, ours = (format(worth(register, one), ",") for one in (fleet, company.fleet))
            facts = [tr("a fleet worth {theirs}, to your {ours}", theirs=theirs, ours=ours)]
    return tr("Against: {foe}", foe=", ".join(filter(None, facts)))


def levels(found: Sequence[int]) -> str:
    if len(set(found)) > 1:
        return tr("levels {least}–{most}", least=min(found), most=max(found))
    return tr("level {level}", level=found[0]) if found else ""


def figures(one: Combatant) -> tuple[str, ...]:
    return (
        tr("hull {hull}", hull=one.durability),
        tr("power {power}", power=one.power),
        tr("armour {armour}", armour=one.armour),
    )


def worth(register: Register, fleet: Sequence[Vessel]) -> int:
    """What its craft cost, less their damage."""
    return sum(register.models[one.model].price * one.craft * one.hull // 100 for one in fleet)
