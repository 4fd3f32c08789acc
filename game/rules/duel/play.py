"""Opening a duel and playing it, card by card. Nothing is changed in place, and no dice are rolled.

duel, events = open_duel(catalogue, attacker, defender)
while duel.result is None:
    duel, events = play(duel, legal_plays(view_of(duel, duel.to_play))[0])
"""

from msgspec.structs import replace

from game.rules.core.refusal import Refusal, Refused, refusal
from game.rules.duel.bout import HAND, ROUNDS, Combatant, Duel, DuelView
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.clash import decide, gives_order
from game.rules.duel.colours import RING
from game.rules.duel.commands import DuelCommand, PlayCard, PlayEmpty
from game.rules.duel.events import CardPlayed, CardTurned, DuelEnded, DuelEvent, DuelOpened, RoundDecided
from game.rules.duel.habits import habitual_slot
from game.rules.duel.secrecy import report_of


def open_duel(catalogue: Catalogue, attacker: Combatant, defender: Combatant) -> tuple[Duel, list[DuelEvent]]:
    """The two are of different sides. Cards keep their order, and a short hand gets empty slots."""
    duel = Duel(_with_hand(attacker), _with_hand(defender), catalogue.tuning.stakes)
    return duel, [DuelOpened(duel)]


def check_play(view: DuelView, command: DuelCommand) -> Refusal | None:
    duel = view.duel
    if duel.result:
        return refusal("duel_over")
    if view.side != duel.to_play:
        return refusal("not_your_play")
    if not 0 <= command.slot < HAND:
        return refusal("no_such_slot")
    if command.slot not in duel.unplayed(view.side):
        return refusal("already_played")
    if habitual_slot(duel) not in (None, command.slot):
        return refusal("against_its_habit")
    card = duel.combatant(view.side).cards[command.slot]
    if isinstance(command, PlayEmpty):
        return refusal("slot_not_empty", card=card.name) if card and not card.worn_out else None
    if card is None:
        return refusal("slot_empty")
    if card.worn_out:
        return refusal("worn_out", card=card.name)
    if command.order and not duel.has_order(view.side):
        return refusal("no_order")
    return check_face_down(duel) if command.face_down else None


def check_face_down(duel: Duel) -> Refusal | None:
    """Whether the side to play may do so face down."""
    if duel.led is not None:
        return refusal("only_a_lead_face_down")
    if duel.attacker.face_up or duel.defender.face_up:
        return refusal("no_bluffing_the_wild")
    return refusal("last_card_face_up") if len(duel.rounds) == ROUNDS - 1 else None


def play_of(duel: Duel, side: int, slot: int) -> DuelCommand:
    """The plain way to play this slot."""
    return PlayCard(slot) if duel.usable(side, slot) else PlayEmpty(slot)


def legal_plays(view: DuelView) -> list[DuelCommand]:
    """The plain ones come first. The last card takes the order along by itself, and is listed once."""
    duel, side = view.duel, view.side
    if duel.result or side != duel.to_play:
        return []
    habitual = habitual_slot(duel)
    slots = duel.unplayed(side) if habitual is None else [habitual]
    plays = [play_of(duel, side, slot) for slot in slots]
    cards = [one.slot for one in plays if isinstance(one, PlayCard)]
    orders = (False, True) if duel.has_order(side) and len(duel.rounds) < ROUNDS - 1 else (False,)
    faces = (False,) if check_face_down(duel) else (False, True)
    return plays + [
        PlayCard(at, order, down) for down in faces for order in orders for at in cards if order or down
    ]


def after(duel: Duel, command: DuelCommand) -> Duel:
    """The duel once the side to play has done this, unchecked: for looking ahead."""
    order, face_down = (command.order, command.face_down) if isinstance(command, PlayCard) else (False, False)
    if duel.led is None:
        order = gives_order(duel, duel.leader, wanted=order)
        return replace(duel, led=command.slot, led_order=order, led_face_down=face_down)
    return duel.with_round(decide(duel, command.slot, order=order))


def play(duel: Duel, command: DuelCommand) -> tuple[Duel, list[DuelEvent]]:
    """For the side to play, or raises `Refused`."""
    side = duel.to_play
    if why := check_play(DuelView(side, duel), command):
        raise Refused(why)
    later, card = after(duel, command), duel.combatant(side).cards[command.slot]
    if duel.led is None:
        return later, [CardPlayed(side, command.slot, card, later.led_order, later.led_face_down)]
    decided = later.rounds[-1]
    events: list[DuelEvent] = [CardPlayed(side, command.slot, card, decided.ordered_by(side))]
    if decided.face_down:
        turned = duel.usable(decided.leader, decided.led)
        events.append(CardTurned(decided.leader, decided.led, turned, duel.led_order))
    events.append(RoundDecided(decided))
    if later.result:
        events.append(DuelEnded(report_of(later)))
    return later, events


def _with_hand(combatant: Combatant) -> Combatant:
    cards = (*combatant.cards, *[None] * HAND)[:HAND]
    colours = sorted((card.colour for card in cards if card and not card.worn_out), key=RING.index)
    return replace(combatant, cards=cards, flown=None if combatant.face_up else tuple(colours))
