"""Fleet battles under the contract that every theatre keeps.

`muster.open_battle` makes the state. Side 1 buys and deploys, then side 2, and then they take turns;
`pending(state).about` is "purchase", "deployment" or "turn". The first order to a unit opens its square:
the side's waiting small craft there act, and one ship, until `EndTurn`.

All that a scene needs is a pure function of the `View`:

- a model's page, with ratings: `view.register.models[id]`, `view.listing(unit)`
- the shop; running credits, points and room: `purchase.on_sale`, `budget`, `groups`
- start at once: `suggestion.suggested_fleet`, `deployment.automatic_deployment`
- points, hangars and slots while in play:
  `room.command_points`, `fleet_room`, `hangar_room`, `capital_slots`, `entry_squares`
- bars: `view.life(unit)`, `unit.condition`
- a unit's buttons, and why each is disabled: `options.actions`; `refusals.REFUSALS` words the codes
- who can act; moving together:
  `squares.ready_units`, `one_turn`, `waiting_squares`, `destinations`, `move_together`, `turn_is_spent`
- all fire at this; default targets: `targeting.fire_at`, `default_fire`, `ready_weapons`
- split fire: a `Fire` of one `Shot` a weapon; `legality.why_not_fire`
- odds, range warnings, what a merge scraps: `forecast.forecast`
- salvos left, held fire, asteroids: `gunnery.salvos_left`, `held_guns`, `hits_to_clear`
- what both sides know: `public.public_view`, `public_events`
- crossfire, crowding, scattered squadrons: `combat.situation`; `aim.modifiers` has each part of a chance
- goals and storms: `battle.goals`, `goals.prospect`, `goal_points`; `scenario.storm_cells`
- reserves on their way: `battle.calls`
- commanders: `commanders.commander_of`, `orders_left`, `order_in_force`
- the score; the debrief: `score.score`, `winning_score`, `centre_holder`; `tally.tally`, `battle.losses`
"""

from game.rules.core.contract import Decision, Outcome
from game.rules.core.refusal import Refused
from game.rules.fleet.battle import State
from game.rules.fleet.commands import Command
from game.rules.fleet.events import Event
from game.rules.fleet.flaws import flaws
from game.rules.fleet.forecast import forecast
from game.rules.fleet.legality import check
from game.rules.fleet.options import options
from game.rules.fleet.orders import carry_out
from game.rules.fleet.play import Play
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.secrecy import imagine, revealed, view

__all__ = [
    "apply",
    "check",
    "flaws",
    "forecast",
    "imagine",
    "options",
    "pending",
    "revealed",
    "sides",
    "view",
]


def sides(state: State) -> tuple[int, ...]:
    return SIDES


def pending(state: State) -> Decision | Outcome:
    battle = state.battle
    return battle.outcome or Decision(battle.turn, battle.stage, battle.round)


def apply(state: State, command: Command) -> dict[int, list[Event]]:
    if why := check(view(state, state.battle.turn), command):
        raise Refused(why)
    play = Play(state)
    carry_out(play, command)
    return play.seen
