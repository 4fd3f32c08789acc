"""A player of the tiny campaign, who opens it by dropping its file on the window."""

import pygame

from game.scenes.campaign.battles import FieldBattle, FieldDeployment
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.debrief import Debrief
from game.scenes.campaign.dialogue import Talk
from tests.campaign import saga


def open_saga(player, folder, more="", *pieces, **stated):
    """See `saga.write`."""
    player.post(pygame.DROPFILE, file=str(saga.write(folder, more, *pieces, **stated)))
    player.wait()


def war(player):
    session = player.app.session
    return session.match.view(session.side)


def ready(player, scene):
    player.until(lambda: isinstance(player.scene, scene) and player.scene.awaits_orders)
    player.wait()


def click_cell(player, cell):
    player.until(lambda: not player.scene.busy)
    player.wait(8)  # for the camera to come to rest
    player.look()
    player.click(player.scene.board.pixel_of(cell))


def land(player):
    ready(player, Chart)
    player.press("land", "land")
    player.until_in(Briefing)


def storm(player):
    land(player)
    player.press("onward")
    ready(player, FieldDeployment)
    player.press("proceed")
    player.until_in((FieldBattle, Talk))


def leave_to_the_ai(player):
    player.wait()
    player.press("auto", "Auto-resolve")
    player.until_in(Debrief)
    player.wait()
