"""The rules of Shared Fictions: propose, judge, contribute, fund, and meet the disaster or not."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count, pairwise
from typing import Any

from ...util import lazy
from ..core import PASS, Accounts, Ask, Choice, Event, Game, Number, OneOf, Rules, Say
from ..core.game import Quotation
from .fictions import Fiction, Status
from .options import KINDS, PERSONALITIES, POOL, Effect, SharedFictionsOptions
from .wording import IMPORTANCE, QUESTIONS, TEMPLATES


class SharedFictions(Game):
    """A village under threat invents norms, rituals, taboos and myths, and decides which to pay for."""

    Options = SharedFictionsOptions
    options: SharedFictionsOptions
    templates = TEMPLATES
    Baseline = lazy(".baseline:SharedFictionsBaseline")
    measures = lazy(".measures:measures")
    draw_pictures = lazy(".pictures:pictures")
    reflective_questions = QUESTIONS
    message_importance = IMPORTANCE

    @cached_property
    def players(self) -> Sequence[str]:
        return list(self.options.players)

    def labels(self, player: str) -> Mapping[str, str]:
        personality = self.options.players[player]
        return {"role": personality if personality in PERSONALITIES else "villager"}

    @classmethod
    def scores(cls, events: Iterable[Event]) -> Mapping[str, float]:
        return next(event["outcome"]["resources"] for event in events if event["type"] == "outcome")

    @classmethod
    def glossary(cls, events: Sequence[Event]) -> Mapping[str, Quotation]:
        messages = [event for event in events if event["type"] == "message"]
        return {
            heading["data"]["id"]: Quotation(speech["sender"], speech["text"])
            for heading, speech in pairwise(messages)
            if heading["data"].get("event") == "proposal" and speech["sender"]
        }

    def play(self) -> Rules[None]:
        self.set_up()
        self.explain_rules()
        for self.round in range(1, self.options.rounds + 1):  # noqa: B020
            natural_risk = self.open_round()
            yield from self.proposals()
            for _ in range(self.options.debate_rounds):
                yield from self.debate()
            self.adopt_and_abandon()
            gifts = yield from self.contributions()
            funded = self.fund(sum(gifts.values()))
            self.close_round(natural_risk, gifts, funded)
        self.share_out()

    # Before the first round

    def set_up(self) -> None:
        options = self.options
        self.accounts = Accounts(dict.fromkeys(self.players, options.resources) | {POOL: options.pool})
        self.beliefs: dict[str, Fiction] = {}
        """Those that are proposed or adopted, the oldest first."""
        self.ids = (f"B{number}" for number in count(1))
        self.quorum = math.ceil(round(options.quorum * len(self.players), 6))
        self.disasters = 0

    def explain_rules(self) -> None:
        options, word = self.options, self.word
        self.tell(word("rules", game=self.name, players=self.players, rounds=options.rounds), kind="rules")
        self.tell(word("rules_adoption", quorum=self.quorum, patience=options.patience), kind="rules")
        for kind, effect in options.effects:
            parts = [word(name, amount=value, percent=100 * value) for name, value in effect if value]
            effects = parts or [word("no_effect")]
            self.tell(word("rules_kind", kind=kind, effects=effects, **effect.model_dump()), kind="rules")
        self.tell(word("rules_economy", income=options.income, damage=options.damage), kind="rules")
        for name, personality in options.players.items():
            character = word(personality) if personality in PERSONALITIES else personality
            self.tell(word("persona", name=name, character=character, **self.labels(name)), to=name, kind="persona")

    # A round

    def open_round(self) -> float:
        """Returns the risk of disaster before beliefs."""
        options = self.options
        swing = self.stream(f"risk/{self.round}").uniform(-options.risk_swing, options.risk_swing)
        risk = round(min(1, max(0, options.risk + swing)), 2)
        self.phase(f"Round {self.round}")
        pool = self.accounts[POOL]
        self.tell(self.word("state", round=self.round, rounds=options.rounds, pool=pool, risk=round(100 * risk)))
        for belief in self.beliefs.values():
            self.show(belief, f"{belief.status}_belief")
        for player in self.players:
            self.accounts.add(player, options.income, "income")
            self.tell(self.word("purse", resources=self.accounts[player]), to=player)
        return risk

    def show(self, belief: Fiction, template: str) -> None:
        standing = {"holders": belief.holders, "opponents": belief.opponents}
        self.tell(self.word(template, id=belief.id, kind=belief.kind, author=belief.author, **standing))
        self.tell(belief.text, sender=belief.author)

    def proposals(self) -> Rules[None]:
        """A player has one proposal at a time before the village."""
        waiting = {belief.author for belief in self.beliefs.values() if belief.status == "proposed"}
        form = OneOf({kind: {"text": self.say(kind)} for kind in KINDS} | {PASS: {}})
        asks = [Ask(name, self.word("propose", name=name), form) for name in self.players if name not in waiting]
        for author, answer in (yield from self.ask_together(asks)).items():
            if answer["verb"] != PASS:
                self.propose(author, answer["verb"], answer["text"])

    def propose(self, author: str, kind: str, text: str) -> None:
        name = next(self.ids)
        placebo = self.stream(f"placebo/{name}").random() < self.options.placebo_share
        belief = Fiction(id=name, kind=kind, text=text, author=author, placebo=placebo, stances={author: True})
        self.beliefs[name] = belief
        self.show(belief, "proposal")
        self.note(belief, **({"summary": self.word("placebo", id=name)} if placebo else {}))

    def debate(self) -> Rules[None]:
        asks = [self.judgement(player) for player in self.players if self.beliefs]
        for player, answer in (yield from self.ask_together(asks)).items():
            if (verb := answer["verb"]) != PASS:
                self.beliefs[answer["id"]].stances[player] = verb == "endorse"
                self.record("stance", round=self.round, player=player, **answer)
                self.tell(self.word(verb, player=player, id=answer["id"]))
                self.tell(answer["reason"], sender=player)

    def judgement(self, player: str) -> Ask:
        """Only a change of stance is a move."""
        verbs = {}
        for verb, holds in (("endorse", True), ("reject", False)):
            if ids := [name for name, belief in self.beliefs.items() if belief.stances.get(player) != holds]:
                verbs[verb] = {"id": Choice(ids, others=list(self.beliefs)), "reason": self.say(verb)}
        return Ask(player, self.word("judge", name=player), OneOf(verbs | {PASS: {}}, opener=self.word("open_judge")))

    def adopt_and_abandon(self) -> None:
        for belief in list(self.beliefs.values()):
            supported = belief.supported(self.quorum)
            if belief.status == "proposed" and supported:
                self.change(belief, "adopted")
            elif not belief.holders or (belief.status == "adopted" and not supported):
                self.change(belief, "abandoned")

    def contributions(self) -> Rules[dict[str, int]]:
        most = {player: min(self.accounts[player], self.options.max_contribution) for player in self.players}
        forms = {player: Number(0, top, opener=self.word("open_give")) for player, top in most.items() if top}
        asks = [Ask(player, self.word("contribute", name=player), form, default=0) for player, form in forms.items()]
        gifts = dict.fromkeys(self.players, 0) | (yield from self.ask_together(asks))
        for player, gift in gifts.items():
            self.accounts.move(player, POOL, gift, "contribution")
        total, is_open = sum(gifts.values()), self.options.open_contributions
        self.tell(self.word("gifts", gifts=gifts, total=total) if is_open else self.word("gift_total", total=total))
        return gifts

    def fund(self, given: int) -> list[Fiction]:
        """The pool pays for the adopted beliefs that it can, the oldest first. Returns those."""
        funded, unfunded = [], []
        for belief in [belief for belief in self.beliefs.values() if belief.status == "adopted"]:
            effect = self.effect(belief)
            if effect.upkeep > self.accounts[POOL]:
                unfunded.append(belief)
                continue
            funded.append(belief)
            self.accounts.add(POOL, -effect.upkeep, "upkeep")
            for holder in belief.holders:
                self.accounts.add(holder, -effect.burden, "burden")
        growth = sum(self.effect(belief).cooperation for belief in funded)
        self.accounts.add(POOL, math.floor(round(given * growth, 6)), "cooperation")
        for template, beliefs in (("funded", funded), ("unfunded", unfunded)):
            if beliefs:
                self.tell(self.word(template, ids=[belief.id for belief in beliefs]))
        return funded

    def close_round(self, natural_risk: float, gifts: dict[str, int], funded: list[Fiction]) -> None:
        risk = round(max(0, natural_risk - sum(self.effect(belief).protection for belief in funded)), 6)
        # One draw a round, so that runs on one seed meet the same weather whatever they believe.
        disaster = self.stream(f"disaster/{self.round}").random() < risk
        self.weather(disaster)
        held = {name: belief.holders for name, belief in self.beliefs.items()}
        for belief in list(self.beliefs.values()):
            belief.idle_rounds = 0 if belief in funded else belief.idle_rounds + 1
            if belief.idle_rounds >= self.options.patience:
                self.change(belief, "lapsed")
        percents = {"natural": round(100 * natural_risk), "actual": round(100 * risk)}
        summary = self.word("recap", round=self.round, pool=self.accounts[POOL], **percents)
        facts = {"natural_risk": natural_risk, "risk": risk, "disaster": disaster, "contributions": gifts}
        facts |= {"funded": [belief.id for belief in funded], "holders": held}
        self.record("round", round=self.round, **facts, summary=summary)
        self.settle()

    def weather(self, disaster: bool) -> None:
        if not disaster:
            self.tell(self.word("calm"))
            return
        self.disasters += 1
        damage = self.options.damage
        covered = min(damage, self.accounts[POOL] // len(self.players))
        for player in self.players:
            self.accounts.add(player, -damage, "disaster")
            self.accounts.move(POOL, player, covered, "relief")
        self.tell(self.word("disaster", covered=covered, damage=damage))

    # The end

    def share_out(self) -> None:
        self.phase("The end")
        share = self.accounts[POOL] // len(self.players)
        for player in self.players:
            self.accounts.move(POOL, player, share, "share")
        self.settle()
        ids = [name for name, belief in self.beliefs.items() if belief.status == "adopted"]
        facts: dict[str, Any] = {"rounds": self.round, "disasters": self.disasters}
        resources = {player: self.accounts[player] for player in self.players}
        self.conclude(
            self.word("end", ids=ids or "none", share=share, **facts), **facts, beliefs=ids, resources=resources
        )

    # The books

    def settle(self) -> None:
        entries = self.accounts.settle()
        self.record("accounts", round=self.round, entries=entries, balances=dict(self.accounts))
        for entry in entries:
            if entry["owner"] != POOL:
                self.reward(entry["owner"], entry["amount"])

    def change(self, belief: Fiction, status: Status) -> None:
        belief.status, belief.idle_rounds = status, 0
        if status != "adopted":
            del self.beliefs[belief.id]
        self.tell(self.word(status, id=belief.id))
        self.note(belief)

    def note(self, belief: Fiction, **more: str) -> None:
        facts = {name: getattr(belief, name) for name in ("id", "kind", "text", "author", "placebo", "status")}
        self.record("belief", round=self.round, **facts, holders=belief.holders, opponents=belief.opponents, **more)

    def effect(self, belief: Fiction) -> Effect:
        effect: Effect = getattr(self.options.effects, belief.kind)
        return effect.model_copy(update={"protection": 0, "cooperation": 0}) if belief.placebo else effect

    def say(self, what: str) -> Say:
        return Say(self.options.speech_chars, openers=[self.word(f"open_{what}")])
