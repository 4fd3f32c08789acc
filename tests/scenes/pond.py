"""A player of a tiny voyage, which is won by sailing into any port."""

import pygame

from game.content.folders import MAPS, home
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.match.spec import PERSON
from game.scenes.campaign.cards import Card
from game.scenes.logbook.setup import VoyageSetup
from game.scenes.logbook.voyage_end import VoyageEnd
from game.scenes.voyage.route_scene import RouteScene

SCRIPT = f"""
title = "The Pond"
about = "It is not far."
one_save = true
company = {{ party = [{{ kind = "knight" }}], ship = {{ name = "Tub", cards = ["round_shot"] }} }}
battles.last = {{ title = "Last", rival = "siren" }}
difficulties.calm = {{ name = "Calm", setbacks = 0 }}
difficulties.rough = {{ name = "Rough", forces = 120, setbacks = 0, feat = "landfall" }}

[chapters.only]
title = "Only"
briefing = [["", "Cast off."]]
route.seas = ["pond"]
route.stops.port = 6
route.port = [{{ do = "reward", relics = ["long_tom"] }}, {{ do = "win" }}]
route.dangers = [{{ points = 9, fleet = {{ poker = 1 }}, prizes = ["relic"] }}]

[seas.pond]
name = "Pond"
lands = ["green"]
places = ["Reed", "Lily", "Newt", "Frog", "Weir", "Mill"]
garrison = ["raider"]
rivals = ["siren"]
boards = ['{MAPS / "fleet" / "mirror.tmx"}']
boss = "last"
"""


def write_pond(script=SCRIPT):
    """Among the player's own maps."""
    path = home() / "maps" / "pond" / "pond.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script)
    return path


def finished_story():
    """The same with ordinary saves, a decision and an ending of its own."""
    choice = '{ do = "choice", title = "The heron", answers = [{ text = "Let it fish." }] }'
    script = SCRIPT.replace("one_save = true", 'endings.dry.title = "Home and Dry"')
    script = script.replace("briefing =", f"prologue = [{choice}]\nbriefing =")
    match = new_campaign(load_game(write_pond(script)), {1: "easy", 2: "easy"}, 1)
    match.play_on()
    match.seats[1] = PERSON
    return match


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.wait(2)


def open_setup(player):
    player.press("voyage")
    player.until_in(VoyageSetup)
    player.wait()


def cast_off(player):
    player.until_in(Card)
    player.wait()
    player.press("onward")
    player.until_in(RouteScene)
    player.wait()


def make_port(player):
    player.press("stop 0", "sail")
    player.wait(20)
    player.press("onward")
    player.wait(2)
    assert isinstance(player.scene, VoyageEnd)
    player.app.saver.finish()
