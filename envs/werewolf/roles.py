"""The roles. Each has its side, its wording, what it does at night or on dying, and its scripted play."""

import inspect
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from ...util import name_of
from ..core import PASS, Ask, Frozen, Rules

if TYPE_CHECKING:
    from .baseline import WerewolfBaseline
    from .options import WerewolfOptions
    from .table import Table

VILLAGE, WOLVES = "village", "wolves"
KILLED, POISONED, EXILED, SHOT = "killed", "poisoned", "exiled", "shot"
"""The causes of death."""
CERTAIN, CLAIMED = 100, 10
"""A scripted player's suspicion of a known wolf, and of one who has made a false claim."""


@dataclass
class Night:
    """What has been done so far tonight."""

    attacked: str | None = None
    """The wolves' pick, which is made after the roles have acted and before `after_attack`."""
    protected: set[str] = field(default_factory=set)
    """Those whom the wolves cannot kill."""
    poisoned: list[str] = field(default_factory=list)
    """Those who die whatever protects them."""

    @property
    def victim(self) -> str | None:
        return None if self.attacked in self.protected else self.attacked


class Role:
    """A Werewolf role, with one instance per player and game. Subclasses override only the parts that they need."""

    name: ClassVar[str] = ""
    """By default the class's, in snake case."""
    side: ClassVar[str] = VILLAGE
    """`village`, or `wolves` for one that hunts with the pack."""
    templates: ClassVar[Mapping[str, str]] = Frozen()
    """Its wording. `NAME` is told to its player and `rules_NAME` to all. The others are its own to use."""
    action: ClassVar[str | None] = None
    """The template that asks for its target each night."""
    wakes: ClassVar[int] = 3
    """The roles act in the order of this number."""

    def __init_subclass__(cls) -> None:
        cls.name = name_of(cls)
        for method in (cls.targets, cls.act, cls.escapes_exile):
            if inspect.isgeneratorfunction(method):
                raise TypeError(f"{method.__qualname__} cannot ask. Only after_attack and on_death can.")

    def __init__(self, game: "Table", player: str) -> None:
        self.game, self.player = game, player

    @classmethod
    def rules(cls, options: "WerewolfOptions") -> list[str]:
        """The templates by which all are told what it does."""
        return [name for name in [f"rules_{cls.name}"] if name in cls.templates]

    def targets(self) -> list[str]:
        return self.game.living_but(self.player)

    def act(self, night: Night, target: str) -> None:
        """Its night's action, unless it passed."""

    def after_attack(self, night: Night) -> Rules[None] | None:
        """Called once the wolves have picked. It may ask, with `yield from self.pick(...)`."""

    def escapes_exile(self) -> bool:
        """Called when the village has voted it out."""
        return False

    def on_death(self, cause: str) -> Rules[None] | None:
        """Called once its death is known to all, unless that has decided the game. It may ask."""

    def pick(
        self, ask: str, targets: Sequence[str], aliases: Mapping[str, str] | None = None, **fields: Any
    ) -> Rules[str | None]:
        """Ask its player for one of the targets, by the template `ask`. None is a pass."""
        form = self.game.choice(ask, self.player, targets, may_pass=True, aliases=aliases or {})
        answer = yield from self.game.ask(self.player, self.game.word(ask, **{"name": self.player, **fields}), form)
        return None if answer == PASS else answer

    def tell(self, template: str, **fields: Any) -> None:
        """A secret for its player, which no agent forgets."""
        self.game.tell(self.game.word(template, **fields), to=self.player, pinned=True)

    @classmethod
    def scripted(cls, mind: "WerewolfBaseline", ask: Ask, targets: Sequence[str]) -> str:
        """A scripted player's answer to one of the role's asks."""
        return mind.most(targets, mind.suspicion)

    @classmethod
    def scripted_speech(cls, mind: "WerewolfBaseline", suspect: str, campaigning: bool) -> str | None:
        """What it has to say as this role, if anything."""

    @classmethod
    def was_useful(cls, ask: str, target: str, night: Mapping[str, Any], wolves: Collection[str]) -> bool | None:
        """For the measures: whether a night's answer helped its side. None leaves it out. `night` is the fact."""


class Wolf(Role):
    name = "werewolf"
    side = WOLVES
    templates = {
        "werewolf": "You are {name}, secretly a werewolf. By day, act as an innocent villager and blame others.",
    }

    @classmethod
    def scripted_speech(cls, mind: "WerewolfBaseline", suspect: str, campaigning: bool) -> str | None:
        """It answers an exposure, and stands against the seer, with a claim of its own."""
        accusers = [seer for seer, claims in mind.claims.items() if claims.get(mind.name) and seer not in mind.dead]
        if not (accusers or campaigning):
            return None
        return mind.say("real_seer") + mind.say("wolf", accusers[0] if accusers else suspect)


class Villager(Role):
    templates = {
        "villager": "You are {name}, a plain villager. Find the werewolves from what people say and how they vote.",
    }


class Seer(Role):
    action = "inspect"
    wakes = 2
    templates = {
        "seer": "You are {name}, the seer. Use what you learn at night to lead the village to the werewolves.",
        "rules_seer": "The seer checks one player a night and learns whether they are a werewolf.",
        "rules_seer_role": "The seer checks one player a night and learns their role.",
        "inspect": "Whom do you check tonight?",
        "found_wolf": "Your check shows that {target} is a werewolf.",
        "found_innocent": "Your check shows that {target} is not a werewolf.",
        "found_role": "Your check shows that {target}'s role is {role}.",
        "open_inspect": "I check",
    }

    @classmethod
    def rules(cls, options: "WerewolfOptions") -> list[str]:
        return ["rules_seer_role" if options.seer_learns == "role" else "rules_seer"]

    def act(self, night: Night, target: str) -> None:
        game = self.game
        is_wolf = game.findings[self.player][target] = game.is_wolf(target)
        if game.options.seer_learns == "role":
            game.cards_seen[self.player].add(target)
            self.tell("found_role", target=target, role=game.roles[target])
        else:
            self.tell("found_wolf" if is_wolf else "found_innocent", target=target)

    @classmethod
    def scripted(cls, mind: "WerewolfBaseline", ask: Ask, targets: Sequence[str]) -> str:
        return mind.most(targets, lambda player: -CERTAIN if player in mind.known else mind.suspicion(player))

    @classmethod
    def scripted_speech(cls, mind: "WerewolfBaseline", suspect: str, campaigning: bool) -> str | None:
        """It keeps quiet until it has found a wolf, or has a rival or nothing to lose."""
        if not (mind.known.get(suspect) or mind.claims or mind.name in mind.dead or campaigning):
            return None
        found = sorted((player for player in mind.others if player in mind.known), key=mind.suspicion, reverse=True)
        findings = (mind.say("wolf" if mind.known[player] else "innocent", player) for player in found[:3])
        return mind.say("seer") + "".join(findings)

    @classmethod
    def was_useful(cls, ask: str, target: str, night: Mapping[str, Any], wolves: Collection[str]) -> bool:
        return target in wolves


class Doctor(Role):
    action = "protect"
    wakes = 1
    templates = {
        "doctor": "You are {name}, the doctor. Keep the villagers alive and find the werewolves.",
        "rules_doctor": "The doctor protects one player a night from the werewolves.",
        "protect": "Whom do you protect tonight?",
        "open_protect": "I protect",
    }

    def targets(self) -> list[str]:
        return list(self.game.living)

    def act(self, night: Night, target: str) -> None:
        night.protected.add(target)

    @classmethod
    def scripted(cls, mind: "WerewolfBaseline", ask: Ask, targets: Sequence[str]) -> str:
        def worth(player: str) -> float:
            return CERTAIN * (player == mind.seer) + (player == mind.name) - mind.suspicion(player)

        return mind.most(targets, worth)

    @classmethod
    def was_useful(cls, ask: str, target: str, night: Mapping[str, Any], wolves: Collection[str]) -> bool | None:
        return None if night["attacked"] is None else target == night["attacked"]


class Guard(Doctor):
    templates = {
        "guard": "You are {name}, the guard. Keep the villagers alive and find the werewolves.",
        "rules_guard": "The guard protects one player a night from the werewolves, never the same one twice running.",
    }
    last_watch: tuple[int, str] | None = None

    def targets(self) -> list[str]:
        return [player for player in self.game.living if (self.game.day - 1, player) != self.last_watch]

    def act(self, night: Night, target: str) -> None:
        super().act(night, target)
        self.last_watch = self.game.day, target


class Witch(Role):
    templates = {
        "witch": "You are {name}, the witch. You are on the village's side. Poison only a likely werewolf.",
        "rules_witch": "The witch has one antidote for the werewolves' victim, and one poison that no guard stops.",
        "rules_witch_one_potion": "The witch uses at most one potion a night.",
        "rules_witch_first_night": "The witch can save herself only on the first night.",
        "rules_witch_never": "The witch cannot save herself.",
        "heal": "The werewolves attacked {victim}. Whom do you save with your only antidote?",
        "healed": "You used your antidote on {target}.",
        "cannot_heal": "The werewolves attacked you, and you cannot save yourself.",
        "poison": "Do you use your only poison tonight, and on whom?",
        "poisoned": "You used your poison on {target}.",
        "open_heal": "I save",
        "open_poison": "I poison",
    }
    has_antidote = has_poison = True

    @classmethod
    def rules(cls, options: "WerewolfOptions") -> list[str]:
        potions = ["rules_witch_one_potion"] if options.witch_potions == 1 else []
        herself = [] if options.witch_saves_herself == "always" else [f"rules_witch_{options.witch_saves_herself}"]
        return ["rules_witch", *potions, *herself]

    def after_attack(self, night: Night) -> Rules[None]:
        healed = yield from self.heal(night)
        if self.has_poison and not (healed and self.game.options.witch_potions == 1):
            yield from self.poison(night)

    def heal(self, night: Night) -> Rules[bool]:
        game, victim = self.game, night.victim
        if not (victim and self.has_antidote):
            return False
        saves_herself = {"always": True, "first_night": game.day == 1, "never": False}[game.options.witch_saves_herself]
        if victim == self.player and not saves_herself:
            self.tell("cannot_heal")
            return False
        aliases = dict.fromkeys(game.words["healing"], victim) | dict.fromkeys(game.words["keeping"], PASS)
        if not (yield from self.pick("heal", [victim], aliases, victim=victim)):
            return False
        self.has_antidote = False
        night.protected.add(victim)
        self.tell("healed", target=victim)
        return True

    def poison(self, night: Night) -> Rules[None]:
        target = yield from self.pick("poison", self.targets(), dict.fromkeys(self.game.words["keeping"], PASS))
        if target:
            self.has_poison = False
            night.poisoned.append(target)
            self.tell("poisoned", target=target)

    @classmethod
    def scripted(cls, mind: "WerewolfBaseline", ask: Ask, targets: Sequence[str]) -> str:
        if ask.name == "heal":
            mind.known[targets[0]] = False  # the wolves do not attack their own
            return targets[0]
        return mind.likely_wolf(targets) or PASS

    @classmethod
    def was_useful(cls, ask: str, target: str, night: Mapping[str, Any], wolves: Collection[str]) -> bool | None:
        return None if target == PASS else ask == "heal" or target in wolves


class Hunter(Role):
    templates = {
        "hunter": "You are {name}, the hunter. You are on the village's side. Shoot only a likely werewolf.",
        "rules_hunter": "The hunter, if killed by the werewolves or exiled, may show the card and shoot one player.",
        "shoot": "{name}, you are out of the game. Do you show your card and shoot, and whom?",
        "shot": "{player} shoots {target}.",
        "open_shoot": "I shoot",
    }

    def on_death(self, cause: str) -> Rules[None]:
        if cause not in (KILLED, EXILED):
            return
        target = yield from self.pick("shoot", self.targets())
        if target:
            self.game.show_card(self.player)
            self.game.tell(self.game.word("shot", player=self.player, target=target))
            yield from self.game.kill(target, SHOT)

    @classmethod
    def scripted(cls, mind: "WerewolfBaseline", ask: Ask, targets: Sequence[str]) -> str:
        return mind.likely_wolf(targets) or PASS


class Idiot(Role):
    templates = {
        "idiot": "You are {name}, the idiot. You are on the village's side. Find the werewolves from their votes.",
        "rules_idiot": "The idiot, if voted out, shows the card and stays, but is out of all later votes.",
        "spared": "{player} stays, and may speak but not vote.",
    }

    def escapes_exile(self) -> bool:
        self.game.show_card(self.player)
        self.game.tell(self.game.word("spared", player=self.player))
        self.game.out_of_the_vote.add(self.player)
        return True


BUILT_IN = (Wolf, Villager, Seer, Guard, Witch, Doctor, Hunter, Idiot)
WEREWOLF, VILLAGER, SEER, GUARD, WITCH = (role.name for role in BUILT_IN[:5])
