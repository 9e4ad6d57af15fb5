# Its Table 3, fidelity by retention ratio. First run `ecolang vocab --ratio R --out vocab-R.yaml` for each ratio.
game: rumor_thread
vary:
  language: [base, vocab-0.2.yaml, vocab-0.4.yaml, vocab-0.6.yaml, vocab-0.8.yaml]
seeds: 30
