"""Cheap tricks in orbit. Each fights as `normal` does, apart from its one idea."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial

from game.api import Game
from tools.benchmarks.tricks import Cell, Data, Trick

Merit = Callable[["Board", Data, Cell], tuple[float, ...]]
"""How much a unit likes a square."""

_BAY_ROOM = {"fighters": "fighter_room", "shuttles": "shuttle_room"}
_SALVOS = ("missile", "torpedo")
_WORTH_AN_AMBUSH = 0.23
"""The share of a fleet's price that must have come within reach of the home row."""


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
        return float(centre + sum(self.models[model]["price"] * craft for model, craft in lost.items()))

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

    def volley(self, unit: int) -> Data | None:
        """Each weapon at the enemy of whose firepower it would destroy most."""
        appeal = {one["id"]: self._appeal(one) for one in self.enemies}
        fires = (one for one in self.commands if one["type"] == "Fire" and one["shots"][0]["unit"] == unit)
        plain = (fire for fire in fires if not fire["shots"][0]["lock"])
        shots = [one for fire in plain for one in self.game.forecast(fire)["shots"]]
        shots.sort(key=lambda one: (sum(one["toll"]["likely"]) + 1) * appeal[one["shot"]["target"]])
        best = {tuple(one["shot"]["slot"]): one["shot"] for one in shots}
        craft = [one["id"] for one in self.enemies if self.models[one["model"]]["rules"]["bay"]]
        best = {
            slot: shot for slot, shot in best.items() if slot[1] not in _SALVOS or shot["target"] not in craft
        }
        return {"type": "Fire", "shots": list(best.values())} if best else None

    def _appeal(self, enemy: Data) -> float:
        """The wounded come before others, and so do those that have yet to fire."""
        craft, shields, hull = enemy["condition"]
        guns = craft * _firepower(self.models[enemy["model"]], 0) + self.price(enemy)
        return float(guns * (330 - shields - hull) * (1.2 if enemy["turn"] == "waiting" else 1))

    def screen(self, unit: Data) -> Data | None:
        """A squadron meets the salvos that are coming for its square."""
        here = [one["id"] for one in self.friends if one["cell"] == unit["cell"]]
        intercept = {"type": "Intercept", "unit": unit["id"]}
        incoming = any(salvo["target"] in here for salvo in self.battle["salvos"])
        return intercept if incoming and self.game.allows(intercept) else None


def _gap(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def _firepower(model: Data, gap: int) -> float:
    reaching = (gun for gun in model["weapons"] if gap <= (gun["slot"][1] != "laser"))
    return float(sum(gun["damage"][0] + gun["damage"][1] for gun in reaching) / 2)


def camping(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Keep to the two rows at home, massed, and strike at whatever comes near."""
    return abs(cell[1] - board.home[1]) <= 1, board.offence(unit, cell), -_gap(cell, board.home)


def kiting(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Fire from next door, out of the lasers' reach, wherever the fewest guns can answer."""
    clear = all(enemy["cell"] != cell for enemy in board.enemies)
    return clear and board.offence(unit, cell) > 0, -board.exposure(cell)


def sitting(board: Board, unit: Data, cell: Cell) -> tuple[float, ...]:
    """Make for the centre, and once ahead on points keep out of the way until the round limit."""
    if board.score(unit["side"]) > board.score(3 - unit["side"]):
        return -board.exposure(cell), board.offence(unit, cell)
    off_centre = max(abs(2 * cell[0] + 1 - board.width) // 2, abs(2 * cell[1] + 1 - board.height) // 2)
    return -off_centre, board.offence(unit, cell)


def _steer(merit: Merit, board: Board, advice: Data) -> Data:
    """The units that `normal` would order next go where the trick likes, and fire from there."""
    named = advice.get("units") or [shot["unit"] for shot in advice.get("shots", ())]
    cells = (unit["cell"] for unit in board.friends if unit["id"] in named)
    square = board.battle["square"] or advice.get("square") or next(cells, None)
    if not square or advice["type"] not in ("Move", "Fire", "EndTurn"):
        return advice
    acting = [one for one in board.friends if one["turn"] == "acting"]
    units = {one["id"]: one for one in acting or board.friends if acting or one["cell"] == square}
    for number, unit in units.items():
        moves = [one for one in board.commands if one["type"] == "Move" and one["units"] == [number]]
        best = max(moves, key=lambda move: merit(board, unit, move["cell"]), default=None)
        if best and merit(board, unit, best["cell"]) > merit(board, unit, unit["cell"]):
            return best
    if advice["type"] != "Move":
        return advice
    orders = (board.screen(unit) or board.volley(number) for number, unit in units.items())
    return next(filter(None, orders), {"type": "EndTurn", "square": square})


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
    board = Board(game)
    if choose and board.shopping:
        return _fleet_of_one(board, choose(board))
    advice = game.advise("normal")
    return _steer(merit, board, advice) if merit else advice


def ambush(game: Game) -> Data:
    """Keep the heavy ships in reserve behind a cheap one, enter where the enemy has come, and fire first."""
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
        return sum(board.price(enemy) for enemy in board.enemies if _gap(cell, enemy["cell"]) <= 1)

    def merit(enter: Data) -> tuple[float, ...]:
        cell = enter["cell"]
        company = sum(board.price(one) for one in board.friends if one["cell"] == cell and one["moved"])
        return prey(cell) > 0, company, prey(cell), -board.exposure(cell), prices[enter["unit"]]

    best = max(entries, key=merit)
    sprung = len(board.friends) != 1 or board.friends[0]["last_moved"]
    if sprung or prey(best["cell"]) > _WORTH_AN_AMBUSH * board.scenario["credits"]:
        return best
    return {"type": "EndRound"}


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
    "ambush": ambush,
}
