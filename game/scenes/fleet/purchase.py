"""Buying a fleet from the catalogue."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.render import sound
from game.render.palette import SEA
from game.rules.core.dice import Dice
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.events import Event
from game.rules.fleet.purchase import budget, on_sale
from game.rules.fleet.register import Listing
from game.rules.fleet.suggestion import suggested_fleet
from game.scenes.app import App
from game.scenes.fleet import presets, sheet, wording
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.game_scene import GameScene
from game.scenes.session import Session
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.keys import binding_of
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, OUTLINE, QUIET, RAISED, TRACK, side_name
from game.words import tr, tr_later, tr_n

_COLUMNS, _ROWS = 5, 3
_PAGE = _COLUMNS * _ROWS


class Purchase(GameScene[View, order.Command, Event]):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, Controls(focus="deploy"))
        self._offered = on_sale(self.view)
        self._shown = self._offered[-1]
        self._first, self._suggestions = 0, 1

    def enter(self) -> None:
        """A newcomer finds a sound fleet waiting, and can go straight on."""
        super().enter()
        if self.awaits_orders and not any(step.side == self.side for step in self.match.steps):
            self._order(suggested_fleet(self.view))

    def suits(self, view: View) -> bool:
        return view.battle.stage == "purchase" and view.battle.turn == view.side and not view.battle.outcome

    def topic(self) -> str:
        return wording.topic(self._shown)

    def rewound(self) -> None:
        self.look_again()

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if binding_of(event) == "cancel":
            self.open_menu()

    def draw(self, canvas: Canvas) -> None:
        orbit_backdrop(canvas)
        x, y = canvas.page.topleft
        self._draw_catalogue(canvas, Rect(x + 12, y + 12, 900, 560))
        self._draw_page(canvas, Rect(x + 922, y + 12, 346, 560), self._shown)
        self._draw_budget(canvas, Rect(x + 12, y + 582, 900, 126))
        ui.show(canvas, self.controls, self.undo_button(), Rect(x + 922, y + 582, 168, 40))
        widgets.button(
            canvas,
            self.controls,
            Control("menu", self.open_menu, "cancel", rect=Rect(x + 1100, y + 582, 168, 40)),
            tr("Menu"),
            size=14,
        )
        why_not = wording.why_not(self.view, order.Ready())
        deploy = Control(
            "deploy", self._deploy, "proceed", why_not=why_not, rect=Rect(x + 922, y + 632, 346, 76)
        )
        widgets.button(canvas, self.controls, deploy, tr("Deploy this fleet"), primary=True, size=24)

    def _draw_catalogue(self, canvas: Canvas, rect: Rect) -> None:
        view = self.view
        faction = view.register.factions[view.battle.factions[self.side]]
        kit.panel(
            canvas, rect, f"{side_name(self.side)}: " * self.hotseat + tr(faction.name), tr(faction.lore)
        )
        many = len(self._offered) > _PAGE
        shown = self._offered[self._first : self._first + _PAGE - many]
        width, height = (rect.width - 14) // _COLUMNS, (rect.height - 48) // _ROWS
        boxes = [
            Rect(
                rect.left + 10 + at % _COLUMNS * width,
                rect.top + 43 + at // _COLUMNS * height,
                width - 6,
                height - 6,
            )
            for at in range(_PAGE)
        ]
        for listing, box in zip(shown, boxes, strict=False):
            self._draw_card(canvas, box, listing)
        if many:
            widgets.button(
                canvas, self.controls, Control("more", self._turn_page, rect=boxes[-1]), tr("More models")
            )

    def _draw_card(self, canvas: Canvas, rect: Rect, listing: Listing) -> None:
        bought, group = self.view.battle.basket.get(listing.id, 0), listing.rules.group
        if self.controls.add(Control(f"model {listing.id}", rect=rect)):
            self._shown = listing
        kit.plate(canvas, rect, SEA[0] if bought else RAISED, GLEAM if listing is self._shown else TRACK)
        frame = Rect(rect.left + 4, rect.top + 4, rect.width - 8, 84)
        canvas.fill(OUTLINE, frame, 170)
        sheet.picture(canvas, sheet.look_of(listing, self.side, group), frame.inflate(-8, -6), 1.9)
        canvas.text(
            tr(listing.name), (rect.left + 9, rect.top + 101), 15, BRIGHT, "bold", fit=rect.width - 56
        )
        canvas.text(str(listing.price), (rect.right - 9, rect.top + 101), 14, ACCENT, "bold", RIGHT)
        canvas.text(wording.ship_class(listing), (rect.left + 9, rect.top + 119), 12, QUIET, fit=86)
        canvas.text(wording.points(listing), (rect.right - 9, rect.top + 119), 12, QUIET, align=RIGHT, fit=64)
        terms = Control(
            f"terms {listing.id}", tip=_terms(listing), rect=Rect(rect.right - 60, rect.top + 92, 56, 36)
        )
        if self.controls.add(terms):
            self._shown = listing
        self._draw_counter(canvas, rect, listing)

    def _draw_counter(self, canvas: Canvas, rect: Rect, listing: Listing) -> None:
        bought, group = self.view.battle.basket.get(listing.id, 0), listing.rules.group
        steps = (-group, -1, 1, group) if group > 2 else (-1, 1)
        width, top = 30 if group > 2 else 50, rect.bottom - 32
        for number, step in enumerate(steps):
            left = (
                rect.left + 6 + number * (width + 2)
                if step < 0
                else rect.right - 4 - (len(steps) - number) * (width + 2)
            )
            command = (
                order.Buy(listing.id, step)
                if step > 0
                else order.Sell(listing.id, max(1, min(bought, -step)))
            )
            name, why_not = f"{step:+} {listing.id}", wording.why_not(self.view, command)
            control = Control(
                name, partial(self._order, command), why_not=why_not, rect=Rect(left, top, width, 26)
            )
            widgets.button(
                canvas,
                self.controls,
                control,
                ("+" if step > 0 else "−") + str(abs(step)) * (abs(step) > 1),
                size=13,
            )
            if self.controls.attended is control:
                self._shown = listing
        canvas.text(str(bought), (rect.centerx, top + 12), 17, GLEAM if bought else FAINT, "bold", CENTRE)

    def _draw_page(self, canvas: Canvas, rect: Rect, listing: Listing) -> None:
        view, rules = self.view, listing.rules
        kit.panel(canvas, rect, tr(listing.name), wording.ship_class(listing))
        frame = Rect(rect.left + 4, rect.top + kit.TITLE_BAR + 1, rect.width - 8, 150)
        canvas.fill(OUTLINE, frame)
        sheet.picture(canvas, sheet.look_of(listing, self.side, rules.group), frame.inflate(-12, -8), 2.4)
        left, width = rect.left + 16, rect.width - 32
        canvas.paragraph(tr(listing.lore), Rect(left, frame.bottom + 8, width, 58), 14, BRIGHT)
        facts = (
            ("moves", tr("Moves"), "½" if rules.ponderous else rules.moves),
            ("fighters", tr("Fighters"), listing.fighter_room),
            ("shuttles", tr("Shuttles"), listing.shuttle_room),
            ("projectors", tr("Projectors"), listing.projectors),
        )
        for number, (term, label, value) in enumerate(facts):
            box = Rect(left + number * (width + 3) // 4, frame.bottom + 70, width // 4 - 2, 46)
            ui.show(canvas, self.controls, sheet.fact(term, label, value), box)
        sealed = view.register.sealed
        kit.caption(
            canvas,
            tr("Sealed: rated against its class") if sealed else tr("For each craft"),
            (left, frame.bottom + 133),
            width,
        )
        ui.show(
            canvas, self.controls, sheet.ratings(view, listing), Rect(left, frame.bottom + 144, width, 170)
        )
        key = tr("Attack I is for its own class and larger. Attack II is for small craft and corvettes.")
        canvas.paragraph(key, Rect(left, rect.bottom - 44, width, 36), 12, FAINT)

    def _draw_budget(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect)
        spent, width = budget(self.view), (rect.width - 12) // 4
        gauges = [("credits", spent.credits), ("points", spent.command_points), *spent.room.items()]
        for number, (term, use) in enumerate(gauges):
            ui.show(
                canvas,
                self.controls,
                sheet.gauge(term, use),
                Rect(rect.left + 18 + number * width, rect.top + 13, width - 24, 30),
            )
        units = tr_n("{n} unit", "{n} units", spent.units)
        words = tr_n(
            "{units}, and {n} credit left.", "{units}, and {n} credits left.", spent.credits.free, units=units
        )
        over = any(use.free < 0 for _, use in gauges)
        waiting = tr("What exceeds your command points or hangars waits in reserve.") * over
        stranded = wording.why_not(self.view, order.Ready()) if self.view.battle.basket else ""
        remark: Run = (stranded, BAD) if stranded else waiting
        canvas.runs([(words, BRIGHT), " ", remark], (rect.left + 18, rect.top + 59), 14, fit=rect.width - 36)
        empty = "" if self.view.battle.basket else tr("Nothing has been bought.")
        presets_list = partial(presets.PresetList, self.app, self.view, self._order)
        buttons: tuple[tuple[str, Callable[[], object], str], ...] = (
            (tr_later("Suggest a fleet"), self._suggest, ""),
            (tr_later("Sell everything"), partial(self._order, order.BuyFleet({})), empty),
            (tr_later("Save as a preset"), partial(presets.ask_to_save, self.app, self.view), empty),
            (tr_later("Load a preset"), lambda: self.app.push(presets_list()), ""),
        )
        for number, (label, press, why_not) in enumerate(buttons):
            box = Rect(rect.left + 18 + number * width, rect.bottom - 48, width - 24, 36)
            widgets.button(
                canvas,
                self.controls,
                Control(label, press, f"slot_{number + 1}", why_not=why_not, rect=box),
                tr(label),
                size=14,
            )

    def _turn_page(self) -> None:
        following = self._first + _PAGE - 1
        self._first = following if following < len(self._offered) else 0

    def _suggest(self) -> None:
        self._suggestions += 1
        self._order(suggested_fleet(self.view, Dice.seeded(self._suggestions)))

    def _order(self, command: order.Command) -> None:
        sound.play("coin")
        self.give(command)
        self.hurry()

    def _deploy(self) -> None:
        self.give(order.Ready())
        sound.play("thrust")
        self.give(automatic_deployment(self.view))
        self.hurry()


def _terms(listing: Listing) -> Tip:
    price = tr("{price} credits each.", price=listing.price)
    points = tr_n(
        "In play it takes {n} command point.", "In play it takes {n} command points.", listing.command_points
    )
    if listing.rules.bay:
        points = tr_n(
            "Each group of up to {group} takes {n} command point.",
            "Each group of up to {group} takes {n} command points.",
            listing.command_points,
            group=listing.rules.group,
        )
    return Tip(tr(listing.name), (price, points), wording.topic(listing))
