"""The recipe of every effect."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.sound.foley import Foley
from tools.art.sound.instruments import drum, glass, harp, horn, lute, phrase, strings
from tools.art.sound.waves import Wave, fluttering, mix

# Loudness in dB below full scale. What is heard most often is quietest.
FAINT, SOFT, PLAIN, LOUD = -32, -27, -22, -18


class Effect(NamedTuple):
    loudness: float
    recipe: Callable[[Foley], Wave]
    takes: int = 1


def _victory(f: Foley) -> Wave:
    return f.room(
        mix(
            phrase(horn, "A3 D4 F#4 A4:2 F#4 A4 D5:7", 0.17),
            0.6 * phrase(horn, "-:3 F#4:2 D4 F#4 A4:7", 0.17),
            0.5 * phrase(horn, "-:3 D3:4 F#3:7", 0.17),
            0.8 * phrase(drum, "D2:3 A2:2 A2 A2 D2", 0.17),
            (1.19, 0.3 * phrase(harp, "D5 F#5 A5 D6", 0.07)),
        ),
        1.4,
    )


def _defeat(f: Foley) -> Wave:
    return f.room(
        mix(
            phrase(horn, "A4 G4 F4 E4 D4:3", 0.42),
            0.7 * phrase(strings, "Bb2:2 A2:2 D3:3", 0.42),
            0.5 * phrase(strings, "D3:2 C#3:2 F3:3", 0.42),
            0.7 * phrase(drum, "D2:4 D2", 0.42),
        ),
        1.4,
    )


def _step(f: Foley) -> Wave:
    return mix(0.6 * f.thud(0.08, 120), (0.01, 0.5 * f.rubble(0.05, 5, 1300)))


def _flick(f: Foley) -> Wave:
    return mix(0.6 * f.whoosh(0.09, 1500, 3800, peak=0.7), (0.075, f.puff(0.035, 700, 4000)))


INTERFACE = {
    "click": Effect(FAINT, lambda f: mix(f.wood(880, 0.06), 0.4 * f.wood(440, 0.08)), 3),
    "tick": Effect(FAINT - 6, lambda f: f.wood(1320, 0.04), 2),
    "back": Effect(FAINT, lambda f: mix(f.wood(660, 0.07), (0.06, 0.8 * f.wood(440)))),
    "refuse": Effect(SOFT, lambda f: mix(f.zap(0.14, 208, 196), (0.11, f.zap(0.22, 165, 147)))),
    "select": Effect(FAINT, lambda f: mix(f.wood(587, 0.08), (0.04, 0.7 * f.wood(880, 0.14))), 2),
    "page": Effect(
        FAINT, lambda f: mix(fluttering(f.whoosh(0.24, 1400, 3600, 2200), 31), (0.16, 0.6 * _flick(f))), 2
    ),
    "turn": Effect(SOFT, lambda f: f.room(mix(phrase(harp, "D4 A4 D5", 0.09), 0.5 * drum(73.4, 0.1)))),
    "coin": Effect(SOFT, lambda f: mix(f.metal(2100, 0.3), (0.06, f.tinkle(0.16, 4, 2500))), 3),
    "level_up": Effect(PLAIN, lambda f: f.room(phrase(glass, "D5 F#5 A5 D6 -:0.5 A5 D6:3", 0.075))),
    "news": Effect(SOFT, lambda f: f.room(phrase(lute, "A4 E5", 0.12))),
    "alarm": Effect(PLAIN, lambda f: f.room(mix(phrase(horn, "D3 A3:3", 0.14), phrase(drum, "D2 D2", 0.14)))),
    "victory": Effect(LOUD, _victory),
    "defeat": Effect(PLAIN, _defeat),
}

GROUND = {
    "step": Effect(FAINT - 2, _step, 4),
    "wings": Effect(FAINT - 2, lambda f: f.whoosh(0.16, 300, 700, 350, peak=0.3), 2),
    "swing": Effect(SOFT, lambda f: f.whoosh(0.2, 400, 1900, 700, peak=0.6), 3),
    "hit": Effect(
        PLAIN, lambda f: mix(f.thud(0.2, 130), 0.7 * f.puff(0.12, 900, 4000), 0.3 * f.metal(1300, 0.2)), 4
    ),
    "pierce": Effect(PLAIN, lambda f: mix(f.wood(310), 0.6 * fluttering(f.zap(0.25, 190, 170), 38)), 3),
    "hurt": Effect(SOFT, lambda f: f.thud(0.16, 105), 3),
    "miss": Effect(SOFT, lambda f: f.whoosh(0.3, 2600, 1500, 600, peak=0.2), 3),
    "critical": Effect(
        LOUD, lambda f: f.room(mix(f.thud(0.4, 85), f.metal(1050, 0.7), f.rubble(0.12, 6, 1500))), 2
    ),
    "block": Effect(PLAIN, lambda f: mix(f.metal(620, 0.4), 0.7 * f.wood(240)), 3),
    "guard": Effect(SOFT, lambda f: mix(0.4 * f.whoosh(0.16, 2200, 4200), (0.12, f.metal(840, 0.35)))),
    "bow": Effect(
        SOFT, lambda f: mix(f.zap(0.2, 260, 196, 190), f.wood(700, 0.04), 0.4 * f.whoosh(0.26, 3200, 1500)), 3
    ),
    "throw": Effect(SOFT, lambda f: fluttering(f.whoosh(0.45, 500, 1100, 600), 13), 2),
    "cast": Effect(
        SOFT, lambda f: f.room(mix(fluttering(f.hum(0.4, 294, 880), 19), 0.4 * f.whoosh(0.4, 900, 4000))), 2
    ),
    "fire": Effect(
        PLAIN, lambda f: mix(f.whoosh(0.7, 250, 900, 300, peak=0.12), 0.6 * f.rubble(0.6, 14, 2800)), 2
    ),
    "frost": Effect(
        PLAIN, lambda f: f.room(mix(f.tinkle(0.4, 12, 2300), 0.3 * f.whoosh(0.5, 5000, 2000, peak=0.1))), 2
    ),
    "lightning": Effect(LOUD, lambda f: mix(1.5 * f.sizzle(0.4, 1400), (0.06, 0.5 * f.boom(0.9, 60))), 2),
    "gust": Effect(PLAIN, lambda f: f.whoosh(0.85, 350, 1200, 800, 1000, 400, peak=0.25), 2),
    "hex": Effect(
        PLAIN,
        lambda f: f.room(fluttering(mix(f.hum(0.7, 440, 208, peak=0.1), f.hum(0.7, 622, 294)), 9), 0.8),
    ),
    "roots": Effect(PLAIN, lambda f: mix(f.creak(0.5, 230), 0.5 * f.rubble(0.5, 12, 450))),
    "heal": Effect(PLAIN, lambda f: f.room(phrase(harp, "A4 D5 E5 A5 D6", 0.06), 0.8, 0.5)),
    "ward": Effect(PLAIN, lambda f: f.room(mix(f.hum(0.6, 294, 294), 0.5 * phrase(glass, "- A5", 0.15)))),
    "affliction": Effect(SOFT, lambda f: fluttering(f.hum(0.35, 392, 277, peak=0.15), 16)),
    "blast": Effect(LOUD, lambda f: mix(f.boom(1.1, 62), (0.2, 0.3 * f.rubble(0.8, 16, 1200))), 3),
    "collapse": Effect(PLAIN, lambda f: mix(f.puff(0.9, 60, 300), f.rubble(0.8, 30, 600)), 2),
    "crack": Effect(PLAIN, lambda f: f.room(mix(0.5 * f.zap(0.22, 1900, 260), f.rubble(0.35, 16, 2100))), 2),
    "rumble": Effect(SOFT, lambda f: mix(f.whoosh(1.3, 70, 130, 80), (0.3, 0.2 * f.bubbles(0.8, 7, 170)))),
    "smash": Effect(PLAIN, lambda f: mix(f.thud(0.2, 120), f.splinters(0.35, 12)), 2),
    "knock": Effect(SOFT, lambda f: mix(f.wood(270, 0.14), 0.4 * f.rubble(0.1, 3)), 2),
    "shove": Effect(SOFT, lambda f: mix(f.thud(0.1, 140), f.whoosh(0.26, 900, 400, peak=0.15)), 2),
    "fall": Effect(
        PLAIN, lambda f: mix(0.3 * f.whoosh(0.22, 1500, 500), (0.2, mix(f.thud(0.3, 85), f.rubble(0.2, 5))))
    ),
    "death": Effect(
        PLAIN,
        lambda f: mix(
            0.5 * f.hum(0.45, 220, 185, 98, peak=0.1),
            (0.3, f.thud(0.3, 80)),
            (0.34, f.tinkle(0.2, 3, 900) / 2),
        ),
        3,
    ),
    "flee": Effect(SOFT, lambda f: mix(*((0.09 * pace, _step(f) * 0.75**pace) for pace in range(6)))),
    "shell": Effect(SOFT, lambda f: mix(0.4 * f.hum(0.55, 1500, 1250, 750), f.whoosh(0.55, 2000, 700))),
}

FLEET = {
    "thrust": Effect(FAINT, lambda f: mix(f.whoosh(0.6, 180, 600, 260), 0.5 * f.hum(0.6, 82, 124, 98)), 3),
    "laser": Effect(
        SOFT, lambda f: mix(*((0.065 * bolt, f.zap(0.14, 1700, 620, 380)) for bolt in range(3))), 3
    ),
    "heavy_laser": Effect(
        PLAIN, lambda f: f.room(mix(f.zap(0.5, 900, 220, 150, 110), f.hum(0.5, 147, 131, peak=0.15)), 0.4), 3
    ),
    "ion": Effect(
        PLAIN,
        lambda f: mix(fluttering(f.hum(0.45, 330, 740, 520, peak=0.1), 43, 0.9), f.sizzle(0.5, 1800)),
        2,
    ),
    "missile": Effect(PLAIN, lambda f: mix(f.thud(0.12, 150), f.whoosh(0.7, 600, 1800, 2600, peak=0.15)), 2),
    "torpedo": Effect(PLAIN, lambda f: f.room(mix(f.thud(0.3, 90), fluttering(f.hum(0.7, 110, 262), 14)))),
    "lock": Effect(SOFT, lambda f: mix(*((0.08 * pip, f.hum(0.06, 880 + 147 * pip)) for pip in range(3)))),
    "signal": Effect(FAINT, lambda f: f.room(mix(f.hum(0.07, 880), (0.08, f.hum(0.12, 587))), 0.3)),
    "shield": Effect(
        SOFT,
        lambda f: f.room(fluttering(mix(f.zap(0.5, 520, 700, 660), f.zap(0.4, 790, 990) / 2), 27), 0.4),
        3,
    ),
    "hull": Effect(PLAIN, lambda f: mix(f.thud(0.3, 95), f.metal(290, 0.5), 0.5 * f.sizzle(0.25, 1200)), 3),
    "explosion": Effect(
        LOUD,
        lambda f: mix(f.boom(1.4, 48), (0.16, 0.5 * f.boom(0.8, 70)), 0.4 * f.zap(1.2, 500, 90, 50)),
        2,
    ),
    "launch": Effect(
        SOFT,
        lambda f: mix(f.metal(240, 0.2), (0.06, mix(f.whoosh(0.5, 400, 2400), f.hum(0.5, 147, 587) / 2))),
    ),
    "dock": Effect(
        SOFT,
        lambda f: mix(
            f.hum(0.35, 440, 147) / 2, (0.3, f.metal(210, 0.3)), (0.4, f.puff(0.3, 2000, 5000) / 4)
        ),
    ),
    "warp": Effect(
        PLAIN, lambda f: f.room(mix(f.hum(0.4, 98, 196, 1175, peak=0.8), (0.36, f.thud(0.3, 80))))
    ),
}

SEA = {
    "sail": Effect(
        FAINT,
        lambda f: mix(
            f.whoosh(0.9, 500, 1400, 700), (0.1, 0.5 * f.creak(0.4, 330)), f.bubbles(0.7, 5, 600) / 6
        ),
        3,
    ),
    "march": Effect(FAINT, lambda f: mix(*((f.near(0.02, 0.9) + 0.09 * n, _step(f)) for n in range(5))), 2),
    "cannon": Effect(LOUD - 2, lambda f: f.boom(0.75, 78, crack=1.2), 4),
    "catapult": Effect(
        PLAIN, lambda f: mix(f.wood(170, 0.2), f.zap(0.25, 130, 98), f.whoosh(0.4, 400, 900) / 2), 2
    ),
    "timbers": Effect(PLAIN, lambda f: mix(f.boom(0.4, 95), (0.02, 1.2 * f.splinters(0.4, 14))), 3),
    "splash": Effect(SOFT + 2, lambda f: f.splash(0.65), 3),
    "earth": Effect(SOFT, lambda f: mix(f.thud(0.25, 90), (0.04, 0.6 * f.rubble(0.35, 10))), 2),
    "sink": Effect(
        PLAIN, lambda f: mix(f.creak(0.9, 160), (0.35, f.splash(1.1)), (0.7, 0.6 * f.bubbles(1.1, 26, 260)))
    ),
    "roar": Effect(
        PLAIN, lambda f: f.room(fluttering(mix(f.hum(0.7, 82, 131, 73), f.whoosh(0.7, 300, 750, 260)), 29)), 2
    ),
    "bell": Effect(SOFT, lambda f: mix(f.bell(880, 1.3), (0.26, f.bell(880, 1.8)))),
    "build": Effect(
        SOFT, lambda f: mix(*((0.17 * n, mix(f.wood(340), f.metal(1500, 0.1) / 2)) for n in range(3))), 2
    ),
    "dig": Effect(
        SOFT, lambda f: mix(f.metal(1100, 0.08) / 2, f.rubble(0.1, 6, 1700), (0.25, f.rubble(0.2, 8)))
    ),
    "muster": Effect(
        SOFT, lambda f: mix(*((at, mix(f.puff(0.16, 900, 5000), f.wood(196))) for at in (0, 0.07, 0.14, 0.3)))
    ),
    "card_play": Effect(
        SOFT - 2, lambda f: mix(0.5 * f.whoosh(0.22, 1100, 2600), (0.2, f.thud(0.07, 190))), 3
    ),
    "card_flip": Effect(SOFT - 2, _flick, 3),
}

EFFECTS = INTERFACE | GROUND | FLEET | SEA
