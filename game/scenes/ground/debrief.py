"""After the battle: the result, and what the survivors have gained."""

from functools import partial

from pygame import Rect

from game.match.ground import GroundMatch
from game.match.spec import PERSON
from game.render import sound
from game.render.figures import likeness
from game.rules.ground import growth
from game.rules.ground.muster import Party
from game.rules.ground.scenario import SIDES
from game.rules.ground.unit import Character, Unit
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.ending import draw_headline, verdict
from game.scenes.ground import wording
from game.scenes.ground.result_panels import ResultPanels
from game.scenes.ground.setup import Setup
from game.scenes.session import Session
from game.scenes.sound_cues import fanfare
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import (
    ACCENT,
    BAD,
    BRASS_TONES,
    BRIGHT,
    FAINT,
    GOOD,
    TRACK,
    side_name,
)
from game.words import tr, tr_n

_ROWS_HEIGHT, _TALLEST_ROW = 414, 112


class Debrief(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="onward"))
        self.session: Session = session
        match: GroundMatch = session.match
        self._people = match.people or [session.side]
        self._battle = battle = match.view(session.side).battle
        assert battle.outcome
        self._outcome = battle.outcome
        self._result_panels = ResultPanels(battle, match.events(session.side), self._people)
        self.survivors = {side: growth.survivors(battle, side) for side in SIDES}
        self._side = self._outcome.winner if self._outcome.winner in self._people else self._people[0]

    def enter(self) -> None:
        fanfare(self._outcome, self._people)

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        x, y = canvas.page.topleft
        outcome = self._outcome
        won = outcome.winner in self._people
        title, ending = tr(self._battle.scenario.title), wording.ending(self._battle, outcome)
        story = tr("{title}, round {round}. {ending}", title=title, round=outcome.rounds, ending=ending)
        draw_headline(canvas, verdict(outcome, self._people), story, won=won)
        self._draw_party(canvas, Rect(x + 60, y + 140, 740, 470))
        self._result_panels.draw_losses(canvas, self.controls, Rect(x + 812, y + 140, 408, 222))
        self._result_panels.draw_luck(canvas, self.controls, Rect(x + 812, y + 374, 408, 236))
        owed = [tr(character.name) for side in self._people for character in self._owed(side)]
        onward_tip = Tip("", (tr("The survivors keep their levels for the next battle."),))
        buttons = (
            Control("title", self.app.back_to_title, "cancel", rect=Rect(x + 60, y + 630, 240, 56)),
            Control("again", self.session.start_again, rect=Rect(x + 680, y + 630, 240, 56)),
            Control("onward", self._go_on, "proceed", onward_tip,
                    tr("Choose what {name} gains first.", name=owed[0]) if owed else "",
                    rect=Rect(x + 932, y + 630, 288, 56)),
        )  # fmt: skip
        for control, label in zip(
            buttons,
            (tr("Title screen"), tr("Fight it again"), tr("Next battle") if won else tr("Regroup")),
            strict=True,
        ):
            widgets.button(canvas, self.controls, control, label, primary=control.name == "onward", size=18)

    def _go_on(self) -> None:
        match = self.session.match
        opponent = next((seat for seat in match.seats.values() if seat != PERSON), HOTSEAT)
        company: dict[int, Party] = {side: list(self.survivors[side].values()) for side in self._people}
        won = self._outcome.winner in self._people
        self.app.switch(Setup(self.app, opponent, company, match.info, onward=won))

    def _perks(self, character: Character) -> tuple[str, ...]:
        return growth.perks_on_offer(self._battle.catalogue, character)

    def _owed(self, side: int) -> list[Character]:
        return [character for character in self.survivors[side].values() if self._perks(character)]

    def _draw_party(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("The party"))
        for number, side in enumerate(self._people if len(self._people) > 1 else ()):
            tab = Rect(rect.right - 262 + number * 124, rect.top + 5, 120, 25)
            control = Control(f"side {side}", partial(setattr, self, "_side", side), rect=tab)
            widgets.choice(canvas, self.controls, control, side_name(side), chosen=side == self._side)
            kit.badge(canvas, side, (tab.left + 12, tab.centery))
        ours = [unit for unit in self._battle.units if unit.side == self._side]
        shown = [unit for unit in ours if unit.in_party] or sorted(ours, key=lambda unit: -unit.kills)[:6]
        step = min(_TALLEST_ROW, _ROWS_HEIGHT // max(1, len(shown)))
        for number, unit in enumerate(shown):
            row = Rect(rect.left + 18, rect.top + 46 + number * step, rect.width - 36, step)
            self._draw_member(canvas, row, unit)
            if number:
                canvas.fill(TRACK, Rect(row.left, row.top - 3, row.width, 1))

    def _draw_member(self, canvas: Canvas, rect: Rect, unit: Unit) -> None:
        height = rect.height - 16
        face = Rect(rect.left + 2, rect.top + 5, height * 6 // 7, height)
        kit.framed(canvas, likeness(unit.character, unit.side), face, faded=unit.fate == "dead")
        left, top, low = face.right + 14, face.centery - 12, face.centery + 11
        room, colour = rect.left + 234 - left, FAINT if unit.fate == "dead" else BRIGHT
        canvas.text(wording.name(unit), (left, top), 17, colour, "bold", fit=room)
        gone = {"dead": (tr("Fallen"), BAD), "fled": (tr("Fled"), ACCENT)}
        fate: Run = gone.get(unit.fate) or wording.reserve("hp", f"{unit.hp}/{unit.build.hp}")
        canvas.runs([fate, "  ·  ", tr_n("{n} kill", "{n} kills", unit.kills)], (left, low), fit=room)
        if character := self.survivors[unit.side].get(unit.id):
            self._draw_experience(canvas, Rect(rect.left + 242, top - 10, 136, 44), unit, character)
            self._draw_perks(canvas, Rect(rect.left + 388, top - 15, rect.width - 388, 52), unit, character)

    def _draw_experience(self, canvas: Canvas, rect: Rect, unit: Unit, character: Character) -> None:
        level, earned = tr("Level {level}", level=character.level), growth.earned(self._battle, unit)
        line: list[Run] = [(level, BRIGHT), "  ", (tr("+{points} XP", points=earned), GOOD)]
        canvas.runs(line, (rect.left, rect.top + 10), fit=rect.width)
        have, needed = character.experience, growth.next_level_costs(self._battle.catalogue, character)
        kit.bar(canvas, Rect(rect.left, rect.top + 29, rect.width - 6, 8), have / needed, BRASS_TONES)
        meaning = tr("{have} of the {needed} that the next level takes.", have=have, needed=needed)
        self.controls.add(Control(f"experience {unit.id}", tip=Tip(tr("Experience"), (meaning,)), rect=rect))

    def _draw_perks(self, canvas: Canvas, rect: Rect, unit: Unit, character: Character) -> None:
        perks = self._battle.catalogue.perks
        if offered := self._perks(character):
            kit.caption(canvas, tr("A new level: choose one"), (rect.left, rect.top + 6), fit=rect.width)
            step = rect.width // len(offered)
            for number, name in enumerate(offered):
                perk, box = perks[name], Rect(rect.left + number * step, rect.top + 18, step - 4, 34)
                tip = Tip(tr(perk.name), (tr(perk.text),), wording.topic(name))
                press = partial(self._level_up, unit, name)
                control = Control(f"{name} {unit.id}", press, tip=tip, once=True, rect=box)
                widgets.choice(canvas, self.controls, control, wording.gain(perk), chosen=False, size=13)
        elif gained := character.perks[len(unit.character.perks) :]:
            words = tr("Gained {gains}", gains=", ".join(wording.gain(perks[name]) for name in gained))
            canvas.text(words, rect.midleft, 14, GOOD, fit=rect.width)

    def _level_up(self, unit: Unit, perk: str) -> None:
        party = self.survivors[unit.side]
        sound.play("level_up")
        party[unit.id] = growth.level_up(self._battle.catalogue, party[unit.id], perk)
        self._side = next((side for side in (self._side, *self._people) if self._owed(side)), self._side)
        if not self._owed(self._side):  # or the focus would fall to the first button, which leaves
            self.controls = Controls(focus="onward")
