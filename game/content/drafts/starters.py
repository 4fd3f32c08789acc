"""Small maps to begin editing from, each with one of everything that its theatre's maps usually have."""

from collections.abc import Callable

from game.content.drafts.board import SKIES, BoardDraft
from game.content.drafts.chart import ChartDraft
from game.content.drafts.draft import Draft
from game.content.drafts.field import FieldDraft

_FIELD = """
    ~~~~~~~~~~~~~~~~~~  ..................  ..................
    ~~~~gggggg~~~~~~~~  ....222222........  .....A..A.........
    ~~gggpppppgg---~~~  ..2223333321......  ...A.WWWWw........
    ~~gggpppppgggss-~~  ..22233333211.....  .....W.....O......
    ~ggggpppppgbbgs-~~  .2222333322111....  ..A..w..k.....P...
    ~ggggppppebbbgs-~~  .1222222221111....  ...*.............^
    ~gggggggeebbggs-~~  .1112221111111....  .O......2...o.....
    ~-gggggeegggggs-~~  ..111111111111....  ....,.....ck......
    ~--~~~~~~~~~----~~  ..................  .......=..........
    ~--~~~~~~~~~----~~  ..................  .......=..........
    ~-sggggeggggmms-~~  ...111111111......  ...O.........|....
    ~-sggggeegggmms-~~  ...111111111......  .....o......|.....
    ~-sggggggggggss-~~  ...1111111111.....  ....1......,..P...
    ~-ssgggggggggs--~~  ....111111111.....  ..P...............
    ~--ssggggggsss-~~~  .....111111.......  ..................
    ~~--sssssssss--~~~  ..................  ............P.....
    ~~~-----------~~~~  ..................  ..................
    ~~~~~~~~~~~~~~~~~~  ..................  ...............^..
"""
"""Terrain, heights and props."""

_CHART = """
    MMhff~~~~~~~~~~~~~~~~~  ......................
    Mhffpp~~~~~~~~~~~~~~~~  .m.T..................
    hhppp~~~~~pf~~~~~~~~~~  .I.+..................
    fpppp~~~~ppfh~~~~~~~~~  .++++.......C.........
    fppp~~~~~~pp~~~~~~~~pf  ...i..................
    ppm~~~~~~~~~~~~~~~~ppf  rrr...................
    fpp~~~~~~~~~~~~~~~~mpp  ...................rrr
    fp~~~~~~~~dd~~~~~~pppf  ..................i...
    ~~~~~~~~~hddp~~~~ppppf  .........S.......++++.
    ~~~~~~~~~~dp~~~~~ppphh  ..................+.I.
    ~~~~~~~~~~~~~~~~ppffhM  ..................T.m.
    ~~~~~~~~~~~~~~~~~ffhMM  ......................
"""
"""Terrain and features."""


def _side_by_side(drawings: str) -> list[str]:
    rows = (line.split() for line in drawings.strip().splitlines())
    return ["\n".join(drawing) for drawing in zip(*rows, strict=True)]


def _field() -> Draft:
    briefing = "Raiders have camped in the old watch post. Cross the stream and drive them out."
    draft = FieldDraft.drawn(*_side_by_side(_FIELD), briefing=briefing, objective="rout", party_points=31)
    draft.props[0, 13] = "ship-blue-y"
    draft.place("deploy", (6, 12), "Landing", (4, 3), side=1)
    draft.place("unit", (7, 3), kind="archer", role="guard")
    draft.place("unit", (7, 6), kind="pikeman")
    draft.place("unit", (11, 6), kind="raider")
    draft.place("unit", (4, 6), kind="raider")
    return draft


def _chart() -> Draft:
    briefing = "Two ports, two islands between them, and twenty rounds to come out ahead."
    draft = ChartDraft.drawn(*_side_by_side(_CHART), briefing=briefing, objective="points", round_limit=20)
    draft.features += [(cell, "road") for cell, name in draft.features if name in ("iron", "timber")]
    for side, name, town, berth in ((1, "Westhaven", (4, 3), (5, 3)), (2, "Eastwick", (17, 8), (16, 8))):
        draft.place("town", town, name, side=side, capital=True, citizens=4, exports="iron", imports="spice")
        draft.place("unit", town, kind="militia", side=side)
        draft.place("unit", berth, kind="frigate", side=side)
    draft.place("town", (10, 4), "Larch Quay", exports="timber", imports="iron")
    draft.place("town", (11, 7), "Pepper Bay", exports="spice", imports="iron, timber")
    draft.place("spawn", (16, 2), kind="giant_crab", every=8)
    draft.place("spawn", (5, 9), kind="giant_crab", every=8)
    return draft


def _board() -> Draft:
    briefing = (
        "Relays to take, stations to hold and convoys to bring through, with a storm drifting over them."
    )
    draft = BoardDraft.drawn("...... n...d. .ga... ...ag. .d...n ......", SKIES[0], briefing=briefing)
    for kind, cells in (("relay", ((0, 3), (5, 2))), ("station", ((1, 2), (4, 3)))):
        for cell in cells:
            draft.place(kind, cell)
    draft.place("convoy", (3, 0), side=1, to="D3, C4, C6")
    draft.place("convoy", (2, 5), side=2, to="C4, D3, D1")
    draft.place("storm", (0, 2), size=(1, 2), drift="right")
    return draft


STARTERS: dict[str, Callable[[], Draft]] = {"ground": _field, "fleet": _board, "sea": _chart}
