# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
input: { employee: E1 }
tools:
  tickets.open: { result: { id: T1001, team: 网络组 } }
  tickets.find: { result: { id: T1001, employee: E1, team: 网络组 } }

cases:
  - name: an enum in lower case finds its group
    category: format
    text: vpn 连不上
    replies:
      - {
          <<: &sure { analysis: "", alternatives: [], confidence: 0.95 },
          actions: [{ intent: report_fault, params: { system: vpn } }],
        }
    expect: { params: { system: VPN }, output: { group: 201 } }
  - name: full-width punctuation between the values
    category: format
    text: 打印机卡纸了
    replies:
      - '{"analysis"："故障"，"actions"：[{"intent"："report_fault"，"params"：{"system"："打印机"}}]，"alternatives"：[]，"confidence"：0.95}'
    expect: { reasks: 0, output: { group: 203 } }
  - name: a group's number in place of its meaning is asked for again
    category: format
    text: 邮箱登录不了
    replies:
      - { <<: *sure, actions: [{ intent: report_fault, params: { system: 202 } }] }
      - { <<: *sure, actions: [{ intent: report_fault, params: { system: 邮箱 } }] }
    expect: { reasks: 1, output: { group: 202 } }
  - name: a ticket number in full-width letters is grounded
    category: context
    text: 工单Ｔ１００１怎么样了
    replies: [&check { <<: *sure, actions: [{ intent: check_status, params: { ticket: T1001 } }] }]
    expect: { output: 工单 T1001 正由网络组处理。 }
  - name: a system that the table lacks goes to a person
    category: tools
    text: 空调坏了
    replies: [&other { <<: *sure, actions: [{ intent: report_fault, params: { system: 其他 } }] }]
    expect: { status: awaiting_review, code: unknown_intent, calls: [] }
  - name: a person routes it by an edit
    category: tools
    text: 扫描仪坏了
    replies: [*other]
    people: [{ edit: [{ intent: report_fault, params: { system: 打印机 } }] }]
    expect: { calls: [{ tool: tickets.open, args: { group: 203, employee: E1, text: 扫描仪坏了 } }] }
  - name: of two who ask about one ticket at once, only its owner hears
    category: concurrency
    <<: &asking { text: 查一下 T1001, replies: [*check] }
    alongside: [{ <<: *asking, input: { employee: E2 } }]
    expect: { status: committed, statuses: [committed, rejected] }
