"""The diplomacy screen: the rivals, and war, peace, pacts and deals with each."""

from collections.abc import Iterable
from functools import partial

from game import ui
from game.rules.sea.commands import DeclareWar, Propose, Renounce
from game.rules.sea.diplomacy.relations import partners
from game.rules.sea.diplomacy.treaty import Treaty, deal, pact, peace
from game.rules.sea.world import Faction, View
from game.scenes.dialog import Answer, Dialog
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, SIGN_WIDTH, shop_panel
from game.scenes.saves.background_saver import Notice
from game.scenes.sea.pictures import figurehead, ware
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.terms import dealings, given_and_got, standing
from game.scenes.sea.wording import cost_of_war
from game.ui.theme import GLEAM, GOOD, QUIET, RAISED, SIDE_TEXT, TRACK
from game.words import tr


class DiplomacyScreen(Subscreen):
    _rival = 0
    """The place in the list of the one that is being dealt with."""

    def update(self, seconds: float) -> None:
        """An AI answers an offer while the screen stays open."""
        if treaty := self.host.view.world.offer:
            self.host.update(seconds)
            self.host.hurry()
            view, events = self.host.view, self.host.match.events(self.host.side)
            if not view.world.offer:
                self.app.notify(Notice(dealings(view, treaty.other(view.side), events)[0][0]))

    def content(self) -> ui.Node:
        visit, view = self.visit(), self.host.view
        rivals = [view.world.factions[side] for side in view.world.scenario.sides if side != view.side]
        rival, tiles = rivals[self._rival], (self._rival_tile(visit, *each) for each in enumerate(rivals))
        left = ui.Column(*tiles, self._lately(rival).grow(), self.way_back())
        right = ui.Column(self._audience(visit, rival).grow(), _deals(visit, rival).tall(274), gap=GAP)
        body = ui.Row(left.wide(SIGN_WIDTH), right.grow(), gap=10).tall(580)
        return ui.Column(self.sign(tr("Diplomacy"), tr(view.faction.name)), ui.Space(), body)

    def _rival_tile(self, visit: Visit, number: int, rival: Faction) -> ui.Node:
        control = ui.Control(
            f"rival {rival.side}", partial(setattr, self, "_rival", number), f"slot_{number + 1}"
        )
        icon, state, colour = standing(visit.view, rival.side)
        name = ui.Row(ui.Badge(rival.side, 5), ui.Heading(tr(rival.name), 21, SIDE_TEXT[rival.side]))
        words = ui.Column(name, ui.Row(ui.Image(mark(icon), 28), ui.Bold(state, 15, colour), gap=8))
        cap = ui.KeyCap(control.key).align(y=ui.TOP)
        row = ui.Row(_portrait(visit, rival, 62, 80), words.align(y=ui.CENTRE).grow(), cap, gap=14)
        return ui.Tile(control, row, chosen=number == self._rival, inset=(10, 8))

    def _audience(self, visit: Visit, rival: Faction) -> ui.Node:
        icon, state, colour = standing(visit.view, rival.side)
        words = ui.Column(ui.Heading(state, 24, colour), ui.Note(_ties(visit.view, rival.side)), gap=0)
        head = ui.Row(ui.Image(mark(icon), 48), words.grow(), gap=12).pad(bottom=8)
        truce, alliance = peace(visit.view.side, rival.side), pact(visit.view.side, rival.side)
        title = tr("End the pact") if alliance in visit.world.treaties else tr("Offer a pact")
        about = tr("Mutual protection: each goes to war with whoever attacks the other on its own territory.")
        choices = (
            self._war_tile(visit, rival),
            _choice(_treat(visit, "peace", truce), tr("Offer peace"), tr("End the war, if they agree.")),
            _choice(_treat(visit, "pact", alliance), title, about),
        )
        right = ui.Column(head, ui.Row(*choices, gap=GAP, even=True).grow())
        body = ui.Row(_portrait(visit, rival, 174, 224).pad(left=6), right.grow(), gap=22)
        return shop_panel(tr(rival.name), tr("You may make each rival one offer a turn."), body.grow())

    def _war_tile(self, visit: Visit, rival: Faction) -> ui.Node:
        war, warning = visit.order("war", DeclareWar(rival.side)), cost_of_war(visit.view, rival.side)
        answers = [Answer(tr("Keep the peace")), Answer(tr("Declare war"), war.press)]
        question = Dialog(self.app, tr("War with {rival}?", rival=tr(rival.name)), warning, answers)
        return _choice(war._replace(press=partial(self.app.push, question)), tr("Declare war"), warning)

    def _lately(self, rival: Faction) -> ui.Node:
        lines = dealings(self.host.view, rival.side, self.host.match.events(self.host.side))
        lines = lines or [(tr("Nothing has passed between you yet."), QUIET)]
        latest = ui.Fitting(ui.Column, (ui.Paragraph(words, 14, colour) for words, colour in lines))
        return ui.Panel(latest.grow(), title=tr("Lately"), note=tr("with {rival}", rival=tr(rival.name)))


def _portrait(visit: Visit, rival: Faction, width: int, height: int) -> ui.Node:
    return ui.Image(figurehead(visit.catalogue, rival.side), width, height, framed=True, faded=rival.out)


def _choice(control: ui.Control, title: str, about: str) -> ui.Node:
    """The control is called as its picture is."""
    picture, name = ui.Image(mark(control.name), 52).align(ui.CENTRE), ui.Bold(title, 17).align(ui.CENTRE)
    words = ui.Paragraph(control.why_not or about, 13)
    return ui.Tile(control, picture, name, words.grow(), gap=4, inset=(12, 8))


def _deals(visit: Visit, rival: Faction) -> ui.Node:
    pager = visit.pager("resources", 1, 5)
    resources = pager.grid(list(visit.catalogue.resources), partial(_deal, visit, rival), GAP)
    note = tr("The buyer has it in every town, and the seller keeps its own use.")
    return shop_panel(tr("Resource deals"), note, resources.grow(), pager=pager)


def _deal(visit: Visit, rival: Faction, name: str) -> ui.Node:
    def button(verb: str, treaty: Treaty, offer: str, stop: str) -> ui.Node:
        control, running = _treat(visit, f"{verb} {name}", treaty), treaty in visit.world.treaties
        return ui.Button(control, stop if running else offer, 14, primary=not running).tall(34)

    view, resource = visit.view, visit.catalogue.resources[name]
    buying, selling = deal(rival.side, view.side, name), deal(view.side, rival.side, name)
    price = ui.Text(tr("{price} gold a round", price=resource.price), 13, GLEAM)
    words = ui.Column(ui.Bold(tr(resource.name), 16), price, gap=0).align(y=ui.CENTRE)
    return ui.Plate(
        ui.Row(ui.Image(ware("resources", name), 48), words.grow()),
        ui.Paragraph(tr(resource.about), 13).grow(),
        ui.Bold(_holders(name in view.faction.resources, name in rival.resources, tr(rival.name)), 13),
        button("buy", buying, tr("Offer to buy"), tr("Stop buying")),
        button("sell", selling, tr("Offer to sell"), tr("Stop selling")),
        colour=RAISED,
        edge=GOOD if buying in visit.world.treaties or selling in visit.world.treaties else TRACK,
        inset=(8, 8),
    )


def _treat(visit: Visit, name: str, treaty: Treaty) -> ui.Control:
    """Offers the treaty, or ends it if it is in force."""
    given, got = given_and_got(visit.view, treaty)
    running = treaty in visit.world.treaties
    tip = ui.Tip(
        tr("In force") if running else tr("The offer"),
        (tr("You give: {given}", given=given.words), tr("You get: {got}", got=got.words)),
    )
    return visit.order(name, Renounce(treaty) if running else Propose(treaty), tip=tip)


def _holders(ours: bool, theirs: bool, rival: str) -> str:
    if ours:
        return tr("You both have it") if theirs else tr("You have it")
    return tr("{rival} has it", rival=rival) if theirs else tr("Neither has it")


def _listed(view: View, sides: Iterable[int]) -> str:
    return ", ".join(tr(view.world.factions[side].name) for side in sides if side != view.side)


def _ties(view: View, rival: int) -> str:
    foes = _listed(view, (side for side in view.world.scenario.sides if view.world.at_war(rival, side)))
    friends = _listed(view, partners(view.world, rival))
    ties = (
        foes and tr("At war with {foes}.", foes=foes),
        friends and tr("Has a pact with {friends}.", friends=friends),
    )
    return " ".join(filter(None, ties)) or tr("It has no pact or war with anyone else.")
