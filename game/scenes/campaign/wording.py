"""A campaign's refusals, news and endings in the player's words."""

from collections.abc import Mapping

from game.rules.campaign import events as ev
from game.rules.campaign.legality import REFUSALS
from game.rules.campaign.war import View
from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.refusal import Refusal
from game.scenes.fleet import wording as fleet
from game.scenes.ground import wording as ground
from game.scenes.sea import wording as sea
from game.ui.theme import side_name
from game.words import tr, tr_later

_STORY_LOST = {
    "setbacks": tr_later("One battle too many was lost."),
    "concession": tr_later("The war was given up."),
    ROUND_LIMIT: tr_later("Time ran out."),
    "last_afloat": tr_later("No ship and no town was left."),
}
_CONQUERED = {
    "capitals": tr_later("{faction} holds every capital."),
    "gold": tr_later("{faction} has amassed the fortune."),
    "slay": tr_later("{faction} has slain the quarry."),
    ROUND_LIMIT: tr_later("{faction} leads on points."),
}


def refused(why: Refusal | None) -> str:
    """What is not the campaign's own is the chart's: battles word their own refusals."""
    if why and why.code in REFUSALS:
        return tr(REFUSALS[why.code], **why.details)
    return sea.refused(why)


def faction(war: View, side: int) -> str:
    return tr(war.chart.world.factions[side].name) if war.chart and side else side_name(side)


def craft(war: View, counts: Mapping[str, int]) -> list[str]:
    return [fleet.called(war.register.models[model], count) for model, count in counts.items()]


def news(war: View, event: ev.Event) -> str:
    match event:
        case ev.ObjectiveSet():
            return tr("New objective: {text}", text=tr(event.text))
        case ev.Reinforced():
            return tr("Reinforcements have arrived.")
        case ev.OrbitTaken():
            return tr("{faction} holds orbit.", faction=faction(war, event.side))
        case ev.Rewarded():
            gold = [tr("{gold} gold", gold=event.gold)] if event.gold else []
            gains = [*gold, *map(tr, event.recruits), *craft(war, event.fleet)]
            return tr("You gain: {gains}", gains=", ".join(gains)) if gains else ""
    return ""


def objective(war: View) -> str:
    """Of the battle."""
    if war.scene.objective:
        return tr(war.scene.objective)
    if war.field:
        return ground.objective(war.field.battle.scenario, war.field.side)
    return tr("Destroy their fleet, or lead on score at the end")


def battle_ending(war: View) -> str:
    if war.field and (outcome := war.field.battle.outcome):
        own = outcome.reason in ("rout", "concession", ROUND_LIMIT, war.field.battle.scenario.objective)
        return ground.ending(war.field.battle, outcome) if own else ""
    if war.board and (outcome := war.board.battle.outcome):
        return fleet.ending(outcome)
    return ""


def verdict(war: View, outcome: Outcome, people: list[int]) -> str:
    if outcome.winner is None:
        return tr("A draw")
    if len(people) > 1:
        return tr("{side} wins", side=faction(war, outcome.winner))
    return tr("Victory") if outcome.winner == war.side else tr("Defeat")


def ending(war: View, outcome: Outcome) -> str:
    """Why the whole war ended."""
    if not war.progress.story.conquest:
        lost = _STORY_LOST.get(outcome.reason, tr_later("The war is lost."))
        return tr("The war is won.") if outcome.winner == war.side else tr(lost)
    if outcome.winner is None:
        return tr("Nobody has the upper hand.")
    how = _CONQUERED.get(outcome.reason, tr_later("{faction} is the last afloat."))
    return tr(how, faction=faction(war, outcome.winner))
