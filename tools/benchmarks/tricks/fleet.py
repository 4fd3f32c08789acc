"""Cheap tricks in orbit. Each fights as `normal` does, apart from its one idea."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial

from game.api import Game
from tools.benchmarks.tricks import Cell, Data, Trick

Merit = Callable[["Board", Data, Cell], tuple[float, ...]]
"""How much a unit likes a square."""

_BAY_ROOM = {"fighters": "fighter_room", "shuttles": "shuttle_room"}
_FAILING = 50
"""The percentage of its hull below which a ship may not live to finish a lock."""
_SALVOS = ("missile", "torpedo")
_WORTH_AN_AMBUSH = 0.23
"""The share of a fleet's price that must have come near the home row."""


class Board:
    def __init__(self, game: Game) -> None:
        view = game.view()
        self.game, self.battle, self.models = game, view["battle"], view["register"]["models"]
        self.centre_percent = view["register"]["tuning"]["centre_percent"]
        self.scenario = self.battle["scenario"]
        self.width, self.height = len(self.scenario["terrain"][0]), len(self.scenario["terrain"])
        self.home = [(self.width - 1) // 2, 0] if game.side == 1 else [self.width // 2, self.height - 1]
        flying = [unit for unit in self.battle["units"] if unit["station"] == "board"]
        self.friends = [unit for unit in flying if unit["side"] == game.side]
        self.enemies = [unit for unit in flying if unit["side"] != game.side]

    @cached_property
    def commands(self) -> list[Data]:
        return self.game.commands()

    @property
    def shopping(self) -> bool:
        return self.battle["stage"] == "purchase" and not self.battle["basket"]

    @property
    def on_sale(self) -> list[Data]:
        return [self.models[command["model"]] for command in self.commands if command["type"] == "Buy"]

    def price(self, unit: Data) -> int:
        return int(self.models[unit["model"]]["price"] * unit["condition"][0])

    def score(self, side: int) -> float:
        lost, held = self.battle["losses"].get(str(3 - side), {}), self.battle["centre_rounds"]
        centre = held.get(str(side), 0) * self.scenario["credits"] * self.centre_percent / 100
        goals = self.battle["goal_points"].get(str(side), 0)
        return float(
            centre + goals + sum(self.models[model]["price"] * craft for model, craft in lost.items())
        )

    def prizes(self, unit: Data) -> list[Cell]:
        """The goals, or else the centre squares, on which no other friendly ship stands."""
        middle = [(size - 1) // 2 for size in (self.width, self.height)], [self.width // 2, self.height // 2]
        goals = (one for one in self.battle["goals"] if one["kind"] != "convoy" or one["route"])
        cells = [one["cell"] for one in goals] or list(middle)
        ships = (one for one in self.friends if one is not unit and self.is_ship(one))
        manned = [one["cell"] for one in ships]
        return [cell for cell in cells if cell not in manned] or cells

    def is_ship(self, unit: Data) -> bool:
        return not self.models[unit["model"]]["rules"]["bay"]

    def offence(self, unit: Data, cell: Cell) -> float:
        """The damage of the weapons that would reach the nearest enemy from there."""
        gap = min((_gap(cell, enemy["cell"]) for enemy in self.enemies), default=2)
        return _firepower(self.models[unit["model"]], gap)

    def exposure(self, cell: Cell) -> float:
        """The price of the enemies, each the less the more turns it needs to come there."""
        turns = (
            _gap(cell, one["cell"]) / self.models[one["model"]]["rules"]["moves"] for one in self.enemies
        )
        return float(sum(self.price(one) / (1 + n) ** 2 for one, n in zip(self.enemies, turns, strict=True)))

    def harm(self, shot: Data) -> float:
        """The price of what it would destroy with average luck, and more of a ship that is failing."""
        target = next(enemy for enemy in self.enemies if enemy["id"] == shot["target"])
        (known,) = self.game.forecast({"type": "Fire", "shots": [shot]})["shots"]
        wounds = self.is_ship(target) * (1 - sum(target["condition"][1:]) / 200)
        price = self.models[target["model"]]["price"] * target["formed"]
        return float(sum(known["toll"]["likely"]) * price * (1 + wounds))


def _gap(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def _firepower(model: Data, gap: int) -> float:
    reaching = (gun for gun in model["weapons"] if gap <= (gun["slot"][1] != "laser"))
    return float(sum(gun["damage"][0] + gun["damage"][1] for gun in reaching) / 2)


def camping(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Keep together on the two rows at home, though not in a crowd, and strike at whatever comes near."""
    crowd = sum(one["cell"] == cell and one is not unit for one in board.friends)
    locking = cell == unit["cell"] and any(
        lock["turns"] > 1 or unit["turn"] == "acting" for lock in unit["locks"]
    )
    return (
        abs(cell[1] - board.home[1]) <= 1,
        locking,
        crowd < 2,
        board.offence(unit, cell),
        -_gap(cell, board.home),
    )


def kiting(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Fire from next door, out of the lasers' reach, wherever the fewest guns can answer."""
    clear = all(enemy["cell"] != cell for enemy in board.enemies)
    return clear and board.offence(unit, cell) > 0, -board.exposure(cell)


def sitting(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Make for the goals, and once ahead on points keep out of the way until the round limit."""
    if board.score(unit["side"]) > board.score(3 - unit["side"]):
        return -board.exposure(cell), board.offence(unit, cell)
    return -min(_gap(cell, prize) for prize in board.prizes(unit)), board.offence(unit, cell)


def grabbing(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Put a fast ship on every goal, first on those that the enemy has left open, and never leave them."""
    guarded = [enemy["cell"] for enemy in board.enemies if board.is_ship(enemy)]
    return -min(_gap(cell, prize) + (prize in guarded) / 2 for prize in board.prizes(unit)), board.offence(
        unit, cell
    )


def _steer(merit: Merit, board: Board, advice: Data) -> Data:
    """The units that `normal` would order next go where the trick likes, and fire from there."""
    if board.battle["stage"] != "turn" or advice["type"] not in ("Move", "Fire", "EndTurn"):
        return advice
    named = advice.get("units") or [shot["unit"] for shot in advice.get("shots", ())] or [advice["ship"]]
    square = board.battle["square"] or advice.get("square")
    square = square or next(unit["cell"] for unit in board.friends if unit["id"] in named)

    def has_the_turn(unit: Data) -> bool:
        beside = not board.battle["square"] and unit["cell"] == square and not board.is_ship(unit)
        return unit["turn"] == "acting" or (unit["turn"] == "waiting" and (beside or unit["id"] in named))

    units = {unit["id"]: unit for unit in board.friends if has_the_turn(unit)}
    for number, unit in units.items():
        if unit["moved"]:
            continue
        moves = [one for one in board.commands if one["type"] == "Move" and one["units"] == [number]]
        best = max(moves, key=lambda move: merit(board, unit, move["cell"]), default=None)
        if best and merit(board, unit, best["cell"]) > merit(board, unit, unit["cell"]):
            return best
    if advice["type"] != "Move":
        return advice
    ship = next((number for number, unit in units.items() if board.is_ship(unit)), None)
    deeds = (_screen(board, unit) or _volley(board, unit) for unit in units.values())
    return next(filter(None, deeds), {"type": "EndTurn", "square": square, "ship": ship})


def _screen(board: Board, unit: Data) -> Data | None:
    """A squadron that stays intercepts, if a salvo will land on a ship beside it this round."""
    locks = (lock for enemy in board.enemies if enemy["turn"] == "waiting" for lock in enemy["locks"])
    hunted = {
        one["target"] for one in (*board.battle["salvos"], *(lock for lock in locks if lock["turns"] == 1))
    }
    needed = any(
        one["id"] in hunted and one["cell"] == unit["cell"] and board.is_ship(one) for one in board.friends
    )
    order = {"type": "Intercept", "unit": unit["id"]}
    return order if needed and board.game.allows(order) else None


def _volley(board: Board, unit: Data) -> Data | None:
    """Each weapon of a unit that stays at its best target. A ship locks its salvos, unless it is failing."""
    shots, locks = [], board.is_ship(unit) and unit["condition"][2] > _FAILING
    for gun in board.models[unit["model"]]["weapons"]:
        near = (
            one for one in board.enemies if _gap(unit["cell"], one["cell"]) <= (gun["slot"][1] != "laser")
        )
        lock = locks and gun["salvos"] > 0
        aims = [{"unit": unit["id"], "slot": gun["slot"], "target": one["id"], "lock": lock} for one in near]
        if aims and board.game.allows({"type": "Fire", "shots": aims[:1]}):
            shots.append(max(aims, key=board.harm))
    return {"type": "Fire", "shots": shots} if shots else None


def _fleet_of_one(board: Board, model: Data) -> Data:
    """Small craft cannot fly without hangars, so they get as few carriers as will do."""
    fleet: Counter[str] = Counter()
    credits, bay = board.scenario["credits"], model["rules"]["bay"]
    if not bay:
        return {"type": "BuyFleet", "fleet": {model["id"]: credits // model["price"]}}
    carrier = max(board.on_sale, key=lambda one: one[_BAY_ROOM[bay]] / one["price"])
    points = board.scenario["command_points"]
    while credits >= model["price"]:
        groups = -(-fleet[model["id"]] // model["rules"]["group"])
        free = points - groups * model["command_points"] - fleet[carrier["id"]] * carrier["command_points"]
        full = fleet[model["id"]] >= fleet[carrier["id"]] * carrier[_BAY_ROOM[bay]]
        needs_room = full and free > carrier["command_points"] and credits >= carrier["price"]
        bought = carrier if needs_room else model
        fleet[bought["id"]] += 1
        credits -= bought["price"]
    return {"type": "BuyFleet", "fleet": dict(fleet)}


def _skirmisher(board: Board) -> Data:
    """The fast ship with the most guns that reach the next square, for its price."""

    def reach(ship: Data) -> float:
        guns = (gun for gun in ship["weapons"] if gun["slot"][1] == "heavy_laser")
        return float(sum(gun["damage"][0] + gun["damage"][1] for gun in guns) / ship["price"])

    return max(
        (one for one in board.on_sale if not one["rules"]["bay"] and one["rules"]["moves"] > 1), key=reach
    )


def _named(models: tuple[str, ...], board: Board) -> Data:
    return next((one for one in board.on_sale if one["id"] in models), board.on_sale[-1])


def _play(merit: Merit | None, choose: Callable[[Board], Data] | None, game: Game) -> Data:
    advice = game.advise("normal")
    if choose and advice["type"] == "BuyFleet":
        board = Board(game)
        return advice | _fleet_of_one(board, choose(board))
    return _steer(merit, Board(game), advice) if merit else advice


def ambush(game: Game) -> Data:
    """Keep the heavy ships in reserve behind a cheap one, and call them to where the enemy is coming."""
    board = Board(game)
    if board.shopping:
        return _bait_and_heavies(board)
    reserve = [unit for unit in board.battle["units"] if unit["station"] == "reserve"]
    if board.battle["stage"] == "deployment" and not board.friends:
        bait = min(reserve, key=board.price)
        return {"type": "Place", "unit": bait["id"], "cell": board.home}
    entries = [command for command in board.commands if command["type"] == "Enter"]
    if not entries:
        return game.advise("normal")
    prices = {unit["id"]: board.price(unit) for unit in reserve}

    def prey(cell: Cell) -> int:
        return sum(board.price(enemy) for enemy in board.enemies if _gap(cell, enemy["cell"]) <= 2)

    def merit(enter: Data) -> tuple[float, ...]:
        taken = sum(call["cell"] == enter["cell"] for call in board.battle["calls"])
        return -taken, prey(enter["cell"]), -board.exposure(enter["cell"]), prices[enter["unit"]]

    best = max(entries, key=merit)
    sprung = len(board.friends) != 1 or board.friends[0]["last_moved"] or board.battle["calls"]
    # Against an enemy that is content with the goals, waiting any longer only loses.
    tempted = prey(best["cell"]) > _WORTH_AN_AMBUSH * board.scenario["credits"] or board.battle["round"] > 2
    return best if sprung or tempted else {"type": "EndRound"}


def bombarding(game: Game) -> Data:
    """Buy the ship with the heaviest salvos for its price, lock every one, and never move off a lock."""
    board = Board(game)
    if board.shopping:
        ships = (one for one in board.on_sale if not one["rules"]["bay"] and not one["rules"]["ponderous"])
        return _fleet_of_one(board, max(ships, key=lambda one: _salvo_weight(one) / one["price"]))
    advice = game.advise("normal")
    if advice["type"] == "Fire":
        locked = advice | {"shots": [shot | {"lock": shot["slot"][1] in _SALVOS} for shot in advice["shots"]]}
        return locked if game.allows(locked) else advice
    return _steer(_pinned, board, advice) if advice["type"] == "Move" and _has_lock(board, advice) else advice


def _salvo_weight(model: Data) -> float:
    return float(sum((gun["damage"][0] + gun["damage"][1]) * gun["salvos"] for gun in model["weapons"]))


def _has_lock(board: Board, move: Data) -> bool:
    movers = (unit for unit in board.friends if unit["id"] in move["units"])
    return any(lock["turns"] > 1 for unit in movers for lock in unit["locks"])


def _pinned(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    return (cell == unit["cell"],)


def _bait_and_heavies(board: Board) -> Data:
    """The cheapest ship, and then those that hit hardest for their price at the next square."""
    ships = [one for one in board.on_sale if not one["rules"]["bay"]]
    bait = min(ships, key=lambda one: one["price"])
    fleet, credits = Counter([bait["id"]]), board.scenario["credits"] - bait["price"]
    nimble = [one for one in ships if not one["rules"]["ponderous"]]
    for ship in sorted(nimble, key=lambda one: -_firepower(one, 1) / one["price"]):
        count = credits // ship["price"]
        fleet[ship["id"]] += count
        credits -= count * ship["price"]
    return {"type": "BuyFleet", "fleet": dict(+fleet)}


def one_model_tricks(game: Game) -> dict[str, Trick]:
    """A series gives each player each faction in turn, so a trick names a model of each."""
    register = game.view()["register"]
    rosters = (
        [name for name, one in register["models"].items() if one["faction"] == faction]
        for faction in register["factions"]
    )
    return {
        "/".join(models): partial(_play, None, partial(_named, models))
        for models in zip(*rosters, strict=False)
    }


TRICKS: dict[str, Trick] = {
    "camping": partial(_play, camping, None),
    "kiting": partial(_play, kiting, _skirmisher),
    "sitting": partial(_play, sitting, None),
    "running": partial(_play, sitting, _skirmisher),
    "grabbing": partial(_play, grabbing, _skirmisher),
    "ambush": ambush,
    "bombarding": bombarding,
}
