"""Getting a player into a ground battle, and pointing at it."""

from game.content.ground.catalogue import load_catalogue
from game.match.ground import SPEC
from game.match.match import Match
from game.match.record import GameInfo
from game.rules.ground.unit import Condition
from game.scenes.ground.battle import BattleScene
from game.scenes.session import begin
from tests.boards import board


def fight(player, picture, ai=None, **settings):
    """On a tiny board, which has no map: it is drawn with stock art."""
    begin(player.app, Match(SPEC, board(picture, **settings), {2: ai} if ai else {}, 1, GameInfo("Skirmish")))
    player.wait(2)
    return player.scene


def ledge(player):
    """With the stock data: a knight beside a ledge, an alchemist, and a crowd on the shore."""
    picture = """
        . 2 2 2 2 . . . # .
        . 2A 2X 2 . . . Y . .
        . 2 2 2 . . C . . .
        . . . . . . . . Z ~
        . B . . . . . . ~ ~
    """
    kinds = {"A": "knight", "B": "alchemist", "C": "mage"} | dict.fromkeys("XYZ", "raider")
    scene = fight(player, picture, catalogue=load_catalogue(), **kinds)
    knight, _, mage, raider, *_ = scene.match._state.battle.units
    knight.conditions, mage.hp, raider.hp, raider.stamina = (Condition("warded", 4),), 7, 22, 1
    scene.look_again()
    return scene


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
