# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
category: tools
input: { customer_id: C1 }
tools:
  orders.get: { result: { customer_id: C1, item: Kettle, status: shipped, refundable: 400 } }
  payments.refund: { result: { receipt: R1 } }

cases:
  - name: a refund of exactly 50 passes alone
    text: Refund 50 on A17
    replies:
      [
        {
          <<: &sure { analysis: "", alternatives: [], confidence: 0.95 },
          actions: [{ intent: refund, params: { order_id: A17, amount: 50 } }],
        },
      ]
    expect: { status: committed, params: { amount: 50 } }
  - name: a cent more waits for a reviewer
    text: &over Refund 50.01 on A17
    replies: [&more { <<: *sure, actions: [{ intent: refund, params: { order_id: A17, amount: 50.01 } }] }]
    expect: { status: awaiting_review, code: irreversible, calls: [] }
  - name: an order that is not found
    text: &asked Please refund 20 on order A17
    replies: [&refund { <<: *sure, actions: [{ intent: refund, params: { order_id: A17, amount: 20 } }] }]
    tools: { orders.get: { error: not_found } }
    expect: { status: rejected, contains: cannot find that order }
  - name: a cent more than is left of the order
    text: *asked
    replies: [*refund]
    tools: { orders.get: { result: { customer_id: C1, refundable: 19.99 } } }
    expect: { status: rejected, contains: more than we can refund }
  - name: a fact that lacks the field of a rule never approves
    text: *asked
    replies: [*refund]
    tools: { orders.get: { result: { customer_id: C1 } } }
    expect: { status: awaiting_review, code: rule_failed, calls: [] }
  - name: a shop that stays down never approves
    text: *asked
    replies: [*refund]
    tools: { orders.get: { error: unavailable } }
    expect: { status: awaiting_review, code: fact_failed, calls: [] }
  - name: a fact that times out once is fetched again
    text: *asked
    replies: [*refund]
    tools: { orders.get: [{ error: timeout }, { result: { customer_id: C1, refundable: 400 } }] }
    expect: &paid { status: committed, calls: [{ tool: payments.refund, args: { order_id: A17, amount: 20 } }] }
  - name: a payment whose answer is lost is retried as the same call
    text: *asked
    replies: [*refund]
    tools: { payments.refund: [{ error: timeout }, { result: { receipt: R2 } }] }
    expect: { <<: *paid, contains: R2 }
  - name: a payment that never answers is in doubt
    text: *asked
    replies: [*refund]
    tools: { payments.refund: { error: timeout } }
    expect: { status: in_doubt, contains: do not send it again }
  - name: a refusal after a lost answer does not settle the call
    text: *asked
    replies: [*refund]
    tools: { payments.refund: [{ error: timeout }, { error: refused }] }
    expect: { status: in_doubt }
  - name: a refused payment fails, and says that nothing changed
    text: *asked
    replies: [*refund]
    tools: { payments.refund: { error: refused } }
    expect: { status: failed, contains: nothing was changed }
  - name: a receipt that is missing does not hide the payment
    text: *asked
    replies: [*refund]
    tools: { payments.refund: { result: {} } }
    expect: { status: committed, code: reply_failed }
  - name: two small refunds in one plan wait for a reviewer
    text: Refund 20 on A17 and 20 on A18
    replies:
      - <<: *sure
        actions:
          - { intent: refund, params: { order_id: A17, amount: 20 } }
          - { intent: refund, params: { order_id: A18, amount: 20 } }
    expect: { status: awaiting_review, code: repeated_intent, calls: [] }
  - name: a reviewer's edit is what runs
    text: *over
    replies: [*more]
    people: [{ edit: [{ intent: refund, params: { order_id: A17, amount: 20 } }] }]
    expect: *paid
  - name: a reviewer cannot edit past a rule that rejects
    text: *over
    replies: [*more]
    people: [{ edit: [{ intent: refund, params: { order_id: A17, amount: 401 } }] }]
    expect: { status: rejected, calls: [] }
