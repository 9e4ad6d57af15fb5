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
"""They come after the game's own `reflective_questions`."""
