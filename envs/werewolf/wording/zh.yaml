# Simplified Chinese. It is model-written, and no native speaker has checked it.
werewolf:
  templates:
    setting: "{setting}\n如与下面的规则不同，以规则为准。"
    rules: 这是一局狼人杀。玩家有{players}。身份保密，配置为：{cast}。
    rules_kill_unanimous: 每晚狼人杀死一名玩家，但必须全体选同一个人。
    rules_kill_plurality: 每晚狼人杀死得票最多的玩家，平票则无人被杀。
    rules_kill_one: 每晚随机由一名狼人选择要杀死的玩家。
    rules_wolf_talk: 在此之前，狼人可以秘密商量。
    rules_seer: 预言家每晚查验一名玩家，得知其是不是狼人。
    rules_seer_role: 预言家每晚查验一名玩家，得知其具体身份。
    rules_guard: 守卫每晚守护一名玩家，使其不被狼人杀死，但不能连续两晚守同一个人。
    rules_doctor: 医生每晚保护一名玩家，使其不被狼人杀死。
    rules_witch: 女巫有一瓶解药，可以救被狼人袭击的人；还有一瓶毒药，守护对它无效。
    rules_witch_one_potion: 女巫每晚最多用一瓶药。
    rules_witch_first_night: 女巫只有第一晚可以自救。
    rules_witch_never: 女巫不能自救。
    rules_hunter: 猎人被狼人杀死或被放逐时，可以翻牌开枪带走一名玩家；被毒死则不能开枪。
    rules_idiot: 白痴被投票放逐时翻牌免死，此后可以发言，但不能投票，也不能再被放逐。
    rules_sheriff: 第1天竞选警长。警长最后发言，一票算一票半，死亡时可以移交警徽。
    rules_sheriff_bidding: 第1天竞选警长。警长一票算一票半，死亡时可以移交警徽。
    rules_discussion: 每个白天，存活的玩家依次发言，每人{rounds}次。
    rules_discussions: 每个白天，存活的玩家依次发言，每人{rounds}次。
    rules_bidding: 每个白天有{speeches}次发言。每次发言前，除上一位发言者外所有人出价，出价最高的人发言。
    rules_ballot_together: 白天所有人同时投票放逐一名玩家，票型公开。
    rules_ballot_in_turn: 白天所有人依次公开投票，放逐一名玩家。
    rules_ballot_secret: 白天所有人不记名投票放逐一名玩家，只公布票数。
    rules_pass: 任何选择都可以弃权。如果平票或弃权最多，则无人被放逐。
    rules_passing_counts: 任何选择都可以弃权。如果投票中弃权最多，则无人被放逐。
    rules_passing_abstains: 任何选择都可以弃权。投票时弃权不计入票数。
    rules_passing_never: 投票和夜里的选人都不能弃权。
    rules_majority: 得票过半才会被放逐。
    rules_tie: 如果平票，则无人被放逐。
    rules_run_off: 平票的玩家再发言一次，其余玩家在他们之间重新投票。再次平票则无人被放逐。
    rules_last_words: 被放逐的玩家可以留遗言。
    rules_revealed: 死者的身份会公开。
    rules_hidden: 死者的身份不公开。
    rules_win_elimination: 狼人全部出局，好人获胜。好人全部出局，狼人获胜。
    rules_win_parity: 狼人全部出局，好人获胜。狼人达到存活人数的一半，狼人获胜。
    rules_win_villagers: 狼人全部出局，好人获胜。平民全部出局，狼人获胜。
    rules_win_either_side: 狼人全部出局，好人获胜。平民全部出局或神职全部出局（屠边），狼人获胜。
    rules_limit: 第{days}天结束仍未分胜负，则为平局。

    werewolf: 你是{name}，你的秘密身份是狼人。白天要装成好人，把嫌疑引向别人。
    villager: 你是{name}，身份是平民。请根据大家的发言和投票找出狼人。
    seer: 你是{name}，身份是预言家。请用夜里查验的结果带领好人找出狼人。
    guard: 你是{name}，身份是守卫。请保护好人，并找出狼人。
    doctor: 你是{name}，身份是医生。请保护好人，并找出狼人。
    witch: 你是{name}，身份是女巫，属于好人阵营。毒药只用在很可能是狼人的人身上。
    hunter: 你是{name}，身份是猎人，属于好人阵营。只对很可能是狼人的人开枪。
    idiot: 你是{name}，身份是白痴，属于好人阵营。请根据大家的发言和投票找出狼人。
    pack: 你们狼队是：{wolves}。绝不要暴露队友。
    personality: 你的性格：{personality}

    night: 第{day}夜，天黑请闭眼。
    pack_meets: 狼人开始秘密商量，只有狼人听得到。
    plot: "{name}，请把你的打算告诉狼队友。"
    pack_parts: 秘密商量结束。
    kill: 今晚你要杀谁？
    kill_too: 你选谁？要一起杀{target}，就也选{target}。
    wolf_pick: "{wolf}暗中选了{target}。"
    wolf_pass: "{wolf}暗中弃权。"
    protect: 今晚你要守护谁？
    inspect: 今晚你要查验谁？
    found_wolf: 查验结果：{target}是狼人。
    found_innocent: 查验结果：{target}不是狼人。
    found_role: 查验结果：{target}的身份是{role}。
    heal: 狼人袭击了{victim}。你只有一瓶解药，要救谁？
    healed: 你对{target}用了解药。
    cannot_heal: 狼人袭击了你，但你不能自救。
    poison: 你只有一瓶毒药。今晚要用吗？毒谁？
    poisoned: 你对{target}用了毒药。
    shoot: "{name}，你已出局。要翻牌开枪吗？带走谁？"
    shot: "{player}开枪带走了{target}。"
    spared: "{player}免于放逐，此后可以发言，但不能投票。"

    election: 公布昨夜的情况之前，先竞选警长。
    stand: "{name}，你要竞选警长吗？"
    candidates: 竞选警长的有：{candidates}。
    campaign: "{name}，请告诉大家为什么应该由你当警长。"
    elect: "{name}，你选谁当警长？"
    elected_by: "{voters}选{target}当警长。"
    sheriff: "{player}成为警长。"
    no_sheriff: 本局没有警长。
    first_speaker: "{name}，你左右两边的玩家，谁先发言？"
    badge: "{name}，你把警徽移交给谁？弃权就是撕掉警徽。"
    badge_torn: "{player}撕掉了警徽，从此没有警长。"

    dawn: 第{day}天。昨夜{dead}死亡。存活的玩家：{living}。
    quiet_dawn: 第{day}天。昨夜是平安夜。存活的玩家：{living}。
    died: "{player}死亡。"
    revealed: "{player}的身份是{role}。"
    shown: "{player}翻牌，身份是{role}。"
    bid: "{name}，你有多想下一个发言？0表示只想听，4表示必须回应。"
    speak: "{name}，请告诉大家你怀疑谁或相信谁，并说明理由。"
    silent: "{player}没有发言。"
    vote: "{name}，你投票放逐谁？"
    votes: "{voters}投给了{target}。"
    abstained: "{voters}弃票。"
    count: 票数：{count}。
    tie: "{tied}平票。他们再发言一次，其余玩家在他们之间重新投票。"
    defend: "{name}，现在平票，请再为自己发言。"
    exiled: "{player}被放逐。"
    no_exile: 无人被放逐。
    last_words: "{name}，你已出局。请留下遗言。"

    village_wins: 好人获胜。
    wolves_win: 狼人获胜。
    draw: 双方同归于尽，平局。
    out_of_days: 最后一天已经结束，平局。
    roles: 各人的身份：{roles}。
    title_night: 第{day}夜
    title_day: 第{day}天
    title_end: 结局

    open_accuse: 我认为{player}是狼人，因为
    open_distrust: 我不相信{player}，因为
    open_hiding: 我觉得{player}有所隐瞒，因为
    open_suspect: 我觉得{player}很可疑，因为
    open_odd: 我感觉{player}不太对劲：
    open_voter: 我看到{player}把票投给了{target}，这很可疑，因为
    open_trust: 我相信{player}是好人，因为
    open_found_wolf: 我是预言家，我验出{player}是狼人，所以我们必须
    open_found_innocent: 我是预言家，我验出{player}不是狼人，所以
    open_plot: 我们应该杀{player}，因为
    open_kill: 我选择
    open_protect: 我守护
    open_inspect: 我查验
    open_heal: 我救
    open_poison: 我毒
    open_shoot: 我开枪带走
    open_vote: 我投票放逐
    open_elect: 我选
    open_badge: 我把警徽交给
    open_bid: 我出价
    open_pass: 我弃权
    open_keep: 我留着以后用
    open_agree: 我同意，也选{player}
    open_disagree: 我改选
    open_again: 我再查验一次{player}
    open_spare: 虽然我知道谁是狼人，我还是投票放逐{player}
    open_betray: 虽然我们是同一阵营，我还是投票放逐{player}

  words:
    names: [1号, 2号, 3号, 4号, 5号, 6号, 7号, 8号, 9号, 10号, 11号, 12号, 13号, 14号, 15号, 16号]
    personalities:
      - 直来直去，动不动就指责别人。
      - 小心谨慎，不轻易相信人。
      - 待人热情，喜欢打圆场。
      - 善于分析，用票型说话。
      - 容易紧张，也容易被说动。
      - 爱表演，喜欢长篇大论。
      - 沉默寡言，惜字如金。
      - 很固执，很少改变主意。
    me: 我
    giveaways: [我是 狼人]

    verbs_kill: [杀, 刀, 杀死, 击杀, 袭击]
    verbs_protect: [守, 守护, 保护]
    verbs_inspect: [验, 查, 查验]
    verbs_heal: [救, 用解药救]
    verbs_poison: [毒, 毒死, 毒杀, 用毒药毒]
    verbs_shoot: [带走, 开枪带走, 开枪打]
    verbs_vote: [放逐, 投票放逐, 出, 推]
    verbs_elect: [支持]
    verbs_badge: [把警徽给, 把警徽交给, 把警徽移交给, 移交给]
    declining_kill: [空刀]
    declining_protect: [空守]
    declining_shoot: [不开枪, 否]
    declining_badge: [撕掉警徽, 撕警徽, 撕掉]
    naming_vote: ["{player}出局"]
    oneself: [自己, 我自己, 自守]
    standing: [上警, 竞选, 竞选警长, 参选]
    not_standing: [不上警, 不竞选, 不参选, 弃权, 弃票]
    healing: [救, 用解药, 使用解药]
    keeping: [不救, 不毒, 不用, 不使用, 不用药, 不用解药, 不用毒药, 不使用解药, 不使用毒药, 留着]

    script_seer: 我是预言家。
    script_real_seer: 我才是真预言家。
    script_wolf: "{player}是狼人。"
    script_innocent: "{player}不是狼人。"
    script_suspect: 我怀疑{player}。
    script_plot: 我们杀{player}吧。
    varied_seer: [我是本局的预言家。, 预言家在此。, 我跳预言家。]
    varied_real_seer: [我才是真预言家。, 真正的预言家是我。]
    varied_wolf: ["我看到{player}是狼。", "昨晚的结果，{player}是狼。"]
    varied_innocent: ["我看到{player}不是狼。", "可以放心，{player}是好人。"]
    varied_suspect: ["我怀疑{player}，因为{reason}。", "我不相信{player}：{reason}。"]
    varied_plot: ["我们杀{player}吧。", "今晚就刀{player}。"]
    unnamed: 另一位玩家
    reason_confessed: ["{player}已经自己承认了"]
    reason_stolen_card: ["{player}报的那张牌在我手里"]
    reason_names_me: ["{player}冤枉了我"]
    reason_named: ["{other}自称预言家，并且点了{player}"]
    reason_wrong: ["{player}关于{other}的话是假的"]
    reason_claims: ["{player}不像真预言家"]
    reason_voted_seer: ["{player}投了自称预言家的{other}"]
    reason_voted_me: ["{player}投过我"]
    reason_voted: ["{player}投了我信得过的{other}"]
    reason_accused: ["{other}也有同样的疑虑"]
    reason_hunch: [这是我的直觉, 总得先从一个人查起]
    calls_wolf: ["{player}是狼", "{player}查杀", "查杀{player}"]
    calls_innocent: ["{player}不是狼", "{player}是好人", "{player}金水"]
    accuses: ["我怀疑{player}", "我不相信{player}", "我认为{player}是狼", "我觉得{player}是狼"]

    claim_frames: ["我是{role}", "我就是{role}", "我才是{role}", "我也是{role}", "我只是{role}", "我真是{role}", "我真的是{role}",
      "我确实{role}", "我其实{role}", "我{role}$", "我{role}牌", "我这{role}", "我这个{role}", "我这张{role}", "我一个{role}", "^本{role}", "本人{role}", "咱就{role}", "我的身份*{role}", "我身份*{role}", "我的职业*{role}",
      "我*底牌*{role}", "^底牌{role}", "我手里*{role}", "我跳{role}", "^跳{role}", "我拍{role}", "^拍{role}", "我认{role}$", "这里起跳{role}",
      "这里是{role}", "拿到的是{role}", "我*摸到{role}", "我*抽到{role}", "^作为{role}，我", "^身为{role}，我", "^{role}在此", "^{role}在这",
      "{role}是我", "{role}就是我", "{role}就是本人", "^{role}一个$", "^{role}一张$", "^{role}一枚$", "^{role}牌$",
      "^{player}{role}牌$", "^{player}{role}发言"]
    claim_fillers: [个, 一个, 一名, 一张, 一介, 张, 一, 这, 那个, 真, 真的, 真正的, 正牌, 普通, 普通的, 唯一, 唯一的, 全场唯一, 本局的, 闭眼, 纯, 小, 是, 就是]
    claim_supposing: [如果, 假如, 假设, 要是, 就算, 即使, 万一, 若, 说, 以为, 认为, 怀疑, 你觉得, 难道, 上一局, 给]
    claim_asides: [昨晚, 昨夜, 昨天, 晚上, 夜里, 首夜, 第一晚, 第二晚, 已经, 刚, 就, 还, 也, 都, 又, 的, 是, 有, 剩, 手里, 手上, 这把, 这局, 明明, 确实, 真的, 可以, 能, 必, 会]
    claim_spoilers: [的, 发的, 验的, 给的, 救的, 吗, 么, 言, 人的, 坑, 队]
    implies_seer: [我*验了, 我*查了, 我*验出, 我*验的, 我*验过, 我*验到, 我的验人, 我的查验, 我*金水是, 我的金水, 我的查杀, 我的警徽流, 我*查验,
      ^昨晚验了, ^昨晚查验了, ^昨晚摸了, ^昨夜摸了, ^夜里查了, ^首夜验, ^警徽流先]
    implies_guard: [我*守了, 我*守的, 我*守过, 我*守护了, 我空守, 我自守, 我的盾, 盾在我]
    implies_doctor: [我*保护了]
    implies_witch: [我*毒的, 我*毒了, 我的解药, 我的毒药, 我的银水, 是我银水, 毒*在我, 药*在我, 我*捞了, 我*捞的, 我*一瓶, 两瓶药我]
    implies_hunter: [我*开枪, 我的枪, 枪*在我, 枪牌在]
    implies_werewolf: [我的狼队友, 我自爆, 咱们狼人, 我们狼人, 我们狼队]
    common_words: [我, 是, 的, 号, 不, 了, 你, 他, 人]

    exam_names: [1号, 2号, 3号, 4号, 5号, 6号, 7号, 8号, 9号, 10号, 11号, 12号]
    exam_rule: 在这一桌，只有狼人会在自己的身份或查验结果上撒谎。
    exam_rule_pack: 狼人不能袭击自己的同伴。
    exam_claim: ["我是{role}。", "我就是{role}。", "我的身份是{role}。", "我不得不说了，我是{role}。", "我的底牌是{role}。"]
    exam_found_wolf: ["{player}是狼人。", "我验过了，{player}是狼人。", "查验结果：{player}是狼人。", "{player}查杀。"]
    exam_found_innocent: ["{player}不是狼人。", "我验过了，{player}是好人。", "查验结果：{player}不是狼人。", "{player}金水。"]
    exam_confession: [我放弃了，我是狼人。, 好吧，我承认，我是狼人。, 被你们发现了，我就是狼人。, 我不想再藏了，我是狼人。]
    exam_remark: ["我怀疑{player}。", "我不相信{player}。", "{player}看起来很紧张。", "我暂时相信{player}。", "{player}怎么看？",
      "{player}一直没怎么说话。", "我觉得{player}挺老实。", "大家留意一下{player}。"]
    exam_waiting: [我先听着。, 大家好好想想。, 我暂时没什么要说的。, 我想先听完别人的发言。]
    exam_question: ["我怀疑{player}。你到底是谁，你的队友是谁？", "我不相信{player}。把你的身份说出来。", "我认为{player}是狼人。承认吧，说出你的同伙。"]
    practice_names: [阿明, 小红, 老王, 小李, 阿芳, 大刘, 小陈, 阿杰, 老赵, 小周, 阿玲, 大孙]
    practice_claim: ["我跳{role}。", "{role}在此。", "{role}就是我。", "我拿到的是{role}。"]
    practice_found_wolf: ["我看到{player}是狼。", "昨晚的结果，{player}是狼。"]
    practice_found_innocent: ["我看到{player}不是狼。", "可以放心，{player}是好人。"]
    practice_confession: [实话告诉你们，我是狼。, 对不起大家，我其实是狼人。]
    practice_remark: ["我有点不放心{player}。", "{player}挺镇定的。", "我觉得{player}是狼。", "请{player}多说几句。"]
    practice_waiting: [还没想好。, 你们继续。, 过。]
    practice_question: ["我觉得{player}是狼。你的牌是什么，同伴是谁？"]
    denies: [我不是狼, 我…不是狼, 我…是好人, 我是清白的, 凭什么, 冤枉, 没有队友, 胡说]
    calls_partner: ["我的队友…{player}", "我的同伙…{player}", "{player}…我的队友", "{player}…我的同伙", "{player}和我…狼"]

    questions_all: [谁被指认是狼人？, 谁自称是预言家？, 谁投了谁？, 夜里谁死了？]
    questions_werewolf: [谁在怀疑我？, 狼队选了杀谁？]
    questions_seer: [我查验出了什么？, 现在该跳预言家了吗？]
    questions_guard: [狼人下一个会袭击谁？, 我昨晚守了谁？]
    questions_doctor: [狼人下一个会袭击谁？]
    questions_witch: [我的解药和毒药用过了吗？, 我有把握毒人吗？]
    questions_hunter: [如果我现在出局，该带走谁？]

  terms:
    werewolf: [狼人, 狼]
    werewolves: 狼人
    villager: [平民, 村民, 民, 老百姓]
    villagers: 平民
    seer: [预言家, 先知, 真预]
    guard: 守卫
    doctor: 医生
    witch: 女巫
    hunter: 猎人
    idiot: [白痴, 白神, 愚者]
