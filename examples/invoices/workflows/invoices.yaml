name: invoices
description: Reads a supplier's invoice, matches it with its purchase order, and pays it.
# Invoices come from a mailbox, where nobody can answer a question.
unattended: true

plan:
  prompt: You read invoices that suppliers send to a company's accounts desk. Copy each value as it is written.

review:
  queue: payables
  queues:
    payables: { expires: 2d, escalate_to: finance }
    finance: { expires: 5d, urgent: params.amount > 10000 }
  risky_phrases: [new bank account, bank details have changed]

intents:
  pay_invoice:
    description: A supplier asks to be paid for an order.
    examples: ["Invoice AL-2041 for order PO-1001. Total due: 480.00. Currency: EUR"]
    params:
      # The pattern keeps "no. AL-7" from passing for another invoice than "AL-7".
      invoice: { type: string, pattern: "^[A-Za-z0-9/-]*[0-9]$", grounded: true, description: Its own number. }
      order_id: { type: string, pattern: "^PO-[0-9]+$", grounded: true, description: The purchase order that it names. }
      amount: { type: number, exclusiveMinimum: 0, grounded: true, description: "The total due, with tax." }
      currency: { type: string, enum: [EUR, GBP, USD] }
    facts:
      - { id: order, tool: orders.get, args: { order_id: params.order_id } }
    rules:
      - when: facts.order == null
        then: reject
        message: We have no such purchase order.
      - when: facts.order != null && params.currency != facts.order.currency
        then: reject
        message: The invoice is not in the order's currency.
      - when: facts.order != null && params.amount > facts.order.total - facts.order.paid
        then: reject
        message: The invoice is for more than is left on the order.
      - when: params.amount <= 1000
        then: approve
      - when: params.amount > 5000
        then: human
        queue: finance
        approvers: 2
        reason: A payment above 5,000 needs two approvers.
    # The supplier comes from the order, so a copy cannot pass by spelling a name differently.
    once: [facts.order.supplier.id, params.invoice]
    limits:
      - { name: supplier-day, key: facts.order.supplier.id, sum: params.amount, max: 20000, per: day, then: reject }
    steps:
      # Anyone can write an account number on an invoice, so the model is not even asked for one.
      - id: pay
        tool: payments.send
        args:
          order_id: params.order_id
          invoice: params.invoice
          payee: facts.order.supplier.name
          iban: facts.order.supplier.iban
          cents: params.amount * 100
          currency: facts.order.currency
      - id: advise
        tool: remittances.send
        args: { to: facts.order.supplier.email, payment: steps.pay.id }
    reply: >-
      Paid {{ params.currency }} {{ params.amount | fixed: 2 }} to {{ facts.order.supplier.name }}
      for invoice {{ params.invoice }} ({{ steps.pay.id }}).
