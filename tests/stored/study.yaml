game: werewolf_quick
options: {max_days: 1}
seating: mixed
contestants: [random, scripted]
seeds: 2
