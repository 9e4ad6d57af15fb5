format: 1
name: ecolang2
rule: Use under ten words.
repeat: true
made:
  vocabulary:
    corpus:
    - pheme5_texts.tsv
    - Synthetic-Persona-Chat_valid.csv
    settings:
      ratio: 0.6
      merge: 0.8
      frequency_weight: 1
      length_weight: 1
      min_count: 1
      common: 3000
      names: true
      size: null
      keep: keep.txt
      exclude: obscenities-and-slurs.txt
      column: null
      tokenizer: HuggingFaceTB/SmolLM2-1.7B-Instruct
      embedder: sentence-transformers/all-MiniLM-L6-v2
    corpus_words: 1478545
    distinct_words: 41729
    english_words: 21773
    clusters: 12488
    words: 16002
    tokens: 27161
    token_share: 0.5526
    coverage: 0.9427
    dropped_for:
      safer: safe
      targets: target
      utterly: perfectly
      comedies: comedy
      gotten: get
      precisely: exactly
      robbing: robbery
      teachers: teacher
      devastated: rip
      hurting: hurt
      surprising: surprised
      civilised: civilized
  evolution:
    game: briefing
    options: {}
    model: local:HuggingFaceTB/SmolLM2-1.7B-Instruct
    mutator: local:HuggingFaceTB/SmolLM2-1.7B-Instruct
    judge: reward
    scorer: local:HuggingFaceTB/SmolLM2-135M-Instruct
    embedder: sentence-transformers/all-MiniLM-L6-v2
    generations: 3
    survivors: 4
    scenarios: 20
    trajectories: 8
    held_out:
      scenarios: 30
      confirmed: true
      fitness_gain:
        mean: 0.269
        low: 0.16
        high: 0.378
      winner:
        fitness: 0.984
        alignment: 4.173
        expressiveness: 4.173
        tokens: 35.533
        structural_drift: 4.479
        semantic_drift: 0.306
        alignment_sd: 0.813
        expressiveness_sd: 0.813
      no_rule:
        fitness: 0.715
        alignment: 4.067
        expressiveness: 4.067
        tokens: 68.633
        structural_drift: 3.454
        semantic_drift: 0.35
        alignment_sd: 0.587
        expressiveness_sd: 0.587
    weights:
      alignment: 1
      length: 0.6
      expressiveness: 0.6
    seed: 0
    temperature: 0.7
    max_tokens: 128
    lead: false
    rule: Use under ten words.
    curve:
    - fitness: 0.993
      alignment: 4.19
      expressiveness: 4.19
      tokens: 43.15
      structural_drift: 4.256
      semantic_drift: 0.347
      alignment_sd: 0.775
      expressiveness_sd: 0.775
      spread: 0.088
      noise: 0.073
      best_fitness: 1.094
      best_rule: Facts only, in fifteen words or fewer.
    - fitness: 0.921
      alignment: 4.1
      expressiveness: 4.1
      tokens: 39.438
      structural_drift: 4.258
      semantic_drift: 0.363
      alignment_sd: 0.924
      expressiveness_sd: 0.924
      spread: 0.043
      noise: 0.058
      best_fitness: 0.989
      best_rule: Cut unnecessary words and speak directly.
    - fitness: 0.953
      alignment: 4.14
      expressiveness: 4.14
      tokens: 45.419
      structural_drift: 4.158
      semantic_drift: 0.33
      alignment_sd: 0.73
      expressiveness_sd: 0.73
      spread: 0.098
      noise: 0.062
      best_fitness: 1.044
      best_rule: Use under ten words.
    ancestry: {}
words: |
  a aare aaron aas aback abandon abandoned abandoning abatement abattoirs abbot abbott abc abdomen abductions
  abeam aberration abets abetting abhor abhorrent abide abiding ability abject able abnormal aboard abolish
  abolished abominable abomination aboriginal aboriginals aborted abortion abound about above abraham abridged
  abroad abrogated abrogation abruptly abs absence absentee absolute absolutely absolution absolutism absorb
  absorbed abstain abstained abstract abstraction absurd absurdity abu abuja abundance abundant abuse abused
  abuses abusing abusive abut aby abysmal academia academic academy acc accelerating accent accept acceptability
  acceptable acceptance accepted access accessibility accessible accessory accident accidental accidentally
  accommodate accommodation accompany accomplice accomplish accomplished accomplishing accomplishment accord
  accordance according accordingly accosts account accountable accountant accounting accounts accuracies
  accuracy accurate accurately accursed accusation accuse accused accusers accusing acerbate aches achieve
  achieved achievement achieving achilles acid acing acknowledge acknowledged acknowledging acoustic acquaint
  acquaintance acquainted acquiescence acquire acquisition acquittal acre acropolis across act actes actin
  acting action actionable actions activated active actively activist activists activity actors actress acts
  actual actuality actually acumen acutely ada adam adams adapt adaptable adaptation add addict addiction
  addictive adding addition addle addled address addressed addressing adelaide adept adequately adhere adherence
  adherent adherents adhering adieu adjacent adjective adjunct adjust adjuster adjustment adjusts administer
  administration administrative admirable admire admiring admissible admission admit admitted admittedly
  admitting admonition ado adopt adopted adopting adorable adore adrenaline adrian ads adulation adult
  adulterers adultery adulthood adults advance advanced advancement advances advancing advantage adventure
  adventurous adversity advert advertise advertised advertisement advertising adverts advice advisable adviser
  advises advising advisory advocacy advocate advocating aerial aesop afaik afar affair affairs affect affected
  affection affects affiliate affiliated affiliating affiliation affinity affirm affirmation affirmative
  afflicted affliction afford affordable afforded affords afghan afghani afghanistan afire afl afp afraid afresh
  africa african africans afro aft after afterlife aftermath afternoon afterwards again against agar agatha age
  agencies agency agenda agent ages agglomeration aggrandising aggravate aggravating aggregated aggregator
  aggression aggressive aggressively aggressor aggrieved agha aghast agility aging agitate agitated agitation
  agitators agnostic ago agonize agora agra agree agreed agreeing agreement aguas ahead ahem ahimsa ahistorical
  ahmed aid aide aided aiding aids ailes ails aim aimed aiming aims air airborne airbus aircraft airdrops aired
  airfare airfield airforce airing airline airlines airplane airport airports airspace airways aisle aix aka
  akan akin akka aks aku alabama aladdin alarm alarmed alarming alarmist alas alaska albania albanian albert
  albigensian album albuquerque alchemist alcohol alcoholic alcott alderman ale alert alerted alex alexander
  algebra algeria algerian algonquin algorithm alhambra ali alias alienated alienation aliens aligned aligning
  alike alive alkali all allah allegation allegations alleged allegedly allegiance allen aller allergy alliance
  allies alligator alliteration allocated allot allover allow allowance allowed allowing allows allude alluded
  alludes allure allusion ally almost aloft aloha alone along alongside aloofness aloud alp alpha alphabet
  alpine alps already alright als also alt alter altercation altered alternate alternative although altimeter
  altitude alto alum aluminium always am amateur amazed amazes amazing amazon ambassador ambiance ambiguous
  ambition ambivalent ambos ambulance ambulances ambush ambushed amd amelia amen amend amendment america
  american americana americanism americanize americans amid amigo amir amish ammunition amnesia amnesty amok
  among amongst amor amorality amorous amos amount amp ample amplified amplifying amsterdam amuse amusing an ana
  anachronistic anaheim analgesic analogous analogy analysis analyst analyze analyzed analyzing anarchist
  anarchy anas anathema anatomy ancestors ancestral anchor anchors ancient and andalusia anders anderson andreas
  andrew android anecdotal anesthesia aneurism ang angel angelic anger angers angle anglican angling angrily
  angry angst anguish angus ani animal animalization animals anime animists animosity ankle anna anne annex
  annihilate anniversary announce announced announcement announcer announces annoy annoyed annoying annoys
  annual annually ano anointed anomalous anomaly anon anonymity anonymous another ans answer answerable answers
  ant antagonising antagonism antagonist antagonize ante antenna anthem anthony anti antibiotics antichrist
  anticipated anticipating anticipation antidote antimony antique antisemitism antisocial antitank antithesis
  ants anubis anus anxiety anxious anxiously any anybody anymore anyone anything anyway anyways anywhere anzac
  apaches apart apartheid apartment apathetic apathy apcs apes apex aphasia apocalyptic apocryphal apollo
  apologetic apologies apologise apologist apologists apologize apologized apology apostasy apostates apostle
  apostrophe appaled appalling appallingly apparatus apparent apparently appeal appealing appeals appear
  appearance appeared appears appease appeasement appeasers appeasing appendage appendix appetizer applaud
  applauded applause apple apples applicant application applied applies apply appoint appointed appointment
  appreciate appreciated appreciating appreciation apprehend apprehended apprehensive approach approaching
  approbation appropriate appropriated approval approve approved approving approximate april apron apropos apt
  aptly ara arab arabia arabian arabic arabs arbiter arbitrary arc arca archaeologic archaic archangel
  archbishop archetypal architecture archives arctic ardent are area areal areas arena ares argent argentina
  arguably argue arguing argument argumentative argyll aria arise arisen arises arising aristophanes arithmetic
  arizona arkansas arlington arm armageddon armchair armed armenia armenians armor armored armour armpits arms
  army arnold around arranged array arrest arrested arresting arrests arrivals arrive arrived arriver arriving
  arrogant arrows arsenal arson arsonists art arteries arthur article articulate articulating artifact
  artificial artillery artist artists arts artwork aryan as asap ascension ascertain ascribe ascribed ashamed
  ashes ashkenazi ashrams ashtray asia asian asians aside asimov asinine asio ask asked askew asking asks asl
  asleep aspect asphalt aspire aspiring assad assailant assailants assam assange assassin assassinated
  assassination assassins assault assaulted assaults assemble assembly assert asserted asserting assess
  assessment assets assign assigned assignment assimilate assimilation assist assistance assistant assists
  associate associated associating association assume assuming assumption assumptions assurance assure assured
  assuring assyrian asterix astonished astonishing astounding astounds astray astrology astronaut astronauts
  astronomy astute asylum asymmetric at ate atheism atheist atheists athenians athiest athlete athletes athletic
  atlanta atlantic atm atmosphere atom atomic atomised atop atrocious atrocities atrocity atrophy attach
  attached attachments attack attacked attackers attacking attacks attains attempt attempted attempts attend
  attendance attendant attended attending attends attention attentive attest attic attitude attract attracting
  attraction attractive attribute attributed attributing attribution atty auburn auction audacity audible
  audience audio audition aug august auld aunt auntie aura aurora aus auschwitz aussie aussies austen austin
  australasia australia australian australians austria austrian authentic authentication author authoritarianism
  authorities authority authorized authors autistic auto autocracies autocratic autoerotic autograph automated
  automatic automatically autonomous autopilot autopsy avail availability available avatar avenge avenged
  avenging avenue average aversion aviation avicenna avid avo avoid avoidance avoiding avons await awake
  awakened award awarded aware awareness awash away awe awesome awful awfulness awhile awkward awl awol axe axes
  ayah ayatollah azalea aztec baa baba babble babies baboon babu baby babylon babysitter bachelor back backbone
  backdated backdrop backed backfire backfired backfiring background backing backlash backpack backpedal
  backside backtracking backtracks backup backward backwoods backyard bacon bad baddie bader badge badger badly
  baffled baffling bag bagdad baghdad bags baguettes bahai bahamas bahrain bail bailey bait baiting bake baker
  bakery baking balaclava balanced balcony bald bale bali balk ball ballet ballistics balloons ballot ballroom
  balls balm baloney bam bamboozled ban banana band bandana bandanna banded bandied bandits bandolier bands
  bandwagon bandwidth bane bang bangers banging bangla bangladesh bangladeshi banjo bank bankable bankers
  bankrolled bankrupt banks banksy banned banner banning bans banter baptist bar barb barbarians barbaric
  barbarism barbary barbecue barber barbershop barcelona bare barefoot bargaining barge baring bark barking barn
  barrack barred barrel barricade barricaded barrier barring barrio bart bartender baruch bas base baseball
  based basel baseless basement bases bash bashing basic basically basics basing basis basket basketball basque
  bass bastardization baste bastille bastion bat batch bate bath bathroom baths batman batons bats battalion
  batter battered battery battle battlefield battler battles bay bayonet bayonne bazaar bds be beach beachfront
  beacon beads beagle beam beaming bean beanies beans bear beard bearded bearing bears beast beat beaten beating
  beatles beatrice beats beau beautiful beautifully beauty beaver became because become becomes becoming bed
  bedding bedlam bedouin bedrock bedroom bee beef beehive beekeeping been beep beer bees beethoven befit
  befitting before befriend beg begetting begged begging begin beginning begins begotten begs behalf behave
  behaving behavior behaviors behaviour behaviours behead beheaded beheading beheadings behemoth behest behind
  behinds behold beholden beholder behoove behring beige beignets beijing being beings bel belarusians belatedly
  belgian belgium belieed belief beliefs believe believed believers believes believing belittle belittling bell
  bellied belligerent bellow bells belly belong belongs beloved below belt belting ben bench benchmark bend
  beneath benedictine benefactor beneficial beneficiaries benefit benefited benefiting benefits benevolent
  bengal benghazi benign benjamin benny bent bequeath berate berbers bereaved bereft berlin berliner bernard
  berne bernstein berry berserk bes beside besides besieged besieging besotted best bestes bet beta beth betray
  betrayal betrayed betraying better betterment betters betting between betwixt beverage beware bewilder
  bewildered bewilderment bey beyond bhakti bias biased bib bible biblical biceps bickering bicycles bid bidder
  bidding biff biffing big bigfoot bigger biggest bigot bigoted bigotry bigots bihar bike bikers bikes biking
  bikinis bile bill billed billion billionaire billions bills billy bimbo bin binary binder binds bingo
  biographer biography biological bionic bipartisan bipolar biracial bird birdhouse birding birds birmingham
  birthday birthplace birthright biryani bis bishop bit bite biter bites bitter biz black blackburn blackened
  blacking blackjack blacklist blackmail blackness blackout blacks blackwater blah blair blake blame blamed
  blaming blanc blank blanket blanks blares blaring blaspheme blasphemer blasphemers blaspheming blasphemous
  blasphemy blast blasts blatant blatantly blaze blazing bleach bleak bleating bleed bleeding blend blended
  blends bless blessed blessing bleu blew blight blind blinded blinders blindfolded blindly blindness bling
  blink blinked blinker blip bliss blithering blizzard bloated bloc block blockade blockaded blockading blocked
  blockhead blocking blocks blog blogger bloke blond blonde blood bloodbath blooded bloodiest bloodless
  bloodlust bloodshed bloodsucking bloodthirsty bloody bloom blot blow blowback blower blowhard blowing blowout
  blubbering blue bluebird bluegrass blueprint blues bluff bluffing blunder blunt bluntly blur blurred blurring
  blurry blurs blushes bluster boar board boarders boarding boast boat bob bobby bobsleds bod bodily body
  bodyguard boggle boggling bogus bohemian boil boilerplate boiling boise bola bold bole bollywood bolo
  bolsheviks bolster bolt bolted bomb bombard bombardment bombed bombers bombing bombs bombshell bond bonded
  bone boneless boners bones bonfire bong bonkers bonus boo booger boogeyman boogeymen boogie book booker
  bookies books bookstore bookworm boom boomerangs boost boosting boot booted booth bootleg boots booty border
  bordering borderline borders bore bored boredom boring born borne borough borrow borrowed bosnia bosom boson
  boss boston botch botched both bother bothered bothering botox bots bottle bottled bottom bought boulder
  bounced bound boundaries bounds bounty bourbon bourgeoisie bout boutique bovine bow bowels bowing bowl bowled
  bowling box boxcars boxer boxes boy boycott boycotting boyfriend boys bozo bozos bra brace brackets brad
  bradford bradley bragging brahmanism braids brain brainless brains brainstorm brainwash brainwashed
  brainwashing brainwaves brainy brakes branch brand branded brandenburg brandish brass brat brave bravely
  bravery bravest bravo brazen brazil brazilian brb breach bread break breakdown breaker breakfast breaking
  breaks bream breastfeeding breasts breath breathe breathed breathing breathless breathtaking breech breed
  breeds breezy breivik bremen brethren breve brevity brew brewery brian bribe bribery bribing brick bride
  bridesmaids bridge bridle brief briefcase briefed briefing briefly briefs brigade bright brighter brill
  brilliance brilliant brilliantly bring bringing brings brink brit britain britches british britons brits broad
  broadband broadcast broadcaster broadcasting broadcasts broader broadly brochures broke broken brokenhearted
  broncos bronx bronze brooke brooklyn brooks broomstick brothels brother brotherhood brothers brought brown
  browne brownies browns brownshirts browse browser browsing bruce bruins bruised bruises bruit brunch brunette
  bruno brunt brush brushed brushing brussels brutal brutalise brutality brutalized brutalizing brutally brute
  bryan btw bubble bubbles buchanan buck bucket buckles bucks bud buddha buddhism buddhist buddhists buddies
  budding buddy budge budget budgets buff buffalo buffer buffoon bug bugged bugging bugs build building
  buildings built bulk bull bulldoze bulldozed bulldozer bullet bulletin bulletproof bullets bullhorn bullish
  bullocks bulls bully bullying bum bumble bummer bump bumper bunch bundy bungle bungling bunker bunkum bunny
  buns burden burdened burger burgers burglarized burglary buried buries burka burkas burke burma burn burned
  burnett burning burns burping burritos burst bursts bury bus buses bush bushes busier business businesses
  businessman bust bustards buster bustle bustling busy but butch butcher butchering butchers butchery butt
  butter buttercup butterfingers butterfly button butts buy buying buzz buzzing by bye bypassing byproducts byrd
  bystanders cab cabbage cabernet cabin cabinet cable cabs cabu cacophony cactus cadets caelum caesar cafe
  cafeteria caffeine caffs cage cagoules cairo cake calculate calculated calendar calgary cali caliber calibre
  calico california californian caliph caliphate call called caller calles calligraphy calling callous callow
  calls calm calmed calmer calming calmly calmness cam camaraderie cambia cambodia cambridge camden came camel
  camelot camera cameraman cameras cameron cameroon camouflage camouflaging camp campaign campaigning camping
  campus camus can canada canadian canadians canal canard canberra cancel cancellation cancelled cancer
  cancerous cancers candidates candle candles candy canfield canine canister cannibal cannister cannon cannot
  canny canoe cant canto cantor canuck canyon cap capability capable capacity cape caper capita capital
  capitalise capitalism capitalist capitalize capitals capitol capitulate capitulating capitulation capone
  capricious capsicum capsize capsule capt captain caption captions captive captives captors capture captured
  captures car carat caravan carbine card cardboard cardiac cardinal cardinals care career careerist careful
  careless cares caretaker carful cargo caribbean caricatures caricaturing caries caring carked carlos carlyle
  carol caroline carpenter carpet carriage carried carrier carrot carry carrying cars carson cart cartel carter
  carton cartoon cartoonist cartoonists cartoons cartridge carve cas cascade case cases cash cashier casino
  casket cassandra cast caste casting castle castrate castro casual casually casualties casualty cat catalan
  catalogue catalonia catalyst catastrophic catch catcher catchy categorical categorically categorize category
  catered catering caterpillar cathedral catherine catholic catholics cation cats cattle caucasian caucus caught
  cauldron causal causality causation cause caused causes causing caustic caution cautionary cautious cavalier
  cavalry cave caveat caved cavern caves caving cbc cdc cds cease ceased ceasing ceded cedes ceding ceiling
  celebrate celebrated celebrating celebrity celibate cell cells celtic cement cenotaph censor censoring
  censorship censured census cent centennial center centered centerpiece centimetres central centralized centre
  centric centrism centrist centuries century ceo cereal cerebral ceremonial ceremonious ceremony certain
  certainly certainty certificate certified ces cest chabad chad chain chair chaired chairs chalk challah
  challenge challenged challenging chamber chambered chamberlain chambers chamomile champ champagne champion
  championing championship chance chancellor change changed changer changes changing channel channels chant
  chanting chanukah chaos chap chapeau chaplains chapter character characterised characteristics
  characterization characterless characters charade charb charbonnier charge charged charges charisma
  charismatic charitable charity charlatan charles charlie charlotte charm charmer charming chars chart charter
  chase chased chasing chastened chastising chat chateau chattanooga chatter chauvinists cheap cheapen cheaper
  cheat cheated cheating chechen chechens check checker checkered checking checkmate checkout checkpoint checks
  cheddar cheek cheer cheered cheerful cheering cheerleader cheerleading cheers cheese cheeseburgers cheesecake
  cheesing cheesy chef chemical chemist chemistry cherish cherished cherokee cherry chess chest chester chevy
  chew chewy cheyenne chi chicago chicane chick chickadee chicken chickpeas chico chief chiefs chihuahua child
  childhood childish children chile chili chill chilling chime chimney chin china chinese chipmunks chipotle
  chips chirping chivalry choc chock chocolate choice choices choir choke chokehold choking chomping chomsky
  choose choosy chop chopin chopped chopping chops chord chorus chose chosen chowder chris christ christen
  christens christian christianity christians christie christmas christopher christs chrome chromosome chronicle
  chronicles chronological chubby chuck chuckle chump church churches churchill churn churning chutzpah cia cid
  cigar cigarette cigarettes cigarillos cigars cilantro cincinnati cinderella cinematic cinnamon cio circle
  circles circuit circular circulating circulation circumcised circumstances circumvent circumvented circus
  cirillo cis cite cited cities citing citizen citizens citizenship citrine city citywide civic civil civilians
  civilisation civilization civilized civilly claim claimed claiming claims clam clammed clamoring clan clap
  claptrap claque clarence claret clarification clarified clarifies clarify clarity clark clash clashes clasping
  class classes classic classical classics classified classify classless classmate classmates classrooms classy
  clause claustrophobic clay clean cleaned cleaner cleaning cleanse cleansing cleanup clear clearance cleared
  clearing clearly cleat cleavage clegg clement clerc clergy cleric clerical clerk clever cliched cliches click
  clicking cliff cliffs climate climax climb climbing clinches cling clinging clinical clinically clinics
  clinton clip clips clique cliven cloak clock clockwork clogged clone clorox close closed closely closer closet
  closing closure clot cloth clothes clothing cloud clouds cloudy clout clover clown clowns cls club clubbed
  clubbing clubs clue clues clumps clumsy cluster clutch clyde cms coach coalesced coalition coals coast
  coasters coat coating coattails coaxing cobblers cobra cocaine cocked cocker cockpit cockroach cockroaches
  cocksure cocktail cocky coco cocoa coconut cod coddle coddling code codified coding cody coexist coexistence
  coffee coffin cogent cognitive cogs coherent cohesion coil coin coincide coincided coincidence coincidentally
  coins coke cola cold coldly cole collaborated collaborating collaborator collage collapse collapsed collapses
  collar collateral colleagues collect collection collections collective collectively collectivism collectivist
  colleen college collegians collide collie collins colloquialism colombia colonel colonial colonialism colonic
  colonies colonization colonize colonized color colorado colored coloring colors colosseum colour colours
  columbine columbus column columnist coma comb combat combating combatted combination combine combined
  combining combo come comeback comedian comedy comeing comes comeuppance comfort comfortable comfortably
  comforted comic comical coming comma command commanded commander commandment commandos commemorate
  commemorates commend commended comment commentary commentator commentators comments commercial commercialised
  commission commissioner commit commitment commitments commits committed committee commodity common commonality
  commoners commonplace commons commonwealth communal communicate communicating communication communications
  communism communist communists communities community commuted commuters comp compact companies companion
  companions company comparable comparably compare compared comparing comparison compartment compartmentalize
  compass compassion compatible compel compelled compelling compensating compensation compete competed
  competence competent competing competition competitions competitive compilation compile complacency
  complacently complain complained complaining complaint complement complete completed completely completion
  complex compliance compliant complicated complications complicity complies compliment complimenting complot
  comply component comportment compose composed composer composite composition compost compound compounds
  comprehend comprehensible comprehension comprehensive comprise comprised compromise compromised compromising
  compton computer computers comrades con conceal concealed concede conceited conceive conceived concentrate
  concentrated concentration concept conception concepts concern concerned concert concerted concerts concession
  concessions conciliation concise conclusion conclusions conclusive concoct concording concourse concrete
  concur concussed concussion condemn condemnation condemned condemning condemns condensed condescending
  condition conditional conditioning condolences condoms condone condoned condoning condor conduct conducted
  conducting cone confected confederate confederation confer conference confess confessed confession confidence
  confident confidently confined confirm confirmation confirmed confirming confirms confiscate confiscated
  confiscation conflate conflated conflating conflict conflicting conflicts conform conformity confront
  confrontation confronts confused confusing confusion congenital congestion congo congratulate congratulation
  congratulations congregants congregate congregation congress congressional congruent conjecture conjures
  conjuring conn connect connected connection connections conned connoisseurs connors connotation conquer
  conquered conquering conquest conscience conscious consciously conscripted consecutive consensus consent
  consequences conservatism conservative conserved consider considerable considerably considerate consideration
  considered considering considers consigned consistent consistently consists console consolidated consolidation
  consoling consort consortium conspicuous conspiracies conspiracy constant constantly constipated constituency
  constitutes constitution constitutional constrained construct construction constructive construe construed
  consul consulate consult consultant consulted consulting consumers consuming consumption contact contacted
  contagious contain contained container containment contains contaminate contemplate contemporary contempt
  contemptible content contention contentious contents contest contestants contested context contextual
  continent contingent continua continual continually continuation continue continued continues continuing
  continuous continuously continuum contra contraband contract contracted contractors contracts contradict
  contradictions contradictory contradicts contrarian contrary contrast contrasting contribute contributed
  contributing contribution contributions contributors contrived control controlled controls controversial
  controversy convenes convenience convenient convention converge conversation converse conversely conversion
  convert converted converts convey conveyed convict convicted conviction convince convinced convoluted convoy
  cook cooked cooker cookies cooking cookout cool cooler cooper cooperate cooperating cooperation coordinated
  coordinating coordination cop cope copied copies copilot copped copper copping cops coptic copy copying
  copyright copyrighted cordial cordon core coreligionists corn corned corner cornered cornerstone cornish
  coroner corporal corporate corporations corporatists corps corpse corpus corralled correct correcting
  correction corrections corrective correctly correctness correlate correlation correspond correspondent
  corresponding corrida corridor corrie corroborate corroborated corrosive corrupt corrupted corruption cos
  cosmic cossacks cost costa costing costumes cosy cot cotton couch cough could coulter council counsel
  counseling counselors count countdown counted counter counteract counterfeited counterintelligence counterpart
  counterproductive counterterrorism counting countries country countrymen countrys counts county coup couple
  courage courageous course coursework court courtesy courthouse courts cousin couture coventry cover coverage
  covered covering covers covert covertly coveting cow coward cowardice cowardly cowards cowboys cowed cower
  cowering cowers coy cozy cpl cpr cps crab crack crackdown cracked cracker crackers cracking crackling
  crackpots cradle craft crafted crafting crafts craftsman crammed cramping crane cranium crank cranky crash
  crashed crashes crass craters crave craven craving crawford crawl crawling crayons craze crazed crazy cream
  creamy crease create created creating creation creationism creative creativity creator creatures cred credence
  credentials credibility credible credit credits credulity credulous creed creeds creek creep creeps creepy
  creola cretinous crew crib cricketers crickets cries crime crimea crimes criminal criminalise criminalization
  criminalize criminally criminals criminology cringe crippling crisis crisp crispy criteria critic critical
  critically criticise criticised criticism criticize criticized criticizing critics critique critiquing
  croatians crochet crock crocodile croissant cronies crook crooked crooks crop cropped crops crores crosby
  cross crossed crosser crossfire crosshairs crossing crouched crow crowd crowds crown crs crucial crucified
  crucifix crucify crud crudely cruel crueler cruelty cruise cruiser cruising crumble crump crusade crusades
  crusading crush crushed crutches crux cry crybaby crying cryptic crystal csis cst cts cuba cuban cube cubism
  cuckoo cucumbers cud cuddle cuddly cue cues cuff cuisines cul cull culpable culprit cult culti cults cultural
  culture cultures cumin cumulative cup cupboard cupcake cuppa cur curb curbing cure curfew curing curious
  curiously curitiba curly currant current currently curse cursing cursory curtail curtailment curtain curtis
  curve cus cuss cussed custer custodian custody custom customer customers customs cut cute cuteness cutlery
  cutout cuts cutting cuz cycle cycling cynic cynical cynicism cynthia cyprus cyrus czech dab dabble dabbled
  dachshund dad dado daft dag dagestani dagger dah daily daimon daisy dakota dal dale dallas dalton dam damage
  damaged damages damaging dame dammartin damn damnable damned damning damp dana dance dancer dancing dandy dane
  danger dangerous dangerously dangled dangling daniel danish dank dante dare dared dari daring dark darker
  darkly darkness darling darn darren darwin darwinism das dash dashboard dashed dat data database date dated
  dateline dating daughter david davis davy dawn dawson day dayan daycare daylight days dead deadbeat deadlier
  deadline deadly deadpan deaf deafening deal dealer dealing deals dean dear dearest dearly death deathly deaths
  debacle debase debatable debate debating debris debt debunk debunking dec decade decades decaf decals decay
  deceased decedents deceit deceive deceived deceleration december decency decent decently decentralize
  deception deceptive decide decided decimated decipher deciphering decision decisions decisive deck decker
  declaration declare declared declaring decline declined decoding decommissioning decompose decompression decor
  decorate decorum decouples decoy decrease decreases decree decreed decrepit ded dedicate dedicated dedicating
  dedication deduce deduction deducts deed deeds deem deemed deep deepest deeply deer defacing defamation
  defamers defaming default defaults defeat defeated defeating defeats defecating defect defence defend defender
  defending defense defenseless defer deferential deferred defiance defiant defiantly deficiency deficit
  defilement define defined defining definite definitely definition definitive deflation deflect deflecting
  deflection deflector defoe deformed defuse defusing defy defying degenerate degenerated degeneration
  degradation degrade degraded degrading degree dehumanise dehumanization dehumanized dehumanizing dehydration
  deify deity delay delayed delegation delete deleting deletion delhi deli deliberate deliberately
  deliberateness delicate delicious delighted delinquent deliver delivered delivery dell delta deluded delusion
  delusions demagnetize demagogue demand demanded demands demean demeaning demented demilitarize demilitarizing
  demise demo democracy democrat democratic democratically demographics demolition demon demonisation demonise
  demonising demonize demons demonstrably demonstrate demonstrated demonstration demonstrations demos den denial
  denied deniers denigrate denigrated denmark denomination denominations denominator denotes denounce denounced
  denounces denouncing dens dense densely dent dentist denunciation denver deny department dependence dependent
  depending depends depict depicted depicting depiction depleted depletes deplorable deplore deplored deployed
  deploying deport deportation deported deposit depot depraved depravity deprecating depressed depresses
  depressing depression deprive deprived depth deputy der derail derailing deranged derision derive derived
  derogatory des descend descendant descended descending descent describe described describing description
  descriptive descriptor desecrate desecrated desegregation desensitized desert deserve deserved deserves design
  designated designed designer designs desirable desire desired desirous desist desk desktop desolate despair
  desperate desperately desperation despicable despise despises despite despot dessert destabilize destabilizing
  destination destinations destiny destroy destroyed destroyer destroying destruction destructive detaches
  detachment detail detailing details detain detained detainee detainees detect detection detective detector
  detention detentions deter detergent deteriorate deteriorating determination determine determined determines
  deterrent deters detested detonate detonates detours detract detroit deuce deuteronomy devaluation devalue
  devastating devastation develop developed developer developing development devi deviate deviation devices
  devil devilish devious devise devoid devoir devolve devolved devons devote devoted devotee devotees devoured
  devout dew dewar dharma dia diabetic diagnosed diagram dial dialect dialectic dialogue diamond diana diapers
  diary diatribe diaz dice dichotomy dickens dickinson dictate dictates dictator dictators dictatorship diction
  dictionaries dictionary did die died dies diet differ difference different differential differentiate
  differently difficult difficulty diffuse diffuser dig digest digging digit digital digits digne dignified
  dignity digressed dilemma diligence diligently dill dilute diluted dim dime dimensional diminish diminished
  diminishing dimwit din diner ding dingbat dingo dinky dinner dinosaur dint dip diploma diplomacy diplomats
  dipstick dire direct directed directing direction directions directive directly director dirt dirty dis
  disability disable disabled disadvantage disaffected disagree disagreed disagreement disagrees disappear
  disappeared disappoint disappointed disappointment disapprove disarm disarmed disassociate disassociated
  disaster disasters disastrous disavow disband disbanded disbelief disbelieve disbelievers disburse disbursed
  disc discard discern discharge discharged discharging disciple disciples disciplinary discipline disciplined
  disclaimer disclose disclosed disclosure disconcerting disconnect disconnected discord discounted discourage
  discouraged discouraging discourse discoursing discover discovered discovery discredit discredited
  discrediting discreet discrepancy discrete discretion discriminate discriminated discriminating discrimination
  discus discuss discussing discussion disease diseased disenfranchised disengage disfigured disgrace
  disgraceful disgruntled disguising disgust disgusted disgusting disgustingly dish disharmony disheartening
  dishes dishonest dishonesty dishonor disingenuous disintegration disinterested dislike disliked dismal
  dismantle dismantled dismiss dismissal dismissed dismissing disney disneyland disobedience disobey disorder
  disorganization disorganized disown disowned disparage disparity dispatch dispatched dispatcher dispel
  dispensed dispersal disperse dispersing displaced display displayed displease disposable disposal dispossessed
  disproportionate disproportionately disprove disputable dispute disputed disputes disputing disqualified
  disrespect disrespected disrespectful disrespecting disrupted disruption disruptive diss dissemble disseminate
  disseminating dissent dissenters dissertating disservice dissidents dissimilar dissociate dissonance distance
  distances distancing distant distaste distillation distinction distinguish distort distorted distorting
  distortion distract distracted distracting distraction distress distressful distribute distributed
  distribution distributor district distrust disturb disturbances disturbed disturbing ditch ditto diva diverge
  divergence divers diversion diversionary diversity divert diverted divide divided dividends dividing divine
  diving divinity division divisive divorce divulge dm dms dmz dna do doc docile dock docs doctor doctors
  doctrine doctrines documentaries documentary documentation documented documents dod dodge dodged dodging dodgy
  dodo doe doers does doffs dog dogfighting doggy dogma dogs doh doing dois doj doll dollars dolls dolor
  dolphins dolt dolts domain dome domestic domesticating domicile dominant dominate dominated domingo dominic
  dominion dominique domino don dona donate donating donation donbass done dong donkey donna donne donuts doodle
  doom doomed door doors doorstep dope dopes dorian dork dos doses dostoyevsky dot dots double doublespeak
  doubling doubt doubted doubter doubtful doubts douche dough douglas dove dover down downgrade downing download
  downloaded downplay downplaying downright downs downside downtown downward downwards dozen dozens dozy dr
  draco draconian dracula draft drafting draftsmans drag dragging dragons drain drainage drained drake dram
  drama dramatic dramatically dramatising draped drastic draw drawers drawing drawings drawn dreadful dreads
  dream dreamer dreams dregs drench dress dressed dressing drew dribble dries drift drill drilled drink drinker
  drinking drinks drip drive drivel driven driver drivers driving drones drooling drop dropout dropped dropping
  drove drown drowning drudge drug drugged drugs drum drums drunk dry dryden dryer dss dual dub dubai dublin
  duchess duck ducked ducks ducts dude due duel dueling duffer dug duke dull duly dumas dumb dumbass dumbasses
  dumbest dummies dummy dump dumped dun dunce dune dung dungeons dunno duo duped dupes duplicity dura durante
  duration duress durga during dusk dusseldorf dust dusted dutch duties duty dvd dwarf dweebs dwell dwelling dye
  dying dylan dynamic dynamics dynamite dynasty dysfunctional dyslexia dystopian each eager eagerly eagle ear
  earful earhart earl earlier early earmarked earn earned earning ears earth earthlings earthquake earthy eas
  ease easier easily easing east easter easterly eastern easterners easy eat eater eating ebbs ebola ebonics
  ebony ecclesiastes echelon echo echoed echter eclectic eclipse econometrics economic economically economics
  economist ecosystem ecstatic ect ecuador ecumenical ecumenism eden edgar edge edginess edgy edicts edit edited
  editing edition editor editorial editorialist editorially edmonton eds educate educated education educational
  educator edward eerie eerily eff effect effective effectively effects efficacy efficient efficiently effigies
  effigy effort efforts egalitarian egalite egg eggs eggshells ego egocentrism egos egotist egregious egypt
  egyptian eiffel eigen eight eighteen eighth eighty einstein eisenhower either ejaculate ejected elaborate
  elapsing elastic elbow elderberries elderly elders elect elected election electoral electorate electric
  electrician electricity electronic electronics electrons elegant elementary elements elephant elevate elevated
  elevators eleven eleventh elicit elicited eligible eliminate eliminated eliminating elite elitists elizabeth
  ellis elocution eloquence eloquent els else elsewhere elvis email emailed emanates emancipate emancipation
  emasculate embargo embarking embarrassed embarrasses embarrassing embassy embed embedded embellish emblem
  embodied embodies embolden emboldened embrace embraced embryo emerge emerged emergency emerging emeritus
  emigrating eminent emirates emmet emoting emotional emotions emotive empathetic empathic empathize empathy
  emperor emphasis emphasise emphatically empire empirical empirically emplacement employed employee employer
  employment empowered empowerment emptied empty emptying emulate enable enabling enact encapsulates enchiladas
  encompass encore encounter encountered encourage encouraged encouragement encouraging encroachment encrypt
  encumbered end endanger endangered endeared endeavor ended endemic endgame ending endless endorse endorsement
  endorsing endowed ends endure enema enemies enemy energy enforce enforced enforcement engage engaged
  engagements engaging engels engender engine engineer engineering england english englishman engraved engulfed
  enhance enhanced enhancement enjoined enjoy enjoying enjoys enlarged enlarging enlightened enlightening
  enlightenment enlist enlisted enmity enormous enormously enough enrich enroll enrollment ens ensemble
  enshrined enslave enslaved enslavement ensued ensure ensuring entails entanglements enter entered entering
  enterprise entertain entertained entertaining entertainment enthusiasm enthusiast enthusiastic entice entire
  entirely entirety entitle entitled entitlement entity entrapment entrapped entrenched entrepreneur entropy
  entry enumerated environment envoy envy epa epic epidemic episode epistemology epitaph epitome epstein equal
  equality equalization equalizer equalizing equally equate equation equations equator equine equip equipment
  equipped equips equivalence equivalent equivocal equivocate equivocating equivocation era eradicate eradicated
  eradicating eradication erase eraser erasing erasmus erect erg ergo eric erie eroded eroding erosion erotic
  err errand erratic erroneous error ers erudite erupt erupted escalate escalated escalation escape escaped
  escapes escaping eschewing escort ese esp especial especially espionage espresso esprit essay essence
  essential essentially est establish established establishment estate esteemed esther estimate estimated eta
  etc etched eternal eternity ethical ethics ethiopian ethnic ethnicities ethnicity etymology eugene eugenics
  eulogized eulogy euphemism euphoric eureka euro europa europe european europeans europol evacuate evacuated
  evacuating evaded evaluations evangelical evangelists evans evasive eve even evening evenings event events
  eventual eventually ever everlasting evers evert every everybody everyday everyone everything everywhere evict
  evicted evidence evidenced evident evidently evil evildoers evils eviscerated evocative evoke evokes evolved
  evolving exacerbate exacerbated exact exacting exactly exaggerate exaggerated exaggerates exaggeration
  exaltation examine examining example examples exams exasperates exceed excel excellent except exception
  exceptionally excerpt excess excessive exchange exchanged excise excited excitement excites exciting exclude
  excluded exclusion exclusive excursion excursions excuse excuses excusing execs execute executed executing
  execution executioner executive exempt exercise exercises exercising exhausted exhausting exhibit exhibits
  exhorting exile exist existed existence existential exists exit exits exodus exonerated exonerates exorcist
  expand expansion expansionism expect expectations expected expecting expediency expeditiously expel expelled
  expelling expendable expense expensive experience experienced experiencing experiment experimenting expert
  experts expired explain explained explains explanation explanatory explication explicitly explode exploit
  exploitation exploited exploiting exploits exploration explore exploring explosion explosions explosive
  explosives exponential export exported exporting expose exposed exposing exposure express expressed expresses
  expressing expression expressive expressway expulsion expunged exquisite extant extend extended extension
  extensive extensively extent exterior exterminate exterminated exterminating extermination external extinguish
  extolling extortion extra extract extradite extradited extradition extrajudicial extralegal extraordinaire
  extraordinarily extraordinary extrapolate extrema extreme extremely extremes extremism extremist extremists
  extrovert eye eyeing eyes eyesore eyewitness eyre ezra faa fabric fabricated fabrication fabulous facade face
  faceless facelift faces facets facile facilities facing fact factions factor factors factory facts factual
  faculty fade fads fail failed failing failure faint fainted fair fairies fairly fairness fairy faisal faith
  faithful fake faker fakery faking falcon fall fallacies fallacy fallen fallible fallout falls false falsehood
  falsehoods falsely falsify fame familial familiar families family famine famous famously fan fanatic
  fanaticism fanatics fancy fandom fanfare fanning fanny fans fantasias fantasies fantasising fantasize
  fantastic fantasy fao far farage farc farce fare farm farmer farmers farming farrow fart farther farting
  fascinated fascinating fascism fascist fashion fashioned fast faster fat fatal fatality fatally fate father
  fathered fatherless fathers fathom fathomable fatigue fatuous fatwa fatwas fault faulty faux favor favorable
  favorably favored favoring favorite favorites favors favour favourite fawkes fawning faxing fay faze fbi fcc
  fda fdr fear feared fearful fearless fearlessly fears feasible feat feather feathered feature featured feb
  february feces fed federal fedora feds fee feeble feed feedback feeder feeds feel feeling feelings feels feet
  feigning feisty felicia fella fellas felled feller fellow fellows fellowship felon felons felony felt fema
  female feminine feminism feminist fence feral ferguson ferociously ferrets fertile fertiliser fervent fervor
  fess fester festivals fetch fetid fetish fetus feud feudal fever few fewer fey fiat fica fiction fictional
  fictitious fictive fiddler fief field fields fiends fierce fiesta fife fifteen fifth fifty fight fighters
  fighting figure figured figurehead figures figuring filar file filed filipino filled filling fills film
  filming filmmaker fils filter filters filth filthy filtration fin final finale finally finals finance find
  finding findings fine fined finely fines finest finger fingerprints fingers fingertip finish finished
  finishing finite finland finns fins fir fire firearm firearms firebomb firebombed fired firefighter
  firefighters firehouse firemen fireplace firepower fireworks firing firm firmly first firsthand fiscal fish
  fisherman fishing fishy fist fistful fit fitness fits fitted fitzgerald five fix fixer fixes fixing fizz
  fjords flag flagrantly flags flaky flame flamethrower flaming flap flares flash flashback flashed flashlight
  flashpoint flat flatirons flatmate flats flatten flattered flatts flaunt flavor flavorful flavors flawed
  flawless flaws flea fled flee fleecing fleed fleeing flees fleet fleeting flesh fletcher flex flexibility
  flick fliers flight flights flimsy flinch flip flippant flipped floating flock flocks flog flogged flogging
  flood flooded floodgates floodlights floor floorboard floored flooring floral florida flotilla flourish
  flourished flow flowers flows flu fluency fluent fluffy fluid flung flunkies flurry flush flushed flute
  flutter fly flyers flying foal foaming focal focus focused focuses focusing fodder foe fog foghorn foil foiled
  foisted fold folded folk folks follow followed follower followers following followup folly fond fonder font
  food foodie foods fool foolery foolhardy fooling foolish foolishly foolproof fools foot footage football
  footballers footed footing footnote footprints footwear fop for forbid forbidden forbids force forced
  forcefully forces forcibly ford fore foreboding forefathers forefront foreground forehead foreign foremost
  forensic foreplay foresaw foresee foresights forests forever forewarned forfeiting forgave forge forget
  forgettable forgetting forgive forgiven forgiveness forgot forgotten fork forklift forks form formal formally
  format formed former formidable formula formulate fort forth forthcoming forthright fortified fortitude
  fortnite fortress fortunate fortunately forty forum forward forwarded fos foster fostered fought foul found
  foundation founded founders founding fountain four fours fourteen fourth fowl fox foxtrot foyer fpd fps
  fracture fragile fragility fragrance fragrant frame framed frames framework framing france frances franchise
  francia franck franco francois francophile frank frankfurt franklin frantic frappe fraternity fraud fraudulent
  freaking freaks freaky free freebies freed freedom freedoms freelance freely freemason freestyle freethinker
  freethinkers freeze freezing french frenchman frenzied frenzy frequency frequent fresh fret freud frick friday
  fridge fried friend friendly friends fries fright frighten frigid frills fringe frisbee frisk frizz frog from
  front frontage frontal fronts frost frothing froward frowned frowning frowns frozen fruit fruitful fruitless
  frustrate frustrating frustration fry ftp fudge fuego fuel fueled fueling fuels fuentes ful fulani fulfil
  fulfill fulfilled full fullest fully fumigate fun function functional functioning fund fundamental
  fundamentalism fundamentalists funded funding fundraising funeral funnel funny fur furious furiously furnish
  furniture furore furrow further furthers furthest fury fuse fuselage fusil fusillade fuss futile future
  futures fuzzy fyi gabaldon gabby gable gabriel gaddafi gadget gadsden gaffe gag gagged gain gained gal gala
  galactic galaxy gale galileo gall gallery gallon gallows galore galvanise galvanization galway gambit gamble
  gambling game gamer games gaming gander gandhi gang gangs gangsta gangster ganja gap garb garbage garden
  gardener gardening gardner garfield garlic garments garner garrison gars garth gary gas gash gasp gassed gat
  gate gates gateway gather gathered gathering gatherings gatsby gauche gauge gauls gauntlet gave gawkers gawped
  gay gayness gays gaza gazebo gazillion gdp gear geared gears gee geek geese gel gem gems gen gendarme
  gendarmerie gender gene general generalisation generalise generalising generalization generalize generalized
  generally generals generate generated generations generator generic generosity generous genes genesis geneva
  genie genital genitalia genitals genius genocide genre genres gentile gentle gentlemen gently gentry gents
  genuine geographical geography geopolitical geordie george georgia german germans germanwings germany gershwin
  gestapo gesture get getaway gets getting gettysburg geyser ghastly ghee ghent ghetto ghettoes ghost ghosts
  ghoulish ghouls giant giants gibberish gibe gibson gift gifts gig gigantic giggle gigglers gilbert gillette
  gilt gimmicks gin ginger giraffe girl girlfriend girls giro gis git gitmo give giveaway given giver gives
  giving giza glad glade gladly gladstone glamor glamorize glamorizes glamorous glance glare glaring glasgow
  glass glasses glean glee gleeful glenn glib glide glider gliding glimpse glitch gloat gloating glob global
  globalization globe globular gloom glorification glorifies glorifying glorious glory gloves glue glued gms gmt
  gnat gnawing gnome go goal goalie goalposts goals goat goats gob gobbling goblet gobsmacked god goddess
  godfather godforsaken godiva godless gods godspeed goed goes gogh going golan gold golden golf gomorrah gone
  gong gonna good goodbye goodies goodness goods goodwill goody goodyear goof goofed goofy google googling goon
  goonies goons goose gop gorbachev gorge gorging gory gospel gossip got gotta gouged gouging govern governing
  government governments governor goy goyim gpo gps grab grabbed grabbing grabs grace graceful gracious
  gradations grade grades gradually graduate graduated graduation graffiti graft graham grain grainger gram
  grammar grammatical grammatically gran granada grand grandad grandchildren granddaughter grandfather
  grandfathers grandiose grandmother grandpa grandparents grandson grandstanding grannies grant grants grapes
  graph graphic grappling grasp grasped grasping grass grasshoppers grassroots grassy grateful grates gratifying
  gratis gratitude gratuitously grave gravely graver graves gravitas gravity grazed grazing greased greasy great
  greater greatest greatly greatness greece greed greedy greek green greene greenways greet greeting greetings
  gregory grenades grew grey grief grievances grieve grieves grill grilled grim grimms grind gringos grinning
  grip gripping grist gritty groan grocer grocery groom groomed grooming groove groovy gross grossest grossly
  grotesque ground groundless grounds groundspeed group groupie grouping groups groupthink grovel grovelling
  grow growing grown growth grub gruesome grump grumpy grunt guacamole guadalajara guam guarantee guaranteed
  guard guarded guardian guards guck guess guessed guesses guessing guest guff guidance guide guided guidelines
  guides guillotine guilt guilty guinea guise guitar gujarati gulf gullible gum gun gunfight gunfire gunman
  gunmen gunned gunner gunning guns gunshots gurkha gurney guru gusto gut guthrie gutless guts gutsy gutter guy
  guys guzzling gym gymnast gymnastics gyro haber habit habitants habits hack hacked hacker had hadith hadley
  hag haha hahaha haiku hailed hair haircut hairy haiti haji hajj hakim halal half halfway halifax hall
  hallelujah hallmarks halls hallucinations halo haloperidol halt ham hamas hamburgers hamilton hamlet hammer
  hamper hamsters han hand handcuff handful handkerchief handle handled handler handles handling handouts hands
  handshake handsome handwriting handy hang hanged hanger hanging hangover hank hannibal hanover hans haphazard
  hapless happen happened happening happens happily happiness happy harass harassed harassment harbinger harbor
  harbored harbour hard hardcore harden hardened harder hardline hardliners hardly hardship hardware hardworking
  hardy hare harlem harlots harm harmed harmful harmless harmonious harmony haron harper harpers harping harpo
  harris harrowing harry harsh harshly harvard harvest harvey has hash hassidic hassling haste hastily hasty hat
  hatch hatched hatchet hate hated hateful hatefully hatemonger haters hates hating hatred hats haughty haul
  hauled haunted haunting hauteur have haven having havoc hawaii hawk hawkins hawks hay hayes hayseed hazard he
  head headband headed header headgear heading headline headquarter headquarters heads headscarves headstone
  heal healing health healthcare healthier healthy heap hear heard hearing hears hearsay hearst heart heartbeat
  heartbreaker heartbreaking heartbroken heartburn heartening heartfelt hearth heartily heartland heartless
  hearts heartwarming heat heated heath heather heave heaven heavenly heavily heavy heavyweight hebdo hebrew
  hebrews heckle hectic hector hedge hedgehog heed heeding heels hefty hegelian hegemony height heighten heights
  heinous heist hel held helder helen helicopters helios hell hellenism hellfire hellholes hello helm helmet
  help helped helpers helpful helping helpless helplessness helps hem hemisphere hemming hemorrhoids hen hence
  henceforth hendrix henna henry her herald herat herbal herbs herd herded here hereafter hereby hereditary
  hereford herein heres heresies heresy heretics heritage herm hero heroes heroic herpes herr herring hers
  herself hes hesitance hesitant hesitate hesitation het heterogenous heuristic hey hezbollah hi hick hicks hid
  hidden hide hideous hideout hiding hie hierarchically high higher highest highjack highland highlanders
  highlight highlights highly highmont highschool highway hijab hijack hijacked hijackers hijacking hike hikes
  hiking hilarious hilariously hilarity hildebrand hill hillary hilltop hilt him himself hinayana hindenburg
  hinder hindering hinders hindi hindsight hindu hinduism hindus hint hip hippie hippies hippy hire hired
  hiroshima his hispanic historians historic historical historically history histrionic hit hitch hitchens
  hitchhiker hitler hits hitting hive hizballah hls hmm hms hoarding hoards hoarse hoax hoaxes hobart hobbies
  hobby hockey hocks hoffmann hogan hogarth hogg hogwash hoisting hold holder holding holds holdup hole holed
  holes holiday holidays holier holiest holiness holing holistic holla holland hollande holler hollered hollow
  holly hollywood holocaust hologram holster holy homage hombres home homeboy homecoming homegirl homegrown
  homeland homeless homemade homeowner homes hometown homework homey homicide homogeneity homogeneous homophobia
  homophobic homosexual homosexuality hone honest honestly honesty honey honeymoon honk honor honorable
  honorably honorary honored honoring honors honour honoured honours hood hooded hoods hook hooked hookers
  hooligans hoop hoot hoover hop hope hoped hopeful hopefully hopeless hoping hopkins hoppers horizons hormone
  horn hornet horrible horribly horrid horrific horrified horrifying horror horrors horse horses hosea hoses
  hospital hospitality host hostage hostages hostile hosting hot hotbed hotchpotches hotdogs hotel hotheads
  houellebecq hounds hour hours house housekeeper houses housewives housing houston hover hovering how howard
  however hoy hrs hrt html http hua hubcaps hubris hubs hue huff hug huge hugely hughes hugs huh hulking hull
  hum human humane humanist humanistic humanitarian humanity humanly humans humble humbly hume humidity
  humiliate humiliated humiliation humility hummus humor humour humourless humping hun hunch hundred hundreds
  hungarians hunger hungry hunk hunt hunted hunter hunters hunting hurl hurling hurls hurrah hurricane hurry
  hurt hurtful hurts hus husband husbands hushes hussein hustle hustlers hut huts hydra hydrogen hyena
  hymenoptera hymns hype hyperactive hyperbole hyperbolic hyperlink hyperventilating hypnosis hypnotised
  hypocrisy hypocrite hypocrites hypostasis hypothesis hypothetical hypothetically hypoxia hysteria hysteric
  hysterical hysterically i icc ice iceberg iceland icing icky icon iconic iconoclasm idaho idea ideal ideally
  ideals ideas identical identifiable identification identified identifies identify identity ideologic
  ideologically ideologies ideologues ideology idf idiocy idiosyncrasies idiot idiotic idiots idk idle idly ido
  idol idolatry idolize idols ids ied if iffy igbo ignite ignited ignoble ignoramus ignorance ignorant
  ignorantly ignore ignored ignores ignoring iis ilk ill illegal illegality illegally illegitimate illiberal
  illicit illiteracy illiterate illness illnesses illogic illogical illuminates illuminating illusion illusory
  illustrates illustration illustrator illustrious ils image imagery images imaginable imaginary imagination
  imaginations imagine imaging imams imbecile imbeciles imbue imbued imho imitates imitation immaculate
  immaterial immature immaturity immediate immediately immigrant immigrants immigrate immigration imminent
  immoderate immolation immoral immortal immortalize immune immutable imo imp impact impacted impacts impair
  impaled impartial imparting impasse impatient impeach impeccable impediment impending imperative imperfect
  imperial imperialism imperialist imperiled impervious impetus imphal implant implement implementation
  implemented implicate implications implicitly implodes imploring imply implying import importance important
  importantly imported importing impose imposed imposing imposition impossible imposters impotent impoverished
  impractical imprecise impress impressed impression impressionist impressive impressively imprinted imprison
  imprisoned imprisoning imprisonment improbable impromptu improper impropriety improve improved improvement
  improvised imprudent impugn impulse impulsive impunity in inability inaccessible inaccuracies inaccurate
  inaction inactive inadequacies inadequate inadvertently inalienable inane inappropriate inarticulate
  inauguration inbound inbred inc incapable incarcerated incarceration incase incensed incentive incessant
  incest inch incidence incident incidental incidents incinerate incisive incite incited incitement inciters
  incites inciting incline inclined include included including inclusion inclusive incoherency incoherent income
  incoming incommunicado incomparable incompatible incompetence incompetent incomplete incomprehensible
  inconceivable inconsequential inconsiderate inconsistencies inconvenient incorporate incorporated incorrect
  incorrigible increase increased increasingly incredible incredibly incremental incriminate incrimination
  inculcated incur incursion indebted indecent indeed indefensible independent independently index india indian
  indianapolis indians indicate indicates indication indicative indicator indict indicted indictment indie
  indifference indifferent indigenous indignation indirect indirectly indiscreet indiscriminate indispensable
  indisputable indistinguishable individual individually individuals indoctrinated indoctrination indonesia
  indonesian indoors indorse induce induced inducted induction indulge indulged indulging industrial industry
  ineffective ineffectual inept inequality inequity inevitability inevitable inexcusable inexorably
  inexperienced infallible infamy infant infantile infect infected infecting infer inference inferior
  inferiority infernal inferno inferred infest infested infidel infidels infiltrated infiltrators infinite
  inflame inflamed inflammatory inflatable inflate inflation inflict inflicted influence influenced influences
  info inform informal information informational informations informative informed informing infrastructure
  infrequently infringe infringement infuriating ingrained ingrates ingredients inhabitants inherent inherently
  inherit inherited inhuman inhumane initial initially initiate initiating initiation initiative initiatives
  injected injection injured injuries injustice injustices ink inking inmates innate inner innocence innocent
  innocents innocuous innuendo inoculated inoffensive input inquire inquisition inquisitor ins insane insanely
  insanity inscription insecure insecurity insensitive insert inserted inside insider insidious insight
  insightful insignificant insincere insinuate insinuating insinuation insipid insist insisted insistent
  insisting insomnia inspect inspection inspector inspire inspired inspiring instability install installed
  instant instantly instead instigate instigated instigating instigation instigator instill instilled instinct
  institutes institution institutional institutionalized institutions instruct instructed instructing
  instruction instruments insufferable insufficient insular insulate insulin insult insulted insulting insults
  insurance insure insurgency insurgents insurrection intact integrate integrated integrating integrity
  intellectual intellectuals intelligence intelligent intelligently intelligentsia intend intended intense
  intensely intensity intent intentional intentionally intentions intently inter interact interacting
  interaction interactions interdependent interest interested interesting interests interface interfaith
  interfere interfering interior interject intermittent intern internal internalized international
  internationale internet internship interpret interpretation interpreters interrelated interrogate
  interrogation interrupt interrupted interrupting intersection intertwining interval intervene intervening
  intervention interview interviewed intimate intimating intimidate intimidated intimidation into intolerable
  intolerance intolerant intractable intricate intrigue introduce introduced introduction intros introspection
  introvert intruders intrusion intrusive intuition inuit inundate invade invaded invader invading invalid
  invalidate invasion invasive invent invented invention inventors inverse invest investigate investigated
  investigating investigation investigations investment invigorate inviolable invisible invitation invitations
  invite invited invoke invoking involve involved involvement involves inward iodide iota iowa ipod ipv iqs ira
  irak iran iranian iranians iraq iraqi iraqis ire ireland irish irked irl iron ironic ironically irony
  irrational irrationality irrefutable irregardless irregular irrelevancy irrelevant irreligious irreplaceable
  irrespective irresponsible irresponsibly irretrievably irreverent irreversible irritate irritated irritating
  irritation irs is isaac ishmael isi isis islam islamic islamism islamist islamists islamophobia islams island
  isle ism isms isn isolated isolation israel israeli israelis issuance issue issued issues istanbul it italian
  italy itching items its itself ivy jab jack jackal jackals jacket jacking jackson jacksonville jacob jacobs
  jag jail jailed jails jain jam jamaica jamaican james jammers jamming jan jane janitor january japan japanese
  jar jargon jasmine jason javelin jaw jaws jay jays jaywalkers jaywalking jazeera jazz jdam jealous jean jeans
  jeddah jedi jeer jeered jeffers jefferson jehad jehovah jelly jem jenny jensen jeopardise jeopardize jeopardy
  jeremiah jerk jerking jerks jerry jersey jerusalem jesse jester jesuit jesus jet jetliner jew jewelers jewelry
  jewish jewry jews jfk jibe jiffy jig jigsaws jihad jihadi jihadist jihadists jim jimmy jingoism jingoistic jis
  jk job jobs jock jockey joe joel joffrey jog john johnny johns johnson johnston join joined joint jointly joke
  joker jokes joking jolly jonah jonathan jones jong jordan jordanian joseph josh jot journalism journalist
  journalistic journalists journals journey joy joyful joyfully joyriding joys judah judaism judas judge judged
  judgement judgements judging judgment judicial judiciously juggernaut jugs jugular juice juicy julian july
  jumbled jumbo jump jumped jumper jumping jumps jumpsuit june jungle junior junk junkie junking junta juntos
  jupiter jurassic jurisdiction jury just justice justifiable justifiably justification justified justify
  justifying justin juvenal juvenile juxtaposing juxtaposition kaaba kahn kaiser kalashnikovs kale kama kamikaze
  kandahar kappa karaoke karate karats karbala karen karma kart kashmir kashmiri kat kaunas kayak kayaking kayo
  keaton keats kebab keel keen keep keepers keeping keeps kelly kelvin ken kendrick kennedy kenney kent kenya
  kenyan kept ker kernel kerosene ketchup kettle kevin key keyboard keyhole keynes keynote keystone kgb khaki
  khan khomeini kick kicked kicker kid kidding kiddy kidnap kidnapped kidnapper kidnapping kids kiev kill killed
  killer killers killing killings kills kilt kilter kin kind kinda kinder kindergarten kindergarteners kindle
  kindly kindness kinds king kingdom kingston kinked kinsmen kipper kis kiss kissing kit kitchen kite kittens
  kiwis kkk klan kline knapsacks knaves knee kneeling knees knelt knew knickers knife knight knights knitter
  knitting knives knob knock knocked knocker knocking knockout knot know knowing knowingly knowledge known knows
  knoxville koalas kobe koch kohl kooks koran korea korean kos kosher kosovo kouachi kowtow kraft kremlin kris
  krishna kurd kurdish kurds kuwait kwa kys lab label labeled labelled labels labor labour labrador laced lack
  lacking lacks laconic lacunae lacy lad ladder lade laden lads lady lafayette lag lagers lagos lahore laid lake
  lakemba lakh lam lama lamar lambasted lambert lambs lame lamentable lamentations lamenting lampoon lampooning
  lampoons lamps lan lance land landed landing landmarks landscapes landscaping landslide lane language
  languages languishing laos lap lapels lapse lapsed laptop large las lasagna laser lashes lashing lasik lass
  lassitude last lasted lasts lat late lately later latest latex latin latino latke latte latter lauding laugh
  laughable laughably laughed laughers laughing laughter launch launched launcher laundry lav lave law lawful
  lawless lawmaker lawmakers lawman lawn lawrence laws lawsuit lawsuits lawyer lawyers lax lay layer layered
  laying layout laziest laziness lazy lbs lead leader leaders leadership leading leaf leafs league leak leaked
  leaks lean leaning leap leaps lear learn learned learner learning learns lease least leave leaves leaving
  lebanese lecture lectures led lee leeds leer leery left lefties leftist leftists leftover lefty leg legacies
  legacy legal legalise legalised legalized legalizing legally legend legendary legends leggings legible legion
  legionaries legislated legislation legislative legitimacy legitimate legitimately legitimised legitimized leis
  leisurely lemming lemon lemonade lend length lengthy lenient lenin lens leo leon leone leopard lerner les
  lesbian less lessen lesser lesson lessons lest let lethal lets letter lettering letters letting lettuce levant
  levee level levels lever leverage leveraging leviticus levity lewis ley liabilities liability liaison libbies
  libby libel liberal liberalising liberalism liberals liberate liberated liberating liberation liberator
  libertarian libertarians libertines liberty librarian librarians library libya lice license licensed lick
  licking lie lied lieing lien lies lieu lieutenant life lifeless lifelong lifespan lifestyle lifetime lift
  lifted lifter lifting light lighten lighter lightly lightning lights ligne like liked likelihood likely
  likened likening likes likewise lilies lille lily limb lime limelight limey limeys limit limitation limited
  limiting limitless limits limo limp lincoln linden lindsay lindt line lined liner lines lingering lining link
  linked linking links lionise lions lip lips lipstick liquidate lis lisboa lisping list listed listen listened
  listener listening lists lit lite literacy literal literalism literally literate literature lithuanian litmus
  littered little live lived livelihood liverpool lives livid living lizards lmao load loaded loan loath loathe
  loathing loathsome lob lobby lobbying lobbyist lobe lobster local locales localised locals locate located
  location locations lock lockdown lockdowns locked locker loco lofty log logged loggerheads logging logic
  logical logically logistic logistics logo lol loll lollygag lombardy london lone loneliness lonely loner long
  longer longish longs longshot longstanding look looked looking lookout looks looney loonies looniest loons
  loony loop loophole loose loosely loosen loot looted looters looting lop lopping lopsided lord lording lords
  lorry lose losers loses losing loss lost lot lots lottery loud louder loudly loudmouth lough louis louisiana
  lounge lousy louts louvre love loveable loved lovely lover loves loving low lower lowercase lowered lowes
  lowest lowly loyal loyalist loyalists lsd lubitz luce lucifer luck lucky lucrative lucy luddite ludicrous
  lufthansa luftwaffe luke lukewarm lull luminaries lump lumped luna lunacy lunatic lunatics lunch lunches
  lunged lungs lupus lurch luring lurk lurking lust luther lutherans lutyens luxor luxurious luxury lvi lycee
  lying lynch lynched lynching lyon lyrics maar mac macabre mace macedonia mach machete machiavellian
  machinations machine machinery macho mackenzie macro mad madam madame madden maddening maddest made madison
  madmen madness madonna madras maelstrom mafia mag magazine maggot maghreb magic magical magicians magistrate
  magnanimous magnet magnificent magnifies magnify magnifying magnitude magnum magritte maha mahatma mahdi
  mahomet maid maids mail mailbox maim maimed main mainland mainly mainstream maintained maintenance majestic
  majesty major majorities majority majors make maker makers makes makeup makin making malachi malaria malaysia
  malaysian malcolm malcontent maldives male maleness malevolent malfunction malfunctioned mali malice malicious
  malign malik mall malls malmo malone malta mam mama mamba mammy man manage manageable managed management
  manager managing manchester manchurian mandates mandatory mande mandela mane manger manhandled manhood manhunt
  maniac maniacs manic manifest manifestation manifesto manifests manipulate manipulated manipulator manipur
  mankoff manly manned manner manners mannheim manpower manque mans mansion manslaughter manson mantle mantra
  manual manufactured manufacturer manure many mao maoist map maple mapping maps mar mara marathi marathon marc
  marcel march marched marchers marches marching margarita margin marginal marginalization marginalized
  marginally mari maria marijuana marinade marinara marine marines mario maris mark marked market marketed
  marketing markets marking marks marksman marley marlowe marmite marocains maroon marque marriage married marry
  marrying mars marseilles marshall marshals marshmallows mart martial martian martin martinis martyr martyrdom
  martyrs marvel marvelous marx marxist mary maryland mas mascot masked masking masks mason masonic masquerade
  masquerading mass massachusetts massacre massacred massacres masse masses massive massively mast master
  masterful mastering mastermind masterminds masterpiece masters masturbate mat match matching mate mater
  material materially materials mates math mathematically maths matrix matt matter matterhorn matters matthew
  mattress mature maturity maudlin max maxi maxim maximizing maxwell may mayans maybe mayday mayer mayonnaise
  mayor mccalister mcgraw mcmaster me meadows meal mean meandering meanies meaning meaningful meaningless means
  meant meanwhile measly measurable measure measured measures meat meatballs mecca mechanic mechanical
  mechanisms mechanized med medal medalist medals medans meddle meddling medea medevac media mediaeval medial
  median medic medicaid medical medicate medicos medieval medina mediocre meditate meditation mediterranean
  medium meds meek meet meeting megalomania megaphone meh melanin melbourne melee melissa mellow melodic
  melodramatic melody melt meltdown melted melting member members membership meme memo memorabilia memorable
  memorial memorials memory men menace menacing mend mending menial mennonites mensch mental mentality mentally
  mention mentioned mentions mentor menu meow mer merabet mercenary merchant merciful merciless mercilessly
  mercy mere meredith merely merger merging merit merits merkel merlin merry mes mess message messages messed
  messenger messengers messiah messing messy mest met metadata metal metallica metaphor metastasized meteor
  meteorology meters meth method methodical methodist methodology meticulous metres metric metro mexican mexico
  miami mica micah michael michigan mick mickey micro microchip microcosm microphone microwave mid midas midden
  middle middling mideast midfield midnight midst midterms midway midwest might mightier mightiness mighty
  migrants migrate migration mike mil milan mild mileage miles militant militaristic militarization militarize
  militarized militarizing military militia milk mill millennia millennium miller milliners million millionaires
  millions milne milo milos milt milton mimic min mincer mincing mind mindanao minded mindfulness mindless
  mindlessly mindlessness minds mindset mine minecraft minefields mineral miners mines mingle mini miniature
  minimize minimizing minimum mining minion minister ministerial ministry minivan minneapolis minnesota minor
  minorities minority mins minster minus minuscule minute minutes miracle miraculously mirages mirror mirrors
  mis misadventure misaligned misappropriated misbehaviour mischievous misconception misconduct miscreant
  misdirect misdirection miserable miserably miseries misery misguide misguided mishandle misinformation
  misinformed misinforming misinterpret misinterpretation misinterpreted misjudged mislabeled mislead misleading
  misled misnomer misogynistic misogyny misplaced misquote misquoted misread misrepresent misrepresentation
  misrepresenting miss missed missile missiles missing mission missionaries mississippi missouri misspelled
  misspelling misstatement missy mist mistake mistaken mistakenly mistakes mister mistral mistranslate mistreat
  mistreated mistreatment mistress misunderstand misunderstanding misunderstandings misunderstood misuse misused
  mit mitchell mite mitigate mitt mittens mix mixed mixture moan mob mobile mobilization mobilize mobilized mobs
  mock mocked mockery mocking mockingbird mod modal mode model modeling moderate moderates moderation moderators
  modern modernist modernity modi modifications modified modifier mogadishu mohammad mohammed mohawk mojo
  molding moldy mole moles molester molotov molt mom moment momentarily moments momentum moms mon mona monaco
  monarch monarchy monastery monday monetary money monger mongering mongers mongrel monied monis monitor
  monitoring monk monkey mono monolith monolithic monologue monopolies monopoly monotheistic monotone monotonous
  monsieur monster monstrous montana monte montgomery month months montreal monument monuments moo moocher mood
  moon moonlight moonwalks moore moors moot mop mopping moral morals morass morbid more moreover morgan morgen
  morgue mormon mormons morn morning mornings morocco moron moronic morons moros morph morrison mortal mortars
  mortgage mortified mosaic moscow moses moslem moslems moslim moslims mosque mosques mosquito mossad mosses
  most mostly mosul mot mote mothballs mother mothers motif motivated motivates motivation motivations motive
  motives motorbike motorcycle motorway motorways motto mound mount mountain mountainous mountains mounted
  mounties mourn mourning mourns mouse mouth mouthed mouthful mouthpiece mouths move moved movement movements
  mover movie movies moving movingly mow mowing mozart mph mr mrs ms msg mss mubarak much muck mud muddle muddy
  muffled mufti mug mugs mugshots muhammad muhammed muir mujahid mujahids mulch mullah mullahs mullas muller
  mullet mulligan mulling multicolored multiculturalism multinational multiple multiplied multiply multitude
  mumbai mumbles munch mundane munich municipal municipalities munitions mural murder murdered murderer
  murderers murdering murderous murders murdoch murphy muscle museum mushroom music musical musician musket
  muslim muslims muslin muss must mustache mustangs muster mutant mutation mute muted mutilated mutilation
  muting mutt mutter mutts mutually muzzle muzzling my mya myanmar myopia myopic myriad myself mysterious
  mysteriously mystery mystifies myth mythical mythological mythologies nab nabbed nada nagging nah naif nail
  nailed nails naive naively najd naked name named names nan nancy nanny nap napalm napoleon napoli nara
  narcissism narcissistic narration narrative narrow narrowly nas nasa nash nastier nastiness nasty nat nathan
  nation national nationalism nationalist nationality nationally nationals nations nationwide native nato
  natural naturalised naturalistic naturally nature naught naughty nauseating navigation navy nay naysayers
  nazarene nazi nazis nazism nds neanderthal near nearby nearest nearly neat neatly neb nebulous necessarily
  necessary necessitates necessity neck necklace necks necrophilia nederland nee need needed needle needles
  needlessly needling needs needy nefarious negate negated negative neglect neglected negligence negligent
  negociate negotiable negotiate negotiation negotiations negotiators neighbor neighborhood neighborhoods
  neighbors neighbourly neither nelson neo neocons neoconservatism neolithic nepal nephew nerd nerve nervous
  ness nest net network networks neural neurology neuroscience neuroscientist neurosis neutral neutralised
  neutrality neutralize neutron neva nevada neve never new newark newcastle newest newfound news newsagents
  newscasts newsletter newspaper newspapers newspeak newsreader newsroom newsworthy newton next nexus ngl
  niagara nibbling nice nicely nicest niceties nick nicked nickel nicknamed nidi niece nietzsche nigel nigeria
  nigerian night nightingale nightly nightmare nihilist nil nile nimrods nina nincompoop nine nineteen ninety
  ninja ninth nipple niqab nisi nissan nit nitpick nitwit nix nixon no noah nobel noble nobly nobody nobodys
  nocturnes nod noel noes nog noise noises nomads nome non nonbelievers nonce nonchalant noncombatant none
  nonetheless nonexistent nonfiction nonsense nonstop nonviolent noon nope nor nordic norfolk norge norm normal
  normality normalize normalized normally norman normandy normative north northeast northwest norway norwegian
  nos nose nosed nosing nostril not notably notch note notebook noted noteworthy nothing nothings notice
  noticeable noticed notices noticing notification notified noting notion notions notorious notoriously noun
  nourished nourishing nous nov nova novels november novice now nowadays nowhere noxious np nra nsa nsw nth nts
  nuance nuclear nudge nudging nugget nuisance nuke nuked null nullification numb number numbered numbers
  numerology numerous nun nurse nursery nursing nurtured nusra nut nutcase nutrition nuts nutshell nutty nvm
  nylon oaf oakland oakley oasis oath oatmeal obama obedience obedient obese obesity obey obeyed obfuscated
  obituary object objection objectionable objective objectively objectivity objects obligated obligation
  obligatory oblige obliged oblivion oblivious obscene obscenity obscure obscuring obscurity observation observe
  observed observer observing obsess obsessed obsession obsessive obsolete obstacle obstructed obstructing
  obstruction obtain obtained obtuse obviating obvious obviously ocarina occam occasional occasionally occasions
  occidental occupants occupation occupied occupiers occupy occupying occur occurred occurrence occurring occurs
  ocean oct october odd oddballs odds ode oder odessa odious odor odyssey oeuvre of off offence offend offended
  offender offending offense offensive offensiveness offer offering offers office officer officers offices
  official officially officials offing offs offset offside offsprings oft often ogres oh ohio oil oils oink ois
  ok okay oker oklahoma old older oldest oligarch oligarchy olive oliver olives olympian olympics omega omen omg
  ominous omit omitted omnibus omnipotent omniscient omnivore on once oncoming one ones ongoing onion online
  onlookers only onslaught ontario onto onus onwards ooh oops oozing open opener opening openings openly
  openness opera operate operated operation operational operations operative operatives operator opiate opinion
  opinionated opinions opium oppenheimer opponent opportune opportunistic opportunists opportunity oppose
  opposed opposing opposite opposition oppress oppressed oppressing oppression oppressive oppressor opprobrium
  ops optic optics optimal optimist optimistic opting option or oracles oral orang orange orator orbits
  orchestrated orchestration ordeal order orderly orders ordinance ordinary ordinates ordures ore oreo organ
  organic organised organization organizations organize organized organizer organizers organizing orgy oriental
  orientation oriented origin original originality originally originate originated origins orlando orleans orly
  orphan orthodox orthography orwell osaka oscar oslo ostracize ostracized ostriches oswald othello other
  otherness others otherwise ottawa ottoman ought ounce our ours ourselves oust ousting out outages outaouais
  outcasts outcome outcomes outcry outdated outdone outdoor outdoors outer outfield outfit outgoing outgrowth
  outlander outlandish outlaw outlet outlets outline outlook outlying outmatched outnumbered outnumbers outpost
  outpouring outrage outraged outrageous outreach outright outs outset outside outsider outsiders outsourcing
  outspoken outstanding outstripping outward outweigh outweighs oval ovaries oven over overaged overall
  overbearing overblown overboard overcome overdo overdue overflowing overhaul overheads overheard overjoyed
  overkill overland overlap overload overlook overlooked overly overnight overpaid overrated overreach
  overreacting overreaction overridden override overrides overseas overseers oversensitive overshadow
  overshadowed overshadows oversight oversimplification oversized overstatement overstepped overt overthrow
  overtime overturn overturned overview overweight overwhelm overwhelmed overwhelming overwhelmingly overzealous
  owe owed owen own owned owner owners oxford oxides oxygen oxymoron pac pace paced pacification pacified
  pacifier pacifism pacifist pack packages packed packer packet packing pact pad paddle paddy paedophile paella
  pagan pagans page pageant paging paid pain paine painful painfully pains paint paintball painted painter
  painting pair paired paisley pajama pakistan pakistani pal palace pale palestine palestinian palestinians
  palette paling palis palm palpable pals paltry pamper pampered pan pancake pancakes pandas pandemic pander
  pandering pandora panels panic pans pansies pant panthers pantry pants pantyhose panzer papa papal papaya
  paper papers paperwork pappus paprika papua papyrus par para parachutes parade paradigm paradise paradox
  paradoxical paragon paragraph paralegal parallel paralysing paralysis paralyzed paramedics parameter
  paramilitary paramount paranoia parapet paraphrased paraplegic parasite parasites parcel parchment pardon
  parent parentheses parents pariah paris parish parisians parity park parka parked parks parliament
  parliamentarians parliamentary parmesan parochial parodied parodies parody parole parquet parrot pars part
  partaking partial partially participants participated participation particles particular particularly parties
  partisan partisanship partition partly partner parts party pas pashtoon pass passage passed passenger
  passengers passerby passing passion passionate passions passive passports past pasta paste pasties pastime
  pastor pastries pasture pasty pat patch pated patent paternalism path pathetic pathological pathologist
  pathology pathways patience patiently patients patriarchal patrick patriot patriotic patriots patrol patrols
  patron patronise patronising patronizing patsies patsy patsys pattern patting paul pause paved pavement paves
  paw pawn pawns pax pay payback paycheck payday payers paying payment payroll pbs pcp pds pea peace peaceably
  peaceful peacefully peacefulness peaches peachy peak peaked peanut pearl pearly peasants pecans pecking pedal
  pedalling pedantic peddle peddlers peddling pedestrian pedestrians pediatric pediatrician pedophile pedophiles
  pedophilia pee peeing peel peen peep peeped peeps peers pegs pellets pen penalty penance penchant pencil
  pendant pending pendulum penetrate penguins peninsula penis penn pennsylvania penny pens pension pent pentagon
  pentecostals people peoples peppermint pepperoni peppers per perca perceived percent percentage perception
  perceptive perceptively percy perfect perfectly perforates perform performance performances performed
  performer perhaps peril perimeter period peripheral peris perish perjury perked perks permanent permanently
  permission permit permitting pernicious perpetrate perpetrated perpetrator perpetrators perpetual perpetuate
  perpetuated perpetuating perpetuity perplexed perry persecute persecution persepolis perseverance pershing
  persian persiflage persist persistence persists person persona personal personalised personality personally
  personified personnel perspective persuade persuasion perth pertinent perturb peru peruse pervasive perverse
  perversions perverted peshawar peshmerga pesky pessimistic pest pestilent pesto pests pet peter peters petite
  petition petitioned petrified petrol pets pettiest petty pew phaeton phallic phantasies phantom pharaoh
  pharmacy phase phd phenomenal phenomenon phil philadelphia philip philippines philips philistine philosopher
  philosophies philosophy phobia phoebe phoenician phoenix phone phones phoney phony phosphorous phosphorus
  photo photographer photographers photography photos phrase phrasing physical physics physiological piano pic
  picasso piccolo pick picked picker picketing pickpockets pickup picnic pics picture pictured pictures pie
  piece piecemeal pieces piercing pierre piers pies piffle pig pigeon piggyback pigheaded pigmentation pigs pike
  pile piled piling pillage pillars pillock pillocks pills pilot pilots pimp pimped pimping pin pinched pinching
  pine pineapple ping pinhead pink pinnacle pinned pinpoint pinpoints pins pinto pioneers pious pipe piranhas
  pirate pirates pis piste pistol pit pitch pitched pitcher pitchforks pitching pitfalls pithy pitiful pitot
  pitt pittsburgh pity pitying pivot pivotal pix pixel pixie pixilated pizza placard placate placates place
  placed placement places placing plage plagiarism plague plagued plaguing plain plains plait plan plane planes
  planet planetary planing planned planners planning plans plant plantation planted plaster plastic plate
  plateau platform platitudes platter plausible play playback playbook playboy played player playful playground
  playing playlist playoffs playwright plea plead pleading pleas pleasant pleasantly please pleased pleases
  pleasing pleasure pleasures pleb pledge pledged plena plenty plight plo plonk plot plots plotters plotting
  plough pls plugs plumber plumbing plummeted plunder plunge plunged plural pluralism plus plz pm poa pocket
  podcast podes podia podium poe poet poetic poetry pogrom poignant point pointed pointedly pointers pointing
  pointless points pois poised poison poisoning poisons poke poked poker poking poland polar polarised
  polarization polarized polaroid pole polemical police policeman policemen policewoman policies policing policy
  polished polite politely political politically politician politicians politicise politicize politics poll
  pollinate pollinating pollinators polls pollute polluted pollution polo pols polygamy polytheism pom pomposity
  pompous ponchos pond ponder pone pong pontificating pontos pony pooch poodle pool pooled poor pop popcorn pope
  popped poppet poppy pops populace popular population populist populus porc porch pork porkers pornographers
  pornographic pornography porous port porta portable portage porte portion portland portrait portray portrayed
  portraying portugal pos pose posed poses poseur posh posing position positioning positions positive positivity
  posse possess possessed possesses possession possessive possibility possible possibly post postal postcard
  posted poster posterity posthumous posting postponed postpones postponing posts postured pot potassium potato
  potential pothead potion potsdam potter pottery potties pound pounders pounding pour pouring pout pouting
  poverty powder power powered powerful powerless powers pox ppl practical practically practice practiced
  practices practicing practising practitioner pragmatic praise praised praises praising prank prat prats
  prattle praxis pray prayed prayer prayers praying preach preacher preaches preaching preamble precarious
  precaution preceded precedent precinct precious precipitating precise preclude preconceptions precursor
  predator predators predetermined predicament predicated predict predictable predictably predicted predicting
  prediction predictive predisposed predisposition predominantly preempt preemptive preface prefer preferable
  preferably preference preferred prefers preform pregnant prehistoric prejudging prejudice prejudices
  prejudicial prelim prelude premature premeditated premeditation premier premiere premise premises premium prep
  preparation prepare prepared preparing preposterous prerequisite prerogative pres presbyterians prescience
  prescient prescribed prescribes prescription preseason presence present presentable presentation presented
  presenter preserve preserved preserves preside presided president presidents press pressed pressing pressure
  prestigious presumably presume presuming presumption pretence pretend pretending pretentious pretext pretty
  pretzels prevail prevailed prevailing prevarication prevent preventable prevented preventing prevents previous
  previously prey price priceless pricier pricing pride prided priest priesthood prima primarily primary primate
  prime primer primitive primo prince princes princess principal principals principe principle principles print
  printed printing prior priorities prioritize priority prise prison prisoners prissy privacy private
  privatization privatized privilege privileged privy prize prizes pro proactive probability probable probably
  probe problem problematic problems procedure proceedings proceeds process processed processing procession
  proclaim proclaiming proclaims proclivities procrastinate procrustean prod prodigal prodigy produce produced
  producer product production productive productivity products prof profanity profess professed profession
  professional professionalism professionally professor profile profiles profiling profit profitable profiteers
  profits profound profoundly profundity profuse profusely progeny prognosis program programmer programming
  programs progress progressive prohibition prohibits project projecting projection proletarian proliferate
  proliferation prolonge prominence prominent promise promised promising promote promoters promotes promoting
  promotional prompt prompted prone pronged pronoun pronounce pronounced pronto proof prooves prop propaganda
  propagandist propagandists propagate propagated propane propelled propensity proper properly properties
  property prophecy prophesied prophesy prophet prophets proponents proportion proportional proportions propose
  proposed proposition props prose prosecute prosecution prosecutor prosecutors proselytizing prospect
  prospective prosperity prosperous prostitutes prostrate protect protected protecting protection protective
  protein protest protestants protester protesters protesting protests protocol protoest protracted proud
  proudest proudly provable prove proven provenance provence proverbs proves provide provided providence
  provider providing province provision provocateur provocation provocative provoke provoked provoking proximity
  proxy prozac prudence prudent prune pseudo pseudonym pst psyche psychiatric psychic psycho psychologically
  psychologist psychologists psychology psychopath psychopathic psychopaths psychos psychosis psyop pts pub
  puberty public publication publications publicising publicist publicity publicized publicly publish published
  publisher publishing pubs puck pudding pueblos puerile puff puking pulitzer pull pulled pulling pullman pulp
  pulpit pulse pulses puma pump pumped pumpkin pun punch punched punctuation puncturing pundits punish punished
  punishing punishment punishments punk punnet punt punters pupils puppet puppy purchased pure purely purge
  purged purple purported purpose purposeful purposefully purses pursue pursues pursuing pursuit purveyor pus
  push pusher pushing pusillanimous pussyfoot put putative putin putrid puts putting puzzle pwr pyramids python
  qadi qaeda qatar qataris qed quack quacks quagmire quail quaint quake quakers qualified qualifier qualifies
  qualify qualities quality quantitative quantity quantum quarter quarterback quarterly quarters quash quasi
  quavers quebec queen queensland quell quest question questionable questioned questioning questions
  quetzalcoatl queue quick quicker quickly quickness quicksand quiet quietly quik quill quit quite quivered
  quivering quotas quotation quotations quote quotes quotient qur quran rabbi rabbit rabble rabid rabies race
  races rachel racial racially raciest racing racism racist racists rack racket rad radar radial radical
  radicalized radically radicals radio radioactivity radios radius raf rag rage raging raid raiding raids raif
  rail railing railroad rails railway rain rainbow raise raised raises raisin raj rake raking rallies rally ram
  ramadan ramblers rambling rami ramifications rammed ramp rampage rampant ramping ramps rams ran rana ranch
  rancher rancid rand random rang range ranger rangers rank ranked ranks ransom rant ranting rap rape raped
  raphael rapid rapidly rapist rapists rapped rapper rapping rapport raptors rare rarely rarity rascal rash
  rasputin rat ratchet rate rated rather ratings ratio rational rationale rationales rationalise rationality
  rationalize rationally rattle rattlers ratty rave raven raw ray rayon razor rcmp reach reached react reacted
  reaction reactionary reactions reactive reactor read readers readership readily reading ready reaffirmed
  reagan real realest realise realist realistic reality realization realize realized really realm reap reaped
  reaps rear reared rearing rearmament rearrange reason reasonable reasonableness reasoned reasoning reasons
  reassurance reassure reassured reassuring reawakens rebel rebellion rebels rebirth rebounds rebs rebuild
  rebuilding rebuke rebuttal recall recalled recant recap receipt receive received receiver receiving recent
  recently reception receptive recess recipe recipients reciprocate recite recited reckless reclaim reclaimed
  recluse recognisable recognise recognising recognition recognizable recognize recognized recognizes recoil
  recommence recommend recommendation recommendations reconcile reconciliation reconnaissance reconsidered
  record recorded recorder recording recover recovered recovering recreated recreation recruit recruited
  recruitment recruits rectangle rectify rectum recuperating recurring recyclable recycled recycling red redbone
  rede redeem redeemed redefine redefinition redemption redevelopment redheaded redone redress reduce reduced
  reducing reductionist redundant redux reed reeking reeks reelection reenact reentry reevaluate reexamine ref
  refer reference references referencing referendum referential referrals referred referring refining refinish
  reflect reflected reflection reflects reflex reform reformation reformed reformer reforms reformulating
  refrain refraining refresh refresher refreshing refuel refuge refugee refund refunded refuse refused refusing
  refute refuted refuting regain regale regardant regarding regardless regards reggae regime regiment regiments
  regina region regions register registered registration registry regressing regret regrettable regular
  regularly regulate regulation regulator regurgitating rehabilitation rehash rehearsals rehearse rehearsed
  reich reid reign reigning reims rein reinforces reinforcing reinstated reintroduce reiterate reiterated reject
  rejected rejection rejoice rejoicing relate related relation relations relationship relatively relatives
  relativise relativism relativity relax relaxation relaxing relay relays relearn release released releasing
  relegate relent relentlessly relevance relevant reliable reliably reliance reliant relief relieve relieved
  religion religionists religions religious religiously relinquish relish relive reload relocate reluctance
  reluctant rely relying remain remaining remains remake remarkable remarks remedial remember remembering
  remembrance remind reminded reminder reminds reminiscent remission remit remnant remodeling remorse remote
  remove removed removing renaissance rename renamed rendered renders renegade renegotiate renewal renewed reno
  renounce renouncing renowned rent renting reopened rep repair repairing reparations repay repeal repeat
  repeated repeatedly repeating repel repent repents repetitious rephrase replace replaceable replaced
  replacement replaces replacing replay replaying replenishes replicate replied reply report reported reportedly
  reporter reporters reporting reports repose repositioned repots represent representation representative
  representatives representing represents repressed repression repressive reprimanded reprint reprinted
  reprinting reprisals reproach reprobates reproduce reproducing reproductive reptile republic republican
  republish repudiate repudiated repulsive reputable reputation request requested require required requirement
  requiring reread res reschedule rescinded rescue rescued research researcher resemblance resembles resembling
  resented resentful resentment reservation reserve reserved reservist reset residency resident residential
  residents residue resign resignation resigned resile resilience resilient resist resistance resisted resisting
  resolute resolution resolve resonate resort resorted resorts resources respect respectability respectable
  respectably respected respectful respecting respectively respects respond responded respondents responders
  responding response responses responsibilities responsibility responsible responsibly responsive rest restart
  restaurant rester restitution restless restoration restore restored restoring restrainer restraint restrict
  restricted restricting restrictions restrictive restroom result resultant resulted results resume resumes
  resurrecting resurrection resuscitation ret retail retain retake retaliate retaliating retaliation retardation
  rethink rethinking reticent retired retirement retorts retract retracted retraction retrain retreat retreated
  retrieval retriever retrievers retrieving retroactively retrofitted retrograde retrospect retrospectively
  return returned returning reunification reunited rev revealed revealing revel revelation revenge revengeful
  revenue revere revered reverence reverend reverse reversed revert review reviewed reviled revise revised
  revisionism revisit reviving revoke revoked revolt revolution revolutions revolve revolver revolves revolving
  revulsion reward rewarded rewarding rewired rewrite rewritten rewrote rex reynard rfd rhapsody rhein rhetoric
  rhetorical rhodes rhodesia rib ribbing ribbon rice rich richards richelieu riches richest richly rick ricochet
  ricotta rid riddle ride rideau riders rides ridge ridicule ridiculing ridiculous ridiculously ridiculousness
  riding rife riff riffles rifle rifleman rifles rig rigatoni rigged right righteous rightfully rightly rights
  rigid rigorously riled rim ring ringing rings rinse rio riot rioters rioting riots rip ripe ripper ripping
  ripples rise risible rising risk risking risky risque rite rites ritual rival rivals riven river rivers
  riverside riyal rn road roadkill roads roam roaming roaring roast roasted rob robbed robber robbers robbery
  robe robert roberts robertson robes robin robinson robot robust rock rocked rockefeller rocket rockets rockies
  rocking rocky rod rogers rogue roi role roleplaying rolf roller rolling rolls roma roman romance romanian
  romans romantic rome romp ron roof roofs rookie room rooms roost root rooted rootless roots rope rosa rose
  rosemary roses ross roster rot rota rotary rotating roth rothschild rots rotten rotting rouge rough roughening
  roughhoused roughly rouleau round rounding rounds roundup route routers routine routinely rover row rowan
  rowers rowing royal royalty rt ruanda rub rubber rubberneckers rubbernecking rubbing rubbish rubles ruck
  rucksack ruckus rudd rude rudeness ruffle rug rugby rugged ruin ruined ruins rule ruled rulers rules rum
  rumbling rumor rumors rumours run runaway rundown rung runner running runs runt runway rupert rural rus ruse
  rush rushdie rushing russ russell russia russian rust rusted rustling ruta ruthless rye saba sabah sabbath
  saber sabotage sabra sac sack sacking sacramento sacred sacrifice sacrificed sacrificing sacrosanct sad sadden
  saddened saddens sade sadist sadistic sadly sadness safari safe safeguard safely safety saffron sag saga sage
  sahara said sailors saint sake salaam salad salafism salary sale salem sales salesman salient salinger
  salivating sallow sally salmon salsa salt salty salute salutes salvador salvation salve salvo salzburg sam
  samaritan same samosas sample samson samuels sana sanctifying sanctimony sanctions sanctuaries sand sandals
  sandbags sander sandman sandwich sandy sane sang sanitization sanity sanskrit santa sap sarah sarajevo sarcasm
  sarcastic sarcastically sargent sarin sas sash sassiest sat satan satanic satans satellite satire satires
  satirical satirically satirise satirised satirising satirists satirizing satisfaction satisfactory satisfied
  satisfy satisfying sats saturated saturation saturday satyrical sauce saudi saudis saul sausage savage
  savagery savages save saved savings saviour savoring savoy savvy saw saxon say saying says sbs scabby scale
  scales scam scammer scan scandal scandalous scanner scapegoat scarce scarcity scare scared scares scarey scarf
  scarier scarily scarring scars scary scat scathing scatter scattered scavenger scavenging scenario scene
  scenery sceptical schedule scheduled schema scheme scheuer schism schizophrenia schnitzel scholar scholarly
  scholars scholarship scholastic scholasticism school schoolboy schoolgirls schools science scientific
  scientist scissor scissors scolded scones scoop scooter scope scopes score scores scorn scorpions scot
  scotland scotsman scott scottish scourge scouse scousers scout scouting scrabble scram scramble scrap scraped
  scrapheap scratch scratcher scratches scrawny scream screaming screen screw screwed screws scribble scribbled
  scribbles scribbling scribes script scriptural scripture scriptwriters scroll scrolling scrotum scrounging
  scrub scruffy scrutinised scrutinize scrutiny scuffle scull sculpt sculptures scum scummy sea seaboard seafood
  seal sealed seaman seamstress search searching searing seashells season seat seated seats seattle sec second
  secondary secondly seconds secrecy secret secretary secretive secretly sect sectarian sectarianism section
  sectioned sector secular secularism secularists secure security sedate seditious seduced see seed seeding
  seeger seeing seek seekers seeking seem seems seen seething segment segregated segregates segregation seine
  seize seized select selected selection selective self selfish selfishly selfless sell seller selling selma
  semantics semen semester semi semite semitic sen senator senators send sender sending senile senility senior
  sensation sensational sensationalism sensationalist sense senseless senselessly senses sensibilities
  sensibility sensibly sensing sensitive sensitivity sent sentence sentient sentiment sentimental sentry seoul
  separate separated separating separation separatists sept september sequel sequence sera serb serbs serene
  serfs sergeant serial series serious seriously seriousness servants serve served servers serves service
  services servile serving servitude servos ses session set seth sett setting settle settled settlement settlers
  settles setup seven seventeen seventh seventies seventy sever several severe severity sew sewer sewing sewn
  sex sexes sexism sexual sexy seymour shackles shade shaded shades shadow shady shah shahadah shake shaken
  shakespeare shaking shaky shall shallow shallowly sham shambles shame shameful shameless shamelessly shaming
  shankar shanked shannon shape shapes shaping shards share shared shareholders shares shari sharia sharing
  shark sharp sharpened sharper sharpie sharpshooter sharpton shattered shave shaved shaw shawn shawshank she
  sheath shed shedding sheep sheer sheet sheffield sheik sheikh shekel shelf shell shelley shelter sheltered
  shelters shelves shenanigans shepherd shepherds sheriff sherlock sherpa sherwood shew shi shia shielding
  shields shift shifting shifts shiite shiites shill shine shining shinning shiny ship shipbuilder shipbuilding
  shiploads ships shipyard shire shirk shirt shirtfront shirts shiv shiva shivers shmuck shock shocked shocking
  shockingly shocks shoddy shoe shoes shoot shooter shooters shooting shootings shootout shop shopkeeper
  shoplift shoplifting shopped shoppers shopping shores shoring short shortage shortcut shorten shorter shorts
  shortstop shot shotgun shots should shoulder shout shouted shouting shouts shove shovel shoving show showed
  shower showing showman shown showroom shows shred shrewd shrimp shrines shrink shrinking shriveled shrug
  shrugs shudras shuffling shun shunned shut shuttered shutters shutting shy siblings sic sicilian sick sickened
  sickening sickens sickness side sidearm sided sidelined sidelines sides sideshow sidestepping sidetrack
  sidewalk sideways siding sidney siege sigh sighing sight sighted sighting sights sightseeing sign signal
  signaling signals signature significance significant significantly signifier signs sikh silence silenced
  silencing silent silhouette sill silly silver similar similarities simmer simmering simon simple simplest
  simpleton simplicity simplify simplistic simply simpson simpsons simultaneous simultaneously since sincere
  sincerely sincerity sind sine sing singer singers singing single singlet singular sinister sink sinking
  sinners sins sip sir sire sirens sissies sister sisters sit sita sitcom site sites sitting situation
  situations six sixteen sixth sixties sixty sizable size sized skate skateboard skateboarder skateboarding
  skating skeleton skeptical skepticism sketches sketchy skew skewed ski skiing skilled skillet skills skim skin
  skinhead skinless skinny skins skipped skipping skirt skit skittles skull skunk sky skydiving skyline skyrim
  slab slack slag slain slam slammed slamming slander slandering slang slant slap slapped slate slating
  slaughter slaughtered slave slavery slaves slavish slay slaying slays sled sledding sledge sleek sleep sleeper
  sleeping sleepwalking sleepy sleeves sleuthing slew slice slick slide slides slight slightest slim slime slimy
  sling slip slipped slippers slit slithering sliver slobs slog slogan slogans slope slopes slopping sloppy
  sloshing slovakia slow slowed slowest slowing slowly slug sluggish slum slumber slunk slur sly slyly smack
  small smarmy smart smarter smash smashed smashing smear smeared smearing smell smelling smells smh smidgen
  smile smiled smiles smiley smiling smirked smite smith smitten smoke smoker smokescreen smoking smooch smooth
  sms smug smuggle smuggling snack snafu snag snake snap snapped snapshot snarl snatchers sneak sneaking sneaky
  sneeze snide sniff snipe sniper snipers snitch snitching sniveling snob snoring snort snot snout snow snowball
  snowboarding snowflake snowman snowmobiling snowshoeing snp sns snuff so soak soaked soap soar soaring sob
  sobbed sober sobering sobs soccer social socialism socialist socialize socially society sociological sociopath
  sociopathic sock socket socrates sod soda sodding sodom sodomite soft softball softened softer softly software
  soil soils sol solace solar sold solder soldier soldiers sole solely solent solicit solicitor solid solidarity
  solider solidly solitary solitude solo solomon solution solve solved som somali somalia somber sombre some
  somebodies somebody someday somehow someone something sometime sometimes somewhat somewhere sommes son sonata
  song songs songwriter sonic sonny sons soon sooner soonest sop sophisticated sophistry sophomore sopping
  sopranos sorcery sordid sorely sorriest sorrow sorrowful sorry sort sorta sorts sou sought soul soulless souls
  sound soundly sounds soundtracks soup sour source sources sous south southbound southeastern southern
  southerners sovereignty soviet sow sowed soweto sown soybeans sozzled space spacing spacious spade spaghetti
  spain spam span spaniel spanish spanner spare spared spark sparked sparks sparrow spat spate spawn spawned
  speak speaker speakers speaking speaks spears spec special specialist specialize specializing specialty
  species specific specifically specifies specify specimen spectacle spectacular spectators specter spectrum
  speculate speculation speculative speech speechless speed speeding speedway spell spelled spelt spencer spend
  spender spending spent sperm spew spewing sphere spice spider spiegel spiel spike spiked spill spilling spilt
  spin spine spineless spinning spinoza spiral spirals spirit spirited spiritual spirituality spit spite
  spitting splashed splashing splat splatter spliced splinter split splitting spoil spoiled spoke spoken
  spokesman spokesmen spokesperson spokeswoman sponsor sponsored sponsors spontaneous spoof spook spooky spoon
  sporadic sporks sport sports spot spotlight spotted spotter spousal spout spouts sprawl spray sprayed spread
  spreading spreads spree spring springer springs sprinkle sprinkled sprinkles sprinted sprit sprog sprung spur
  spurious sputnik sputter spy spying squad square squared squares squash squashed squat squawk squawking squeal
  squeeze squelch squid squirm squirrel squirt srs stab stabbing stabilize stable stack stacked stadium staff
  staffed stage staged staging stain stake stale stalin stalingrad stalk stalked stalker stall stalled
  stammering stamp stamped stamping stance stand standard standards standby standing standoff standpoint stands
  standstill stanley staple star stare staring stark starry start started starters starting startling starts
  starve starved starving stash state stated statement statements states statesman statewide static stating
  station stationed stations statistical statistically statistician statistics statue stature status statute
  statutory staunchly stay stayers staying stays std stds stead steadfast steady steak steal stealing stealth
  steam steamboat steaming steed steeds steel steele steep steer steering stella stellar stem stems step
  stepchild stepdaughter stephane stephen steps stereotype stereotypes stereotypical sterling stern steroids
  stevens stew stewards stewart sth stick sticker stickler sticks stiffen stifle stifled stigma stigmatise
  stigmatised stigmatize still stimulus sting stings stink stinks stipulated stipulating stir stirred stirrer
  stirrers stirring stirrup stitches stock stockholm stockpile stoic stoke stoking stole stolen stomach stomping
  stoned stoner stones stonewalled stoning stood stooges stooped stooping stop stoped stopped stopping stops
  storage store stores storey stories stork storm stormed storms stormy story storybook stp strafe straight
  straightforward strain strained strait straits strands strange strangely strangers strangling strap strapped
  strasbourg strata strategic strategically strategy straw strawman stray stream streamer streaming streamlined
  street streetcar streets streisand strength strengthen strengthening stress stressed stressful stretch
  stretched stretchers stretching strict stricter strictest stride strike strikes striking string strip stripe
  striped stripped stripping strive stroke strokes stroll strong stronger stronghold strongly structural
  structure structured struggle struggles struggling strung strut stuart stubborn stuck student students studies
  studio study studying stuff stuffed stun stung stunned stunner stunning stunt stunts stupid stupidest
  stupidity stupidly stuttering sty style styles stylish stylized styrofoam sub subcontinent subcontractors
  subdued subhead subhuman subject subjected subjective subjectively subjugate subjugation submarine submission
  submissive submit subordinates suborning subpoena subs subscribe subscribers subscription subsequent
  subsidiary subsidies subsidize substance substantiate subsumed subterfuge subtle subtly suburb suburban
  subvert subway succeeded succeeding success successful successfully successive succinct succumb such suck
  suckers sucking suckling sucks sudan suddenly sue sued suets suffer suffered sufferers suffering suffers
  suffice sufficient sufficiently suffix suffocation sufi sugar suggest suggested suggesting suggestion suggests
  suicidal suicide suit suitable suitably suite sulk sulphur summarily summarize summary summer summit summon
  sums sun sunbeam sunday sundays sunderland sunflower sung sunglasses sunnah sunni sunny sunrise sunset
  sunshine super superb superceding supercilious superficial superfluous superior superiority superman
  supermarket supernatural superpowers superstar superstition superstitions supervise supervisors supine supper
  supplement supplemental supplicating suppliers supplies supply support supported supporter supporters
  supporting supportive supports suppose supposed supposedly supposition suppository suppress suppressed
  suppressing suppression supremacist supremacists supremacy supreme sur sura sure surely surety surface
  surfacing surfing surge surgery surges surgically surmise surname surpasses surplus surprise surprised
  surprisingly surreal surrender surrendered surround surrounded surrounding surroundings surtout surveillance
  survey survival survivalist survive survivor survivors sus susceptible sushi suspect suspected suspects
  suspend suspended suspense suspension suspicion suspicious suspiciously suss sussex sustain sustainable
  sustained sutherland svr swagger swain swallow swallowed swam swami swamp swap swarm swarmed swarthy swat sway
  swayed swear sweat sweden swedes swedish sweeping sweet sweetest sweetie sweetpea swelling swept swerve swift
  swiftly swigging swill swilled swim swimmer swimming swine swing swings swipe swirling swisher swiss switch
  switched swivel swoops sword swords sworn sycophant sydney symbol symbolic symbolism symbology sympathetic
  sympathies sympathise sympathiser sympathize sympathizer sympathizers sympathy symphony symposium symptom
  synagogue synagogues synapses sync syndicalism syndicate syndicated syndrome synonymous syntactical syphilis
  syphilitic syria syrian syrians syrup system systematic systemic tabbies tabby tabi table tablespoon tablets
  tabloid taboo tacit tack tackle tackling tacky tacos tact tactical tactics tactless tad tag tagging tags
  tahini tail tailed tailgating taint tainted tainting take takeaways takedown taken takeoff takeover taker
  takers takes takin taking talas talent talented tales taliban talk talked talkers talking tall tally talmud
  tam tambourines tame tamils tampa tampered tampering tampon tan tangent tangible tangled tangles tangling
  tango tangy tank tanks tanning tantrums tanzania taoists tapas tapdance tape taped tapered tapping tar tara
  target targeted tarnish tarot tarred tartan tarts tas task tasks tasmania taste tasteful tastefully tasteless
  tastes tat tattoo tattoos taught taunt taunting tax taxes taxi taxing taxpayer taylor tbh tea teach teachable
  teacher teaches teaching teachings team teams teamwork tear teargas tearing tears teased teasing teaspoon tech
  techie technical technically techniques technologies technology ted tee teed teen teenage teenager teens teeth
  tehran tele telecast telecom telegram telegraph telephone teleport televising television tell teller telling
  tells temerity temp temper temperatures tempering template tempo temporarily temporary tempt temptation
  tempted ten tenacious tenants tend tendencies tender tendril tener tenets tenia tennessee tennis tens tense
  tension tent tentacles tenter tenth tenure tera teriyaki term terminal terminated termination terminator
  terminology terraces terrain terrible terribly terrier terrified terrifying territories terror terrorise
  terrorism terrorist terrorists terrorize terrorized terrorizing terry tes tesla test testament testicles
  testified testimonies testimony testing testosterone tests texan texas text textbooks texture thackeray thai
  thailand than thank thankful thankfully thanks thanksgiving that thatcher thc the theater theatre theft their
  theirs theism theists them theme themed themselves then theocracy theology theoretical theoretically theories
  theorist theory therapeutic therapist therapy there therefore thereof theres theresa thermonuclear thesaurus
  these theses thesis thespian they thick thickens thicker thief thieves thieving thighs thin thing things think
  thinker thinking thinks third thirds thirsty thirteen thirteenth thirties thirty this thm tho thomas thompson
  thong thor thorium thorn thorough thoroughfares thoroughly those thou though thought thoughtful thoughts
  thousand thousands thrashing thread threadbare threat threatened threatening threateningly threats three
  threshold thrill thrillers thrilling thrive thrives thriving throat throats throbbing throne thronged
  throttled through throughout throw throwaways throwback throwing thrown throws thrust ths thud thug thugs
  thumb thumbnails thump thunk thursday thus thwarted thx tibet tic tick ticked ticker ticket ticking ticks
  tidal tidbit tides tidier tidy tie tier ties tiger tight tighten tightly tijuana till tim time timed timeless
  timeline timely timer times timetable timid timidity timing timothy tin tinder tinged tings tink tinsel tinted
  tiny tip tipping tips tiptoe tirade tire tired tireless tires tiresome tiring tiros titillating title titmouse
  tldr tls to toady toast tobacco toby toda todas today todd toddler toddlers toes tog together togetherness
  toilet token told toledo tolerance tolerant tolerate tolerating tolkien toll tom tomahawk tomatoes tomb tome
  tommy tomorrow ton tone tones tongue tongues tonight tony too took tool tools toon toons tooth toothed
  toothless toothpaste toothpick top topic topical topics topography topped toppings topple toppling tops tor
  torah torch torment tormented torn toronto tort tortilla tortoiseshell torture tortured torturers torturing
  tory toss tossing tossup tot total totalitarian totalitarianism totality totalling totally touch touched
  touching touchy tough toughen tougher toulouse tour touring tourist tourists tournaments tout toutes toward
  towards towel tower towing town towners townsend toxic toy toyota toys trace traced track tracked tracking
  traction tractor tracy trad trade traded trademark trader traders tradition traditional traditionalist
  trafalgar traffic traffickers tragedies tragedy tragic tragically trail trailer trails train trained trainee
  trainer training trait traitor tram tramp trample trampled tranquility transcending transcript transfer
  transferred transform transformation transformer transgender transgress transgression transgressors transit
  transitioned transitory translate translated translates translation translators transmission transmitting
  transparency transpire transplant transponder transport transportation transported transporter trapped trash
  trashing trashy trauma traumatic travail travel traveled traveling travelling travels traverse travesty tray
  treacherous treachery treacle tread treadmill treason treasonous treasure treat treated treating treatment
  treaty tree trek tremendously trend trending trends trent trenton triage trial triangles tribal tribe
  tribulation tribunal tribune tribute trick tricked trickle tricky tried trifled trifling trigger trilateral
  trillion trillions trilogy trim trinity trip tripe triplets tripod trips trite triumph trivia trivial
  trivialising trivializing trocadero trodden troglodyte trojan troll trolling trolls trombone troop trooper
  troops tropes trophy tropical trots trotskyists trotting trouble troubled troublemakers troubleshooting
  troubling trough trousers trout troy truce truck trucker trudeau true trued truffles truly trump trumped
  truncheons trussed trust trusted trustworthiness trustworthy truth truthful truthfully try trying tryst tsa
  tsunami tsushima tube tucker tucking tucson tues tuesday tuff tug tulsa tum tun tuna tune tuned tunisia
  tunisian tunnel tunnels tunney turban turbine turbofans turbulence turkey turkish turks turmoil turn turned
  turning turnips turnout turns turntables turquoise turret turtle tusk tuskegee tut tutor tutorials tutsi tutu
  tutus tv twaddle twain tweak twee tweet tweeted tweeter tweeting tweets twelve twenty twice twilight twinkies
  twins twist twisted twisters twisting twit twitch twits twitter two ty tying tyler type typecasting types
  typical typing typo tyrannize tyranny tyrants u uber ubermensch ubiquitous ubiquitousness uderzo uganda ugh
  uglier ugliest ugly uh uighurs ukraine ukrainian ukranian ukulele ultima ultimate ultra ultranationalism
  ulysses um uma umbrella ummah ump umpteenth unable unacceptable unaccountable unaddressed unaffiliated
  unafraid unanswered unapologetic unarmed unauthentic unauthorized unavailable unavoidable unaware unbalanced
  unbearable unbelievable unbelievably unbelievers unbiased unblock unbound unbreakable unbridled uncanny
  uncaring uncensored unceremoniously uncertainty unchangeable unchanged uncharacteristically uncharged
  uncharted unchecked uncivilized uncle unclean unclear uncomfortable uncommitted uncomplimentary uncompromising
  unconcerned unconditional unconfirmed unconnected unconscionable unconscious unconsciously unconstitutional
  uncontrolled uncooked uncooperative uncoordinated uncorrupted uncouth uncritical uncropped undeclared
  undefined undemocratically undeniable undeniably under underage undercover undercurrent underdog underestimate
  underestimated undergo underground underlings underlying undermine underneath underpaid underpins
  underprivileged understand understandable understandably understanding understated understatement understood
  undertake undertaken undertaker undertones underway underwear underwood underworld underwriters underwriting
  undeservedly undesirable undetected undid undisclosed undisputed undivided undo undocumented undone
  undoubtedly undue unearth unease uneasy uneducated unemployed unemployment unequal unequally unequivocal
  unequivocally unethical unexpected unexploded unfair unfairly unfaithful unfamiliar unfathomable unfavourable
  unfettered unfinished unfit unflinching unfolded unfolding unfolds unforced unforgettable unforgivable
  unfortunate unfortunately unfree unfriendly unfunny ungrateful unguided unhappy unharmed unhealthy unheard
  unhelpful unhinged unhurt unicorn unicycles unidentified unification uniform uniformly uniforms unifying
  unilateral unimaginable unimportant unimpressed unincorporated uninformative uninitiated uninspiring uninsured
  unintelligent unintended unintentional uninvited union unique unison unitarian unite united unites units unity
  universal universality universally universe university unjust unjustifiable unjustified unkind unknowing
  unknown unlawful unlearned unleash unless unlike unlikely unloaded unlock unlocking unloved unlucky unmarked
  unmask unnecessarily unnecessary unnerve unnoticed unobstructed unofficial unorganised unoriginal unpacking
  unpaid unpalatable unparalleled unpatriotic unpeaceful unplayable unpleasant unpleasantness unplugged
  unpopular unpowered unprecedented unprintable unprocessed unproductive unprofessional unprotected unproven
  unprovoked unpunished unqualified unquenchable unquestionably unravel unraveling unread unreadable unreal
  unrealistic unreason unreasonable unrecognizable unregistered unregulated unrelated unreleased unrepentant
  unreported unreservedly unresolvable unresponsive unrest unrestrained unrighteous unruly uns unsanctioned
  unsavory unscrupulous unseat unsettling unsigned unsolved unsophisticated unsound unsparing unspeakable
  unspoken unstable unstoppable unsubstantiated unsuccessful unsuitable unsupported unsure unsurmountable
  unsurprising unsuspecting untainted untamed unthinkable unthinking untidy until untimely untold untouchables
  untouched untoward untrained untreated untrue untrustworthy untruths unturned unusable unused unusual unveil
  unwanted unwashed unwavering unwelcome unwilling unwind unwise unwittingly unworthy up upbringing update
  updated updates upfront upgrade upheaval uphill uphold upholding uplifting upload uploaded upmost upon upped
  upper upright uprising uproar uproars uproot ups upset upsetting upshot upside upstairs upstanding uptight ur
  uranium uranus urdu urge urgency urgent urges urging urinate urine urs us usa usage use used useful useless
  user uses usher using usps ussr usual usually usurping utc utilisation utility utilize utilized utilizing
  utmost utopian utter utterance uuh uzi vacant vacation vaccines vacuous vacuum vagina vague vaguely vain vale
  valhalla vali valiantly valid validate validation validity valkyries valley valor valour valuable value valued
  values valuing vampire van vancouver vandalism vandalized vandalizing vanilla vanished vanity vanquish vantage
  vapid var vara variable variant variation varied variety various varmints varsity vary vas vassal vast vastly
  vat vatican vatterott vault veda vegan vegetable vegetables vegetarian veggies vehement vehemently vehicle
  vehicles vehicular veil vein velcro vendetta vendor venerated venezuela vengeance venn venom vent vents
  venturing venue venus ver veracity verb verbal verbally verbatim verbiage verdict verge verifiable
  verification verified verify verily vermes vermin vermont vernacular versace versailles versatile verse versed
  verses version versus vertebrate vertical vertu very ves vest vested vet veterans veterinarian veterinarians
  veto vets via viable vibe vibrancy vibrant vicar vice vichy vickers victim victimisation victimized victims
  victoria victory video videos videotape vie vietnam vietnamese view viewer viewers viewing viewpoint views
  vigil vigilance vigilant vigilante vignette vigor vigorously vikings vile vilified vilify village villagers
  villages villain vincennes vindicate vines vintage vinyl violate violated violation violations violence
  violent violently violin vip vipers viral virgin virginia virgins virtual virtually virtue virtuous virulent
  virus vis visa visceral viscous visible visibly vision visit visited visitor vistas vital vitamin vitriol viva
  vivid vociferous voice voiceless voicemail voices voicing void voile volatile volcano volleyball voltaire
  volte volumes voluntarily voluntary volunteer volunteering vomit vomiting voracity vote voted voters voting
  vouch voucher vow vowels vox voyage voyeurism vs vulgar vulnerable vultures wackier wacko wacky waco wade
  wafer waffle wag wage waged wagner wagons wahabi wahabism wahhabi wahhabism wailing wails waist wait waiters
  waiting waitress waits waiver wake wakes waking wale wales walk walker walking walkout walks wall wallace
  wallah wallet wallpaper wally walnuts walter wan wandering wanna wannabe wannabees want wanted wanters wanton
  wants war ward wardrobe ware warehouse warheads warlord warm warming warmonger warmongering warms warned
  warner warning warnings warped warrant warrants warren warring warrior warriors wars warwick wary was wash
  washed washer washington washy wasps waste wasted wasting watch watchdog watched watchers watches watchful
  watching water watergate watering waterloo watermark waters watershed watery wats watson watts waugh wave
  waving waw way wayne ways wbc we weak weaken weakened weakening weaker weakest weakness wealth weapon weaponry
  weapons wear wearable wearing weary weasel weather weathermen web webpage website webster wed wedding wedge
  wedlock wednesday wee weed week weekend weekends weekly weeks weeny weeping weigh weight weighted weights
  weinberg weir weird weirdo welch welcher welcome welcomed welcoming welder welfare well wellbeing wellington
  wen wenches went were werewolf wesley west westboro western westerners westernized westers westminster
  westside wet wether whack whacked whacko whacks whale wham wharton what whatever whatsoever wheat wheel
  wheeler wheeling wheezes when whenever where whereabouts whereas wherever whet whether which whichever whiff
  while whims whine whining whip whirlwind whiskey whisper whispering whistle whistleblower whistling whit white
  whitehall whitehead whiteness whites whitewash who whoa whoever whole wholeheartedly wholesale whom whoop
  whoopee whooping whoops whos whose why whys wicca wicked wide widely widen widening widespread widow wield
  wiener wife wifi wig wild wilde wilderness wilders wildfire wildly wile wilful wilfully will willed willfully
  williams willing willingness willis willpower wilson wilt wimp wimps win wind windbreaker winded winding
  windmill window windows windscreen windscreens wine wing winger wink winner winners wins winter wipe wiped
  wiping wire wired wisdom wise wisely wiser wish wishes wishing wit witch witchcraft with withdraw wither
  withered withheld withhold within without withstand witless witness witnessed witnesses wits witty wives wmd
  woe woeful woke woken wolf wolinski wolves woman women won wonder wondered wonderful wonderfully wondering
  wonderland wonders wonky wont woo wooden woodpecker woods woodward woodwork woody wool worcester word wording
  words wore work workable workday worked worker workers workhorses working workout workplace works workshops
  workspace world worldwide worms worried worries worrisome worry worryingly worse worsen worsening worship
  worshipers worshipped worshipper worshippers worshipping worst worth worthier worthless worthwhile worthy
  worts wotan would wound wounded wounds woven wow wracking wrap wrapped wrapper wraps wrath wreak wreaths wreck
  wreckage wrenching wrestler wrestling wretches wright wring wringing wrist writ write writer writing written
  wrong wrongful wrongfully wrongheaded wrongly wrongness wrongs wrote wrought wry wtc wto wyoming xenophobia
  xians xii xxx ya yacht yahoo yahweh yakuza yale yang yankee yanks yard yards yarn yaw yawn yay yea yeah year
  years yelling yellow yemen yemeni yep yes yess yesterday yet yield yip yo yob yobbos yoga yogurt yore york
  yorker yorkers yorkshire yosemite you young younger youngest your yours yourself yourselves youth yrs yucky
  yup yuppies zakat zaman zapata zeal zealand zealot zealots zechariah zee zehaf zeitgeist zelda zeppelin zero
  zeus zilch zimmerman zing zion zionism zionist zionists zip zit zombie zona zonas zone zoo zoom zoroastrian
  zurich
