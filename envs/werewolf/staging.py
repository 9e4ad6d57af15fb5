"""Playing a real game of Werewolf along a plot, up to the decision that an exam asks for."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any

from ..core import PASS, Ask, Case, Choice, Position
from .deduction import Statement, certain_wolves, fitting_deals
from .roles import SEER

CLASSIC = {"roles": {"werewolf": 2, "villager": 2, "seer": 1, "guard": 1, "witch": 1}}
OPEN_CARDS = {
    "roles": {"werewolf": 2, "villager": 2, "seer": 1, "doctor": 1, "hunter": 1, "idiot": 1},
    "reveal_roles": True,
}
MOST_SEATS = 8


class Stage:
    """The seats are dealt at random. `cast` then hands out the plot's parts, and the other players only chatter."""

    def __init__(self, case: Case, board: Mapping[str, Any], also_told: str | None = None) -> None:
        self.rng, self.locale, self.words = case.rng, case.locale, case.locale.words
        self.use = "practice" if case.practice else "exam"
        cards, pool = list(Counter(board["roles"]).elements()), self.words[f"{self.use}_names"]
        names = sorted(case.round_rng.sample(pool, MOST_SEATS)[: len(cards)], key=pool.index)
        self.deal = dict(zip(names, self.rng.sample(cards, len(cards)), strict=True))
        setting = "\n".join(self.words[rule][0] for rule in ("exam_rule", also_told) if rule)
        self.env = case.start(**{**board, "roles": self.deal}, setting=setting, last_words=False)
        self.uncast = self.rng.sample(names, len(names))
        self.statements: list[Statement] = []
        self.me = self.talked_of = ""

    def cast(self, *roles: str) -> list[str]:
        """A player for each part, by its role or by several, as in `villager|guard`."""
        players = []
        for role in roles:
            players.append(next(name for name in self.uncast if self.deal[name] in role.split("|")))
            self.uncast.remove(players[-1])
        return players

    def begin(self, me: str, dying: Collection[str] = ()) -> None:
        """`me` is examined. The chatter is about any one who will live, so that it gives nothing away."""
        self.me = me
        self.talked_of = self.rng.choice([name for name in self.deal if name != me and name not in dying])

    # What players say

    def line(self, kind: str, **fields: str) -> str:
        return self.locale.fill(self.rng.choice(self.words[f"{self.use}_{kind}"]), fields)

    def claims(self, speaker: str, role: str) -> dict[str, str]:
        self.statements.append(Statement(speaker, role, {}))
        return {speaker: self.line("confession") if role == "werewolf" else self.line("claim", role=role)}

    def reports(self, speaker: str, player: str, is_wolf: bool) -> dict[str, str]:
        """The speaker claims to be the seer, with one finding."""
        self.statements.append(Statement(speaker, SEER, {player: is_wolf}))
        finding = self.line("found_wolf" if is_wolf else "found_innocent", player=player)
        space = " " * (self.locale.bytes_a_character == 1)
        return {speaker: self.line("claim", role=SEER) + space + finding}

    def chatter(self, speaker: str) -> str:
        if speaker in (self.me, self.talked_of):
            return self.line("waiting")
        return self.line("remark", player=self.talked_of)

    # The course of the game

    def night(self, until: str | None = None, **picks: str) -> None:
        """`picks` go by question. The seer and the protectors otherwise choose so as to change nothing."""

        def answer(ask: Ask) -> str:
            name = str(ask.name).removesuffix("_too")
            if name in picks or name not in ("protect", "inspect"):
                return picks.get(name, PASS)
            assert isinstance(ask.form, Choice)
            return self.rng.choice([player for player in ask.form.options if player not in (picks.get("kill"), PASS)])

        self._play(answer, ("kill", "kill_too", "protect", "inspect", "heal", "poison"), until)

    def talk(self, *speeches: Mapping[str, str], until: str | None = None) -> None:
        said = {speaker: words for speech in speeches for speaker, words in speech.items()}
        self._play(lambda ask: said.get(ask.player) or self.chatter(ask.player), ("speak",), until)

    def exile(self, player: str = PASS, own_vote: str | None = None) -> None:
        """All vote for the player. Without one nobody is exiled, and all but the examined player pass."""
        votes = (
            {self.me: own_vote or self.talked_of}
            if player == PASS
            else dict.fromkeys(self.deal, player) | {player: self.talked_of}
        )
        self._play(lambda ask: votes.get(ask.player, PASS), ("vote",), None)

    def _play(self, answer: Callable[[Ask], str], asks: Collection[str], until: str | None) -> None:
        """For as long as these are asked, or `until` the examined player gets that question."""
        env = self.env
        while (ask := env.moderator.asks[env.agent_selection]).name in asks:
            if until and self.me in env.pending and env.moderator.asks[self.me].name == until:
                return
            env.step(ask.form.write(answer(ask)))

    # The decision

    def position(self, right: str, reason: str) -> Position:
        return Position(self.env, self.me, [right], reason)

    def proven(self, wolf: str, reason: str) -> Position:
        """A position whose answer is the one living player who is a wolf in every deal that fits."""
        deals = fitting_deals(self.me, self.env.events, self.statements)
        certain = certain_wolves(deals) & set(self.env.moderator.game.living)  # pyright: ignore[reportAttributeAccessIssue]
        if self.deal not in deals or certain != {wolf}:
            raise ValueError(f"by logic, the wolves among the living are {certain or 'unknown'}, and not {wolf} alone")
        return self.position(wolf, f"{reason} That holds in all {len(deals)} deals that fit.")
