"""What the sides of a fleet battle are called, unless their players have chosen."""

from game.rules.fleet.battle import View
from game.ui.theme import colour_name
from game.words import tr


def side_names(view: View) -> dict[int, str]:
    """Their factions, with their colours if they have the same one."""
    factions = {side: view.register.factions[key] for side, key in view.battle.factions.items()}
    names = {side: tr(faction.short or faction.name) for side, faction in factions.items()}
    if len(set(names.values())) == len(names):
        return names
    return {
        side: tr("{faction} ({colour})", colour=colour_name(side), faction=name)
        for side, name in names.items()
    }
