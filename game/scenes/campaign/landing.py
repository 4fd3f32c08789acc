"""The forecast of a landing: who goes, against whom, and what the guns have done for them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.rules.campaign import theatre
from game.rules.campaign.commands import Bench, Land
from game.rules.campaign.forces import defenders, fire_support
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.sites import flagship, is_in_sight, open_sites, prospect
from game.rules.campaign.story import Site
from game.rules.campaign.war import View
from game.rules.ground.muster import points
from game.rules.sea.chart import steps
from game.scenes.campaign import terms, wording
from game.scenes.campaign.campaign_scene import CampaignScene
from game.scenes.campaign.party import draw_member
from game.scenes.dialog import Popup
from game.scenes.ground import wording as ground
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.grid import grid
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, OUTLINE, QUIET, RAISED, TRACK
from game.words import tr, tr_n


def nearest_first(war: View) -> list[Site]:
    ship = flagship(war)
    return sorted(open_sites(war), key=lambda site: steps(ship.cell, site.cell) if ship else 0)


class Landing(Popup):
    def __init__(
        self, host: CampaignScene[Any, Any, Any], site: Site, land: Callable[[Land], object]
    ) -> None:
        super().__init__(host.app, Controls(focus="land"))
        self._host, self.site, self._land = host, site, land

    def draw(self, canvas: Canvas) -> None:
        war, site = self._host.war, self.site
        ship, found = flagship(war), prospect(war, site)
        scenario = war.progress.ground(site.battle).scenario
        away = steps(ship.cell, site.cell) if ship else 0
        note = tr_n("{n} step from the flagship", "{n} steps from the flagship", away) if ship else ""
        inside = self.box(canvas, (900, 470), tr("Landing at {site}", site=tr(site.name)), note)
        left, data = inside.left, war.progress.story.ground_data
        kit.caption(canvas, tr("Objective"), (left, inside.top + 6), 300)
        canvas.text(ground.objective(scenario, PLAYER), (left, inside.top + 28), 17, BRIGHT, "bold", fit=310)
        kit.caption(canvas, tr("Against you"), (left, inside.top + 62), 160)
        if levels := found.levels + war.progress.terms.levels:
            more = tr("Levels {change}", change=format(levels, "+").replace("-", "−"))
            canvas.text(more, (left + 310, inside.top + 62), 13, ACCENT, align=RIGHT, fit=140)
        foes = defenders(war.progress, site.battle, found)
        terms.draw_heads(canvas, self.controls, Rect(left, inside.top + 76, 310, 52), data, foes, FOE)
        seen = war.chart is not None and is_in_sight(war.chart, site)
        known = terms.terms_of(
            found.breached, found.vigour, fire_support(war.progress, site.battle, found), seen=seen
        )
        terms.draw_terms(canvas, self.controls, Rect(left, inside.top + 146, 310, 0), known)
        if war.chart and (site.town is not None or war.chart.world.troops_at(site.cell)):
            advice = tr("Shell the site before you land, and keep your ships in range of it.")
            canvas.paragraph(advice, Rect(left, inside.top + 284, 310, 44), 14)
        canvas.fill(TRACK, Rect(left + 326, inside.top, 1, 330))
        self._draw_party(canvas, Rect(left + 344, inside.top, 516, 330), found.party, scenario.party_points)
        self._draw_buttons(canvas, inside)

    def _draw_party(self, canvas: Canvas, rect: Rect, going: tuple[int, ...], budget: int) -> None:
        war = self._host.war
        party, data = war.company.party if war.company else (), war.progress.story.ground_data
        kit.caption(canvas, tr("Who goes"), (rect.left, rect.top + 6), 200)
        spent = tr(
            "{spent} of {budget} points",
            spent=points(data, [party[at].character for at in going]),
            budget=budget,
        )
        canvas.text(spent, (rect.right, rect.top + 6), 13, QUIET, align=RIGHT, fit=280)
        how = tr("As many go as the points allow. Click to bench a hero, or to call them back.")
        boxes = grid(Rect(rect.left, rect.top + 22, rect.width, rect.height - 22), 3, 4, 5)
        for box in boxes[len(party) :]:
            kit.plate(canvas, box, OUTLINE, RAISED)
        for (place, member), box in zip(enumerate(party), boxes, strict=False):
            cost = tr_n("{n} point", "{n} points", points(data, [member.character]))
            tip = Tip(tr(member.character.name), (cost, how), f"ground/{member.character.kind}")
            control = self._host.control(f"member {place}", box, Bench(place, not member.benched), tip=tip)
            widgets.tile(canvas, self.controls, control, chosen=place in going)
            draw_member(canvas, box, data, member, goes=place in going)

    def _draw_buttons(self, canvas: Canvas, inside: Rect) -> None:
        war, command = self._host.war, Land(self.site.battle)
        why = theatre.check(war, command)
        why_not = "" if why and why.code == "at_peace" else wording.refused(why)
        state = why_not or (
            tr("You are at peace, and will be asked first.") if why else tr("The boats are ready.")
        )
        canvas.text(state, (inside.left, inside.bottom - 60), 15, BAD if why else GOOD, "bold", fit=600)
        back = Control("close", self.app.pop, "cancel", rect=Rect(inside.left, inside.bottom - 38, 130, 38))
        widgets.button(canvas, self.controls, back, tr("Back"))
        show = Control("show", self._show, rect=back.rect.move_to(left=back.rect.right + 8, width=180))
        widgets.button(canvas, self.controls, show, tr("Show on the chart"), size=15)
        if len(sites := nearest_first(war)) > 1 and self.site in sites:
            turn = partial(setattr, self, "site", sites[(sites.index(self.site) + 1) % len(sites)])
            following = Control("next site", turn, "next_target", rect=show.rect.move(188, 0))
            widgets.button(canvas, self.controls, following, tr("Next site"), size=15)
        big = Rect(inside.right - 240, inside.bottom - 60, 240, 60)
        land = Control("land", partial(self._go, command), "flee", why_not=why_not, rect=big)
        widgets.button(canvas, self.controls, land, tr("Land"), primary=True, size=22)

    def _show(self) -> None:
        self.app.pop()
        self._host.look_at(self.site.cell)

    def _go(self, command: Land) -> None:
        self.app.pop()
        self._land(command)
