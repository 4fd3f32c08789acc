"""After a battle: who came back, what was won or lost by it, and how the dice fell."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game import ui
from game.render import sound
from game.render.effects import icon
from game.render.figures import likeness, portrait
from game.render.fleet.sprites import emblem
from game.render.palette import SIDE_TONES, Colour
from game.rules.campaign.events import BattleEnded, Event, Rewarded
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Result, View
from game.rules.fleet import tally as fleet
from game.rules.ground import growth
from game.rules.ground import tally as ground
from game.rules.ground.battle import Battle
from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.campaign import terms, wording
from game.scenes.campaign.battle_page import BattlePage
from game.scenes.campaign.match_adapter import CHART, FIELD, ORBIT
from game.scenes.campaign.screens import screen_of
from game.scenes.fleet import sheet
from game.scenes.fleet import wording as fleet_wording
from game.scenes.sea.port.pictures import mark
from game.scenes.session import Session
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import (
    ACCENT,
    BAD,
    BRASS_TONES,
    BRIGHT,
    FAINT,
    GLEAM,
    GOOD,
    OUTLINE,
    QUIET,
    SIDE_TEXT,
    TRACK,
)
from game.words import tr, tr_later, tr_n

_PRIZES = {
    "town": ("town", tr_later("The town is yours")),
    "walls": ("fortress", tr_later("The town’s walls are razed")),
    "orbit": ("sight", tr_later("You hold orbit: scan and strike")),
}
_MOST_ROWS = 6


class Debrief(BattlePage):
    screen = "debrief"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        war, match = self.war, self.match
        assert war.page and war.page.result and war.fight
        self.result, ours = war.page.result, war.fight.inner(war.side)
        self._sides = (ours, 3 - ours)
        events = match.events(self.side, FIELD.start(match, self.side))
        steps = (step.events.get(self.side, []) for step in reversed(match.steps))
        self._last = next((seen for seen in steps if BattleEnded(self.result) in seen), [])
        """The events of the step that ended it."""
        if war.field:
            rolls = ground.tally(war.field.battle, FIELD.unwrap(events))
            self.luck = {side: (one.hits, one.chances / 100) for side, one in rolls.items()}
        else:
            shots = fleet.tally(ORBIT.unwrap(events))
            self.luck = {side: (one.hits, one.expected_hundredths / 100) for side, one in shots.items()}

    def enter(self) -> None:
        super().enter()
        sound.play("victory" if self.result.won else "defeat")

    def go_on(self) -> None:
        self.turn_page(self._carry_back)

    def _carry_back(self) -> None:
        """What the battle did to the chart is played out there."""
        if screen_of(self.war) == "chart" and not self.hotseat:
            self.session.private["aftermath"] = CHART.unwrap(self._last)

    def draw(self, canvas: Canvas) -> None:
        war, result, (x, y), middle = self.war, self.result, canvas.page.topleft, canvas.page.centerx
        assert war.page
        self.scenery.draw(canvas)
        canvas.fill(OUTLINE, canvas.area, 150)
        verdict, colour = (tr("Victory"), GLEAM) if result.won else (tr("Defeat"), BRIGHT)
        canvas.text(verdict, (middle, y + 48), 56, colour, "title", CENTRE, halo=True, fit=1100)
        story = tr(
            "{title}, round {number}. {ending}",
            title=tr(war.page.title),
            number=result.rounds,
            ending=wording.battle_ending(war),
        )
        canvas.text(story, (middle, y + 96), 17, BRIGHT, align=CENTRE, halo=True, fit=1200)
        forces = Rect(x + 16, y + 122, 530, 386)
        if war.field:
            self._draw_party(canvas, forces, war.field.battle)
        else:
            self._draw_fleet(canvas, forces)
        self._draw_losses(canvas, Rect(x + 558, y + 122, 374, 206))
        self._draw_luck(canvas, Rect(x + 558, y + 340, 374, 168))
        self._draw_spoils(canvas, Rect(x + 944, y + 122, 320, 386))
        ui.show(canvas, self.controls, self.foot(tr("Continue")).pad(16, 14), canvas.page)

    def _draw_party(self, canvas: Canvas, rect: Rect, battle: Battle) -> None:
        ours = [unit for unit in battle.units if unit.side == self._sides[0]]
        party = [unit for unit in ours if unit.in_party]
        kit.panel(canvas, rect, tr("The party") if party else tr("Your best"))
        shown = (party or sorted(ours, key=lambda unit: -unit.kills))[:_MOST_ROWS]
        step = min(84, (rect.height - 50) // max(1, len(shown)))
        for number, unit in enumerate(shown):
            row = Rect(rect.left + 16, rect.top + 44 + number * step, rect.width - 32, step)
            self._draw_hero(canvas, row, battle, unit)
            if number:
                canvas.fill(TRACK, Rect(row.left, row.top - 1, row.width, 1))

    def _draw_hero(self, canvas: Canvas, row: Rect, battle: Battle, unit: Unit) -> None:
        name, height = unit.character.name, row.height - 14
        dead = unit.fate == "dead" and name not in self.result.carried_off
        face = Rect(row.left + 2, row.top + 7, height * 6 // 7, height)
        kit.framed(canvas, likeness(unit.character, unit.side), face, faded=dead)
        left, top, low = face.right + 14, row.centery - 11, row.centery + 12
        canvas.text(tr(name), (left, top), 17, FAINT if dead else BRIGHT, "bold", fit=row.left + 290 - left)
        fate: tuple[str, Colour] = (tr("{hp}/{most} HP", hp=unit.hp, most=unit.build.hp), QUIET)
        if unit.fate in ("dead", "fled"):
            wounded = tr("Fled") if unit.fate == "fled" else tr("Carried off")
            fate = (tr("Fallen"), BAD) if dead else (wounded, ACCENT)
        kills = tr_n("{n} kill", "{n} kills", unit.kills)
        canvas.runs([fate, "  ·  ", kills], (left, low), 14, fit=row.left + 290 - left)
        if dead or not unit.in_party:
            return
        gained, gauge = growth.earned(battle, unit), Rect(row.right - 190, low - 4, 190, 8)
        have, needed = (
            unit.character.experience + gained,
            growth.next_level_costs(battle.catalogue, unit.character),
        )
        lines = (
            tr("{have} of {needed} for the next level.", have=have, needed=needed),
            tr("Levels are taken in port."),
        )
        self.controls.add(
            Control(f"experience {unit.id}", tip=Tip(tr("Experience"), lines), rect=gauge.inflate(0, 40))
        )
        canvas.text(tr("+{gained} XP", gained=gained), (gauge.left, top), 14, GOOD, "bold", fit=74)
        earned = have >= needed and unit.character.level < battle.catalogue.tuning.growth.top_level
        level = tr("Level earned!") if earned else tr("Level {level}", level=unit.character.level)
        canvas.text(level, (gauge.right, top), 14, GLEAM if earned else QUIET, "bold", RIGHT, fit=110)
        kit.bar(canvas, gauge, have / needed, BRASS_TONES)

    def _draw_fleet(self, canvas: Canvas, rect: Rect) -> None:
        war = self.war
        vessels = war.company.fleet if war.company else ()
        kit.panel(canvas, rect, tr("The fleet"), tr("as it comes back"))
        if not vessels:
            canvas.text(tr("Nothing came back."), rect.center, 16, FAINT, align=CENTRE, fit=rect.width - 20)
        room = Rect(rect.left + 12, rect.top + 46, rect.width - 24, rect.height - 56)
        boxes = grid(room, 2 + (len(vessels) > 12), 6 + 2 * (len(vessels) > 12), 4)
        for vessel, box in zip(vessels, boxes, strict=False):
            listing, left = war.register.models[vessel.model], box.left + box.width * 2 // 5
            canvas.fill(OUTLINE, box)
            look = sheet.look_of(listing, self._sides[0], vessel.craft)
            sheet.picture(canvas, look, Rect(box.left + 4, box.top + 3, left - box.left - 10, box.height - 6))
            name, width = fleet_wording.called(listing, vessel.craft), box.right - left - 8
            canvas.text(name, (left, box.centery - 7), 14, BRIGHT, "bold", fit=width)
            kit.bar(
                canvas, Rect(left, box.centery + 7, width, 5), vessel.hull / 100, SIDE_TONES[self._sides[0]]
            )

    def _draw_losses(self, canvas: Canvas, rect: Rect) -> None:
        war = self.war
        kit.panel(canvas, rect, tr("Losses"))
        for number, (side, label) in enumerate(zip(self._sides, (tr("Yours"), tr("Theirs")), strict=True)):
            row = Rect(rect.left + 16, rect.top + 66 + number * 78, rect.width - 32, 48)
            kit.caption(canvas, label, (row.left, row.top - 13), row.width)
            if war.field:
                units = war.field.battle.units
                dead = [unit.character for unit in units if unit.side == side and unit.fate == "dead"]
                ui.show(canvas, self.controls, terms.heads(war.field.battle.catalogue, dead, side), row)
            elif war.board:
                lost = war.board.battle.losses.get(side, {})
                lost = self.result.craft_lost if side == self._sides[0] else lost
                ui.show(canvas, self.controls, terms.hulls(war.register, lost, side), row)

    def _draw_luck(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Luck"), tr("hits against expected hits"))
        most = max(1, *(figure for pair in self.luck.values() for figure in pair))
        tip = Tip(tr("Luck"), (tr("The upper bar is the hits. The lower is what the odds promised."),))
        for number, (side, label) in enumerate(zip(self._sides, (tr("You"), tr("The enemy")), strict=True)):
            (hits, expected), row = (
                self.luck[side],
                Rect(rect.left + 16, rect.top + 46 + number * 58, rect.width - 32, 48),
            )
            self.controls.add(Control(f"luck {side}", tip=tip, rect=row))
            canvas.text(label, (row.left, row.top + 8), 14, SIDE_TEXT[side], "bold", fit=96)
            figures = tr_n(
                "{n} hit, {expected} expected",
                "{n} hits, {expected} expected",
                hits,
                expected=round(expected, 1),
            )
            ours = (hits - expected) * (-1 if number else 1)
            colour = GOOD if ours >= 1 else BAD if ours <= -1 else QUIET
            canvas.text(figures, (row.right, row.top + 8), 14, colour, align=RIGHT, fit=row.width - 104)
            kit.bar(canvas, Rect(row.left, row.top + 22, row.width, 9), hits / most, SIDE_TONES[side])
            kit.bar(canvas, Rect(row.left, row.top + 35, row.width, 5), expected / most, BRASS_TONES)

    def _draw_spoils(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Gains") if self.result.won else tr("The cost"))
        lines = list(_spoils(self.war, self.result, self._last))[:_MOST_ROWS]
        for number, (picture, words, colour) in enumerate(lines):
            top = rect.top + 50 + number * 55
            canvas.image(picture, picture.get_rect().fit(Rect(rect.left + 14, top - 2, 44, 44)))
            rows = min(2, len(canvas.wrap(words, 16, rect.width - 84)))
            canvas.paragraph(
                words, Rect(rect.left + 68, top + 20 - 11 * rows, rect.width - 84, 46), 16, colour
            )


def _spoils(war: View, result: Result, events: list[Event]) -> Iterator[tuple[Surface, str, Colour]]:
    progress, party = war.progress, war.company.party if war.company else ()
    if result.prize:
        picture, words = _PRIZES[result.prize]
        yield mark(picture), tr(words), GLEAM
    if result.gold:
        yield mark("gold"), tr("{gold} gold", gold=result.gold), GLEAM
    for name in result.recruits:
        faces = (likeness(one.character, PLAYER) for one in party if one.character.name == name)
        yield next(faces, portrait("", PLAYER)), tr("{name} joins the company", name=tr(name)), GOOD
    for reward in (event for event in events if isinstance(event, Rewarded) and event.fleet):
        ships = ", ".join(wording.craft(war, reward.fleet))
        yield emblem("launch"), tr("For the fleet: {ships}", ships=ships), GOOD
    if result.fallen:
        yield icon("exhausted"), tr("Fallen: {names}", names=", ".join(map(tr, result.fallen))), BAD
    if not (result.won or progress.story.conquest or progress.plan(result.battle).optional):
        left = progress.terms.setbacks - progress.setbacks
        again = tr_n("A setback. You can bear {n} more.", "A setback. You can bear {n} more.", max(0, left))
        yield mark("war"), again if left >= 0 else tr("That was one setback too many."), BAD
        if left >= 0:
            yield mark("flags"), tr("The battle can be tried again."), BRIGHT
    if not progress.outcome:
        yield mark("hold"), tr("The treasury holds {gold} gold", gold=format(war.gold, ",")), QUIET
