"""The diplomacy screen: what each rival thinks of the player, and war, peace, pacts and deals with it."""

from collections.abc import Iterable
from functools import partial

from game import ui
from game.rules.sea.commands import DeclareWar, Propose, Renounce
from game.rules.sea.diplomacy.attitude import leader_of
from game.rules.sea.diplomacy.relations import partners, war_cost_percent
from game.rules.sea.diplomacy.treaty import Price, Treaty, deal, pact, peace, tribute
from game.rules.sea.world import Faction, View
from game.scenes.dialog import Answer, Dialog
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, SIGN_WIDTH, shop_panel
from game.scenes.saves.background_saver import Notice
from game.scenes.sea.pictures import figurehead, ware
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.bargain import Bargain
from game.scenes.sea.realm.opinions import Verdict, feeling, ground_lines, ground_rows, verdict
from game.scenes.sea.realm.terms import dealings, given_and_got, standing
from game.scenes.sea.wording import cost_of_war, turns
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
        right = ui.Column(self._audience(visit, rival).grow(), self._deals(visit, rival).tall(206), gap=GAP)
        body = ui.Row(left.wide(SIGN_WIDTH), right.grow(), gap=10).tall(580)
        return ui.Column(self.sign(tr("Diplomacy"), tr(view.faction.name)), ui.Space(), body)

    def _is_person(self, side: int) -> bool:
        return side in self.host.match.people

    def _rival_tile(self, visit: Visit, number: int, rival: Faction) -> ui.Node:
        control = ui.Control(
            f"rival {rival.side}", partial(setattr, self, "_rival", number), f"slot_{number + 1}"
        )
        icon, state, colour = standing(visit.view, rival.side)
        name = ui.Row(ui.Badge(rival.side, 5), ui.Heading(tr(rival.name), 21, SIDE_TEXT[rival.side]))
        felt = None if rival.out or self._is_person(rival.side) else feeling(visit.view, rival.side)
        lines = ui.Column(ui.Bold(state, 15, colour), felt and ui.Text(felt.words, 13, felt.colour), gap=0)
        words = ui.Column(name, ui.Row(ui.Image(mark(icon), 28), lines, gap=8, y=ui.CENTRE), gap=2)
        cap = ui.KeyCap(control.key).align(y=ui.TOP)
        row = ui.Row(_portrait(visit, rival, 62, 80), words.align(y=ui.CENTRE).grow(), cap, gap=14)
        return ui.Tile(control, row, chosen=number == self._rival, inset=(10, 8))

    def _audience(self, visit: Visit, rival: Faction) -> ui.Node:
        alliance = pact(visit.view.side, rival.side)
        title = tr("End the pact") if alliance in visit.world.treaties else tr("Offer a pact")
        about = tr("Each goes to war with whoever attacks the other on its own territory.")
        control, answer = self._treat(visit, "pact", alliance)
        choices = (
            self._war_tile(visit, rival),
            self._truce_tile(visit, rival),
            _choice(control, title, about, answer),
        )
        person = self._is_person(rival.side)
        mind = None if person or rival.out else _attitude(visit.view, rival.side).wide(300)
        words = _introduction(visit.view, rival.side, person=person)
        head = ui.Row(_portrait(visit, rival, 152, 196).pad(left=4), words.grow(), mind, gap=16).tall(200)
        note = tr("You may make each rival one offer a turn.")
        return shop_panel(tr(rival.name), note, head, ui.Row(*choices, gap=GAP, even=True).grow())

    def _truce_tile(self, visit: Visit, rival: Faction) -> ui.Node:
        view, person = visit.view, self._is_person(rival.side)
        at_war = view.world.at_war(view.side, rival.side)
        # Any demand may be made, so it shows whether talks are possible at all.
        probe = (peace if at_war else tribute)(view.side, rival.side, Price(rival.side, 1))
        talks = partial(Bargain, self.app, view, rival.side, self.give, person=person)
        control = ui.Control("peace", lambda: self.app.push(talks()), why_not=visit.why_not(Propose(probe)))
        if not at_war:
            about = tr("A truce for a price: gold, a town or a resource, paid by you or by them.")
            return _choice(control, tr("Gift or demand"), about)
        answer = None
        if not person and not control.why_not:
            answer = verdict(view, peace(view.side, rival.side))
            answer = answer if answer.colour == GOOD else answer._replace(words=tr("They want a price"))
        return _choice(control, tr("Talk of peace"), tr("End the war, and bind both to a truce."), answer)

    def _war_tile(self, visit: Visit, rival: Faction) -> ui.Node:
        war, warning = visit.order("war", DeclareWar(rival.side)), cost_of_war(visit.view, rival.side)
        answers = [Answer(tr("Keep the peace")), Answer(tr("Declare war"), war.press)]
        question = Dialog(self.app, tr("War with {rival}?", rival=tr(rival.name)), warning, answers)
        control, cost = (
            war._replace(press=partial(self.app.push, question)),
            war_cost_percent(visit.world, visit.view.side),
        )
        if cost and visit.world.at_war(visit.view.side, rival.side):
            control = control._replace(why_not=tr("Your wars cost {percent}% of your taxes.", percent=cost))
        tuning = visit.catalogue.tuning.diplomacy
        about = tr(
            "It costs {percent}% of your taxes, and lasts at least {turns}.",
            percent=tuning.aggressor_percent,
            turns=turns(tuning.least_war_rounds),
        )
        return _choice(control, tr("Declare war"), about)

    def _lately(self, rival: Faction) -> ui.Node:
        lines = dealings(self.host.view, rival.side, self.host.match.events(self.host.side))
        lines = lines or [(tr("Nothing has passed between you yet."), QUIET)]
        latest = ui.Fitting(ui.Column, (ui.Paragraph(words, 14, colour) for words, colour in lines))
        return ui.Panel(latest.grow(), title=tr("Lately"), note=tr("with {rival}", rival=tr(rival.name)))

    def _deals(self, visit: Visit, rival: Faction) -> ui.Node:
        pager = visit.pager("resources", 1, 5)
        resources = pager.grid(list(visit.catalogue.resources), partial(self._deal, visit, rival), GAP)
        note = tr("The buyer has it in every town, and the seller keeps its own use.")
        return shop_panel(tr("Resource deals"), note, resources.grow(), pager=pager)

    def _deal(self, visit: Visit, rival: Faction, name: str) -> ui.Node:
        def button(verb: str, treaty: Treaty, offer: str, stop: str) -> ui.Node:
            control, answer = self._treat(visit, f"{verb} {name}", treaty)
            label = stop if treaty in visit.world.treaties else offer
            return ui.Button(control, label, 14, primary=bool(answer and answer.colour == GOOD)).tall(30)

        view, resource = visit.view, visit.catalogue.resources[name]
        buying, selling = deal(rival.side, view.side, name), deal(view.side, rival.side, name)
        price = ui.Text(tr("{price} gold a round", price=resource.price), 13, GLEAM)
        words = ui.Column(ui.Bold(tr(resource.name), 16), price, gap=0).align(y=ui.CENTRE)
        head = ui.Row(ui.Image(ware("resources", name), 40), words.grow())
        holders = _holders(name in view.faction.resources, name in rival.resources, tr(rival.name))
        return ui.Plate(
            head.tip(f"about {name}", ui.Tip(tr(resource.name), (tr(resource.about),))),
            ui.Bold(holders, 13).grow(),
            button("buy", buying, tr("Offer to buy"), tr("Stop buying")),
            button("sell", selling, tr("Offer to sell"), tr("Stop selling")),
            colour=RAISED,
            edge=GOOD if buying in visit.world.treaties or selling in visit.world.treaties else TRACK,
            inset=(8, 6),
        )

    def _treat(self, visit: Visit, name: str, treaty: Treaty) -> tuple[ui.Control, Verdict | None]:
        """It offers the treaty, or ends it if it is in force. With the answer, where that can be told."""
        given, got = given_and_got(visit.view, treaty)
        lines = tr("You give: {given}", given=given.words), tr("You get: {got}", got=got.words)
        if treaty in visit.world.treaties:
            return visit.order(name, Renounce(treaty), tip=ui.Tip(tr("In force"), lines)), None
        if visit.why_not(Propose(treaty)) or self._is_person(treaty.other(visit.view.side)):
            return visit.order(name, Propose(treaty), tip=ui.Tip(tr("The offer"), lines)), None
        answer = verdict(visit.view, treaty)
        tip = ui.Tip(answer.words, (*lines, *ground_lines(answer.grounds)))
        return visit.order(name, Propose(treaty), tip=tip), answer


def _portrait(visit: Visit, rival: Faction, width: int, height: int) -> ui.Node:
    return ui.Image(figurehead(visit.world, rival.side), width, height, framed=True, faded=rival.out)


def _introduction(view: View, rival: int, *, person: bool) -> ui.Node:
    """A person is not bound by the leader's ways."""
    leader, (icon, state, colour) = leader_of(view.world, rival), standing(view, rival)
    character = (
        ui.Heading(tr(leader.name), 21, SIDE_TEXT[rival]),
        ui.Caption(tr(leader.way)),
        ui.Paragraph(tr(leader.about), 14).grow(),
    )
    now = ui.Column(ui.Bold(state, 17, colour), ui.Note(_ties(view, rival), 13), gap=0)
    return ui.Column(
        *(() if person else character), ui.Row(ui.Image(mark(icon), 40), now.grow(), gap=10), gap=3
    )


def _attitude(view: View, rival: int) -> ui.Node:
    felt = feeling(view, rival)
    head = ui.Row(
        ui.Caption(tr("Their view of you")), ui.Space(), ui.Bold(felt.words, 16, felt.colour), y=ui.CENTRE
    )
    nothing = ui.Paragraph(tr("You have given them no cause, either way."), 14, QUIET)
    grounds = ground_rows(felt.grounds) if felt.grounds else nothing
    plate = ui.Plate(head, grounds.grow(), colour=RAISED, edge=TRACK, inset=(12, 8))
    fading = tr("Deeds fade from memory, a little in each round.")
    return plate.tip("attitude", ui.Tip(felt.words, (*ground_lines(felt.grounds), fading)))


def _choice(control: ui.Control, title: str, about: str, answer: Verdict | None = None) -> ui.Node:
    """The control is called as its picture is."""
    name = ui.Column(ui.Bold(title, 17), answer and ui.Bold(answer.words, 13, answer.colour), gap=0)
    head = ui.Row(ui.Image(mark(control.name), 40), name.align(y=ui.CENTRE).grow(), gap=10)
    return ui.Tile(control, head, ui.Paragraph(control.why_not or about, 13).grow(), gap=4, inset=(12, 8))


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
