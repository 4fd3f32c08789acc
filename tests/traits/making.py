"""Data with traits that the game does not ship, written as a modder writes them."""

import tomllib

import msgspec

from game.content.layers import likened, overlaid
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.commands import Strike
from game.rules.ground.orders import carry_out
from game.rules.ground.play import Play
from tests.boards import CATALOGUE, Scripted, board, unit

_DATA = msgspec.json.decode(msgspec.json.encode(CATALOGUE))
HIT, CRITICAL, MISS = (1, 100), (1, 1), (100,)


def data(changes):
    """The tests' catalogue with these tables laid over it."""
    tables = overlaid(_DATA, tomllib.loads(changes) if isinstance(changes, str) else changes)
    kinds = tables["heroes"] | tables["enemies"]
    tables["enemies"] = {name: likened(kind, kinds) for name, kind in tables["enemies"].items()}
    return msgspec.convert(tables, Catalogue)


def odd(*traits, more="", like="soldier"):
    """With a kind `odd`, which has these traits and no pack."""
    kind = f'enemies.odd = {{ like = "{like}", name = "Odd", pack = [], traits = [{", ".join(traits)}] }}'
    return data(f"{kind}\n{more}")


def odd_board(picture, *traits, who="A", more="", **settings):
    return board(picture, catalogue=odd(*traits, more=more), **(dict.fromkeys(who, "odd") | settings))


def caster(picture, spell, more="", **settings):
    """A has only the spell `trick`."""
    more += f'\nspells.trick = {{ name = "Trick", {spell} }}\nheroes.mage.spells = ["trick"]'
    return board(picture, catalogue=data(more), A="mage", **settings)


def strike(state, attacker, target, rolls=HIT):
    """For the least damage."""
    play = Play(state.battle, Scripted(*rolls))
    carry_out(play, Strike(unit(state, attacker).id, unit(state, target).cell))
    return play.events
