# Dark Forest as in the paper's divergence run: expansion is lucrative, strikes are harsh, and noise is high.
game: dark_forest
options:
  noise: 0.35
  payoffs:
    expansion: {resources: 32, survival: -6}
    concealment: {resources: -4, survival: 8}
    mutual: {resources: -40, survival: -40}
    struck: {resources: -30, survival: -35}
