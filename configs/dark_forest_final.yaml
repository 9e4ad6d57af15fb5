# Dark Forest as in the paper's final run: the default payoffs, each side's own noise, and weightier treaties.
game: dark_forest
options:
  treaty: {bonus: 8, breaking: 15, betrayal: 40}
