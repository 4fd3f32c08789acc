"""The war is over: its battles, and those who fought them."""

from functools import partial

from pygame import Rect

from game.render.figures import likeness
from game.rules.campaign.war import View
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.campaign import wording
from game.scenes.ending import draw_headline, verdict
from game.scenes.session import Session
from game.scenes.sound_cues import fanfare
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.grid import grid
from game.ui.theme import BAD, BRIGHT, FAINT, GOOD, QUIET
from game.words import tr, tr_n

_MOST_BATTLES = 18


class Chronicle(Scene):
    music = "title"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="title"))
        self.session: Session = session
        self.war: View = session.match.view(session.side)
        assert self.war.progress.outcome
        self._outcome = self.war.progress.outcome

    def enter(self) -> None:
        self.session.keep_up()
        if self.war.progress.story.conquest:
            fanfare(self._outcome, self.session.match.people)

    def draw(self, canvas: Canvas) -> None:
        war, outcome, people = self.war, self._outcome, self.session.match.people
        x, y = canvas.page.topleft
        backdrop(canvas, dim=True)
        headline = verdict(outcome, people or [war.side], partial(wording.faction, war))
        story = tr_n(
            "{title}, after {n} round. {ending}",
            "{title}, after {n} rounds. {ending}",
            outcome.rounds,
            title=tr(war.progress.script.title),
            ending=wording.ending(war, outcome),
        )
        draw_headline(canvas, headline, story, won=outcome.winner in people)
        self._draw_battles(canvas, Rect(x + 60, y + 140, 520, 470))
        self._draw_company(canvas, Rect(x + 592, y + 140, 628, 470))
        again = Control("again", self.session.start_again, rect=Rect(x + 60, y + 630, 240, 56))
        widgets.button(canvas, self.controls, again, tr("Start again"), size=18)
        title = Control("title", self.app.back_to_title, "cancel", rect=Rect(x + 932, y + 630, 288, 56))
        widgets.button(canvas, self.controls, title, tr("Title screen"), primary=True, size=18)

    def _draw_battles(self, canvas: Canvas, rect: Rect) -> None:
        progress = self.war.progress
        won = tr(
            "{won} won of {fought}",
            won=sum(one.won for one in progress.results),
            fought=len(progress.results),
        )
        kit.panel(canvas, rect, tr("Battles"), won)
        results = progress.results[-_MOST_BATTLES:]
        step = min(32, (rect.height - 56) // max(1, len(results)))
        for number, result in enumerate(results):
            y, title = rect.top + 46 + (number + 0.5) * step, tr(progress.plan(result.battle).title)
            canvas.text(title, (rect.left + 18, y), 16, BRIGHT, fit=290)
            rounds = tr_n("{n} round", "{n} rounds", result.rounds)
            canvas.text(rounds, (rect.right - 104, y), 13, QUIET, align=RIGHT, fit=100)
            word, colour = (tr("Won"), GOOD) if result.won else (tr("Lost"), BAD)
            canvas.text(word, (rect.right - 18, y), 15, colour, "bold", RIGHT, fit=78)

    def _draw_company(self, canvas: Canvas, rect: Rect) -> None:
        company = self.war.company
        kit.panel(canvas, rect, tr("The company"))
        living = [member.character for member in company.party] if company else []
        everyone = [*living, *(company.fallen if company else ())]
        boxes = grid(Rect(rect.left + 12, rect.top + 48, rect.width - 24, rect.height - 56), 6, 3)
        for number, (hero, box) in enumerate(zip(everyone, boxes, strict=False)):
            fallen, room = number >= len(living), box.width
            face = Rect(box.centerx - 37, box.top + 2, 75, 88)
            kit.framed(canvas, likeness(hero, 1), face, faded=fallen)
            at, colour = (box.centerx, face.bottom + 15), FAINT if fallen else BRIGHT
            canvas.text(tr(hero.name), at, 14, colour, "bold", CENTRE, fit=room)
            fate = tr("Fallen") if fallen else tr("Level {level}", level=hero.level)
            canvas.text(
                fate, (box.centerx, face.bottom + 33), 12, BAD if fallen else QUIET, align=CENTRE, fit=room
            )
