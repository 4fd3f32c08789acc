"""The forty colours of the game, as ramps from dark to light: `SEA[0]` is the darkest sea."""

Colour = tuple[int, int, int]


def ramp_of(codes: str) -> tuple[Colour, ...]:
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, codes.split()))


INK = ramp_of("0b0e1f 151b35 222d50 37466e")
STONE = ramp_of("5b6589 8990ab bcc0cd f6f3e6")
SEA = ramp_of("16406c 1a5d8c 2386a6 4ab8be a8e8dc")
LEAF = ramp_of("173c42 235f4a 3a8049 5c9f4c 86ba55 c0d872")
EARTH = ramp_of("33202f 58353b 855343 b37e53 dab378 f3dea6")
BLUE = ramp_of("283d9c 3473de 72b8ff")
FIRE = ramp_of("7c2234 c44329 f17e24 ffba3a ffeb85")
VIOLET = ramp_of("2b1a4e 522c7a 8c49a9 d483d2")
SKIN = ramp_of("d6876a f7bf98")
MOSS = ramp_of("5f6a3e")

RAMPS = {
    "ink": INK,
    "stone": STONE,
    "sea": SEA,
    "leaf": LEAF,
    "earth": EARTH,
    "blue": BLUE,
    "fire": FIRE,
    "violet": VIOLET,
    "skin": SKIN,
    "moss": MOSS,
}

SIDE_TONES = {0: STONE[:3], 1: BLUE, 2: FIRE[1:4], 3: VIOLET[1:], 4: LEAF[2:5]}
"""Each side's shadow, body and light. Side 0 is whatever belongs to nobody."""
