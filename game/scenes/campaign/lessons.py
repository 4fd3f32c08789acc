"""The tutorial's banner, and the arrow that goes with it."""

from collections.abc import Callable
from math import sin

from game import ui
from game.render import sound
from game.rules.campaign.commands import Command, SkipLesson
from game.rules.campaign.cues import Deed, Lesson
from game.scenes.parts.prompts import plain_with_keys, with_keys
from game.ui import shapes
from game.ui.canvas import Point
from game.ui.input.labels import in_use
from game.ui.theme import BRIGHT, GLEAM, OUTLINE
from game.words import tr, tr_later

_ARROW = ((0, 15), (-14, -2), (-6, -2), (-6, -15), (6, -15), (6, -2), (14, -2))

HOW: dict[Deed, str] = {
    "deploy": tr_later("Click a unit and then its place. {proceed} begins the battle."),
    "move": tr_later("Click a lit cell, or steer with the arrows and press {confirm}."),
    "attack": tr_later("Point at an enemy for the odds, and click. {next_target} finds targets."),
    "end_turn": tr_later("Press the big button in the corner, or {proceed}."),
    "cast": tr_later("Choose it in the bar below, then its target. {next} picks another hero."),
    "guard": tr_later("Press Guard in the bar below, or {guard}."),
    "salvo": tr_later("Press Salvo in the bar below, or {salvo}, then click a cell."),
    "climb": tr_later("Click a lit cell on higher ground."),
    "attack_from_above": tr_later("Stand higher than an enemy, then click it."),
    "launch": tr_later("Open Hangars at the top, or press {hangar}."),
    "dock": tr_later("Bring a squadron to its carrier’s square, and open Hangars ({hangar})."),
    "intercept": tr_later("Choose a fighter squadron, and press Intercept."),
    "sail": tr_later("Click the water, or steer with the arrows and press {confirm}."),
    "port": tr_later("Choose the flagship, and click a port. {next_target} finds one."),
    "duel": tr_later("Click an enemy ship ({next_target} finds one), then Attack."),
    "card": tr_later("Click a card, or press its number."),
    "bombard": tr_later("Choose a ship in range, press Bombard or {salvo}, and click the target."),
    "trade": tr_later("In port, buy or sell in the Market."),
    "repair": tr_later("In port, press Repair or {repair}."),
    "produce": tr_later("Press Towns or {towns}, and choose what to make."),
    "march": tr_later("Choose a troop, and click the land."),
    "land": tr_later("Bring the flagship near the site, then press Land or {flee}."),
    "lift": tr_later("Press Lift on the right, or {hangar}."),
    "scan": tr_later("Press Scan or {threat}, and click the chart."),
    "strike": tr_later("Press Strike or {reserve}, and click the target."),
    "hire": tr_later("In port, press Company or {cutaway}, and choose a class under Hire."),
    "equip": tr_later("In port, press Company or {cutaway}, and choose a weapon or an armour."),
    "level_up": tr_later("In port, press Company or {cutaway}, and choose what a hero gains."),
    "refit": tr_later("In port, press Company or {cutaway}, and turn to the fleet."),
}
_ON_A_PAD: dict[Deed, str] = {
    "deploy": tr_later("{next} picks a unit, and {confirm} places it. {proceed} begins the battle."),
    "move": tr_later("Steer to a lit cell, and press {confirm}."),
    "attack": tr_later("{next_target} finds targets, with the odds. {confirm} attacks."),
    "cast": tr_later(
        "{next} picks the hero. Step to it with {next_action}, press {confirm}, then pick its target."
    ),
    "guard": tr_later("Step to Guard with {next_action}, and press {confirm}."),
    "salvo": tr_later("Step to Salvo with {next_action}, press {confirm}, then pick a cell."),
    "climb": tr_later("Steer to a lit cell on higher ground, and press {confirm}."),
    "attack_from_above": tr_later(
        "Stand higher than an enemy, find it with {next_target}, and press {confirm}."
    ),
    "launch": tr_later("Step to Hangars with {next_action}, and press {confirm}."),
    "dock": tr_later(
        "Bring a squadron to its carrier, step to Hangars with {next_action}, and press {confirm}."
    ),
    "intercept": tr_later(
        "Choose a fighter squadron, step to Intercept with {next_action}, and press {confirm}."
    ),
    "sail": tr_later("Steer to the water, and press {confirm}."),
    "port": tr_later("Choose the flagship, find a port with {next_target}, and press {confirm}."),
    "duel": tr_later("Find an enemy ship with {next_target}, and press {confirm} twice."),
    "card": tr_later("Steer to a card, and press {confirm}."),
    "bombard": tr_later(
        "Choose a ship in range, step to Bombard with {next_action}, press {confirm}, and pick the target."
    ),
    "repair": tr_later("In port, step to Repair with {next_action}, and press {confirm}."),
    "produce": tr_later("Step to Towns with {next_action}, press {confirm}, and choose what to make."),
    "march": tr_later("Choose a troop, steer to the land, and press {confirm}."),
    "land": tr_later(
        "Bring the flagship near the site, step to Land with {next_action}, and press {confirm}."
    ),
    "lift": tr_later("Step to Lift with {next_action}, and press {confirm}."),
    "scan": tr_later("Step to Scan with {next_action}, press {confirm}, and pick a cell."),
    "strike": tr_later("Step to Strike with {next_action}, press {confirm}, and pick the target."),
    "hire": tr_later(
        "In port, open Company with {next_action} and {confirm}, and choose a class under Hire."
    ),
    "equip": tr_later(
        "In port, open Company with {next_action} and {confirm}, and choose a weapon or an armour."
    ),
    "level_up": tr_later(
        "In port, open Company with {next_action} and {confirm}, and choose what a hero gains."
    ),
    "refit": tr_later("In port, open Company with {next_action} and {confirm}, and turn to the fleet."),
}


class Banner:
    def __init__(self) -> None:
        self.lesson: Lesson | None = None

    def show(self, lesson: Lesson | None) -> bool:
        """True if it is a new one."""
        new, self.lesson = lesson is not None and lesson != self.lesson, lesson
        if new:
            sound.play("news")
        return new

    def panel(self, control: Callable[[str, Command, str, ui.Tip], ui.Control], first: str) -> ui.Node | None:
        """`first` is what must be done before the lesson can be."""
        if not self.lesson:
            return None
        how = first or tr((HOW | _ON_A_PAD if in_use.pad else HOW)[self.lesson.until])
        text = ui.Paragraph(plain_with_keys(tr(self.lesson.text)), 15, BRIGHT, lines=4)
        words = ui.Column(text, ui.Line(with_keys(how, GLEAM), 13), gap=2)
        star = ui.Drawing(lambda canvas, rect: canvas.polygon(GLEAM, rect.center, shapes.star(19, 2)))
        emblem = ui.Stack(star, ui.Bold("?", 20, OUTLINE).align(ui.CENTRE)).size(40)
        one = ui.Tip(tr("Skip"), (tr("Go on to the next lesson."),))
        every = ui.Tip(tr("Skip all"), (tr("Show no more lessons in this game."),))
        skips = ui.Column(
            ui.Button(control("skip lesson", SkipLesson(), "skip_lesson", one), one.title, 12),
            ui.Button(control("skip lessons", SkipLesson(every=True), "", every), every.title, 12),
            gap=4,
        )
        row = ui.Row(emblem, words.grow(), skips.wide(92), y=ui.CENTRE)
        return ui.Panel(row.grow(), inset=(8, 6), active=True).align(y=ui.TOP)


def at_the_top(node: ui.Node | None, width: int, shift: int) -> ui.Node:
    """Over a map, `shift` to the right of its middle. It ends where the log may begin."""
    column = ui.Column(node, ui.Space(0), gap=4).wide(width)
    return column.align(ui.CENTRE, ui.TOP).pad(top=10, left=2 * shift)


def point_at(canvas: ui.Canvas, at: Point, seconds: float) -> None:
    """An arrow that bobs over a place."""
    x, y = at[0], at[1] - 22 + 5 * sin(seconds * 5)
    canvas.polygon(OUTLINE, (x, y), tuple((dx * 1.28, dy * 1.22) for dx, dy in _ARROW))
    canvas.polygon(GLEAM, (x, y), _ARROW)
