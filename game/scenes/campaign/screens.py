"""Which screen a moment of a campaign belongs on."""

from typing import Literal

from game.rules.campaign.war import PageKind, View

Screen = Literal[
    "card", "choice", "briefing", "battle", "delegated", "debrief", "camp", "chart", "route", "end"
]
_OWN_SCREENS: dict[PageKind, Screen] = {"briefing": "briefing", "debrief": "debrief", "choice": "choice"}


def screen_of(war: View) -> Screen:
    """Talk has no screen of its own: it is shown over whatever is going on."""
    page, fight = war.page, war.fight
    if page and page.kind != "talk":
        return _OWN_SCREENS.get(page.kind, "card")
    if fight and (not fight.settled or any(later.kind == "debrief" for later in war.progress.pages)):
        return "delegated" if war.side in fight.delegated else "battle"
    if war.progress.outcome and not page:
        return "end"
    if war.progress.camp:
        return "camp"
    if war.progress.stage == "route" and not war.progress.outcome:
        return "route"
    return "chart" if war.chart and not war.chart.world.outcome else "card"
