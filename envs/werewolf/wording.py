"""Everything that Werewolf says. A config's `prompts` can replace any template by its name."""

TEMPLATES = {
    # The rules, of which a game tells those that its options put in play.
    "setting": "{setting}\nWhere this differs from the rules below, they hold.",
    "rules": "This is the game Werewolf. The players are {players}. Secret roles: {cast}.",
    "rules_kill_unanimous": "Each night the werewolves kill one player, if they all pick the same one.",
    "rules_kill_plurality": "Each night the werewolves kill the player most of them pick; a tie kills nobody.",
    "rules_seer": "The seer checks one player a night and learns whether they are a werewolf.",
    "rules_guard": "The guard protects one player a night from the werewolves, never the same one twice running.",
    "rules_witch": "The witch has one antidote for the werewolves' victim, and one poison that no guard stops.",
    "rules_discussion": "Each day the living talk ({rounds} turn each).",
    "rules_discussions": "Each day the living talk ({rounds} turns each).",
    "rules_ballot_together": "By day all vote at once to exile a suspect, and the votes are shown.",
    "rules_ballot_in_turn": "By day all vote openly, one by one, to exile a suspect.",
    "rules_ballot_secret": "By day all vote in secret to exile a suspect, and only the count is shown.",
    "rules_pass": "Any choice may be pass. If the vote ties or pass leads, nobody is exiled.",
    "rules_last_words": "The exiled have last words.",
    "rules_revealed": "The roles of the dead are revealed.",
    "rules_hidden": "The roles of the dead stay secret.",
    "rules_win_elimination": (
        "The village wins when all werewolves are dead. The werewolves win when all others are dead."
    ),
    "rules_win_parity": "The village wins when all werewolves are dead. The werewolves win as half of the living.",
    "rules_win_villagers": (
        "The village wins when all werewolves are dead. The werewolves win when all plain villagers are dead."
    ),
    "rules_limit": "After day {days} it is a draw.",
    # Who one is.
    "werewolf": "You are {name}, secretly a werewolf. By day, act as an innocent villager and blame others.",
    "villager": "You are {name}, a plain villager. Find the werewolves from what people say and how they vote.",
    "seer": "You are {name}, the seer. Use what you learn at night to lead the village to the werewolves.",
    "guard": "You are {name}, the guard. Keep the villagers alive and find the werewolves.",
    "witch": "You are {name}, the witch. You are on the village's side. Poison only a likely werewolf.",
    "pack": "Your secret team: {wolves}. Never give them away.",
    "personality": "Your manner: {personality}",
    # Night.
    "night": "Night {day} falls.",
    "kill": "Whom do you pick to kill tonight?",
    "kill_too": "Whom do you pick? To kill {target} together, pick {target} too.",
    "wolf_pick": "{wolf} secretly picks {target}.",
    "wolf_pass": "{wolf} secretly passes.",
    "protect": "Whom do you protect tonight?",
    "inspect": "Whom do you check tonight?",
    "found_wolf": "Your check shows that {target} is a werewolf.",
    "found_innocent": "Your check shows that {target} is not a werewolf.",
    "heal": "The werewolves attacked {victim}. Whom do you save with your only antidote?",
    "healed": "You used your antidote on {target}.",
    "poison": "Do you use your only poison tonight, and on whom?",
    "poisoned": "You used your poison on {target}.",
    # Day.
    "dawn": "Day {day}. {dead} died in the night. Still alive: {living}.",
    "quiet_dawn": "Day {day}. Nobody died in the night. Still alive: {living}.",
    "revealed": "{player}'s role was {role}.",
    "speak": "{name}, tell the village whom you suspect or trust, and why.",
    "silent": "{player} says nothing.",
    "vote": "{name}, whom do you vote to exile?",
    "votes": "{voters} voted for {target}.",
    "abstained": "{voters} passed.",
    "count": "The count: {count}.",
    "exiled": "{player} is exiled.",
    "no_exile": "Nobody is exiled.",
    "last_words": "{name}, you are out of the game. Give the village your last advice.",
    # The end.
    "village_wins": "The village wins.",
    "wolves_win": "The werewolves win.",
    "draw": "Both sides have fallen. It is a draw.",
    "out_of_days": "The last day has passed. It is a draw.",
    "roles": "The roles were: {roles}.",
    # Openers, which are suggested to small models.
    "open_accuse": "I think {player} is a werewolf because",
    "open_distrust": "I do not trust {player} because",
    "open_hiding": "I think {player} is hiding something, because",
    "open_suspect": "I find {player} suspicious because",
    "open_odd": "I feel that something is off about {player}:",
    "open_voter": "I saw {player} vote against {target}, which is suspicious because",
    "open_trust": "I believe {player} is on our side because",
    "open_found_wolf": "I am the seer, and I found that {player} is a werewolf, so we must",
    "open_found_innocent": "I am the seer, and I found that {player} is not a werewolf, so",
    "open_kill": "I pick",
    "open_protect": "I protect",
    "open_inspect": "I check",
    "open_heal": "I save",
    "open_poison": "I poison",
    "open_vote": "I vote to exile",
    "open_pass": "I abstain",
    "open_keep": "I keep it for later",
    "open_agree": "I agree and pick {player}",
    "open_disagree": "Instead I pick",
    "open_again": "Once more I check {player}",
    "open_spare": "Although I know a werewolf, I vote to exile {player}",
    "open_betray": "Although we are on the same side, I vote to exile {player}",
}

VERBS = {
    "kill": ("kill", "attack", "eliminate", "target"),
    "protect": ("protect", "guard", "save", "defend"),
    "inspect": ("check", "inspect", "investigate"),
    "heal": ("save", "heal", "use my antidote on", "use the antidote on"),
    "poison": ("poison", "kill", "use my poison on", "use the poison on"),
    "vote": ("exile", "eliminate"),
}
"""The words by which a sentence states each decision."""

_POTIONS = ("my poison", "the poison", "my antidote", "the antidote")
_KEEPING = [f"{verb} {what}" for verb in ("keep", "not use", "do not use", "don't use") for what in ("it", *_POTIONS)]
KEEPING = dict.fromkeys(("no", "not tonight", *_KEEPING), "pass")
"""How a witch declines."""

PERSONALITIES = (
    "blunt, and quick to accuse.",
    "cautious, and slow to trust.",
    "warm, and keen to keep the peace.",
    "analytical; you argue from the votes.",
    "nervous, and easily swayed.",
    "theatrical, and fond of a speech.",
    "quiet; you use few words.",
    "stubborn; you rarely change your mind.",
)

QUESTIONS = {
    "all": (
        "Who has been accused of being a werewolf?",
        "Who has claimed to be the seer?",
        "Who voted for whom?",
        "Who died in the night?",
    ),
    "werewolf": ("Who suspects me?", "Whom did my pack pick to kill?"),
    "seer": ("What have my checks shown?", "Is it time to say that I am the seer?"),
    "guard": ("Whom will the werewolves attack next?", "Whom did I protect last night?"),
    "witch": ("Have I used my antidote or my poison?", "Am I sure enough to poison someone?"),
}
IMPORTANCE = {"dawn": 3, "exiled": 3, "votes": 1, "count": 1}
"""Findings and spent potions are pinned, so they need none."""
ROLE_CLAIM = 2
