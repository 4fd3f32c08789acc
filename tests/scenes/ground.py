"""Getting a player into a ground battle, and pointing at it."""

from game.match.ground import SPEC
from game.match.match import Match
from game.match.record import GameInfo
from game.scenes.ground.battle import BattleScene
from game.scenes.session import begin
from tests.boards import board


def fight(player, picture, ai=None, **settings):
    """On a tiny board, which has no map: it is drawn with stock art."""
    begin(player.app, Match(SPEC, board(picture, **settings), {2: ai} if ai else {}, 1, GameInfo("Skirmish")))
    player.wait(2)
    return player.scene


def at(player, cell):
    """The pixel of a cell, once the camera has been brought to it."""
    field = player.scene.board
    field.camera.jump_to(field.renderer.spot(*field.spot_of(cell)))
    return field.pixel_of(cell)


def settled(player):
    player.until(lambda: not isinstance(player.scene, BattleScene) or player.scene.awaits_orders)


def click_cell(player, cell):
    player.look()
    player.click(at(player, cell))
    settled(player)


def units(player):
    return player.scene.session.match.view(1).battle.units
