# Dark Forest as in the paper's payoffs run: strikes are ruinous, and sensors never err.
game: dark_forest
options:
  noise: 0
  payoffs:
    survival: {resources: 6, survival: 6}
    mutual: {resources: -45, survival: -50}
    struck: {resources: -40, survival: -45}
