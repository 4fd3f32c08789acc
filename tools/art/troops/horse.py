"""A horse, facing +y."""

from math import cos, sin, tau

from tools.art.sdf import Model

BACK = 19


def horse(coat: str, beat: float | None = None) -> Model:
    """With a `beat`, in turns, it is at that moment of a gallop."""
    model = Model()
    model.rod((0, -7, BACK - 4), (0, 7, BACK - 4), 5.4, coat)
    model.rod((0, 8, BACK - 2), (0, 13, BACK + 8), 4.2, coat, 2.8)
    model.rod((0, 13.5, BACK + 8), (0, 19.5, BACK + 4), 3.1, coat, 2)
    model.chain([(0, 12, BACK + 11), (0, 8.5, BACK + 7), (0, 5.5, BACK + 2)], 1.6, "tar")
    model.chain([(0, -11, BACK - 1), (0, -15, BACK - 3), (0, -16, BACK - 11)], 2, "tar", 1)
    for x in (-3, 3):
        model.rod((x * 0.5, 13, BACK + 10), (x * 0.6, 12.5, BACK + 13), 1, coat, 0.4)
        for y, lag in ((-8, 0.45), (8, 0)):
            phase = 0 if beat is None else (beat + lag + x / 30) * tau
            reach, lift = (0, 0) if beat is None else (6 * cos(phase), 5 * max(0, -sin(phase)))
            hoof = (x, y + reach, 1.4 + lift)
            model.chain(
                [(x, y, BACK - 6), (x, y + reach * 0.7 + lift * 0.5, 7 + lift / 2), hoof], 2.4, coat, 1.2
            )
            model.ball(hoof, 1.6, "black")
    return model
