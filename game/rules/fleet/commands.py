"""What a side can order. Units are named by id, and models by their key in the data."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.fleet.classes import Slot
from game.rules.fleet.unit import Preference


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class Buy(_Command, frozen=True, tag="Buy"):
    model: str
    count: int = 1


class Sell(_Command, frozen=True, tag="Sell"):
    model: str
    count: int = 1


class BuyFleet(_Command, frozen=True, tag="BuyFleet"):
    """Replace all that has been bought with so many craft of each model."""

    fleet: dict[str, int]
    commander: str = ""
    """Blank keeps the present one."""


class Appoint(_Command, frozen=True, tag="Appoint"):
    """Choose the side's commander, while buying or deploying."""

    commander: str


class Ready(_Command, frozen=True, tag="Ready"):
    """Go on from purchase to deployment, with every unit in reserve, or finish deploying."""


class Reconsider(_Command, frozen=True, tag="Reconsider"):
    """Go back from deployment to purchase."""


class Place(_Command, frozen=True, tag="Place"):
    """Deployment: on a square of the home row, in a carrier, or with neither back in reserve."""

    unit: int
    cell: Cell | None = None
    carrier: int | None = None


class Deploy(_Command, frozen=True, tag="Deploy"):
    """A whole deployment at once. Units that it does not name go into reserve."""

    places: tuple[Place, ...]


class Move(_Command, frozen=True, tag="Move"):
    units: tuple[int, ...]
    cell: Cell


class Shot(Struct, frozen=True):
    unit: int
    slot: Slot
    target: int
    lock: bool = False
    """Begin to lock a missile or torpedo, instead of firing it at once."""


class Fire(_Command, frozen=True, tag="Fire"):
    """The whole attack of one unit or of several. Attack II that is left out is held.

    A shot whose target is destroyed before it comes up is not fired, and a unit that so fires nothing
    keeps its turn.
    """

    shots: tuple[Shot, ...]


class Blast(_Command, frozen=True, tag="Blast"):
    """A ship's attack on asteroids, with every gun of Attack I that reaches."""

    unit: int
    cell: Cell


class Intercept(_Command, frozen=True, tag="Intercept"):
    unit: int


class Escort(_Command, frozen=True, tag="Escort"):
    unit: int
    ship: int


class Dock(_Command, frozen=True, tag="Dock"):
    unit: int
    carrier: int


class Launch(_Command, frozen=True, tag="Launch"):
    """The craft may still move and attack."""

    unit: int


class Withdraw(_Command, frozen=True, tag="Withdraw"):
    unit: int


class Merge(_Command, frozen=True, tag="Merge"):
    """Into the first squadron. It takes nobody's turn."""

    units: tuple[int, ...]


class Enter(_Command, frozen=True, tag="Enter"):
    """Call a unit of the reserve to the home row, for the next round. It takes nobody's turn."""

    unit: int
    cell: Cell


class Prefer(_Command, frozen=True, tag="Prefer"):
    """The standing order for these ships' held fire. It takes nobody's turn."""

    units: tuple[int, ...]
    preference: Preference


class GiveOrder(_Command, frozen=True, tag="GiveOrder"):
    """One of the commander's, by its place in the list. It takes nobody's turn."""

    order: int


class EndTurn(_Command, frozen=True, tag="EndTurn"):
    """The units of the open square are done. If none is open, name one whose craft and a ship pass."""

    square: Cell | None = None
    ship: int | None = None
    """Which ship passes, if no square is open. By default it is the first that is waiting there."""


class EndRound(_Command, frozen=True, tag="EndRound"):
    """Every unit of the side that has not had its turn passes."""


class Concede(_Command, frozen=True, tag="Concede"):
    pass


Purchase = Buy | Sell | BuyFleet
Deed = Blast | Intercept | Escort | Dock | Launch | Withdraw
Action = Move | Fire | Deed
"""These use a unit's turn, and so open its square."""
Command = (
    Purchase
    | Appoint
    | Ready
    | Reconsider
    | Place
    | Deploy
    | Action
    | Merge
    | Enter
    | Prefer
    | GiveOrder
    | EndTurn
    | EndRound
    | Concede
)


def actors(action: Action) -> list[int]:
    """The units whose turns it uses, in the order in which they act."""
    match action:
        case Move():
            return list(action.units)
        case Fire():
            return list(dict.fromkeys(shot.unit for shot in action.shots))
        case _:
            return [action.unit]
