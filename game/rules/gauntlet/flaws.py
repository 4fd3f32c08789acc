"""What would make a gauntlet, read from a file, an impossible one."""

from collections.abc import Iterator

from game.rules.duel.flaws import flaws as quick_duel_flaws
from game.rules.gauntlet.catalogue import MOST_STAGES
from game.rules.gauntlet.road import captains
from game.rules.gauntlet.run import FOE, HOLD, State
from game.rules.gauntlet.ship import ending_of, full_durability


def flaws(state: State) -> Iterator[str]:
    """Each check may rely on those before it."""
    yield from quick_duel_flaws(state)
    yield from _unknown_names(state)
    run, ship = state.run, state.run.ship
    if not 0 <= run.beaten <= len(run.road) or not 1 <= len(run.road) <= MOST_STAGES:
        yield f"{run.beaten} of {len(run.road)} foes are beaten"
    if not 0 <= run.defeats <= state.gauntlet.tuning.defeats:
        yield f"there have been {run.defeats} defeats"
    if not 0 <= ship.damage <= full_durability(state, ship):
        yield f"the ship has taken {ship.damage} damage"
    cards = (*ship.hold, *run.cards_offered)
    if len(ship.hold) > HOLD or len({card.kind for card in cards}) < len(cards):
        yield "there are too many cards aboard, or one of them twice"
    for card in cards:
        if not 0 <= card.durability <= state.catalogue.cards[card.kind].durability or card.levels < 0:
            yield f"{card.kind} has {card.durability} durability, and is raised by {card.levels}"
    for foe in (one.entrant.combatant for one in run.road):
        if foe.side != FOE or not 0 < foe.durability <= foe.full_durability or min(foe.power, foe.armour) < 0:
            yield f"{foe.name} waits on the road on the wrong side, or with impossible figures"
    fought = bool(state.duel and state.duel.result)
    if (fought or ending_of(state)) if run.phase == "duel" else (state.hands and not fought):
        yield "the duel does not match the run"


def _unknown_names(state: State) -> Iterator[str]:
    run, armoury, gauntlet = state.run, state.catalogue, state.gauntlet
    rivals = [name for stage in gauntlet.stages.values() for name in stage.rivals]
    cards = [card.kind for card in (*run.ship.hold, *run.cards_offered)]
    for what, names, known in (
        ("captain", [run.ship.captain], captains(armoury)),
        ("rival", rivals, armoury.rivals),
        (
            "card",
            [*cards, *(kind for rival in armoury.rivals.values() for kind in rival.cards)],
            armoury.cards,
        ),
        ("skill", [*run.ship.skills, *run.skills_offered], gauntlet.skills),
        ("stage", [one.stage for one in run.road], gauntlet.stages),
    ):
        yield from (f"the {what} {name} is not in the data" for name in names if name not in known)
