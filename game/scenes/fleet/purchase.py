"""Buying a fleet from the catalogue."""

from functools import partial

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
from game.scenes.fleet import advice, sheet, wording
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.fleet.commanders import commander_tile
from game.scenes.fleet.model_page import model_page
from game.scenes.fleet.presets import PresetList, ask_to_save
from game.scenes.game_scene import GameScene
from game.scenes.hint import Preview
from game.scenes.parts.corner import corner
from game.scenes.parts.shop import GAP, shop_panel
from game.scenes.session import Session
from game.ui.canvas import Run
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, OUTLINE, RAISED, TRACK, side_name
from game.words import tr, tr_later, tr_n


class Purchase(GameScene[View, order.Command, Event]):
    offers = (*GameScene.offers, "hint")
    hint_top = 12

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls(focus="deploy"))
        self._offered = on_sale(self.view)
        self._shown = self._offered[-1]
        self._pager, self._suggestions = ui.Pager("models", rows=3, columns=5), 1

    def enter(self) -> None:
        """A newcomer finds a sound fleet waiting, and can go straight on."""
        super().enter()
        if self.awaits_orders and not any(step.side == self.side for step in self.match.steps):
            self._order(suggested_fleet(self.view))

    def suits(self, view: View) -> bool:
        return view.battle.stage == "purchase" and view.battle.turn == view.side and not view.battle.outcome

    def preview(self, command: order.Command) -> Preview:
        return advice.preview(self.view, command)

    def topic(self) -> str:
        return wording.topic(self._shown)

    def draw(self, canvas: ui.Canvas) -> None:
        orbit_backdrop(canvas)
        self.show_cached(canvas, "shipyard", self._content, self._shown, room=canvas.page)

    def _content(self) -> ui.Node:
        why_not = wording.why_not(self.view, order.Ready())
        deploy = ui.Control("deploy", self._deploy, "proceed", why_not=why_not)
        small = self.undo_button(), self.menu_button(key="cancel")
        buttons = corner(deploy, tr("Deploy this fleet"), *small, height=76)
        left = ui.Column(self._catalogue().grow(), self._budget(why_not), gap=GAP)
        right = ui.Column(self._page(self._shown).grow(), buttons, gap=GAP)
        return ui.Row(left.grow(), right.wide(346), gap=GAP).pad(12, 12)

    def _catalogue(self) -> ui.Node:
        faction = self.view.register.factions[self.view.battle.factions[self.side]]
        title, player = tr(faction.name), side_name(self.side)
        if self.hotseat and player not in title:
            title = f"{player}: {title}"
        cards = self._pager.grid(self._offered, self._card)
        return shop_panel(title, tr(faction.lore), cards.grow(), pager=self._pager)

    def _card(self, listing: Listing) -> ui.Node:
        """Attending to any part of it turns to the model's page."""
        bought, group = self.view.battle.basket.get(listing.id, 0), listing.rules.group
        whole, terms = (
            ui.Control(f"model {listing.id}"),
            ui.Control(f"terms {listing.id}", tip=_terms(listing)),
        )
        steps = (-group, -1, 1, group) if group > 2 else (-1, 1)
        trades = {step: self._trade(listing, step, bought) for step in steps}
        if any(map(self.controls.attends, (whole, terms, *trades.values()))):
            self._shown = listing
        counter = [
            ui.Button(trade, _sign(step), 13).wide(120 // len(steps) - 2) for step, trade in trades.items()
        ]
        count = ui.Bold(str(bought), 17, GLEAM if bought else FAINT).align(ui.CENTRE).grow()
        name = ui.Row(ui.Bold(tr(listing.name), 15).grow(), ui.Bold(str(listing.price), 14, ACCENT))
        kind = ui.Row(ui.Note(wording.ship_class(listing), 12).grow(), ui.Note(wording.points(listing), 12))
        picture = sheet.portrait(listing, self.side, group, most=1.9).pad(4, 3)
        return ui.Plate(
            ui.Stack(ui.Fill(OUTLINE, 170), picture).grow(),
            ui.Column(name, kind, gap=0).pad(5).control(terms),
            ui.Row(*counter[: len(steps) // 2], count, *counter[len(steps) // 2 :], gap=2).pad(2, 1),
            colour=SEA[0] if bought else RAISED,
            edge=GLEAM if listing is self._shown else TRACK,
            gap=2,
            inset=(4, 4),
        ).control(whole)

    def _trade(self, listing: Listing, step: int, bought: int) -> ui.Control:
        model = listing.id
        command = order.Buy(model, step) if step > 0 else order.Sell(model, max(1, min(bought, -step)))
        why_not = wording.why_not(self.view, command)
        return ui.Control(f"{step:+} {model}", partial(self._order, command), why_not=why_not)

    def _page(self, listing: Listing) -> ui.Node:
        register, rules = self.view.register, listing.rules
        facts = (
            sheet.fact("moves", tr("Moves"), "½" if rules.ponderous else rules.moves),
            sheet.fact("fighters", tr("Fighters"), listing.fighter_room),
            sheet.fact("shuttles", tr("Shuttles"), listing.shuttle_room),
            sheet.fact("projectors", tr("Projectors"), listing.projectors),
        )
        key = tr("Attack I is for its own class and larger. Attack II is for small craft and corvettes.")
        below = (
            ui.Row(*facts, gap=3, even=True),
            ui.Caption(tr("Sealed: rated against its class") if register.sealed else tr("For each craft")),
            sheet.ratings(register, listing).grow(),
            ui.Paragraph(key, 12, FAINT, lines=2),
        )
        return model_page(listing, self.side, rules.group, *below)

    def _budget(self, why_not_ready: str) -> ui.Node:
        app, view, spent = self.app, self.view, budget(self.view)
        uses = [("credits", spent.credits), ("points", spent.command_points), *spent.room.items()]
        units = tr_n("{n} unit", "{n} units", spent.units)
        words = tr_n(
            "{units}, and {n} credit left.", "{units}, and {n} credits left.", spent.credits.free, units=units
        )
        over = any(use.free < 0 for _, use in uses)
        waiting = tr("What exceeds your command points or hangars waits in reserve.") * over
        remark: Run = (why_not_ready, BAD) if why_not_ready and view.battle.basket else waiting
        empty = "" if view.battle.basket else tr("Nothing has been bought.")
        sell_all = partial(self._order, order.BuyFleet({}))
        controls = (
            ui.Control(tr_later("Suggest a fleet"), self._suggest, "slot_1"),
            ui.Control(tr_later("Sell everything"), sell_all, "slot_2", why_not=empty),
            ui.Control(
                tr_later("Save as a preset"), partial(ask_to_save, app, view), "slot_3", why_not=empty
            ),
            ui.Control(
                tr_later("Load a preset"), lambda: app.push(PresetList(app, view, self._order)), "slot_4"
            ),
        )
        summary = ui.Column(ui.Line([(words, BRIGHT)]), ui.Line([remark]), gap=0)
        commander = commander_tile(app, view, self._order)
        return ui.Panel(
            ui.Row(*(sheet.gauge(term, use) for term, use in uses), gap=24, even=True),
            ui.Row(summary.grow(), commander and commander.wide(300), gap=24, y=ui.CENTRE),
            ui.Row(*(ui.Button(one, tr(one.name), 14) for one in controls), gap=24, even=True).tall(34),
            inset=(18, 11),
        )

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


def _sign(step: int) -> str:
    return ("+" if step > 0 else "−") + str(abs(step)) * (abs(step) > 1)


def _terms(listing: Listing) -> ui.Tip:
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
    return ui.Tip(tr(listing.name), (price, points), wording.topic(listing))
