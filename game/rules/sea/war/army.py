"""Orders for troops: whether they are allowed, carrying them out, and going on with them each turn."""

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.commands import ArmyCommand, Assault, Automate, Embark, Fortify, Improve, March, Rest
from game.rules.sea.enemies import enemies_along
from game.rules.sea.events import Fortified, Improved, WorkBegan
from game.rules.sea.fog import view_for
from game.rules.sea.land import Task
from game.rules.sea.play import Play
from game.rules.sea.towns.engineering import check_task, kept_from_work, next_job
from game.rules.sea.war.assault import assault
from game.rules.sea.war.assault_odds import check_assault
from game.rules.sea.war.footpaths import check_embark, check_march
from game.rules.sea.war.marching import embark, march_on, stop_short
from game.rules.sea.war.troop import Job, Troop
from game.rules.sea.world import World


def check_troop_order(world: World, side: int, command: ArmyCommand) -> Refusal | None:
    troop = world.troop(command.troop)
    if troop is None or troop.side != side:
        return refusal("no_such_unit")
    match command:
        case March(cell=cell):
            return check_march(world, troop, cell)
        case Embark(ship=ship):
            return check_embark(world, troop, ship)
        case Assault(cell=cell):
            return check_assault(world, troop, cell)
        case Rest():
            return None if troop.moves or troop.busy else refusal("no_moves")
    return refusal("aboard") if troop.aboard is not None else _check_labour(world, troop, command)


def order_troop(play: Play, command: ArmyCommand) -> None:
    world, troop = play.world, play.world.troop(command.troop)
    assert troop
    troop.bound, troop.job, troop.automatic = None, None, False
    troop.fortified = troop.fortified and isinstance(command, Rest)
    match command:
        case March(cell=cell):
            troop.bound = cell
            march_on(play, troop, just_given=True)
        case Embark(ship=number):
            ship = world.ship(number)
            assert ship
            embark(play, troop, ship)
        case Assault(cell=cell):
            assault(play, troop, cell)
        case Fortify():
            troop.fortified, troop.moves = True, 0
            for side in play.witnesses(troop.cell):
                play.tell(side, Fortified(troop.id))
        case Rest():
            troop.moves = 0
        case Improve(task=task):
            _begin_job(play, troop, task)
        case Automate():
            troop.automatic = True
            _find_work(play, troop)


def heal_and_work(play: Play, side: int) -> None:
    """At the start of the side's turn, while `attacked` still tells of the last one."""
    world = play.world
    for troop in world.army(side):
        town = world.town_at(troop.cell)
        if not troop.attacked and (troop.fortified or (town and town.side == side)):
            troop.health = min(troop.full_health, troop.health + world.catalogue.tuning.war.healing)
    work_on_jobs(play, side)


def work_on_jobs(play: Play, side: int) -> None:
    for troop in play.world.army(side):
        if troop.job:
            _labour(play, troop, troop.job)


def march_as_ordered(play: Play, side: int) -> None:
    for troop in play.world.army(side):
        if play.world.outcome:
            return
        if troop.automatic and not troop.job:
            _find_work(play, troop)
        else:
            march_on(play, troop, just_given=False)


def _check_labour(world: World, troop: Troop, command: Fortify | Improve | Automate) -> Refusal | None:
    if isinstance(command, Fortify):
        why = refusal("already_fortified") if troop.fortified else None
    elif not world.catalogue.troops[troop.kind].engineer:
        why = refusal("not_an_engineer")
    elif isinstance(command, Automate):
        if troop.automatic:
            return refusal("already_automatic")
        return refusal("enemy_in_the_way") if kept_from_work(world, troop) else None
    else:
        why = check_task(world, troop.side, troop.cell, command.task)
    return why or (None if troop.moves else refusal("no_moves"))


def _find_work(play: Play, troop: Troop) -> None:
    troop.bound = None
    known = view_for(play.world, troop.side).world
    if kept_from_work(known, troop):
        stop_short(play, troop, "enemy")
        return
    found = next_job(known, troop)
    if found is None:
        return
    cell, task = found
    if cell != troop.cell:
        troop.bound = cell
        march_on(play, troop, just_given=False)
    if troop.cell != cell:
        return
    if enemies_along(view_for(play.world, troop.side).world, troop, (cell,)):
        stop_short(play, troop, "enemy")
    elif troop.moves and not check_task(play.world, troop.side, cell, task):
        _begin_job(play, troop, task)


def _begin_job(play: Play, troop: Troop, task: Task) -> None:
    troop.job, troop.moves = Job(task, play.world.catalogue.tasks[task].turns), 0
    play.tell(troop.side, WorkBegan(troop.id, task))


def _labour(play: Play, troop: Troop, job: Job) -> None:
    """A job that has become impossible, as when its road is shelled away, is dropped."""
    world, plot = play.world, play.world.land.plot(troop.cell)
    troop.job = None
    if check_task(world, troop.side, troop.cell, job.task):
        return
    if job.turns > 1:
        troop.job = Job(job.task, job.turns - 1)
        return
    if job.task == "clearing":
        plot = plot._replace(pollution=False, crater=False)
    else:
        plot = plot._replace(improvements=plot.improvements | {job.task})
    world.land = world.land.altered({troop.cell: plot})
    for side in play.witnesses(troop.cell):
        play.tell(side, Improved(troop.cell, job.task))
