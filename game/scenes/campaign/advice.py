"""A hint about a campaign's company, its course or its choices, and not about the ships on a chart."""

from game.rules.campaign import commands as order
from game.rules.campaign.war import View
from game.rules.ground.rewards import gear_names
from game.scenes.hint import Preview, plain_order
from game.scenes.voyage.wording import KINDS, name_of
from game.words import tr


def preview(war: View, command: order.Command) -> Preview:
    return Preview(
        _venture(war, command) or _purchase(war, command) or plain_order(command),
        getattr(command, "cell", None),
    )


def _venture(war: View, command: order.Command) -> str:
    match command:
        case order.Land():
            title = tr(war.progress.plan(command.battle).title)
            return tr("Land the party: {battle}.", battle=title) if title else tr("Land the party.")
        case order.SailTo() if war.progress.crossing:
            stop = war.progress.crossing.stops[command.stop]
            return tr("Sail to {stop} ({kind}).", stop=name_of(stop), kind=tr(KINDS[stop.kind]))
        case order.Choose() if war.page and war.page.choice:
            return tr("Choose: {answer}", answer=tr(war.page.choice.answers[command.answer].text))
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
    if isinstance(command, order.Equip | order.LevelUp | order.Heal | order.Bench):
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
        case order.Bench():
            return tr("Open the company, and bench or call back {name}.", name=name)
        case order.Heal():
            return tr("Open the company, and heal {name}.", name=name)
        case order.Commission():
            return tr("Open the company, and commission: {model}.", model=tr(models[command.model].name))
        case order.Repair():
            return tr("Open the company, and repair {name}.", name=name)
        case order.Rearm():
            return tr("Open the company, and rearm {name}.", name=name)
    return ""
