name: helpdesk
description: Routes an employee's IT ticket, written in Chinese, to the group that handles it.
timezone: Asia/Shanghai

input:
  text: { type: string }
  employee: { type: string, hidden: true }

plan:
  prompt: 你是公司 IT 服务台的分单员。请判断员工要办什么事。

# The plan names a meaning, and code owns the id. No group's number is ever in a prompt.
tables:
  groups: { 网络: 201, VPN: 201, 邮箱: 202, 打印机: 203, 报销系统: 305 }

intents:
  report_fault:
    description: 员工报告某个系统或设备出了故障。
    # The matcher learns from these, so they use the words that employees do.
    examples:
      - 办公室的网络断了
      - 网络很慢，网页打不开
      - VPN 连不上，一直报错
      - 邮箱收不到邮件
      - 邮箱登录不了
      - 打印机卡纸了
      - 打印机坏了，无法打印
      - 报销系统打不开
      - 报销系统提交时报错，用不了
    params:
      # 其他 ("other") is not in the table. A miss makes the action `unknown`, and a person routes it.
      system:
        type: string
        enum: [网络, VPN, 邮箱, 打印机, 报销系统, 其他]
        description: 出故障的系统
        ask: 请问是哪个系统出了故障？
    facts:
      - { id: group, lookup: groups, key: params.system }
    # Asked when the matcher made the plan, or the model is unsure of it.
    confirm: 要为您提交一张{{ params.system }}故障工单吗？
    steps:
      - id: ticket
        tool: tickets.open
        args: { group: facts.group, employee: input.employee, text: input.text }
    reply: 已创建工单 {{ steps.ticket.id }}，由{{ steps.ticket.team }}处理。
    output: { ticket: steps.ticket.id, group: facts.group }

  check_status:
    description: 员工询问已有工单的处理进度。
    examples:
      - 工单 T1001 处理得怎么样了
      - 查一下 T1002 的进度
      - 我的工单 T1003 有进展吗
      - 请问工单 T1004 现在是什么状态
      - 帮我查询工单 T1005 的处理进度
    params:
      ticket: { type: string, pattern: "^T[0-9]+$", grounded: true, description: 工单号 }
    facts:
      - { id: ticket, tool: tickets.find, args: { id: params.ticket } }
    rules:
      # Someone else's ticket gets the same answer as one that does not exist.
      - when: facts.ticket == null || facts.ticket.employee != input.employee
        then: reject
        message: 没有找到您的这张工单。
    reply: 工单 {{ facts.ticket.id }} 正由{{ facts.ticket.team }}处理。
