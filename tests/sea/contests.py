"""A contested chart on which nothing happens by lot until a test asks for it."""

from msgspec.structs import replace

from game.rules.sea.contest.records import Contract, Cut, News
from game.rules.sea.play import Play
from tests.sea.wars import War

SOUND = """
    1..............h
    ................
    ................
    ...s.f.....F....
    ................
    e.......i......2
"""
"""The lane of "h" runs along the top row to side 1's capital."""
LANE = (8, 0)


class Contest(War):
    def __init__(self, picture=SOUND, **settings):
        super().__init__(picture, contested=True, **settings)

    def retune(self, table, **numbers):
        catalogue = self.world.catalogue
        changed = replace(getattr(catalogue.contest, table), **numbers)
        self.world.catalogue = replace(catalogue, contest=replace(catalogue.contest, **{table: changed}))

    def offer(self, kind, port, **terms):
        town = self.town(port)
        contract = Contract(**{"kind": kind, "town": town.id, "until": 5, "cell": town.cell} | terms)
        self.world.contracts += (contract,)
        self.settle()

    def standing(self, port, side=1):
        return self.town(port).standing.get(side, 0)

    def move(self, ship, cell):
        self.world.move_ship(ship, cell)
        Play(self.world, self.state.dice).look_round(ship.side)
        return ship

    def beat(self, ship, target, heard_by=1):
        """From beside it, with the target left no card that it can play."""
        x, y = target.cell
        self.move(ship, (x, y + 1))
        target.cards = tuple(replace(card, durability=0) for card in target.cards)
        return self.duel(ship, target, heard_by)

    @property
    def privateer(self):
        return next((ship for ship in self.world.ships if ship.cruise), None)


def eventful_sound():
    """With something of everything to show."""
    game = Contest()
    game.alter("i", standing={1: 46, 2: 90})
    game.alter("e", storm=True)
    game.alter("h", cut=Cut("raid", LANE), standing={1: 60})
    game.offer("delivery", "i", good="spice", delivered={1: 3})
    game.offer("wreck", "e", cell=(12, 3), wreck=(15, 4))
    usual = game.town("i").market["spice"].usual
    game.world.news = (
        News(kind="storm", town=game.town("e").id, until=2),
        News(kind="shortage", town=game.town("i").id, until=4, good="spice", usual=usual),
    )
    return game
