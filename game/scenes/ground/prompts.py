"""What the battle tells the player: the hint above the action bar, and its warnings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.core.refusal import Refusal
from game.rules.ground.battle import Battle
from game.rules.ground.combat.threat import enemies_in_reach
from game.rules.ground.commands import Action
from game.rules.ground.events import Attacked, Event, Triggered
from game.rules.ground.legality import check_means
from game.rules.ground.plans import Risks
from game.rules.ground.terrain.perils import Peril, perils
from game.rules.ground.unit import Unit
from game.scenes.dialog import Answer
from game.scenes.ground import wording
from game.scenes.ground.action_bar import slot_for
from game.scenes.ground.intent import Armed
from game.scenes.parts.end_turn import Reminder
from game.scenes.parts.prompts import with_keys
from game.ui.canvas import Run
from game.ui.theme import ACCENT, BAD
from game.words import tr, tr_later, tr_n

_MOST_NAMED = 4
_PERILS: dict[Peril, str] = {
    "falls": tr_later("The footing under {name} is about to give way."),
    "drowns": tr_later("{name} is about to drown."),
    "marked": tr_later("{name} stands where an attack is marked."),
    "dies": tr_later("{name} may not live to act again."),
}


class Halt(NamedTuple):
    """A plan that was not carried out to its end."""

    left: Action
    why: str


def interruption(battle: Battle, events: Sequence[Event], *, newcomers: bool) -> str:
    """What has happened on the way that the forecast did not count on. A guard that misses, it did."""
    for event in events:
        if isinstance(event, Attacked) and event.hit:
            sentence = (
                tr_later("{name} struck on guard.")
                if event.occasion == "guard"
                else tr_later("{name} hit back.")
            )
            return tr(sentence, name=wording.name(battle.units[event.unit]))
        if isinstance(event, Triggered) and not event.in_roll:
            return tr("{trait} was set off.", trait=tr(event.name))
    return tr("More have joined the fight.") if newcomers else ""


def halted(battle: Battle, halt: Halt, refusal: Refusal | None) -> list[Run]:
    """The `refusal` is of what is pointed at now."""
    unit = battle.units[halt.left.unit]
    action = slot_for(battle, unit, halt.left).label
    words = (tr("{name} stopped short: {why}", name=wording.name(unit), why=halt.why), ACCENT)
    if not unit.fighting or check_means(battle, unit, halt.left):
        return [words, " ", tr("{action} is off.", action=action)]
    if refusal:
        return [words, " ", (wording.refused(refusal), BAD)]
    return [words, " ", tr("{action} can be given again.", action=action)]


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


def unfinished(battle: Battle, ready: Sequence[Unit], select: Callable[[int], object]) -> list[Reminder]:
    """Why the player is asked before the turn ends."""
    lines = [
        (tr(_PERILS[peril], name=wording.name(battle.units[id])), id) for id, peril in perils(battle).items()
    ]
    unused = [unit for unit in ready if not unit.actions_spent or enemies_in_reach(battle, unit, unit.cell)]
    names = ", ".join(map(wording.name, unused[:_MOST_NAMED]))
    if len(unused) > _MOST_NAMED:
        lines.append((tr("{names} and others can still act.", names=names), unused[0].id))
    elif unused:
        words = tr_n("{names} can still act.", "{names} can still act.", len(unused), names=names)
        lines.append((words, unused[0].id))
    return [Reminder(words, Answer(tr("Go back"), partial(select, id))) for words, id in lines]
