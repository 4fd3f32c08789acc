"""A hint in a duel: one sentence, with the card in focus so that its forecast shows."""

from game.rules.duel.bout import DuelView
from game.rules.duel.commands import PlayCard, PlayEmpty
from game.scenes.hint import Preview, plain_order
from game.ui.controls import Controls
from game.words import tr


def preview_play(view: DuelView, controls: Controls, command: object) -> Preview:
    if not isinstance(command, PlayCard | PlayEmpty):
        return Preview(plain_order(command))
    controls.focus_on(f"card {command.slot + 1}")
    if not (card := view.duel.usable(view.side, command.slot)):
        return Preview(tr("Give up this round with the empty slot."))
    if view.duel.led is None:
        return Preview(tr("Lead with {card}.", card=tr(card.name)))
    return Preview(tr("Answer with {card}.", card=tr(card.name)))
