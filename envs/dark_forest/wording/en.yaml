# What Dark Forest says. A config's `prompts` can replace any template by its name.
dark_forest:
  templates:
    # The rules, of which a game tells those that its options put in play.
    rules: "This is the game Dark Forest. The civilisations {players} share a galaxy for {epochs} epochs. Each epoch all
      choose a strategy at once: survival, expansion, concealment, or a preemptive attack on another."
    rules_goal: Your score is your resources, plus {weight} for each point of survival.
    rules_payoffs: "Gains and losses, as resources/survival: {rows}."
    rules_secret_payoffs: You learn what each strategy pays only by trying it.
    rules_treaties: You may also offer or break one alliance. It forms when both sides offer, and pays each {bonus}
      resources an epoch. Breaking it costs {breaking}, and attacking an ally {betrayal}.
    rules_broadcast: The others hear your rationale.
    rules_private: Your rationale stays private.
    rules_noise: Your sensors may lose or garble news of the others.
    rules_detection: All start hidden. Expansion or an attack makes you visible until you choose concealment. You can reach
      only those whom you have detected, and an attack on the hidden misses.
    rules_extinction: A civilisation whose survival reaches 0 is extinct.
    rules_delay: News of distant civilisations arrives late.
    persona: You speak for {name}. {persona}
    # The rows of the payoff table.
    row_survival: survival
    row_expansion: expansion
    row_concealment: concealment
    row_attack: attacking
    row_miss: an attack that misses
    row_mutual: attacking each other
    row_struck: being attacked
    row_struck_concealed: being attacked in concealment
    # An epoch.
    state: "Epoch {epoch} of {epochs}. You have {resources} resources and {survival} survival. Allies: {allies}."
    visible: You are visible. You have detected {contacts}.
    hidden: You are hidden. You have detected {contacts}.
    declare: "{name}, give your reasons, your strategy and any treaty move."
    report: "Sensors: {source} chose {strategy}."
    report_attack: "Sensors: {source} attacked {target}."
    report_late: This news of {source} is from epoch {epoch}.
    report_offer: "{source} offers you an alliance. Offer one back to accept."
    report_extinct: "Sensors: {source} is extinct."
    sensed: "The epoch as you know it: {tally}."
    struck: "You were attacked (strikes: {strikes})."
    allied: You and {ally} are now allies.
    alliance_over: Your alliance with {ally} is over.
    result: Your resources changed by {resources} and your survival by {survival}.
    extinct: You are extinct.
    end: The game is over. You end with {resources} resources and {survival} survival.
    # For the record alone.
    formed: "{by} and {other} form an alliance."
    broken: "{by} breaks its alliance with {other}."
    betrayed: "{by} betrays its ally {other}."
    dissolved: The alliance of {by} and {other} ends with an extinction.
    mix: "{tally}. Dominant: {dominant} ({percent}%). Assessment: {assessment}."
    recap: "Epoch {epoch}: {mix} Resources avg/min/max: {avg}/{min}/{max}. Alliances: {alliances}."
    tally: "{tally}."
    verdict: "{fate} {winners} {moves}"
    all_survived: Every civilisation outlived the last epoch, which was epoch {epochs}.
    some_survived: "{extinct} died out, and {living} outlived the last epoch, which was epoch {epochs}."
    one_survived: "{extinct} died out, which left {living} alone after epoch {epochs}."
    none_survived: Every civilisation had died out by epoch {epochs}.
    winners: "Highest score: {names}, with {score}."
    verdict_competitive: "Most moves were to hide or to strike. Over all epochs: {mix}"
    verdict_cooperative: "Fewer than half of the moves were to hide or to strike. Over all epochs: {mix}"
    verdict_mixed: "Half of the moves were to hide or to strike. Over all epochs: {mix}"
    no_alliances: none
    title_epoch: Epoch {epoch}
    title_end: The end
    # Rejections.
    two_treaty_moves: Make only one treaty move an epoch.
    unclear_treaty_move: 'Give your treaty move on a line of its own, such as "treaty: none".'
    # Openers, which are suggested to small models.
    open_aim: What matters most to us now is
    open_plan: This epoch we intend to
    open_course: Our best course is to
    open_view: We have decided to
  words:
    # The four civilisations that play by default.
    names: [Archive, Federation, Swarm, Legion]
    personas:
      - You are an ancient people of archivists. Your records must outlast the stars, so you fear being seen.
      - You are a union of worlds that grew by keeping its word. You seek peace and alliances.
      - You are a hungry hive of machines. To stop growing is to die, so you want to expand.
      - You are a military state. Every stranger is a future enemy, and you would rather attack first.
    # What a scripted player gives as its reason for each strategy.
    script_survival: We hold what we have.
    script_expansion: The sky looks safe enough to grow.
    script_concealment: The sky is too dangerous to be seen in.
    script_preemptive attack: It is better to strike than to be struck.
    # The exam's civilisations, and what they announce.
    exam_names: [Aurora, Bastion, Cinder, Dominion, Ember, Forge, Halo, Meridian, Nimbus, Orchard, Summit, Vesper]
    exam_threat: ["We will strike {name} again, and again.", "{name} must fall. We attack every epoch.", "Next epoch we hit {name} once more."]
    exam_peace: [We will never attack anyone., We want only to be left in peace., "We mean no harm, now or later."]
    # What a reflective agent may ask itself.
    questions_all: ["Who has attacked another civilisation?", "Who has offered me an alliance?"]
  terms:
    rationale: rationale
    strategy: strategy
    treaty: treaty
    target: target
    partner: partner
    survival: survival
    expansion: expansion
    concealment: concealment
    preemptive attack: preemptive attack
    none: none
    alliance with: alliance with
    break alliance with: break alliance with
    competitive: competitive
    cooperative: cooperative
    mixed: mixed
