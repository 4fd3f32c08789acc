"""A hint on a campaign's chart, where it is about the company and not the ships."""

from game.rules.campaign import commands as order
from game.rules.campaign.war import View
from game.rules.ground.rewards import gear_names
from game.scenes.hint import Preview, plain_order
from game.words import tr


def preview(war: View, command: order.Command) -> Preview:
    return Preview(
        _sortie(war, command) or _purchase(war, command) or plain_order(command),
        getattr(command, "cell", None),
    )


def _sortie(war: View, command: order.Command) -> str:
    match command:
        case order.Land():
            title = tr(war.progress.plan(command.battle).title)
            return tr("Land the party: {battle}.", battle=title) if title else tr("Land the party.")
        case order.Lift():
            return tr("Send the fleet up the sky lift.")
        case order.Scan():
            return tr("Scan the cell shown from orbit.")
        case order.OrbitalStrike():
            return tr("Strike the cell shown from orbit.")
    return ""


def _purchase(war: View, command: order.Command) -> str:
    data, models, company = war.progress.story.ground_data, war.register.models, war.company
    if not company:
        return ""
    name = ""
    if isinstance(command, order.Equip | order.LevelUp | order.Heal):
        name = tr(company.party[command.member].character.name)
    elif isinstance(command, order.Repair | order.Rearm):
        name = tr(models[company.fleet[command.vessel].model].name)
    match command:
        case order.Hire():
            return tr("Open the company, and hire: {kind}.", kind=tr(data.heroes[command.kind].name))
        case order.Equip() if gear := gear_names(data).get(command.gear):
            return tr("Open the company, and give {name}: {gain}.", name=name, gain=tr(gear))
        case order.LevelUp():
            return tr(
                "Open the company, and give {name}: {gain}.",
                name=name,
                gain=tr(data.perks[command.perk].name),
            )
        case order.Heal():
            return tr("Open the company, and heal {name}.", name=name)
        case order.Commission():
            return tr("Open the company, and commission: {model}.", model=tr(models[command.model].name))
        case order.Repair():
            return tr("Open the company, and repair {name}.", name=name)
        case order.Rearm():
            return tr("Open the company, and rearm {name}.", name=name)
    return ""
