"""The gauntlet in words."""

from game.ai.policy import LEVEL_NAMES
from game.rules.gauntlet.catalogue import GauntletSkill
from game.rules.gauntlet.run import PLAYER, Encounter, Ending, View
from game.rules.gauntlet.ship import ending_of
from game.scenes.duel.colour_names import colour_name
from game.words import tr, tr_later, tr_n

ENDINGS: dict[Ending, str] = {
    "cleared": tr_later("Cleared"),
    "sunk": tr_later("Sunk"),
    "driven_off": tr_later("Driven off"),
}


def progress(view: View) -> str:
    return tr("Foe {number} of {foes}", number=view.run.number, foes=len(view.run.road))


def chances_left(view: View) -> int:
    return view.gauntlet.tuning.defeats - view.run.defeats


def chances(view: View) -> str:
    return tr_n("{n} chance left", "{n} chances left", chances_left(view))


def about_foe(view: View, foe: Encounter) -> str:
    one, level = foe.entrant.combatant, tr(LEVEL_NAMES[view.gauntlet.stages[foe.stage].ai])
    kind = tr("Sea monster") if one.face_up else tr("{level} AI", level=level)
    return tr("{kind}, leads first", kind=kind) if one.ambushes else kind


def skill_effects(view: View, skill: GauntletSkill) -> str:
    types = view.catalogue.types
    named = [*(tr(types[one].name) for one in skill.types if one in types), *map(colour_name, skill.colours)]
    cards = tr("{kinds} cards", kinds=", ".join(named)) if named else tr("All cards")
    parts = (
        (skill.levels, tr("{cards}: Lv +{n}", cards=cards, n=skill.levels)),
        (skill.power, tr("Power +{n}", n=skill.power)),
        (skill.armour, tr("Armour +{n}", n=skill.armour)),
        (skill.durability, tr("Hull +{n}", n=skill.durability)),
        (skill.mends, tr("Each victory mends {n}", n=skill.mends)),
    )
    return ", ".join(words for amount, words in parts if amount)


def spoils(view: View) -> list[str]:
    """For the report of the duel that has just ended."""
    if ending_of(view):
        return [last_words(view)]
    if view.duel and view.duel.standing(PLAYER) > 0:
        figures = {"beaten": view.run.beaten, "foes": len(view.run.road)}
        return [tr("{beaten} of {foes} beaten. A reward awaits.", **figures)]
    return [tr("The way is still barred: {chances}.", chances=chances(view))]


def last_words(view: View) -> str:
    foe = tr(view.run.ahead.entrant.combatant.name)
    match ending_of(view):
        case "cleared":
            return tr("{foe} is beaten, and the gauntlet is run.", foe=foe)
        case "sunk":
            return tr("{foe} has sunk your ship.", foe=foe)
    return tr("{foe} has taken your last chance.", foe=foe)
