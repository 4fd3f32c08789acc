"""Cheap tricks on the chart. Each plays as `normal` does, or as `hard`, apart from its one idea."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from game.api import Game
from tools.benchmarks.tricks import Cell, Data, Trick

_GUARDS, _SETTLERS = 4, 4
_EXPLORING_ROUNDS = 10
_SHIP_ROUNDS = 8
"""With fewer rounds left, a new ship does not pay."""
_TRADE_GOLD = 90
"""Kept for each ship's cargo."""
_END_TURN = {"type": "EndTurn"}


class Realm:
    def __init__(self, game: Game) -> None:
        self.game, self.world = game, game.view()["world"]
        self.catalogue, self.gold = self.world["catalogue"], self.world["factions"][game.side]["gold"]
        self.ships, self.troops, self.towns = (
            [one for one in self.world[things] if one["side"] == game.side]
            for things in ("ships", "troops", "towns")
        )

    @property
    def interrupted(self) -> bool:
        """By a duel or an offer."""
        return bool(self.world["fight"] or self.world["offer"])

    def first(self, commands: Iterable[Data]) -> Data | None:
        return next(filter(self.game.allows, commands), None)

    def soldiers_at(self, cell: Cell) -> list[Data]:
        ashore = (one for one in self.world["troops"] if one["cell"] == cell and one["aboard"] is None)
        return [troop for troop in ashore if self.catalogue["troops"][troop["kind"]]["attack"]]


def _order(kind: str, /, **keys: object) -> Data:
    return {"type": kind, **keys}


def _steps(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def trader(game: Game, buys_ships: bool = True) -> Data:
    """It sits out the round limit with `hard`'s own economy, and four guards to a town."""
    advice = game.advise("hard")
    if advice["type"] not in ("Embark", "March", "Produce", "BuyShip"):
        return advice
    realm = Realm(game)
    match advice["type"]:
        case "Embark" | "March":
            troop = next(one for one in realm.troops if one["id"] == advice["troop"])
            at_home = any(town["cell"] == troop["cell"] for town in realm.towns) and troop["aboard"] is None
            if advice["type"] == "Embark" or (at_home and realm.catalogue["troops"][troop["kind"]]["attack"]):
                return realm.first(_order(kind, troop=troop["id"]) for kind in ("Fortify", "Rest")) or advice
        case "Produce" if advice["queue"]:
            town, item = next(one for one in realm.towns if one["id"] == advice["town"]), advice["queue"][0]
            unwanted = item in realm.catalogue["troops"] or (
                item in realm.catalogue["ships"] and not buys_ships
            )
            if unwanted and not town["queue"]:
                return realm.first(_home_works(realm, town)) or advice
        case "BuyShip" if not buys_ships:
            idle = (town for town in realm.towns if not town["queue"])
            return realm.first(chain.from_iterable(_home_works(realm, town) for town in idle)) or _END_TURN
    return advice


def _home_works(realm: Realm, town: Data) -> Iterator[Data]:
    """Guards until there are enough, and then buildings, which count as points."""
    troops, buildings = realm.catalogue["troops"], realm.catalogue["buildings"]
    items = sorted(buildings, key=lambda name: (-buildings[name]["income"], buildings[name]["price"]))
    if len(realm.soldiers_at(town["cell"])) < _GUARDS:
        soldiers = [name for name, kind in troops.items() if kind["attack"]]
        items = sorted(soldiers, key=lambda name: -troops[name]["defence"])
    return (_order("Produce", town=town["id"], queue=[item]) for item in items)


def shelter(game: Game) -> Data:
    """The same, but it buys no ships, and those that it has lie in safe water or in the home port."""
    realm = Realm(game)
    havens = [*realm.world["scenario"]["safe"], *(town["cell"] for town in realm.towns if town["capital"])]
    for ship in (ship for ship in realm.ships if ship["moves"] and not realm.interrupted):
        ways = [] if ship["cell"] in havens else sorted(havens, key=partial(_steps, ship["cell"]))
        if command := _sail(realm, ship, ways):
            return command
    return trader(game, buys_ships=False)


def _sail(realm: Realm, ship: Data, cells: Iterable[Cell]) -> Data | None:
    """To the first of the cells that it can make way towards, or else it anchors."""
    for sail in (_order("Sail", ship=ship["id"], cell=cell) for cell in cells):
        if realm.game.allows(sail) and (course := realm.game.forecast(sail)) and course["this_turn"]:
            stop = sail | {"cell": course["nights"][0]}
            if stop["cell"] != ship["cell"] and realm.game.allows(stop):
                return stop
    return realm.first([_order("Anchor", ship=ship["id"])])


def crater(game: Game) -> Data:
    """No stock gun leaves craters, so it razes every road, field and mine of the enemy's within its range."""
    advice = game.advise("normal")
    if (number := advice.get("troop", advice.get("ship"))) is None:
        return advice
    realm = Realm(game)
    for unit in (one for one in (*realm.troops, *realm.ships) if one["id"] == number and one["moves"]):
        reach = (realm.catalogue["troops"] | realm.catalogue["ships"])[unit["kind"]]["guns"]["range"]
        (x, y), span = unit["cell"], range(-reach, reach + 1)
        for shot in (_order("Bombard", unit=number, cell=[x + dx, y + dy]) for dx in span for dy in span):
            if game.allows(shot) and (aim := game.forecast(shot))["target"] == "improvements" and aim["side"]:
                return shot
    return advice


def only(model: str, game: Game) -> Data:
    """It learns to build the model first, and then fills its fleet with it while a ship can still pay."""
    advice = game.advise("normal")
    if advice["type"] not in ("Produce", "Hurry", "Research", "Build", "BuyShip", "Propose", "EndTurn"):
        return advice
    realm = Realm(game)
    kind, wishes = realm.catalogue["ships"][model], []
    if technology := kind["needs"]["technology"]:
        wishes.append(_order("Research", technology=technology))
    pays = realm.world["scenario"]["round_limit"] - realm.world["round"] >= _SHIP_ROUNDS
    if pays and kind["price"] <= realm.gold - _TRADE_GOLD * len(realm.ships):
        wishes += [_order("BuyShip", town=town["id"], kind=model) for town in realm.towns]
    if advice["type"] == "Produce" and set(advice["queue"]) & set(realm.catalogue["ships"]):
        wishes.append(advice | {"queue": [model]})
    return realm.first(wishes) or (_END_TURN if advice["type"] == "BuyShip" else advice)


def ferry(game: Game) -> Data:
    """It also carries four militia to the free ports that nobody guards, and walks in."""
    realm = Realm(game)
    return (None if realm.interrupted else _settle(realm)) or game.advise("normal")


def _settle(realm: Realm) -> Data | None:
    free = [town for town in realm.world["towns"] if town["side"] is None and town["port"]]
    prizes = [town["cell"] for town in free if not realm.soldiers_at(town["cell"])]
    ports = [town for town in realm.towns if town["port"]]
    ship = max(realm.ships, key=lambda one: realm.catalogue["ships"][one["kind"]]["berths"], default=None)
    exploring = realm.world["round"] <= _EXPLORING_ROUNDS
    if not ship or not ship["durability"] or not ports or not (prizes or exploring):
        return None
    aboard = [troop for troop in realm.troops if troop["aboard"] == ship["id"]]
    settlers = [troop for troop in aboard if realm.catalogue["troops"][troop["kind"]]["attack"]]
    near = [cell for cell in prizes if _steps(cell, ship["cell"]) <= 1]
    landings = (
        _order("March", troop=one["id"], cell=cell) for one in settlers if one["moves"] for cell in near
    )
    quay = min(ports, key=lambda town: (not town["capital"], _steps(town["cell"], ship["cell"])))
    wanted = _SETTLERS if exploring else min(_SETTLERS, len(prizes))
    loading = not settlers or (ship["cell"] == quay["cell"] and len(settlers) < wanted)
    if command := realm.first(chain(landings, _recruiting(realm, ship, quay) if loading else ())):
        return command
    if ship["moves"]:
        goals = [quay["cell"]] if loading else sorted(prizes, key=partial(_steps, ship["cell"]))
        return _sail(realm, ship, goals or _unexplored(realm, ship["cell"]))
    return realm.first(_order("Rest", troop=troop["id"]) for troop in aboard if troop["moves"])


def _unexplored(realm: Realm, start: Cell) -> list[Cell]:
    """Those that are near, and towards the middle between the factions, come first."""
    rows = realm.world["scenario"]["chart"]["rows"]
    cells = [[x, y] for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "?"]
    return sorted(cells, key=lambda cell: _steps(cell, start) + 2 * abs(cell[0] - len(rows[0]) // 2))


def _recruiting(realm: Realm, ship: Data, quay: Data) -> Iterator[Data]:
    """All but the best guard go aboard, and the town hurries more."""
    troops = realm.catalogue["troops"]
    spare = sorted(realm.soldiers_at(quay["cell"]), key=lambda troop: -troops[troop["kind"]]["defence"])[1:]
    for troop in (troop for troop in spare if troop["moves"]):
        yield _order("Embark", troop=troop["id"], ship=ship["id"])
    if quay["queue"] != ["militia"]:
        yield _order("Produce", town=quay["id"], queue=["militia"])
    yield _order("Hurry", town=quay["id"])


TRICKS: dict[str, Trick] = {
    "trader": trader,
    "shelter": shelter,
    "crater": crater,
    "frigates": partial(only, "frigate"),
    "galleons": partial(only, "galleon"),
    "ferry": ferry,
}
