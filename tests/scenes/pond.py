"""A player of a tiny voyage, which is won by its first choice."""

import pygame

from game.content.folders import MAPS, home
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.match.spec import PERSON
from game.scenes.campaign.cards import Card
from game.scenes.campaign.choice import ChoicePage
from game.scenes.logbook.setup import VoyageSetup
from game.scenes.logbook.voyage_end import VoyageEnd

_LANDED = '{ is = "feat", feat = "landfall" }'
SCRIPT = f"""
title = "The Pond"
about = "It is not far."
one_save = true
company = {{ party = [{{ kind = "knight" }}], ship = {{ name = "Tub", cards = ["round_shot"] }} }}
battles.sky.map = '{MAPS / "fleet" / "mirror.tmx"}'
difficulties.calm = {{ name = "Calm", setbacks = 0 }}
difficulties.rough = {{ name = "Rough", forces = 120, setbacks = 0, feat = "landfall" }}
feats.landfall = {{ name = "Landfall", text = "Cross it." }}
relics.feather = {{ name = "Feather", then = [{{ do = "reward", gold = 1 }}] }}

[chapters.only]
title = "Only"
briefing = [["", "Cast off."]]

[[chapters.only.prologue]]
do = "choice"
title = "The heron"
answers = [
    {{ text = "Let it fish.", then = [{{ do = "reward", relics = ["feather"] }}] }},
    {{ text = "Chase it.", if = [{_LANDED}], then = [{{ do = "battle", battle = "sky" }}] }},
]
"""


def write_pond(script=SCRIPT):
    """Among the player's own maps."""
    path = home() / "maps" / "pond" / "pond.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script)
    return path


def finished_story():
    """The same with ordinary saves, and an ending of its own."""
    script = SCRIPT.replace("one_save = true", 'endings.dry.title = "Home and Dry"')
    match = new_campaign(load_game(write_pond(script)), {1: "easy", 2: "easy"}, 1)
    match.play_on()
    match.seats[1] = PERSON
    return match


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.wait()


def open_setup(player):
    player.press("voyage")
    assert isinstance(player.scene, VoyageSetup)


def cast_off(player):
    player.wait()
    assert isinstance(player.scene, Card)
    player.press("onward")
    assert isinstance(player.scene, ChoicePage)


def win(player):
    player.key("1")
    player.scene.update(10)  # past the moment for which an answer stays up
    player.wait()
    assert isinstance(player.scene, VoyageEnd)
    player.app.saver.finish()
