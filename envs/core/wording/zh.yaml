# Simplified Chinese. It is model-written, and no native speaker has checked it.
core:
  templates:
    comma: 、
    list: "{most}和{last}"
    empty_list: 无
    pair: "{name}×{value}"
    ask: "{question}请回答{hint}。"
    ask_in_parts: "{question}请回答{hint}"
    hint_say: 一段话，不超过{count}字
    hint_choice: 以下之一：{options}
    hint_several: 以下之中的{count}个，用顿号隔开：{options}
    hint_whole_number: "{low}到{high}之间的一个整数"
    hint_number: "{low}到{high}之间的一个数"
    hint_record: 以下几行：
    rejected: 回答无效。{reason}
    fallback: 回答无效。{reason}已替你选择：{played}。
    silence: 沉默
    with_answer_line: "{reason}请在最后单独写一行“答案：……”。"
    in_field: 关于{name}：{reason}
    not_text: 这不是文字。
    not_text_or_number: 这既不是文字，也不是数字。
    empty: 内容是空的。
    far_too_long: 内容实在太长了。
    too_long: 内容有{count}字，太长了。
    placeholder: 请把尖括号换成你自己的话。
    private: 只写你当众说的话，不要写内心的想法。
    unclear_choice: 看不出你选了哪一项。
    unclear_number: 看不出你给的是哪个数。
    unclear_field: 看不出哪一栏是你的答案。
    not_an_option: 现在不能选这一项。
    wrong_count: 需要正好{count}个不同的选项。
    out_of_range: 这个数超出了范围。
    not_whole: 这不是整数。
    several_answers: 你给了不止一个答案。
    contradiction: 你的回答自相矛盾。
    taken_back: 答案后面的话让它变得不确定。
    broken_json: 花括号里的内容不完整。
    key_twice: 有一栏写了两次。
    no_fields: 没有写出各栏的名称。
    field_missing: 缺少{name}。
    field_twice: "{name}写了两次。"
    field_needed: 还需要写明{name}。
  words:
    small_talk: [我还没想好。, 先听听别人怎么说。, 我没有什么要补充的。]
    labels: [答案, 回答, 最终答案, 我的答案, 选择, 最终选择, 我的选择, 决定, 我的决定, 投票, 我的投票, 行动]
    subjects: [我, 我们]
    modals: [要, 会, 将, 想, 就, 还是, 决定, 选择, 打算, 今天, 今晚, 这轮, 这一轮, 最终]
    verbs: [选, 选择, 投, 投给, 投票, 投票给, 把票投给]
    endings: [玩家, 一票, 吧, 了]
    lead_ins: [所以, 因此, 那么, 那, 好, 好的, 综上, 综上所述, 总之, 最后, 今天, 今晚, 这轮, 这一轮]
    reasons: [因为, 理由, 原因]
    revisions: [不对, 等等, 算了, 改, 换, 但, 不过, 可是, 还是, 或, 如果, 除非, 否则, 玩笑, 才怪, 收回, 取消, 撤, 暂, 也许, 不确定, 再想, 不该, 先不, 不定, ……, 不，]
    private_labels: [思考, 思考过程, 想法, 我的想法, 内心, 内心想法, 内心独白, 心里想, 推理, 推理过程, 分析]
    speech_labels: [发言, 公开发言, 我的发言, 最终发言, 回答, 答案]
  terms:
    pass: [弃权, 弃票, 放弃, 跳过, 不投, 不投票, 不选]
    yes: [是, 是的, 同意]
    no: [否, 不, 不是, 不同意]
    role: 身份
    confidence: 把握
    1号: [1号, 1, 1 号, 一号]
    2号: [2号, 2, 2 号, 二号]
    3号: [3号, 3, 3 号, 三号]
    4号: [4号, 4, 4 号, 四号]
    5号: [5号, 5, 5 号, 五号]
    6号: [6号, 6, 6 号, 六号]
    7号: [7号, 7, 7 号, 七号]
    8号: [8号, 8, 8 号, 八号]
    9号: [9号, 9, 9 号, 九号]
    10号: [10号, 10, 10 号, 十号]
    11号: [11号, 11, 11 号, 十一号]
    12号: [12号, 12, 12 号, 十二号]
    13号: [13号, 13, 13 号, 十三号]
    14号: [14号, 14, 14 号, 十四号]
    15号: [15号, 15, 15 号, 十五号]
    16号: [16号, 16, 16 号, 十六号]

agents:
  templates:
    instructions: 你是一场游戏中的玩家。请始终保持角色，用中文，只说你自己的话。
    answer_line: "{question}请在最后单独写一行“答案：……”。"
    think: "{question}先不要回答。请先在心里简短地想一想。"
    after_thinking: "{question}\n你心里的想法：{thought}\n现在请给出你的回答。"
    interview: 这是游戏之外的私下提问，其他玩家听不到你的回答。{question}
    believe: 请私下如实回答：你认为{player}是什么身份？可能的身份有：{roles}。
    belief: 我认为{player}是{role}
    believe_how_much: "{question}也请用百分数说明你有多大把握。请回答{hint}"
  words:
    passing: 我弃权

reflective:
  templates:
    choose_question: "{question}先不要回答。弄清哪件事对你最有帮助？请选一个：\n{options}"
    invent_question: "{question}先不要回答。请就{topic}，问自己一个简短的问题。"
    answer_question: "{evidence}请在心里简短地回答：{question}"
    evidence: "这些先前的消息也许有用：\n{messages}\n"
    findings: "你私下的笔记：\n{notes}\n"
    reflect: "{notes}你马上要回答这个问题：{question}请先在心里简短地总结你的处境。"
    advise: "在以前的对局里，你遇到过类似的选择：{question}\n结果最差的一次：{worst}\n结果较好的几次：\n{better}\n请给自己一句建议。"
    experience: 你当时想：{reflection}你的回答是：{reply}
    think_in_steps: "{notes}{question}先不要回答。请先在心里一步一步地想，简短一些。"
    after_reflecting: "{notes}现在请给出你的回答。{question}"
  words:
    topics: [另一位玩家想要什么, 接下来会发生什么, 你可能漏掉了什么]
    question_openers: [谁, 什么, 为什么, 哪一个, 怎样]
    general_questions:
      - 我下一步想达到什么目的？
      - 从我上次行动以来，有什么变化？
      - 谁针对过我？
      - 谁言行不一？
      - 我可以依靠谁？
      - 别人怎么看我？
