"""The prompt for an offer that awaits the side's answer."""

import pygame
from pygame import Rect

from game.rules.sea.commands import Answer
from game.rules.sea.legality import check
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.sea.port.pictures import figurehead
from game.scenes.sea.port.subscreen import Host
from game.scenes.sea.port.visit import gold
from game.scenes.sea.realm.terms import Term, given_and_got, standing
from game.scenes.sea.wording import refused
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.grid import grid
from game.ui.keys import binding_of
from game.ui.theme import BRIGHT, QUIET, RAISED, SIDE_TEXT, TRACK
from game.words import tr, tr_later

_OFFERS = {
    "peace": tr_later("{rival} offers peace"),
    "pact": tr_later("{rival} offers a mutual protection pact"),
    "deal": tr_later("{rival} offers a deal"),
}
_SMALL_PRINT = {
    "peace": tr_later("It holds until one of you declares war."),
    "pact": tr_later("Either of you can end it at any time."),
    "deal": tr_later(
        "Either of you can end it. It lapses with war, a cut supply, a missed payment or no more need."
    ),
}


class OfferPrompt(Popup):
    """The game waits for the answer, so only an answer closes it."""

    announces = True

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, Controls())
        assert host.view.world.offer
        self.session, self._host, self._treaty = host.session, host, host.view.world.offer

    def handle(self, event: pygame.Event) -> None:
        if binding_of(event) in ("help", "quick_save", "quick_load"):
            self._host.handle(event)

    def draw(self, canvas: Canvas) -> None:
        view, treaty = self._host.view, self._treaty
        rival = view.world.factions[treaty.other(view.side)]
        inside = self.box(canvas, (700, 366), tr(_OFFERS[treaty.kind], rival=tr(rival.name)))
        face = Rect(inside.left + 2, inside.top + 2, 174, 224)
        kit.framed(canvas, figurehead(view.world.catalogue, rival.side), face)
        canvas.text(
            tr(rival.name),
            (face.centerx, face.bottom + 24),
            20,
            SIDE_TEXT[rival.side],
            "title",
            CENTRE,
            fit=face.width,
        )
        _, state, colour = standing(view, rival.side)
        canvas.text(state, (face.centerx, face.bottom + 50), 14, colour, "bold", CENTRE, fit=face.width)
        column = Rect(face.right + 20, inside.top, inside.right - face.right - 20, 190)
        for title, term, box in zip(
            (tr("You give"), tr("You get")), given_and_got(view, treaty), grid(column, 1, 2, 8), strict=True
        ):
            _draw_term(canvas, box, title, term)
        canvas.paragraph(
            tr(_SMALL_PRINT[treaty.kind]), Rect(column.left, column.bottom + 8, 370, 40), 14, QUIET
        )
        gold(canvas, view.faction.gold, (column.right - 4, column.bottom + 20), 16, RIGHT)
        yes, no = grid(Rect(column.left, inside.bottom - 44, column.width, 44), 2, 1, 10)
        why_not = refused(check(view, Answer(accept=True)))
        accept = Control("accept", lambda: self._answer(accept=True), "slot_1", why_not=why_not, rect=yes)
        widgets.button(canvas, self.controls, accept, tr("Accept"), primary=True, size=18)
        decline = Control("decline", lambda: self._answer(accept=False), "slot_2", rect=no)
        widgets.button(canvas, self.controls, decline, tr("Decline"), size=18)

    def _answer(self, *, accept: bool) -> None:
        self.app.pop()
        self._host.give(Answer(accept))


def _draw_term(canvas: Canvas, box: Rect, title: str, term: Term) -> None:
    kit.plate(canvas, box, RAISED, TRACK)
    canvas.image(term.picture, Rect(box.left + 14, box.centery - 28, 56, 56))
    kit.caption(canvas, title, (box.left + 86, box.top + 20))
    canvas.paragraph(term.words, Rect(box.left + 86, box.top + 32, box.width - 98, 50), 17, BRIGHT)
