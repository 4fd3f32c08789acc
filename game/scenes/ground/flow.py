"""The way from scene to scene: setup, deployment, battle, debrief, and round again."""

from functools import partial

from game.rules.ground.muster import Party
from game.scenes.app import App, Scene
from game.scenes.ground.battle import BattleScene
from game.scenes.ground.board import Board
from game.scenes.ground.debrief import Debrief
from game.scenes.ground.deployment import Deployment
from game.scenes.ground.field_scene import Fight
from game.scenes.ground.landing import Landing
from game.scenes.ground.setup import Setup


def setup(
    app: App, opponent: str, company: dict[int, Party] | None = None, after: Landing | None = None
) -> Scene:
    return Setup(app, partial(_land, app), opponent, company, after)


def deployment(app: App, landing: Landing) -> Scene:
    match = landing.begin()
    board = Board(landing.ground.tiled, match.view(match.people[0]).battle, app.canvas)
    fight = Fight(match, board, restart=partial(_land, app, landing))
    return Deployment(app, fight, then=partial(_fight, app, landing, fight))


def _land(app: App, landing: Landing) -> None:
    app.switch(deployment(app, landing))


def _fight(app: App, landing: Landing, fight: Fight) -> None:
    app.switch(BattleScene(app, fight, then=partial(_debrief, app, landing, fight)))


def _debrief(app: App, landing: Landing, fight: Fight) -> None:
    def onward(company: dict[int, Party]) -> None:
        app.switch(setup(app, landing.opponent, company, after=landing))

    app.switch(Debrief(app, fight.match, fight.restart, onward))
