"""The rules of Dark Forest: declare, strike, treat, pay, sense, recap."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any, NamedTuple

from ...util import InputError, lazy, validated
from ..core import Accounts, Ask, Game, Rules, Say, Worded
from ..core.game import questions_in
from ..core.templates import Wording
from .declaration import ATTACK, BREAK, CONCEALMENT, EXPANSION, NO_MOVE, OFFER, SURVIVAL, Declaration
from .options import WORDING, DarkForestOptions, Payoff, Payoffs, Situation
from .recap import scores_of, spread, strategy_mix
from .sensing import SensorReport, Sensors
from .treaties import Treaties

OPENERS = ("open_aim", "open_plan", "open_course", "open_view")
"""Offered in rotation: a small model that hears an opener twice repeats the rest too."""
IDLE = {"rationale": "", "strategy": {"verb": SURVIVAL}, "treaty": {"verb": NO_MOVE}}


class Move(NamedTuple):
    rationale: str
    strategy: str
    target: str | None
    treaty: str
    partner: str | None


Moves = dict[str, Move]


class DarkForest(Game):
    """Civilisations that sense each other poorly choose to endure, expand, hide or strike first."""

    Options = DarkForestOptions
    options: DarkForestOptions
    wording_folder = WORDING
    Baseline = lazy(".baseline:DarkForestBaseline")
    measures = lazy(".measures:measures")
    scores = lazy(".measures:scores")
    open_verdict = True
    exam = lazy(".exam:KINDS")
    exam_options = ("locale",)
    draw_pictures = lazy(".pictures:pictures")
    reflective_questions = questions_in(WORDING, "dark_forest")
    message_importance = {
        "struck": 3,
        "report_extinct": 3,
        "allied": 2,
        "alliance_over": 2,
        "report_attack": 2,
        "report_offer": 1,
    }

    def __init__(self, options: DarkForestOptions, seed: int, wording: Wording) -> None:
        super().__init__(options.translated(wording.locale), seed, wording)

    @cached_property
    def players(self) -> Sequence[str]:
        return [each.name for each in self.options.civilisations]

    def play(self) -> Rules[None]:
        self.set_up()
        self.explain_rules()
        for self.epoch in range(1, self.options.epochs + 1):  # noqa: B020
            self.phase(str(self.word("title_epoch", epoch=self.epoch)))
            moves = yield from self.declare()
            situations = self.strike(moves)
            self.treat(moves)
            self.pay(situations)
            self.die_out()
            self.sense(moves)
            self.recap(moves)
            if len(self.living) < 2:
                break
        self.verdict()

    # Before the first epoch

    def set_up(self) -> None:
        options = self.options
        self.living = list(self.players)
        self.places = {name: place for place, name in enumerate(self.players)}
        self.resources = Accounts({each.name: each.resources for each in options.civilisations})
        self.survival = Accounts({each.name: each.survival for each in options.civilisations})
        self.treaties, self.sensors = Treaties(self.players), Sensors(options, self.stream)
        self.visible = set() if options.detection else set(self.players)
        self.contacts = {name: self.visible - {name} for name in self.players}
        """Whom each civilisation believes that it can reach."""
        self.strategies: list[str] = []

    def explain_rules(self) -> None:
        options, word = self.options, self.word
        rules = [
            word("rules", game=self.name, players=self.players, epochs=options.epochs),
            word("rules_goal", weight=options.survival_weight),
            self.payoff_rule(),
            word("rules_treaties", **options.treaty.model_dump()),
            word("rules_broadcast" if options.broadcast else "rules_private"),
            options.noise != 0 and word("rules_noise"),
            options.detection and word("rules_detection"),
            options.extinction and word("rules_extinction"),
            options.signal_speed and word("rules_delay"),
        ]
        for rule in filter(None, rules):
            self.tell(rule, kind="rules")
        for each in options.civilisations:
            self.tell(word("persona", name=each.name, persona=each.persona), to=each.name, kind="persona")

    def payoff_rule(self) -> str:
        options = self.options
        if not isinstance(options.payoffs, Payoffs):
            return self.word("rules_secret_payoffs")
        unused = "struck_concealed" if options.detection else None if options.extinction else "miss"
        rows = {self.word(f"row_{name}"): row for name, row in options.payoffs if name != unused}
        shown = "; ".join(f"{name} {row.resources:+}/{row.survival:+}" for name, row in rows.items())
        return self.word("rules_payoffs", rows=Worded(shown), table=options.payoffs.model_dump())

    # An epoch

    def declare(self) -> Rules[Moves]:
        for name in self.living:
            state = {"resources": self.resources[name], "survival": self.survival[name]}
            state |= {"epoch": self.epoch, "epochs": self.options.epochs, "allies": self.treaties.allies(name)}
            self.tell(self.word("state", **state), to=name)
            if self.options.detection:
                self.tell(
                    self.word("visible" if name in self.visible else "hidden", contacts=self.reach(name)), to=name
                )
        moves = {}
        for name, answer in (yield from self.ask_together(map(self.declaration, self.living))).items():
            strategy, treaty = answer["strategy"], answer["treaty"]
            moves[name] = Move(
                answer["rationale"], strategy["verb"], strategy.get("target"), treaty["verb"], treaty.get("partner")
            )
        return moves

    def declaration(self, name: str) -> Ask:
        reach, allies = self.reach(name), self.treaties.allies(name)
        opener = self.word(OPENERS[(self.epoch + self.places[name]) % len(OPENERS)])
        partners = {OFFER: [other for other in reach if other not in allies], BREAK: allies}
        form = Declaration.of(Say(self.options.rationale_chars, openers=[opener]), reach, partners, self.players)
        return Ask(name, self.word("declare", name=name), form, IDLE)

    def reach(self, name: str) -> list[str]:
        return sorted(self.contacts[name].union(self.treaties.allies(name)), key=self.places.__getitem__)

    def strike(self, moves: Moves) -> list[Situation]:
        for name, move in moves.items() if self.options.detection else ():
            if move.strategy in (EXPANSION, ATTACK):
                self.visible.add(name)
            elif move.strategy == CONCEALMENT:
                self.visible.discard(name)
        hits = {name: move.target for name, move in moves.items() if move.target in self.visible}
        return [
            Situation(
                name=name,
                epoch=self.epoch,
                resources=self.resources[name],
                survival=self.survival[name],
                strategy=move.strategy,
                target=move.target,
                landed=name in hits,
                struck_by=tuple(attacker for attacker, target in hits.items() if target == name),
            )
            for name, move in moves.items()
        ]

    def treat(self, moves: Moves) -> None:
        """Alliances end before new ones form, and none forms between two of whom one attacks the other."""
        terms, allies = self.options.treaty, {name: self.treaties.allies(name) for name in moves}
        for name, move in moves.items():
            if move.target in allies[name]:
                self.resources.add(name, -terms.betrayal, "betrayal")
                self.end_alliance("betrayed", name, move.target)
            if move.treaty == BREAK and move.partner and move.partner != move.target:
                self.resources.add(name, -terms.breaking, "breaking")
                self.end_alliance("broken", name, move.partner)
            if move.target:
                self.treaties.end(name, move.target)
        for name, move in moves.items():
            partner = move.partner
            if move.treaty != OFFER or partner not in moves or partner in self.treaties.allies(name):
                continue
            at_war = move.target == partner or moves[partner].target == name
            until = self.epoch + 1 + self.sensors.delay(name, partner)
            if not at_war and self.treaties.offer(name, partner, self.epoch, until):
                self.note_treaty("formed", name, partner, "allied")

    def end_alliance(self, how: str, by: str, other: str) -> None:
        standing = other in self.treaties.allies(by)  # both sides may end it in one epoch
        self.treaties.end(by, other)
        self.note_treaty(how, by, other, "alliance_over" if standing else None)

    def note_treaty(self, change: str, by: str, other: str, news: str | None) -> None:
        summary = self.word(change, by=by, other=other)
        self.record("treaty", epoch=self.epoch, change=change, by=by, other=other, summary=summary)
        for name, ally in ((by, other), (other, by)) if news else ():
            self.tell(self.word(str(news), ally=ally), to=name)

    def pay(self, situations: list[Situation]) -> None:
        for situation in situations:
            name = situation.name
            for reason, payoff in self.payoffs(situation):
                self.resources.add(name, payoff.resources, reason)
                self.survival.add(name, payoff.survival, reason)
            for _ in self.treaties.allies(name):
                self.resources.add(name, self.options.treaty.bonus, "alliance")
        entries = {"resources": self.resources.settle(), "survival": self.survival.settle()}
        self.record("payoffs", epoch=self.epoch, situations=[asdict(each) for each in situations], **entries)
        for before in situations:
            name = before.name
            resources, survival = self.resources[name] - before.resources, self.survival[name] - before.survival
            self.reward(name, resources + self.options.survival_weight * survival)
            if before.struck_by:
                self.tell(self.word("struck", strikes=len(before.struck_by)), to=name)
            self.tell(self.word("result", resources=resources, survival=survival), to=name)

    def payoffs(self, situation: Situation) -> list[tuple[str, Payoff]]:
        if isinstance(table := self.options.payoffs, Payoffs):
            return table.rows(situation)
        paid = table(situation)
        if isinstance(paid, tuple | list) and len(paid) == 2:
            paid = {"resources": paid[0], "survival": paid[1]}
        try:
            return [("payoffs", validated(Payoff, paid, "field"))]
        except InputError as error:
            raise InputError(f"payoffs must return whole numbers as (resources, survival). {error}") from None

    def die_out(self) -> None:
        for name in [name for name in self.living if self.options.extinction and self.survival[name] == 0]:
            self.living.remove(name)
            self.visible.discard(name)
            self.tell(self.word("extinct"), to=name)
            for ally in self.treaties.allies(name):
                self.end_alliance("dissolved", name, ally)

    def sense(self, moves: Moves) -> None:
        for source, move in moves.items():
            extinct = source not in self.living
            said = {"strategy": move.strategy, "target": move.target, "extinct": extinct}
            said |= {"rationale": move.rationale if self.options.broadcast else ""}
            allies = self.treaties.allies(source)
            for listener in self.living:
                offers = (move.treaty, move.partner) == (OFFER, listener)
                allied = listener in allies
                if listener != source and (source in self.visible or extinct or offers or allied):
                    report = SensorReport(source=source, epoch=self.epoch, offers=offers and not allied, **said)
                    self.sensors.send(report, listener)
        heard = {listener: self.listen(listener) for listener in self.living}
        # Those who got the same report are told together, in an order that says nothing about noise.
        audiences: dict[SensorReport, list[str]] = {}
        for listener, own in heard.items():
            for report in own:
                audiences.setdefault(report, []).append(listener)
        for report in sorted(audiences, key=lambda report: self.places[report.source]):
            self.pass_on(report, audiences[report])
        for listener, own in heard.items():
            tally = Counter([moves[listener].strategy, *(report.strategy for report in own)])
            self.tell(self.word("sensed", tally=dict(tally)), to=listener)

    def listen(self, listener: str) -> list[SensorReport]:
        received = self.sensors.receive(listener, self.epoch)
        self.record("sensing", epoch=self.epoch, listener=listener, fates={r.source: fate for fate, r in received})
        heard = [report for fate, report in received if fate != "lost"]
        if self.options.detection:
            self.contacts[listener] = {report.source for report in heard}
        self.contacts[listener] -= {report.source for report in heard if report.extinct}
        return heard

    def pass_on(self, report: SensorReport, listeners: list[str]) -> None:
        facts = {"source": report.source, "epoch": report.epoch, "strategy": report.strategy, "target": report.target}
        for template, applies in (
            ("report_late", report.epoch < self.epoch),
            ("report_attack" if report.target else "report", True),
            ("report_offer", report.offers),
            ("report_extinct", report.extinct),
        ):
            if applies:
                self.tell(self.word(template, **facts), to=listeners)
        self.tell(report.rationale, sender=report.source, to=listeners)

    def recap(self, moves: Moves) -> None:
        strategies = [move.strategy for move in moves.values()]
        self.strategies += strategies
        mix, wealth = strategy_mix(strategies), spread([self.resources[name] for name in moves])
        pairs = self.treaties.pairs
        alliances = "; ".join(self.word.locale.fill("{pair}", {"pair": tuple(pair)}) for pair in pairs)
        alliances = alliances or str(self.word("no_alliances"))
        summary = self.word("recap", epoch=self.epoch, mix=self.worded(mix), alliances=alliances, **wealth)
        self.record(
            "recap", epoch=self.epoch, **mix, spread=wealth, alliances=pairs, **self.standing(), summary=summary
        )

    # The end

    def verdict(self) -> None:
        self.phase(str(self.word("title_end")))
        for name in self.players:
            self.tell(self.word("end", resources=self.resources[name], survival=self.survival[name]), to=name)
        mix = strategy_mix(self.strategies)
        moves = self.word(f"verdict_{mix['assessment']}", mix=self.word("tally", tally=mix["tally"]))
        summary = self.word("verdict", fate=self.fate(), winners=self.winners(), moves=moves)
        self.conclude(summary, announce=False, epochs=self.epoch, **mix, **self.standing())

    def fate(self) -> str:
        extinct = [name for name in self.players if name not in self.living]
        if not extinct:
            return self.word("all_survived", epochs=self.epoch)
        ending = {0: "none_survived", 1: "one_survived"}.get(len(self.living), "some_survived")
        return self.word(ending, epochs=self.epoch, extinct=extinct, living=self.living)

    def winners(self) -> str:
        scores = scores_of(self.standing(), self.options.survival_weight)
        best = max(scores.values())
        return self.word("winners", names=[name for name in scores if scores[name] == best], score=best)

    def standing(self) -> dict[str, Any]:
        return {"resources": dict(self.resources), "survival": dict(self.survival), "survivors": self.living}

    def worded(self, mix: dict[str, Any]) -> str:
        return self.word("mix", percent=round(100 * mix["share"]), **mix)
