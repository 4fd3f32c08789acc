"""A sea's stops, and the company's lead, in the player's words."""

from pygame import Surface

from game.render.effects import icon
from game.rules.campaign.passage import Stop
from game.rules.campaign.voyage import Kind
from game.rules.campaign.war import View
from game.scenes.campaign.consequences import of_effects
from game.words import tr, tr_later, tr_n

KINDS: dict[Kind, str] = {
    "landing": tr_later("Landing"),
    "duel": tr_later("Duel"),
    "orbit": tr_later("Fight for orbit"),
    "port": tr_later("Port"),
    "event": tr_later("Event"),
    "boss": tr_later("Boss"),
}
ONWARD = tr_later("Sailing onward keeps your lead.")
ABEAM = tr_later("Sailing abeam, to the stop above or below, costs a day.")
AT_THE_BOSS = tr_later("The boss costs a day. With none in hand, the Court catches you there.")
_DANGERS = (tr_later("Low danger"), tr_later("Middling danger"), tr_later("Great danger"))


def hourglass() -> Surface:
    return icon("wait")


def name_of(stop: Stop) -> str:
    return tr(stop.name or KINDS[stop.kind])


def danger_of(stop: Stop) -> str:
    return tr(_DANGERS[stop.danger - 1])


def lead(days: int) -> str:
    if not days:
        return tr("The Court is upon you")
    return tr_n("{n} day ahead of the Court", "{n} days ahead of the Court", days)


def margin(days: int) -> str:
    """What the lead leaves, once the boss has had its day."""
    if not days:
        return tr("Gain a day, or be caught at the boss")
    if days == 1:
        return tr("None to spare: the boss will take it")
    return tr_n("{n} to spare, and one for the boss", "{n} to spare, and one for the boss", days - 1)


def when_caught(war: View) -> str:
    route = war.progress.chapter.route
    what = " ".join(f"{one}." for one in of_effects(war, route.caught if route else ()))
    return what and tr("If you are caught: {what}", what=what)
