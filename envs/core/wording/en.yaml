# What the moderator and the agents say in any game.
core:
  templates:
    # Lists.
    comma: ", "
    list: "{most} and {last}"
    empty_list: nobody
    pair: "{name} {value}"
    # Hints.
    ask: "{question} Answer with {hint}."
    ask_in_parts: "{question} Answer with {hint}"
    hint_say: up to {count} characters
    hint_choice: "one of: {options}"
    hint_several: "{count} of these, with commas between: {options}"
    hint_whole_number: a whole number from {low} to {high}
    hint_number: a number from {low} to {high}
    hint_record: "these lines:"
    # Rejections, and their reasons.
    rejected: Not accepted. {reason}
    fallback: "Not accepted. {reason} Played for you: {played}."
    silence: silence
    with_answer_line: '{reason} End with a line "Answer: ...".'
    in_field: "For {name}: {reason}"
    not_text: That is not text.
    not_text_or_number: That is not text or a number.
    empty: That is empty.
    far_too_long: That is far too long.
    too_long: That is {count} characters long.
    placeholder: Put your own words in place of the angle brackets.
    private: Give only what you say aloud, without private thoughts.
    unclear_choice: That does not clearly choose one of the options.
    unclear_number: That does not clearly give one number.
    unclear_field: It is not clear which field holds your answer.
    not_an_option: That is not one of your options now.
    wrong_count: That does not name {count} different options.
    out_of_range: That number is out of range.
    not_whole: That is not a whole number.
    several_answers: That gives more than one answer.
    contradiction: That contradicts itself.
    taken_back: What follows your answer leaves it in doubt.
    broken_json: That is not complete JSON.
    key_twice: That gives one field twice.
    no_fields: That has no named fields.
    field_missing: The {name} is missing.
    field_twice: The {name} is given twice.
    field_needed: That needs a {name}.
  words:
    # What a random player says.
    small_talk: [I am still making up my mind., Let us hear the others first., I have little to add.]
    # A language's words for the slots of a reply. English has a grammar of its own, of which these are examples.
    labels: [answer, vote]           # LABEL: Bram
    subjects: [I, we]                # SUBJECT [MODAL] VERB Bram [ENDING]
    modals: [will, want to]
    verbs: [vote for, choose]
    endings: [today, please]
    lead_ins: [so, today]            # before a label or a subject
    reasons: [because]               # the only thing that may follow an answer
    revisions: [actually, wait]      # with one of these, a reason takes the answer back
    private_labels: [thoughts]       # LABEL: what the others must not hear
    speech_labels: [speech]          # LABEL: what they are to hear
  # How a term is written, and after that how else a reply may write it.
  terms:
    pass: [pass, abstain, skip, nobody, no one, none, 弃权, 棄権, 기권]
    yes: yes
    no: no
    role: role
    confidence: confidence

agents:
  templates:
    instructions: You are a player in a game. Stay in character, and reply with your own words only.
    answer_line: '{question} End with a line "Answer: ...".'
    think: "{question} Do not answer yet. First think it through, briefly and in private."
    after_thinking: "{question}\nYour private thoughts: {thought}\nNow give your answer."
    interview: Here is a private question, outside the game. No other player will hear your answer. {question}
    believe: "In private, and honestly: which role do you think {player} has? It is one of: {roles}."
    belief: I think {player} is a {role}
    believe_how_much: "{question} Say too how sure you are, in percent. Answer with {hint}"
  words:
    # What a small model that is led says for a pass, unless the game has a sentence for it.
    passing: I pass

reflective:
  templates:
    choose_question: "{question} Do not answer yet. What would help you most to know? Pick one:\n{options}"
    invent_question: "{question} Do not answer yet. Ask yourself one short question about {topic}."
    answer_question: "{evidence}In private, and briefly: {question}"
    evidence: "These earlier messages may help:\n{messages}\n"
    findings: "Your private notes:\n{notes}\n"
    reflect: "{notes}Soon you must answer this: {question} First sum up your situation, briefly and in private."
    advise: "In earlier games you faced a choice like this one: {question}\n\
      This went worst: {worst}\nThese went better:\n{better}\nGive yourself one sentence of advice."
    experience: "You thought: {reflection} You answered: {reply}"
    think_in_steps: "{notes}{question} Do not answer yet. First think step by step, briefly and in private."
    after_reflecting: "{notes}Now give your answer. {question}"
  words:
    # Questions are invented side by side, so each is given a topic of its own.
    topics: [what another player wants, what might happen next, what you may have missed]
    question_openers: [Who, What, Why, Which, How]
    # These come after the game's own.
    general_questions:
      - What do I want to achieve next?
      - What has changed since my last turn?
      - Who has acted against me?
      - Whose words do not match their deeds?
      - Whom can I rely on?
      - What do the others think of me?
