"""`normal`, denied one rule at a time."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.ai.duel.levels import POLICIES
from game.ai.duel.plays import best_of
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.bout import Combatant, DuelView
from game.rules.duel.cards import Card
from game.rules.duel.commands import Command, DuelCommand, PlayCard
from game.rules.duel.play import legal_plays
from game.rules.duel.quick import SIDES, Entrant, Scenario, View
from tools.benchmarks.duel_odds.contests import Player


def _never(denied: Callable[[DuelCommand], bool], view: View, dice: Dice) -> Thinking[Command]:
    if view.duel is None:
        return (yield from POLICIES["normal"](view, dice))
    seen = DuelView(view.side, view.duel, view.catalogue)
    return (yield from best_of(seen, [one for one in legal_plays(seen) if not denied(one)], dice))


def _blind(
    ship: Callable[[Combatant], Combatant], card: Callable[[Card], Card], view: View, dice: Dice
) -> Thinking[Command]:
    """It plays from a view in which every ship and card has been changed so."""

    def changed(one: Combatant) -> Combatant:
        cards = tuple(held and card(held) for held in one.cards)
        return ship(replace(one, cards=cards, shown=tuple(map(card, one.shown))))

    entrants = (view.scenario.entrant(side) for side in SIDES)
    scenario = Scenario(*(Entrant(changed(one.combatant), tuple(map(card, one.aboard))) for one in entrants))
    duel = view.duel and replace(
        view.duel, attacker=changed(view.duel.attacker), defender=changed(view.duel.defender)
    )
    return (yield from POLICIES["normal"](replace(view, scenario=scenario, duel=duel), dice))


DENIED: dict[str, Player] = {
    "reads no trick on a card": partial(_blind, lambda ship: ship, lambda card: replace(card, tricks=())),
    "keeps its order to the last card": partial(_never, lambda one: isinstance(one, PlayCard) and one.order),
    "never leads face down": partial(_never, lambda one: isinstance(one, PlayCard) and one.face_down),
    "never hides its order": partial(
        _never, lambda one: isinstance(one, PlayCard) and one.order and one.face_down
    ),
    "reads no colours": partial(_blind, lambda ship: replace(ship, flown=None), lambda card: card),
    "remembers no card": partial(_blind, lambda ship: replace(ship, shown=()), lambda card: card),
}
READS_NO_HABIT: Player = partial(_blind, lambda ship: replace(ship, wilful=True), lambda card: card)
