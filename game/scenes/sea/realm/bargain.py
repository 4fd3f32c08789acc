"""Setting the price of a peace or a truce, with the rival's answer in sight."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game import ui
from game.rules.sea.commands import Command, Propose
from game.rules.sea.diplomacy.treaty import Price, Treaty, peace, tribute
from game.rules.sea.diplomacy.willingness import willingness
from game.rules.sea.legality import check
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.sea import wording
from game.scenes.sea.realm.opinions import ground_rows, verdict
from game.scenes.sea.realm.terms import small_print
from game.ui.theme import GLEAM, QUIET, RAISED, TRACK
from game.words import tr

_Value = TypeVar("_Value")
_STEPS = (-100, -10, 10, 100)


class Bargain(Popup):
    """At war it is about peace, and otherwise about a gift or a demand."""

    def __init__(
        self, app: App, view: View, rival: int, give: Callable[[Sequence[Command]], None], *, person: bool
    ) -> None:
        """Nobody can tell what a `person` would answer."""
        super().__init__(app, ui.Controls())
        self._view, self._rival, self._give, self._person = view, rival, give, person
        self._at_war = view.world.at_war(view.side, rival)
        self._price = Price(view.side, 0 if self._at_war else min(_STEPS[-1], view.faction.gold))

    @property
    def _treaty(self) -> Treaty:
        sides, price = (self._view.side, self._rival), self._price
        if not self._at_war:
            return tribute(*sides, price)
        return peace(*sides, None if price == Price(price.payer) else price)

    def content(self) -> ui.Node:
        view, rival = self._view, wording.faction(self._view.world, self._rival)
        payers = {view.side: tr("You pay"), self._rival: tr("They pay")}
        terms = ui.Column(
            ui.Row(*ui.choices("payer", payers, self._price.payer, self._choose_payer), even=True).tall(36),
            self._gold(),
            self._towns(),
            self._resources(),
            ui.Paragraph(small_print(view.world, self._treaty), 13, QUIET).grow(),
            gap=8,
        )
        why = check(view, Propose(self._treaty))
        empty = why and why.code == "bad_quantity"
        why_not = tr("Name a price first.") if empty else wording.refused(why)
        offer = ui.Button(
            ui.Control("offer", self._offer, why_not=why_not), tr("Make the offer"), primary=True
        )
        title = (
            tr("Peace with {rival}", rival=rival) if self._at_war else tr("A truce with {rival}", rival=rival)
        )
        body = ui.Row(terms.grow(), self._answer().wide(310), gap=18)
        purse = tr("You have {gold}", gold=wording.gold(view.faction.gold))
        return self.panel(title, body.grow(), self.footer(offer.wide(200)), note=purse).size(800, 380)

    def _gold(self) -> ui.Node:
        def step(change: int) -> ui.Node:
            gold = max(0, self._price.gold + change)
            control = ui.Control(f"gold {change:+}", partial(self._change, gold=gold))
            return ui.Button(control, f"{change:+}".replace("-", "−"), 14).wide(62)

        less, more = map(step, _STEPS[:2]), map(step, _STEPS[2:])
        amount = ui.Bold(wording.gold(self._price.gold), 18, GLEAM).align(ui.CENTRE, ui.CENTRE)
        return ui.Row(*less, amount.grow(), *more, gap=4).tall(36)

    def _towns(self) -> ui.Node:
        towns = [town for town in self._view.world.towns_of(self._price.payer) if not town.capital]
        names: dict[int | None, str] = {None: tr("No town")} | {town.id: tr(town.name) for town in towns}
        return self._cycle("town", names, self._price.town, tr("No town but a capital is known."))

    def _resources(self) -> ui.Node:
        world = self._view.world
        owned = world.factions[self._price.payer].resources
        names = {"": tr("No resource")} | {name: tr(world.catalogue.resources[name].name) for name in owned}
        return self._cycle("resource", names, self._price.resource, tr("The payer has no resource."))

    def _cycle(self, key: str, names: dict[_Value, str], chosen: _Value, lacking: str) -> ui.Node:
        def turn(way: int, label: str) -> ui.Node:
            press = partial(self._change, **{key: values[(values.index(chosen) + way) % len(values)]})
            control = ui.Control(f"{key} {way:+}", press, why_not="" if len(values) > 1 else lacking)
            return ui.Button(control, label, 16).wide(62)

        values = list(names)
        name = ui.Bold(names[chosen], 16, QUIET if chosen == values[0] else GLEAM).align(ui.CENTRE, ui.CENTRE)
        return ui.Row(turn(-1, "‹"), name.grow(), turn(1, "›"), gap=4).tall(36)

    def _answer(self) -> ui.Node:
        if self._person:
            words = ui.Paragraph(tr("A person plays this faction, and will answer for it."), 15, QUIET)
            return ui.Plate(words.grow(), colour=RAISED, edge=TRACK, inset=(12, 10))
        found = verdict(self._view, self._treaty)
        tip = ui.Tip(
            tr("Ask their price"), (tr("Sets the gold to the best for you that they would agree to."),)
        )
        ask = ui.Button(ui.Control("ask", self._ask, tip=tip), tr("Ask their price"), 15).tall(34)
        head, grounds = ui.Heading(found.words, 19, found.colour), ground_rows(found.grounds).grow()
        return ui.Plate(head, grounds, ask, colour=RAISED, edge=TRACK, inset=(12, 10))

    def _ask(self) -> None:
        """A town or a resource stays in the bargain, and with it the payer."""
        world, side = self._view.world, self._view.side
        rate = world.catalogue.tuning.diplomacy.gold_per_favour

        def balance(price: Price) -> int:
            return willingness(world, self._rival, replace(self._treaty, price=price))

        bare = replace(self._price, gold=0)
        if bare == Price(bare.payer):
            bare = Price(self._rival if balance(Price(self._rival)) > 0 else side)
        gold = balance(bare) * rate * (-1 if bare.payer == side else 1)
        self._price = replace(bare, gold=max(0, gold))

    def _choose_payer(self, payer: int) -> None:
        self._price = Price(payer, self._price.gold)

    def _change(self, **parts: object) -> None:
        self._price = replace(self._price, **parts)

    def _offer(self) -> None:
        self.app.pop()
        self._give([Propose(self._treaty)])
