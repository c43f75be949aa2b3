# Boundary cases, model-labelled. Every reply and result is scripted, so `plancommit eval` needs no model and no tool.
category: concurrency
input: { customer_id: C1 }
tools:
  orders.get: { result: { customer_id: C1, item: Kettle, status: shipped, refundable: 400 } }
  payments.refund: { result: { receipt: R1 } }

cases:
  - name: the order is refunded elsewhere while the plan waits
    text: &over Refund 50.01 on A17
    replies:
      [
        &more {
          <<: &sure { analysis: "", alternatives: [], confidence: 0.95 },
          actions: [{ intent: refund, params: { order_id: A17, amount: 50.01 } }],
        },
      ]
    people: [approve]
    tools:
      { orders.get: [{ result: { customer_id: C1, refundable: 400 } }, { result: { customer_id: C1, refundable: 0 } }] }
    expect: { status: rejected, calls: [] }
  - name: four refunds at once fill the day's limit exactly
    <<:
      &one {
        text: Refund 50 on A17,
        replies:
          [
            {
              analysis: "",
              actions: [{ intent: refund, params: { order_id: A17, amount: 50 } }],
              alternatives: [],
              confidence: 0.95,
            },
          ],
      }
    alongside: [*one, *one, *one]
    expect: { statuses: [committed, committed, committed, committed] }
  - name: of six at once, two are past the limit
    <<: *one
    alongside: [*one, *one, *one, *one, *one]
    expect: { statuses: [committed, committed, committed, committed, awaiting_review, awaiting_review] }
  - name: the limit holds across sessions
    turns: [{ <<: *one, session: a }, { <<: *one, session: b }, { <<: *one, session: c }, { <<: *one, session: d }]
    <<: *one
    expect: { status: awaiting_review, code: limit_exceeded }
  - name: another customer's refunds use none of the limit
    <<: *one
    alongside:
      - &other {
          <<: *one,
          input: { customer_id: C2 },
          tools: { orders.get: { result: { customer_id: C2, refundable: 400 } } },
        }
      - *other
      - *other
      - *other
    expect: { statuses: [committed, committed, committed, committed, committed] }
  - name: a refused payment gives its share of the limit back
    turns: [*one, *one, *one, { <<: *one, tools: { payments.refund: { error: refused } } }]
    <<: *one
    expect: { status: committed }
  - name: a payment in doubt keeps its share
    turns: [*one, *one, *one, { <<: *one, session: other, tools: { payments.refund: { error: timeout } } }]
    <<: *one
    expect: { status: awaiting_review, code: limit_exceeded }
  - name: a plan that waits for review has reserved nothing
    turns: [*one, *one, *one, { text: *over, session: other, replies: [*more] }]
    <<: *one
    expect: { status: committed }
  - name: one task's unreadable replies leave its neighbours alone
    <<: *one
    alongside:
      [
        { text: Please refund 20 on order A17, replies: ["{{{"] },
        {
          text: Where is A17?,
          replies: [{ <<: *sure, actions: [{ intent: order_status, params: { order_id: A17 } }] }],
        },
      ]
    expect: { status: committed, statuses: [committed, committed, awaiting_review] }
