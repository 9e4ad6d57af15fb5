# The standard Chinese board for twelve: seer, witch, hunter and idiot, with a sheriff.
game: werewolf
options:
  players: 12
  roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1}
  win: either_side
  wolf_kill: plurality
  witch_potions: 1
  witch_saves_herself: never
  sheriff: true
  passing: abstains
  run_off: true
