"""What a lost battle costs, and how many more a story allows."""

from game.rules.campaign.cues import Strengthen, Toll
from game.rules.campaign.effects import bring_about, end_war
from game.rules.campaign.landing import bleed_garrison
from game.rules.campaign.play import Play
from game.rules.campaign.relics import relics_act
from game.rules.campaign.script import FOE
from game.rules.campaign.war import Fight, Progress
from game.rules.ground.battle import Battle


def defeats_to_spare(progress: Progress, battle: str) -> int:
    """In a battle that must be won. One more loses the war, and below 0 it is lost."""
    spare, attempts = progress.terms.setbacks - progress.setbacks, progress.plan(battle).attempts
    lost = sum(one.battle == battle and not one.won for one in progress.results)
    return min(spare, attempts - 1 - lost) if attempts else spare


def suffer_defeat(play: Play, fight: Fight) -> None:
    """For the side that came. The battle is already among the results."""
    progress, field, side = play.progress, play.state.field, fight.sides[0]
    plan, site = progress.plan(fight.battle), progress.site(fight.battle)
    # In a story, to land, fire and run would otherwise be the cheapest way to weaken a fort.
    if fight.cause == "landing" and site and field and (progress.story.conquest or _fought_out(fight, field)):
        bleed_garrison(play, side, site, field)
    bring_about(play, None, relics_act(play, "defeat", side), side)
    if progress.stage == "route" and not play.state.bout and plan.optional:
        bring_about(play, None, [Toll(days=1)], side)
    if not progress.story.conquest and not plan.optional:
        progress.setbacks += 1
        if defeats_to_spare(progress, fight.battle) < 0:
            end_war(play, FOE, "setbacks")
            return
        progress.camp = fight.cause == "story"
    if (retry := plan.retry).levels or retry.forces:
        harder = Strengthen(battle=fight.battle, levels=retry.levels, forces=retry.forces)
        bring_about(play, None, [harder], side)


def _fought_out(fight: Fight, field: Battle) -> bool:
    return all(unit.fate not in ("fled", "captured") for unit in field.units[: len(fight.party)])
