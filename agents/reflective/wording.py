"""What the reflective agent asks itself. A config's `prompts` can replace any template by its name."""

TEMPLATES = {
    "choose_question": "{question} Do not answer yet. What would help you most to know? Pick one:\n{options}",
    "invent_question": "{question} Do not answer yet. Ask yourself one short question about {topic}.",
    "answer_question": "{evidence}In private, and briefly: {question}",
    "evidence": "These earlier messages may help:\n{messages}\n",
    "findings": "Your private notes:\n{notes}\n",
    "reflect": "{notes}Soon you must answer this: {question} First sum up your situation, briefly and in private.",
    "advise": (
        "In earlier games you faced a choice like this one: {question}\n"
        "This went worst: {worst}\nThese went better:\n{better}\n"
        "Give yourself one sentence of advice."
    ),
    "experience": "You thought: {reflection} You answered: {reply}",
    "think_in_steps": "{notes}{question} Do not answer yet. First think step by step, briefly and in private.",
    "after_reflecting": "{notes}Now give your answer. {question}",
}

TOPICS = ("what another player wants", "what might happen next", "what you may have missed")
"""Questions are invented side by side, so each is given a topic of its own."""
OPENERS = ("Who", "What", "Why", "Which", "How")

GENERAL = (
    "What do I want to achieve next?",
    "What has changed since my last turn?",
    "Who has acted against me?",
    "Whose words do not match their deeds?",
    "Whom can I rely on?",
    "What do the others think of me?",
)
QUESTIONS = {
    "werewolf": (
        "Who has been accused of being a werewolf?",
        "Who has claimed to be the seer?",
        "Who voted for whom?",
        "Who died in the night?",
    ),
    "werewolf/werewolf": ("Who suspects me?", "Whom did my pack pick to kill?"),
    "werewolf/seer": ("What have my checks shown?", "Is it time to say that I am the seer?"),
    "werewolf/guard": ("Whom will the werewolves attack next?", "Whom did I protect last night?"),
    "werewolf/witch": ("Have I used my antidote or my poison?", "Am I sure enough to poison someone?"),
    "dark_forest": ("Who has attacked another civilisation?", "Who has offered me an alliance?"),
    "shared_fictions": ("Which beliefs has the village adopted?", "Who gives least to the pool?"),
}
"""By game, and by game and role. They come before the general ones."""
