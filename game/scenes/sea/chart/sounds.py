"""What the events on the chart sound like. Fights have their sounds in `war_animator`."""

from game.rules.sea import events as ev
from game.rules.sea.contest import events as contest

_SOUNDS: dict[type, str] = {
    ev.Sailed: "sail",
    ev.Marched: "march",
    ev.Embarked: "knock",
    ev.Fortified: "guard",
    ev.WorkBegan: "dig",
    ev.Improved: "build",
    ev.Built: "build",
    ev.Appeared: "splash",
    ev.Mustered: "muster",
    ev.Enslaved: "muster",
    ev.Traded: "coin",
    ev.Hurried: "coin",
    ev.QueueChanged: "page",
    ev.TownFound: "bell",
    ev.TownTaken: "bell",
    ev.FactionOut: "bell",
    ev.Challenged: "alarm",
    ev.WarDeclared: "alarm",
    ev.Halted: "news",
    ev.Stopped: "news",
    ev.Grew: "news",
    ev.Offered: "news",
    ev.Answered: "news",
    ev.TreatyEnded: "news",
    ev.RankGained: "level_up",
    ev.Promoted: "level_up",
    ev.Researched: "level_up",
    ev.WonderBuilt: "level_up",
    ev.GoldenAgeBegan: "level_up",
    ev.Beaten: "timbers",
    ev.Sank: "sink",
    ev.ForcedToPort: "sink",
    contest.PortJoined: "bell",
    contest.PortLeft: "bell",
    contest.ContractFulfilled: "coin",
    contest.ContractAdvanced: "news",
    contest.RaidBegan: "guard",
    contest.Commissioned: "coin",
    contest.PrivateerCaught: "news",
    ev.Fell: "death",
}


def sound_of(event: ev.Event, side: int) -> str:
    """As this side hears it; "" if it makes none."""
    match event:
        case ev.TurnBegan():
            return "turn" if event.side == side else ""
        case ev.Refitted():
            return "build" if event.what == "hull" else "coin" if event.gold else "card_play"
    return _SOUNDS.get(type(event), "")
