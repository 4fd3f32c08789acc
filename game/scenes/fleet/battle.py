"""The battle itself."""

from collections.abc import Sequence
from functools import partial

import pygame

from game import ui
from game.render import sound
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.combat.volleys import StandingOrders
from game.rules.fleet.events import Event
from game.rules.fleet.public import is_private, public_events, public_view
from game.rules.fleet.squares import turn_is_spent
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer
from game.scenes.fleet import advice, guidance, layout, markings, pointing, wording
from game.scenes.fleet.animator import Animator
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.buttons import Buttons
from game.scenes.fleet.log import Reporter
from game.scenes.fleet.log_panel import log_panel
from game.scenes.fleet.news import News, news_of
from game.scenes.fleet.orders_panel import OrdersPanel
from game.scenes.fleet.pointed import Pointed
from game.scenes.fleet.pointing import Spot
from game.scenes.fleet.secrets import Secrets
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.status import status_strip
from game.scenes.fleet.turn_end import nothing_left
from game.scenes.hint import Preview
from game.scenes.log import LONG_AGO, Line, Lines
from game.scenes.parts.prompts import hints
from game.scenes.pause_menu import asking_first
from game.scenes.saves.background_saver import Notice
from game.scenes.session import Session
from game.tiled.model import TiledMap
from game.ui.input.actions import DIRECTIONS, STEPS, action_of
from game.ui.input.labels import in_use
from game.ui.theme import SIDE_TEXT, side_name
from game.words import tr


class BattleScene(BoardScene):
    offers = (*BoardScene.offers, "confirm", "previous", "next", "next_target")
    hint_top = None

    def __init__(self, app: App, session: Session, tiled: TiledMap | None) -> None:
        self.secrets = Secrets(self)
        super().__init__(app, session, tiled, ui.Controls(arrows=False))
        self.secrets.hidden_at = len(self.match.steps)
        self.log = Lines()
        self._write_log()
        self.selection = FleetSelection(self.view, self._standing_orders)
        self.spot: Spot | None = None
        self._by_keys = True
        """Until the mouse moves, so that one left where an order was given does not hold the cursor."""
        self._shown = self.view
        """As of the last command that has been played out to its end."""
        self._animator = Animator(self.table, self.timeline, self.log)
        self._panel = OrdersPanel(app, self._adopt, self._order, self._attack)
        self._buttons = Buttons(self, self.secrets, self._adopt, self._order)
        self._pointed = Pointed(self)
        self._news = News()
        self._beside = ui.Node()
        self._turn_is_over = False
        self._to_follow: list[order.Command] = []
        """The rest of what one press has ordered. Each is given when the last has been played out."""

    @property
    def _standing_orders(self) -> StandingOrders:
        orders: StandingOrders = self.session.private.get("standing orders", StandingOrders())
        return orders

    def visible_view(self) -> View:
        view = super().visible_view()
        return public_view(view) if self.secrets.hidden else view

    def visible_events(self, since: int = 0) -> list[Event]:
        events = super().visible_events(since)
        return public_events(events) if self.secrets.hidden else events

    def side_changed(self) -> None:
        super().side_changed()
        self.secrets.turn_passed()
        sound.play("turn")

    def uncovered(self) -> None:
        self.secrets.page_closed()

    def why_not_undo(self) -> str:
        """Whether there is anything to take back would tell whether anything was done in private."""
        if self.view.public and self.secrets.hidden_at == len(self.match.steps):
            return tr("Earlier orders, if any, are taken back in the private view.")
        return super().why_not_undo()

    def topic(self) -> str:
        unit = self.spot.unit if self.spot and self.spot.unit else self.selection.single
        return wording.topic(self.view.listing(unit)) if unit else ""

    def suits(self, view: View) -> bool:
        return not view.battle.outcome

    def play(self, before: View, events: list[Event]) -> None:
        self._animator.play(events, self.view)
        played = self.timeline.free_at
        self.timeline.at(played, partial(setattr, self, "_shown", self.view))

    def settle(self) -> None:
        super().settle()
        if self._logged_for != (self.side, self.view.public):
            self._write_log()
        self._animator.turn = None
        self._news = news_of(self.view, self.visible_events())
        self.selection = self.selection.carried_to(self.view, self._standing_orders)
        if self.session.private.get("by hand"):
            # A turn that ended by itself only over empty hangars would show that they were empty.
            self._turn_is_over = not self.view.public and turn_is_spent(self.view)
        else:
            self._turn_is_over = nothing_left(self.view)
        self._shown = self.view
        self.spot = (
            Spot(self.selection.square) if (self._by_keys or in_use.pad) and self.selection.square else None
        )

    def preview(self, command: order.Command) -> Preview:
        self.selection, self.spot = advice.made_ready(self.selection, command)
        self._by_keys = True
        return super().preview(command)

    def rewound(self) -> None:
        super().rewound()
        self._turn_is_over = False  # or an end that has been taken back would come again at once
        self._to_follow = []
        self._write_log()

    def _write_log(self) -> None:
        self._logged_for = self.side, self.view.public
        self.log.clear()
        for line in Reporter(self.view.register).lines(self.visible_events()):
            self.log.write(line, LONG_AGO)

    def recap(self, events: list[Event]) -> Sequence[Line]:
        return Reporter(self.view.register).recap(public_events(events))

    def menu_extras(self) -> list[Answer]:
        give_up = Answer(tr("Concede"), partial(self._order, order.Concede()))
        concede = asking_first(
            self.app, tr("Concede the battle?"), self.cost_of_defeat(), tr("Keep fighting"), give_up
        )
        by_hand = bool(self.session.private.get("by hand"))
        label = tr("End turns automatically") if by_hand else tr("End turns by hand")
        switch = Answer(label, partial(self.session.private.update, {"by hand": not by_hand}))
        return [
            switch,
            Answer(tr("End the round"), self._buttons.ask_to_end_round),
            concede,
        ] * self.awaits_orders

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.controls.browsing:
            self.spot = self._spot_of(self.controls.attended)
        elif not (self._by_keys or in_use.pad):
            self._track_mouse()
        if self.awaits_orders and self._to_follow:
            self._order(*self._to_follow)
        elif self.awaits_orders and self._turn_is_over:
            self.give(order.EndTurn())

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        action = action_of(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._by_keys = False
            self._track_mouse()
        if event.type == pygame.MOUSEBUTTONDOWN:
            action = {pygame.BUTTON_LEFT: "confirm", pygame.BUTTON_RIGHT: "put_down"}.get(event.button, "")
        if not self.awaits_orders:
            if action == "cancel":
                self.open_menu()
            elif action == "confirm":
                self.hurry()
        elif action == "confirm" and self.spot:
            self._act(self.spot)
        elif action == "slot_10":
            self._order(self._buttons.ending(self.selection))
        elif action in ("cancel", "put_down"):
            self._put_down(menu=action == "cancel")
        elif action in (*DIRECTIONS, *STEPS, "next_target"):
            self._by_keys = True
            self._steer(action)

    def _track_mouse(self) -> None:
        point = self.app.canvas.to_layout(self.app.pointer)
        under = self.controls.at(point)
        self.spot = self._spot_of(under) if under else pointing.spot_at(self.table, self.selection, point)

    def _spot_of(self, control: ui.Control | None) -> Spot | None:
        """A unit's row in the panel stands for the unit on the board."""
        unit = self.unit_named(control.name, "unit") if control else None
        return Spot(unit.cell, unit) if unit and unit.id in self.table.tokens else None

    def _steer(self, action: str) -> None:
        selection = self.selection
        if action in DIRECTIONS:
            self.spot = pointing.stepped(selection, self.spot, DIRECTIONS[action])
        elif action == "next_target":
            self.spot = pointing.next_unit(self.table, selection, self.spot)
        elif selection.square and selection.company:
            self._adopt(selection.following(STEPS[action]))
            self.spot = Spot(self.selection.units[0].cell)

    def _put_down(self, *, menu: bool) -> None:
        selection = self.selection
        if selection.aiming:
            self._adopt(selection.aiming_with(None))
        elif selection.picked:
            self._adopt(selection.taking(selection.square))
        elif menu:
            self.open_menu()

    def _act(self, spot: Spot) -> None:
        selection, meaning = self.selection, pointing.meaning(self.selection, spot)
        if meaning in ("fire", "strike") and spot.unit:
            self._attack(spot.unit)
        elif meaning == "move":
            self._order(selection.moves[spot.cell])
        elif meaning == "take":
            sound.play("select")
            ready = spot.unit if spot.unit in selection.ready else None
            self._adopt(selection.picking(ready) if ready else selection.taking(spot.cell))
        elif selection.units:
            self._refuse(guidance.why_not_there(selection, spot))

    def _refuse(self, words: str) -> None:
        self.app.notices.clear()
        if words:
            self.app.notify(Notice(words, bad=True))

    def _adopt(self, selection: FleetSelection) -> None:
        if self.awaits_orders:
            self.selection = selection
            self.session.private["standing orders"] = selection.orders

    def _attack(self, target: Unit) -> None:
        fire = self.selection.fire_at(target)
        if self.selection.aiming:
            self._adopt(self.selection.aimed(fire.shots[0]))
        elif strike := self.selection.strike_at(target):
            self._order(strike.move, strike.fire)
        elif fire.shots:
            self._order(fire)
        else:
            self._refuse(tr(guidance.HELD_BACK))

    def _order(self, command: order.Command, *then: order.Command) -> None:
        if not self.awaits_orders:
            return
        self._to_follow = []
        if self.view.public and is_private(command):
            self.secrets.ask()
            return
        why_not = wording.why_not(self.view, command)
        self._refuse(why_not)
        if not why_not:
            self._by_keys, self._to_follow = True, list(then)
            self.give(command)

    def draw(self, canvas: ui.Canvas) -> None:
        table, selection, ordering = self.table, self.selection, self.awaits_orders
        spot = self.spot if ordering and self.app.scene is self else None
        table.draw_sky(canvas, spot.cell if spot else None)
        if ordering:
            markings.draw_orders(canvas, table, selection, self._pointed.forecast(selection, spot), spot)
        else:
            table.draw_ships(canvas)
        turn = self._animator.turn or self._shown.battle.turn
        shown = self._shown, selection, turn, len(self.log.lines)
        self.show_cached(canvas, "panels", partial(self._panels, turn), shown)
        if ordering:
            lines = [self.hinted.line] if self.hinted else guidance.lines(selection, spot, self._news)
            ui.show(canvas, self.controls, hints(*lines).pad(bottom=2), layout.foot(canvas, self.room))
        if spot:
            self._pointed.draw_card(canvas, selection, spot, self._beside.rect)

    def _panels(self, turn: int) -> ui.Node:
        selection, log, ordering = self.selection, self.log, self.awaits_orders
        doing = tr("Your orders") if ordering else tr("{side} acts", side=side_name(turn))
        if ordering and self.session.shares_screen:
            doing = tr("{side} to play", side=self.session.name)
        news = self._news.summary[::-1] or log.lines
        pages = self._buttons.pages(self._shown, selection, log)
        self._beside = self._panel.content(selection, news) if ordering else log_panel(log.lines)
        switch = self.secrets.button() if self.session.shares_screen else None
        status = status_strip(self._shown, (doing, SIDE_TEXT[turn]), pages, points=switch)
        return layout.round_the_board(status, self._beside, self._buttons.turn(selection))
