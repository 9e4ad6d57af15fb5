format: 1
name: terse
rule: Be brief.
made:
  by: a test
words: |
  i no trust you café
