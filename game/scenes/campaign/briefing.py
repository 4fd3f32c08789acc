"""Before a battle: the field itself, what must be done on it, and what the company has to say."""

from collections import Counter
from functools import partial

from pygame import Rect

from game.render import sound
from game.rules.fleet import battle as fleet
from game.rules.ground import battle as ground
from game.scenes.campaign import terms, wording
from game.scenes.campaign.battle_page import SIDE_WIDTH, BattlePage
from game.scenes.campaign.battles import AUTO_RESOLVE, ask_to_auto_resolve
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.ui.theme import BRIGHT, HEADING, LABEL, QUIET
from game.words import tr, tr_n


class Briefing(BattlePage):
    screen, off_centre = "briefing", 140

    def enter(self) -> None:
        super().enter()
        sound.play("muster")

    def draw(self, canvas: Canvas) -> None:
        war, page = self.war, canvas.page
        assert war.page
        self.scenery.draw(canvas)
        chapter, title = tr(war.progress.chapter.title).upper(), tr(war.page.title)
        sign = Rect(page.left + 16, 16, min(890, max(canvas.width(title, 34, "title"), 260) + 44), 78)
        kit.panel(canvas, sign)
        canvas.text(chapter, (sign.left + 22, sign.top + 19), 12, LABEL, "bold", fit=sign.width - 44)
        canvas.text(title, (sign.left + 21, sign.top + 49), 34, HEADING, "title", fit=sign.width - 40)
        self._draw_orders(canvas, Rect(page.right - 16 - SIDE_WIDTH, 16, SIDE_WIDTH, 0))
        above = self.draw_foot(canvas, tr("To battle")).move(0, -48)
        tip = Tip(tr("Auto-resolve"), (tr(AUTO_RESOLVE),))
        auto = Control("auto", self._ask_to_delegate, tip=tip, rect=above.move_to(size=(200, 40)))
        widgets.button(canvas, self.controls, auto, tr("Auto-resolve"), size=15)
        menu = Control("menu", self.open_menu, "cancel", rect=Rect(above.left + 208, above.top, 112, 40))
        widgets.button(canvas, self.controls, menu, tr("Menu"), size=15)

    def _ask_to_delegate(self) -> None:
        ask_to_auto_resolve(self.app, tr("Go back"), partial(self.turn_page, self._delegate))

    def _delegate(self) -> None:
        """It is done at the first moment that the rules allow, which may be after the other side's moves."""
        self.session.private["delegating"] = True

    def _draw_orders(self, canvas: Canvas, rect: Rect) -> None:
        war, fight = self.war, self.war.fight
        assert fight
        known = terms.terms_of(fight.breached, fight.vigour, fight.batteries) if war.field else []
        known = [term for term in known if term.favours or fight.cause == "landing"]
        rect.height = 280 + terms.ROW * len(known)
        battle = self.battle
        limit = tr_n("{n} round at most", "{n} rounds at most", battle.scenario.round_limit)
        kit.panel(canvas, rect, tr("Objective"), limit)
        left, width = rect.left + 16, rect.width - 32
        canvas.paragraph(wording.objective(war), Rect(left, rect.top + 44, width, 48), 17, BRIGHT)
        rows = [Rect(left, rect.top + 118 + 82 * row, width, 52) for row in range(2)]
        for row, caption in zip(rows, (tr("With you"), tr("Against you")), strict=True):
            kit.caption(canvas, caption, (left, row.top - 13), width)
        if war.field:
            self._draw_parties(canvas, war.field, *rows)
        elif war.board:
            self._draw_fleets(canvas, war.board, *rows)
        terms.draw_terms(canvas, self.controls, Rect(left, rect.top + 268, width, 0), known)

    def _draw_parties(self, canvas: Canvas, view: ground.View, ours: Rect, theirs: Rect) -> None:
        for row, side in ((ours, view.side), (theirs, ground.other(view.side))):
            people = [unit.character for unit in view.battle.fighters(side)]
            terms.draw_heads(canvas, self.controls, row, view.battle.catalogue, people, side)

    def _draw_fleets(self, canvas: Canvas, view: fleet.View, ours: Rect, theirs: Rect) -> None:
        craft: Counter[str] = Counter()
        for vessel in self.war.company.fleet if self.war.company else ():
            craft[vessel.model] += vessel.craft
        terms.draw_hulls(canvas, self.controls, ours, view.register, craft, view.side)
        canvas.paragraph(tr("Their fleet stays unseen until both have deployed."), theirs, 14, QUIET)
