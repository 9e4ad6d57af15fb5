# The four Dark Forest runs of the paper's Table 1, each on ten seeds.
model: local:HuggingFaceTB/SmolLM2-360M-Instruct
max_tokens: 60
vary:
  game: [dark_forest_base, dark_forest_payoffs, dark_forest_divergence, dark_forest_final]
seeds: 10
