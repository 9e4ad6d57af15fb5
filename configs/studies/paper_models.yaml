# Its Table 4, one rule across models. Give --data, and the --base-url of a server that has both.
game: rumor_thread
temperature: 0
vary:
  model: ["openai:Qwen/Qwen2.5-7B-Instruct", "openai:mistralai/Mistral-7B-Instruct-v0.3"]
  language: [base, rule]
seeds: 30
