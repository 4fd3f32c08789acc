"""Steps of a fleet battle, as a player takes them."""

from game.rules.core.grid import king_moves
from game.scenes.fleet.battle import BattleScene
from game.scenes.fleet.debrief import Debrief
from game.scenes.fleet.pointing import move_handle


def to_orders(player):
    """Skips the animations."""
    for _ in range(3000):
        if isinstance(player.scene, Debrief) or (
            isinstance(player.scene, BattleScene) and player.scene.awaits_orders
        ):
            player.wait()
            if isinstance(player.scene, Debrief) or player.scene.awaits_orders:
                return
        elif "skip" in player.controls:
            player.key("return")
        else:
            player.wait()
    raise AssertionError("no turn came")


def own(player, model):
    view = player.scene.view
    return [unit for unit in view.battle.units if unit.side == view.side and unit.model == model]


def seen(scene, kind):
    return [one for one in scene.match.events(scene.side) if isinstance(one, kind)]


def buy(player, *steps):
    player.press("fleet", "easy", "shipyard", "Sell everything", *steps)


def engage(player):
    player.press("engage")
    to_orders(player)


def advance(player):
    """One order: fire if anything is in range, or else close in."""
    scene = player.scene
    selection, enemies = scene.selection, scene.view.battle.on_board(3 - scene.side)
    if selection.moves and enemies and not selection.targets:
        cell = min(
            selection.moves,
            key=lambda cell: (
                -len(selection.moves[cell].units),
                min(king_moves(cell, one.cell) for one in enemies),
                cell,
            ),
        )
        player.click(move_handle(scene.table, cell).center)
    elif player.controls["proceed"].why_not:
        player.key("j", "return")
    else:
        player.key("e")


def close_in(player):
    while not player.scene.selection.targets:
        advance(player)
        to_orders(player)
    player.wait(8)
