# Dark Forest as in the paper's first run: mild payoffs, and sensors that never err.
game: dark_forest
options:
  noise: 0
  payoffs:
    expansion: {resources: 10, survival: -3}
    attack: {resources: 8, survival: -4}
    mutual: {resources: -12, survival: -15}
    struck: {resources: -10, survival: -12}
