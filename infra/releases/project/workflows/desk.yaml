name: desk
input:
  text: { type: string }
review:
  question_expires: 36500d
session:
  variables:
    address: { type: string }

intents:
  refund:
    params: { id: { type: string }, amount: { type: number } }
    facts: [{ id: order, tool: orders.get, args: { id: params.id } }]
    rules:
      - { when: params.amount > facts.order.total, then: reject }
      - { when: params.amount <= 100, then: approve }
    once: params.id
    steps: [{ id: pay, tool: pay, args: { id: params.id, amount: params.amount } }]
    reply: "Refunded {{ params.amount }}."
  mail:
    rules: [{ when: "true", then: approve }]
    steps: [{ id: mail, tool: mail }]
    reply: Sent.
  move:
    params: { address: { type: string } }
    set: { address: params.address }
    reply: Moved.
  recall:
    reply: "You live at {{ session.address }}."
