"""The scenes that are open, each over the one before."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.render.memory import collect_garbage, forget_screen
from game.scenes.window.base_scene import BaseScene, OpenGame

_Scene = TypeVar("_Scene", bound=BaseScene)
_SCENES_A_COLLECTION = 4


class SceneStack(Generic[_Scene]):
    def __init__(self) -> None:
        self.scenes: list[_Scene] = []
        self.changes = 0
        """Counts inputs, and changes of scene or setting. After one, any panel may look different."""
        self._littered = False
        """A screen has been left since the last drawing, and its pictures are still kept."""
        self._game_left = False
        """The same for a whole game."""
        self._uncollected = 0
        """Scenes that have been left since garbage was last collected."""

    @property
    def scene(self) -> _Scene:
        return self.scenes[-1]

    @property
    def session(self) -> OpenGame | None:
        """The game that is being played, whatever is open over it."""
        return next((scene.session for scene in reversed(self.scenes) if scene.session), None)

    @property
    def music(self) -> str:
        themes = (one.music or (one.session.music if one.session else "") for one in reversed(self.scenes))
        return next(filter(None, themes), "title")

    @property
    def ambience(self) -> str:
        return next((scene.ambience for scene in reversed(self.scenes) if scene.ambience), "")

    def push(self, scene: _Scene) -> None:
        self.changes += 1
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        self.changes += 1
        self._drop_from(len(self.scenes) - 1)
        if self.scenes:
            self._uncover()

    def switch(self, scene: _Scene) -> None:
        self.replace(self.scene, scene)

    def replace(self, old: _Scene, new: _Scene) -> None:
        """Whatever is open over the old scene goes with it."""
        self._drop_from(self.scenes.index(old))
        self._littered |= type(new) is not type(old)
        self.push(new)

    def leave_game(self, then: Callable[[], object]) -> None:
        """Once the game, if one is open, has been saved, or the player has chosen to do without."""
        if session := self.session:
            session.leave(then, next(filter(None, (scene.thumbnail() for scene in self.scenes)), b""))
        else:
            then()

    def close_to_title(self, opening: _Scene | None = None) -> None:
        """It saves nothing: see `leave_game`."""
        self._game_left |= self.session is not None
        while len(self.scenes) > 1:
            self._littered = True
            self.pop()
        if opening:
            self.push(opening)

    def back_to_title(self) -> None:
        self.leave_game(self.close_to_title)

    def topic(self) -> str:
        """The article on whatever is pointed at or chosen, or else on the game's theatre."""
        attended = self.scene.controls.attended
        topics = [
            attended.tip.topic if attended and attended.tip else "",
            *(s.topic() for s in self._shown[::-1]),
        ]
        topics.append(self.session.match.spec.name if self.session else "")
        return next(filter(None, topics), "")

    @property
    def _shown(self) -> list[_Scene]:
        return self.scenes[max(at for at, scene in enumerate(self.scenes) if not scene.overlay) :]

    def _drop_from(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().rest()
            self._uncollected += 1

    def _clear_up(self) -> None:
        """Before the next screen makes its own pictures."""
        if self._littered:
            forget_screen()
        if self._game_left:
            self._collect()
        self._littered = self._game_left = False

    def use_a_lull(self) -> None:
        """Nobody is doing anything, so a pause would not be felt."""
        if self._uncollected >= _SCENES_A_COLLECTION:
            self._collect()

    def _collect(self) -> None:
        self._uncollected = 0
        collect_garbage()

    def _uncover(self) -> None:
        self.scene.uncovered()
