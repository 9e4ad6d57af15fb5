# Two small models and the two baselines play each side of a short Werewolf against each other.
game: werewolf_quick
beliefs: true
max_tokens: 40
contestants:
  random: random
  scripted: scripted
  SmolLM2-135M: {model: "local:HuggingFaceTB/SmolLM2-135M-Instruct"}
  SmolLM2-360M: {model: "local:HuggingFaceTB/SmolLM2-360M-Instruct"}
seeds: 10
