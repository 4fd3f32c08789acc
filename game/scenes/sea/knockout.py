"""Telling the people at the keyboard that one of them is out of a game that goes on."""

from game.rules.sea.events import FactionOut
from game.scenes.dialog import Answer, Dialog
from game.scenes.saves.load_screen import LoadScreen
from game.scenes.sea import wording
from game.scenes.sea.port.subscreen import Host
from game.words import tr


class Knockouts:
    """One for a whole session, so that each is told once."""

    def __init__(self, host: Host) -> None:
        """In a loaded game that someone still plays, only the latest news is told again."""
        match, out = host.match, _people_out(host)
        last = max((at for at, step in enumerate(match.steps) if step.side in match.people), default=0)
        news = {event.side for event in match.events(host.side, last) if isinstance(event, FactionOut)}
        self._told = set() if everyone_is_out(host) else set(out) - news

    def untold(self, host: Host) -> list[int]:
        return [side for side in _people_out(host) if side not in self._told]

    def tell(self, host: Host) -> None:
        app, untold = host.app, self.untold(host)
        self._told.update(untold)
        lines = [
            tr("{side} has no ships, troops or towns left.", side=wording.faction(host.view.world, side))
            for side in untold
        ]
        if everyone_is_out(host):
            title = tr("Defeat")
            lines.append(tr("You are out of the game. The others can play it to its end."))
            ways_back = [
                Answer(tr("Load"), lambda: app.push(LoadScreen(app, "save"))),
                Answer(tr("Start again"), host.session.start_again),
            ]
            answers = [
                Answer(tr("See who wins"), key="cancel"),
                *([] if host.match.one_save else ways_back),
                Answer(tr("Leave to the title"), app.back_to_title),
            ]
        else:
            title, answers = tr("Out of the game"), [Answer(tr("Play on"), key="cancel")]
        app.push(Dialog(app, title, "\n".join(lines), answers, announces=True))


def everyone_is_out(host: Host) -> bool:
    return 0 < len(_people_out(host)) == len(host.match.people)


def _people_out(host: Host) -> list[int]:
    """Nobody once the game is over, since its result then says so."""
    world = host.view.world
    return [] if world.outcome else [side for side in host.match.people if world.factions[side].out]
