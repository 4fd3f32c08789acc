import pytest

from game.content.fleet.catalogue import load_catalogue as fleet_data
from game.content.ground.catalogue import load_catalogue as ground_data
from game.content.sea.catalogue import load_catalogue as sea_data
from game.scenes.encyclopedia import duel, fleet, ground, sea, voyage
from game.scenes.encyclopedia.article import Rating
from game.scenes.encyclopedia.page import Encyclopedia
from game.scenes.menus.title import Title
from tests.scenes.proofreader import Proofreader


def articles(*books):
    return [article for book in books for section in book.book().values() for article in section]


def test_a_link_leads_on_and_back(player):
    player.press("encyclopedia")
    hero = player.scene.article
    player.press(f"link {hero.links[0]}")
    assert player.scene.article.topic == hero.links[0]
    assert f"link {hero.topic}" in player.controls
    player.key("z")
    assert player.scene.article is hero
    player.key("f3")
    assert isinstance(player.scene, Title)


def test_every_unit_has_an_article_and_every_link_leads_to_one():
    written = articles(ground, fleet, sea, duel, voyage)
    topics = {article.topic for article in written}
    field, chart = ground_data(), sea_data()
    assert {f"ground/{name}" for name in (*field.heroes, *field.enemies, *field.spells)} <= topics
    assert {f"sea/{name}" for name in (*chart.ships, *chart.wild, *chart.troops)} <= topics
    assert {f"fleet/{name}" for name in fleet_data().models} <= topics
    assert {link for article in written for link in article.links} <= topics


def test_the_fleet_catalogue_stays_sealed():
    written = {article.topic: article for article in articles(fleet)}
    for name, model in fleet_data().models.items():
        rated = [
            label for label, value in written[f"fleet/{name}"].figures.items() if isinstance(value, Rating)
        ]
        assert rated[:3] == ["Shields", "Hull", "Agility"]
        assert len(rated) == 3 + sum(not weapon.unlisted for weapon in model.weapons)


@pytest.mark.parametrize("book", [ground, fleet, sea, duel, voyage])
def test_every_article_fits_its_page(player, book):
    player.app.prefer(language="pseudo")
    page, reader = Encyclopedia(player.app), Proofreader(player.app)
    player.app.push(page)
    for article in articles(book):
        page.article = page.topics[article.topic]
        reader.read()
    assert not reader.faults, "\n".join(sorted(reader.faults))
