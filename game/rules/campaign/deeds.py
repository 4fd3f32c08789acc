"""What the player has just been seen to do, for lessons and triggers."""

from game.rules.campaign import commands as own
from game.rules.campaign.cues import Deed
from game.rules.campaign.events import Event, FieldEvent
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import View
from game.rules.duel.commands import DuelCommand
from game.rules.fleet import commands as fleet
from game.rules.ground import commands as ground
from game.rules.ground.events import Stepped
from game.rules.sea import commands as sea

_IN_BATTLE: tuple[Deed, ...] = ("deploy", "move", "attack", "end_turn")
DEEDS_OF: dict[str, tuple[Deed, ...]] = {
    "ground": (*_IN_BATTLE, "cast", "guard", "salvo", "climb", "attack_from_above"),
    "fleet": (*_IN_BATTLE, "launch", "dock", "intercept", "order"),
    "sea": (
        "sail", "port", "duel", "card", "bombard", "trade", "repair", "produce", "march", "end_turn",
        "land", "lift", "scan", "strike", "hire", "equip", "level_up", "refit",
    ),
}  # fmt: skip
"""What can be done in each theatre."""

_DEEDS: dict[Deed, tuple[type, ...]] = {
    "deploy": (ground.Ready, fleet.Ready),
    "move": (ground.Move, fleet.Move),
    "attack": (ground.Strike, fleet.Fire),
    "end_turn": (ground.EndTurn, fleet.EndTurn, fleet.EndRound, sea.EndTurn),
    "cast": (ground.Use,),
    "guard": (ground.Guard,),
    "salvo": (ground.CallSalvo,),
    "launch": (fleet.Launch,),
    "dock": (fleet.Dock,),
    "intercept": (fleet.Intercept,),
    "order": (fleet.GiveOrder,),
    "sail": (sea.Sail,),
    "duel": (sea.Attack,),
    "bombard": (sea.Bombard,),
    "trade": (sea.Buy, sea.Sell),
    "repair": (sea.RepairHull, sea.RepairCard),
    "produce": (sea.Produce,),
    "march": (sea.March,),
    "land": (own.Land,),
    "lift": (own.Lift,),
    "scan": (own.Scan,),
    "strike": (own.OrbitalStrike,),
    "hire": (own.Hire,),
    "equip": (own.Equip,),
    "level_up": (own.LevelUp,),
    "refit": (own.Commission, own.Repair, own.Rearm),
}


def deeds_of(before: View, command: own.Command, events: list[Event]) -> set[Deed]:
    """Of a command that the player gave."""
    order = command.command if isinstance(command, own.OnChart | own.OnField | own.InOrbit) else command
    deeds = {deed for deed, kinds in _DEEDS.items() if isinstance(order, kinds)}
    if isinstance(order, DuelCommand) or (isinstance(order, sea.Attack) and order.at_once):
        deeds.add("card")
    if before.field and isinstance(order, ground.Move | ground.Strike | ground.Use):
        battle = before.field.battle
        floor, target = battle.field[battle.units[order.unit].cell].floor, battle.unit_at(order.cell)
        steps = [
            one.event.cell for one in events if isinstance(one, FieldEvent) and isinstance(one.event, Stepped)
        ]
        if any(battle.field[cell].floor > floor for cell in steps):
            deeds.add("climb")
        if target and target.side != PLAYER and battle.field[target.cell].floor < floor:
            deeds.add("attack_from_above")
    return deeds
