"""Every kind of figure. The order gives the tile ids that maps refer to, so new kinds go at the end."""

from tools.art.figures.beasts import BEASTS
from tools.art.figures.bosses import BOSSES, SMELTER
from tools.art.figures.court import COURT
from tools.art.figures.fliers import FLIERS
from tools.art.figures.giants import GIANTS
from tools.art.figures.heroes import HEROES
from tools.art.figures.retinue import RETINUE
from tools.art.figures.wildlife import WILDLIFE

KINDS = HEROES | COURT | BEASTS | FLIERS | GIANTS | BOSSES | RETINUE | WILDLIFE | {"smelter": SMELTER}

LIVERIES: dict[int, dict[str, str]] = {1: {}, 2: {"side": "orange", "side_dark": "red", "*side": "*fire"}}
"""The materials that each side puts in place of the models' own."""
