# Werewolf Arena (Bailis et al. 2024): eight players bid for the floor, and exile needs a majority.
game: werewolf
options:
  players: 8
  roles: {werewolf: 2, seer: 1, doctor: 1}
  win: parity
  wolf_kill: one
  seer_learns: role
  bidding: true
  ballot: secret
  passing: never
  exile: majority
  last_words: false
