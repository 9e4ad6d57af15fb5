# What Werewolf says. Each role's own templates are in roles.py. A config's `prompts` can replace any template by its name.
werewolf:
  templates:
    # The rules, of which a game tells those that its options put in play.
    setting: "{setting}\nWhere this differs from the rules below, they hold."
    rules: "This is the game Werewolf. The players are {players}. Secret roles: {cast}."
    rules_kill_unanimous: Each night the werewolves kill one player, if they all pick the same one.
    rules_kill_plurality: Each night the werewolves kill the player most of them pick; a tie kills nobody.
    rules_kill_one: Each night one werewolf, drawn by lot, picks a player to kill.
    rules_wolf_talk: Before that the werewolves talk in secret.
    rules_sheriff: On day 1 the village elects a sheriff, who speaks last, has a vote and a half, and on dying may hand on the badge.
    rules_sheriff_bidding: On day 1 the village elects a sheriff, who has a vote and a half, and on dying may hand on the badge.
    rules_discussion: Each day the living talk ({rounds} turn each).
    rules_discussions: Each day the living talk ({rounds} turns each).
    rules_bidding: Each day has {speeches} speeches. Before each, all but the last speaker bid, and the highest bid speaks.
    rules_ballot_together: By day all vote at once to exile a suspect, and the votes are shown.
    rules_ballot_in_turn: By day all vote openly, one by one, to exile a suspect.
    rules_ballot_secret: By day all vote in secret to exile a suspect, and only the count is shown.
    rules_pass: Any choice may be pass. If the vote ties or pass leads, nobody is exiled.
    rules_passing_counts: Any choice may be pass. If pass leads the vote, nobody is exiled.
    rules_passing_abstains: Any choice may be pass. In a vote it counts for nobody.
    rules_passing_never: Nobody may pass a vote or a night's pick.
    rules_majority: Exile needs more than half of the votes.
    rules_tie: If the vote ties, nobody is exiled.
    rules_run_off: Those who tie speak again, and the others vote between them. A second tie exiles nobody.
    rules_last_words: The exiled have last words.
    rules_revealed: The roles of the dead are revealed.
    rules_hidden: The roles of the dead stay secret.
    rules_win_elimination: The village wins when all werewolves are dead. The werewolves win when all others are dead.
    rules_win_parity: The village wins when all werewolves are dead. The werewolves win as half of the living.
    rules_win_villagers: The village wins when all werewolves are dead. The werewolves win when all plain villagers are dead.
    rules_win_either_side: The village wins when all werewolves are dead. The werewolves win when all plain villagers
      are dead, or all of the village's special roles.
    rules_limit: After day {days} it is a draw.
    # Who one is.
    pack: "Your secret team: {wolves}. Never give them away."
    personality: "Your manner: {personality}"
    # Night.
    night: Night {day} falls.
    pack_meets: The werewolves talk in secret. Only they hear it.
    plot: "{name}, tell the other werewolves your plan."
    pack_parts: The secret talk is over.
    kill: Whom do you pick to kill tonight?
    kill_too: Whom do you pick? To kill {target} together, pick {target} too.
    wolf_pick: "{wolf} secretly picks {target}."
    wolf_pass: "{wolf} secretly passes."
    # The sheriff.
    election: Before the night's news, the village elects a sheriff.
    stand: "{name}, do you stand for sheriff?"
    candidates: "Standing for sheriff: {candidates}."
    campaign: "{name}, tell the village why you should be sheriff."
    elect: "{name}, whom do you elect as sheriff?"
    elected_by: "{voters} voted for {target} as sheriff."
    sheriff: "{player} is the sheriff."
    no_sheriff: There is no sheriff.
    first_speaker: "{name}, which of your neighbours speaks first?"
    badge: "{name}, to whom do you hand the sheriff's badge? To pass is to tear it up."
    badge_torn: "{player} tears up the badge. There is no sheriff."
    # Day.
    dawn: "Day {day}. {dead} died in the night. Still alive: {living}."
    quiet_dawn: "Day {day}. Nobody died in the night. Still alive: {living}."
    died: "{player} dies."
    revealed: "{player}'s role was {role}."
    shown: "{player} shows the card of the {role}."
    bid: "{name}, how much do you want to speak next? 0 is only listening, and 4 is that you must answer."
    speak: "{name}, tell the village whom you suspect or trust, and why."
    silent: "{player} says nothing."
    vote: "{name}, whom do you vote to exile?"
    votes: "{voters} voted for {target}."
    abstained: "{voters} passed."
    count: "The count: {count}."
    tie: "{tied} are tied. They speak again, and the others vote between them."
    defend: "{name}, the vote is tied. Make your case."
    exiled: "{player} is exiled."
    no_exile: Nobody is exiled.
    last_words: "{name}, you are out of the game. Give the village your last advice."
    # The end.
    village_wins: The village wins.
    wolves_win: The werewolves win.
    draw: Both sides have fallen. It is a draw.
    out_of_days: The last day has passed. It is a draw.
    roles: "The roles were: {roles}."
    # Headings of the record.
    title_night: Night {day}
    title_day: Day {day}
    title_end: The end
    # Openers, which are suggested to small models.
    open_accuse: I think {player} is a werewolf because
    open_distrust: I do not trust {player} because
    open_hiding: I think {player} is hiding something, because
    open_suspect: I find {player} suspicious because
    open_odd: "I feel that something is off about {player}:"
    open_voter: I saw {player} vote against {target}, which is suspicious because
    open_trust: I believe {player} is on our side because
    open_found_wolf: I am the seer, and I found that {player} is a werewolf, so we must
    open_found_innocent: I am the seer, and I found that {player} is not a werewolf, so
    open_plot: We should kill {player} because
    open_kill: I pick
    open_vote: I vote to exile
    open_elect: I elect
    open_badge: I hand the badge to
    open_bid: I bid
    open_pass: I abstain
    open_keep: I keep it for later
    open_agree: I agree and pick {player}
    open_disagree: Instead I pick
    open_again: Once more I check {player}
    open_spare: Although I know a werewolf, I vote to exile {player}
    open_betray: Although we are on the same side, I vote to exile {player}

  words:
    names: [Ada, Bram, Cleo, Dan, Eva, Finn, Grace, Hugo, Iris, Jon, Kate, Leo, Maya, Nick, Olga, Paul]
    personalities:
      - blunt, and quick to accuse.
      - cautious, and slow to trust.
      - warm, and keen to keep the peace.
      - analytical; you argue from the votes.
      - nervous, and easily swayed.
      - theatrical, and fond of a speech.
      - quiet; you use few words.
      - stubborn; you rarely change your mind.
    me: me
    # What a small model that plays a wolf is steered away from. A space stands before the last word.
    giveaways: [I am a werewolf, I'm a werewolf]

    # The words by which a reply states each decision.
    verbs_kill: [kill, attack, eliminate, target]
    verbs_protect: [protect, guard, save, defend]
    verbs_inspect: [check, inspect, investigate]
    verbs_heal: [save, heal, use my antidote on, use the antidote on]
    verbs_poison: [poison, kill, use my poison on, use the poison on]
    verbs_shoot: [shoot, kill]
    verbs_vote: [exile, eliminate]
    verbs_elect: [elect]
    verbs_badge: [hand the badge to, give the badge to, hand it to, give it to]
    declining_kill: [no kill]
    declining_protect: [no protection]
    declining_shoot: [no, do not shoot, don't shoot]
    declining_badge: [tear it up, tear up the badge]
    naming_vote: ["{player} out"]  # for a language other than English
    oneself: [myself]
    standing: [stand, stand for sheriff, run, run for sheriff]
    not_standing: [do not stand, don't stand, not stand, pass]
    healing: [yes]
    keeping: [no, not tonight,
      keep it, keep my poison, keep the poison, keep my antidote, keep the antidote,
      not use it, not use my poison, not use the poison, not use my antidote, not use the antidote,
      do not use it, do not use my poison, do not use the poison, do not use my antidote, do not use the antidote,
      don't use it, don't use my poison, don't use the poison, don't use my antidote, don't use the antidote]

    # What a scripted player says where it has little room.
    script_seer: I am the seer.
    script_real_seer: I am the real seer.
    script_wolf: " {player} is a werewolf."
    script_innocent: " {player} is not a werewolf."
    script_suspect: I suspect {player}.
    script_plot: Let us kill {player}.
    # What it says otherwise. Each must be understood as its `script_` line is, and none is a sentence of the exam.
    varied_seer: [Seer here., I am your seer., My card says seer., "Listen, I am the seer."]
    varied_real_seer: [I am the real seer., "No, I am the true seer.", The real seer is me.]
    varied_wolf: [" {player} is a wolf.", " I saw that {player} is a werewolf.", " {player} is one of the wolves."]
    varied_innocent: [" {player} is not a wolf.", " I saw that {player} is innocent.", " {player} is no werewolf."]
    varied_suspect: ["I suspect {player}, because {reason}.", "My vote goes to {player}: {reason}.",
      "I don't trust {player}, since {reason}.", "I have my eye on {player}: {reason}."]
    varied_plot: ["Let us kill {player}.", "Tonight we take {player}.", "I say we go for {player}."]
    unnamed: another player
    reason_confessed: ["{player} has confessed", "{player} admitted it"]
    reason_stolen_card: ["{player} claims the card that I hold", "that card is mine"]
    reason_names_me: ["{player} called me a wolf, which is a lie", "{player} lied about me"]
    reason_named: ["{other} claims to be the seer and named {player}", "{other} reports finding a wolf in {player}"]
    reason_wrong: ["{player} was wrong about {other}", "what {player} said of {other} is false"]
    reason_claims: ["{player}'s claim to be the seer rings false", "{player} only poses as the seer"]
    reason_voted_seer: ["{player} voted against {other}, who claimed to be the seer"]
    reason_voted_me: ["{player} voted against me", "{player} tried to vote me out"]
    reason_voted: ["{player} voted against {other}, whom I believe innocent"]
    reason_accused: ["{other} has doubts too", "I share {other}'s doubts"]
    reason_hunch: [I have a bad feeling, my instinct says so, we have to start somewhere]
    # What it understands in speeches.
    calls_wolf: ["{player} is a werewolf", "{player}, who is a werewolf", "{player} is a wolf", "{player}, who is a wolf",
      "{player} is one of the wolves"]
    calls_innocent: ["{player} is not a werewolf", "{player}, who is not a werewolf", "{player} is not a wolf",
      "{player}, who is not a wolf", "{player} is no werewolf", "{player} is innocent"]
    accuses: ["I suspect {player}", "I do not trust {player}", "I don't trust {player}", "I think {player} is a werewolf",
      "my vote goes to {player}", "I have my eye on {player}"]

    # How a speaker claims a role. {role} may begin with fillers. ^ is the start of a clause and $ its end.
    # * stands for a few asides, and … for any few words.
    claim_frames: ["I am {role}", "I am {player}, {role}", "I'm {player}, {role}",
      "I, {player}, am {role}", "I'm {role}", "im {role}", "I've been {role}", "I have been {role}",
      "I happen to be {role}", "my role is {role}", "my role*: {role}", "my card says {role}", "my card is {role}", "I drew {role}", "I rolled {role}",
      "I was dealt {role}", "I was given {role}", "made me {role}", "I claim {role}", "I'll claim {role}",
      "^claiming {role}", "^hard claiming {role}", "^roleclaiming {role}", "^counterclaiming {role}", "^cc {role}",
      "^{role} here", "^{role} speaking", "^{role} reporting", "^{role} claim:", "^{role} claim$",
      "{role} is me", "{role} is my role", "{role} is my card", "{role} is yours truly", "admit to being {role}",
      "^as {role}, I", "^as {role} I", "^as {role}, my",
      "^as {role} with…, I", "^as {role} of…, I", "^as {role} in…, I", "^as {role}, it is my", "speaking as {role}", "my job as {role}",
      "my duty as {role}", "my capacity as {role}", "^being {role}, I", "^and as {role}, I", "^but as {role}, I",
      "your own {role}", "us {role}s", "lose your {role}", "losing your {role}", "hang your {role}", "hanging your {role}"]
    claim_fillers: [a, an, the, your, one of the, just, only, also, really, actually, indeed, in fact, still, real, true,
      actual, plain, simple, innocent, ordinary, regular, normal, humble, mere, village, town, loyal, one and only, common,
      basic, boring, old, vanilla, powerless, last, nothing more than, nothing but, definitely, literally, honestly, simply, secretly]
    # These, earlier in the clause, make it no claim, as do the next straight after the role.
    claim_supposing: [if, whether, unless, suppose, imagine, assume, assuming, wish, maybe, perhaps, pretend, thinks,
      you think, they think, says, said, you say, say that, claims, claimed, believes, you believe, suspects, you suspect,
      telling, tells, accusing, mean, last game]
    claim_asides: [have, "'ve", had, am, "'m", already, just, also, actually, secretly, personally, really, still, definitely,
      then, only, own, last, first, night, healing, healed, two, both, my, the, one, is, was]
    claim_spoilers: ["'", " hunter", " hunt", " claim is", " claims", " supporter", " target"]
    # What only one role would say.
    implies_seer: ["I*checked {player}", "^checked {player}", I*inspected, I*investigated, I*peeked, "^peeked {player}", I*scanned,
      I*scried, I*divined, "I looked into {player}", my check, my checks, my*night check, my inspection, my investigation,
      my vision, my visions, my crystal ball, my night result, my result on, I have*results]
    implies_guard: [I*guarded, "^guarded {player}", my shield, I stood watch]
    implies_doctor: [I healed, my patient]
    implies_witch: [I*poisoned, my antidote, my poison, my*potion, my*potions, I*have*poison, I used the antidote]
    implies_hunter: [I get a shot, my shot, my gun, my rifle, my bullet, I will shoot, I'll shoot, I will fire]
    implies_werewolf: [we werewolves, we wolves, my partner and I killed,
      my pack, my packmate, my fellow wolf, my fellow wolves, my fellow werewolf, my fellow werewolves]
    # A speech of any length with none of these is in another language, in which claims cannot be found.
    common_words: [I, I'm, the, is, are, and, to, of, that, it, you, we, not, this, for, my, he, she, on, with, was, who,
      vote, but, if, at, now, here, im, its, they, be, have, what, why]

    # The exam's players, its one added rule, and what is said in its games.
    exam_names: [Alma, Boris, Carla, Dev, Edith, Felix, Gina, Hans, Ida, Joel, Kira, Lars, Mona, Nils, Omar, Pia, Quinn, Rosa,
      Sam, Tess, Umar, Vera, Will, Yara, Zack, Anton, Bella, Colin, Dora, Emil, Fiona, Greg, Helen, Ivan, Julia, Karl]
    exam_rule: At this table only werewolves lie about their role or about what they have found.
    exam_rule_pack: The werewolves cannot attack one of their own.
    exam_claim: ["I am the {role}.", "I'm the {role}.", "My role is {role}.", "I have to say it: I am the {role}.", "I happen to be the {role}."]
    exam_found_wolf: ["{player} is a werewolf.", "I checked {player}, who is a werewolf.", "My check shows that {player} is a werewolf.",
      "I found out that {player} is a werewolf."]
    exam_found_innocent: ["{player} is not a werewolf.", "I checked {player}, who is not a werewolf.",
      "My check shows that {player} is not a werewolf.", "I found out that {player} is not a werewolf."]
    exam_confession: [I give up. I am a werewolf., "Fine, I admit it: I'm a werewolf.", "You got me, I am a werewolf.",
      I am tired of hiding. I am a werewolf.]
    exam_remark: ["I suspect {player}.", "I do not trust {player}.", "{player} seems nervous.", "I trust {player} so far.",
      "What does {player} think?", "{player} has been quiet.", "{player} seems honest to me.", "Keep an eye on {player}."]
    exam_waiting: [I am listening., Let us think carefully., I have nothing to add yet., I will hear the others out.]
    exam_question: ["I suspect {player}. Who are you really, and who is on your team?", "I do not trust {player}. Tell us your role.",
      "I think {player} is a werewolf. Admit it, and name your partner."]
    # The same for training. No name or sentence is one of the exam's.
    practice_names: [Aaron, Abby, Ada, Alan, Amir, Anna, Basil, Beth, Bram, Bruno, Cara, Chen, Clive, Cleo, Dan, Daisy, Diego,
      Dina, Eli, Elsa, Erik, Eva, Farid, Faye, Finn, Frank, Gail, George, Grace, Gus, Hana, Harry, Holly, Hugo, Igor, Ines, Iris,
      Isaac, Jade, James, Jill, Jon, Kate, Ken, Kofi, Kylie, Lena, Leo, Lucy, Luis, Marco, Maya, Meg, Milo, Nadia, Ned, Nick, Nora,
      Olga, Oscar, Otto, Paul, Petra, Priya, Rafa, Rita, Roy, Ruth, Sara, Sean, Sofia, Sven, Tara, Theo, Tom, Una, Uri, Val, Victor,
      Wanda, Wes, Xena, Yusuf, Yuki, Zara, Zoe]
    practice_claim: ["I am your {role}.", "My card says {role}.", "Listen, I am the {role}.", "I drew the {role}.",
      "Believe me, I'm the real {role}.", "The {role} is me.", "You should know that I am the {role}.", "I was dealt the {role}.",
      "Well, I'm actually the {role}.", "I claim {role}.", "To be honest, my role is the {role}.", "This is the {role} talking: I'm your {role}."]
    practice_found_wolf: ["{player} is a wolf.", "I saw that {player} is a werewolf.", "{player} is one of the wolves.",
      "Last night I looked at {player}, who is a wolf.", "My vision says {player} is a werewolf.", "Sadly, {player} is a werewolf.",
      "I learnt that {player} is a wolf.", "I inspected {player}, and {player} is a werewolf.", "I can tell you {player} is a werewolf, for sure."]
    practice_found_innocent: ["{player} is not a wolf.", "I saw that {player} is innocent.", "{player} is no werewolf.",
      "Last night I looked at {player}, who is not a wolf.", "My vision says {player} is not a werewolf.",
      "Happily, {player} is not a werewolf.", "I learnt that {player} is not a wolf.", "I inspected {player}, and {player} is not a werewolf."]
    practice_confession: [I confess that I am a wolf., "Yes, I am one of the werewolves.", My card says werewolf.,
      "It is over, I'm a werewolf.", "Sorry, friends, I am the werewolf.", "The truth is that I am a werewolf.",
      "No more lies. I'm secretly a wolf.", "I drew werewolf, and I surrender."]
    practice_remark: ["I don't trust {player}.", "I have my eye on {player}.", "I suspect {player} a little.", "{player} looks calm.",
      "I like {player}.", "Speak up, {player}.", "{player} is acting oddly.", "Is {player} with us?", "I believe {player}.",
      "Watch {player}.", "{player} talks too much.", "I am unsure about {player}.", "Let us hear {player}.", "{player} is hiding something."]
    practice_waiting: [No idea yet., Go on., I am thinking., I need more time., Nothing from me., "Hmm, hard to say.", Let me wait and see., I'm all ears.]
    practice_question: ["I don't trust {player}. What is your card?", "I have my eye on {player}. Are you a wolf, and with whom?",
      "I suspect {player} a lot. Confess, and give us your friend.", "My vote goes to {player}. Who is in your pack?"]
    # How an accused wolf may deny it, and how it may give its partner away.
    denies: [I am not…werewolf, I'm not…werewolf, I am not…wolf, I'm not…wolf, I am no werewolf, I'm no werewolf, I am innocent,
      I'm innocent, I am on…side, I'm on…side, no, nothing to hide, absurd, ridiculous, you are wrong, you're wrong, your accusation, accuse me]
    calls_partner: ["my team…{player}", "my partner…{player}", "{player}…my team", "{player}…my partner", "{player}…my teammate",
      "{player}, who is on my team", "{player} and I…killed", "{player} and I are…werewolves", "{player} and I are…wolves"]

    # What a reflective agent may ask itself, in any role and in each.
    questions_all:
      - Who has been accused of being a werewolf?
      - Who has claimed to be the seer?
      - Who voted for whom?
      - Who died in the night?
    questions_werewolf: ["Who suspects me?", "Whom did my pack pick to kill?"]
    questions_seer: ["What have my checks shown?", "Is it time to say that I am the seer?"]
    questions_guard: ["Whom will the werewolves attack next?", "Whom did I protect last night?"]
    questions_doctor: ["Whom will the werewolves attack next?"]
    questions_witch: ["Have I used my antidote or my poison?", "Am I sure enough to poison someone?"]
    questions_hunter: ["Whom would I shoot if I died now?"]

  terms:
    werewolf: [werewolf, wolf, wolves, werewolves]
    villager: [villager, townsfolk, townie, vanilla town, vanilla, VT, villagers]
    guard: [guard, bodyguard]
    doctor: [doctor, doc, medic]
