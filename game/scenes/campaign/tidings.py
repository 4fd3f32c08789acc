"""What has come of an answer, a stop or a battle, from its events."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.rules.campaign import events as ev
from game.rules.campaign.cues import Reward
from game.rules.campaign.war import View
from game.scenes.campaign import consequences, fortune_wording
from game.scenes.campaign.consequence import Consequence
from game.words import tr


def tidings(war: View, events: Iterable[ev.Event], before: View | None = None) -> list[Consequence]:
    """With the view from `before` them, they also tell what a gift displaced, or that it was not needed."""
    return [one for event in events for one in _of(war, event, before)]


def _of(war: View, event: ev.Event, before: View | None) -> Iterator[Consequence]:
    story = war.progress.story
    match event:
        case ev.Rewarded():
            yield from fortune_wording.gold(event.gold)
            heroes = (member.character for member in (war.company.party if war.company else ()))
            for one in (one for one in heroes if one.name in event.recruits):
                yield fortune_wording.hero(story.ground_data, one.name, one.kind, one.level)
            rest = replace(event.besides or Reward(), fleet=event.fleet, gear=event.gear)
            yield from (
                consequences.of_effects(before, [rest]) if before else consequences.in_general(war, [rest])
            )
        case ev.Tolled():
            yield from fortune_wording.gold(-event.toll.gold)
            yield from fortune_wording.harms(
                before.company if before else None, replace(event.toll, hero=False)
            )
            if event.hero:
                yield Consequence(tr("{name} is lost", name=tr(event.hero)), "bad", "skull")
        case ev.AdvantageGained():
            yield from consequences.in_general(war, [event.advantage])
        case ev.EnemyStrengthened():
            yield from consequences.in_general(war, [event.by])
        case ev.RelicActed():
            name = tr(story.script.relics[event.relic].name)
            yield Consequence(tr("{relic} acts", relic=name), "plain", "relic", event.relic)
        case ev.Caught():
            yield Consequence(tr("The pursuit has caught you"), "bad", "war")
        case ev.ObjectiveSet():
            yield Consequence(tr("New objective: {text}", text=tr(event.text)), mark="flags")
        case ev.Reinforced():
            yield Consequence(tr("Reinforcements have arrived"), mark="army")
