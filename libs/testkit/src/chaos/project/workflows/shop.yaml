name: shop
input:
  text: { type: string }

intents:
  refund:
    description: An idempotent effect, after a fact. Some need a person, and some are rejected.
    params:
      order_id: { type: string, grounded: true }
      amount: { type: number }
    facts:
      - { id: order, tool: orders.get, args: { order_id: params.order_id } }
    rules:
      - { when: params.amount > facts.order.total, then: reject }
      - { when: params.amount <= 100, then: approve }
    steps:
      - { id: pay, tool: refund, args: { order_id: params.order_id, amount: params.amount } }
    reply: "Refunded: {{ steps.pay.receipt }}"

  invoice:
    description: An effect that must never be sent twice.
    params:
      order_id: { type: string, grounded: true }
    rules:
      - { when: "true", then: approve }
    steps:
      - { id: send, tool: mail, args: { order_id: params.order_id } }
    reply: Sent.

  order:
    description: Two effects. The shop refuses the second for large amounts, and then the first is undone.
    params:
      order_id: { type: string, grounded: true }
      amount: { type: number }
    steps:
      - id: hold
        tool: hold
        args: { order_id: params.order_id }
        undo: { tool: release, args: { receipt: steps.hold.receipt } }
      - { id: ship, tool: ship, args: { order_id: params.order_id, amount: params.amount } }
    reply: Shipped.
