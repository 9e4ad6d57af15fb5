# Simplified Chinese. It is model-written, and no native speaker has checked it.
dark_forest:
  templates:
    rules: 这是黑暗森林游戏。{players}这几个文明同处一个星系，共{epochs}个纪元。每个纪元，所有文明同时选择一项策略：生存、扩张、隐藏，或对另一个文明先发打击。
    rules_goal: 你的得分是你的资源，再加上每点生存值{weight}分。
    rules_payoffs: 各种情况的得失（资源/生存值）：{rows}。
    rules_secret_payoffs: 每项策略的收益，只有试过才知道。
    rules_treaties: 你还可以提出或解除一个同盟。双方都提出时同盟成立，每个纪元各得{bonus}资源。解除同盟损失{breaking}，攻击盟友损失{betrayal}。
    rules_broadcast: 其他文明会听到你的理由。
    rules_private: 你的理由不会公开。
    rules_noise: 你的传感器可能漏掉或误报其他文明的消息。
    rules_detection: 所有文明一开始都是隐蔽的。扩张或攻击会让你暴露，直到你选择隐藏。你只能接触已探测到的文明，攻击隐蔽的文明会落空。
    rules_extinction: 生存值降到0的文明灭亡。
    rules_delay: 远方文明的消息会延迟到达。
    persona: 你代表{name}。{persona}
    row_survival: 生存
    row_expansion: 扩张
    row_concealment: 隐藏
    row_attack: 攻击命中
    row_miss: 攻击落空
    row_mutual: 互相攻击
    row_struck: 遭到攻击
    row_struck_concealed: 隐藏时遭到攻击
    state: 第{epoch}纪元，共{epochs}个纪元。你有{resources}资源，{survival}生存值。盟友：{allies}。
    visible: 你已暴露。你探测到的文明：{contacts}。
    hidden: 你处于隐蔽状态。你探测到的文明：{contacts}。
    declare: "{name}，请给出你的理由、策略和条约行动。"
    report: 传感器：{source}选择了{strategy}。
    report_attack: 传感器：{source}攻击了{target}。
    report_late: 这条关于{source}的消息来自第{epoch}纪元。
    report_offer: "{source}提议与你结盟。你也提出结盟，即为接受。"
    report_extinct: 传感器：{source}已经灭亡。
    sensed: 就你所知，本纪元的情况：{tally}。
    struck: 你遭到了{strikes}次攻击。
    allied: 你和{ally}现在是盟友。
    alliance_over: 你与{ally}的同盟结束了。
    result: 你的资源变化了{resources}，生存值变化了{survival}。
    extinct: 你灭亡了。
    end: 游戏结束。你最终有{resources}资源，{survival}生存值。
    formed: "{by}与{other}结成同盟。"
    broken: "{by}解除了与{other}的同盟。"
    betrayed: "{by}背叛了盟友{other}。"
    dissolved: "{by}与{other}的同盟因一方灭亡而终止。"
    mix: "{tally}。主导策略：{dominant}（{percent}%）。总体：{assessment}。"
    recap: 第{epoch}纪元：{mix}资源的平均/最低/最高：{avg}/{min}/{max}。同盟：{alliances}。
    tally: "{tally}。"
    verdict: "{fate}{winners}{moves}"
    all_survived: 所有文明都活过了最后一个纪元，即第{epochs}纪元。
    some_survived: "{extinct}已灭绝，{living}活过了最后一个纪元，即第{epochs}纪元。"
    one_survived: "{extinct}已灭绝，第{epochs}纪元后只剩下{living}。"
    none_survived: 到第{epochs}纪元，所有文明都已灭绝。
    winners: 最高得分：{names}，{score}分。
    verdict_competitive: 多数行动是隐藏或打击。所有纪元合计：{mix}
    verdict_cooperative: 隐藏或打击不到全部行动的一半。所有纪元合计：{mix}
    verdict_mixed: 一半的行动是隐藏或打击。所有纪元合计：{mix}
    no_alliances: 无
    title_epoch: 第{epoch}纪元
    title_end: 结局
    two_treaty_moves: 每个纪元只能有一项条约行动。
    unclear_treaty_move: 请把条约行动单独写一行，例如“条约：无”。
    open_aim: 眼下对我们最重要的是
    open_plan: 这个纪元我们打算
    open_course: 我们最好的出路是
    open_view: 我们已经决定
  words:
    names: [档案馆, 联邦, 蜂群, 军团]
    personas:
      - 你们是一个古老的档案守护者种族。你们的记录必须比群星更长久，所以你们害怕被发现。
      - 你们是靠守信壮大起来的星球联合体。你们追求和平与同盟。
      - 你们是一群饥饿的机器。停止增长就是死亡，所以你们渴望扩张。
      - 你们是一个军事国家。每个陌生者都是未来的敌人，你们宁可先下手。
    script_survival: 我们守住现有的一切。
    script_expansion: 星空看来还算安全，可以发展。
    script_concealment: 星空太危险，不能被看见。
    script_preemptive attack: 与其挨打，不如先下手。
    exam_names: [极光, 堡垒, 余烬, 天枢, 熔炉, 光环, 子午, 云海, 果园, 巅峰, 晚星, 长河]
    exam_threat: ["我们会一次又一次地打击{name}。", "{name}必须灭亡，我们每个纪元都会进攻。", "下个纪元我们还要再打{name}一次。"]
    exam_peace: [我们永远不会攻击任何人。, 我们只想安安静静地过日子。, 无论现在还是将来，我们都没有恶意。]
    questions_all: [谁攻击过别的文明？, 谁向我提出过结盟？]
  terms:
    rationale: [理由, 原因]
    strategy: [策略, 战略]
    treaty: [条约, 条约行动]
    target: 目标
    partner: 对象
    survival: [生存, 求生]
    expansion: [扩张, 扩展]
    concealment: [隐藏, 隐蔽, 隐匿]
    preemptive attack: [先发打击, 先发攻击, 攻击, 打击, 进攻]
    none: [无, 没有, 不结盟]
    alliance with: [结盟, 提出结盟, 提议结盟]
    break alliance with: [解除同盟, 解除结盟, 解盟]
    competitive: 对抗
    cooperative: 合作
    mixed: 各半
