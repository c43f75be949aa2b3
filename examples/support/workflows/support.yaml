name: support
description: Answers a shop's support tickets.

input:
  text: { type: string, maxLength: 4000 }
  # The shop's own sign-in vouches for this. No model sees it, so no ticket can change it.
  customer_id: { type: string, hidden: true }

plan:
  prompt: You read messages sent to a shop's support desk and say what the customer wants.

intents:
  order_status:
    description: The customer asks where an order is, or when it will arrive.
    examples:
      - Where is my order A12?
      - Has order A305 shipped yet?
      - What is the status of order A88?
      - When will my parcel A41 arrive?
    params:
      order_id: &order_id { type: string, pattern: "^A[0-9]+$", grounded: true }
    facts:
      - &order { id: order, tool: orders.get, args: { order_id: params.order_id } }
    rules:
      - &own_order
        when: facts.order == null || facts.order.customer_id != input.customer_id
        then: reject
        reason: The order is not this customer's.
        message: We cannot find that order in your account.
    reply: "Order {{ params.order_id }} ({{ facts.order.item }}) is {{ facts.order.status }}."

  refund:
    description: The customer wants money back for an order.
    examples:
      - Please refund 20 on order A12
      - I want my money back for A305, all 45 of it
      - Order A88 was damaged, refund me 30
      - Can I get a refund of 12.50 for order A41?
    params:
      order_id: *order_id
      # Grounded: the customer must have written this amount.
      amount: { type: number, exclusiveMinimum: 0, multipleOf: 0.01, grounded: true }
    facts:
      - *order
    rules:
      - *own_order
      - when: facts.order != null && facts.order.customer_id == input.customer_id && params.amount > facts.order.refundable
        then: reject
        reason: The refund is larger than what is left of the order.
        message: That is more than we can refund on this order.
      # Without this rule, every refund would wait for a person, as it cannot be undone.
      - when: params.amount <= 50
        then: approve
    # Many small refunds are one large one.
    limits:
      - { key: input.customer_id, sum: params.amount, max: 200, per: day }
    steps:
      - id: pay
        tool: payments.refund
        args: { order_id: params.order_id, amount: params.amount }
    reply: "We have refunded {{ params.amount }} for order {{ params.order_id }}. Your receipt is {{ steps.pay.receipt }}."
