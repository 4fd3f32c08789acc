"""What a campaign's sides are called, unless their players have chosen."""

from game.rules.campaign.script import FOE
from game.rules.campaign.war import View
from game.rules.core.contract import WILD
from game.scenes.fleet import side_names as fleet
from game.scenes.ground import side_names as ground
from game.words import tr


def side_names(war: View) -> dict[int, str]:
    """By the numbers that they have on the chart."""
    if war.chart:
        return {side: tr(one.name) for side, one in enumerate(war.chart.world.factions) if side != WILD}
    return dict(enumerate(map(tr, war.progress.script.sides), 1))


def in_battle(war: View) -> dict[int, str]:
    """By the numbers that they have in the battle, where whoever lands is the first."""
    if not (fight := war.fight):
        return {}
    names = fleet.side_names(war.board) if war.board else {}
    if war.field:
        names = ground.side_names(war.field.battle.scenario)
    names |= {fight.inner(side): name for side, name in side_names(war).items() if side in fight.sides}
    if war.field:
        names |= {side: tr(name) for side, name in war.field.battle.scenario.side_names.items()}
    if enemy := war.progress.plan(fight.battle).enemy:
        names[FOE] = tr(enemy)
    return names
