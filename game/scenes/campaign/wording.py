"""A campaign's refusals, news and endings in the player's words."""

from collections.abc import Mapping

from game.rules.campaign import events as ev
from game.rules.campaign.cues import Strengthen
from game.rules.campaign.defeats import defeats_to_spare
from game.rules.campaign.script import BattlePlan
from game.rules.campaign.war import View
from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.refusal import Refusal
from game.rules.fleet.score import ON_SCORE, winning_score
from game.rules.ground.rewards import gear_names
from game.scenes.campaign.advantage_wording import strengthening
from game.scenes.campaign.consequences import of_advantage
from game.scenes.campaign.tidings import tidings
from game.scenes.duel import wording as duel
from game.scenes.fleet import wording as fleet
from game.scenes.ground import wording as ground
from game.scenes.parts.refusals import worded
from game.scenes.sea import wording as sea
from game.ui.theme import side_name
from game.words import tr, tr_later, tr_n

REFUSALS = {
    "game_over": tr_later("The war is over."),
    "not_your_turn": tr_later("It is not your turn."),
    "page_unread": tr_later("The story must be read first."),
    "answer_first": tr_later("The question must be answered first."),
    "no_such_answer": tr_later("There is no such answer."),
    "answer_closed": tr_later("That answer is not open to you."),
    "no_way_there": tr_later("No route leads there from here."),
    "pursuit_too_close": tr_later("The pursuit is too close for a day's detour."),
    "not_now": tr_later("That cannot be done here."),
    "no_company": tr_later("This side has no company."),
    "no_lesson": tr_later("There is no lesson to skip."),
    "fleet_is_brought": tr_later("The fleet that you brought is the one that fights."),
    "not_in_port": tr_later("The flagship must be in port."),
    "too_dear": tr_later("It costs {price} gold, and you have {gold}."),
    "not_for_hire": tr_later("No such hero is for hire."),
    "company_full": tr_later("The company has room for {most}."),
    "no_such_member": tr_later("There is no such member of the party."),
    "unchanged": tr_later("They are there already."),
    "unhurt": tr_later("They are not wounded."),
    "injured": tr_later("Gold does not mend an injury. Two victories ashore do."),
    "no_level_earned": tr_later("They have not earned another level."),
    "already_worn": tr_later("They carry that already."),
    "perk_not_on_offer": tr_later("That is not on offer."),
    "too_hurt": tr_later("They are too badly hurt to do without what they wear. Heal them first."),
    "not_a_hireling": tr_later("They belong to the story."),
    "last_member": tr_later("The company's last hero cannot be dismissed."),
    "bad_name": tr_later("A name has 1 to {most} letters."),
    "same_name": tr_later("That is their name already."),
    "name_taken": tr_later("Somebody in this story has that name."),
    "cannot_carry": tr_later("Their class cannot carry that."),
    "not_built_here": tr_later("Your yards do not build that."),
    "yard_full": tr_later("The fleet has room for {most} ships and squadrons."),
    "no_landing_ahead": tr_later("No battle ashore is left to fight."),
    "no_sortie_ahead": tr_later("No battle in orbit is left to fight."),
    "no_hangar": tr_later("They could never fly: your ships have no hangar room for {craft} of them."),
    "beyond_command": tr_later("No battle ahead allows the {points} command points that it takes."),
    "no_such_vessel": tr_later("There is no such ship in the fleet."),
    "fully_armed": tr_later("Its racks are full."),
    "needs_no_repair": tr_later("It needs no repair."),
    "site_closed": tr_later("There is nothing to fight for there now."),
    "flagship_is_needed": tr_later("The company cannot do without its flagship."),
    "flagship_unfit": tr_later("The flagship is in no state to put boats out."),
    "too_far_to_land": tr_later("The flagship is {distance} steps away, and must be within {reach}."),
    "already_landed": tr_later("The party has landed once in this turn."),
    "no_party": tr_later("Nobody is left to land. Hire someone in port."),
    "not_alongside": tr_later("Choose another of your ships, alongside the flagship."),
    "no_sky_lift": tr_later("You need a port with a sky lift."),
    "lift_closed": tr_later("The sky lift is not running yet."),
    "orbit_is_ours": tr_later("You hold orbit already."),
    "already_lifted": tr_later("The fleet has gone up once in this turn."),
    "no_fleet": tr_later("The fleet has no ship. Commission one in port."),
    "orbit_not_held": tr_later("You do not hold orbit."),
    "already_scanned": tr_later("You have scanned once in this turn."),
    "strike_not_ready": tr_later("The next strike is ready in {rounds} more rounds."),
}
_STORY_LOST = {
    "setbacks": tr_later("One battle too many was lost."),
    "concession": tr_later("The war was given up."),
    ROUND_LIMIT: tr_later("Time ran out."),
    "sunk": tr_later("The ship was sunk."),
    "all_hands": tr_later("The last of the heroes fell."),
    "last_afloat": tr_later("No ship and no town was left."),
}
_VOYAGE_ENDED = {
    "ending": tr_later("The last sea is crossed."),
    "setbacks": tr_later("A battle that had to be won was lost."),
    "concession": tr_later("The voyage was given up."),
}
_CONQUERED = {
    "capitals": tr_later("{faction} holds every capital."),
    "gold": tr_later("{faction} has amassed the fortune."),
    "slay": tr_later("{faction} has slain the quarry."),
    ROUND_LIMIT: tr_later("{faction} leads on points."),
}


def gear(war: View, names: tuple[str, ...]) -> list[str]:
    return [tr(gear_names(war.progress.story.ground_data)[name]) for name in names]


def refused(why: Refusal | None) -> str:
    """What is not the campaign's own is the chart's: battles word their own refusals."""
    return worded(why, REFUSALS) if why and why.code in REFUSALS else sea.refused(why)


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
        case ev.Rewarded() if not event.besides:
            gold = [tr("{gold} gold", gold=event.gold)] if event.gold else []
            gains = [*gold, *map(tr, event.recruits), *craft(war, event.fleet), *gear(war, event.gear)]
            return tr("You gain: {gains}", gains=", ".join(gains)) if gains else ""
        case ev.AdvantageGained() if event.advantage.name:
            return f"{tr(event.advantage.name)}: {of_advantage(war, event.advantage)}"
    return ", ".join(map(str, tidings(war, [event])))


def objective(war: View) -> str:
    """Of the battle."""
    if war.scene.objective:
        return tr(war.scene.objective)
    if war.field:
        return ground.objective(war.field.battle.scenario, war.field.side)
    if war.bout:
        return tr("Lead on points after the last round, or sink them. A tie goes to whoever took less damage")
    if war.board and (needed := winning_score(war.board)):
        return tr("Score {score} from goals and kills, or destroy their fleet", score=needed)
    return tr("Destroy their fleet, or lead on score at the end")


def stakes(war: View) -> str:
    """What losing the battle would cost, beyond the usual."""
    progress = war.progress
    if not war.fight or progress.story.conquest:
        return ""
    plan, spare = progress.plan(war.fight.battle), defeats_to_spare(progress, war.fight.battle)
    if not plan.optional and spare <= 0:
        return (
            tr("Lose this battle, and the voyage is over.")
            if progress.crossing
            else tr("Lose this battle, and the war is lost.")
        )
    if plan.attempts:
        return tr_n(
            "If you lose, you have {n} more attempt.", "If you lose, you have {n} more attempts.", spare
        )
    if plan.optional and war.field and progress.stage == "route":
        return tr("A defeat costs a day of lead.")
    return tr("Damage stays with your ship. If it sinks, all is lost.") if war.bout else price_of_retry(plan)


def price_of_retry(plan: BattlePlan) -> str:
    gains = strengthening(Strengthen(levels=plan.retry.levels, forces=plan.retry.forces))
    return gains and tr("Each defeat here: {gains}.", gains=gains)


def battle_ending(war: View) -> str:
    if war.field and (outcome := war.field.battle.outcome):
        own = outcome.reason in ("rout", "concession", ROUND_LIMIT, war.field.battle.scenario.objective)
        return ground.ending(war.field.battle, outcome, war.field.side) if own else ""
    if war.bout and war.bout.duel:
        return duel.ending(war.bout.duel)
    if war.board and (outcome := war.board.battle.outcome):
        if outcome.reason == ROUND_LIMIT or outcome.winner is None:
            return fleet.ending(outcome)
        if outcome.reason == ON_SCORE:
            ours = outcome.winner == war.board.side
            return tr("You reached the winning score.") if ours else tr("They reached the winning score.")
        return (
            tr("Their fleet is beaten.") if outcome.winner == war.board.side else tr("Your fleet is beaten.")
        )
    return ""


def ending(war: View, outcome: Outcome) -> str:
    """Why the whole war ended."""
    if not war.progress.story.conquest:
        if war.progress.crossing and outcome.reason in _VOYAGE_ENDED:
            return tr(_VOYAGE_ENDED[outcome.reason])
        lost = _STORY_LOST.get(outcome.reason, tr_later("The war is lost."))
        return tr("The war is won.") if outcome.winner == war.side else tr(lost)
    if outcome.winner is None:
        return tr("Nobody has the upper hand.")
    how = _CONQUERED.get(outcome.reason, tr_later("{faction} is the last afloat."))
    return tr(how, faction=faction(war, outcome.winner))
