# The standard Chinese board for nine: seer, witch and hunter, with a sheriff.
game: werewolf
options:
  players: 9
  roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1}
  win: either_side
  wolf_kill: plurality
  witch_potions: 1
  witch_saves_herself: first_night
  sheriff: true
  passing: abstains
  run_off: true
