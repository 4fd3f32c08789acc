"""What a side takes from one battle and chart to the next."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.campaign.cues import Advantage, DuelShip
from game.rules.fleet.classes import Slot
from game.rules.ground.unit import Character
from game.rules.sea.sailing.ship import Ship

LARGEST_COMPANY = 12
LARGEST_FLEET = 24
HOLD = 6
"""The most cards aboard its ship."""


class Member(Struct, frozen=True):
    character: Character
    wounds: int = 0
    """Hit points that they lack."""
    benched: bool = False
    essential: bool = False
    spares: tuple[str, ...] = ()
    """Weapons and armour that they own but do not wear."""
    injury: int = 0
    """Those of the wounds that only victories mend."""

    @property
    def curable(self) -> int:
        return self.wounds - self.injury

    def mended(self, points: int) -> "Member":
        return replace(self, wounds=max(self.injury, self.wounds - points))


class Vessel(Struct, frozen=True):
    """A ship or a squadron of the orbital fleet. Shields recover by themselves."""

    model: str
    craft: int = 1
    hull: int = 100
    """In percent, of the most damaged craft."""
    salvos_spent: tuple[Slot, ...] = ()


class Company(Struct, kw_only=True):
    """Every field holds an immutable value, so a shallow copy is a whole one."""

    gold: int = 0
    """Only while there is no chart. On one, the treasury is the faction's."""
    party: tuple[Member, ...] = ()
    fallen: tuple[Character, ...] = ()
    faction: str
    fleet: tuple[Vessel, ...] = ()
    flagship: int | None = None
    """The ship on the chart that carries the captain and the party."""
    laid_up: tuple[Ship, ...] = ()
    """Between charts: the ships, the flagship first."""
    technologies: tuple[str, ...] = ()
    """Those learnt on earlier charts."""
    landed: int = 0
    """The round of its last landing, and below of its last sortie to orbit."""
    lifted: int = 0
    captain: str = ""
    """One of the script's."""
    ship: DuelShip = DuelShip()
    damage: int = 0
    """To that ship."""
    relics: tuple[str, ...] = ()
    advantages: tuple[Advantage, ...] = ()
