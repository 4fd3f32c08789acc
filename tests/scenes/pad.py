"""Works the game with a controller's events alone, at the size of a handheld's screen."""

from collections import deque

import pygame

from game.ui.controls import neighbour
from game.ui.input.actions import DIRECTIONS
from game.ui.input.pad_buttons import BUTTONS
from tests.scenes.driver import Player

PAD = 7
SHORT = {"lb": "leftshoulder", "rb": "rightshoulder", **{way: f"dp{way}" for way in DIRECTIONS}}
TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


class PadPlayer(Player):
    def __init__(self, size=(1280, 800)):
        super().__init__(size)

    def post(self, kind, **details):
        assert pygame.event.event_name(kind).startswith("Controller")
        super().post(kind, instance_id=PAD, **details)

    @property
    def focus(self):
        attended = self.scene.controls.attended
        return attended and attended.name

    def tilt(self, axis, share):
        self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(32767 * share))

    def tap(self, *names):
        for name in names:
            self.look()
            if name in TRIGGERS:
                self.tilt(TRIGGERS[name], 1)
                self.tilt(TRIGGERS[name], 0)
            else:
                for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                    self.post(kind, button=BUTTONS.index(SHORT.get(name, name)))
            self.wait()

    def steer_to(self, name):
        """By the direction pad."""
        while self.focus != name:
            before = self.focus
            self.tap(ways_from(self.scene.controls)[name][0] if before else "up")
            assert self.focus != before, f"stuck on {before}, on the way to {name}"

    def press(self, *names):
        for name in names:
            self.steer_to(name)
            self.tap("a")

    def step_to(self, name):
        """By the right trigger."""
        for _ in self.controls:
            self.tap("rt")
            if self.focus == name:
                return
        raise AssertionError(f"the trigger does not come to {name}")

    def point_at(self, cell):
        for axis, (less, more) in enumerate((("left", "right"), ("up", "down"))):
            way = cell[axis] - self.scene.cursor.cell[axis]
            self.tap(*[more if way > 0 else less] * abs(way))


def ways_from(controls):
    """For each control that the directions lead to from the focus, the fewest presses."""
    choices, start = controls.choices(), controls.attended
    ways, queue = {start.name: []}, deque([start])
    while queue:
        here = queue.popleft()
        for name, way in DIRECTIONS.items():
            if (there := neighbour(here, choices, way)).name not in ways:
                ways[there.name] = [*ways[here.name], name]
                queue.append(there)
    return ways
