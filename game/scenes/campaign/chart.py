"""The chart, as it is played inside a campaign."""

from functools import partial

import pygame

from game import ui
from game.ai.campaign.shopping import fleet_percent
from game.render import sound
from game.render.effects import icon
from game.render.fleet.sprites import emblem
from game.render.palette import SEA
from game.render.sea.markings import Markings
from game.rules.campaign import commands as order
from game.rules.campaign import events as ev
from game.rules.campaign.port import in_port
from game.rules.campaign.sites import REACH, flagship, open_sites
from game.rules.campaign.sky import aim_strike, check_scan, check_strike_ready
from game.rules.campaign.story import Site
from game.rules.campaign.war import View as War
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal
from game.rules.sea.chart import within
from game.rules.sea.commands import Command
from game.rules.sea.events import Event
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.campaign import advice, war_panel, wording
from game.scenes.campaign.boards import chart_board
from game.scenes.campaign.campaign_scene import EmbeddedScene
from game.scenes.campaign.chart_controller import CampaignController
from game.scenes.campaign.company import company_action
from game.scenes.campaign.landing import Landing, nearest_first, side_mission
from game.scenes.campaign.landmarks import draw_landmarks, open_errands, pin_of
from game.scenes.campaign.lessons import at_the_top, point_at
from game.scenes.campaign.match_adapter import CHART
from game.scenes.dialog import Answer, Dialog
from game.scenes.hint import Preview
from game.scenes.log import Line
from game.scenes.parts.action_bar import Action, action_bar, disabled
from game.scenes.parts.pictures import mark
from game.scenes.parts.prompts import with_keys
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.orders.intent import Intent
from game.scenes.sea.panels import forecasts
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.session import Session
from game.ui.input.actions import action_of
from game.ui.theme import BAD, GLEAM
from game.words import tr

_DONE_ASHORE = ("port", "trade", "repair", "produce", "hire", "equip", "level_up", "refit")
_ARROW_CELLS = 2
"""Above a lesson's cell, for its arrow to be seen."""


class Chart(EmbeddedScene[View, Command, Event], ChartScene):
    screen, part, music = "chart", CHART, "sea"
    controller: CampaignController

    def __init__(self, app: App, session: Session, war: War) -> None:
        super().__init__(app, session, chart_board(session, war))
        self.controller = CampaignController(self, self.selection, self.board, self.cursor)
        self.board.landmarks = self._draw_landmarks

    def look_at(self, cell: Cell) -> None:
        self.board.follow_all([cell, (cell[0], cell[1] - _ARROW_CELLS)])

    def preview(self, command: Command | order.Command) -> Preview:
        self.controller.sighting = None
        if not isinstance(command, order.Command):
            return super().preview(command)
        shown = advice.preview(self.war, command)
        if shown.cell:
            self.cursor.put(shown.cell)
        return shown

    def wants_report(self) -> bool:
        return not self.war.lesson

    def before_the_lesson(self) -> str:
        war, lesson = self.war, self.banner.lesson
        if not (lesson and (ship := flagship(war)) and self.awaits_orders):
            return ""
        if isinstance(self.app.scene, Subscreen) and lesson.until not in _DONE_ASHORE:
            return tr("First go back to the chart.")
        becalmed, sites = not ship.moves, nearest_first(war)
        held_up = {
            "sail": becalmed,
            "port": becalmed,
            "duel": ship.attacked,
            "bombard": ship.attacked or becalmed,
            "land": becalmed and bool(sites) and bool(self.why_not(order.Land(sites[0].battle))),
            **dict.fromkeys(("hire", "equip", "level_up", "refit"), becalmed and not in_port(war)),
        }
        spent = tr("The flagship has done all it can in this turn. {proceed} ends the turn.")
        return spent if held_up.get(lesson.until) else ""

    def hear(self, event: ev.Event) -> None:
        super().hear(event)
        if isinstance(event, ev.Scanned):
            sound.play("signal")
            self.board.play_effect(event.cell, "ward")

    def play_out(self) -> None:
        start = self.timeline.free_at
        for event in self.session.match.steps[-1].events[self.session.side]:
            if isinstance(event, ev.StruckFromOrbit):
                self.timeline.sound(start, "shell")
                self.timeline.at(start + 0.5, partial(self.board.play_effect, event.cell, "lightning"))
        super().play_out()

    def handle(self, event: pygame.Event) -> None:
        if self.controller.sighting is order.OrbitalStrike and action_of(event) == "next_target":
            self.controller.find_target()
        else:
            super().handle(event)

    @property
    def unwatched(self) -> bool:
        return super().unwatched or self.war.waiting

    def draw(self, canvas: ui.Canvas) -> None:
        super().draw(canvas)
        self.log.top = self.show_story(canvas, lambda: at_the_top(self.lesson_panel(), 690, 35)).bottom
        if self.war.waiting and self.match.waits_for_ai:
            elsewhere = ui.Chip(tr("A battle is being fought elsewhere…"), GLEAM)
            ui.show(canvas, self.controls, elsewhere.align(ui.CENTRE, ui.BOTTOM).pad(bottom=150))

    def goal(self, view: View) -> ui.Node:
        war = self.war
        told = war.progress.scene.objective or war.progress.goals
        orders = action_bar(self._orders(war), even=False).tall(50) if war.company else None
        return ui.Column(war_panel.objective(war) if told else super().goal(view), orders, gap=7)

    def hint(self, intent: Intent) -> Line:
        if not (sighting := self.controller.sighting):
            return super().hint(intent)
        scan = tr("Pick the middle of the scan. {cancel} cancels.")
        strike = tr("Pick a target in sight ({next_target} finds them). {cancel} cancels.")
        return with_keys(scan if sighting is order.Scan else strike)

    def card(self, canvas: ui.Canvas, intent: Intent) -> ui.Node | None:
        sighting, cell = self.controller.sighting, self.cursor.cell
        if not (cell and sighting is order.OrbitalStrike):
            return None if sighting else super().card(canvas, intent)
        aim, beside = aim_strike(self.war, cell), canvas.to_layout(self.board.pixel_of(cell))
        if isinstance(aim, Refusal):
            sheet = forecasts.Sheet(tr("Orbital strike"), [(wording.refused(aim), BAD)])
        else:
            sheet = forecasts.of_shot(self.view.world, aim)
        return forecasts.floating(canvas, sheet, beside, beside)

    def _orders(self, war: War) -> list[Action]:
        orders = [company_action(self), self._land(war)]
        if war.progress.orbit.holder == war.side:
            orders += self._from_orbit(war)
        elif war.progress.chapter.orbit:
            orders.append(self._lift())
        return orders if self.awaits_orders else disabled(orders, tr("It is not your turn."))

    def _land(self, war: War) -> Action:
        site = next(iter(nearest_first(war)), None)
        tip = ui.Tip(tr("Land"), (tr("The forecast of a landing at the nearest site."),))
        why_not = "" if site else tr("You know of no site that is open.")
        control = ui.Control("land", partial(self._open_landing, site), "flee", tip, why_not)
        ready = bool(site and not self.why_not(order.Land(site.battle)))
        return Action(control, tip.title, mark("war"), ready)

    def _lift(self) -> Action:
        tip = ui.Tip(tr("Lift"), (tr("Send the fleet up a sky lift, to fight for orbit."),))
        control = ui.Control("lift", self._ask_to_lift, "hangar", tip, self.why_not_at_war(order.Lift()))
        return Action(control, tip.title, emblem("launch"))

    def _from_orbit(self, war: War) -> list[Action]:
        sight, sighting = self.controller.sight, self.controller.sighting
        tip = ui.Tip(tr("Scan"), (tr("See a part of the chart until your next turn."),))
        why_not = wording.refused(check_scan(war, (0, 0)))
        scan = ui.Control("scan", partial(sight, order.Scan), "threat", tip, why_not)
        tip = ui.Tip(tr("Orbital strike"), (tr("Bombard any cell in sight. It wounds, but never kills."),))
        why_not = wording.refused(check_strike_ready(war))
        strike = ui.Control("strike", partial(sight, order.OrbitalStrike), "reserve", tip, why_not)
        return [
            Action(scan, tr("Scan"), mark("sight"), sighting is order.Scan),
            Action(strike, tr("Strike"), icon("salvo"), sighting is order.OrbitalStrike),
        ]

    def _open_landing(self, site: Site | None) -> None:
        if site and self.awaits_orders:
            sound.play("page")
            self.app.push(Landing(self, site, self.controller.sortie))

    def _ask_to_lift(self) -> None:
        war = self.war
        assert war.company
        fleet = ", ".join(
            name for vessel in war.company.fleet for name in wording.craft(war, {vessel.model: vessel.craft})
        )
        text = tr(
            "The battle for orbit begins at once, and what is lost there stays lost. Going up: {fleet}.",
            fleet=fleet,
        )
        orbit = war.progress.chapter.orbit
        used = sum(war.register.models[one.model].command_points for one in war.company.fleet)
        allowed = war.progress.story.boards[war.progress.plan(orbit).map].command_points
        room = tr(
            "That is {used} command points, of the {allowed} that the battle allows.",
            used=used,
            allowed=allowed,
        )
        if not war.progress.story.conquest:  # there it may be a rival's, which is a secret
            percent = fleet_percent(war, orbit)
            room += " " + tr("Your fleet is worth {percent}% of the one that waits there.", percent=percent)
        text = "\n".join(filter(None, (text, room, wording.price_of_retry(war.progress.plan(orbit)))))
        answers = [
            Answer(tr("Lift the fleet"), partial(self.controller.sortie, order.Lift()), "hangar"),
            Answer(tr("Not yet")),
        ]
        self.app.push(Dialog(self.app, tr("Contest orbit?"), text, answers, 460))

    def _pointed_site(self, war: War) -> Site | None:
        """The one whose pin is under the pointer, or else the one at which a lesson asks for a landing."""
        lesson = self.banner.lesson
        taught = lesson.at.cell if lesson and lesson.at and lesson.until == "land" else None
        pointer, sites = self.app.canvas.to_layout(self.app.pointer), open_sites(war)
        under = (
            site for site in sites if pin_of(self.app.canvas, self.board, site.cell).collidepoint(pointer)
        )
        return next(under, None) or next((site for site in sites if site.cell == taught), None)

    def _draw_landmarks(self, canvas: ui.Canvas) -> None:
        war, board, cell, lesson = self.war, self.board, self.cursor.cell, self.banner.lesson
        markings = Markings(canvas.compositor, board.camera, board.renderer.projection)
        if cell and self.controller.sighting is order.Scan:
            seen = within(board.field, cell, war.progress.script.sky.scan)
            markings.wash(seen, SEA[4], 70)
            markings.outline(seen, SEA[4])
        elif cell and self.controller.sighting:
            markings.ring(cell, GLEAM, 0.45, sights=True)
        pointed = self._pointed_site(war)
        if pointed:
            markings.outline(within(board.field, pointed.cell, REACH), GLEAM)
        draw_landmarks(canvas, board, war)
        for site in open_sites(war) if not (self.controller.sighting or self.selection.mode) else ():
            pin = pin_of(canvas, board, site.cell)
            if canvas.area.contains(pin):
                about = tr("Bring the flagship inside the line to land. Choose the pin for the forecast.")
                lines = tuple(filter(None, (side_mission(war, site), about)))
                press, tip = partial(self._open_landing, site), ui.Tip(tr(site.name), lines)
                self.controls.add(ui.Control(f"site {site.battle}", press, tip=tip).at(pin))
        for number, errand in enumerate(open_errands(war)):
            pin = pin_of(canvas, board, errand.at.cell)
            if canvas.area.contains(pin) and not (self.controller.sighting or self.selection.mode):
                tip = ui.Tip(tr(errand.name), (tr(errand.text),))
                self.controls.add(ui.Control(f"errand {number}", tip=tip).at(pin))
        if lesson and lesson.at:
            over = 46 if board.view.world.town_at(lesson.at.cell) else 14
            pinned = next((one for one in open_sites(war) if one.cell == lesson.at.cell), None)
            at = (
                pin_of(canvas, board, pinned.cell).midtop
                if pinned
                else board.place_of(canvas, board.point_of(lesson.at.cell), -over)
            )
            markings.brackets(lesson.at.cell, GLEAM)
            point_at(canvas, at, self.timeline.now)
