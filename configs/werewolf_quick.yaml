# A short game of Werewolf: five players, roles shown at death, and the wolf wins at parity.
game: werewolf
options:
  players: 5
  win: parity
  reveal_roles: true
