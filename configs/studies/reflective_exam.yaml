# For `folkmoot exam`: the plain agent, a monologue, and the reflective agent with each stage off in turn.
game: werewolf
model: local:HuggingFaceTB/SmolLM2-360M-Instruct
max_tokens: 40
contestants:
  plain: llm
  think: {think: true}
  reflective: reflective
  no_questions: {agents: reflective, reflect: {chosen: 0, invented: 0}}
  no_retrieval: {agents: reflective, reflect: {retrieved: 0}}
  no_reflection: {agents: reflective, reflect: {reflection: false}}
  no_thought: {agents: reflective, reflect: {thought: false}}
