# Its Tables 1, 2 and, with archetypes, 8 on Roe. Give --base-url and --labeller, and --set the users and their truth.
game: movement_roe
options: {users: 1000, wake: always, post_chars: 2000}
model: openai:meta-llama/Llama-3.1-8B-Instruct
temperature: 0
max_tokens: 512
vary:
  options.archetypes: [0, 10]
  language: [base, summary, autoform, kqml, vocab, rule, ecolang]
seeds: 3
