"""Drawing the road, meeting each foe on it, and what a duel leaves behind."""

from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.duel.bout import Duel
from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.memory import shown_after
from game.rules.duel.quick import Entrant, Scenario, entrant_of, open_game
from game.rules.gauntlet.catalogue import GauntletCatalogue, GauntletStage
from game.rules.gauntlet.events import DrivenBack, FoeBeaten, FoeMet
from game.rules.gauntlet.rewards import with_offers
from game.rules.gauntlet.run import FOE, PLAYER, Encounter, Flagship, Run, State, Stowed
from game.rules.gauntlet.ship import ending_of, fitted, skills_of


def captains(armoury: Catalogue) -> list[str]:
    """Those who may run the gauntlet."""
    return [name for name, rival in armoury.rivals.items() if not rival.wild]


def open_gauntlet(gauntlet: GauntletCatalogue, armoury: Catalogue, captain: str, seed: int) -> State:
    stand_in, run = open_game(armoury, captain, captain, seed).scenario, Run(Flagship(captain))
    state = State(armoury, stand_in, Dice.seeded(seed), gauntlet=gauntlet, run=run)
    set_out(state)
    return state


def set_out(state: State) -> None:
    """Draws the road and the first cards afresh, by the state's dice."""
    armoury, dice, captain = state.catalogue, state.dice, state.run.ship.captain
    road, met = [], [captain]
    for key, stage in sorted(state.gauntlet.stages.items(), key=lambda entry: entry[1].order):
        met.append(dice.pick([one for one in stage.rivals if one not in met] or stage.rivals))
        road.append(Encounter(key, _foe(armoury, met[-1], stage, dice)))
    dealt = entrant_of(armoury, armoury.rivals[captain], PLAYER, dice).aboard
    hold = tuple(Stowed(card.kind, card.durability) for card in dealt[: state.gauntlet.tuning.starting_cards])
    state.run = Run(Flagship(captain, hold=hold), tuple(road))
    state.scenario = Scenario(fitted(state, state.run.ship), road[0].entrant)


def meet(state: State) -> FoeMet:
    """A foe that has driven the ship back remembers its cards."""
    ours, last = fitted(state, state.run.ship), state.duel
    if last and last.standing(PLAYER) <= 0:
        ours = replace(ours, combatant=replace(ours.combatant, shown=shown_after(last, PLAYER)))
    state.scenario, state.hands, state.duel = Scenario(ours, state.run.ahead.entrant), {}, None
    state.run = replace(state.run, phase="duel")
    return FoeMet(state.run.number)


def conclude(state: State, duel: Duel) -> FoeBeaten | DrivenBack:
    """Once the duel has its result."""
    run = state.run
    ship = _worn(run.ship, duel)
    if duel.standing(PLAYER) <= 0:
        road = tuple(_hurt(one, duel) if at == run.beaten else one for at, one in enumerate(run.road))
        state.run = replace(run, ship=ship, road=road, phase="sail", defeats=run.defeats + 1)
        return DrivenBack(state.run.defeats)
    mended = min(ship.damage, sum(skill.mends for skill in skills_of(state, ship)))
    ship = replace(ship, damage=ship.damage - mended)
    state.run = replace(run, ship=ship, phase="sail", beaten=run.beaten + 1)
    if not ending_of(state):
        state.run = with_offers(state, state.gauntlet.stages[run.ahead.stage])
    return FoeBeaten(run.number, mended)


def _foe(armoury: Catalogue, name: str, stage: GauntletStage, dice: Dice) -> Entrant:
    def raised(card: Card) -> Card:
        return replace(card, level=replace(card.level, skills=card.level.skills + stage.levels))

    rival = armoury.rivals[name]
    rival = replace(rival, durability=rival.durability + stage.durability, power=rival.power + stage.power)
    usual = entrant_of(armoury, rival, FOE, dice)
    shown = tuple(map(raised, usual.combatant.shown))
    combatant = replace(usual.combatant, shown=shown, ambushes=stage.ambush)
    return Entrant(combatant, tuple(map(raised, usual.aboard)))


def _worn(ship: Flagship, duel: Duel) -> Flagship:
    left = {card.kind: card.durability for card in duel.cards_now(PLAYER) if card}
    hold = tuple(replace(one, durability=left.get(one.kind, one.durability)) for one in ship.hold)
    return replace(ship, hold=hold, damage=duel.attacker.full_durability - duel.durability(PLAYER))


def _hurt(foe: Encounter, duel: Duel) -> Encounter:
    """It keeps its damage, but its cards are as new."""
    combatant = replace(foe.entrant.combatant, durability=duel.durability(FOE), shown=shown_after(duel, FOE))
    return replace(foe, entrant=replace(foe.entrant, combatant=combatant))
