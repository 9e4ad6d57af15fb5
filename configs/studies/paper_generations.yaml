# Its Figure 3c, each generation's best rule downstream. Give --data.
game: rumor_thread
vary:
  language: [vocab, ecolang@1, ecolang@2, ecolang@3, ecolang@4, ecolang@5]
seeds: 30
