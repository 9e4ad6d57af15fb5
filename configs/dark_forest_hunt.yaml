# Dark Forest beyond the paper: only the detected can be struck, the struck can die out, and far news comes late.
game: dark_forest
options:
  epochs: 10
  detection: true
  extinction: true
  signal_speed: 4.5
  payoffs:
    attack: {resources: 30, survival: -5}
    mutual: {resources: -40, survival: -70}
    struck: {resources: -30, survival: -60}
