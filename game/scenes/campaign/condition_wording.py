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
    "gold": tr_later("you have {range} gold"),
    "heroes": tr_later("you have {range} heroes"),
    "fallen": tr_later("you have lost {range} heroes"),
    "ships": tr_later("you have {range} ships in orbit"),
    "hull": tr_later("you have {range} of your hull"),
    "relics": tr_later("you have {range} relics"),
    "lead": tr_later("you have {range} days of lead"),
    "seas": tr_later("you have entered {range} seas"),
    "stops": tr_later("you have made {range} stops"),
    "caught": tr_later("you have been caught on {range} occasions"),
    "landings": tr_later("you have won {range} landings"),
    "duels": tr_later("you have won {range} duels"),
    "orbits": tr_later("you have won {range} fights for orbit"),
    "defeats": tr_later("you have lost {range} battles"),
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
            what, vowel = tr(kind.name), kind.name[:1].upper() in "AEIOU"
            forms = (
                tr_later("you have an {what}") if vowel else tr_later("you have a {what}"),
                tr_later("you have no {what}"),
            )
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
        return tr("any") if least == 1 and not unit else tr("at least {number}", number=str(least) + unit)
    return tr("at most {number}", number=str(most) + unit) if most or unit else tr("no")
