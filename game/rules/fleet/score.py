"""The score so far, which decides a battle that reaches its round limit."""

from msgspec import Struct

from game.rules.fleet.battle import View
from game.rules.fleet.scenario import SIDES, opponent


class Score(Struct, frozen=True):
    destroyed: int
    """The price of the enemy's craft that were destroyed or withdrawn."""
    centre: int

    @property
    def total(self) -> int:
        return self.destroyed + self.centre


def score(view: View, side: int) -> Score:
    """Both sides' scores are public."""
    lost = view.battle.losses.get(opponent(side), {})
    destroyed = sum(view.register.models[model].price * craft for model, craft in lost.items())
    return Score(destroyed, view.battle.centre_rounds.get(side, 0) * centre_points(view))


def centre_points(view: View) -> int:
    return view.battle.scenario.credits * view.register.tuning.centre_percent // 100


def centre_holder(view: View) -> int | None:
    """The side that would score if the round ended now. Small craft hold nothing."""
    centre = view.battle.scenario.centre()
    present = [
        side
        for side in SIDES
        if any(
            unit.cell in centre and not view.listing(unit).rules.bay for unit in view.battle.on_board(side)
        )
    ]
    return present[0] if len(present) == 1 else None
