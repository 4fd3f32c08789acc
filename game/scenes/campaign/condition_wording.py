"""A campaign file's conditions in the player's words: when something happens, and why an answer is closed."""

from collections.abc import Iterable
from typing import assert_never

from game.rules.campaign import conditions as asks
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.conditions import Condition, Tally
from game.rules.campaign.cues import Answer
from game.rules.campaign.story import Story
from game.rules.campaign.war import View
from game.words import span, tr, tr_later

_TALLIES: dict[Tally, str] = {
    "gold": tr_later("your gold is {range}"),
    "heroes": tr_later("your heroes number {range}"),
    "fallen": tr_later("your fallen number {range}"),
    "ships": tr_later("your ships in orbit number {range}"),
    "hull": tr_later("your hull is at {range}"),
    "relics": tr_later("your relics number {range}"),
    "lead": tr_later("your lead in days is {range}"),
    "seas": tr_later("the seas entered number {range}"),
    "stops": tr_later("the stops made number {range}"),
    "caught": tr_later("the times you were caught number {range}"),
    "landings": tr_later("the landings won number {range}"),
    "duels": tr_later("the duels won number {range}"),
    "orbits": tr_later("the fights for orbit won number {range}"),
    "defeats": tr_later("your defeats number {range}"),
}


def why_closed(war: View, answer: Answer) -> str:
    """Empty if it is open."""
    story, unmet = war.progress.story, Circumstances.seen_in(war).unmet(answer.conditions)
    for one in unmet:
        if isinstance(one, asks.HasFeat) and not one.negated and (feat := story.script.feats.get(one.feat)):
            return tr("Earn the feat {feat}: {how}", feat=tr(feat.name), how=tr(feat.text))
    if unmet:
        needs = clauses(story, unmet)
        return (
            tr("Only if {conditions}.", conditions=needs)
            if needs
            else tr("What has gone before rules it out.")
        )
    if answer.price > war.gold:
        return tr("It costs {price} gold, and you have {gold}.", price=answer.price, gold=war.gold)
    return ""


def clauses(story: Story, conditions: Iterable[Condition]) -> str:
    """To follow "if". Variables are the author's secret, and are left out."""
    return tr(" and ").join(filter(None, (clause(story, one) for one in conditions)))


def clause(story: Story, condition: Condition) -> str:
    script = story.script
    match condition:
        case asks.Variable():
            return ""
        case asks.Counted():
            return tr(_TALLIES[condition.of], range=_range(condition))
        case asks.HasWon():
            forms = tr_later("you have won {what}"), tr_later("you have not won {what}")
            what = tr(script.battles[condition.battle].title)
        case asks.HasHero() if kind := story.ground_data.heroes.get(condition.who.casefold()):
            forms = tr_later("you have any {what}"), tr_later("you have no {what}")
            what = tr(kind.name)
        case asks.HasHero():
            forms = tr_later("{what} is with you"), tr_later("{what} is not with you")
            what = tr(condition.who)
        case asks.HasRelic():
            forms = tr_later("you have the relic {what}"), tr_later("you lack the relic {what}")
            what = tr(script.relics[condition.relic].name)
        case asks.HoldsOrbit():
            return tr("you do not hold orbit") if condition.negated else tr("you hold orbit")
        case asks.InSea():
            forms = tr_later("you are in {what}"), tr_later("you are not in {what}")
            what = _either(script.seas[one].name if one in script.seas else one for one in condition.seas)
        case asks.OnDifficulty():
            forms, known = (
                (tr_later("you play on {what}"), tr_later("you do not play on {what}")),
                script.difficulties,
            )
            what = _either(
                (one in known and known[one].name) or one.title() for one in condition.difficulties
            )
        case asks.HasFeat():
            forms = tr_later("you have the feat {what}"), tr_later("you lack the feat {what}")
            what = tr(script.feats[condition.feat].name)
        case _:
            assert_never(condition)
    return tr(forms[condition.negated], what=what)


def _either(names: Iterable[str]) -> str:
    return tr(" or ").join(map(tr, names))


def _range(count: asks.Counted) -> str:
    unit = "%" * (count.of == "hull")
    least, most = 1 if count.least is None and count.most is None else count.least, count.most
    if least is not None and most is not None:
        between = span(least, most) + unit
        return tr("anything but {range}", range=between) if count.negated else between
    if count.negated:
        least, most = None if most is None else most + 1, None if least is None else least - 1
    if most is None:
        return tr("{number} or more", number=str(least) + unit)
    return tr("{number} or less", number=str(most) + unit) if most else f"0{unit}"
