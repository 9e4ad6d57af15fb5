format: 1
name: ecolang
rule: Only need the most useful words. No extra phrases.
made:
  vocabulary:
    corpus:
    - pheme5_texts.tsv
    settings:
      ratio: 0.6
      merge: 0.8
      frequency_weight: 1
      length_weight: 1
      min_count: 1
      exclude: obscenities-and-slurs.txt
      column: null
      tokenizer: HuggingFaceTB/SmolLM2-1.7B-Instruct
      embedder: sentence-transformers/all-MiniLM-L6-v2
    corpus_words: 1144828
    distinct_words: 40761
    english_words: 21059
    clusters: 12106
    words: 15052
    tokens: 26016
    token_share: 0.5293
    coverage: 0.8901
    dropped_for:
      sydney: melbourne
      hostages: hostage
      cops: police
      terrorism: terrorist
      sorry: bad
      guys: guy
      fact: facts
      hear: heard
      days: years
      shots: shooting
      violent: violence
      calling: call
  evolution:
    game: persona_chat
    options:
      data: Synthetic-Persona-Chat_valid.csv
      rounds: 1
    model: local:HuggingFaceTB/SmolLM2-1.7B-Instruct
    mutator: local:HuggingFaceTB/SmolLM2-1.7B-Instruct
    judge: null
    scorer: local:HuggingFaceTB/SmolLM2-135M-Instruct
    embedder: sentence-transformers/all-MiniLM-L6-v2
    generations: 5
    survivors: 5
    scenarios: 3
    trajectories: 10
    held_out:
      scenarios: 15
      confirmed: true
      fitness_gain:
        mean: 0.194
        low: 0.118
        high: 0.27
      winner:
        fitness: 0.503
        alignment: 2.268
        expressiveness: 3.462
        tokens: 123.8
        structural_drift: 3.125
        semantic_drift: 0.683
        alignment_sd: 0.292
        expressiveness_sd: 0.341
      no_rule:
        fitness: 0.309
        alignment: 2.311
        expressiveness: 3.65
        tokens: 210.8
        structural_drift: 2.903
        semantic_drift: 0.672
        alignment_sd: 0.338
        expressiveness_sd: 0.207
    weights:
      alignment: 1
      length: 0.6
      expressiveness: 0.6
    seed: 0
    temperature: 1.0
    max_tokens: 128
    lead: false
    rule: Only need the most useful words. No extra phrases.
    curve:
    - fitness: 0.461
      alignment: 2.284
      expressiveness: 3.609
      tokens: 162.033
      structural_drift: 2.924
      semantic_drift: 0.679
      alignment_sd: 0.402
      expressiveness_sd: 0.282
      best_fitness: 0.63
      best_rule: Keep every message short.
    - fitness: 0.525
      alignment: 2.39
      expressiveness: 3.796
      tokens: 158.467
      structural_drift: 2.598
      semantic_drift: 0.652
      alignment_sd: 0.373
      expressiveness_sd: 0.198
      best_fitness: 0.684
      best_rule: Give only the gist, in a few words.
    - fitness: 0.532
      alignment: 2.331
      expressiveness: 3.692
      tokens: 142.467
      structural_drift: 2.681
      semantic_drift: 0.667
      alignment_sd: 0.446
      expressiveness_sd: 0.275
      best_fitness: 0.679
      best_rule: Make it super simple and to the point without any unnecessary words.
    - fitness: 0.582
      alignment: 2.608
      expressiveness: 3.683
      tokens: 140.167
      structural_drift: 2.797
      semantic_drift: 0.598
      alignment_sd: 0.363
      expressiveness_sd: 0.303
      best_fitness: 0.744
      best_rule: Say only what is needed, no unnecessary words.
    - fitness: 0.514
      alignment: 2.526
      expressiveness: 3.681
      tokens: 167.967
      structural_drift: 2.773
      semantic_drift: 0.619
      alignment_sd: 0.36
      expressiveness_sd: 0.292
      best_fitness: 0.709
      best_rule: Only need the most useful words. No extra phrases.
    ancestry:
      Only need the most useful words. No extra phrases.:
        generation: 5
        parents:
        - Say only what is needed, no unnecessary words.
        - Say only what is needed, no unnecessary words.
        crossover: Say only what is needed, no unnecessary words.
      Say only what is needed, no unnecessary words.:
        generation: 4
        parents:
        - Make it super simple and to the point without any unnecessary words.
        - Keep every message short.
        crossover: Make it super simple and to the point - no unnecessary words.
      Make it super simple and to the point without any unnecessary words.:
        generation: 3
        parents:
        - Drop euphemisms and reword easily. Drop superfluous vocabulary. Remove repetition, and don't eliminate
          crucial terms.
        - Go straight to your point.
        crossover: If possible, keep it straightforward by dropping unnecessary terms and going straight to your
          point.
      Drop euphemisms and reword easily. Drop superfluous vocabulary. Remove repetition, and don't eliminate crucial terms.:
        generation: 2
        parents:
        - Cut words like 'very' and 'really' that add nothing.
        - Never repeat yourself, and cut all filler.
        crossover: Cut words like 'very' and 'really', and finally, never repeat yourself or cut any other filler.
words: |
  a aare aaron aas aback abandon abandoned abandoning abatement abattoirs abbot abc abdomen abductions abeam
  aberration abets abetting abhor abhorrent abide abiding ability abject able abnormal aboard abolish abolished
  abominable abomination aboriginal aboriginals aborted abortion abound about above abraham abridged abroad
  abrogated abrogation abruptly abs absence absentee absolute absolutely absolution absolutism absorb absorbed
  abstain abstained abstract abstraction absurd absurdity abuja abundance abundant abuse abused abuses abusing
  abusive abut aby abysmal academia academic academy acc accelerating accent accept acceptability acceptable
  acceptance accepted access accessibility accessible accessory accident accidental accidentally accommodate
  accommodation accompany accomplice accomplish accomplished accomplishing accord accordance according
  accordingly accosts account accountable accounting accounts accuracies accuracy accurate accurately accursed
  accusation accuse accused accusers accusing acerbate aches achieve achieved achievement achievements achieving
  achilles acid acing acknowledge acknowledged acknowledging acoustic acquaint acquaintance acquainted
  acquiescence acquire acquittal acre across act actes actin acting actionable actions activated active actively
  activist activists activity actors actress acts actual actuality actually acumen acutely ada adam adams adapt
  adaptation adapts add addict addiction addictive adding addition addle addled address addressed addressing
  adelaide adept adequately adhere adherence adherent adherents adhering adieu adjacent adjective adjunct adjust
  adjusts administer administration administrative admirable admire admiring admissible admission admit admitted
  admittedly admitting admonition ado adopt adopted adorable adore adrenaline adrian ads adulation adult
  adulterers adultery adulthood adults advance advanced advancement advances advancing advantage adventure
  adventurous adversity advert advertise advertised advertisement advertising adverts advice advisable adviser
  advises advising advisory advocacy advocate advocating aerial aesop afar affair affairs affect affected
  affection affects affiliate affiliated affiliating affiliation affinity affirm affirmation affirmative
  afflicted affliction afford affordable afforded affords afghan afghani afghanistan afire afl afp afraid afresh
  africa african afro aft after afterlife aftermath afternoon afterwards again against agar age agencies agency
  agenda agent ages agglomeration aggrandising aggravate aggravating aggregated aggregator aggression aggressive
  aggressively aggressor aggrieved agha aghast aging agitate agitated agitation agitators agnostic ago agonize
  agora agra agree agreed agreeing agreement agricultural aguas ahead ahem ahimsa ahistorical aid aide aided
  aiding aids ailes ails aim aimed aiming aims air airborne airbus aircraft airdrops aired airfare airfield
  airforce airing airline airliner airlines airplane airport airports airspace aisle aix akan akin akka aks aku
  alabama aladdin alarm alarmed alarming alarmist alas alaska albania albanian albert albigensian album
  albuquerque alcohol alcoholic alderman ale alert alerted alexander algebra algeria algerian algonquin
  algorithm alhambra ali alias alienated alienation aliens aligned aligning alike alive alkali all allah
  allegation allegations alleged allegedly allegiance allen aller alliance allies alliteration allocated allot
  allover allow allowance allowed allowing allude alluded alludes allure allusion ally almost aloft aloha alone
  along alongside aloofness aloud alp alpha alphabet alpine alps already alright als also alt alter altercation
  altered alternate alternative although altimeter altitude alto alum aluminium always am amateur amazed amazes
  amazing amazon ambassador ambiance ambiguous ambition ambivalent ambos ambulance ambulances ambush ambushed
  amd amelia amen amend amendment america american americana americanism americanize amid amigo amir amish
  ammunition amnesia amnesty amok among amongst amor amorality amorous amos amount amour amp ample amplified
  amplifying amsterdam amuse amusing an ana anachronistic anaheim analgesic analogous analogy analysis analyst
  analyze analyzed analyzing anarchist anarchy anas anathema anatomy ancestor ancestors anchor anchors ancient
  and andalusia anderson andrew android anecdotal anesthesia aneurism ang angel angelic anger angers angle
  anglican angling angrily angry angst anguish angus ani animal animalization animals animists animosity ankle
  anna anne annex annihilate anniversary announce announced announcement announcer announces annoy annoyed
  annoying annoys annual annually ano anointed anomalous anomaly anon anonymity anonymous another ans answer
  answerable ant antagonising antagonism antagonist antagonize ante antenna anthem anthony anti antibiotics
  antichrist anticipated anticipating anticipation antidote antimony antique antisemitism antisocial antitank
  antithesis ants anubis anus anxiety anxious anxiously any anybody anymore anyone anything anyway anyways
  anywhere anzac apaches apart apartheid apartment apathetic apathy apcs apes aphasia apocalyptic apocryphal
  apologetic apologies apologise apologist apologists apologize apologized apology apostasy apostates apostle
  apostrophe appaled appalling appallingly apparatus apparent apparently appeal appealing appeals appear
  appearance appeared appease appeasement appeasers appeasing appendage appendix applaud applauded applause
  apple apples applicant application applied applies apply appoint appointed appointment appreciate appreciated
  appreciating appreciation apprehend apprehended apprehensive approach approaching approbation appropriate
  appropriated approval approve approved approving approximate april apron apropos apt aptly ara arab arabia
  arabic arabs arbiter arbitrary arc arca archaeologic archaic archangel archbishop archetypal architectural
  archives ardent are area areal arena ares argent argentina arguably argue argument argumentative argyll aria
  arise arisen arises arising aristophanes arithmetic arizona arkansas arlington arm armageddon armchair armed
  armenia armenians armor armored armour armpits arms army arnold around arranged array arrest arrested
  arresting arrests arrivals arrive arrived arriver arriving arrogant arrows arsenal arson arsonists art
  arteries arthur article articulate articulating artifact artificial artillery artist artists arts artwork
  aryan as asap ascension ascertain ascribe ascribed ashamed ashes ashkenazi ashrams ashtray asia asian asians
  aside asinine asio ask askew asking asl asleep aspect asphalt asphyxiation aspire assailant assailants assam
  assassin assassinated assassination assassins assault assaults assemble assembly assert asserted asserting
  assess assessment assets assign assigned assignment assimilate assimilation assist assistance assistant
  assists associate associated associating association assume assuming assumption assumptions assurance assure
  assured assuring assyrian astonished astonishing astounding astounds astray astrology astronaut astronauts
  astronomy astute asylum asymmetric at ate atheism atheist atheists athenians athlete athletic atlanta atlantic
  atm atmosphere atom atomic atomised atop atrocious atrocities atrocity atrophy attach attached attachments
  attack attacked attackers attacking attacks attains attempt attempted attempts attend attendant attended
  attending attends attention attentive attest attic attire attitude attract attracting attraction attractive
  attribute attributed attributing attribution auburn auction audacity audible audience audio audition aug auld
  aunt auntie aura aurora aus auschwitz austin australasia australia australian australians austria austrian
  authentic authentication author authored authoritarianism authorities authority authorized autistic auto
  autocracies autocratic autoerotic autograph automated automatic automatically autonomous autopilot autopsy
  avail availability available avatar avenge avenged avenging avenue average aversion aviation avicenna avo
  avoid avoidance avoiding avons await awake awakened award awarded aware awareness awash away awe awesome awful
  awfulness awhile awkward awl awol axe axes ayah ayatollah azalea baa baba babble babies baboon babu baby
  babylon bachelorette back backbone backdated backdrop backed backfire backfired backfiring background backing
  backlash backpack backpedal backside backtracking backtracks backup backward backwoods backyard bacon bad
  baddie bader badge badger badly baffled baffling bag bagdad baghdad bags baguettes bahai bahamas bahrain bail
  bait baiting baked baker bakery balaclava balanced balcony bald bale bali balk ball ballistics balloons ballot
  balls balm baloney bam bamboozled ban banana band bandana bandanna banded bandied bandits bandolier bands
  bandwagon bandwidth bane bang bangers banging bangla bangladesh bangladeshi banjos bank bankable bankers
  bankrolled bankrupt banks banned banner banning bans banter baptist bar barb barbarians barbaric barbarism
  barbary barbecue barber barbershop barcelona bare barefoot bargaining barge baring bark barking barn barrack
  barred barrel barricade barricaded barrier barring barrio bart baruch bas base baseball based basel baseless
  basement bases bash bashing basic basically basing basis basket basketball basque bass bastardization baste
  bastille bastion bat batch bate bath bathroom batman batons bats battalion batter battered battery battle
  battlefield battler battles bay bayonet bayonne bazaar bds be beach beachfront beacon beads beaming beams bean
  beans bear beard bearded bearing bears beast beat beaten beating beatrice beats beau beautiful beautifully
  beauty beaver because become becomes bed bedding bedlam bedouin bedrock bedroom beef beehive been beep beer
  bees beethoven befit befitting before befriend beg begetting begged begging begin beginning begotten begs
  behalf behave behaving behavior behaviors behaviour behaviours behead beheaded beheading beheadings behemoth
  behest behind behinds behold beholden beholder behoove behring beige beignets beijing being beings bel
  belarusians belatedly belgian belgium belieed beliefs believe believed believers believing belittle belittling
  bell bellied belligerent bellow bells belly belong belongs beloved below belt belting ben bench benchmark bend
  beneath benefactor beneficial beneficiaries benefit benefited benefiting benefits benevolent bengal benghazi
  benign benjamin benny bent bequeath berate berbers bereaved bereft berlin berliner bernard berne bernstein
  berry berserk bes beside besides besieged besieging besotted best bestes bet beta beth betray betrayal
  betrayed betraying better betterment betters betting between betwixt beware bewilder bewildered bewilderment
  bey beyond bhakti bias biased bib bible biblical biceps bickering bicycles bid bidder bidding biff biffing big
  bigfoot bigger biggest bigotry bigots bihar bike bikers bikes bikinis bile bill billed billion billionaire
  billy bimbo bin binary binder binds bingo biographer biography biological bionic bipartisan bipolar biracial
  bird birmingham birthday birthplace birthright biryani bis bishop bit bite biter bites bitter biz black
  blackburn blackened blacking blacklist blackmail blackness blackout blacks blackwater blah blair blame blamed
  blaming blanc blank blanket blanks blares blaring blaspheme blasphemer blasphemers blaspheming blasphemous
  blasphemy blast blasts blatant blatantly blaze blazing bleach bleak bleating bleed bleeding blend blended
  blends bless blessed blessing bleu blew blight blind blinded blinders blindfolded blindly blindness bling
  blink blinked blinker blip bliss blithering blizzard bloated bloc block blockade blockaded blockading blocked
  blockhead blocking blog blogger bloke blond blonde blood bloodbath blooded bloodiest bloodless bloodlust
  bloodshed bloodsucking bloodthirsty bloody bloom blot blow blowback blower blowhard blowing blowout blubbering
  blue blueprint blues bluff bluffing blunder blunt bluntly blur blurred blurring blurry blurs blushes bluster
  boar board boarders boarding boast boat bob bobby bod bodily body bodyguard boggles boggling bogus boil
  boilerplate boiling boise bola bold bole bollywood bolo bolsheviks bolster bolt bolted bomb bombard
  bombardment bombed bombers bombing bombs bombshell bond bonded bone boners bones bonfire bong bonkers bonus
  boo booger boogeyman boogeymen boogie book booker bookies boom boomerangs boost boosting boot booted booth
  bootleg boots booty booze border bordering borderline bore bored boredom boring born borne borough borrow
  borrowed bosnia bosom boson boss boston botch botched both bother bothered bothering botox bots bottle bottled
  bottom bought bounced bound boundaries bounds bounty bourbon bourgeoisie bout boutique bovine bow bowels
  bowing bowl bowled bowling box boxcars boxers boxes boy boycott boycotting boyfriend bozo bozos bra brace
  brackets brad bradford bragging brahmanism braids brain brainless brainstorm brainwash brainwashed
  brainwashing brainwaves brainy brakes branch brand branded brandenburg brandish brass brat brave bravely
  bravery bravest bravo brazen brazil brazilian breach bread break breakdown breaker breakfast breaking bream
  breastfeeding breath breathe breathed breathing breathless breathtaking breech breed breeds breezy bremen
  brethren breve brevity brewery brewing bribe bribery bribing brick bride bridesmaids bridge bridle brief
  briefcase briefing briefly briefs brigade bright brighter brill brilliance brilliant brilliantly bring brink
  brit britain britches british britons brits broad broadband broadcast broadcaster broadcasting broadcasts
  broader broadly brochures broke broken brokenhearted broncos bronx bronze brooke brooklyn brooks brothels
  brotherhood brothers brought brown browne brownie browns brownshirts brows browse browser bruce bruins bruised
  bruit brunch bruno brunt brush brushed brushing brussels brutal brutalise brutality brutalized brutalizing
  brutally brute bryan bubble bubbles buchanan buck bucket buckles bucks bud buddha buddhist buddies budding
  buddy budge budget budgets buff buffalo buffer buffoon bug bugged bugs build building buildings built bulk
  bull bulldoze bulldozed bulldozer bulletin bulletproof bullets bullhorn bullish bullocks bulls bully bullying
  bum bumble bummer bump bumper bunch bungle bungling bunker bunkum bunny burden burdened burger burgers
  burglarized burglary buried buries burka burkas burke burma burn burned burning burns burping burst bursts
  bury bus buses bush bushes busier business businesses businessman bust bustards buster bustling busy but butch
  butcher butchering butchers butchery butt butter buttercup butterfingers button butts buy buying buzz buzzing
  by bypassing byproducts byrd bystanders cab cabin cabinet cable cabs cacophony cactus cadets caelum caesar
  cafe cafeteria caffeine caffs cage cagoules cairo cake calculate calculated calendar calgary cali caliber
  calibre california californian caliph caliphate call called caller calles calligraphy callous callow calm
  calmed calmer calming calmly calmness cam cambia cambodia cambridge camden camel camelot camera cameraman
  cameras cameroon camion camouflage camouflaging camp campaign campaigning camps campus camus can canada
  canadian canal canard canberra cancel cancellation cancelled cancer cancerous cancers candidates candle
  candles candy canfield canine canister cannibalism cannister cannon cannot canny canoe cant canto cantor
  canuck cap capability capable capacity cape caper capita capital capitalise capitalism capitalist capitalize
  capitol capitulate capitulating capitulation capone capricious capsicum capsize capsule captain caption
  captions captive captives captors capture captured captures car carat caravan carbine card cardboard cardiac
  cardinal care career careerist careful careless cares caretaker carful cargo caricatures caricaturing caries
  caring carjacking carked carlos carlyle carol caroline carpenter carpet carriage carriers carrot carry
  carrying cars carson cart cartel carter carton cartoon cartoonists cartoons cartridge carve cas cascade case
  cash cashier casket cassandra cast caste casting castle castrate castro casual casually casualties casualty
  cat catalan catalogue catalonia catalyst catastrophic catch catcher catchy categorical categorically
  categorize category catered catering catherine catholic catholics cation cats cattle caucasian caucus caught
  cauldron causal causality causation cause caused causes causing caustic caution cautionary cautious cavalier
  cavalry cave caveat caved caves caving cbc cdc cds cease ceased ceasing ceded cedes ceding ceiling celebrate
  celebrated celebrating celebrity celibate cell cells celtic cement cenotaph censor censoring censorship
  censured census cent center centered centerpiece centimetres central centralized centre centric centrism
  centrist century ceo cerebral ceremonial ceremonious ceremony certain certainly certainty certificate
  certified ces cest chabad chad chain chair chaired chairs chalk challah challenge challenged challenging
  chamber chambered chamberlain chambers champ champagne champion championing championship chance chancellor
  change changed changer changes channel chant chanting chanukah chaos chap chapeau chaplains chapter character
  characterised characteristics characterization characterless charade charge charged charisma charismatic
  charitable charity charlatan charles charm charmer charming chars chart charter chase chased chasing chastened
  chastising chat chateau chattanooga chatter chauvinists cheap cheapen cheaper cheat cheating chechen chechens
  check checker checkered checking checkmate checkout checkpoint checks cheek cheer cheered cheering cheerleader
  cheerleading cheese cheeseburger cheesing cheesy chef chemical chemistry cherish cherished cherokee cherry
  chess chest chester chevy chew cheyenne chi chicago chicane chick chicken chickenshit chico chief chiefs
  childhood childish children chile chill chilling chime chimney chin china chinese chipmunks chipotle chips
  chirping chivalry choc chock chocolate choice choices choir choke chokehold choking chomping chomsky choose
  choosy chop chopped chopping chops chord chorus chose chosen chowder christ christen christens christian
  christians christie christmas christopher christs chrome chromosome chronicle chronological chubby chuck
  chuckle chump church churchill churn churning chutzpah cia cid cigar cigarette cigarettes cigarillos cigars
  cincinnati cinderella cinematic cio circle circles circuit circular circulating circulation circumcised
  circumstances circumvent circumvented circus cis cite cited cities citing citizens citizenship citrine city
  citywide civic civil civilians civilisation civilization civilized civilly claim claims clam clammed clamoring
  clan clap claptrap claque clarence claret clarification clarified clarifies clarify clarity clark clash
  clashes clasping class classic classical classified classify classless classmate classmates classrooms classy
  clause claustrophobic clay clean cleaned cleaner cleaning cleanse cleansing cleanup clear clearance cleared
  clearing clearly cleat cleavage clegg clement clergy cleric clerical clerk clever cliched cliches click
  clicking cliff cliffs climate climax climb climbed clinches cling clinging clinically clinics clinton clip
  clips clique cloak clock clockwork clogged clone clorox close closed closely closer closet closing closure
  clot cloth clothes cloud clouds cloudy clout clover clown cls club clubbed clubbing clue clues clumps clumsy
  cluster clutch clyde cms coach coalesced coalition coals coast coaster coat coattails coaxing cobblers cobra
  cocaine cocked cockpit cockroach cockroaches cocksure cocktails cocky coco cocoa coconut cod coddle coddling
  code codified cody coexist coexistence coffee coffin cogent cognitive cogs coherent cohesion coil coin
  coincide coincided coincidence coincidentally coins coke cola cold coldly cole collaborated collaborating
  collaborator collage collapse collapsed collar collateral colleagues collect collection collections collective
  collectively collectivism collectivist colleen college collegians collide colloquialism colombia colonel
  colonial colonialism colonic colonization colonize colonized colony color colorado colored colors colour
  colours columbine columbus column columnist coma comb combat combating combatted combination combine combined
  combining combo come comeback comedian comedy comeing comeuppance comfort comfortable comfortably comforted
  comforting comic comical coming comma command commanded commander commandment commandos commemorates commend
  commended comment commentary commentator commentators comments commercial commercialised commission
  commissioner commit commitment commitments commits committed committee commodity common commonality commoners
  commonplace commons commonwealth communal communicate communicating communication communications communism
  communist communists community commuted commuters comp compact companies companions company comparable
  comparably compare compared comparing comparison compartment compartmentalize compass compassion compatible
  compel compelled compelling compensating compensation compete competence competent competing competition
  competitions compilation compile complacency complacently complain complained complaining complaint complement
  complete completed completely completion complex compliance compliant complicated complications complicity
  complies compliment complimenting complot comply component comportment compose composed composite composition
  compound compounds comprehend comprehensible comprehension comprehensively comprise comprised compromise
  compromised compromising compton computer computers comrades con conceal concealed concede conceited conceive
  conceived concentrate concentrated concentration concept conception concepts concern concerned concert
  concerted concerts concession concessions conciliation concise concludes conclusion conclusions conclusive
  concoct concording concourse concrete concur concussed concussion condemn condemnation condemned condemning
  condensed condescending condition conditional conditioning condolences condoms condone condoned condoning
  condor conduct conducted conducting cone confected confederate confederation confer conference confess
  confessed confession confidence confident confidently confined confirm confirmation confirmed confirming
  confirms confiscate confiscated confiscation conflate conflated conflating conflict conflicting conflicts
  conform conformity confront confrontation confronts confused confusing confusion congenital congestion congo
  congratulate congratulation congratulations congregants congregate congregation congress congressional
  congruent conjecture conjures conn connect connected connection connections conned connoisseurs connors
  connotation conquer conquered conquering conquest conscience conscious consciously conscripted consecutive
  consensus consent consequences conservatism conservative conserved consider considerable considerably
  considerate consideration considered considering considers consigned consistent consistently console
  consolidated consolidation consoling consort consortium conspicuous conspiracies conspiracy constant
  constantly constipated constituency constitutes constitution constitutional constrained construct constructive
  construe construed consul consulate consult consultant consulted consulting consumers consuming consumption
  contact contacted contagious contain contained container containment contains contaminate contemplate
  contemporary contempt contemptible content contention contentious contents contest contested context
  contextual continent contingent continua continual continually continuation continue continued continues
  continuing continuous continuously continuum contra contraband contract contracted contractors contracts
  contradict contradictions contradictory contradicts contrarian contrary contrast contrasting contribute
  contributed contributing contribution contributions contributors contrived control controlled controls
  controversial controversy convenes convenience convenient convention converge conversation conversations
  converse conversely conversion convert converted converts convey conveyed convict convicted conviction
  convince convinced convoluted convoy cook cooked cooker cookies cooking cooler cooper cooperating cooperation
  coordinated coordinating coordination cop cope copied copies copilot copped copper copping coptic copy copying
  copyright copyrighted cordial cordon core coreligionists corn corned corner cornered cornerstone cornish
  coroner corporal corporate corporations corporatists corps corpse corpus corralled correct correcting
  correction corrections corrective correctly correctness correlate correlation correspond correspondent
  corresponding corrida corridor corrie corroborate corroborated corrosive corrupt corrupted corruption cos
  cosmic cossacks cost costa costing costumes cosy cot cotton couch cough could coulter council counsel
  counseling counselors count countdown counted counter counteract counterfeited counterintelligence counterpart
  counterproductive counterterrorism counting countries country countrymen countrys counts county coup couple
  courage courageous course coursework court courtesy courthouse courts cousin couture coventry cover coverage
  covering covert covertly coveting cow coward cowards cowboys cowed cower cowering cowers coy cozy cpr cps
  crack crackdown cracked crackers cracking crackling crackpots cradle craft crafted crafts crammed cramping
  crane cranium crank cranky crapped crash crashed crass craters crave craven craving crawford crawl crawling
  crayons craze crazed crazy cream crease create created creation creationism creative creator creatures cred
  credence credentials credibility credible credit credits credulity credulous creed creeds creek creep creeps
  creepy cretinous crew crib cricket cricketers cries crime crimea criminal criminalise criminalization
  criminalize criminally criminology cringe crippling crisis crisp crispy criteria critic critical critically
  criticise criticised criticism criticize criticized criticizing critics critique critiquing croatians crochet
  crock crocodile croissant cronies crook crooked crooks crop cropped crores crosby cross crossed crosser
  crossfire crosshairs crossing crouched crow crowd crowds crown crs crucial crucified crucifix crucify crud
  crudely cruel crueler cruelty cruise cruiser cruising crumble crump crusade crusades crusading crush crushed
  crutches crux cry crybaby crying cryptic crystal csis cst cts cuba cuban cuckoo cud cuddle cuddly cue cues
  cuff cul cull culpable culprit cult culti cults cultural culture cultures cumulative cup cupboard cupcake
  cuppa cur curb curbing cure curfew curing curious curiously curitiba currant current currently curse cursing
  cursory curtail curtailment curtain curtis curve cus cuss cussed custer custody custom customer customers
  customs cut cute cuteness cutlery cutout cuts cutting cycle cycling cynic cynical cynicism cynthia cyprus
  cyrus czech dab dabble dad dado daft dagestani dagger dah daily daimon daisy dakota dal dale dallas dalton dam
  damage damaged damages damaging dame damn damnable damned damning damp dana dance dancing dandy dane danger
  dangerous dangerously dangled dangling daniel danish dank dante dare dared dari daring dark darker darkly
  darkness darling darn darwin darwinism das dash dashboard dashed dat data database date dated dateline dating
  david davis davy dawn dawson day dayan daycare daylight dead deadbeat deadlier deadline deadly deadpan deaf
  deafening deal dealers dealing deals dean dear dearest dearly death deaths debacle debase debatable debate
  debating debris debt debunk debunking dec decade decades decaf decals decay deceased decedents deceit deceive
  deceived deceleration decency decent decently decentralize deception deceptive decide decided decimated
  decipher deciphering decision decisions decisive deck decker declaration declare declared declaring decline
  declined decoding decommissioning decompose decompression decor decorum decouples decoy decrease decreases
  decree decreed decrepit ded dedicate dedicated dedicating dedication deduce deduction deducts deed deeds deem
  deemed deep deepest deeply deer defacing defamation defame defamers defaming default defaults defeat defeated
  defeating defeats defecating defect defence defend defender defending defense defenseless defer deferential
  deferred defiance defiant defiantly deficiency deficit defilement define defined defining definite definition
  definitive deflation deflect deflecting deflection deflector defoe deformed defuse defusing defy defying
  degenerate degenerated degeneration degradation degrade degraded degrading degree dehumanise dehumanization
  dehumanized dehumanizing dehydration deify deity delay delayed delegation delete deleting deletion delhi deli
  deliberate deliberately deliberateness delicate delighted delightful delinquent deliver delivered delivering
  dell delta deluded delusion delusions demagnetize demagogue demand demanded demands demean demeaning demented
  demilitarize demilitarizing demise demo democracy democrat democratic democratically demographics demolition
  demon demonisation demonise demonising demonize demons demonstrably demonstrate demonstrated demonstration
  demonstrations demos den denial denied deniers denigrate denigrated denmark denomination denominations
  denominator denotes denounce denounced denounces denouncing dens dense densely dent dentist denunciation
  denver deny department depend dependence dependent depends depict depicted depicting depiction depleted
  depletes deplorable deplore deplored deployed deploying deport deportation deported depot depraved depravity
  deprecating depresses depressing depression depressive deprive deprived depth deputy der derail derailing
  deranged derision derive derived derogatory des descend descendant descended descending descent describe
  described describing description descriptive descriptor desecrate desecrated desegregation desensitized desert
  deserve deserves design designated designed designer desirable desire desired desirous desist desk desktop
  desolate despair desperate desperately desperation despicable despise despises despite despot dessert
  destabilize destabilizing destination destiny destroy destroyed destroyer destroying destruction destructive
  detaches detachment detail detailing details detain detained detainee detainees detect detection detective
  detector detention detentions deter detergent deteriorate deteriorating determination determine determined
  determines deterrent deters detested detonate detonates detours detract detroit deuce deuteronomy devaluation
  devalue devastating devastation develop developed developers developing development devi deviate deviation
  devices devil devilish devious devise devoid devoir devolve devolved devons devote devoted devotee devotees
  devoured devout dew dewar dharma dia diabetic diagnosed diagram dial dialect dialectic dialogue diamond diana
  diapers diary diatribe diaz dice dichotomy dictate dictates dictator dictators dictatorship diction
  dictionaries dictionary did die died dies diet differ difference different differential differentiate
  differently difficult difficulty diffuse diffuser dig digest digging digit digital digits dignified dignity
  digressed dilemma diligence diligently dill dilute diluted dim dime dimensional diminish diminished
  diminishing dimwit din ding dingbat dingo dinky dinner dinosaur dint dip diploma diplomacy diplomats dipstick
  dire direct directed directing direction directions directive directly director dirt dirty dis disability
  disable disabled disadvantage disaffected disagree disagreed disagreement disagrees disappear disappeared
  disappoint disappointed disappointment disapprove disarm disarmed disassociate disassociated disaster
  disasters disastrous disavow disband disbanded disbelief disbelieve disbelievers disburse disbursed disc
  discard discern discharge discharged discharging disciple disciples disciplinary discipline disciplined
  disclaimer disclose disclosed disclosure disconcerting disconnect disconnected discord discounted discourage
  discouraged discouraging discourse discoursing discover discovered discovery discredit discredited
  discrediting discreet discrepancy discrete discretion discriminate discriminated discriminating discrimination
  discus discuss discussing discussion disease diseased disenfranchised disengage disfigured disgrace
  disgraceful disgruntled disguising disgust disgusted disgustingly dish disharmony disheartening dishonest
  dishonesty dishonor disingenuous disintegration disinterested dislike disliked dismal dismantle dismantled
  dismiss dismissal dismissed dismissing disney disobedience disobey disorder disorganization disorganized
  disown disowned disparage disparity dispatch dispatched dispatcher dispel dispensed dispersal disperse
  dispersing displaced display displayed displease disposable disposal dispossessed disproportionate
  disproportionately disprove disputable dispute disputed disputes disputing disqualified disrespect
  disrespected disrespectful disrespecting disrupted disruption disruptive diss dissemble disseminate
  disseminating dissent dissenters dissertating disservice dissidents dissimilar dissociate dissonance distance
  distancing distant distaste distillation distinction distinguish distort distorted distorting distortion
  distract distracted distracting distraction distress distressful distribute distributed distribution
  distributor district distrust disturb disturbances disturbed disturbing ditch ditto diva dive diverge
  divergence divers diversion diversionary diversity divert diverted divide divided dividends dividing divine
  divinity division divisive divorce divulge dms dmz dna do doc docile dock docs doctor doctors doctrine
  doctrines documentary documentation documented documents dod dodge dodged dodging dodgy dodo doe doers does
  doffs dog dogfighting doggy dogma dogs doh doing dois doj doll dollars dolor dolphin dolt dolts domain dome
  domestic domesticating domicile dominant dominate dominated domingo dominic dominion dominique domino don dona
  donate donating donation donbass done dong donkey donne donuts doodle doom doomed door doorstep dope dopes
  dorian dork dos doses dostoyevsky dot dots double doublespeak doubling doubt doubted doubter doubtful doubts
  douche douglas dove dover down downgrade downing download downloaded downplay downplaying downright downs
  downside downtown downward downwards dozen dozy draco draconian dracula draft drafting draftsmans drag
  dragging drain drainage drained drake dram drama dramatic dramatically dramatising draped drastic draw drawers
  drawing drawings drawn dreadful dreads dream dreamer dreams dregs drench dress dressed dressing drew dribble
  dries drift drill drilled drink drinker drinking drinks drip drive drivel driven drivers driving drones
  drooling drop dropout dropped dropping drove drown drowning drudge drug drugged drum drunk dry dryer dss dual
  dub dubai dublin duck ducked ducks ducts dude due duel dueling duffer dug duke dull duly dumb dumbass
  dumbasses dumbest dummies dummy dump dumped dun dunce dune dung duo duped dupes duplicity dura durante
  duration duress durga during dusk dusseldorf dust dusted dutch duties duty dvd dwarf dweebs dwell dwelling dye
  dying dynamic dynamics dynamite dynasty dysfunctional dyslexia dystopian each eager eagerly eagle ear earful
  earhart earlier early earmarked earn earned earning ears earth earthlings earthquake eas ease easier easily
  easing east easter easterly easterners easy eat eater eating ebbs ebola ebonics ebony ecclesiastes echelon
  echo echoed echter eclipse econometrics economic economics economist economy ecstatic ect ecuador ecumenical
  ecumenism eden edge edginess edgy edicts edit edited editing edition editor editorial editorialist editorially
  edmonton eds educate educated education educational educator edward eerie eerily eff effect effective
  effectively effects efficacy efficiency efficiently effigies effigy effort efforts egalitarian egalite egg
  eggs eggshells ego egocentrism egos egotist egregious egypt egyptian eiffel eigen eight eighteen einstein
  eisenhower either ejaculate ejected elaborate elapsing elastic elbow elderberries elders elect elected
  election electoral electorate electric electronic electronics elegant elementary elements elephant elevate
  elevated elevating elevators eleventh elicit elicited eligible eliminate eliminated eliminating elite elitists
  elizabeth ellis elocution eloquence eloquent els else elsewhere elvis email emailed emanates emancipate
  emancipation emasculate embargo embarking embarrassed embarrasses embarrassing embassy embed embedded
  embellish emblem embodied embodies embolden emboldened embrace embraced embryo emerge emerged emergency
  emerging emeritus emigrating eminent emirates emmet emoting emotional emotions emotive empathetic empathic
  empathize empathy emperor emphasis emphasise emphatically empire empirical empirically emplacement employ
  employed employee employer employment empower empowered empowerment emptied empty emptying emulate enable
  enabling enact encapsulates encompass encore encounter encountered encourage encouraged encouragement
  encouraging encroachment encrypt encumbered end endanger endangered endeared endeavor ended endemic endgame
  endless endorse endorsement endorsing endowed ends endure enema enemies enemy energy enforce enforced
  enforcement engage engaged engagements engaging engels engender engine engineer engineered engineering england
  english englishman engraved engulfed enhance enhanced enhancement enjoined enjoy enjoying enjoys enlarged
  enlarging enlightened enlightening enlightenment enlist enlisted enmity enormous enormously enough enrich
  enroll enrollment ens ensemble enshrined enslave enslaved enslavement ensued ensure ensuring entails
  entanglements enter entered entering enterprise entertain entertained entertaining entertainment enthusiasm
  enthusiast enthusiastic entice entirely entirety entitle entitled entitlement entity entrapment entrapped
  entrenched entrepreneur entropy entry enumerated environment envoy envy epa epic epidemic episode epistemology
  epitaph epitome epstein equal equality equalization equalizer equalizing equally equate equation equations
  equator equine equip equipment equipped equips equivalence equivalent equivocal equivocate equivocating
  equivocation era eradicate eradicated eradicating eradication erase eraser erasing erasmus erect erg ergo erie
  eroded eroding erosion erotic err errand erratic erroneous error ers erudite erupt erupted escalate escalated
  escalation escape escaped escapes escaping eschewing escort ese esp especial especially espionage esprit essay
  essence essential essentially est establish established establishment estate esteemed esther estimate
  estimated eta etched eternal eternity ethical ethics ethnic ethnicities ethnicity etymology eugene eugenics
  eulogized eulogy euphemism euphoric eureka euro europa europe european europol evacuate evacuated evacuating
  evaded evaluations evangelical evangelists evans evasive eve even evening events eventual eventually ever
  everlasting evers evert every everybody everyone everything everywhere evict evicted evidence evidenced
  evident evidently evil evildoers evils eviscerated evocative evoke evokes evolved evolving exacerbate
  exacerbated exact exacting exactly exaggerate exaggerated exaggerates exaggeration exaltation examine
  examining example examples exams exasperates exceed excel excellent except exception exceptionally excerpt
  excess excessive exchange exchanged excise excited excitement excites exciting exclude excluded exclusion
  exclusive excursion excursions excuse excusing execs execute executed executing execution executioner
  executive exempt exercise exercises exercising exhausted exhausting exhibit exhibiting exhorting exile exist
  existed existence existential exists exit exits exodus exonerated exonerates expand expansion expansionism
  expect expectations expected expecting expediency expeditiously expel expelled expelling expendable expense
  expensive experience experienced experiencing experiment expert experts expired explain explained explains
  explanation explanatory explication explicitly explode exploit exploitation exploited exploiting exploits
  exploration explored explosion explosions explosive explosives exponential export exported exporting expose
  exposed exposing exposure express expressed expresses expressing expression expressway expulsion expunged
  exquisite extant extend extended extension extensive extensively extent exterior exterminate exterminated
  exterminating extermination external extinguish extolling extortion extra extract extradite extradited
  extradition extrajudicial extralegal extraordinaire extraordinarily extraordinary extrapolate extrema extreme
  extremely extremes extremist extremists eye eyeing eyes eyesore eyewitness ezra faa fabric fabricated
  fabrication fabulous facade face faceless facelift faces facets facile facilities facing factions factor
  factors factory facts factual faculty fade fads fail failed failing failure faint fainted fair fairies fairly
  fairness fairy faisal faith faithful fake faker fakery faking fall fallacies fallacy fallen fallible fallout
  falls false falsehood falsehoods falsely falsify fame familial familiar families family famine famous famously
  fan fanatic fanaticism fanatics fancy fandom fanfare fanning fanny fantasias fantasies fantasising fantasist
  fantastic fantasy fao far farc farce fare farmer farmers farrow fart farther farting fascinating fascination
  fascism fascist fashion fashionable fashioned fast fastest fat fatal fatality fatally fate father fathered
  fatherless fathers fathom fathomable fatigue fatuous fatwa fatwas fault faulty faux favor favorable favorably
  favored favoring favorite favors favour favourite fawkes fawning faxing fay faze fbi fcc fda fdr fear feared
  fearful fearless fearlessly fears feasible feat feather feathered feature featured feb feces fed federal
  fedora fee feeble feed feedback feeder feeds feel feeling feelings feet feigning feisty felicia fella fellas
  felled feller fellow fellows fellowship felon felons felony felt fema female feminine feminist feminists fence
  feral ferociously ferrets fertile fertiliser fervent fervor fess fester festival fetch fetid fetish fetus feud
  feudal fever few fewer fey fiat fica fiction fictional fictitious fictive fiddler fief field fiends fierce
  fiesta fife fifteen fifty fight fighters fighting figure figured figurehead figures figuring filar file filed
  filipino filled filling fills film filming filmmaker fils filter filters filth filtration fin final finale
  finally finals financial find finding findings fine fined finely fines finest finger fingerprints fingers
  fingertip finish finished finite finland finns fir fire firearm firearms firebomb firebombed fired firefighter
  firefighters firehouse firemen fireplace firepower fireworks firing firm firmly first firsthand fiscal fish
  fisherman fishing fishy fist fistful fit fitness fits fitted fitzgerald five fix fixes fixing fizz fjords flag
  flagrantly flags flaky flame flamethrower flaming flap flares flash flashback flashed flashlight flashpoint
  flat flatmate flatten flattered flaunt flavor flavors flaw flawed flawless flea fled flee fleecing fleed
  fleeing flees fleet fleeting flesh fletcher flex flick fliers flight flights flimsy flinch flip flippant
  flipped floating flock flocks flog flogged flogging flood flooded floodgates floodlights floor floorboard
  floored flops florida flotilla flourish flourished flow flowers flows flu fluency fluent fluffy fluid flung
  flunkies flurry flush flushed flute flutter fly flyers flying foal foaming focal focus focused focuses
  focusing fodder foe fog foghorn foil foiled foisted fold folded folk folks follow followed follower following
  followup folly fond fonder font food fool foolery foolhardy fooling foolish foolishly foolproof fools foot
  footage football footballers footed footing footnote footprints footwear fop for forbid forbidden forbids
  force forced forcefully forcibly ford fore foreboding forefathers forefront foreground forehead foreign
  foremost forensic foreplay foresaw foresee foresights forests forever forewarned forfeiting forgave forge
  forget forgettable forgetting forgive forgiven forgiveness forgot forgotten fork forklift forks form formal
  formally format formed former formidable formula formulate fort forth forthcoming forthright fortified
  fortitude fortress fortunate fortunately forty forum forward forwarded fos foster fostered foul found
  foundation founded founders founding fountain four fours fowl fox foxtrot foyer fpd fps fracture fragile
  fragility frame framed frames framework framing france frances franchise franck franco francophile frank
  frankfurt franklin frantic frappe fraternity fraud fraudulent freaking freaks freaky free freebies freed
  freedom freedoms freelance freely freemason freestyle freethinker freethinkers freeze freezing french
  frenchman frenzied frenzy frequency frequent frequently fresh fret freud frick friday fridge friend friendly
  friends fries fright frighten frigid frills fringe frisbee frisk frizz frog from front frontage frontal fronts
  frosting frothing froward frowned frowning frowns frozen fruit fruitful fruitless frustrate frustrating
  frustration fry ftp fudge fuego fuel fueled fueling fuels fuentes ful fulani fulfil fulfill fulfilled full
  fullest fumigate fun function functional functioning fund fundamental fundamentalism fundamentalists funded
  funding fundraising funeral funnel funny fur furious furiously furnish furniture furore furrow further
  furthers furthest fury fuse fuselage fusil fusillade fuss futile future futures fuzzy gabby gable gabriel
  gaddafi gadget gadsden gaffe gag gagged gain gained gal gala galactic galaxy gale galileo gall gallery gallon
  gallows galore galvanise galvanization galway gambling game gamer gaming gander gandhi gang gangs gangsta
  gangster ganja gap gaps garb garbage garden gardner garments garner garrison gars gary gas gash gasp gassed
  gat gate gates gateway gather gathered gathering gatherings gauche gauge gauls gauntlet gave gawkers gawped
  gay gayness gaza gazebo gazillion gdp gear geared gears gee geek geese gel gem gen gendarme gendarmerie gender
  gene general generalisation generalise generalising generalization generalize generalized generally generals
  generate generated generation generator generic generosity generous genes genesis geneva genie genital
  genitalia genitals genius genocide genre gentile gentle gentlemen gently gentry gents genuine geographical
  geography geopolitical geordie george georgia german germans germany gestapo gesture get getaway gets getting
  geyser ghastly ghee ghent ghetto ghettoes ghost ghosts ghouls giant giants gibberish gibe gibson gift gifts
  gig gigantic giggle gigglers gilbert gillette gilt gimmicks gin ginger giraffe girl girlfriend girls giro gis
  git give giveaway given giver giving giza glad glade gladly gladstone glamor glamorize glamorizes glamorous
  glance glare glaring glasgow glass glasses glean glee gleeful glenn glib glide glider gliding glimpse glitch
  gloat gloating glob global globalization globe globular gloom glorification glorifies glorifying glorious
  glory gloves glue glued gms gmt gnat gnawing gnome go goal goalie goalposts goat goats gob gobbling gobsmacked
  god goddess godfather godforsaken godiva godless gods godspeed goed goes gogh going golan gold golden golf
  gomorrah gone gong good goodbye goodies goods goodwill goody goodyear goof goofed goofy google googling goon
  goonies goons goose gop gorbachev gorge gorging gory gospel gossip got gouged gouging govern governing
  government governments governor goy goyim gpo gps grab grabbed grabbing grabs grace gracious gradations grade
  gradual graduate graduated graduating graffiti graft graham grain grainger gram grammar grammatical
  grammatically gran granada grand grandad grandfather grandfathers grandiose grandmother grandpa grandparents
  grandson grandstanding grannies grant grants grapes graph graphic grappling grasp grasped grasping grass
  grassroots grateful grates gratifying gratis gratitude gratuitously grave gravely graver graves gravitas
  gravity grazed grazing greased greasy great greater greatest greatly greatness greece greed greedy greek green
  greene greet greeting greetings gregory grenades grey grief grievances grieve grieves grill grim grimms grind
  gringos grinning grip gripping grist gritty groan grocer grocery groom groomed grooming groove groovy gross
  grossest grossly grotesque ground groundless grounds groundspeed group groupie grouping groupthink grovel
  grovelling grow growing grown growth grub gruesome grump grumpy grunt guam guarantee guaranteed guard guarded
  guardian guards guck guess guessed guesses guessing guest guff guidance guide guided guidelines guillotine
  guilt guilty guinea guise gujarati gulf gullible gum gun gunfight gunfire gunman gunmen gunned gunner gunning
  gunpowder guns gurkha gurney guru gusto gut guthrie gutless guts gutsy gutter guy guzzling gym gymnastics
  haber habit habitants hack hacked hacker had hadith hag haiku hailed hair haircut hairy haiti haji hajj hakim
  halal half halfway halifax hall hallelujah hallmarks halls hallucinations haloperidol halt ham hamas hamilton
  hamlet hammer hamper hamsters han hand handcuff handful handkerchief handle handled handler handles handling
  handouts hands handshake handsome handwriting handy hang hanged hanger hanging hank hannibal hanover hans
  haphazard hapless happen happened happening happily happiness happy harass harassed harassment harbinger
  harbor harbored harbour hard hardcore harden hardened harder hardline hardliners hardly hardship hardware
  hardworking hare harlem harlots harm harmed harmful harmless harmonious harmony harper harpers harping harpo
  harris harrowing harry harsh harshly harvard harvey has hash hassidic hassling haste hastily hasty hat hatch
  hatched hatchet hate hated hateful hatefully hatemonger haters hates hating hatred haughty haul hauled haunt
  haunting hauteur have haven having havoc hawaii hawk hawks hay hayes hayseed hazard he head headband headed
  header headgear heading headline headquarter headquarters heads headscarves headstone heal healing health
  healthcare healthier heaps heard hearing hears hearsay hearst heart heartbeat heartbreaking heartbroken
  heartening heartfelt hearth heartily heartland heartless heartwarming heat heated heath heather heave heaven
  heavenly heavier heavily heavy hebrew hebrews heckle hectic hector hedge heed heeding heels hefty hegelian
  hegemony height heighten heights heinous heist hel held helder helen helicopters helios hell hellenism
  hellfire hellholes hello helm helmets help helped helpers helping helpless helplessness helps hem hemisphere
  hemming hemorrhoids hen hence henceforth henna henry her herald herat herd herded here hereafter hereby
  hereditary hereford herein heres heresies heresy heretics heritage herm hero heroes heroic herpes herr herring
  hers herself hes hesitance hesitant hesitate hesitation het heterogenous heuristic hey hezbollah hi hick hicks
  hid hidden hide hideous hideout hiding hie hierarchically high higher highjack highland highlanders highlight
  highlights highly highschool highway hijab hijack hijacked hijackers hijacking hike hikes hilarious
  hilariously hilarity hildebrand hill hillary hilt him himself hinayana hindenburg hinder hindering hinders
  hindi hindsight hindu hindus hint hip hippie hippies hippy hire hired hiroshima his hispanic historians
  historic historically history histrionic hit hitch hitler hits hitting hive hizballah hls hms hoarding hoards
  hoarse hoax hoaxes hobart hobby hockey hocks hoffmann hogan hogarth hogg hogwash hoisting hold holder holding
  holdup hole holes holiday holidays holier holiest holiness holing holistic holla holland holler hollered
  hollow holly hollywood holocaust hologram holster holy homage hombres home homeboy homegirl homegrown homeland
  homeless homeowner homes hometown homework homey homicide homogeneity homogeneous homophobia homophobic
  homosexual homosexuality hone honest honestly honesty honey honk honor honorable honorably honorary honored
  honoring honors honour honoured honours hood hooded hoods hook hooked hookers hooligans hoop hoot hoover hop
  hope hoped hopeful hopefully hopeless hoping hopkins hoppers horizon hormone horn hornet horrible horribly
  horrid horrific horrified horrifying horror horrors horse horses hosea hoses hospital hospitality host hostage
  hostile hosting hot hotbed hotchpotches hotdogs hotel hotheads hounds hour hours house houses housing houston
  hover hovering how howard however hoy hrt html http hua hubcaps hubris hubs hue huff hug huge hugely hughes
  hugs hulking hull hum human humane humanist humanistic humanitarian humanity humanly humans humble humbly hume
  humiliate humiliated humiliation humility humor humour humourless humping hun hunch hundred hundreds
  hungarians hunger hungry hunk hunt hunted hunter hunters hunting hurl hurling hurls hurrah hurricane hurry
  hurt hurtful hurts hus husband husbands hushes hussein hustlers hut huts hydra hydrogen hyena hymenoptera
  hymie hymns hype hyperactive hyperbole hyperbolic hyperlink hyperventilating hypnosis hypnotised hypocrisy
  hypocrite hypocrites hypostasis hypothesis hypothetical hypothetically hypoxia hysteria hysteric hysterical
  hysterically i icc ice iceberg iceland icky icon iconic iconoclasm idaho idea ideal ideally ideals identical
  identifiable identification identified identifies identify identity ideologic ideologically ideologies
  ideologues ideology idf idiocy idiosyncrasies idiot idiotic idiots idle idly ido idol idolatry idolize idols
  ids ied if iffy igbo ignite ignited ignoble ignoramus ignorance ignorant ignorantly ignore ignored ignores
  ignoring iis ilk ill illegal illegality illegally illegitimate illiberal illicit illiteracy illiterate illness
  illnesses illogic illogical illuminates illuminating illusion illusory illustrates illustration illustrator
  illustrious ils image imagery imaginable imaginary imagination imagine imaging imagining imams imbecile
  imbeciles imbue imbued imitates imitation immaculate immaterial immature immaturity immediate immediately
  immigrant immigrants immigrate immigration imminent immoderate immolation immoral immortal immortalize immune
  immutable imo imp impact impacted impacts impair impaled impartial imparting impasse impatient impeach
  impeccable impediment impending imperative imperfect imperial imperialism imperialist imperiled impervious
  impetus implant implement implementation implemented implicate implications implicitly implodes imploring
  imply implying import importance important importantly imported importing impose imposed imposing imposition
  impossible imposters impotent impoverished impractical imprecise impress impressed impression impressionist
  impressively imprinted imprison imprisoned imprisoning imprisonment improbable impromptu improper impropriety
  improve improved improvement improvised imprudent impugn impulse impulsive impunity in inability inaccessible
  inaccuracies inaccurate inaction inactive inadequacies inadequate inadvertently inalienable inane
  inappropriate inarticulate inauguration inbound inbred inc incapable incarcerated incarceration incase
  incensed incentive incessant incest inch incidence incident incidental incinerate incisive incite incited
  incitement inciters incites inciting incline inclined include included including inclusion inclusive
  incoherency incoherent income incoming incommunicado incomparable incompatible incompetence incompetent
  incomplete incomprehensible inconceivable inconsequential inconsiderate inconsistencies inconvenient
  incorporate incorporated incorrect incorrigible increase increased increasingly incredible incredibly
  incremental incriminate incrimination inculcated incur incursion indebted indecent indeed indefensible
  independent independently index india indian indianapolis indicate indicates indication indicative indicator
  indict indicted indictment indie indifference indifferent indigenous indignation indirect indirectly
  indiscreet indiscriminate indispensable indisputable indistinguishable individual individually individuals
  indoctrinated indoctrination indonesia indonesian indoors indorse induce induced inducted induction indulge
  indulged indulging industrial industry ineffective ineffectual inept inequality inequity inevitability
  inevitable inexcusable inexorably inexperienced infallible infamy infant infantile infect infected infecting
  infer inference inferior inferiority infernal inferno inferred infest infested infidel infidels infiltrated
  infiltrators infinite inflame inflamed inflammatory inflatable inflate inflation inflict inflicted influence
  influenced influencing info inform informal information informational informations informative informed
  informing infrastructure infrequently infringe infringement infuriating ingrained ingrates ingredients
  inhabitants inherent inherently inherit inherited inhuman inhumane initial initially initiate initiating
  initiation initiative initiatives injected injection injun injured injuries injustice injustices ink inking
  inmates innate inner innocence innocent innocuous innuendo inoculated inoffensive input inquire inquisition
  inquisitor ins insane insanely insanity inscription insecure insecurity insensitive insert inserted inside
  insider insidious insight insightful insignificant insincere insinuate insinuating insinuation insipid insist
  insisted insistent insisting insomnia inspect inspection inspector inspire inspired inspiring instability
  install installed instant instantly instead instigate instigated instigating instigation instigator instill
  instilled instinct institutes institution institutional institutionalized institutions instruct instructed
  instruction instructs instruments insufferable insufficient insular insulate insulin insult insulting insults
  insurance insure insurgency insurgents insurrection intact integrate integrated integrating integrity
  intellectual intellectuals intelligence intelligently intelligentsia intend intended intense intensely
  intensity intent intentional intentionally intentions intently inter interact interaction interactions
  interactive interdependent interest interested interesting interface interfaith interfere interfering interior
  interject intermittent intern internal internalized international internationale internet internship interpret
  interpretation interpreters interrelated interrogate interrogation interrupt interrupted interrupting
  intersection intertwining interval intervene intervening intervention interview interviewed intimate
  intimating intimidate intimidated intimidation into intolerable intolerance intolerant intractable intrigue
  introduce introduced introduction intros introspection intruders intrusion intrusive intuition inuit inundate
  invade invaded invader invading invalid invalidate invasion invasive invent invented invention inventors
  inverse invest investigate investigated investigating investigation investigations investment invigorate
  inviolable invisible invitation invitations invite invited invoke invoking involve involved involvement
  involving inward iodide iota iowa ipod ipv iqs ira irak iran iranian iranians iraq iraqi iraqis ire ireland
  irish irked iron ironic ironically irrational irrationality irrefutable irregardless irregular irrelevancy
  irrelevant irreligious irreplaceable irrespective irresponsible irresponsibly irretrievably irreverent
  irreversible irritate irritated irritating irritation irs is ishmael isi isis islam islamic islamism islamist
  islamists islamophobia island isle ism isms isn isolated isolation israel israeli israelis issuance issue
  issued istanbul it italian italy itching items itinerary its itself ivy jab jack jackal jackals jacket jacking
  jackson jacksonville jacob jacobs jag jail jailed jails jain jak jam jamaica jamaican james jammers jamming
  jan janitor japan japanese jar jargon jasmine jason javelin jaw jaws jay jays jaywalkers jaywalking jazz jdam
  jealous jean jeans jeddah jeer jeered jeffers jefferson jehad jehovah jelly jem jenny jensen jeopardise
  jeopardize jeopardy jeremiah jerk jerking jerks jerry jersey jerusalem jester jesuit jesus jet jetliner jew
  jewelers jewelry jewish jewry jews jfk jibe jiffy jig jigsaws jihad jihadist jihadists jimmy jingoism
  jingoistic jis job jobs jock jockey joel joffrey jog john johnny johns johnson johnston join joined joint
  jointly joke joker jokes joking jolly jonah jonathan jones jong jordan jordanian joseph josh jot journal
  journalistic journalists journey joy joyful joyfully joyriding joys judah judas judge judged judgement
  judgements judging judgment judicial judiciously juggernaut jugs jugular juice juicy julian july jumbled jumbo
  jump jumped jumper jumping jumps jumpsuit june jungle junior junk junkie junking junta jupiter jurisdiction
  jury just justice justifiable justifiably justification justified justify justifying juvenal juvenile
  juxtaposing juxtaposition kaaba kahn kaiser kalashnikovs kama kamikaze kandahar kappa karaoke karate karats
  karbala karen karma kashmir kashmiri kat kaunas kayo keaton kebab keel keen keep keepers keeping keeps kelly
  kelvin ken kennedy kent kenya kenyan kept ker kernel ketchup kettle key keyboard keyhole keynes keynote
  keystone kgb khaki khan khomeini kick kicked kicker kid kiddy kidnap kidnapped kidnapper kidnapping kiev kill
  killed killers killing killings kilt kilter kin kind kinda kinder kindergarten kindle kindly kindness king
  kingdom kingston kinked kinsmen kipper kis kiss kissing kit kitchen kite kitten kiwis kkk klan kline knapsacks
  knaves knee kneeling knees knelt knickers knife knight knights knives knob knock knocked knocker knocking
  knockout knot know knowing knowingly knowledge known knows knoxville koalas kobe koch kohl kooks koran korea
  korean kos kosher kosovo kowtow kraft kremlin kris krishna kurd kurdish kurds kuwait kwa kys lab label labeled
  labelled labels labor labour laced lack lacking lacks laconic lacunae lacy lad ladder lade laden lads lady
  lafayette lag lagers lagos lahore laid lake lakh lam lama lambasted lambs lame lamentable lamentations
  lamenting lampoon lampooning lampoons lan lance land landed landing landmarks landscapes landscaping landslide
  lane language languishing laos lap lapels lapse lapsed laptop large las laser lashes lashing lasik lass
  lassitude last lasted lasts lat late lately later latest latex latin latino latinos latke latte latter lauding
  laugh laughable laughably laughed laughers laughing laughter launch launched launcher laundry lav lave law
  lawful lawless lawmaker lawmakers lawman lawn lawrence laws lawsuit lawsuits lawyer lawyers lax lay layer
  layered laying layout laziest laziness lazy lbs lead leader leaders leading leaf league leak leaked leaks lean
  leaning leap leaps lear learn learned learning learns lease least leave leaves leaving lebanese lecture
  lectures led lee leeds leer leery left lefties leftist leftists leftover lefty leg legacies legacy legal
  legalise legalised legalized legalizing legend legendary legends legible legion legionaries legislated
  legislation legislative legitimacy legitimate legitimately legitimised legitimized leis leisurely lemming
  lemon lend length lengthy lenient lenin lens leo leon leone leopard lerner les lesbian less lessen lesser
  lesson lest let lethal lets letter lettering levant levee level levels lever leverage leveraging leviticus
  levity lewis ley liabilities liability liaison libbies libby libel liberal liberalising liberalism liberals
  liberate liberated liberating liberation liberator libertarian libertarians liberty librarians library libya
  lice license licensed lick licking lie lied lieing lien lies lieu lieutenant life lifeless lifelong lifespan
  lifestyle lifetime lift lifted lifter light lighten lighter lightly lightning lights ligne like liked
  likelihood likely likened likening likes likewise lille lily limb limelight limey limeys limit limitation
  limited limiting limitless limits limo limp lincoln linden lindsay line lined liner lines lingering lining
  link linked linking links lionise lions lip lips lipstick liquidate lis lisboa lisping list listed listen
  listened listener listening lists lit lite literacy literal literalism literally literate literature
  lithuanian litmus littered little live livelihood liverpool lives livid living lizards load loaded loan loath
  loathe loathing loathsome lob lobby lobbying lobbyist lobe local locales localised locals locate located
  location lock lockdown lockdowns locked locker loco lofty log logged loggerheads logging logic logically
  logistic logistics logo loll lollygag lombardy london lone loneliness lonely loner long longish longs longshot
  longstanding look looking lookout looks looney loonies looniest loons loony loop loophole loose loosely loosen
  loot looted looters lop lopping lopsided lord lording lords lorry lose losers loses losing loss lost lot lots
  lottery loud louder loudly loudmouth lough louis louisiana lounge lousy louts louvre love loveable loved
  lovely lover loving low lower lowercase lowered lowes lowest lowly loyal loyalist loyalists lsd luce lucifer
  luck lucky lucrative lucy luddite ludicrous luftwaffe luke lukewarm lull luminaries lump lumped lunacy lunatic
  lunatics lunch lunches lunged lungs lupus lurch luring lurk lurking lust luther lutherans lutyens luxor lvi
  lycee lying lynch lynched lynching lyon lyrics maar mac mace macedonia mach machete machiavellian machinations
  machine machinery macho mackenzie macro mad madam madame maddening maddest made madison madmen madness madras
  maelstrom mafia mag magazine maggot maghreb magic magical magicians magistrate magnanimous magnet magnificent
  magnifies magnify magnifying magnitude magnum magritte maha mahatma mahdi mahomet maid maids mail mailbox maim
  maimed main mainland mainly mainstream maintained maintenance majestic majesty major majorities majority make
  maker makers makes makeup makin making malachi malaria malaysia malaysian malcontent male maleness malevolent
  malfunction malfunctioned mali malice malicious malign malik mall malls malmo malone malta mam mama mamba
  mammy man manage manageable managed management manager managing manchester manchurian mandates mandatory mande
  mandela mane manger manhandled manhood manhunt maniac maniacs manic manifest manifestation manifesto manifests
  manipulate manipulated manipulator manipur manly manned manner manners mannheim manning manpower manque mans
  mansion manslaughter manson mantle mantra manual manufactured manufacturer manure many mao maoist map maple
  mapping maps mar mara marathi marathon marc marcel march marched marchers marches margarita margin marginal
  marginalization marginalized marginally mari maria marijuana marinade marine marines maris mark marked market
  marketed marketing markets marking marks marksman marley marlowe marmite marocains maroon marque marriage
  marriages married marry mars marseilles marshall marshals marshmallows mart martial martians martin martinis
  martyr martyrdom martyrs marvel marvelous marx marxist mary maryland mas mascot masked masking masks mason
  masonic masquerade masquerading mass massachusetts massacre massacred massacres masse masses massive massively
  mast master masterful mastermind masterminds masterpiece masters masturbate mat match matching mate mater
  material materially materials mates math mathematically maths matt matter matters matthew mattress mature
  maturity maudlin max maxi maxim maximizing maxwell may mayans maybe mayday mayer mayonnaise mayor mcmaster me
  meadows meal mealy mean meandering meanies meaning meaningful meaningless means meant meanwhile measly
  measurable measure measured measures meat mecca mechanical mechanisms mechanized med medal medans meddle
  meddling medea medevac media mediaeval median medicaid medical medicate medicos medics medieval medina
  mediocre meditation mediterranean medium meds meek meet meeting megalomania megaphone melanin melbourne melee
  melissa melodramatic melt meltdown melted melting member membership meme memo memorabilia memorial memorials
  memory men menace menacing mend mending menial mennonites mensch mental mentality mentally mention mentioned
  mentions mentor menu meow mer mercenary merchant merciful merciless mercilessly mercy mere meredith merely
  merger merging merit merits merry mes mess message messed messenger messengers messiah messing messy mest met
  metadata metal metaphor metastasized meteor meteorology meters meth method methodical methodists methodology
  meticulous metres metric metro mexico miami mica micah michael michigan mick mickey micro microchip microcosm
  microphone microwave mid midas midden middle middling mideast midnight midst midterms midwest might mightier
  mightiness mighty migrants migrate migration mike mil milan mild mileage miles militant militaristic
  militarization militarize militarized militarizing military militia milk mill millennia millennium miller
  milliners million millionaires millions milne milo milos milt milton mimic min mincer mincing mind mindanao
  minded mindless mindlessly mindlessness minds mindset mine minefields mineral miners mines mingle mini
  miniature minimize minimizing minimum mining minion minister ministerial ministry minivan minneapolis
  minnesota minor minority minster minus minuscule minute miracle miraculously mirages mirror mirrors mis
  misadventure misaligned misappropriated misbehaviour mischievous misconception misconduct miscreant misdirect
  misdirection miserable miserably miseries misery misguide misguided mishandle misinformation misinformed
  misinforming misinterpret misinterpretation misinterpreted misjudged mislabeled mislead misleading misled
  misnomer misogynistic misogyny misplaced misquote misquoted misread misrepresent misrepresentation
  misrepresenting miss missile missiles missing mission missionaries mississippi missouri misspelled misspelling
  misstatement missy mist mistake mistaken mistakenly mistakes mister mistral mistranslate mistreat mistreated
  mistreatment mistress misunderstand misunderstanding misunderstandings misunderstood misuse misused mit
  mitchell mite mitigate mitt mix mixed mixture moan mob mobile mobilization mobilize mobilized mobs mock
  mockery mocking mockingbird mod modal mode model models moderate moderates moderation moderators modern
  modernist modernity modifications modified modifier mohammad mohammed mohawk mojo molding moldy mole moles
  molester molotov molt mom moment momentarily momentum moms mon mona monaco monarch monarchy monetary money
  monger mongering mongers mongrel monied monitor monitoring monkey monks mono monolith monolithic monologue
  monopolies monopoly monotheistic monotone monotonous monsieur monster monstrous montana monte montgomery
  months montreal monument monuments moo moocher mood moon moonie moonwalks moore moors moot mop mopping moral
  morals morass morbid morbidly more moreover morgan morgen morgue mormon mormons morn morning mornings morocco
  moron moronic moros morph morrison mortal mortars mortgage mortified mosaic moscow moses moslem moslim moslims
  mosque mosques mosquito mossad mosses most mostly mosul mot mote mothballs mother mothers motif motivated
  motivation motivations motive motives motorway motorways motto mound mount mountain mountainous mountains
  mounted mounties mourn mourning mourns mouse mouth mouthed mouthful mouthpiece mouths move moved movement
  movements mover movie movingly mow mph mrs msg mss mubarak much muck mud muddle muddy muffled mufti mug mugs
  mugshots muhammad muir mujahid mujahids mulch mullah mullahs mullas muller mullet mulligan mulling
  multicolored multiculturalism multinational multiple multiplied multiply multitude mumbai mumbles munch
  mundane munich municipal municipalities munitions mural murder murdered murderer murderers murderous murdoch
  murphy muscle museum music musical musket muslim muslims muslin muss must mustache muster mutant mutation mute
  muted mutilated mutilation muting mutt mutter mutts mutually muzzle muzzling my mya myanmar myopia myopic
  myriad myself mysterious mysteriously mystery mystifies myth mythical mythological mythologies nab nabbed nada
  nagging naif nail nailed nails naive naively najd naked name named names nan nancy nanny nap napalm napoleon
  napoli nara narcissism narcissistic narration narrative narrow narrowly nas nasa nash nastier nastiness nation
  national nationalism nationalist nationality nationally nationals nations nationwide native nato natural
  naturalised naturalistic naturally nature naught naughty nauseating navigation navy nay naysayers nazarene
  nazi nazis nds neanderthal near nearby nearest nearly neat neatly neb nebulous necessarily necessary
  necessitates necessity neck necklace necks necrophilia nederland nee need needed needle needles needlessly
  needling needs needy nefarious negate negated negative neglect neglected negligence negligent negociate
  negotiable negotiate negotiation negotiations negotiators neighbor neighborhood neighborhoods neighbors
  neighbourly neither nelson neo neocons neoconservatism neolithic nepal nephew nerd nerve nervous ness nest net
  network networks neural neurology neuroscience neuroscientist neurosis neutral neutralised neutrality
  neutralize neutron neva nevada neve never new newark newcastle newest newfound news newsagents newscasts
  newsletter newspaper newspeak newsreader newsroom newsworthy newton next nexus niagara nibbling nice nicely
  nicest niceties nick nicked nickel nicknamed nidi niece nietzsche nigeria nigerian night nightly nightmare
  nihilist nil nile nimrods nina nincompoop nine ninja nipple niqab nisi nit nitpick nitwit nix nixon no noah
  nobel noble nobly nobody nobodys nod noel noes nog noise noises nomads nome non nonbelievers nonce nonchalant
  noncombatant none nonetheless nonexistent nonsense nonstop nonviolent noon nor nordic norfolk norge norm
  normal normality normalize normalized normally norman normandy normative north northeast northwest norway
  norwegian nos nose nosed nosing nostril not notably notch note notebook noted noteworthy nothing nothings
  notice noticeable noticed notices noticing notification notified noting notion notions notorious notoriously
  noun nourished nourishing nous nov nova novel novice now nowadays nowhere noxious nra nsa nsw nth nts nuance
  nuclear nudge nudging nugget nuisance nuke nuked null nullification numb number numbered numbers numerology
  numerous nun nurse nurseries nursery nurtured nut nutcase nuts nutshell nutty nylon oaf oakland oakley oasis
  oath obedience obedient obese obesity obey obeyed obfuscated object objection objectionable objective
  objectively objectivity objects obligated obligation obligatory oblige obliged oblivion oblivious obscene
  obscenity obscure obscuring obscurity observation observe observed observer observing obsess obsessed
  obsession obsessive obsolete obstacle obstructed obstructing obstruction obtain obtained obtuse obviating
  obvious occam occasional occasions occidental occupants occupation occupied occupiers occupy occupying occur
  occurred occurrence occurring occurs ocean oct odd oddballs odds oder odessa odious odor oeuvre of off offence
  offend offended offender offending offense offensive offensiveness offer offering offers office officer
  officers official officially officials offing offs offset offside offsprings oft often ogres oh ohio oil oils
  oink ois ok okay oker oklahoma old older oligarch oligarchy olive oliver olympic omen ominous omit omitted
  omnibus omnipotent omniscient on once oncoming one ones ongoing onion online onlookers only onslaught ontario
  onto onus onwards ooh oozing open opened opener openly openness opera operate operated operation operational
  operations operative operatives operator opiate opinion opinionated opinions opium oppenheimer opponent
  opportune opportunistic opportunists opportunity oppose opposed opposing opposite opposition oppress oppressed
  oppressing oppression oppressive oppressor opprobrium ops optic optics optimal optimist optimistic opting
  option or oracles oral orang orange orator orbits orchestrated orchestration ordeal order orderly orders
  ordinance ordinary ordinates ordures ore oreo organ organised organization organizations organize organized
  organizer organizers organizing orgy oriental orientation oriented origin original originality originally
  originate originated origins orlando orleans orly orphan orthodox orthography orwell osaka oscar oslo
  ostracize ostracized ostriches oswald othello other otherness others otherwise ottawa ottoman ought ounce our
  ours ourselves oust ousting out outages outaouais outcasts outcome outcomes outcry outdated outdone outdoor
  outer outfit outgoing outgrowth outlandish outlaw outlets outline outlook outlying outmatched outnumbered
  outnumbers outpost outpouring outrage outraged outrageous outreach outright outs outset outside outsider
  outsiders outsourcing outspoken outstanding outstripping outward outweigh outweighs oval ovaries oven over
  overaged overall overbearing overblown overboard overcome overdo overdue overflowing overhaul overheads
  overjoyed overkill overland overlap overload overlook overlooked overly overnight overpaid overrated overreach
  overreacting overreaction overridden override overrides overseas overseers oversensitive overshadow
  overshadowed overshadows oversight oversimplification oversized overstatement overstepped overt overthrow
  overtime overturn overturned overview overwhelm overwhelmed overwhelming overwhelmingly overzealous owe owed
  owen own owned owner owners oxford oxides oxygen oxymoron pac pace paced pacification pacified pacifier
  pacifism pacifist pack packages packed packer packet packing pact pad paddling paddy paedophile pagan pagans
  page pageant paging paid pain paine painful painfully pains paint paintball painted painter painting pair
  pairs pajama pakistan pakistani pal pale palestine palestinians palette paling palis palm palpable pals paltry
  pamper pampered pan pancakes pandas pandemic pander pandering pandora panel panic pans pansies pant panthers
  pantry pants pantyhose panzer papa papal paper papers paperwork pappus papua papyrus par para parachutes
  parade paradigm paradise paradox paradoxical paragon paragraph paralegal parallel paralysing paralysis
  paralyzed paramedics parameter paramilitary paramount paranoia parapet paraphrased paraplegic parasite
  parasites parcel parchment pardon parent parentheses parents pariah paris parish parisians parity park parka
  parked parks parliament parliamentarians parliamentary parochial parodied parodies parody parole parquet
  parrot pars part partaking partial partially participants participated participation particles particular
  particularly parties partisan partisanship partition partly partner parts party pas pashtoon pass passage
  passed passenger passengers passerby passing passion passionate passions passive passports past paste pasties
  pastime pastor pastries pasture pasty pat patch pated patent paternalism path pathetic pathological
  pathologist pathology pathways patience patiently patients patriarchal patrick patriot patriotic patriots
  patrol patrols patron patronise patronising patronizing patsies patsy patsys pattern patting paul pause paved
  pavement paves pawn pawns pax pay payback paycheck payday payers paying payment payroll pbs pcp pds pea peace
  peaceably peaceful peacefully peacefulness peaches peachy peak peaked peanut pearl pearly peasants pecking
  pedal pedalling pedantic peddle peddlers peddling pedestrian pedestrians pedophile pedophiles pedophilia pee
  peeing peen peep peeped peeps peers pellets pen penalty penance penchant pencil pendant pending pendulum
  penetrate penguins peninsula penis penn pennsylvania penny pension pent pentagon pentecostals people peoples
  pepper pepperoni per perca perceived percent percentage perception perceptive perceptively perfect perfectly
  perforates performance performed performer performing perhaps peril perimeter period peripheral peris perish
  perjury perked perks permanent permanently permission permit permitting pernicious perpetrate perpetrated
  perpetrator perpetrators perpetual perpetuate perpetuated perpetuating perpetuity perplexed perry persecute
  persecution persepolis perseverance pershing persian persiflage persist persistence persists person persona
  personal personalised personality personally personified personnel perspective persuade persuasion perth
  pertinent perturb peruse pervasive perverse perversions perverted peshawar peshmerga pesky pessimistic pest
  pestilent pests pet petals peter peters petite petition petitioned petrified petrol pettiest petty pew phaeton
  phallic phantasies phantom pharaoh pharmacy phase phd phenomenal phenomenon philadelphia philip philippines
  philips philistine philosopher philosophies philosophy phobia phoebe phoenician phoenix phone phones phoney
  phony phosphorous phosphorus photo photographer photographers photography photos phrase phrasing physical
  physics physiological pic picasso piccaninnies piccolo pick picker picketing pickpockets picks pickup picnic
  picture pictured pictures pie piece piecemeal pieces piercing pierre piers pies piffle pig pigeon piggyback
  pigheaded pigmentation pigs pike pile piled piling pillage pillars pillock pillocks pills pilot pimp pimped
  pimping pin pinched pinching pine ping pinhead pink pinnacle pinned pinpoint pinpoints pins pioneer pious pipe
  piranhas pirate pis piste pistol pit pitch pitched pitchforks pitching pitfalls pithy pitiful pitot pitt
  pittsburgh pity pitying pivot pivotal pix pixel pixie pixilated pizza placard placate placates place placed
  placement places placing plage plagiarism plague plagued plaguing plain plains plait plan plane planes planet
  planetary planing planned planners planning plant plantation planted plaster plastic plate plateau platform
  platitudes platter plausible play playback playbook playboy played player playful playground playing playlist
  playoffs playwright plea plead pleading pleas pleasant pleasantly please pleased pleases pleasing pleasure
  pleasures pleb pledge pledged plena plight plo plonk plot plots plotters plough plugs plummeted plunder plunge
  plunged plural pluralism plus poa pocket podcast podes podia podium poe poet poetic poetry pogrom poignant
  point pointed pointedly pointers pointing pointless points pois poised poison poisoning poisons poke poked
  poker poking poland polar polarised polarization polarized polaroid pole polemical police policeman
  policewoman policing policy polished polite politely political politically politician politicians politicise
  politicize politics poll polls pollute polluted pollution polo pols polygamy polytheism pom pomposity pompous
  ponchos pond ponder pone pong pontificating pontos pony pooch poodles pool pooled poor pop popcorn pope popped
  poppet poppy pops populace popular population populist populus porc porch pork porkers pornographers
  pornographic pornography porous port porta portable portage porte portion portland portrait portray portrayed
  portraying portugal pos pose posed poses poseur posh posing position positioning positions positive positivity
  posse possess possessed possesses possession possessive possibility possible post postal postcard posted
  poster posterity posthumous posting postponed postpones postponing postured pot potassium potato potential
  pothead potion potsdam potter pottery potties pound pounders pounding pour pouring pout pouting poverty power
  powered powerful powerless powers pox practical practically practice practiced practices practicing practising
  practitioners pragmatic praise praised praises praising prank prat prats prattle praxis pray prayed prayer
  prayers praying preach preacher preaches preaching preamble precarious precaution preceded precedent precinct
  precious precipitating precise preclude preconceptions precursor predator predators predetermined predicament
  predicated predict predictable predictably predicted predicting prediction predictive predisposed
  predisposition predominantly preempt preemptive preface prefer preferable preferably preferred prefers preform
  pregnant prehistoric prejudging prejudice prejudices prejudicial prelim prelude premature premeditated
  premeditation premier premiere premise premises premium prep preparation prepare prepared preparing
  preposterous prerequisite prerogative presbyterians prescience prescient prescribed prescribes prescription
  preseason presence present presentable presentation presented presenter preserve preserved preserves preside
  presided president presidents press pressed pressing pressure presumably presume presuming presumption
  pretence pretend pretending pretentious pretext pretty prevail prevailed prevailing prevarication prevent
  preventable prevented preventing prevents previous previously prey price priceless pricier pricing pride
  prided priest priesthood prima primarily primary primate prime primer primitive primo prince princes princess
  principal principals principe principle principles print printed printing prior priorities prioritize priority
  prise prison prisoners prissy privacy private privatization privatized privilege privileged privy prize prizes
  pro proactive probability probable probably probe problem problematic procedure proceedings proceeds process
  processed processing procession proclaim proclaiming proclaims proclivities procrastinate procrustean prod
  prodigal produce produced producer product production productive productivity products prof profanity profess
  professed profession professional professionalism professionally professor profile profiles profiling profit
  profitable profiteers profits profound profoundly profundity profuse profusely progeny prognosis program
  programming programs progress progressive prohibition prohibits project projecting projection proletarian
  proliferate proliferation prolonge prominence prominent promise promised promising promote promoters promotes
  promoting promotional prompt prompted prone pronged pronoun pronounce pronounced pronto proof prooves prop
  propaganda propagandist propagandists propagate propagated propane propelled propensity proper properly
  properties property prophecy prophesied prophesy prophet prophets proponents proportion proportional
  proportions propose proposed proposition props prose prosecute prosecution prosecutor prosecutors
  proselytizing prospect prospective prosperity prosperous prostitutes prostrate protect protected protecting
  protection protective protest protestants protester protesters protesting protests protocol protoest
  protracted proud proudest proudly provable prove proven provenance provence proverbs proves provide provided
  providence provider providing province provision provocateur provocation provocative provoke provoked
  provoking proximity proxy prozac prudence prudent prune pseudo pseudonym pst psyche psychiatric psychic psycho
  psychological psychologist psychologists psychology psychopath psychopathic psychopaths psychos psychosis
  psyop pts pub puberty public publications publicising publicist publicity publicized publicly publish
  published publisher publishing pubs puck pudding pueblos puerile puff puking pulitzer pull pulled pulling pulp
  pulpit pulse pulses puma pump pumped pumpkin pun punch punched punctuation puncturing pundits punish punished
  punishing punishment punishments punk punnet punt punters pupils puppet puppy purchased pure purely purge
  purged purple purported purpose purposeful purposefully purses pursues pursuing pursuit purveyor pus push
  pusher pushing pusillanimous pussyfoot pussys put putative putin putrid puts putting puzzle pwr pyramids
  python qadi qaeda qatar qataris qed quack quacks quagmire quail quaint quake quakers qualified qualifier
  qualifies qualify qualities quality quantitative quantity quantum quarter quarterly quarters quash quasi
  quavers quebec queen queensland quell quest question questionable questioned questioning questions
  quetzalcoatl queue quick quicker quickly quickness quicksand quiet quietly quill quit quite quivered quivering
  quotas quotation quote quotes quotient quran rabbi rabbit rabble rabid rabies race rachel racial racially
  raciest racing racism racist rack racket rad radar radial radical radicalized radically radicals radio
  radioactivity radios radius raf rag rage raging raid raiding raids rail railing railroad rails railway rain
  rainbow raise raised raises raisin raj rake raking rallies rally ram ramadan ramblers rambling rami
  ramifications rammed ramp rampage rampant ramping ramps rams rana ranch rancher rancid rand random rang range
  ranger rangers rank ranked ranks ransom rant ranting rap rape raped raphael rapid rapidly rapist rapists
  rapped rapper rapping rapport raptors rare rarely rarity rascal rash rasputin rat ratchet rate rated rather
  ratings ratio rational rationale rationales rationalise rationality rationalize rationally rations rattle
  rattlers ratty rave raw ray rayon razor rcmp reach reached react reacted reaction reactionary reactions
  reactive reactor read readership readily reading reads ready reaffirmed reagan real realest realise realist
  realistic reality realization realize realized really realm reap reaped reaps rear reared rearing rearmament
  rearrange reason reasonable reasonableness reasoned reasoning reasons reassurance reassure reassured
  reassuring reawakens rebel rebellion rebels rebirth rebounds rebs rebuild rebuilding rebuke rebuttal recall
  recalled recant recap receipt receive received receiver receiving recent reception receptive recess recipe
  recipients reciprocate recite recited reckless reclaim reclaimed recognisable recognise recognising
  recognition recognizable recognize recognized recognizes recoil recommence recommend recommended reconcile
  reconciliation reconnaissance reconsidered record recorded recorder recording recover recovered recovery
  recreated recreation recruit recruited recruitment recruits rectangle rectify rectum recuperating recurring
  recyclable recycled recycling red rede redeem redeemed redefine redefinition redevelopment redheaded redo
  redone redress reduce reduced reducing reductionist redundant redux reed reeking reeks reelection reenact
  reentry reevaluate reexamine ref refer reference references referencing referendum referential referrals
  referred referring refining refinish reflect reflected reflection reflects reflex reform reformation reformed
  reformer reforms reformulating refrain refraining refresh refresher refreshing refuel refuge refugee refund
  refunded refuse refused refusing refute refuted refuting regain regale regardant regarding regardless regards
  reggae regime regiment regiments region regions register registered registration registry regressing regret
  regrettable regular regularly regulate regulation regulator regurgitating rehabilitation rehash rehearsals
  rehearse rehearsed reich reid reign reigning reims rein reinforces reinforcing reinstated reintroduce
  reiterate reiterated reject rejected rejection rejoice rejoicing relate related relation relations
  relationship relatively relativise relativism relativity relax relaxation relaxed relay relays relearn release
  released relegate relent relentlessly relevance relevant reliable reliably reliance reliant relief relieve
  relieved religion religionists religions religious religiously relinquish relish relive reload relocate
  reluctance reluctant rely relying remain remaining remains remake remarkable remarks remedial remember
  remembering remembrance remind reminded reminder reminds reminiscent remission remit remnant remorse remote
  remove removed removing renaissance rename rendered renders renegade renegotiate renewal renewed reno renounce
  renouncing renowned rent renting reopened rep repairing reparations repay repeal repeat repeated repeatedly
  repeating repel repent repents repetitious rephrase replace replaceable replaced replacement replaces
  replacing replay replaying replenishes replicate replied reply report reportedly reporter reporters reporting
  reports repose repositioned repots represent representation representative representatives representing
  represents repressed repression repressive reprimanded reprint reprinted reprinting reprisals reproach
  reprobates reproduce reproducing reproductive reptile republic republican republish repudiate repudiated
  repulsive reputable reputation request requested require requirement requiring reread res reschedule rescinded
  rescue rescued research researcher resemblance resembles resembling resented resentful resentment reservations
  reserve reserved reservist reset residency resident residential residents residue resign resignation resigned
  resile resilience resiliency resist resistance resisted resisting resolute resolution resolve resonate resort
  resorted resorts resources respect respectability respectable respectably respected respectful respecting
  respectively respects respond responded respondents responders responding response responses responsibilities
  responsible responsibly responsive rest restart restaurant rester restitution restless restoration restore
  restored restores restrainer restraint restrict restricted restricting restrictions restrictive restroom
  result resultant resulted results resume resumes resurrecting resurrection resuscitation ret retail retain
  retake retaliate retaliating retaliation retardation rethink rethinking reticent retired retirement retorts
  retract retracted retraction retrain retreat retreated retrieval retrieving retroactively retrofitted
  retrograde retrospect retrospectively return returned returning reunification reunited rev revealed revealing
  revel revelation revenge revengeful revenue revere revered reverence reverend reverse reversed revert review
  reviewed reviled revise revised revisionism revisit reviving revoke revoked revolt revolution revolutions
  revolver revolves revolving revulsion reward rewarded rewired rewrite rewritten rewrote rex reynard rfd rhein
  rhetoric rhetorical rhodes rhodesia rib ribbing ribbon rice rich richards richelieu riches richest richly rick
  ricochet rid riddle ride riders rides ridge ridicule ridiculing ridiculous ridiculously ridiculousness riding
  rife riffles rifle rifleman rifles rig rigged right righteous rightfully rightly rights rigid rigorously riled
  rim ring ringing rinse rio riot rioters rioting riots rip ripe ripper ripping ripples rise risible rising risk
  risking risky risque rite rites ritual rivalry riven river riverside riyal roadkill roads roam roaming roaring
  roast roasted rob robbed robber robbers robbery robe robert roberts robertson robes robin robinson robot
  robust rock rocked rockefeller rocket rockets rocking rocky rod rogers rogue roi role rolf roll rolled roller
  rolling roma roman romanian romans romantic rome romp ron roof roofs rookie room roost root rooted rootless
  roots rope rose rosemary roses ross roster rot rota rotary rotating roth rothschild rots rotten rotting rouge
  rough roughening roughhoused roughly rouleau round rounding rounds roundup route routers routine routinely
  rover row rowan rowers royal royalty ruanda rub rubber rubberneckers rubbernecking rubbing rubbish rubles ruck
  rucksack ruckus rudd rude rudeness ruffles rug rugby rugged ruin ruined ruins rule ruled rulers rules rum
  rumbling rumor rumors rumour rumours run runaway rundown rung runner running runt runway rupert rural rus ruse
  rush rushdie rushing russ russell russia russian rust rusted ruta ruthless rye saba sabah sabbath saber
  sabotage sabra sac sack sacking sacramento sacred sacrifice sacrificed sacrificing sacrosanct sad sadden
  saddened saddens sade sadist sadistic sadly sadness safari safe safeguard safely safety saffron sag saga sage
  sahara said sailors saint sake salaam salad salafism salary sale salem sales salesman salient salivating
  sallow sally salt salty salute salutes salvador salvation salve salvo salzburg sam samaritan same samosas
  sample samson samuels sana sanctifying sanctimony sanctions sanctuaries sand sandals sandbags sander sandwich
  sandy sane sang sanitization sanity sanskrit santa sap sarah sarajevo sarcasm sarcastically sargent sarin sas
  sash sassiest sat satan satanic satans satellite satire satires satirical satirically satirise satirised
  satirising satirists satirizing satisfaction satisfactory satisfied satisfy sats saturated saturation saturday
  satyrical sauce saudi saul sausage savage savagery savages save saved savings saviour savoring savoy savvy saw
  saxon say saying says sbs scabby scale scales scam scammer scan scandal scandalous scanner scapegoat scarce
  scarcity scare scared scares scarey scarf scarier scarily scaring scars scary scat scathing scatter scattered
  scavenger scavenging scenario scene scents sceptical schedule schema scheme schism schizophrenia scholar
  scholarly scholars scholarship scholastic scholasticism school schoolboy schoolgirls schools science
  scientific scientist scissor scissors scolded scoop scooter scope scopes score scores scorn scot scotland
  scotsman scott scottish scourge scouse scousers scout scouting scrabble scram scramble scrap scraped scrapheap
  scratch scratcher scratches scrawny scream screaming screen screw screwed screws scribble scribbled scribbles
  scribes script scriptural scripture scriptwriters scroll scrolling scrotum scrounging scrub scruffy
  scrutinised scrutinize scrutiny scuffle scull scum scummy sea seaboard seal sealed seaman search searching
  searing season seat seated seats seattle sec second secondary secondly seconds secrecy secret secretary
  secretive secretly sect sectarian sectarianism section sectioned sector secular secularism secularists secure
  security sedate seditious seduced see seed seeding seeger seeing seek seekers seeking seem seems seen seething
  segment segregated segregates segregation seine seize seized select selected selection selective self selfish
  selfishly selfless sell seller selling selma semantics semen semesters semi semite semitic sen senator
  senators send sender sending senile senility senior sensation sensational sensationalism sensationalist sense
  senseless senselessly senses sensibilities sensibility sensibly sensing sensitive sensitivity sent sentence
  sentient sentiment sentimental sentry seoul separate separated separating separation separatists sept
  september sequence sera serb serbs serene serfs sergeant serial series serious seriously seriousness servants
  serve servers serves service servile serving servitude servos ses session set seth sett setting settle settled
  settlement settlers setup seven seventies seventy sever several severe severity sewer sewing sewn sex sexes
  sexism sexual sexy seymour shackles shade shaded shades shadow shady shah shahadah shake shaken shakespeare
  shaking shaky shall shallow shallowly sham shambles shame shameful shameless shamelessly shaming shankar
  shanked shannon shape shapes shaping shards share shared shareholders shares shari sharia shark sharp
  sharpened sharper sharpie sharpshooter shat shattered shave shaved shaw shawn she sheath shed shedding sheep
  sheer sheet sheffield sheik sheikh shekel shelf shell shelley shelter sheltered shelters shelves shenanigans
  shepherd sheriff sherlock sherpa sherwood shew shia shielding shields shift shifting shifts shiite shiites
  shill shine shining shinning shiny ship shiploads ships shire shirk shirt shirtfront shiv shiva shivers shmuck
  shock shocked shocking shockingly shocks shoddy shoe shoes shoot shooter shooters shooting shootings shootout
  shop shopkeeper shoplift shoplifting shopped shoppers shopping shores shoring short shortage shortcut shorten
  shorter shorts shot shotgun should shoulder shout shouted shouting shouts shove shovel shoving show shower
  showing showroom shows shred shrewd shrimp shrines shrink shrinking shriveled shrug shrugs shudras shuffling
  shun shunned shut shuttered shutters shutting shy siam siblings sic sick sickened sickening sickens sickness
  side sidearm sided sidelined sidelines sides sideshow sidestepping sidetrack sidewalk sideways siding sidney
  siege sigh sighing sight sighted sighting sights sightseeing sign signal signaling signals signature
  significance significant significantly signifier signs sikh silence silenced silencing silent silhouette sill
  silly silver similar similarities simmer simmering simon simple simples simplest simpleton simplify simplistic
  simply simpson simpsons simultaneous simultaneously since sincere sincerely sincerity sind sine sing singer
  singers singing single singlet singular sinister sink sinking sinners sins sip sir sire sirens sissies sister
  sisters sit sita sitcom site sitting situation situations six sixties sizable size sized skating skeleton
  skeptical skepticism sketches sketchy skew skewed ski skilled skills skim skin skinhead skinned skinny skins
  skipped skipping skirt skit skittles skull skunk sky skyline slab slack slag slain slam slammed slamming
  slander slandering slang slant slap slapped slate slating slaughter slaughtered slave slavery slaves slavish
  slay slaying slays sled sledge sleep sleeper sleeping sleepwalking sleepy sleeve sleuthing slew slice slick
  slide slides slight slightest slim slime slimy sling slip slipped slippers slit slithering sliver slobs slog
  slogan slogans slope slopes slopping sloppy sloshing slovakia slow slowed slowest slowing slowly slug sluggish
  slum slumber slunk slur sly slyly smack small smarmy smart smarter smash smashed smashing smear smeared
  smearing smell smelling smells smidgen smile smiled smiles smiley smiling smirked smite smith smitten smoke
  smoker smokescreen smoking smooch smooth sms smug smuggle smuggling snack snafu snag snake snap snapped
  snapshot snarl snatchers sneak sneaking sneaky sneeze snide sniff snipe sniper snitch snitching sniveling snob
  snoring snort snot snout snow snowballs snowflake snowman snp sns snuff so soak soaked soap soar soaring sob
  sobbed sober sobering sobs social socialism socialist socially societal society sociological sociopath
  sociopathic sock socket socrates sod soda sodding sodom sodomite soft softball softened softly software soil
  soils sol solace solar sold solder soldier soldiers sole solely solent solicit solicitor solid solidarity
  solider solidly solitary solo solomon solution solve solved som somali somalia somber sombre some somebodies
  somebody someday somehow someone something sometime sometimes somewhat somewhere sommes son song sonic sonny
  soon sooner soonest sop sophisticated sophistry sopping sorcery sordid sorely sorriest sorrow sorrowful sort
  sorts sou sought soul soulless sound soundly sounds soundtracks soup source sources sourcing sous south
  southbound southeastern southerners sovereignty soviet sow sowed soweto sown soy sozzled space spacing
  spacious spade spaghetti spain spam span spanish spanner spare spared spark sparked sparks sparrow spastics
  spat spate spawn spawned speak speaker speakers speaking spears spec special specialise specialist
  specializing species specific specifically specifies specify specimen spectacle spectacular spectators specter
  spectrum speculate speculation speculative speech speechless speed speeding spell spelled spelt spencer spend
  spender spent sperm spew spewing sphere spice spider spiegel spiel spike spiked spill spilling spilt spin
  spine spineless spinning spinoza spiral spirals spirit spiritual spiritually spit spite spitting splashed
  splashing splat splatter spliced splinter split splitting spoil spoiled spoke spoken spokesman spokesmen
  spokesperson spokeswoman sponsor sponsored sponsors spontaneous spoof spook spooked spoon sporadic sporks
  sport sporting sports spot spotlight spotted spotter spousal spout spouts sprawl spray sprayed spread
  spreading spreads spree spring springer springs sprinkle sprinkled sprinkles sprinted sprit sprog sprung spur
  spurious sputnik sputter spy spying squad square squared squares squash squashed squat squawk squawking squeal
  squeeze squelch squid squirm squirrel squirt srs stab stabbing stabilize stable stacked stadium staff staffed
  stage staged staging stain stake stale stalin stalk stalked stalker stall stalled stammering stamp stamped
  stamping stance stand standard standards standby standing standoff standpoint standstill stanley staple star
  stare staring stark start started starters starting startling starts starve starved starving stash state
  stated statement statements statesman statewide static stating station stationed statistical statistically
  statistician statistics statue stature status statute statutory staunchly stay stayers staying stays std stds
  stead steadfast steady steak steal stealing stealth steam steaming steed steeds steel steele steep steer
  steering stellar stem stems step stephen steps stereotype stereotypes stereotypical sterling stern steroids
  stevens stew stewards stewart sth stick sticker stickler sticks stiffen stifle stifled stigma stigmatise
  stigmatised stigmatize still stimulus sting stinging stink stinks stipulated stipulating stir stirred stirrer
  stirrers stirring stirrup stitches stock stockholm stockpile stoic stoke stoking stole stomach stomping stone
  stoned stoner stonewalled stoning stony stooges stooped stooping stop stoped stopped stopping stops storage
  store storey stories stork storm storms stormy story storybook stp strafe straight straightforward strain
  strained strait straits strands strange strangely strangers strangling strap strapped strasbourg strata
  strategic strategically strategy straw strawman stray stream streaming streamlined street streetcar streets
  streisand strength strengthen strengthening stress stressed stressful stretch stretched stretchers stretching
  strict stricter strictest stride strike strikes striking string strip striped stripes stripped stripping
  strive stroke strokes stroll strong stronger stronghold strongly structural structure structured struggle
  struggles struggling strung strut stuart stubborn stuck student students studied studies studio study stuff
  stuffed stun stung stunned stunner stunning stunt stunted stupid stupidest stupidly stuttering sty style
  styled stylized styrofoam sub subcontinent subcontractors subdued subhead subhuman subject subjected
  subjective subjectively subjugate subjugation submarine submission submissive submit subordinates suborning
  subpoena subs subscribe subscribers subscription subsequent subsidiary subsidies subsidize substance
  substantiate subsumed subterfuge subtle subtly suburb suburban subvert subway succeed succeeded succeeding
  successful successfully successive succinct succumb such suck suckers sucking suckling sudan suddenly sue sued
  suets suffer suffered sufferers suffering suffers suffice sufficient sufficiently suffix sufi sugar suggest
  suggested suggesting suggestion suggests suicidal suicide suit suitable suitably suite sulk sulphur summarily
  summarize summary summer summit summon sums sun sunbeam sunday sundays sunderland sunflower sung sunglasses
  sunnah sunni sunny sunrise sunset super superb superceding supercilious superficial superfluous superior
  superiority superman supermarket supernatural superstar superstition superstitions supervise supervisors
  supine supper supplement supplemental supplicating suppliers supplies supply support supported supporter
  supporting supportive supposed supposedly supposition suppository suppress suppressed suppressing suppression
  supremacist supremacists supremacy supreme sur sura sure surety surface surfacing surfing surge surgery surges
  surgically surmise surname surpasses surplus surprise surprised surprisingly surreal surrender surrendered
  surround surrounded surrounding surroundings surtout surveillance survey survival survivalist survive survivor
  survivors sus susceptible suspect suspected suspects suspend suspended suspension suspicion suspicious
  suspiciously suss sussex sustain sustainable sustained sutherland svr swagger swain swallow swallowed swami
  swamp swap swarm swarmed swarthy swat sway swayed swear sweat sweden swedes swedish sweeping sweet sweetest
  sweetie sweetpea swelling swept swerve swift swiftly swigging swill swilled swimming swine swing swinging
  swipe swirling swisher swiss switch switched swivel swoops sword swords sworn sycophant symbol symbolic
  symbolism symbology sympathetic sympathies sympathise sympathiser sympathize sympathizer sympathizers sympathy
  symposium symptom synagogue synagogues synapses sync syndicalism syndicate syndicated syndrome synonymous
  syntactical syphilis syphilitic syria syrian syrians syrup system systematic systemic tabbies tabby tabi table
  tablets tabloid taboo tacit tack tackle tackling tacky taco tact tactical tactics tactless tad tag tagging
  tags tail tailed tailgating taint tainted tainting take takeaways takedown taken takeoff takeover taker takin
  taking talas talent talented tales taliban talk talkers talking tall tally talmud tam tambourines tame tamils
  tampa tampered tampering tampon tan tangent tangible tangled tangles tangling tango tank tanks tantrums
  tanzania taoists tapdance tape taped tapered tapping tar tara target targeted tarnish tarot tarred tartan
  tarts tas task tasmania taste tasteful tastefully tasteless tasting tat tattoo tattoos taught taunt taunting
  tax taxes taxi taxing taxpayer taylor tbs tea teach teachable teacher teaches teaching teachings team tear
  teargas tearing tears teased teasing tech techie technical technically techniques technology ted tee teed teen
  teenage teenager teens teeth tehran telecast telecom telegram telegraph telephone teleport televising
  television tell teller telling temerity temp temper temperatures tempering template tempo temporarily
  temporary tempt temptation tempted ten tenacious tenants tend tendencies tender tendril tener tenets tenia
  tennessee tennis tens tense tensions tent tentacles tenter tenth tenure tera teriyaki term terminal terminated
  termination terminator terminology terraces terrain terrible terribly terrified terrifying territories terror
  terrorise terrorist terrorists terrorize terrorized terrorizing terry tes tesla test testament testicles
  testified testimonies testimony testing testosterone tests texan texas text textbooks thackeray than thank
  thankful thankfully thanks thanksgiving that thatcher thc the theater theatre theft their theirs theism
  theists them theme themselves then theocracy theology theoretical theoretically theories theorist theory
  therapy there therefore thereof theres theresa thermonuclear thesaurus these theses thesis thespian they thick
  thickens thicker thief thieves thieving thighs thin thing things think thinker thinking third thirds thirsty
  thirteen thirteenth thirties this thm tho thomas thompson thong thor thorium thorn thorough thoroughfares
  thoroughly those thou though thought thoughtful thoughts thousands thrashing thread threadbare threat
  threatening threateningly threats three threshold thriller thrilling thrive thrives thriving throat throats
  throbbing throne thronged throttled through throughout throw throwaways throwback throwing thrown throws
  thrust ths thud thug thugs thumb thumbnails thunk thursday thwarted tibet tic tick ticked ticker ticket
  ticking ticks tidal tidbit tides tidier tidy tie tier ties tiger tight tighten tightly tijuana till time timed
  timeline timely timer times timetable timid timidity timing timothy tin tinder tinged tings tink tinsel tinted
  tiny tip tipping tips tiptoe tirade tire tired tireless tires tiresome tiring tiros titillating title titmouse
  tls to toady toast tobacco toby toda todas today todd toddler toddlers toe tog together togetherness toilet
  token told toledo tolerance tolerate tolerating toll tom tomahawk tomatoes tomb tome tomorrow ton tone tones
  tongue tongues tonight too took tool tools toon toons tooth toothed toothless toothpaste toothpick top topic
  topical topics topography topped topping topple toppling tops tor torah torch torment tormented torn toronto
  tort torture tortured torturers torturing tory toss tossing tossup tot total totalitarian totalitarianism
  totality totalling totally touch touched touching touchy tough toughen tougher toulouse tour touring tourists
  tout toutes toward towards towel tower towing town towners townsend toxic toy toyota toys trace traced track
  tracked tracking traction tractors tracy trad trade traded trademark trader traders tradition traditionalist
  traditionally trafalgar traffic traffickers tragedies tragedy tragic tragically trail trailer trails train
  trained trainee trainer trait traitor tram tramp trample trampled tranquility transcending transcript transfer
  transferred transform transformation transformer transgender transgress transgression transgressors transit
  transitioned transitory translate translated translates translation translators transmission transmitting
  transparency transpire transplant transponder transport transportation transported transporter trapped trash
  trashing trashy trauma traumatic travail travel traveled traveling travelled travelling traverse travesty tray
  treacherous treachery treacle tread treason treasonous treasure treat treated treating treatment treaty tree
  trek tremendously trend trending trends trent trenton triage trial triangles tribal tribe tribulation tribunal
  tribune tribute tricked trickle tricks tricky tried trifled trifling trigger trilateral trillions trim trinity
  trip tripe triple tripod trips trite triumph trivia trivial trivialising trivializing trodden troglodyte
  trojan troll trolling trombone troop troopers troops tropes trophy tropical trots trotskyists trotting trouble
  troubled troublemakers troubleshooting troubling trough trousers trout troy truce truck trucker true trued
  truffles trump trumped truncheons trussed trust trusted trustworthiness trustworthy truth truthful truthfully
  try trying tryst tsa tsunami tube tucking tucson tues tuff tug tulsa tum tun tuna tune tuned tunisia tunisian
  tunnel tunnels tunney turban turbine turbofans turbulence turkey turkish turks turmoil turn turned turnips
  turnout turntables turquoise turret tusk tuskegee tut tutor tutsi tutu tutus twaddle twain tweak twee tweet
  tweeted tweeter tweets twelve twenty twice twilight twin twinkies twist twisted twisters twisting twit twitch
  twits twitter two tying type typecasting types typical typing typo tyrannize tyranny tyrants ubermensch
  ubiquitous ubiquitousness uganda uglier ugliest ugly uighurs ukraine ukrainian ukranian ultima ultimate ultra
  ultranationalism ulysses uma umbrella ummah ump umpteenth unable unacceptable unaccountable unaddressed
  unaffiliated unafraid unanswered unapologetic unarmed unauthentic unauthorized unavailable unavoidable unaware
  unbalanced unbearable unbelievably unbelievers unbiased unblock unbound unbreakable unbridled uncanny uncaring
  uncensored unceremoniously uncertainty unchangeable unchanged uncharacteristically uncharged unchecked
  uncivilized uncle unclean unclear uncomfortable uncommitted uncomplimentary uncompromising unconcerned
  unconditional unconfirmed unconnected unconscionable unconscious unconsciously unconstitutional uncontrolled
  uncooperative uncoordinated uncorrupted uncouth uncritical uncropped undeclared undefined undemocratically
  undeniable undeniably under underage undercover undercurrent underdog underestimate underestimated undergo
  underground underlings underlying undermine underneath underpaid underpins underprivileged understand
  understandable understandably understanding understated understatement understood undertake undertaken
  undertaker undertones underway underwear underworld underwriters underwriting undeservedly undesirable
  undetected undid undisclosed undisputed undivided undo undocumented undone undoubtedly undue unearth unease
  uneasy uneducated unemployed unemployment unequal unequally unequivocal unequivocally unethical unexpected
  unexploded unfair unfairly unfaithful unfamiliar unfathomable unfavourable unfettered unfinished unfit
  unflinching unfolded unfolding unfolds unforced unforgettable unforgivable unfortunate unfree unfriendly
  unfunny ungrateful unguided unhappy unharmed unhealthy unheard unhelpful unhinged unhurt unicorn unicycles
  unidentified unification uniform uniformly uniforms unifying unilateral unimaginable unimportant unimpressed
  unincorporated uninformative uninitiated uninspiring uninsured unintelligent unintended unintentional
  uninvited union unique unison unitarian unite united unites units unity universal universality universally
  universe university unjust unjustifiable unjustified unkind unknowing unknown unlawful unlearned unleash
  unless unlike unlikely unloaded unlock unlocking unloved unlucky unmarked unmask unnecessarily unnecessary
  unnerve unnoticed unobstructed unofficial unorganised unoriginal unpacking unpaid unpalatable unparalleled
  unpatriotic unpeaceful unplayable unpleasant unpleasantness unplugged unpopular unpowered unprecedented
  unprintable unproductive unprofessional unprotected unproven unprovoked unpunished unqualified unquenchable
  unquestionably unravel unraveling unread unreadable unreal unrealistic unreason unreasonable unrecognizable
  unregistered unregulated unrelated unreleased unrepentant unreported unreservedly unresolvable unresponsive
  unrest unrestrained unrighteous unruly uns unsanctioned unsavory unscrupulous unseat unsettling unsigned
  unsolved unsophisticated unsound unsparing unspeakable unspoken unstable unstoppable unsubstantiated
  unsuccessful unsuitable unsupported unsure unsurmountable unsurprising unsuspecting untainted untamed
  unthinkable unthinking untidy until untimely untold untouchables untouched untoward untrained untreated untrue
  untrustworthy untruths unturned unusable unused unusual unveil unwanted unwashed unwavering unwelcome
  unwilling unwise unwittingly unworthy up upbringing update updates upfront upgrade upheaval uphill uphold
  upholding uplifting upload uploaded upmost upon upped upper upright uprising uproar uproars uproot ups upset
  upsetting upshot upside upstairs upstanding uptight uranium uranus urdu urge urgency urgent urges urging
  urinate urine urs us usa usage use used useful useless users uses usher using ussr usual usually usurping utc
  utilisation utility utilize utilized utilizing utmost utopian utter utterance uuh uzi vacant vacation vaccines
  vacuous vacuum vagina vague vaguely vain vale valhalla vali valiantly valid validate validation validity
  valkyries valley valor valour valuable valued values valuing vampire van vancouver vandalism vandalized
  vandalizing vanilla vanished vanity vanquish vantage vapid var vara variable variant variation varied variety
  varmints varsity vary vas vassal vast vastly vat vatican vault veda vegan vegetable vegetables vegetarians
  vehement vehemently vehicle vehicles vehicular veil vein velcro vendetta vendor venerated venezuela vengeance
  venn venom vent vents venturing venue venus ver veracity verb verbal verbally verbatim verbiage verdict verge
  verifiable verification verified verify verily vermes vermin vermont vernacular versace versailles versatile
  verse versed verses version versus vertebrate vertical vertu very ves vest vested vet veterans veterinarian
  veterinarians veto vets via viable vibe vibrancy vicar vice vichy victim victimisation victimized victims
  victoria victory video videotape vie vietnam vietnamese view viewer viewers viewing viewpoint views vigil
  vigilance vigilant vigilante vignette vigor vigorously vikings vile vilified vilify village villagers villages
  villains vindicate vines vintage vinyl violate violated violation violations violence violently vip vipers
  viral virgin virginia virgins virtual virtually virtue virtuous virulent virus vis visas visceral viscous
  visible visibly vision visit visiting visitor vistas vital vitamin vitriol viva vivid vociferous voice
  voiceless voicemail voices voicing void voile volatile volcano voltaire volte volumes voluntarily voluntary
  volunteer volunteers vomit vomiting voracity vote voted voters vouch voucher vow vowels vox voyage voyeurism
  vulgar vulnerable vultures wackier wacko wacky waco wade wafer waffle wag wage waged wagner wagons wahabi
  wahabism wahhabi wahhabism wailing wails waist wait waiters waiting waits waiver wake wakes waking wale wales
  walk walked walkers walking walkout wall wallace wallah wallet wallpaper wally walter wan wandering wannabe
  wannabees want wanters wanting wanton wants war ward wardrobe ware warehouse warheads warlord warm warming
  warmonger warmongering warms warned warner warning warnings warped warrant warrants warren warring warrior
  warriors wars warwick wary was wash washed washington washy wasps waste wasted wasting watch watchdog watchers
  watches watchful watching water watered watergate watermark waters watershed watery wats watson watts waugh
  wave waving waw way wayne ways wbc we weak weaken weakened weakening weaker weakest weakness wealth weapon
  weaponry weapons wear wearable wearing weary weasel weather weathermen web webpage website webster wed wedding
  wedge wedlock wednesday wee weed week weekend weekly weeks weeny weeping weigh weighed weight weighted
  weinberg weird weirdo welcher welcome welcomed welcoming welfare well wellbeing wellington wen wenches were
  werewolf wesley west western westerners westernized westers westminster westside wet wether whack whacked
  whacko whacks whale wham what whatever whatsoever wheel wheeler wheeling wheezes when whenever where
  whereabouts whereas wherever whet whether which whichever whiff while whims whine whining whip whirlwind
  whiskey whisper whispering whistle whistleblower whistling whit white whitehall whitehead whiteness whites
  whitewash who whoever whole wholeheartedly wholesale whom whoop whoopee whooping whoops whos whose why whys
  wicca wicked wide widely widen widespread widow wield wiener wife wifi wig wild wilde wilderness wilders
  wildfire wildly wile wilful wilfully will willed willfully williams willing willingness willis wilson wilt
  wimp wimps win wind windbreaker winded winding window windows windscreen windscreens wine wing winger wink
  winner winners wins winter wipe wiped wiping wire wired wisdom wise wisely wiser wish wishes wishing wit witch
  witchcraft with withdraw wither withered withheld withhold within without withstand witless witness witnessed
  witnesses wits witty wives wmd woe woeful woke woken wolf wolves woman women won wonder wondered wonderfully
  wondering wonderland wonders wonky wont woo wooden woods woodward woodwork woody wool worcester word wording
  words wore work workable workday worker workers workhorses working works workshop workspace world worldwide
  worms worried worrisome worry worrying worryingly worse worsen worsening worship worshipers worshipped
  worshipper worshippers worshipping worth worthier worthless worthwhile worthy worts wotan would wound wounded
  wounds woven wow wracking wrap wrapped wrapper wraps wrath wreak wreaths wreck wreckage wrenching wrestle
  wrestling wretches wright wring wringing wrist writ write writer writing written wrong wrongful wrongfully
  wrongheaded wrongly wrongness wrongs wrote wrought wry wtc wto wyoming xenophobia xians xii xxx yahoo yahweh
  yakuza yale yang yankee yanks yard yards yaw yawn yay yea yeah year years yelling yellow yemen yemeni yes yess
  yesterday yet yield yip yob yobbos yoga yore york yorkshire yosemite you young younger youngest your yours
  yourself yourselves youth yucky yuppies zakat zaman zapata zeal zealand zealot zealots zechariah zee zeitgeist
  zero zilch zing zion zionist zionists zip zit zombie zona zonas zone zoo zoom zoroastrian zurich
