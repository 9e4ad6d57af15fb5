# How payoffs and sensor noise move Dark Forest's strategies. It is scripted unless you give --agents llm.
game: dark_forest
agents: scripted
vary:
  payoffs:
    usual: {}
    harsh: {options.payoffs.struck: {resources: -60, survival: -60}}
  options.noise: [0, 0.3, 0.6]
seeds: 200
