# EcoLANG's Tables 1 and 2 on PHEME, in its full setting. Give --data, --base-url and --labeller.
game: rumor_thread
options: {wake: always, replies: false, summarise: true, post_chars: 2000}
model: openai:meta-llama/Llama-3.1-8B-Instruct
temperature: 0
max_tokens: 512
vary:
  language: [base, summary, autoform, kqml, vocab, rule, ecolang]
seeds: 588 # three for each of the paper's 196 threads; fit it to your folder
