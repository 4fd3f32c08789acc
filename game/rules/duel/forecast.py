"""What playing a card would bring, as far as its player can know."""

from msgspec import Struct

from game.rules.duel.bout import Duel, DuelView, Round
from game.rules.duel.cards import Card
from game.rules.duel.clash import decide, gain_with, gives_order, worth
from game.rules.duel.colours import Colour, by_colour
from game.rules.duel.commands import DuelCommand, PlayCard
from game.rules.duel.habits import habitual_slot
from game.rules.duel.memory import colours_to_come, suspected
from game.rules.duel.play import after, check_play


class Forecast(Struct, frozen=True):
    rounds: tuple[Round, ...]
    """The round as it will be, if that is `certain`. Otherwise one for each answer that can be seen."""
    certain: bool
    level: int = 0
    """The card's, with all that tricks add."""
    won: int = 0
    """The points that the side gains on its foe if the card wins, but for the tricks of the foe."""
    lost: int = 0
    """The same if it loses."""
    remembered: tuple[Round, ...] = ()
    """Where the other card is unknown: the round against each that the foe showed in earlier duels.

    They are in the order of `memory.suspected`, and the foe is taken to give no order.
    """
    colours: tuple[tuple[Colour, int], ...] = ()
    """Where the other card is unknown: each colour that it may have, with 1 if this card beats that colour,
    -1 if it loses to it, and 0 if the levels would decide."""


def forecast_play(view: DuelView, command: DuelCommand) -> Forecast:
    duel, side = view.duel, view.side
    if check_play(view, command):
        return Forecast((), certain=False)
    foe, leading = duel.other(side), duel.led is None
    if leading:
        led = after(duel, command)
        habitual = habitual_slot(led)
        slots = duel.unplayed(foe) if habitual is None else [habitual]
        rounds = tuple(decide(led, slot) for slot in slots if not view.face_down(foe, slot))
    else:
        rounds = () if duel.led_face_down else after(duel, command).rounds[-1:]
    if rounds:
        return Forecast(rounds, len(rounds) == 1, *_own_part(duel, command))
    remembered = tuple(_against(duel, command, card) for card in suspected(duel, foe))
    own, flown = duel.usable(side, command.slot), colours_to_come(duel, foe) or ()
    colours = tuple((colour, by_colour(own.colour, colour) if own else -1) for colour in flown)
    return Forecast((), False, *_own_part(duel, command), remembered, colours)


def _own_part(duel: Duel, command: DuelCommand) -> tuple[int, int, int]:
    side, slot, leading = duel.to_play, command.slot, duel.led is None
    order = gives_order(duel, side, wanted=isinstance(command, PlayCard) and command.order)
    face_down = isinstance(command, PlayCard) and command.face_down
    won = gain_with(duel, side, slot, "won", order=order, face_down=face_down)
    lost = gain_with(duel, side, slot, "lost", order=order, face_down=face_down)
    card, raised = duel.usable(side, slot), face_down or duel.led_face_down
    return (
        card.level.total + won.level if card else 0,
        won.points + worth(duel.stakes, face_down=raised, leader_wins=leading),
        lost.points - worth(duel.stakes, face_down=raised, leader_wins=not leading),
    )


def _against(duel: Duel, command: DuelCommand, card: Card) -> Round:
    foe = duel.other(duel.to_play)
    if duel.led is not None:
        return after(duel.with_card(foe, duel.led, card), command).rounds[-1]
    slot = duel.unplayed(foe)[0]
    return decide(after(duel.with_card(foe, slot, card), command), slot)
