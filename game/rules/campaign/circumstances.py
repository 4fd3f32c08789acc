"""Whether a campaign file's conditions hold. They ask nothing that the side does not know."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from game.rules.campaign import conditions as asks
from game.rules.campaign.advantages import hull_percent
from game.rules.campaign.company import Company
from game.rules.campaign.conditions import Condition, Tally
from game.rules.campaign.war import Progress, State, View


class Circumstances(NamedTuple):
    side: int
    progress: Progress
    company: Company
    gold: int

    @classmethod
    def of(cls, state: State, side: int) -> "Circumstances":
        company = state.companies[side]
        return cls(
            side, state.progress, company, (state.world.factions[side] if state.world else company).gold
        )

    @classmethod
    def seen_in(cls, view: View) -> "Circumstances":
        assert view.company
        return cls(view.side, view.progress, view.company, view.gold)

    def meet(self, conditions: Iterable[Condition]) -> bool:
        return not self.unmet(conditions)

    def unmet(self, conditions: Iterable[Condition]) -> list[Condition]:
        return [one for one in conditions if self._is_so(one) == one.negated]

    def count(self, tally: Tally) -> int:
        progress, company, passage = self.progress, self.company, self.progress.passage
        results = [one for one in progress.results if one.side == self.side]
        victories = [progress.theatre_of(one.battle) for one in results if one.won]
        counts: dict[Tally, int] = {
            "gold": self.gold,
            "heroes": len(company.party),
            "fallen": len(company.fallen),
            "ships": len(company.fleet),
            "hull": hull_percent(company),
            "relics": len(company.relics),
            "lead": passage.lead,
            "seas": passage.seas,
            "stops": passage.stops,
            "caught": passage.caught,
            "landings": victories.count("ground"),
            "duels": victories.count("duel"),
            "orbits": victories.count("fleet"),
            "defeats": len(results) - len(victories),
        }
        return counts[tally]

    def _is_so(self, condition: Condition) -> bool:
        progress = self.progress
        match condition:
            case asks.Variable():
                return condition.admits(progress.variables.get(condition.name, 0))
            case asks.Counted():
                return condition.admits(self.count(condition.of))
            case asks.HasWon():
                return condition.battle in progress.won
            case asks.HasHero():
                heroes = (member.character for member in self.company.party)
                return any(condition.who.casefold() in (one.name.casefold(), one.kind) for one in heroes)
            case asks.HasRelic():
                return condition.relic in self.company.relics
            case asks.HoldsOrbit():
                return progress.orbit.holder == self.side
            case asks.InSea():
                return progress.crossing is not None and progress.crossing.sea in condition.seas
            case asks.OnDifficulty():
                return progress.difficulty in condition.difficulties
            case asks.HasFeat():
                return condition.feat in progress.feats
            case _:
                assert_never(condition)
