"""What the battle tells the player: the hint above the action bar, and the banner across the field."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.render.palette import Colour
from game.rules.core.refusal import Refusal
from game.rules.ground.battle import Battle
from game.rules.ground.plans import Risks
from game.rules.ground.terrain.perils import Peril
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.action_bar import slot_for
from game.scenes.ground.intent import Armed
from game.ui import keys
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, BRIGHT, OUTLINE
from game.words import tr, tr_later, tr_n

_MOST_NAMED = 4
_PERILS: dict[Peril, str] = {
    "falls": tr_later("The footing under {name} is about to give way."),
    "drowns": tr_later("{name} is about to drown."),
    "dies": tr_later("{name} may not live to act again."),
}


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


def risky(battle: Battle, risks: Risks) -> str:
    """Why the player is asked before a walk."""
    lines = [
        tr("{name} is on guard, and will strike.", name=wording.name(battle.units[one]))
        for one in risks.guards
    ]
    lines += [tr("The way leads past {name}.", name=wording.name(battle.units[one])) for one in risks.passed]
    lines += [tr("The path leads through fire.")] * risks.fire
    lines += [tr("The footing there gives way before your next turn!")] * risks.gives_way
    lines += [tr("There is no way back up from there.")] * risks.no_way_back
    return "\n".join(dict.fromkeys(lines))


def unfinished(battle: Battle, unused: Sequence[Unit], perils: Mapping[int, Peril]) -> str:
    """Why the player is asked before the turn ends."""
    lines = [tr(_PERILS[peril], name=wording.name(battle.units[unit])) for unit, peril in perils.items()]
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
