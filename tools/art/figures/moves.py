"""The moves of anything that stands on two legs. Each takes its stance and gives a pose for each frame."""

from collections.abc import Callable
from dataclasses import replace
from math import cos, sin, tau

from tools.art.figures.pose import PIXEL, Moves, Pose
from tools.art.sdf import vector

Move = Callable[[Pose], list[Pose]]

STRIDE, STEP_HEIGHT, WALK_FRAMES = 5.5, 3.6, 6


def moves(stance: Pose, strike: Move, cast: Move, stature: float) -> Moves:
    return {
        "idle": breathe(stance),
        "walk": [_step(stance, frame / WALK_FRAMES) for frame in range(WALK_FRAMES)],
        "strike": strike(stance),
        "cast": cast(stance),
        "flinch": flinch(stance),
        "die": _fall(stance, stature / 2),
    }


def action(stance: Pose, wound: Pose, landed: Pose) -> list[Pose]:
    """Winds up, hangs for a moment, lands on the fourth frame and recovers."""
    poses = [
        stance.towards(wound, 0.55),
        wound,
        stance.towards(wound, 1.1),
        landed,
        landed.towards(stance, 0.08),
        landed.towards(stance, 0.6),
    ]
    return [replace(pose, beat=frame / len(poses)) for frame, pose in enumerate(poses)]


def breathe(stance: Pose) -> list[Pose]:
    """The chest sinks and rises, and the hands follow a frame later."""
    return [
        replace(
            stance,
            crouch=stance.crouch + chest * PIXEL,
            droop=(hands - chest) * PIXEL,
            sway=0.12 * (chest + hands),
            beat=frame / 4,
        )
        for frame, (chest, hands) in enumerate([(0, 0), (1, 0), (1, 1), (0, 1)])
    ]


def _step(stance: Pose, beat: float) -> Pose:
    reach, lift = cos(beat * tau), sin(beat * tau)
    return replace(
        stance,
        crouch=stance.crouch + PIXEL * (1, 0, -1)[round(beat * WALK_FRAMES) % 3],
        lean=stance.lean + 7,
        twist=stance.twist + 9 * reach,
        right=vector(stance.right) + vector((0, 1 - 2.2 * reach, 0.8)),
        right_aim=vector(stance.right_aim) + vector((-6 - 4 * reach, 0, 0)),
        left=vector(stance.left) + vector((0, 3 * reach, 0.5)),
        right_foot=(0.8, STRIDE * reach, STEP_HEIGHT * max(0, -lift)),
        left_foot=(-0.8, -STRIDE * reach, STEP_HEIGHT * max(0, lift)),
        sway=0.8 + 0.3 * sin(2 * beat * tau),
        beat=beat,
        walking=True,
    )


def _drawn_back(stance: Pose) -> Pose:
    return replace(stance, shift=(0, -2, 0), lean=-9, twist=28, right_foot=(0, -2, 0), left_foot=(0, 4, 0))


def _lunging(stance: Pose) -> Pose:
    return replace(
        stance,
        shift=(0, 6, 0),
        crouch=3,
        lean=20,
        twist=-28,
        right_foot=(0, 6, 0),
        left_foot=(0, -7, 0),
        sway=1.3,
    )


def swing(stance: Pose) -> list[Pose]:
    wound = replace(_drawn_back(stance), right=(-7, -7, 19), right_aim=(52, 0, 0))
    landed = replace(
        _lunging(stance), right=(-4, 14, 4), right_aim=(-104, 0, 0), left=(10, -2, 4), trail="arc"
    )
    return action(stance, wound, landed)


def smash(stance: Pose) -> list[Pose]:
    """Both hands, from over the shoulder down to the ground."""
    wound = replace(_drawn_back(stance), lean=-14, right=(-5, -1, 19), right_aim=(66, -4, 0), grasp=-4)
    landed = replace(
        _lunging(stance),
        shift=(0, 3, 0),
        crouch=4.5,
        lean=30,
        twist=-8,
        right=(-2, 13, 1),
        right_aim=(-102, 0, 0),
        grasp=-4,
        trail="arc",
    )
    return action(stance, wound, landed)


def thrust(stance: Pose) -> list[Pose]:
    wound = replace(_drawn_back(stance), crouch=2, right=(-8, -4, 6), right_aim=(-80, 0, 0))
    landed = replace(
        _lunging(stance), right=(-3, 15, 7), right_aim=(-88, 0, 0), left=(8, -8, 9), trail="glint"
    )
    return action(stance, wound, landed)


def spear(stance: Pose) -> list[Pose]:
    """A thrust with both hands on the shaft."""
    wound = replace(
        _drawn_back(stance), crouch=2, twist=40, right=(-6, -5, 3), right_aim=(-80, 0, -6), grasp=9
    )
    landed = replace(
        _lunging(stance), twist=25, right=(-5, 6, 4), right_aim=(-88, 0, -6), grasp=7, trail="glint"
    )
    return action(stance, wound, landed)


def loose(stance: Pose) -> list[Pose]:
    """Side on, with the bow at arm's length."""
    aiming = replace(
        stance,
        twist=-55,
        lean=-4,
        right=(-1, 15, 8),
        right_aim=(0, 0, 0),
        right_foot=(1, 5, 0),
        left_foot=(-1, -5, 0),
    )
    drawn = replace(aiming, left=(2, 2, 8.5), draw=0.9)
    loosed = replace(
        aiming, shift=(0, -1, 0), left=(7, -7, 11), right=(-1, 16.5, 8), right_aim=(-12, 0, 0), sway=1
    )
    return action(stance, drawn, loosed)


def point(stance: Pose) -> list[Pose]:
    """Levels a staff, which flashes."""
    wound = replace(_drawn_back(stance), right=(-11, 4, 8), right_aim=(8, -8, 0), glow=0.3)
    landed = replace(
        _lunging(stance),
        shift=(0, 2, 0),
        crouch=2,
        lean=10,
        right=(-7, 9, 5),
        right_aim=(-68, 0, 0),
        glow=0.6,
    )
    return action(stance, wound, landed)


def shoot(stance: Pose) -> list[Pose]:
    """Aims at arm's length, and the weapon kicks."""
    aiming = replace(
        stance, twist=-30, crouch=1.5, right=(-4, 14, 8), right_aim=(-90, 0, 0), right_foot=(0, 4, 0)
    )
    kicked = replace(aiming, shift=(0, -2, 0), lean=-9, right=(-5, 11, 11), right_aim=(-58, 0, 0), sway=1)
    return action(stance, aiming, kicked)


def invoke(stance: Pose) -> list[Pose]:
    """The right hand goes up high, then flings forward."""
    wound = replace(
        _drawn_back(stance),
        crouch=-1,
        twist=12,
        nod=-12,
        right=(-12, 4, 17),
        right_aim=(6, -8, 0),
        left=(11, 3, 8),
        grasp=0,
        glow=0.75,
        sway=0.6,
    )
    landed = replace(
        _lunging(stance),
        shift=(0, 3, 0),
        crouch=2,
        lean=12,
        right=(-7, 13, 9),
        right_aim=(-42, -6, 0),
        left=(11, -2, 5),
        grasp=0,
        glow=1,
    )
    return action(stance, wound, landed)


def hurl(stance: Pose) -> list[Pose]:
    """Overarm, with the left hand."""
    wound = replace(
        stance,
        shift=(0, -2, 0),
        lean=-12,
        twist=-30,
        left=(11, -8, 16),
        right_foot=(0, 5, 1.5),
        grasp=0,
        glow=0.7,
    )
    landed = replace(
        _lunging(stance),
        shift=(0, 3, 0),
        twist=35,
        left=(1, 19, 9),
        right=(-13, 3, 2),
        right_foot=(0, -5, 0),
        left_foot=(0, 5, 0),
        grasp=0,
        glow=1,
    )
    return action(stance, wound, landed)


def flinch(stance: Pose) -> list[Pose]:
    struck = replace(
        stance,
        shift=(0, -3, 0),
        lean=stance.lean - 20,
        twist=14,
        nod=-10,
        right=vector(stance.right) + vector((-1, -1, 4)),
        right_aim=vector(stance.right_aim) + vector((16, -10, 0)),
        left=vector(stance.left) + vector((1, 0, 5)),
        right_foot=(0, 4, 2),
        sway=-0.6,
        hurt=True,
    )
    doubled = replace(
        stance, shift=(0, -4, 0), crouch=stance.crouch + 2.5, lean=stance.lean + 8, nod=12, hurt=True
    )
    return [struck, doubled, replace(doubled.towards(stance, 0.6), hurt=False)]


def _fall(stance: Pose, middle: float) -> list[Pose]:
    """Reels, sags, topples backwards and bounces once, ending across the middle of the cell."""
    reeling = flinch(stance)[0]
    sagging = replace(
        stance, crouch=6, lean=18, nod=22, right=(-10, 4, 0), right_aim=(-20, -38, 0), grasp=0, hurt=True
    )
    flat = Pose(
        shift=(0, middle, 4),
        tip=(84, 0, 0),
        right=(-14, -1, 7),
        right_aim=(0, -120, 0),
        left=(14, -1, 8),
        left_aim=(0, 20, 0),
        right_foot=(-2, 0, 0),
        left_foot=(2, 1, 2),
        sway=-0.7,
        hurt=True,
    )
    toppling = replace(
        sagging.towards(flat, 0.45), shift=(0, middle / 3, 2), right=(-11, 6, 9), left=(11, 6, 10)
    )
    bouncing = replace(
        flat, shift=(0, middle, 6.5), tip=(88, 0, 0), right_foot=(-2, 5, 1), left_foot=(2, 7, 2), nod=12
    )
    return [reeling, sagging, toppling, replace(flat, shift=(0, middle - 2, 3.5), nod=8), bouncing, flat]
