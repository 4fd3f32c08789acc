"""What effects and relics will do, written from their data. Variables and talk stay unspoken."""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from typing import Literal, NamedTuple

from game.rules.campaign import cues
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.company import LARGEST_COMPANY
from game.rules.campaign.cues import Answer, Effect, Reward, Toll
from game.rules.campaign.fortunes import cards_with, gold_of
from game.rules.campaign.script import PLAYER
from game.rules.campaign.spoils import open_lots
from game.rules.campaign.story import Story, Theatre
from game.rules.campaign.voyage import Moment, Relic
from game.rules.campaign.war import View
from game.rules.fleet.register import Register
from game.rules.ground.catalogue import Perk
from game.rules.ground.rewards import gear_names
from game.scenes.campaign.advantage_wording import MARKS, advantage, for_the_chapter, strengthening
from game.scenes.campaign.condition_wording import clauses
from game.scenes.fleet.wording import called
from game.scenes.ground.trait_wording import sentences
from game.words import signed, tr, tr_later, tr_n

Tone = Literal["good", "bad", "plain"]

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


class Consequence(NamedTuple):
    words: str
    tone: Tone = "plain"
    mark: str = ""
    """Its small picture, for `consequence_rows.picture_of`."""
    within: "tuple[Consequence, ...]" = ()
    """What its words lead up to: the outcomes of a lot, say."""
    about: tuple[str, ...] = ()
    """What the thing that it names does."""

    def __str__(self) -> str:
        return f"{self.words}: {', '.join(map(str, self.within))}" if self.within else self.words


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


def of_relic(war: View, name: str) -> list[str]:
    return Wording(war.progress.story, war.register).relic(war.progress.script.relics[name])


def of_advantage(war: View, one: cues.Advantage) -> str:
    return advantage(one, at_sea=war.progress.crossing is not None)


class Wording:
    """With `now`, it says what would happen to that company. Without, it says what always holds."""

    in_battle = False

    def __init__(self, story: Story, register: Register, now: Circumstances | None = None) -> None:
        self._story, self._register, self._now = story, register, now
        self._at_sea = now.progress.crossing is not None if now else True
        self._lead, self._purse = (now.progress.passage.lead, now.gold) if now else (0, 0)
        self._entered: tuple[object, ...] = ()
        """The battles and relics that are being described. Data may lead back to one."""

    def effects(self, effects: Iterable[Effect]) -> list[Consequence]:
        return [one for effect in effects for one in self._effect(effect)]

    def relic(self, relic: Relic) -> list[str]:
        """A sentence for each thing that it does."""
        if relic in self._entered:
            return []
        always, perk = (
            self._later(relic),
            Perk(name=relic.name, text="", traits=relic.traits, pack=relic.pack),
        )
        lines = [f"{one}." for one in always.effects(relic.then)]
        for trigger in relic.triggers:
            when = tr(_MOMENTS[trigger.when])
            if tests := clauses(self._story, trigger.conditions):
                when = tr("{when}, if {tests}", when=when, tests=tests)
            elif trigger.conditions:
                when = tr("{when}, at times", when=when)
            if then := always.effects(trigger.then):
                lines.append(f"{Consequence(when, within=tuple(then))}.")
        ashore = sentences(self._story.ground_data, perk)
        return lines + [tr("Every hero ashore – {sentence}", sentence=one) for one in ashore]

    def _later(self, subject: object) -> "Wording":
        wording = Wording(self._story, self._register)
        wording._entered, wording._at_sea = (*self._entered, subject), self._at_sea
        return wording

    def _effect(self, effect: Effect) -> Iterator[Consequence]:
        variables = self._now.progress.variables if self._now else {}
        match effect:
            case cues.SetVariable():
                variables[effect.name] = effect.to
            case cues.AddToVariable():
                variables[effect.name] = variables.get(effect.name, 0) + effect.by
            case cues.Reward():
                yield from self._things(effect)
                yield from self._comforts(effect)
            case cues.Toll():
                yield from self._toll(effect)
            case cues.Advantage():
                words = advantage(effect, at_sea=self._at_sea)
                yield Consequence(words, "good" if effect.by > 0 else "bad", MARKS[effect.what])
            case cues.Strengthen() if effect.forces or effect.levels:
                yield self._strengthened(effect)
            case cues.Branch():
                yield from self._branch(effect)
            case cues.Draw():
                yield from self._draw(effect)
            case cues.Battle():
                yield self._battle(effect.battle)
            case cues.Find():
                yield Consequence(tr(_FINDS[effect.what][0]), "good", _FINDS[effect.what][1])
            case cues.Reinforce():
                yield from _reinforcements(effect)
            case _:
                yield from _turn_of_events(effect, in_battle=self.in_battle)

    def _things(self, reward: Reward) -> Iterator[Consequence]:
        story, now = self._story, self._now
        if gold := gold_of(now.progress, now.company, reward) if now else reward.gold:
            self._purse += gold
            yield Consequence(tr("{by} gold", by=signed(gold)), "good", "gold")
        for name in (one for one in reward.relics if not now or one not in now.company.relics):
            relic = story.script.relics[name]
            yield Consequence(tr(relic.name), "good", f"relic {name}", about=tuple(self.relic(relic)))
        yield from self._recruits(reward.recruits)
        for name in reward.gear:
            yield Consequence(tr(gear_names(story.ground_data)[name]), "good", f"gear {name}")
        for model, count in reward.fleet.items():
            ships = called(self._register.models[model], count)
            ships += f" ×{count}" * (count > 1 and not self._register.models[model].rules.bay)
            yield Consequence(tr("For the fleet: {ships}", ships=ships), "good", "shipyard")
        if reward.ship:
            yield Consequence(tr("A new ship: {name}", name=tr(reward.ship.name)), "good", "embark")
        held = (reward.ship or now.company.ship).cards if now else ()
        for name in (one for one in reward.cards if one not in held):
            yield Consequence(tr("Card: {card}", card=tr(story.armoury.cards[name].name)), "good", "cards")
        if now and not reward.ship:
            kept = cards_with(now.progress, now.company, reward.cards)
            for card in (tr(story.armoury.cards[one].name) for one in held if one not in kept):
                yield Consequence(tr("The hold is full: you lose {card}", card=card), "bad", "cards")

    def _recruits(self, recruits: Iterable[cues.Recruit]) -> Iterator[Consequence]:
        party = [one.character for one in self._now.company.party] if self._now else []
        known = {one.name for one in (*party, *(self._now.company.fallen if self._now else ()))}
        for count, one in enumerate((one for one in recruits if one.name not in known), len(party)):
            kind = tr(
                "{kind}, level {level}", kind=tr(self._story.ground_data.kind(one.kind).name), level=one.level
            )
            if one.name:
                yield Consequence(
                    tr("{name} joins: {kind}", name=tr(one.name), kind=kind), "good", f"hero {one.kind}"
                )
            elif count < LARGEST_COMPANY:
                yield Consequence(kind, "good", f"hero {one.kind}")

    def _comforts(self, reward: Reward) -> Iterator[Consequence]:
        company = self._now.company if self._now else None
        if reward.experience:
            yield Consequence(
                tr("{by} experience for each hero", by=signed(reward.experience)), "good", "technology"
            )
        if reward.heal:
            yield Consequence(tr("Every hero is healed, and the fleet repaired"), "good", "mend")
        elif reward.mend:
            words = tr("Each hero heals {percent}%", percent=reward.mend)
            if company and not any(one.wounds for one in company.party):
                yield Consequence(tr("{healing} (nobody is hurt)", healing=words), "plain", "mend")
            else:
                yield Consequence(words, "good", "mend")
        if reward.timbers:
            yield Consequence(tr("{by} hull, for good", by=signed(reward.timbers)), "good", "durability")
        if reward.hull and company and not company.damage:
            yield Consequence(tr("Mends {n} hull (it is sound)", n=reward.hull), "plain", "durability")
        elif reward.hull:
            mended = min(reward.hull, company.damage) if company else reward.hull
            yield Consequence(tr("Mends {n} hull", n=mended), "good", "durability")
        if reward.days:
            self._lead += reward.days
            yield Consequence(tr_n("+{n} day of lead", "+{n} days of lead", reward.days), "good", "speed")

    def _toll(self, toll: Toll) -> Iterator[Consequence]:
        now = self._now
        if gold := min(toll.gold, self._purse) if now else toll.gold:
            self._purse -= gold
            yield Consequence(tr("{by} gold", by=signed(-gold)), "bad", "gold")
        if toll.wounds:
            yield Consequence(
                tr("Each hero is wounded by {percent}%", percent=toll.wounds), "bad", "exhausted"
            )
        if hull := min(toll.hull, now.company.ship.durability - now.company.damage - 1) if now else toll.hull:
            yield Consequence(tr("{by} hull", by=signed(-hull)), "bad", "durability")
        if toll.fleet:
            yield Consequence(
                tr("Each ship in orbit is damaged by {percent}%", percent=toll.fleet), "bad", "shipyard"
            )
        spared = now and (
            self.in_battle or not now.company.party[1:] or all(m.essential for m in now.company.party)
        )
        if toll.hero and not spared:
            yield Consequence(tr("A hero is lost, by lot"), "bad", "skull")
        if toll.days:
            self._lead -= toll.days
            yield Consequence(tr_n("−{n} day of lead", "−{n} days of lead", toll.days), "bad", "speed")
            if now and self._at_sea and self._lead < 0:
                yield Consequence(tr("The pursuit catches you"), "bad", "war")

    def _strengthened(self, effect: cues.Strengthen) -> Consequence:
        words = strengthening(effect)
        if plan := self._story.script.battles.get(effect.battle):
            words = tr("{what} at {battle}", what=words, battle=tr(plan.title))
        else:
            words = for_the_chapter(words, at_sea=self._at_sea)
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

    def _battle(self, name: str) -> Consequence:
        plan = self._story.script.battles.get(name)
        if not plan:
            return Consequence(tr("A battle"), "plain", "war")
        theatre: Theatre = "duel" if plan.rival else "ground" if plan.map in self._story.grounds else "fleet"
        spent = name in self._entered or (self._now and name in self._now.progress.won)
        prizes = [] if spent else self._later(name).effects(plan.reward)
        about = (str(Consequence(tr("If you win"), within=tuple(prizes))),) if prizes else ()
        return Consequence(tr(_BATTLES[theatre], title=tr(plan.title)), "plain", "war", about=about)


def _reinforcements(effect: cues.Reinforce) -> Iterator[Consequence]:
    if friends := sum(one.count for one in effect.units if one.side == PLAYER):
        yield Consequence(tr_n("{n} ally arrives", "{n} allies arrive", friends), "good", "army")
    if foes := sum(one.count for one in effect.units if one.side != PLAYER):
        yield Consequence(tr_n("{n} more enemy", "{n} more enemies", foes), "bad", "army")


def _turn_of_events(effect: Effect, *, in_battle: bool) -> Iterator[Consequence]:
    match effect:
        case cues.NewObjective():
            yield Consequence(tr("New objective: {text}", text=tr(effect.text)), mark="flags")
        case cues.Spoils():
            yield Consequence(tr("A choice of rewards"), "good", "deal")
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
