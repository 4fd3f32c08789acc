"""What the battle tells the player: the hint above the action bar, and the banner across the field."""

from collections.abc import Sequence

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
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, BRIGHT, OUTLINE
from game.words import tr, tr_n

_MOST_NAMED = 4


def hint(
    battle: Battle, unit: Unit, armed: Armed | None, refusal: Refusal | None, *, by_keys: bool
) -> list[Run]:
    """For a player who is giving this unit its orders."""
    if not any(map(battle.actions_left, battle.fighters(unit.side))):
        return [(tr("Everyone has acted."), ACCENT), " ", *with_keys(tr("Press {proceed} to end the turn."))]
    if refusal:
        return [(wording.refused(refusal), BAD)]
    if armed:
        tip = slot_for(battle, unit, armed).tip
        cancels = with_keys(tr("{cancel} cancels."))
        return [(f"{tip.title}: ", ACCENT), next(filter(None, tip.lines)), "  ", *cancels]
    if battle.round > 1:
        return []
    if by_keys:
        return with_keys(
            tr("{confirm} moves or attacks. {next_target} for the next target, {next} for the next hero.")
        )
    return with_keys(tr("Click a blue cell to move, or an enemy to attack. {next} for the next hero."))


def with_keys(sentence: str) -> list[Run]:
    """Each placeholder is a binding, and becomes the name of its key."""
    named = (binding for binding in keys.BINDINGS if f"{{{binding}}}" in sentence)
    return phrase(sentence, **{binding: (keys.label(binding), BRIGHT) for binding in named})


def unfinished(unused: Sequence[Unit], sinking: Sequence[Unit]) -> str:
    """Why the player is asked before the turn ends."""
    lines = [
        tr("The footing under {name} is about to give way.", name=wording.name(unit)) for unit in sinking
    ]
    names = ", ".join(map(wording.name, unused[:_MOST_NAMED]))
    if len(unused) > _MOST_NAMED:
        lines.append(tr("{names} and others can still act.", names=names))
    elif unused:
        lines.append(tr_n("{names} can still act.", "{names} can still act.", len(unused), names=names))
    return "\n".join(lines)


def banner(canvas: Canvas, words: str, colour: Colour, strength: float) -> None:
    """It is unseen at a strength of 0, and solid from 1."""
    if strength <= 0:
        return
    alpha, band = min(1, strength), Rect(0, canvas.area.height // 5, canvas.area.width, 60)
    canvas.fill(OUTLINE, band, round(alpha * 8) * 22)
    canvas.text(words, band.center, 36, colour, "title", CENTRE, alpha=round(255 * alpha))
