from game.content.folders import MAPS
from game.content.theatres import load_map
from game.rules.ground.events import Attacked
from game.rules.ground.tally import tally
from game.scenes.ground.flow import quick_match


def attack(unit, chance, roll):
    rolls = {"chance": chance, "roll": roll, "critical_chance": 0, "critical_roll": None}
    return Attacked(unit=unit.id, target=0, power="", occasion="action", **rolls)


def test_luck_is_each_sides_hits_beside_the_sum_of_its_chances():
    battle = quick_match(load_map(MAPS / "ground" / "mirror.tmx"), "easy", 1).view(1).battle
    ours, theirs = battle.fighters(1)[0], battle.fighters(2)[0]
    counts = tally(battle, [attack(ours, 70, 70), attack(theirs, 40, 1), attack(ours, 55, 56)])
    assert (counts[1].attacks, counts[1].hits, counts[1].chances) == (2, 1, 125)
    assert (counts[2].attacks, counts[2].hits, counts[2].chances) == (1, 1, 40)
