# Random against scripted Werewolf, on each side, over 500 deals.
game: werewolf
contestants: [random, scripted]
seeds: 500
