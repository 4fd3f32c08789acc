"""How long would a Voyage take a person? Its steps are counted, and the seconds for each are assumed."""

from collections import Counter
from collections.abc import Hashable

from game.ai.policy import Policy, Thinking
from game.rules.campaign.commands import Choose, Command, Continue, InDuel, InOrbit, OnField, SailTo
from game.rules.campaign.war import View
from game.rules.core.dice import Dice
from game.rules.fleet.commands import EndRound, EndTurn

SECONDS = {
    "battles to read and deploy for": 45,
    "rounds": 10,
    "heroes' turns": 19,
    "turns in orbit": 26,
    "enemies' turns": 2,
    "moves in duels": 15,
    "stops to choose": 15,
    "answers": 20,
    "pages": 8,
    "perks and purchases": 10,
}
"""A turn is as in `fleet_pace`: 8 s of thought, 3 s a press, and its animation. A hero's has three."""


class Tally:
    """A policy that notes what another does."""

    def __init__(self, policy: Policy[View, Command]) -> None:
        self._policy = policy
        self._seen: set[Hashable] = set()
        self.counts = Counter[str]()

    def __call__(self, view: View, dice: Dice) -> Thinking[Command]:
        command = yield from self._policy(view, dice)
        battle = len(view.progress.results)
        match command:
            case OnField() if view.field:
                field = view.field.battle
                self._fight(battle, field.round, len(field.enemies_of(field.units[0])))
                if (unit := getattr(command.command, "unit", None)) is not None:
                    self._once("heroes' turns", battle, field.round, unit)
            case InOrbit() if view.board:
                board = view.board.battle
                self._fight(battle, board.round, sum(one.side != view.board.side for one in board.units))
                self.counts["turns in orbit"] += isinstance(command.command, EndTurn | EndRound)
            case InDuel():
                self.counts["moves in duels"] += 1
            case SailTo():
                self.counts["stops to choose"] += 1
            case Choose():
                self.counts["answers"] += 1
            case Continue():
                self.counts["pages"] += 1
            case _:
                self.counts["perks and purchases"] += 1
        return command

    def _fight(self, battle: int, round_number: int, enemies: int) -> None:
        self._once("battles to read and deploy for", battle)
        if self._once("rounds", battle, round_number):
            self.counts["enemies' turns"] += enemies

    def _once(self, name: str, *key: int) -> bool:
        new = (name, key) not in self._seen
        self._seen.add((name, key))
        self.counts[name] += new
        return new


def minutes(counts: Counter[str]) -> float:
    return sum(counts[name] * seconds for name, seconds in SECONDS.items()) / 60
