# Werewolf by the rules of Xu et al. (2023): open votes in turn, and the wolves hunt the plain villagers.
game: werewolf
options:
  ballot: in_turn
  win: villagers
  wolf_kill: plurality
