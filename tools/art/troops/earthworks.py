"""What a unit throws up in front of itself when it fortifies."""

from tools.art.props.measures import toned
from tools.art.sdf import Model

_COURSES = ((-12, -6, 0, 6, 12), (-9, -3, 3, 9), (-6, 0, 6))


def sandbags(step: int) -> Model:
    """A curved breastwork that rises by a course at each step."""
    model = Model()
    for course, row in enumerate(_COURSES[: step + 1]):
        for x in row:
            at, turned = (x, -(x**2) / 18, 1.6 + course * 3), (0, 0, -x * 5)
            model.ball(at, (3.5, 2.6, 1.9), "sail", rot=turned, paint=toned(-0.5 * ((x // 6 + course) % 2)))
    return model
