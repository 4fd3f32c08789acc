import pygame
import pytest

from game.content.duel.catalogue import load_catalogue
from game.content.mods.pictures import names_in
from game.render import vessels
from game.render.cards import CARDS, card_art
from tools.art.colours import to_surface
from tools.art.vessels.flags import flag_sheet

SHIPS = ("sloop", "galley", "frigate", "galleon", "merchant", "corsair")
MONSTERS = ("kraken", "serpent", "leviathan", "siren", "giant_crab", "ghost_ship")


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def test_every_stock_card_and_rival_has_pictures_of_its_own():
    stock = load_catalogue()
    pictures = [card.picture or card.type for card in stock.cards.values()]
    assert set(pictures) <= names_in(CARDS / "art")
    assert len({pixels(card_art(picture, "tide")) for picture in pictures}) == len(stock.cards)
    for kind, field in (("busts", "portrait"), ("pictures", "picture"), ("flags", "flag")):
        assert {getattr(rival, field) for rival in stock.rivals.values()} - {""} <= names_in(
            vessels.VESSELS / kind
        )


@pytest.mark.parametrize("name", SHIPS + MONSTERS)
def test_a_chart_sprite_differs_by_heading_and_livery_bobs_and_is_not_cut_off(name):
    liveries = range(5 if name in SHIPS else 1)
    sprites = [
        vessels.chart_sprite(name, livery, way).image for livery in liveries for way in vessels.HEADINGS
    ]
    assert len(set(map(pixels, sprites))) == len(sprites)
    assert all(one.get_rect().inflate(-2, -2).contains(one.get_bounding_rect()) for one in sprites)
    assert pixels(vessels.chart_sprite(name, 0, "up", vessels.BOB_SECONDS / 2).image) != pixels(sprites[0])


def test_unknown_ids_and_liveries_fall_back():
    raft, sloop = vessels.chart_sprite("raft", 9, "left"), vessels.chart_sprite("sloop", 0, "left")
    assert pixels(raft.image) == pixels(sloop.image)
    assert vessels.vessel_picture("../title", 1) == vessels.vessel_picture("sloop", 1)
    assert pixels(vessels.bust("", 2)) == pixels(vessels.bust("captain_1", 2))
    assert vessels.flag("jolly", 3) is vessels.flag("pennant", 3)
    assert card_art("spoon", "tide") is card_art("cannon", "tide")


def test_the_committed_flags_are_what_the_tool_draws():
    committed = pygame.image.load(vessels.VESSELS / "flags" / "compass.png")
    assert pixels(to_surface(flag_sheet("compass"))) == pixels(committed)
