"""A hint in a duel: one sentence, with the switches set and the card in focus so that its forecast shows."""

from game.rules.duel.commands import DuelCommand, PlayCard
from game.scenes.duel.intent import Intent
from game.scenes.duel.table import DuelTable
from game.scenes.hint import Preview, plain_order
from game.ui.controls import Controls
from game.words import tr


def preview_play(table: DuelTable, controls: Controls, command: object) -> Preview:
    if not isinstance(command, DuelCommand):
        return Preview(plain_order(command))
    view, table.intent = table.view, Intent.of(command)
    controls.focus_on(f"card {command.slot + 1}")
    if not (card := view.duel.usable(view.side, command.slot)):
        return Preview(tr("Give up this round with the empty slot."))
    if view.duel.led is not None:
        words = tr("Answer with {card}.", card=tr(card.name))
    elif table.intent.face_down:
        words = tr("Lead {card} face down.", card=tr(card.name))
    else:
        words = tr("Lead with {card}.", card=tr(card.name))
    ordered = isinstance(command, PlayCard) and command.order
    return Preview(f"{words} {tr('Give the order with it.')}" if ordered else words)
