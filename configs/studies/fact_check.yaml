# A false story is planted among a tenth of the users, and the platform answers it in one of several ways.
# Scripted users leave a post alone if its label calls it false. For a model's users, give --agents llm.
game: microblog
agents: scripted
options:
  population_seed: seed
  simulation:
    starting_agents: 40
    days: 2
    emotion_annotation: false
    actions_likelihood: {post: 0.1, comment: 0.3, read: 0.3, share: 0.3}
vary:
  correction:
    none:
      options.interventions:
        - &story {step: 1, name: story, by: DailyWhisper, share: 0.1, post: "All schools will close for good on Monday."}
    placebo:
      options.interventions: [*story, {step: 2, on: story, label: "Posted from a phone."}]
    label:
      options.interventions: [*story, {step: 2, on: story, label: "Fact checkers have found this false."}]
    downrank:
      options.interventions: [*story, {step: 2, downrank: story}]
    remove:
      options.interventions: [*story, {step: 2, remove: story}]
  options.content_recommender: [ReverseChrono, ReverseChronoPopularity]
seeds: 20
