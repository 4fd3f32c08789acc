"""What effects and relics will do, written from their data. Talk and hidden variables stay unspoken."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial

from msgspec.structs import replace

from game.rules.campaign import cues
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.cues import Answer, Effect, Reward, Toll
from game.rules.campaign.fortunes import cards_with, gold_of
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import most_ashore
from game.rules.campaign.spoils import open_lots
from game.rules.campaign.story import Story, Theatre
from game.rules.campaign.voyage import Moment, Relic
from game.rules.campaign.war import View
from game.rules.fleet.register import Register
from game.rules.ground.catalogue import Perk
from game.scenes.campaign import fortune_wording
from game.scenes.campaign.advantage_wording import MARKS, advantage, for_the_chapter, strengthening
from game.scenes.campaign.condition_wording import clauses
from game.scenes.campaign.consequence import Consequence, phrase
from game.scenes.campaign.foes import against
from game.scenes.ground.trait_wording import sentences
from game.words import signed, tr, tr_later, tr_n

__all__ = [
    "Consequence",
    "Wording",
    "in_general",
    "of_advantage",
    "of_answer",
    "of_effects",
    "of_outcome",
    "of_relic",
]

_MOMENTS: dict[Moment, str] = {
    "new_sea": tr_later("On each new sea"),
    "sail": tr_later("At every stop"),
    "port": tr_later("In each port"),
    "event": tr_later("At each event"),
    "landing_won": tr_later("After each landing won"),
    "duel_won": tr_later("After each duel won"),
    "orbit_won": tr_later("After each fight for orbit won"),
    "defeat": tr_later("After each defeat"),
    "hero_falls": tr_later("When a hero falls"),
}
_FINDS = {
    "relic": (tr_later("A relic"), "renown"),
    "card": (tr_later("A card for your ship"), "cards"),
    "gear": (tr_later("A piece of gear"), "armoury"),
    "hero": (tr_later("A hero joins"), "citizens"),
}
_BATTLES: dict[Theatre, str] = {
    "ground": tr_later("A battle ashore: {title}"),
    "duel": tr_later("A duel: {title}"),
    "fleet": tr_later("A fight for orbit: {title}"),
}


def of_effects(war: View, effects: Iterable[Effect]) -> list[Consequence]:
    """If they came about now."""
    return of_answer(war, Answer(text="", then=tuple(effects)))


def of_answer(war: View, answer: Answer) -> list[Consequence]:
    """Without its price, which is paid first."""
    now = Circumstances.seen_in(war)
    now = now._replace(progress=now.progress.copy(), gold=max(0, now.gold - answer.price))
    wording = Wording(war.progress.story, war.register, now)
    wording.in_battle = bool(war.page and war.page.in_battle)
    return wording.effects(answer.then)


def in_general(war: View, effects: Iterable[Effect]) -> list[Consequence]:
    """Whatever the company has and lacks."""
    wording = _always(war)
    wording.at_sea = war.progress.crossing is not None
    return wording.effects(effects)


def of_outcome(before: View, after: View, answer: Answer, tidings: list[Consequence]) -> list[Consequence]:
    """Its tidings, with what no event tells: its price, a healing, variables, newcomers and battles."""
    certain = any(isinstance(one, Reward) and one.heal for one in answer.then)
    hurt = [any(one.curable for one in war.company.party) for war in (before, after) if war.company]
    healed = certain or (hurt == [True, False] and not any(one.mark == "mend" for one in tidings))
    opened = [cues.Battle(battle=one) for one in after.progress.queue if one not in before.progress.queue]
    arrived = [one for one in answer.then if isinstance(one, cues.Reinforce) and not before.fight]
    added = [one for one in answer.then if isinstance(one, cues.AddToVariable)]
    untold = of_effects(after, [Reward(heal=healed), *added, *arrived, *opened])
    told = [*fortune_wording.gold(-answer.price), *tidings, *untold]
    drawn = any(isinstance(one, cues.Draw | cues.Find) for one in answer.then)
    return told or [Consequence(tr("Nothing is gained, and nothing lost"))] * drawn


def of_relic(war: View, name: str) -> list[str]:
    return _always(war).relic(war.progress.script.relics[name])


def of_advantage(war: View, one: cues.Advantage) -> str:
    return advantage(one, at_sea=war.progress.crossing is not None)


def _always(war: View) -> "Wording":
    wording = Wording(war.progress.story, war.register)
    if war.company:
        wording.paid = partial(gold_of, war.progress, war.company)
    return wording


class Wording:
    """With `now`, it says what would happen to that company. Without, it says what always holds."""

    in_battle = False

    def __init__(self, story: Story, register: Register, now: Circumstances | None = None) -> None:
        self._story, self._register, self._now = story, register, now
        self.at_sea = now.progress.crossing is not None if now else True
        self._lead, self._purse = (now.progress.passage.lead, now.gold) if now else (0, 0)
        self.paid: Callable[[Reward], int] = (
            partial(gold_of, now.progress, now.company) if now else lambda reward: reward.gold
        )
        """The gold that a reward would bring."""
        self._entered: tuple[object, ...] = ()
        """The battles and relics that are being described. Data may lead back to one."""

    def effects(self, effects: Iterable[Effect]) -> list[Consequence]:
        told = [one for effect in effects for one in self._effect(effect)]
        # The pursuit strikes only after all of them, and a later one may give the days back.
        return [one for one in told if self._lead < 0 or one != _caught()]

    def relic(self, relic: Relic) -> list[str]:
        """A sentence for each thing that it does."""
        return [line for line, _ in self._relic(relic)]

    def _relic(self, relic: Relic) -> list[tuple[str, bool]]:
        """With each sentence, whether it tells only of harm."""
        if relic in self._entered:
            return []
        always = self._later(relic)
        lines = [(f"{one}.", one.tone == "bad") for one in always.effects(relic.then)]
        for trigger in relic.triggers:
            when = tr(_MOMENTS[trigger.when])
            if tests := clauses(self._story, trigger.conditions):
                when = tr("{when}, if {tests}", when=when, tests=tests)
            elif trigger.conditions:
                when = tr("{when}, at times", when=when)
            if then := tuple(always.effects(trigger.then)):
                lines.append((f"{Consequence(when, within=then)}.", all(one.tone == "bad" for one in then)))
        ashore = sentences(
            self._story.ground_data, Perk(name=relic.name, traits=relic.traits, pack=relic.pack)
        )
        return lines + [(tr("Every hero ashore: {sentence}", sentence=one), False) for one in ashore]

    def _later(self, subject: object) -> "Wording":
        wording = Wording(self._story, self._register)
        wording._entered, wording.at_sea = (*self._entered, subject), self.at_sea
        wording.paid = self.paid
        return wording

    def _effect(self, effect: Effect) -> Iterator[Consequence]:
        variables = self._now.progress.variables if self._now else {}
        match effect:
            case cues.SetVariable():
                variables[effect.name] = effect.to
            case cues.AddToVariable():
                variables[effect.name] = variables.get(effect.name, 0) + effect.by
                yield from _addition(self._story, effect)
            case cues.Reward():
                yield from self._reward(effect)
            case cues.Toll():
                yield from self._toll(effect)
            case cues.Advantage():
                words = advantage(effect, at_sea=self.at_sea)
                yield Consequence(words, "good" if effect.by > 0 else "bad", MARKS[effect.what])
            case cues.Strengthen() if effect.forces or effect.levels:
                yield self._strengthened(effect)
            case cues.Branch():
                yield from self._branch(effect)
            case cues.Draw():
                yield from self._draw(effect)
            case cues.Choice() if not self._now:
                yield self._choice(effect)
            case cues.Battle():
                yield self._battle(effect.battle)
            case cues.Find():
                yield Consequence(tr(_FINDS[effect.what][0]), "good", _FINDS[effect.what][1])
            case cues.Spoils():
                kinds = dict.fromkeys(tr(self._story.script.prizes[one].name) for one in effect.prizes)
                words = tr("A choice of rewards: {prizes}", prizes=" / ".join(kinds))
                yield Consequence(words, "good", "deal")
            case cues.Reinforce():
                yield from _reinforcements(effect)
            case _:
                yield from _turn_of_events(effect, in_battle=self.in_battle)

    def _reward(self, reward: Reward) -> Iterator[Consequence]:
        story, now = self._story, self._now
        company, gold = now.company if now else None, self.paid(reward)
        self._purse, self._lead = self._purse + gold, self._lead + reward.days
        yield from fortune_wording.gold(gold)
        for name in (one for one in reward.relics if not company or one not in company.relics):
            lines = self._relic(relic := story.script.relics[name])
            about, drawbacks = tuple(line for line, _ in lines), tuple(line for line, harms in lines if harms)
            yield Consequence(tr(relic.name), "good", "relic", name, about=about, drawbacks=drawbacks)
        yield from fortune_wording.goods(story, self._register, company, reward)
        if (
            now
            and reward.recruits
            and self.at_sea
            and (most := most_ashore(now.progress)) <= len(now.company.party)
        ):
            yield Consequence(tr("Only {n} heroes go ashore at a time", n=most), mark="army")
        if now and not reward.ship:
            kept = cards_with(now.progress, now.company, reward.cards)
            for card in (
                tr(story.armoury.cards[one].name) for one in now.company.ship.cards if one not in kept
            ):
                yield Consequence(tr("The hold is full: you lose {card}", card=card), "bad", "cards")
        yield from fortune_wording.comforts(company, reward)

    def _toll(self, toll: Toll) -> Iterator[Consequence]:
        now = self._now
        gold = min(toll.gold, self._purse) if now else toll.gold
        self._purse, self._lead = self._purse - gold, self._lead - toll.days
        yield from fortune_wording.gold(-gold)
        yield from fortune_wording.harms(
            now.company if now else None, replace(toll, hero=toll.hero and not self.in_battle)
        )
        if toll.days and now and self.at_sea and self._lead < 0:
            yield _caught()

    def _strengthened(self, effect: cues.Strengthen) -> Consequence:
        words = strengthening(effect)
        if plan := self._story.script.battles.get(effect.battle):
            words = tr("{what} at {battle}", what=words, battle=tr(plan.title))
        else:
            words = for_the_chapter(words, at_sea=self.at_sea)
        up, down = max(effect.forces, effect.levels) > 0, min(effect.forces, effect.levels) < 0
        return Consequence(words, "plain" if up and down else "bad" if up else "good", "war")

    def _branch(self, branch: cues.Branch) -> Iterator[Consequence]:
        if self._now:
            yield from self.effects(branch.then if self._now.meet(branch.conditions) else branch.otherwise)
            return
        tests = clauses(self._story, branch.conditions)
        then, otherwise = tuple(self.effects(branch.then)), tuple(self.effects(branch.otherwise))
        if then:
            yield Consequence(tr("If {tests}", tests=tests) if tests else tr("At times"), within=then)
        if otherwise:
            unless = tr("Unless {tests}", tests=tests) if tests else tr("At times")
            yield Consequence(tr("Otherwise") if then else unless, within=otherwise)

    def _draw(self, draw: cues.Draw) -> Iterator[Consequence]:
        """Lots that come to the same are told as one."""
        outcomes: Counter[tuple[Consequence, ...]] = Counter()
        for lot in open_lots(self._now, draw.lots) if self._now else draw.lots:
            fork = copy(self)
            fork._now = self._now._replace(progress=self._now.progress.copy()) if self._now else None
            outcomes[tuple(fork.effects(lot.then))] += lot.weight
        if len(outcomes) == 1:
            yield from next(iter(outcomes))
            return
        odds_known = self._now or not any(lot.conditions for lot in draw.lots)
        for outcome, weight in outcomes.items():
            odds = f"{weight / outcomes.total():.0%}" if odds_known else tr("Perhaps")
            yield Consequence(odds, mark="odds", within=outcome or (Consequence(tr("Nothing")),))

    def _choice(self, choice: cues.Choice) -> Consequence:
        ways = [self._way(one) for one in choice.answers]
        if len(ways) == 2 and not ways[1] and choice.answers[0].price:
            return Consequence(tr("You may {way}", way=ways[0]), mark="deal")
        return Consequence(
            tr("Choose {ways}", ways=tr("; or ").join(one or tr("nothing") for one in ways)), mark="deal"
        )

    def _way(self, answer: Answer) -> str:
        what = phrase(self.effects(answer.then))
        if not answer.price:
            return what
        payment = tr("pay {price} gold", price=answer.price)
        return f"{payment} ({what})" if what else payment

    def _battle(self, name: str) -> Consequence:
        plan = self._story.script.battles.get(name)
        if not plan:
            return Consequence(tr("A battle"), "plain", "war")
        theatre = self._story.theatre_of(name)
        spent = name in self._entered or (self._now and name in self._now.progress.won)
        prizes = [] if spent else self._later(name).effects(plan.reward)
        about = (str(Consequence(tr("If you win"), within=tuple(prizes))),) if prizes else ()
        now = self._now
        foe = against(now.progress, self._register, now.company, name) if now and self.at_sea else ""
        words, danger = tr(_BATTLES[theatre], title=tr(plan.title)), (foe,) * bool(foe)
        return Consequence(words, "plain", "war", about=(*danger, *about), drawbacks=danger)


def _addition(story: Story, effect: cues.AddToVariable) -> Iterator[Consequence]:
    if (shown := story.script.variables.get(effect.name)) and effect.by:
        yield Consequence(f"{tr(shown.name)} {signed(effect.by)}", "good" if effect.by > 0 else "bad", "deal")


def _caught() -> Consequence:
    return Consequence(tr("The pursuit catches you"), "bad", "war")


def _reinforcements(effect: cues.Reinforce) -> Iterator[Consequence]:
    ours = [one for one in effect.units if one.side == PLAYER]
    for one in (one for one in ours if one.name):
        yield Consequence(tr("{name} joins you", name=tr(one.name)), "good", "flags")
    if friends := sum(one.count for one in ours if not one.name):
        yield Consequence(tr_n("{n} ally arrives", "{n} allies arrive", friends), "good", "army")
    if foes := sum(one.count for one in effect.units if one.side != PLAYER):
        yield Consequence(tr_n("{n} more enemy", "{n} more enemies", foes), "bad", "army")


def _turn_of_events(effect: Effect, *, in_battle: bool) -> Iterator[Consequence]:
    match effect:
        case cues.NewObjective():
            yield Consequence(tr("New objective: {text}", text=tr(effect.text)), mark="flags")
        case cues.Choice() | cues.ChooseCaptain():
            yield Consequence(tr("Another choice follows"), mark="deal")
        case cues.Happen():
            yield Consequence(tr("Something will happen"), mark="sight")
        case cues.Camp():
            yield Consequence(tr("You may hire and refit"), "good", "town")
        case cues.Win():
            yield Consequence(
                tr("The battle is won") if in_battle else tr("The chapter is won"), "good", "flags"
            )
        case cues.Lose():
            yield Consequence(
                tr("The battle is lost") if in_battle else tr("The game is lost"), "bad", "skull"
            )
