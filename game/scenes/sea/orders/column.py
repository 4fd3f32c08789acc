"""A stack of troops that is sent off with one click. To the rules, each march is an order of its own."""

from dataclasses import dataclass

from game.rules.core.grid import Cell
from game.rules.sea import theatre
from game.rules.sea.commands import March
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View


def on_their_feet(view: View, cell: Cell) -> list[Troop]:
    """A garrison that has dug in stays behind, as do engineers at work."""
    here = (troop for troop in view.army if troop.cell == cell)
    return [troop for troop in here if not (troop.fortified or troop.job or troop.automatic)]


@dataclass
class Column:
    leader: int
    """The last to set out, which knows of whatever those before it have sighted."""
    followers: list[int]

    def next_march(self, view: View) -> March | None:
        """To where the leader is bound, or to where it has halted. One that cannot go is passed over."""
        leader = view.world.troop(self.leader)
        while leader and self.followers:
            march = March(self.followers.pop(0), leader.bound or leader.cell)
            if not theatre.check(view, march):
                self.leader = march.troop
                return march
        return None
