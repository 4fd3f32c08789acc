"""What the battle tells the player: the hint above the action bar, and the banner across the field."""

from pygame import Rect

from game.render.palette import Colour
from game.rules.core.refusal import Refusal
from game.rules.ground.battle import Battle
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.action_bar import slot_for
from game.scenes.ground.intent import Armed
from game.ui import keys
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.theme import ACCENT, BAD, BRIGHT, OUTLINE


def hint(battle: Battle, unit: Unit, armed: Armed | None, refusal: Refusal | None) -> list[Run]:
    """For a player who is giving this unit its orders."""
    if not any(map(battle.actions_left, battle.fighters(unit.side))):
        return [("Everyone has acted. ", ACCENT), "Press ", _key("proceed"), " to end the turn."]
    if refusal:
        return [(wording.refused(refusal), BAD)]
    if armed:
        tip = slot_for(battle, unit, armed).tip
        return [(f"{tip.title}: ", ACCENT), next(filter(None, tip.lines)), "  ", _key("cancel"), " cancels."]
    if battle.round > 1:
        return []
    return ["Click a blue cell to move, or an enemy to attack. ", _key("next"), " for the next hero."]


def banner(canvas: Canvas, words: str, colour: Colour, strength: float) -> None:
    """It is unseen at a strength of 0, and solid from 1."""
    if strength <= 0:
        return
    alpha, band = min(1, strength), Rect(0, canvas.area.height // 5, canvas.area.width, 60)
    canvas.fill(OUTLINE, band, round(alpha * 8) * 22)
    canvas.text(words, band.center, 36, colour, "title", CENTRE, alpha=round(255 * alpha))


def _key(binding: str) -> Run:
    return keys.label(binding), BRIGHT
