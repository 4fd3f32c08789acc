"""Setting up a quick duel: who fights whom, and who plays the foe."""

from functools import partial

from pygame import Rect, Surface

from game.ai.policy import LEVELS
from game.content.duel.catalogue import load_catalogue
from game.content.mods.stack import until_mods_change
from game.match.duel import quick_duel
from game.render.vessels import bust, vessel_picture
from game.rules.duel.bout import HAND
from game.rules.duel.cards import card_of
from game.rules.duel.catalogue import Rival
from game.rules.duel.quick import ATTACKER, DEFENDER, SIDES
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.duel.inset import inset
from game.scenes.duel.tokens import token
from game.scenes.duel.wording import card_tip, figure_tip
from game.scenes.session import begin, new_seed
from game.scenes.theatres import HOTSEAT, ai_name
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, HEADING, QUIET, RAISED, SIDE_TEXT
from game.words import tr

_PANELS = {ATTACKER: Rect(30, 76, 602, 540), DEFENDER: Rect(648, 76, 602, 540)}
_TILE, _TILES_A_ROW, _MOST_TILES, _FACE = Rect(16, 338, 90, 90), 6, 12, Rect(12, 34, 150, 150)


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="begin"))
        self._catalogue = load_catalogue()
        names = list(self._catalogue.rivals)
        self.rivals = {ATTACKER: names[0], DEFENDER: names[1 % len(names)]}
        self.opponent = "normal"

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        page, controls = inset(canvas, self.controls, canvas.page)
        page.text(tr("Card duel"), (32, 42), 36, HEADING, "title", halo=True)
        for side in SIDES:
            self._draw_side(page, controls, side)
        kit.panel(page, Rect(30, 630, 1220, 70))
        kit.caption(page, tr("The foe is played by"), (352, 665), fit=138)
        for number, opponent in enumerate((*LEVELS, HOTSEAT)):
            rect = Rect(496 + number * 106, 646, 100, 38)
            control = Control(opponent, partial(setattr, self, "opponent", opponent), rect=rect)
            label = tr("A friend") if opponent == HOTSEAT else ai_name(opponent)
            widgets.choice(page, controls, control, label, chosen=opponent == self.opponent, size=15)
        widgets.button(
            page, controls, Control("back", self.app.pop, "cancel", rect=Rect(46, 646, 120, 38)), tr("Back")
        )
        explain = Control(
            "help", lambda: self.app.push(HowToPlay(self.app)), "help", rect=Rect(176, 646, 160, 38)
        )
        widgets.button(page, controls, explain, tr("How to play"))
        start = Control("begin", self._begin, "proceed", rect=Rect(1034, 642, 200, 46))
        widgets.button(page, controls, start, tr("To arms"), primary=True, size=20)

    def _draw_side(self, canvas: Canvas, controls: Controls, side: int) -> None:
        rect, rivals = _PANELS[side], self._catalogue.rivals
        kit.panel(
            canvas,
            rect,
            *((tr("Your captain"), tr("leads first")) if side == ATTACKER else (tr("The foe"), "")),
        )
        self._draw_rival(canvas, controls, rect, rivals[self.rivals[side]], side)
        for number, (name, rival) in enumerate(list(rivals.items())[:_MOST_TILES]):
            row, column = divmod(number, _TILES_A_ROW)
            tile = _TILE.move(rect.left + column * (_TILE.width + 6), rect.top + row * (_TILE.height + 6))
            press = partial(self.rivals.__setitem__, side, name)
            control = Control(f"{name} {side}", press, tip=Tip(tr(rival.name)), rect=tile)
            chosen = name == self.rivals[side]
            widgets.tile(canvas, controls, control, chosen=chosen)
            canvas.image(
                _head(rival.portrait, 0 if rival.wild else side), tile.inflate(-8, -8), 255 if chosen else 200
            )

    def _draw_rival(self, canvas: Canvas, controls: Controls, rect: Rect, rival: Rival, side: int) -> None:
        livery, x, y = 0 if rival.wild else side, rect.left + 22, rect.top + 66
        picture = vessel_picture(rival.picture, livery, facing_left=side == DEFENDER).image
        canvas.image(picture, Rect(rect.right - 356, rect.top + 42, 348, 290))
        canvas.text(tr(rival.name), (x, y), 28, HEADING, "title", fit=270)
        about = tr("Its cards lie face up") if rival.wild else f"{tr(rival.ship)}, {tr(rival.owner)}"
        canvas.text(about, (x, y + 30), 15, SIDE_TEXT[livery], fit=250)
        for number, word in enumerate(("durability", "power", "armour")):
            box = Rect(x + number * 78, y + 54, 72, 58)
            kit.plate(canvas, box, RAISED)
            canvas.text(str(getattr(rival, word)), (box.centerx, box.top + 21), 24, BRIGHT, "bold", CENTRE)
            tip = figure_tip(word)
            canvas.text(tip.title, (box.centerx, box.top + 45), 13, QUIET, align=CENTRE, fit=box.width - 2)
            controls.add(Control(f"{word} {side}", tip=tip, rect=box))
        kit.caption(canvas, tr("Always aboard"), (x, y + 138))
        for number, kind in enumerate(rival.cards[:HAND]):
            card, middle = card_of(self._catalogue, kind), y + 166 + number * 32
            token(canvas, card.colour, (x + 13, middle), 11)
            canvas.text(tr(card.name), (x + 36, middle), 16, BRIGHT, fit=190)
            controls.add(
                Control(f"card {side} {number}", tip=card_tip(card), rect=Rect(x, middle - 14, 226, 28))
            )
        if not rival.wild and len(rival.cards) < HAND:
            canvas.text(tr("and others, dealt by lot"), (x, y + 166 + len(rival.cards) * 32), 14, QUIET)

    def _begin(self) -> None:
        levels = {} if self.opponent == HOTSEAT else {DEFENDER: self.opponent}
        begin(self.app, quick_duel(self.rivals[ATTACKER], self.rivals[DEFENDER], levels, new_seed()))


@until_mods_change
def _head(portrait: str, livery: int) -> Surface:
    return bust(portrait, livery).subsurface(_FACE)
