"""Between stops: the company looks over the sea, chooses where to sail, and sails."""

from functools import partial

import pygame

from game import ui
from game.render import sound
from game.rules.campaign import commands
from game.rules.campaign import events as ev
from game.rules.campaign.company import Company
from game.rules.campaign.pursuit import days_to
from game.rules.campaign.war import View
from game.scenes.app import App
from game.scenes.campaign import advice
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.company import Quarters, giving_up
from game.scenes.campaign.training import level_up_button
from game.scenes.dialog import Answer, Dialog
from game.scenes.hint import Preview
from game.scenes.session import Session
from game.scenes.voyage import guidance, panels, wording
from game.scenes.voyage.archipelago import lands_of
from game.scenes.voyage.markers import markers
from game.scenes.voyage.prospects import spends_last_day
from game.scenes.voyage.sea_map import SeaMap
from game.scenes.voyage.ship_page import ShipPage
from game.scenes.voyage.stop_card import stop_card
from game.ui.input.actions import action_of
from game.words import tr

_FOOT_HEIGHT, _COMPANY_WIDTH = 172, 470


class RouteScene(StoryScene):
    screen, music = "route", "sea"
    offers = (*StoryScene.offers, "hint")
    hint_top = 74

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.sea = _map_for(session, self.war)
        self.ambience = lands_of(self.war.progress)[0].ambience or "surf"
        self.chosen: int | None = None
        self._last_pointed_at: int | None = None
        self.controls = ui.Controls(focus=f"stop {next(iter(self._open_stops), 0)}")

    @property
    def looked_at(self) -> int | None:
        """The stop that the card tells of. It stays, so that the pointer can go down to the card."""
        stops = range(len(self.sea.standings) if self._settled else 0)
        pointed_at = next((one for one in stops if self.controls.attends(ui.Control(f"stop {one}"))), None)
        candidates = pointed_at, self.chosen, self._last_pointed_at
        return next((one for one in candidates if one is not None), None)

    @property
    def _open_stops(self) -> list[int]:
        return [number for number, standing in enumerate(self.sea.standings) if standing == "open"]

    def suits(self, view: View) -> bool:
        return super().suits(view) and view.progress.crossing == self.sea.crossing

    def play(self, before: View, events: list[ev.Event]) -> None:
        self.sea.play(self.timeline, events, self.view)

    def settle(self) -> None:
        self.sea.show(self.war)
        if self.chosen not in self._open_stops:
            self.chosen = None

    def move_on(self) -> None:
        self.sea.archipelago.rest()
        super().move_on()

    def move_scenery(self, seconds: float) -> None:
        self.sea.seconds += seconds * self.app.settings.motion

    def menu_extras(self) -> list[Answer]:
        return [giving_up(self)]

    def preview(self, command: commands.Command) -> Preview:
        if isinstance(command, commands.SailTo):
            self.chosen = command.stop
            self.controls.focus_on(f"stop {command.stop}")
        return advice.preview(self.war, command)

    def handle(self, event: pygame.Event) -> None:
        backs_out = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT
        skips = event.type == pygame.MOUSEBUTTONDOWN or action_of(event) in ("confirm", "proceed")
        if skips and not self._settled:
            self.hurry()
        elif self._settled and self.chosen is not None and (backs_out or action_of(event) == "cancel"):
            sound.play("back")
            self.chosen = self._last_pointed_at = None
        else:
            super().handle(event)

    def draw(self, canvas: ui.Canvas) -> None:
        looked_at = self._last_pointed_at = self.looked_at
        self.sea.draw_under_markers(canvas, looked_at)
        stops = partial(markers, self.sea, canvas.page, self._stop_control, looked_at, self.chosen)
        self.show_cached(canvas, "stops", stops, looked_at)
        self.sea.draw_over_markers(canvas)
        self.show_cached(canvas, "panels", partial(self._panels, looked_at), looked_at, self.hinted)

    def _stop_control(self, stop: int) -> ui.Control | None:
        return ui.Control(f"stop {stop}", partial(self._choose, stop), once=True) if self._settled else None

    def _choose(self, stop: int) -> None:
        """A second press confirms."""
        if stop == self.chosen and stop in self._open_stops:
            self._ask_to_sail(stop)
        else:
            self.chosen = stop

    def _ask_to_sail(self, stop: int) -> None:
        if not self.ready_or_hurry():
            return
        self.chosen, sail = stop, partial(self.order, commands.SailTo(stop))
        if not spends_last_day(self.war.progress, stop):
            sail()
            return
        boss = wording.name_of(self.sea.crossing.stops[-1])
        warning = tr("Unless you gain another, the Court catches you at {boss}.", boss=boss)
        answers = Answer(tr("Keep the day"), None, "cancel"), Answer(tr("Sail all the same"), sail)
        text = f"{warning} {wording.when_caught(self.war)}"
        self.app.push(Dialog(self.app, tr("Spend your last day?"), text, answers, 440))

    def _panels(self, stop: int | None) -> ui.Node:
        war = self.sea.war
        assert war.company
        at_stake = days_to(war.progress, stop) if stop is not None and stop in self._open_stops else 0
        top = panels.top_bar(war, self.match.seed, at_stake, self.menu_button(15).wide(96))
        card = (
            guidance.legend()
            if stop is None
            else stop_card(war, self.sea.crossing.stops[stop], self._way(stop))
        )
        foot = ui.Row(self._company(war, war.company).wide(_COMPANY_WIDTH), card.grow())
        return panels.frame(
            war, top, not war.progress.passage.stops and guidance.first_words(), foot.tall(_FOOT_HEIGHT)
        )

    def _company(self, war: View, company: Company) -> ui.Node:
        tip = ui.Tip(tr("Company"), (tr("Choose perks, change gear, and say who stays aboard."),))
        quarters = ui.Control("company", self._open_quarters, "cutaway", tip)
        tip = ui.Tip(tr("Ship"), (tr("Your ship and its cards, your relics and your advantages."),))
        ship = ui.Control("ship", lambda: self.app.push(ShipPage(self.app, war, company)), "hangar", tip)
        buttons = ui.Row(
            level_up_button(self, 15),
            ui.Button(quarters, tr("Company"), 15),
            ui.Button(ship, tr("Ship and relics"), 15),
            even=True,
        )
        return ui.Panel(
            panels.party_row(war, company, self._open_quarters).grow(),
            panels.fleet_row(war, company).tall(38),
            buttons.tall(34),
            gap=5,
        )

    def _open_quarters(self, member: int | None = None) -> None:
        if self.ready_or_hurry():
            self.app.push(Quarters(self, member))

    def _way(self, stop: int) -> ui.Node:
        # The same key turns the pages before the map, and must not sail to wherever the pointer rests.
        key = "proceed" if stop == self.chosen else ""
        sail = ui.Control("sail", partial(self._ask_to_sail, stop), key, once=True)
        return guidance.way_to(self.sea, stop, sail, chosen=stop == self.chosen)


def _map_for(session: Session, war: View) -> SeaMap:
    """It is kept from stop to stop."""
    sea: SeaMap | None = session.shared.get("sea")
    if not sea or sea.crossing != war.progress.crossing:
        sea = session.shared["sea"] = SeaMap(war)
    sea.show(war)
    return sea
