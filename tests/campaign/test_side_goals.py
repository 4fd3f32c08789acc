from game.rules.campaign.commands import OnField
from game.rules.ground.commands import EndTurn
from tests.campaign import saga
from tests.campaign.saga import Saga
from tests.content.sketching import piece


def stormed(folder, *goals):
    path = saga.write(folder)
    saga.field(folder, *goals)
    war = Saga(path)
    war.storm()
    war.fell(*war.state.field.fighters(2))
    pages = war.give(OnField(EndTurn()))
    return war, next(page.result for page in pages if page.result)


def test_a_side_goal_pays_the_treasury_and_the_party(tmp_path_factory):
    goal = piece("side_goal", 0, 0, name="Win", task="win", by_round=2, gold=70, experience=15, gear="ether")
    plain, before = stormed(tmp_path_factory.mktemp("plain"))
    paid, after = stormed(tmp_path_factory.mktemp("paid"), goal)
    heroes = [[member.character for member in war.company.party] for war in (plain, paid)]
    assert after.gold - before.gold == paid.view.gold - plain.view.gold == 70
    assert [late.experience - early.experience for early, late in zip(*heroes, strict=True)] == [15, 15]
    assert [hero.finds for hero in heroes[1]] == [(), ("ether",)]
