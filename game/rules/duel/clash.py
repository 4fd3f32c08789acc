"""Two cards meet: which wins, why, what it scores and what it costs."""

from msgspec.structs import replace

from game.rules.duel.bout import ROUNDS, Combatant, Duel, Layer, Round
from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Stakes
from game.rules.duel.colours import by_colour
from game.rules.duel.tricks import NO_GAIN, Gain, Outcome, Situation, Trick, gain_of


def compare(first: Card | None, second: Card | None, power_lead: int, raised: int = 0) -> tuple[int, Layer]:
    """Above 0 if the first wins and below if the second does, and the layer that decided it.

    `power_lead` is the first ship's combat power less the second's, and `raised` the same for the levels
    that tricks add.
    """
    if first is None or second is None:
        return (0, "drawn") if first is second else (1 if first else -1, "empty")
    if lead := by_colour(first.colour, second.colour):
        return lead, "colour"
    if lead := first.level.total - second.level.total + raised:
        return lead, "level"
    return power_lead, "power" if power_lead else "drawn"


def damage(stakes: Stakes, winner: Combatant, loser: Combatant) -> int:
    return max(stakes.least_damage, winner.power - loser.armour // stakes.armour_divisor)


def worth(stakes: Stakes, *, face_down: bool, leader_wins: bool) -> int:
    """The points for winning a round, before any trick."""
    if not face_down:
        return 1
    return stakes.face_down_won if leader_wins else stakes.face_down_lost


def situation_of(duel: Duel, side: int, *, face_down: bool = False) -> Situation:
    """In the coming round."""
    number, leading = len(duel.rounds) + 1, side == duel.leader
    if not duel.rounds:
        return Situation(number, leading, face_down, None, None)
    last = duel.rounds[-1]
    card = duel.usable(side, last.slot_of(side))
    return Situation(number, leading, face_down, last.outcome_for(side), card.colour if card else None)


def gives_order(duel: Duel, side: int, *, wanted: bool) -> bool:
    """An order that is still in hand goes with the last card."""
    return (wanted or len(duel.rounds) == ROUNDS - 1) and duel.has_order(side)


def tricks_of(holder: Combatant, card: Card, *, order: bool) -> tuple[Trick, ...]:
    ordered = holder.order.tricks if order and holder.order else ()
    return card.tricks + ordered + (holder.habit.tricks if holder.habit else ())


def gain_with(duel: Duel, side: int, slot: int, outcome: Outcome, *, order: bool, face_down: bool) -> Gain:
    """What this slot would gain in the coming round, with the levels that the last round left it."""
    card = duel.usable(side, slot)
    if card is None:
        return NO_GAIN
    tricks = tricks_of(duel.combatant(side), card, order=order)
    gain = gain_of(tricks, situation_of(duel, side, face_down=face_down), outcome) if tricks else NO_GAIN
    carried = duel.carried(side)
    return replace(gain, level=gain.level + carried) if carried else gain


def decide(duel: Duel, answered: int, *, order: bool = False) -> Round:
    """The round, if the card that has been led gets this answer."""
    led, leader = duel.led, duel.combatant(duel.leader)
    other = duel.combatant(duel.other(leader.side))
    assert led is not None
    orders = duel.led_order, gives_order(duel, other.side, wanted=order)

    def gains(leaders: Outcome, others: Outcome) -> tuple[Gain, Gain]:
        return (
            gain_with(duel, leader.side, led, leaders, order=orders[0], face_down=duel.led_face_down),
            gain_with(duel, other.side, answered, others, order=orders[1], face_down=False),
        )

    even = gains("drawn", "drawn")
    cards = duel.usable(leader.side, led), duel.usable(other.side, answered)
    lead, layer = compare(*cards, leader.power - other.power, even[0].level - even[1].level)
    if not lead:
        return Round(leader.side, led, answered, None, layer, 0, 0, 1, duel.led_face_down, orders, even)
    both = gains("won", "lost") if lead > 0 else gains("lost", "won")
    (winner, won), (loser, lost) = [(leader, both[0]), (other, both[1])][:: 1 if lead > 0 else -1]
    backlash = max(0, lost.damage - won.block) + won.recoil
    return Round(
        leader.side,
        led,
        answered,
        winner.side,
        layer,
        max(0, damage(duel.stakes, winner, loser) + won.damage - lost.block) + lost.recoil,
        backlash and max(0, min(backlash, duel.durability(winner.side) - 1)),
        worth(duel.stakes, face_down=duel.led_face_down, leader_wins=lead > 0),
        duel.led_face_down,
        orders,
        both,
    )
