"""Between stops: the company looks over the sea, chooses where to sail, and sails."""

from functools import partial

import pygame

from game import ui
from game.render import sound
from game.rules.campaign import commands
from game.rules.campaign import events as ev
from game.rules.campaign.company import Company
from game.rules.campaign.pursuit import days_to, would_be_caught
from game.rules.campaign.war import View
from game.rules.ground.growth import perks_on_offer
from game.scenes.app import App
from game.scenes.campaign import advice
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.company import Quarters, giving_up
from game.scenes.dialog import Answer, Dialog
from game.scenes.hint import Preview
from game.scenes.session import Session
from game.scenes.voyage import panels, wording
from game.scenes.voyage.archipelago import lands_of
from game.scenes.voyage.markers import markers
from game.scenes.voyage.sea_map import SeaMap
from game.scenes.voyage.ship_page import ShipPage
from game.scenes.voyage.stop_card import stop_card
from game.ui.input.actions import action_of
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import tr

_FOOT_HEIGHT, _COMPANY_WIDTH, _WAY_WIDTH = 172, 470, 176


class RouteScene(StoryScene):
    screen, music = "route", "sea"
    offers = (*StoryScene.offers, "hint")
    hint_top = 74

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.sea = _map_for(session, self.war)
        land = lands_of(self.war.progress)[0]
        self.ambience = land.ambience or "surf"
        self.chosen: int | None = None
        self._names = {f"stop {number}": number for number in range(len(self.sea.crossing.stops))}
        self.controls = ui.Controls(focus=f"stop {next(iter(self._open_stops), 0)}")

    @property
    def looked_at(self) -> int | None:
        """The stop that the card tells of."""
        attended = self.controls.attended
        return self._names.get(attended.name, self.chosen) if attended and self._settled else self.chosen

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
        if not self._settled and (
            event.type == pygame.MOUSEBUTTONDOWN or action_of(event) in ("confirm", "proceed")
        ):
            self.hurry()
        elif self._settled and self.chosen is not None and (backs_out or action_of(event) == "cancel"):
            sound.play("back")
            self.chosen = None
        else:
            super().handle(event)

    def draw(self, canvas: ui.Canvas) -> None:
        looked_at = self.looked_at
        self.sea.draw(canvas, looked_at)
        stops = partial(markers, self.sea, canvas.page, self._stop_control, looked_at, self.chosen)
        self.show_cached(canvas, "stops", stops, looked_at)
        self.sea.draw_ship(canvas)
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
        if not self._spends_last_day(stop):
            sail()
            return
        boss = wording.name_of(self.sea.crossing.stops[-1])
        warning = tr("Unless you gain another, the Court catches you at {boss}.", boss=boss)
        answers = Answer(tr("Keep the day"), None, "cancel"), Answer(tr("Sail all the same"), sail)
        text = f"{warning} {wording.when_caught(self.war)}"
        self.app.push(Dialog(self.app, tr("Spend your last day?"), text, answers, 440))

    def _spends_last_day(self, stop: int) -> bool:
        progress = self.sea.war.progress
        return (
            self.sea.crossing.stops[stop].kind != "boss"
            and 0 < days_to(progress, stop) == progress.passage.lead
        )

    def _panels(self, stop: int | None) -> ui.Node:
        war = self.sea.war
        assert war.company
        at_stake = days_to(war.progress, stop) if stop is not None and stop in self._open_stops else 0
        top = ui.Row(
            panels.sea_panel(war, self.match.seed).wide(340),
            panels.lead_panel(war, at_stake).grow(),
            panels.ship_panel(war, war.company).wide(420),
            self.menu_button(15).wide(96),
        )
        shelf = panels.relic_shelf(war, war.company)
        card = (
            self._legend() if stop is None else stop_card(war, self.sea.crossing.stops[stop], self._way(stop))
        )
        foot = ui.Row(self._company(war, war.company).wide(_COMPANY_WIDTH), card.grow())
        column = ui.Column(
            top.tall(panels.BAR_HEIGHT),
            shelf and shelf.align(ui.RIGHT),
            ui.Space(),
            self._first_words(),
            foot.tall(_FOOT_HEIGHT),
            gap=4,
        )
        return column.wide(1264).align(ui.CENTRE).pad(top=8, bottom=8)

    def _company(self, war: View, company: Company) -> ui.Node:
        data = war.progress.story.ground_data
        earned = any(perks_on_offer(data, one.character) for one in company.party)
        tip = ui.Tip(tr("Company"), (tr("Choose perks, change gear, and say who stays aboard."),))
        quarters = ui.Control("company", self._open_quarters, "cutaway", tip)
        tip = ui.Tip(tr("Ship"), (tr("Your ship and its cards, your relics and your advantages."),))
        ship = ui.Control("ship", lambda: self.app.push(ShipPage(self.app, war, company)), "hangar", tip)
        buttons = ui.Row(
            ui.Button(quarters, tr("Level up!") if earned else tr("Company"), 15, primary=earned),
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
        """What it costs to sail there, or why that cannot be done."""
        progress, standing = self.sea.war.progress, self.sea.standings[stop]
        if standing != "open":
            return ui.Paragraph(wording.why_not_open(progress, stop, standing), 14, QUIET).wide(_WAY_WIDTH)
        if would_be_caught(progress, stop):
            words, colour = tr("No day in hand: the Court will catch you here."), BAD
        elif self._spends_last_day(stop):
            words, colour = tr("Abeam: it costs your last day, which the boss needs."), BAD
        elif self.sea.crossing.stops[stop].kind == "boss":
            words, colour = tr("The boss costs a day. It must be beaten."), ACCENT
        elif days_to(progress, stop):
            words, colour = tr("Abeam: it costs a day."), ACCENT
        else:
            words, colour = tr("Onward: you keep your lead."), GOOD
        caught = would_be_caught(progress, stop) and wording.when_caught(self.sea.war)
        tip = ui.Tip(tr("Caught"), (caught,)) if caught else None
        sail = ui.Control("sail", partial(self._ask_to_sail, stop), "proceed", tip, once=True)
        button = ui.Button(sail, tr("Sail"), 20, primary=stop == self.chosen).tall(50)
        return ui.Column(ui.Paragraph(words, 14, colour).grow(), button).wide(_WAY_WIDTH)

    def _legend(self) -> ui.Node:
        rules = ((wording.ONWARD, GOOD), (wording.ABEAM, ACCENT), (wording.AT_THE_BOSS, BAD))
        lines = (
            ui.Row(
                ui.Image(wording.hourglass(), 26, faded=not at),
                ui.Bold("−1" if at else "0", 16, colour).wide(24),
                ui.Text(tr(words), 16, BRIGHT).grow(),
                y=ui.CENTRE,
            )
            for at, (words, colour) in enumerate(rules)
        )
        note = tr("Point at a stop to see what waits there")
        return ui.Panel(*lines, title=tr("Choose a stop"), note=note, gap=10, inset=(14, 16))

    def _first_words(self) -> ui.Node | None:
        if self.sea.war.progress.passage.stops:
            return None
        words = tr(
            "Cross to the boss, stop by stop. Red diamonds are danger, and the small disc is the prize. "
            "A detour up or down costs a day."
        )
        return ui.Plate(ui.Text(words, 14, BRIGHT), edge=GLEAM, inset=(12, 3)).align(ui.CENTRE)


def _map_for(session: Session, war: View) -> SeaMap:
    """It is kept from stop to stop."""
    sea: SeaMap | None = session.shared.get("sea")
    if not sea or sea.crossing != war.progress.crossing:
        sea = session.shared["sea"] = SeaMap(war)
    sea.show(war)
    return sea
