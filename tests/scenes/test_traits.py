"""Traits that the game does not ship, on the screen."""

from game.scenes.ground.sheet import Inspection
from tests.scenes.ground import at, click_cell, fight, units
from tests.scenes.proofreader import Proofreader
from tests.traits.making import odd

TRAITS = (
    '{ name = "Wall", when = "defending", then = [{ do = "change", what = "dodge", by = 7 }] }',
    '{ name = "Brood", when = "struck", then = [{ do = "summon", kind = "bird", on = "self" }] }',
    '{ name = "Brood", when = "dodged", then = [{ do = "summon", kind = "bird", on = "self" }] }',
    '{ name = "Spite", when = "dodged", then = [{ do = "drain", amount = [3, 3], on = "other" }] }',
    '{ name = "Thorns", when = "struck", if = [{ is = "melee" }], '
    'then = [{ do = "drain", amount = [2, 4], on = "other" }] }',
    '{ name = "Banner", aura = { cells = 2 }, then = [{ do = "change", what = "bonus", by = 8 }] }',
    '{ name = "Hide", then = [{ do = "change", what = "armour", by = 2 }] }',
)


def meet_traits(player):
    return fight(player, ". . . . .\n. A X . Y\n. . . . .", catalogue=odd(*TRAITS), X="odd")


def written(player):
    reader = Proofreader(player.app)
    reader.read()
    return " ".join(" ".join(mark.words for marks in reader._marks.values() for mark in marks).split())


def test_a_trait_is_forecast_by_name_logged_and_animated(player):
    scene = meet_traits(player)
    player.point(at(player, (2, 1)))
    shown = written(player)
    for words in ("Wall +7", "Hide +2", "Sets off: Brood (X), Thorns (X).", "On a miss A takes 3 damage."):
        assert words in shown
    click_cell(player, (2, 1))
    assert len(units(player)) == len(scene.board.sprites) == 4 and scene.board.sprites[3].alpha == 255
    player.key("l")
    assert "X summons Bird" in written(player)


def test_inspection_lists_traits(player):
    meet_traits(player)
    player.point(at(player, (2, 1)))
    player.key("i")
    assert isinstance(player.scene, Inspection)
    assert all(name in written(player) for name in ("Wall", "Thorns", "Banner"))
