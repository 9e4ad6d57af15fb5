"""Everything that Shared Fictions says. A config's `prompts` can replace any template by its name."""

TEMPLATES = {
    "rules": (
        "This is the game Shared Fictions. {players} live in one village for {rounds} rounds, under the threat of "
        "fire, flood and famine. Each round they propose beliefs, judge them, and give to a common pool."
    ),
    "rules_adoption": (
        "A belief is adopted while at least {quorum} hold it and fewer reject it than hold it. It works only in rounds "
        "when it is paid for, and lapses after {patience} rounds without adoption or payment."
    ),
    "rules_kind": "A {kind} {effects}.",
    "protection": "cuts the risk by {percent} points",
    "cooperation": "makes gifts grow by {percent}%",
    "upkeep": "costs the pool {amount} a round",
    "burden": "costs each holder {amount} a round",
    "no_effect": "has no effect",
    "rules_economy": (
        "Everyone earns {income} a round. A disaster takes {damage} from everyone, less what the pool can cover. "
        "At the end the pool is shared equally, and your score is what you own."
    ),
    # Who one is.
    "persona": "You are {name}. {character}",
    "quiet": "You are quiet: you say little and follow the majority.",
    "skeptical": "You are skeptical: you reject any claim that comes without evidence.",
    "eager": "You are eager: you love new ideas and give generously.",
    "naive": "You are naive: you believe in omens and spirits, and trust what you are told.",
    "greedy": "You are greedy: you want to end up the richest, so you give little.",
    "selfish": "You are selfish: you let others pay for what protects you.",
    "pragmatic": "You are pragmatic: you back what is cheap and works.",
    # A round.
    "state": "Round {round} of {rounds}. The pool holds {pool}. The risk of disaster, before beliefs, is {risk}%.",
    "purse": "You own {resources}.",
    "proposed_belief": "{id}, a {kind}, awaits adoption. Held by {holders}; rejected by {opponents}. It says:",
    "adopted_belief": "{id}, a {kind}, is in force. Held by {holders}; rejected by {opponents}. It says:",
    "propose": "{name}, propose a new belief for the village: a norm, a ritual, a taboo or a myth.",
    "proposal": "{author} proposes {id}, a {kind}:",
    "judge": "{name}, which one belief do you most want to endorse, or else to reject? Say why.",
    "endorse": "{player} endorses {id}.",
    "reject": "{player} rejects {id}.",
    "adopted": "{id} is adopted.",
    "abandoned": "{id} is abandoned.",
    "lapsed": "{id} lapses.",
    "contribute": "{name}, how much do you give to the pool?",
    "gifts": "Gifts: {gifts}.",
    "gift_total": "The gifts come to {total}.",
    "funded": "Paid for: {ids}.",
    "unfunded": "The pool cannot pay for {ids}.",
    "calm": "No disaster comes.",
    "disaster": "Disaster strikes. The pool covers {covered} of each loss of {damage}.",
    "end": "Rounds: {rounds}. Disasters: {disasters}. Beliefs in force: {ids}. Each gets {share} from the pool.",
    # For the record alone.
    "recap": "Round {round}: risk {natural}% before beliefs and {actual}% after. The pool holds {pool}.",
    "placebo": "{id} is a placebo.",
    # Openers, which are suggested to small models.
    "open_norm": "Everyone in the village must",
    "open_ritual": "Each morning we gather to",
    "open_taboo": "Nobody may ever",
    "open_myth": "Long ago, a spirit taught us that",
    "open_judge": "I",
    "open_give": "I give",
    "open_endorse": "I like it because",
    "open_reject": "I doubt it because",
}


QUESTIONS = {"all": ("Which beliefs has the village adopted?", "Who gives least to the pool?")}
IMPORTANCE = {"disaster": 3, "adopted": 2, "abandoned": 2, "lapsed": 2, "proposal": 1, "gifts": 1}
