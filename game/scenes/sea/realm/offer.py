"""The prompt for an offer that awaits the side's answer."""

from functools import partial

import pygame

from game import ui
from game.rules.sea.commands import Answer
from game.rules.sea.diplomacy.attitude import leader_of
from game.rules.sea.legality import check
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.game_scene import ANYWHERE_IN_A_GAME
from game.scenes.sea.pictures import figurehead
from game.scenes.sea.port.subscreen import Host
from game.scenes.sea.realm.terms import Term, given_and_got, small_print, standing
from game.scenes.sea.wording import gold, refused
from game.ui.input.actions import action_of
from game.ui.theme import BRIGHT, RAISED, SIDE_TEXT, TRACK
from game.words import tr, tr_later

_OFFERS = {
    "peace": tr_later("{rival} offers peace"),
    "tribute": tr_later("{rival} offers a gift for a truce"),
    "pact": tr_later("{rival} offers a mutual protection pact"),
    "deal": tr_later("{rival} offers a deal"),
}
_DEMAND = tr_later("{rival} demands tribute")


class OfferPrompt(Popup):
    """The game waits for the answer, so only an answer closes it."""

    announces = True
    offers = ANYWHERE_IN_A_GAME

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, ui.Controls())
        assert host.view.world.offer
        self.session, self._host, self._treaty = host.session, host, host.view.world.offer

    def handle(self, event: pygame.Event) -> None:
        if action_of(event) in ANYWHERE_IN_A_GAME:
            self._host.handle(event)

    def content(self) -> ui.Node:
        view, treaty = self._host.view, self._treaty
        rival = view.world.factions[treaty.other(view.side)]
        _, state, colour = standing(view, rival.side)
        face = ui.Image(figurehead(view.world, rival.side), 174, 224, framed=True).pad(2, bottom=10)
        name = ui.Heading(tr(rival.name), 20, SIDE_TEXT[rival.side])
        leader = ui.Note(tr(leader_of(view.world, rival.side).name), 13)
        envoy = ui.Column(face, name, leader, ui.Bold(state, 14, colour), gap=2, x=ui.CENTRE).wide(178)
        given, got = given_and_got(view, treaty)
        demand = treaty.kind == "tribute" and treaty.price and treaty.price.payer == view.side
        threat = tr("To refuse may mean war.") if demand else ""
        notes = ui.Paragraph(f"{threat} {small_print(view.world, treaty)}".strip())
        terms = _term(tr("You give"), given), _term(tr("You get"), got)
        right = ui.Column(*terms, notes.grow(), self._answers(), gap=8)
        title = tr(_DEMAND if demand else _OFFERS[treaty.kind], rival=tr(rival.name))
        purse = tr("You have {gold}", gold=gold(view.faction.gold))
        return self.panel(title, ui.Row(envoy, right.grow(), gap=18).grow(), note=purse).size(720, 390)

    def _answers(self) -> ui.Node:
        why_not = refused(check(self._host.view, Answer(accept=True)))
        accept = ui.Control("accept", partial(self._answer, accept=True), "slot_1", why_not=why_not)
        decline = ui.Control("decline", partial(self._answer, accept=False), "slot_2")
        yes, no = ui.Button(accept, tr("Accept"), 18, primary=True), ui.Button(decline, tr("Decline"), 18)
        return ui.Row(yes, no, gap=10, even=True).tall(44)

    def _answer(self, *, accept: bool) -> None:
        self.app.pop()
        self._host.give(Answer(accept))


def _term(title: str, term: Term) -> ui.Node:
    words = ui.Column(ui.Caption(title), ui.Paragraph(term.words, 17, BRIGHT).tall(50), gap=3)
    row = ui.Row(ui.Image(term.picture, 56), words.grow(), gap=16)
    return ui.Plate(row, colour=RAISED, edge=TRACK, inset=(14, 11))
