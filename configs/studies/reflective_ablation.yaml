# A reflective village against a scripted wolf, with each stage switched off in turn.
game: werewolf_quick
agents: reflective
model: local:HuggingFaceTB/SmolLM2-360M-Instruct
max_tokens: 40
beliefs: true
seats: {wolves: scripted}
vary:
  stages:
    all: {reflect: {experience: experience/all.jsonl}}
    no_selection: {reflect: {experience: experience/no_selection.jsonl, recent: null}}
    no_questions: {reflect: {experience: experience/no_questions.jsonl, chosen: 0, invented: 0}}
    no_retrieval: {reflect: {experience: experience/no_retrieval.jsonl, retrieved: 0}}
    no_reflection: {reflect: {experience: experience/no_reflection.jsonl, reflection: false}}
    no_experience: {}
    no_thought: {reflect: {experience: experience/no_thought.jsonl, thought: false}}
    none: {agents: llm}
seeds: 20
